//! The computer in the small games.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_rules::{Color, Game, SmallGame};

const GAMES: usize = 20;

/// How many games a player who moves at random wins against a level, with each colour in turn.
fn wins_at_random(small: SmallGame, level: u32) -> usize {
    let (level, mut rng) = (Level::new(level).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let mut wins = |&color: &Color| {
        let mut game = Game::small(small);
        while game.outcome().is_none() {
            let position = *game.position();
            let chosen = match position.turn() == color {
                true => position.legal_moves().choose(&mut rng).copied(),
                false => level.choose_in_small_game(&position, rng.random(), || false),
            };
            game.play(&position.uci(chosen.unwrap())).unwrap();
        }
        game.outcome().unwrap().winner() == Some(color)
    };
    Color::ALL.iter().cycle().take(GAMES).filter(|color| wins(color)).count()
}

#[test]
fn random_moves_mostly_beat_the_snail_and_seldom_a_careful_level() {
    for small in SmallGame::ALL {
        assert!(wins_at_random(small, 0) >= GAMES / 2, "{small:?}");
        assert!(wins_at_random(small, 8) <= GAMES / 5, "{small:?}");
    }
}

#[test]
fn the_snail_declines_a_win_that_a_careful_level_takes_even_with_no_time() {
    let mut game = Game::small(SmallGame::QueenAgainstPawns);
    game.play("Qd6").unwrap();
    let position = game.position();
    for seed in 0..20 {
        let wins = |level| {
            let chosen = Level::new(level).unwrap().choose_in_small_game(position, seed, || true).unwrap();
            position.play_unchecked(chosen).is_lost()
        };
        assert_eq!((wins(0), wins(8)), (false, true));
    }
}

#[test]
fn the_snail_resigns_rather_than_win_once_half_of_its_pawns_are_caught() {
    let resigns = |level, moves: &str| {
        let mut game = Game::small(SmallGame::KnightAgainstPawns);
        for text in moves.split(' ') {
            game.play(text).unwrap();
        }
        Level::new(level).unwrap().resigns_small_game(game.position())
    };
    let one_caught = "Nc3 d5 Nxd5 c5 Nf6 c4 Nh7 c3 Nf8 c2 Nh7";
    assert!(resigns(0, one_caught) && !resigns(1, one_caught));
    assert!(!resigns(0, "Nc3 d5 Nxd5"), "it has other moves");
    assert!(!resigns(0, "Na3 c5 Nb5 d5 Na7 c4 Nc8 d4 Na7 c3 Nc8 d3 Na7 c2 Nc8 d2 Na7"), "none is caught");
}
