//! How the levels behave. Their strengths are measured by the `levels` example.

use std::{collections::HashSet, time::Duration};

use touchmove_engine::{Level, time_for_move, welcomes_draw};
use touchmove_rules::{Action, Ending, Game, TimeControl};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = if fen.is_empty() { Game::default() } else { Game::new(fen.parse().unwrap()) };
    moves.split_whitespace().for_each(|text| _ = game.play(text).unwrap());
    game
}

fn choice(level: u32, game: &Game, seed: u64) -> String {
    game.position().san(Level::new(level).unwrap().choose(game, seed, || false).unwrap().chosen)
}

/// How often the level plays `wanted`, out of a hundred seeds.
fn times_played(level: u32, game: &Game, wanted: &str) -> usize {
    (0..100).filter(|&seed| choice(level, game, seed) == wanted).count()
}

/// `levels` are White's and Black's.
fn play_out(mut game: Game, levels: [u32; 2], seed: u64) -> Game {
    while game.outcome().is_none() && game.claims().is_empty() {
        let level = levels[game.position().turn() as usize];
        game.play(&choice(level, &game, seed << 16 | game.plies().len() as u64)).unwrap();
    }
    game
}

#[test]
fn a_seed_gives_the_same_move_and_others_vary_the_opening() {
    for level in [1, 5, 9] {
        let openings = || (0..30).map(|seed| choice(level, &Game::default(), seed)).collect::<Vec<_>>();
        assert_eq!(openings(), openings());
        assert!(openings().into_iter().collect::<HashSet<_>>().len() >= 3, "level {level}");
    }
}

#[test]
fn even_the_first_level_usually_recaptures() {
    assert!(times_played(1, &game("", "d4 e6 c4 Bb4+ Nc3 Bxc3+"), "bxc3") > 60);
}

#[test]
fn a_beginner_misses_a_long_diagonal_more_than_a_short_one_and_a_club_player_neither() {
    let [long, short] = ["6k1/p7/6n1/8/8/8/5PPP/1B4K1 w", "6k1/p7/6n1/5B2/8/8/5PPP/6K1 w"].map(|fen| game(fen, ""));
    assert!(times_played(3, &long, "Bxg6") + 15 < times_played(3, &short, "Bxg6"));
    assert!(times_played(8, &long, "Bxg6") > 85);
}

#[test]
fn a_level_beats_one_well_below_it() {
    for level in [4, 7] {
        let wins = (0..6).filter(|&seed| play_out(Game::default(), [level - 3, level], seed).result() == "0-1");
        assert!(wins.count() >= 5, "level {level}");
    }
}

#[test]
fn a_lone_king_is_mated() {
    for (level, fen) in [(5, "8/8/8/4k3/8/8/8/3QK3 w"), (6, "8/8/8/4k3/8/8/8/R3K3 w"), (11, "8/8/8/4k3/8/8/8/2B1KB2 w")]
    {
        for seed in 0..4 {
            let ending = play_out(game(fen, ""), [level, 8], seed).outcome().map(|outcome| outcome.ending());
            assert_eq!(ending, Some(Ending::Checkmate), "{fen}, seed {seed}");
        }
    }
}

#[test]
fn with_no_time_there_is_still_a_move_unless_the_game_is_over() {
    let top = Level::all().last().unwrap();
    let crowded = game("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w", "");
    assert!(crowded.position().legal_moves().contains(&top.choose(&crowded, 0, || true).unwrap().chosen));
    assert_eq!(top.choose(&game("", "f3 e5 g4 Qh4"), 0, || false), None);
}

#[test]
fn a_draw_in_an_equal_game_is_accepted_only_late() {
    assert!(!welcomes_draw(&game("", "e4 e5")));
    assert!(welcomes_draw(&game("3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 40", "")));
    assert!(!welcomes_draw(&game("6k1/5ppp/8/8/8/8/5PPP/2N3K1 w - - 0 40", "")));
}

#[test]
fn a_bot_that_takes_all_of_its_time_keeps_its_clock_for_a_long_game() {
    assert!(time_for_move(&Game::default(), Duration::ZERO) < Duration::from_secs(3));
    let control = TimeControl::new(Duration::from_secs(15), Duration::ZERO).unwrap();
    let (mut game, mut now) = (Game::default().with_clocks(control, control), Duration::ZERO);
    let script =
        (0..).map(|seed| play_out(Game::default(), [1, 1], seed)).find(|game| game.plies().len() > 200).unwrap();
    for ply in &script.plies()[..200] {
        let (turn, time_to_store) = (game.position().turn(), Duration::from_millis(15));
        now += time_for_move(&game, now) + time_to_store;
        game.act(turn, Action::Move(&ply.before().uci(ply.played())), now).unwrap();
    }
}
