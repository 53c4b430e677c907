//! How the levels behave. Their strengths are measured by the `levels` example.

use std::{collections::HashSet, time::Duration};

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::{Level, time_for_move, welcomes_draw};
use touchmove_rules::{Action, Color, Ending, Game, Role, TimeControl};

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
fn a_level_that_calculates_never_misses_a_mate_in_one() {
    for level in [6, 9, 10] {
        assert_eq!(times_played(level, &game("", "f3 e5 g4"), "Qh4#"), 100, "level {level}");
    }
}

#[test]
fn even_chick_usually_recaptures() {
    assert!(times_played(1, &game("", "d4 e6 c4 Bb4+ Nc3 Bxc3+"), "bxc3") > 60);
}

#[test]
fn the_levels_open_as_people_do() {
    for level in [3, 6, 9] {
        let [kings_pawn, queens_pawn] = ["e4", "d4"].map(|wanted| times_played(level, &Game::default(), wanted));
        assert!(kings_pawn > 40 && queens_pawn > 10 && kings_pawn + queens_pawn > 65, "level {level}");
    }
    let sicilians = |level| times_played(level, &game("", "e4"), "c5");
    assert!(sicilians(9) > sicilians(4) + 8);
}

#[test]
fn a_beginner_overlooks_a_bishop_and_a_club_player_does_not() {
    let attacked = game("", "d4 d5 e3 Nf6 c3 c6 a3 Bg4");
    let loses_queen = |level| {
        let is_left = |seed: &u64| {
            let mut after = attacked.clone();
            after.play(&choice(level, &attacked, *seed)).unwrap();
            after.position().legal_moves().iter().any(|&reply| after.position().captured_by(reply) == Some(Role::Queen))
        };
        (0..100).filter(is_left).count()
    };
    let (beginner, club_player) = (loses_queen(2), loses_queen(7));
    assert!(beginner > 20 && club_player < 8, "{beginner} {club_player}");
}

#[test]
fn a_beginner_raids_with_the_queen_and_checks_for_the_sake_of_it() {
    for (moves, habit) in [("e4 e5", "Qh5"), ("e4 e5 Nf3 d6", "Bb5+")] {
        let game = game("", moves);
        assert!(times_played(2, &game, habit) > times_played(7, &game, habit) + 5, "{habit}");
    }
}

#[test]
fn somebody_who_moves_at_random_usually_beats_snail_and_is_never_mated() {
    let play = |seed: u64| {
        let (mut game, mut rng) = (Game::default(), ChaCha8Rng::seed_from_u64(seed));
        while game.outcome().is_none() && game.claims().is_empty() {
            let random = game.position().uci(*game.position().legal_moves().choose(&mut rng).unwrap());
            let is_snail = game.position().turn() == Color::Black;
            game.play(&if is_snail { choice(0, &game, rng.random()) } else { random }).unwrap();
        }
        game.result()
    };
    let results: Vec<_> = (0..12).map(play).collect();
    assert!(results.iter().filter(|&&result| result == "1-0").count() >= 8 && !results.contains(&"0-1"), "{results:?}");
}

#[test]
fn every_level_from_chick_defends_a_small_ending_exactly() {
    // Only keeping the opposition draws.
    let opposition = game("8/3k4/8/8/4K3/4P3/8/8 b", "");
    for level in [1, 4, 8] {
        assert!((0..20).all(|seed| choice(level, &opposition, seed) == "Ke6"), "level {level}");
    }
}

#[test]
fn a_level_thinks_longer_where_people_disagree_about_the_move() {
    let start = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P4/2PBPN2/PP1N1PPP/R1BQ1RK1";
    let hesitation =
        |fen: String, moves| Level::new(7).unwrap().choose(&game(&fen, moves), 1, || false).unwrap().hesitation;
    let (quiet, recapture) =
        (hesitation(format!("{start} w - - 0 14"), ""), hesitation(format!("{start} w - - 0 14"), "Bxh7+"));
    assert!(quiet > 1.5 * recapture && recapture >= 0.1 && quiet <= 1.0, "{quiet} {recapture}");
    assert!(hesitation("8/8/8/4k3/8/8/8/3QK3 w - - 0 60".into(), "") < 0.2);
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
