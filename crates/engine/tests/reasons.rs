//! The reasons that follow from given lines. These are written as stored notes, so no search takes part.

use touchmove_engine::{Reason, Review};
use touchmove_rules::{Move, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

/// The reason for the last of `moves`. Each line follows its score, which is for the side that begins it.
fn reason(fen: &str, moves: &str, best: &str, sequel: &str) -> Option<Reason> {
    let start: Position = fen.parse().unwrap();
    let (mut position, mut played) = (start, Vec::<Move>::new());
    for text in moves.split(' ') {
        played.push(position.read_move(text).unwrap());
        position = position.play_unchecked(played[played.len() - 1]);
    }
    let [best, sequel] = [best, sequel].map(|line| line.replacen(' ', " ? ", 1));
    let notes = format!("version 2\n{}{best}\n{sequel}", "0 ?\n".repeat(played.len() - 1));
    Review::from_notes(&start, &played, &notes).expect(&notes).moves.pop().unwrap().reason
}

fn assert_told(cases: &[[&str; 6]]) {
    let mut wrong = Vec::new();
    for &[fen, moves, best, sequel, theme, sentence] in cases {
        let found = reason(fen, moves, best, sequel);
        let told = found.as_ref().map_or(("", String::new()), |reason| (reason.theme(), reason.to_string()));
        if told != (theme, sentence.to_owned()) {
            wrong.push(format!("{fen}, {moves}: {told:?}"));
            continue;
        }
        for (reason, code) in found.iter().flat_map(|reason| ["de", "es", "fr"].map(|code| (reason, code))) {
            let translated = reason.sentence_in(code.parse().unwrap());
            let mut squares =
                sentence.split([' ', ',', '.']).filter(|word| word.ends_with(|last: char| last.is_ascii_digit()));
            assert!(translated != told.1 && squares.all(|square| translated.contains(square)), "{translated}");
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn material_is_counted_between_quiet_positions_and_against_the_best_line() {
    const TWO_RECAPTURES: &str = "3r2k1/pp3ppp/5n2/3p4/8/2N5/PP3PPP/4R1K1 w";
    const LOOSE_KNIGHT: &str = "6k1/pp3ppp/8/2b5/3N4/8/PP3PPP/1N4K1 w";
    assert_told(&[
        // Either recapture takes the knight, so neither wins it, and nothing is lost.
        [TWO_RECAPTURES, "Nxd5 Nxd5", "300 Rxd5 g3 Kf8 Kg2 g6 a3", "-100 g3 Kf8 Kg2 g6 a3", "", ""],
        // The wrong recapture loses a pawn, although the line as a whole wins material.
        [
            "6k1/pp3ppp/1n2p3/3b4/8/2N5/PP3PPP/3R2K1 w",
            "Nxd5 exd5",
            "100 Nxd5 g3 Kf8 Kg2 g6 a3 Ke7",
            "100 Rc1 g6 Rc7 Kg7 Rxb7 h6 g3 h5 Kg2",
            "material",
            "This loses a pawn.",
        ],
        [
            TWO_RECAPTURES,
            "Nxd5 h6",
            "300 Nxd5 g3 Kf8 Kg2 g6",
            "100 Nc3 Kf8 g3 g6 Kg2",
            "recapture",
            "You could have recaptured the knight on d5.",
        ],
        // The line stops before the bishop is taken back.
        ["6k1/pp3ppp/8/2b5/3N4/4P3/PP3PPP/6K1 w", "h3", "100 g3 g6 Kg2", "100 Bxd4", "", ""],
        // The best move loses the knight too.
        [LOOSE_KNIGHT, "h3", "-100 g3 Bxd4 Nc3 Kf8 Kg2 g6", "300 Bxd4 Nc3 Kf8 Kf1 g6", "", ""],
        [
            LOOSE_KNIGHT,
            "h3",
            "200 Nf3 g6 Nc3 Kf8 Kf1",
            "100 Bxd4 Nc3 Kf8 Kf1 g6",
            "hanging_piece",
            "This leaves the knight on d4 undefended.",
        ],
        // A new search finds that the line had gone wrong before the capture.
        [LOOSE_KNIGHT, "h3", "200 Nf3 g6 Nc3 Kf8 Kf1", "-50 g6 a3 Bxd4 Nc3 =300 Kf8 Kf1 Ke7", "", ""],
    ]);
}

#[test]
fn both_lines_may_win_something() {
    assert_told(&[
        [
            "6k1/5ppp/8/1b1r4/8/2N5/PP3PPP/4R1K1 w",
            "Nxb5",
            "600 Nxd5 Kf8 g3 Bc6 Ne3 g6",
            "-100 Rxb5 b3 Kf8 g3 g6 Kg2",
            "hanging_piece",
            "You could have taken the undefended rook on d5.",
        ],
        [
            "6k1/5ppp/8/1r1n4/8/2N5/PP3PPP/4R1K1 w",
            "Nxd5",
            "900 Nxb5 Kf8 g3 g6 a3 h6",
            "-400 Kf8 Nc3 Rb7 g3 g6",
            "material",
            "Compared with the best move, this loses a rook for a knight.",
        ],
    ]);
}

#[test]
fn tactics_name_the_piece_that_is_lost() {
    assert_told(&[
        [
            "6k1/pp3ppp/3b4/8/8/8/PP3PPP/2R2K2 b",
            "Bxh2",
            "-300 Kf8 g3 Ke7 Kg2 g6",
            "600 g3 Kf8 Kg2 Ke7 Kxh2 Kd6 Kg2 g6 Kf3",
            "trapped_piece",
            "This lets your bishop be trapped on h2.",
        ],
        [
            "6k1/pp3ppp/5n2/3b2B1/8/8/PP3PPP/3R2K1 w",
            "h3",
            "600 Bxf6 gxf6 Rxd5 Kg7 g3 Kg6 Kg2",
            "-150 Be6 a3 Kf8 g3",
            "removed_defender",
            "You could have won the bishop on d5 by removing the knight that defends it.",
        ],
        [
            "4k3/1q3ppp/8/8/4N3/8/5PPP/4R1K1 w",
            "h3",
            "600 Nc5+ Kd8 Nxb7+ Kc7 Nc5 Kd6 Nd3 g6",
            "300 Kf8 Nc3 g6 g3",
            "discovered_attack",
            "You had a discovered check that wins the queen.",
        ],
    ]);
}

#[test]
fn draws_and_endings_are_named() {
    assert_told(&[
        [
            "6k1/5ppp/8/8/8/8/5PPP/Q5K1 b",
            "h6 Qb1 Kh8 Qa1 Kg8 Qb1 Kh8 Qa1",
            "900 Qb8+ Kh7 h3",
            "0 Kg8",
            "repetition",
            "This allows a draw by repetition: the same position comes a third time.",
        ],
        [
            "6k1/5ppp/8/8/8/8/5PPP/Q5K1 w - - 98 90",
            "Qb1",
            "900 h3 h6",
            "0 Kh8",
            "fifty_moves",
            "This allows a draw by the fifty-move rule.",
        ],
        [
            "8/RR4pk/7p/8/8/3q4/6P1/7K w",
            "Rc7",
            "300 Kg1 Kg6 Rb6+",
            "0 Qf1+ Kh2 Qf4+ Kg1 Qe3+ Kh2 Qf4+",
            "perpetual_check",
            "This allows a draw by perpetual check.",
        ],
        [
            "8/8/4k3/8/8/4K3/4P3/8 w",
            "Kd3",
            "900 Ke4 Kd6 Kf5",
            "0 Kd5 e4+ Ke5",
            "drawn_ending",
            "This allows a drawn pawn ending.",
        ],
        [
            "4k3/8/8/4K3/4P3/8/8/8 b",
            "Kd7",
            "0 Ke7 Kd5 Kd7",
            "900 Kf6 Ke8 e5",
            "pawn_ending",
            "This leaves you with a lost pawn ending.",
        ],
        [
            "8/5k2/8/5B1P/6K1/8/8/8 w",
            "Kg5",
            "900 h6 Kg8 Kg5 Kf7",
            "0 Kg7 h6+ Kh8 Kg6",
            "drawn_ending",
            "This allows an ending that is a known draw.",
        ],
    ]);
}

#[test]
fn an_advantage_is_a_reason_only_if_the_other_line_lacks_it() {
    const ROOKS: &str = "3r2k1/pp3pp1/7p/8/8/7P/PP3PP1/4R1K1 w";
    assert_told(&[
        [
            ROOKS,
            "a3",
            "0 Re2 a6 Kf1 Kf8",
            "150 Rd2 b4 Kf8 Kf1",
            "seventh_rank",
            "This lets a rook into your position, on d2.",
        ],
        [ROOKS, "a3", "0 b3 Rd2 a4 Kf8", "150 Rd2 b4 Kf8 Kf1", "", ""],
        // An inaccuracy is too small to be put down to one thing.
        [ROOKS, "a3", "0 Re2 a6 Kf1 Kf8", "70 Rd2 b4 Kf8 Kf1", "", ""],
        [
            START,
            "e4 e5 Bc4 Bc5 a3",
            "0 Nf3 d6 d3 a6",
            "150 Qf6 Nf3 d6 d3",
            "mate_threat",
            "This lets your opponent threaten mate on f2.",
        ],
        [
            START,
            "e4 d6 d4 e5 dxe5 dxe5",
            "0 Nc6 Nf3 a6 a3",
            "150 Qxd8+ Kxd8 Nf3 f6 a3",
            "castling",
            "This lets your king be drawn out before it has castled.",
        ],
        [
            START,
            "d4 Nc6 a3 a6",
            "0 d5 e3 e6 h3",
            "150 d5 Nb8 e3 h6",
            "tempo",
            "This lets your opponent gain time by chasing your knight from c6.",
        ],
        [
            START,
            "e4 e6 d4 d5 e5 h6",
            "50 c5 c3 a6 a3",
            "80 c3 a6 a3 b6",
            "pawn_break",
            "You missed the pawn break on c5.",
        ],
        [
            START,
            "d4 e6 a3 h6",
            "0 Nf6 e3 a6 h3",
            "150 e4 a6 h3 b6",
            "centre",
            "This lets a pawn take space in the centre, on e4.",
        ],
        [
            "3r2k1/5ppp/8/2P5/8/8/5PPP/2R3K1 b",
            "h6",
            "0 Rc8 g3 Rc6 Kg2 g6",
            "150 c6 Rc8 g3 g6",
            "passed_pawn",
            "This lets a passed pawn advance to c6.",
        ],
        [
            "6k1/pp3ppp/2n5/8/8/2N5/PP3PPP/6K1 w",
            "a3",
            "130 Kf1 a6 Ke2 h6 Ke3 g6",
            "0 a6 h3 h6 g3 g6",
            "active_king",
            "You could have brought your king into play, on e2.",
        ],
        [
            START,
            "e4 e5 Nf3 Nc6 Bc4 d6 d3 Be7 Bb3 Na5 h3",
            "0 Ba4+ c6 c3 h6",
            "150 Nxb3 axb3 a6 Nc3 h6",
            "bishop_pair",
            "This gives up the pair of bishops.",
        ],
        [
            "3q2k1/5ppp/8/8/8/6P1/P4P1P/Q5K1 w",
            "Qb2",
            "100 Qe1 h6 Kg2 g6",
            "50 Qd1+ Kg2 Qd5+ f3 h6",
            "exposed_king",
            "This leaves your king open to checks.",
        ],
        [
            "2rq2k1/5ppp/8/8/8/8/PP3PPP/1Q1N2K1 w",
            "a3",
            "0 Ne3 h6 g3 g6",
            "150 Rc2 g3 Qd4 b3 h6 a4",
            "king_attack",
            "This lets queen and rook bear down on your king.",
        ],
    ]);
}

#[test]
fn the_first_versions_notes_are_read_unless_the_game_has_an_ending() {
    let read = |fen: &str, notes| {
        Review::from_notes(&fen.parse().unwrap(), &[], notes).map(|review| review.chances[0].round())
    };
    assert_eq!(read(START, "28 ? d2d4 g8f6"), Some(53.0));
    for fen in ["8/8/4k3/8/8/3KB3/8/8 w", "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/3B4/4K3 w"] {
        assert_eq!([read(fen, "235 ?"), read(fen, "version 2\n0 ?")], [None, Some(50.0)]);
    }
}
