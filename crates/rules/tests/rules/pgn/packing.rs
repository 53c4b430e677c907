//! Packed moves and games. The invariants also pack every game that the other tests read.

use proptest::prelude::*;
use touchmove_rules::{
    Position,
    pgn::{GameBuilder, PackedGame, PackedLine},
};

use super::only_game;
use crate::{position, seeded};

const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "1r2k1r1/2p1p1p1/8/1P1P1P2/2p1p1p1/8/1P1P1P2/RK5R w HAgb - 0 1",
    // Over 16 pieces on each side.
    "nnnnknnn/qbrbrbrq/pppppppp/8/8/PPPPPPPP/QBRBRBRQ/NNNNKNNN w - - 0 1",
    "r3k2r/8/8/8/3Q4/8/8/R3K2R w KQkq - 0 1",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_legal_move_unpacks_as_itself_and_a_replay_keeps_the_key(start in 0..STARTS.len(), choices: Vec<u8>) {
        let mut builder = GameBuilder::new(position(STARTS[start]));
        for choice in choices {
            let (before, moves) = (*builder.position(), builder.position().legal_moves());
            for played in moves.iter().copied().map(Some).chain([None]) {
                let mut bytes = Vec::new();
                before.pack_move(played, &mut bytes);
                let mut rest = &bytes[..];
                prop_assert_eq!((before.unpack_move(&mut rest), rest.len()), (Some(played), 0));
            }
            let _ = builder.play(moves.get(usize::from(choice) % (moves.len() + 1)).copied());
        }
        let (end, game) = (*builder.position(), builder.finish([]));
        let packed = PackedGame::new(&game);
        let (mut replay, mut key) = (PackedLine::new(&packed.line).unwrap().replay(), game.start().placement_key());
        while replay.advance_with(|before, played| key ^= played.map_or(0, |legal| before.key_change(legal))) {}
        prop_assert_eq!((*replay.position(), key), (end, end.placement_key()));
        prop_assert_eq!(packed.unpack(), Some(game));
    }

    #[test]
    fn any_bytes_unpack_as_a_legal_game_or_not_at_all(moves: Vec<u8>, notes in prop::collection::vec(0..20_u8, 0..9)) {
        let packed = PackedGame { line: [&[0], &moves[..moves.len().min(2)]].concat(), details: [&[0], &notes[..]].concat() };
        if let Some(game) = packed.unpack() {
            let nodes = game.main_line().nodes();
            prop_assert!(nodes.iter().all(|node| node.played().is_none_or(|legal| node.before().play(legal).is_ok())));
        }
    }
}

#[test]
fn the_stored_form_never_changes() {
    let moves =
        "1. e4 {[%clk 0:03:00]} d5 {[%clk 0:03:00]} 2. Qh5 {[%clk 0:02:58]} $6 (2. e5 f5 3. exf6) 2... -- {Pass} 1-0";
    let game = only_game(&format!("[White \"Ada\"] {moves}"));
    let packed = PackedGame::new(&game);
    assert_eq!(packed.line, [1, 0xcf, 0x3f, 0x33, 39, 0xcf]);
    let notes = [
        &[1, 3][..],
        b"[%clk 0:03:00]",
        &[255, 1, 3],
        b"[%clk 0:03:00]",
        &[255, 1, 4, 6, 174, 5, 2, 0xf5, 2, 0x5f, 2, 0xfa, 6, 1, 3],
        b"Pass",
        &[255],
    ];
    assert_eq!(packed.details, [b"White\tAda\n\0", &notes.concat()[..]].concat());
    assert_eq!(packed.unpack(), Some(game));
}

#[test]
fn a_builder_refuses_what_no_game_has() {
    let mut builder = GameBuilder::new(position("4k3/8/8/8/8/8/4r3/4K3 w - - 0 1"));
    let foreign = Position::default().read_move("Nf3").ok();
    assert!(!builder.open_variation() && !builder.close_variation() && !builder.play(None) && !builder.play(foreign));
    assert!(builder.finish([]).main_line().nodes().is_empty());
}
