//! The reasons that follow from given lines. The lines are passed as stored notes, so no search runs.

use touchmove_engine::{Reason, Review};
use touchmove_rules::{Move, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

/// The reason for the last of `moves`. `best` and `continuation` are each a score and then a line. The score is for the
/// side that begins the line.
fn reason(fen: &str, moves: &str, best: &str, continuation: &str) -> Option<Reason> {
    let start: Position = fen.parse().unwrap();
    let (mut position, mut played) = (start, Vec::<Move>::new());
    for text in moves.split(' ') {
        played.push(position.read_move(text).unwrap());
        position = position.play_unchecked(played[played.len() - 1]);
    }
    let [best, continuation] = [best, continuation].map(|line| line.replacen(' ', " ? ", 1));
    let notes = format!("version 2\n{}{best}\n{continuation}", "0 ?\n".repeat(played.len() - 1));
    Review::from_notes(&start, &played, &notes).expect(&notes).moves.pop().unwrap().reason
}

/// Each case is the four arguments of [`reason`], then the expected theme and sentence, which are empty for no reason.
fn assert_reasons(cases: &[[&str; 6]]) {
    let mut wrong = Vec::new();
    for &[fen, moves, best, continuation, theme, sentence] in cases {
        let found = reason(fen, moves, best, continuation);
        let described = found.as_ref().map_or(("", String::new()), |reason| (reason.theme(), reason.to_string()));
        if described != (theme, sentence.to_owned()) {
            wrong.push(format!("{fen}, {moves}: {described:?}"));
            continue;
        }
        for (reason, code) in found.iter().flat_map(|reason| ["de", "es", "fr"].map(|code| (reason, code))) {
            let translated = reason.sentence_in(code.parse().unwrap());
            let mut squares =
                sentence.split([' ', ',', '.']).filter(|word| word.ends_with(|last: char| last.is_ascii_digit()));
            assert!(translated != described.1 && squares.all(|square| translated.contains(square)), "{translated}");
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn material_is_counted_between_quiet_positions_and_against_the_best_line() {
    const TWO_RECAPTURES: &str = "3r2k1/pp3ppp/5n2/3p4/8/2N5/PP3PPP/4R1K1 w";
    const LOOSE_KNIGHT: &str = "6k1/pp3ppp/8/2b5/3N4/8/PP3PPP/1N4K1 w";
    assert_reasons(&[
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
    assert_reasons(&[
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
    assert_reasons(&[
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
fn material_comes_before_position_and_a_named_piece_takes_part() {
    assert_reasons(&[
        // A pawn defends the bishop, so it does not hang.
        [
            "2rr2k1/1p3ppp/p2qb3/P2B4/2PQ2P1/6P1/1P5P/R3R1K1 w -",
            "Rad1 Qb4",
            "-52 Bxd5 cxd5 Rc5 Qf4 Qxf4 gxf4 Rxa5 d6 Rb5 Rd2 Kf8 Re4 f5 gxf5 Rd7 Kf2",
            "503 Rxe6 Rd7 Qe3 Rf8 Re5 g6 g5 Qxa5 h4 Qc7 h5 gxh5 c5 Rfd8 b4 Kh8",
            "underdefended_piece",
            "This loses the bishop on e6.",
        ],
        // The bishop goes for three pawns, which is level in points.
        [
            "1r2k2r/5pp1/1qp1pnp1/b2p4/3P2P1/PPN2Q1P/1BP2P2/R3K2R w KQk",
            "b4 Qxd4",
            "-33 Qa7 Na4 e5 dxe5 Ne4 Bc3 Bd8 Nc5 Nxc5 bxc5 Qxc5 O-O Qc4 e6 O-O Qe3 Bc7",
            "228 Nd1 Bxb4+ axb4 Qxb4+ Bc3 Qe7 O-O O-O Bxf6 gxf6 Qg3 Rb4 c3 Re4 Ne3 Qd8",
            "material",
            "This loses a bishop for three pawns.",
        ],
        // The rook on b8 only has its rank cleared, and gains nothing by moving.
        [
            "1r1r2k1/1pQ3pp/p2n1p2/3Pq3/1P6/P5P1/5PBP/2R1R1K1 b -",
            "Rdc8 Qb6",
            "363 Rxe5 Rxc7 Rxc7 fxe5 Rd7 Nf7 Bh3 Kf8 Kg2 b6 Be6 Nd8 f4 exf4 gxf4 Nxe6 dxe6",
            "-161 Rxc1 Rxc1 Rf8 Rc7 Rf7 Rxf7 Kxf7 h4 g6 Bf1 h5 Bd3 Qe7 b5 axb5 Bxb5",
            "",
            "",
        ],
        // The knight is given up before it is attacked.
        [
            "2b5/4k3/1p1p1pn1/1PpPp2p/2P1P1P1/4K3/7P/BN6 w -",
            "gxh5 Nh4",
            "-106 Nf8 Bb2 Bg4 h6 Kf7 Bc1 Kg6 Kf2 f5 Kg3 Kh5 exf5 Bxf5 Nd2 Nh7 Nf1 Bb1",
            "438 Kf2 Nf5 exf5 Bxf5 Nd2 Bh7 h4 Kf7 h6 f5 Nf3 Kg6 Nxe5+ dxe5 Bxe5 f4",
            "trapped_piece",
            "This lets your knight be trapped on h4.",
        ],
        // The move played wins a pawn, but the best wins more.
        [
            "2krr3/1pp3pp/p7/3Pnq2/8/1QB2P2/PP4PP/2KR3R w -",
            "Rhe1 Qf4+",
            "250 Nd3+ Rxd3 Qxd3 Rd1 Qg6 Be1 Qh6+ Kb1 Qxh2 g4 Qf4 Bf2 Re2 Bc5 Re5 Ba3",
            "117 Bd2 Qxh2 Bg5 Rd7 f4 h6 fxe5 hxg5 e6 Rde7 Qc2 Qf4+ Kb1 Kb8 Ka1 Rf8",
            "material",
            "You could have won a rook for a knight.",
        ],
        // The move played takes a piece too, but only in a trade.
        [
            "r2qk2r/pp2ppbp/2n2np1/5b2/2BP4/2N1B1N1/PP3PPP/R2Q1RK1 b kq",
            "Be6 Bxe6",
            "330 d5 Nxd5 Bxd5 Bxd5 Nxd5 O-O Ne4 Bxb2 Rb1 Bd4 Ndc3 Bxe3 fxe3 Qc7 Rb5 Rad8",
            "-57 fxe6 Qe2 O-O Rad1 Qd7 h4 Rac8 h5 gxh5 Nxh5 Nxh5 Qxh5 Qe8 Qxe8 Rcxe8 Ne4",
            "material",
            "You could have won a knight for a pawn.",
        ],
        // The line goes on to lose far more.
        [
            "5r1k/pp5p/2nqb1p1/2R2p1Q/3P4/3BP3/P4PPP/5RK1 w -",
            "Qh6 b6",
            "-339 Rf7 Bb1 b6 Rc3 Bd5 Rfc1 Kg8 Qh3 Kg7 Qg3 f4 Qh3 Qf6 Bc2 fxe3 fxe3",
            "961 Rxc6 Qd8 Rxe6 Rf6 Rxf6 Qxf6 Rc1 Qf7 Rc7 Qg8 Bc4 b5 Bxg8 Kxg8 Qxh7+ Kf8 Rc8#",
            "material",
            "This loses a bishop and a knight.",
        ],
        // Pawns come back later, and the bishop does not.
        [
            "rn2kb1r/pp2pppp/2p2n2/q7/2PP4/2N2B2/PP3PPP/R1BQK2R b KQkq",
            "e6 Bg5",
            "138 O-O Bb4 Qb3 Nbd7 Ne2 O-O Bf4 Rae8 a3 Bd2 Bd6 e5 Bxf8 Kxf8 Qxb7 e4",
            "198 Qxg5 Qb3 Nbd7 Qxb7 Rb8 Qxa7 Be7 Bxc6 O-O O-O Rfd8 b3 Rbc8 Ne4 Nxe4 Bxe4",
            "hanging_piece",
            "This leaves the bishop on g5 undefended.",
        ],
        // The queen gains more squares, but does not move.
        [
            "2rqr1k1/pp2bppp/2n1p1b1/3n4/2NN4/1P2P1P1/PB3PBP/R2Q1RK1 w -",
            "Nxc6 bxc6",
            "-46 Rxc6 h4 Bf6 h5 Bxb2 Nxb2 Bc2 Qd2 h6 Rac1 Bh7 Rfd1 Qg5 Rxc6 bxc6 e4",
            "165 Qe2 Nb4 Ne5 Bd3 Qf3 Bg6 Qe2 Bf6 Rfd1 Qc7 Rd7 Qb8 f4 Qb5 Bf3 Red8",
            "activity",
            "You could have made your pieces more active, above all the rook on c6.",
        ],
    ]);
}

#[test]
fn draws_and_endings_are_named() {
    assert_reasons(&[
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
            "8/8/8/4k3/8/8/8/KBN5 w - - 40 60",
            "Ba2",
            "1600 Kb2",
            "0 Kd4",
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
    assert_reasons(&[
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
