//! The code and English sentence of each refusal.

use touchmove_rules::{Code, Position};

use crate::{game, position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

#[track_caller]
fn assert_refused(fen: &str, text: &str, code: Code, sentence: &str) {
    let refusal = position(fen).read_move(text).unwrap_err();
    assert_eq!((refusal.code(), refusal.to_string().as_str()), (code, sentence));
}

#[test]
fn a_typed_move_is_explained_as_the_move_most_likely_meant() {
    assert_refused(START, "Bc4", Code::PathBlocked, "Your bishop cannot jump over the pawn on e2.");
    assert_refused(
        START,
        "Nd2",
        Code::OwnPieceOnTarget,
        "Your own pawn is on d2, and you cannot capture your own pieces.",
    );
    assert_refused(START, "e5", Code::WrongPattern, "A pawn moves one square forwards, or two on its first move.");
    assert_refused(START, "O-O", Code::CastlePathBlocked, "You cannot castle while the bishop on f1 is in the way.");
    assert_refused(START, "Bg1f3", Code::NoPiece, "You have a knight on g1, not a bishop.");
    assert_refused("4k3/8/8/8/8/8/8/R3K3 w", "Qd4", Code::NoPiece, "You have no queen on the board.");
    assert_refused(
        "4k3/8/8/8/1b6/2N5/8/4K2N w",
        "Ne4",
        Code::Pinned,
        "Your knight is pinned: the bishop on b4 would attack your king.",
    );
    assert_refused(
        "8/4P3/8/8/8/2k5/8/4K3 w",
        "e8",
        Code::PromotionRequired,
        "Choose what your pawn becomes on e8: a queen, rook, bishop or knight.",
    );
}

#[test]
fn two_fitting_moves_are_never_guessed_between() {
    let rooks = "4k3/8/8/8/8/8/4K3/R6R w";
    assert_refused(
        rooks,
        "Rd1",
        Code::Ambiguous,
        "More than one of your pieces can go to d1, so say which: Rad1 or Rhd1.",
    );
    let castles = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    assert_refused(castles, "castle", Code::Ambiguous, "You can castle on either side, so say which: O-O or O-O-O.");
}

#[test]
fn nonsense_is_quoted_short_and_harmless() {
    let advice = "does not look like a move: try e4, Nf3, e2e4 or O-O.";
    assert_refused(START, "Bj4", Code::Unreadable, &format!("\"Bj4\" {advice}"));
    assert_refused(START, "0000", Code::Unreadable, &format!("\"0000\" {advice}"));
    assert_refused(START, "\u{1b}[2J", Code::Unreadable, &format!("\"\\u{{1b}}[2J\" {advice}"));
    assert_refused(START, &"e".repeat(1_000_000), Code::Unreadable, &format!("\"{}…\" {advice}", "e".repeat(24)));
}

#[test]
fn a_checked_king_cannot_step_back_along_the_check() {
    let sentence = "Your king cannot go to e1: the rook on e8 would attack it there.";
    assert_refused("k3r3/8/8/8/8/8/4K3/8 w", "Ke1", Code::KingIntoCheck, sentence);
}

#[test]
fn a_king_cannot_take_a_protected_piece() {
    let sentence = "Your king cannot take the queen on e2: the rook on e8 protects it.";
    assert_refused("k3r3/8/8/8/8/8/4q3/4K3 w", "Kxe2", Code::KingIntoCheck, sentence);
}

#[test]
fn a_pinned_piece_cannot_take_the_checker() {
    let sentence = "Your rook is pinned: the rook on e8 would attack your king.";
    assert_refused("k3r3/8/8/8/8/3nR3/8/4K3 w", "Rxd3", Code::Pinned, sentence);
}

#[test]
fn the_double_step_is_remembered_although_the_fen_omits_it() {
    let mut game = game("8/3p4/8/K3P2r/8/8/8/7k b", "d5");
    assert_eq!(game.position().en_passant_square(), None);
    assert_eq!(game.play("exd6").unwrap_err().code(), Code::Pinned);
}

#[test]
fn a_lost_castling_right_is_blamed_on_what_the_position_proves() {
    let lost = |fen, sentence| assert_refused(fen, "O-O", Code::CastleRightLost, sentence);
    lost("4k3/8/8/8/8/8/4K3/7R w", "You cannot castle, because your king has already moved.");
    lost("4k3/8/8/8/8/8/8/R3K3 w Q", "You cannot castle kingside: that rook has moved or been captured.");
    lost("4k3/8/8/8/8/8/8/R3K2R w Q", "You cannot castle with the rook on h1, because it has already moved.");
    lost("4k3/8/8/8/8/8/8/R3K2R w -", "You cannot castle: your king or the rook on h1 has already moved.");
}

#[test]
fn chess960_tests_the_kings_square_after_the_rook_has_left() {
    let sentence = "You cannot castle into check: the queen on a1 would attack your king on c1.";
    assert_refused("4k3/8/8/8/8/8/8/qRK5 w B", "O-O-O", Code::KingIntoCheck, sentence);
}

#[test]
fn a_long_king_move_is_not_taken_for_castling() {
    for text in ["Kg1", "Kh1"] {
        assert_refused(
            "4k3/8/8/8/8/8/8/4K2R w K",
            text,
            Code::WrongPattern,
            "Your king cannot go there by itself: to castle, write O-O.",
        );
    }
}

#[test]
fn chess960_says_how_to_castle() {
    let sentence = "To castle in Chess960, move your king onto the rook on h1.";
    assert_refused("4k3/8/8/8/8/8/8/3K3R w H", "d1g1", Code::WrongPattern, sentence);
}

#[test]
fn a_move_from_another_position_is_refused() {
    let knight_move = Position::default().read_move("Nf3").unwrap();
    assert_eq!(position("4k3/8/8/8/8/8/8/4K1R1 w").play(knight_move).unwrap_err().code(), Code::WrongPattern);
}

#[test]
fn no_move_follows_the_end() {
    assert_eq!(game("", "f3 e5 g4 Qh4").play("a3").unwrap_err().code(), Code::GameOver);
    assert_eq!(game("4k3/8/8/8/8/8/8/4K3 w", "").play("Kd1").unwrap_err().code(), Code::GameOver);
}

#[test]
fn taking_the_checking_pawn_en_passant_is_a_capture() {
    let position = position("k7/8/8/3pP3/4K3/8/8/8 w - d6");
    let captures: Vec<String> = position.ways_out().unwrap().captures.iter().map(|&m| position.san(m)).collect();
    assert_eq!(captures, ["Kxd5", "exd6"]);
}

#[test]
fn a_misspelt_pawn_capture_is_told_how_to_be_spelt() {
    let fen = "4k3/8/8/3p1pP1/4P3/8/3P4/4K3 w - f6";
    assert_refused(fen, "d5", Code::WrongPattern, "To capture with a pawn, start with its file: exd5.");
    assert_refused(fen, "gxf5", Code::WrongPattern, "To take that pawn en passant, move your pawn behind it, to f6.");
    assert_refused(
        fen,
        "e4xe5",
        Code::PawnNothingToCapture,
        "There is nothing to capture on e5, and pawns only capture diagonally.",
    );
}

#[test]
fn the_deepest_reason_against_a_promotion_with_no_piece_is_that_against_a_queen() {
    for (fen, text, code) in [
        ("8/K3P2r/8/8/8/8/8/7k w", "e7e8", Code::Pinned),
        ("8/4P3/8/8/8/8/8/K2r3k w", "e8", Code::CheckNotAnswered),
        ("7K/8/8/8/8/8/k3p2R/3N4 b", "exd1", Code::Pinned),
    ] {
        let refusal = position(fen).read_move(text).unwrap_err();
        assert_eq!(refusal.code(), Code::PromotionRequired, "{text}");
        let deepest = refusal.into_deepest();
        assert_eq!(deepest.code(), code, "{text}");
        assert_eq!(Err(deepest), position(fen).read_move(&format!("{text}q")), "{text}");
    }
}

#[test]
fn a_promotion_that_lacks_only_its_piece_has_no_deeper_reason() {
    // The second answers a check. In the third, the pawn on c7 is pinned and the one on e7 is free.
    for (fen, text) in [
        ("8/4P3/8/8/8/2k5/8/4K3 w", "e7e8"),
        ("3r3k/4P3/8/8/8/8/8/3K4 w", "e7d8"),
        ("2rn3k/2P1P3/8/8/8/8/8/2K5 w", "xd8"),
    ] {
        assert_eq!(position(fen).read_move(text).unwrap_err().into_deepest().code(), Code::PromotionRequired, "{text}");
    }
}
