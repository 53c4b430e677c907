//! Produces every kind of refusal and fault through the public API.

use std::time::Duration;

use touchmove_rules::{
    Action::{self, *},
    AnyPosition,
    Color::{self, Black, White},
    FenError, Position, Refusal, SmallGame, TimeControl, TimeControlError,
    pgn::{Fault, Reader},
};

use crate::{
    cases::{cases, text},
    game,
    pgn::{cases::samples, read},
    position,
};

/// Refusals that `illegal.json` lacks, and moves of queens and rooks, which need a sentence's feminine form.
const MOVES: [(&str, &str); 10] = [
    (
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        "Bj4 Bg1f3 Qg1f3 Rd1d3 Nd4f5 Ncd4 d8d6 e1d1 d1d1 e2e5 Qd3 Nf3=Q e4=Q e2g3 Ng3 Bf3 Rb3 Qe3 Ke3",
    ),
    ("4k3/8/8/8/8/8/4K3/R6R w", "Rd1 Qd4 Nd4 e4 Rcd1 O-O Ra2=Q"),
    ("4k3/8/8/8/8/8/8/R3K2R w KQ", "castle Kg1"),
    ("4k3/8/8/3p1pP1/4P3/8/3P4/4K3 w - f6", "d5 gxf5 e4xe5 a4 e4e3"),
    ("8/4P3/8/8/8/2k5/8/4K3 w", "e8 e8=K e8=P Kd2"),
    ("1k2r3/8/8/8/8/8/3Qq3/R3K3 w Q", "Kxe2 O-O Qd3"),
    ("k3q3/8/8/b7/8/4R3/3Q4/4K3 w", "Rd3 Qd3"),
    ("4k3/8/8/8/8/Q7/P7/qRK4R w B", "O-O-O O-O a4"),
    ("4k3/8/3p4/2P5/3p4/2P5/8/4K3 w", "cd cxNd4 cxQd4"),
    ("4k3/8/8/8/8/8/8/3K3R w H", "d1g1"),
];

pub fn refusals() -> Vec<Refusal> {
    let refused = |fen: &str, text: &str| position(fen).read_move(text).expect_err(text);
    let from_file = cases(include_str!("../../cases/illegal.json"));
    let from_file = from_file.iter().map(|case| refused(text(case, "fen"), text(case, "move")));
    let typed = MOVES.iter().flat_map(|(fen, moves)| moves.split(' ').map(|text| refused(fen, text)));
    let stray = position("4k3/8/8/8/8/8/8/3RK3 w").read_move("Rd4").unwrap();
    let misplaced = position("4k3/8/8/8/8/8/8/3QK3 w").play(stray).unwrap_err();
    let kingless = AnyPosition::from(SmallGame::PawnRace).read_move("O-O").unwrap_err();
    from_file.chain(typed).chain([misplaced, kingless]).chain(refused_actions()).collect()
}

fn refused_actions() -> [Refusal; 13] {
    let minute = TimeControl::new(Duration::from_secs(60), Duration::ZERO).unwrap();
    let refused = |moves: &str, actions: &[(Color, Action<'_>)]| {
        let mut game = game("", "").with_clocks(minute, minute);
        for text in moves.split_whitespace() {
            game.play(text).unwrap();
        }
        actions.iter().find_map(|&(by, action)| game.act(by, action, Duration::ZERO).err()).expect(moves)
    };
    [
        refused("f3 e5 g4 Qh4", &[(White, Move("a3"))]),
        refused("", &[(Black, Move("e5"))]),
        refused("", &[(Black, AcceptDraw)]),
        refused("", &[(White, MoveAndOfferDraw("e4")), (Black, AcceptDraw)]),
        refused("", &[(White, MoveAndOfferDraw("e4")), (Black, Move("e5")), (White, MoveAndOfferDraw("d4"))]),
        refused("", &[(White, ClaimDraw(None))]),
        refused("", &[(White, RequestTakeback)]),
        refused("e4", &[(White, RequestTakeback), (White, RequestTakeback)]),
        refused("e4", &[(Black, AcceptTakeback)]),
        refused("e4 e5", &[(White, Abort)]),
        refused("", &[(White, Pause)]),
        refused("e4 e5", &[(White, Pause), (Black, Pause), (White, Move("d4"))]),
        refused("e4 e5", &[(White, Pause), (Black, DeclinePause), (White, Pause)]),
    ]
}

pub fn fen_errors() -> Vec<FenError> {
    let from_file = cases(include_str!("../../cases/fen.json"));
    let from_file = from_file.iter().filter_map(|case| text(case, "input").parse::<Position>().err());
    let tails =
        ["w X", "w - z9", "w - - x", "w - - 0 x", "w - - 0 1 x"].map(|tail| format!("k7/8/8/8/8/8/8/K7 {tail}"));
    let others = ["", &"8".repeat(2000), "k/8/8/8/8/8/8/K7", "kk6/8/8/8/8/8/8/K7", "kK6/8/8/8/8/8/8/8"];
    let texts = tails.iter().map(String::as_str).chain(others);
    from_file.chain(texts.map(|text| text.parse::<Position>().expect_err(text))).collect()
}

pub fn pgn_faults() -> Vec<Fault> {
    let from_file = samples().into_iter().flat_map(|(_, bytes, _)| read(bytes)).filter_map(Result::err);
    let texts = [
        "1. e4 e5 2. Sf3 Sc6 3. Lb6 *",
        "1. e4 f5 2. Qh5+ -- *",
        "1. Nf3 Nf6 2. e3 3. e5 *",
        "1. e4 e5 2.",
        "1. e4 N f6 *",
        "1. e4 e5 2. Hf3 *",
        "1. e4 {e5 1-0",
        "1. e4 {e5 1-0\n[Event \"B\"]\n1. d4} 1-0",
        "1. e4 (1. d4 d5",
        "1. e4 e5) 3. Nf3 *",
        "1\0.\0 \0e\x004\0",
        "[Event \"?\"] (1. d4) 1. e4 *",
        "1. e4 $256 *",
        "[Event \"A\"]\n[White \"Sm",
        "[FEN \"8/8/8/8/8/8/8/K7 w\"]\n1. Ka2 *",
        "[Variant \"Crazyhouse\"]\n1. e4 *",
        "[Result \"0-1\"]\n1. e4 1-0",
        "Dear all,\nsee you on Friday.",
        &format!("[Event \"Long\"]\n{}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(270_000)),
        &format!("1. e4 {{{}}} *", "x ".repeat(600_000)),
        &format!("[Event \"{}\"]\n1. e4 *", "x".repeat(70_000)),
        &format!("1. e4 e5 {} *", "x".repeat(256)),
        &format!("1. e4 {}", "(1. d4 ".repeat(256)),
    ];
    let limited = Reader::new(&b"1. e4 e5 *"[..]).with_ply_limit(1).flatten().filter_map(Result::err);
    from_file.chain(texts.map(|text| read(text).remove(0).unwrap_err())).chain(limited).collect()
}

pub fn time_control_errors() -> [TimeControlError; 3] {
    let control = |initial, increment| TimeControl::new(Duration::from_secs(initial), Duration::from_secs(increment));
    [control(0, 0), control(60, 99_999), TimeControl::days_per_move(15)].map(Result::unwrap_err)
}
