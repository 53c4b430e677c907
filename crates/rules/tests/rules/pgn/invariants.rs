//! The invariants that hold for any input. The fuzzer checks them too.

use touchmove_rules::{
    Position,
    pgn::{GameTree, PackedGame, Reader},
};

pub fn check(bytes: &[u8]) {
    let mut reader = Reader::new(bytes);
    while let Some(batch) = reader.next_batch().unwrap() {
        let games: Vec<_> = batch.games().collect();
        let lengths = games.iter().cloned().map(|game| game.map(|game| game.main_line().nodes().len()));
        assert_eq!(lengths.collect::<Vec<_>>(), batch.check().collect::<Vec<_>>());
        let unpacked = batch.packed_games().map(|game| game.map(|(packed, ())| packed.unpack().unwrap()));
        assert_eq!(unpacked.collect::<Vec<_>>(), games);
        for game in games {
            match game {
                Ok(game) => assert_round_trips(&game),
                Err(fault) => {
                    let (before, after) = fault.context();
                    assert!(!format!("{before}{}{after}{fault}", fault.token()).contains(char::is_control));
                }
            }
        }
    }
    let text = String::from_utf8_lossy(bytes);
    let position = text.parse().unwrap_or_else(|_| Position::default());
    assert_eq!(position.fen().parse(), Ok(position));
    let typed = text.rsplit('\n').next().unwrap_or_default();
    assert!(position.read_move(typed).iter().all(|legal| position.legal_moves().contains(legal)));
}

fn assert_round_trips(game: &GameTree) {
    assert_eq!(PackedGame::new(game).unpack().as_ref(), Some(game));
    let written = game.to_string();
    assert!(!written.replace('\n', "").contains(char::is_control), "{written:?}");
    let again: Vec<_> = Reader::new(written.as_bytes()).map(Result::unwrap).collect();
    let [Ok(again)] = &again[..] else { panic!("{written}gave {again:?}") };
    assert_eq!((again.start(), again.main_line(), again.result()), (game.start(), game.main_line(), game.result()));
    assert_eq!(again.to_string(), written);
}
