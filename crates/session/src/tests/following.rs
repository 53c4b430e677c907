//! The level that follows a player: its steps, which games count, and a simulation of many players.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_protocol::{FollowingPlace, Handicap, Odds, Uncounted};

use super::*;
use crate::{FIRST_PLACE, checked_place, following::place_after, level_at};

fn at(level: f64) -> FollowingPlace {
    FollowingPlace { level, ..FIRST_PLACE }
}

/// The levels after each of these results: `+` for a win, `=` for a draw and `-` for a loss.
fn levels_after(mut place: FollowingPlace, results: &str) -> Vec<f64> {
    let levels = results.chars().map(|result| {
        place = place_after(place, "-=+".find(result).unwrap() as u32);
        place.level
    });
    levels.collect()
}

fn following_game(request: NewGame) -> Fixture {
    Fixture::against_level(2, NewGame { follows_from: Some(FIRST_PLACE), ..request })
}

/// Where the game has left the level, and why it does not count. The summary must agree.
fn outcome(game: &Fixture) -> (f64, Option<Uncounted>) {
    let following = game.details().bot.unwrap().following.unwrap();
    assert_eq!(game.session.summary().following, following.next.filter(|_| following.uncounted.is_none()));
    (following.next.unwrap().level, following.uncounted)
}

#[test]
fn the_steps_shrink_at_each_turn_and_grow_again_in_a_long_run() {
    assert_eq!(levels_after(FIRST_PLACE, "++-=+-+"), [4.0, 6.0, 5.0, 5.0, 5.5, 5.2, 5.4]);
    let settled = FollowingPlace { level: 5.0, settled: 4, run: 0 };
    assert_eq!(levels_after(settled, "++++++"), [5.2, 5.4, 5.6, 5.9, 6.4, 7.4]);
}

#[test]
fn it_stays_within_the_levels_and_a_first_win_at_the_bottom_is_a_small_step() {
    assert_eq!(levels_after(FIRST_PLACE, "-----+"), [0.0, 0.0, 0.0, 0.0, 0.0, 0.2]);
    assert_eq!(levels_after(FollowingPlace { level: 13.9, settled: usize::MAX, run: i32::MAX }, "+"), [14.0]);
    let checked = [-0.1, 3.44, 14.1, 1e300].map(|level| checked_place(at(level)).map(|place| place.level));
    assert_eq!(checked, [None, Some(3.4), None, None]);
}

#[test]
fn each_tenth_is_stronger_than_the_last_and_has_the_nearest_levels_name() {
    let levels: Vec<Level> = (0..=140).map(|tenths| level_at(at(f64::from(tenths) / 10.0))).collect();
    assert!(levels.is_sorted_by(|easier, harder| easier.rating() < harder.rating()));
    assert!(levels.iter().step_by(10).copied().eq(Level::all()));
    assert!((0..).zip(levels).all(|(tenths, level)| level.number() == (tenths + 4) / 10));
}

#[test]
fn a_rematch_is_against_the_moved_level_and_suggests_no_other() {
    let mut game = following_game(untimed());
    for (level, name) in [(4.0, "Rabbit"), (6.0, "Otter")] {
        game.act(Seat::Guest, Action::Resign).unwrap();
        assert_eq!((outcome(&game), game.details().bot.unwrap().suggested_level), ((level, None), None));
        game.rematch();
        assert_eq!(game.details().players.guest.name.as_deref(), Some(name));
    }
    game.act(Seat::Host, Action::Resign).unwrap();
    game.rematch();
    game.act(Seat::Guest, Action::Resign).unwrap();
    game.rematch();
    game.play("e4");
    assert_eq!(game.session.bots_turn(game.now).unwrap().level, Some(level_at(at(5.5))));
    assert!(game.session.pgn().contains("Goat (Touchmove level 5.5)"));
}

#[test]
fn a_win_with_help_does_not_count_but_a_loss_does() {
    let takeback = Command::Act { seat: Seat::Host, action: Action::RequestTakeback, lag: Duration::ZERO };
    for help in [Command::TakeHint, takeback] {
        for (loser, expected) in [(Seat::Guest, (2.0, Some(Uncounted::Helped))), (Seat::Host, (0.0, None))] {
            let mut game = following_game(untimed());
            game.play("e4 e5");
            game.perform(help.clone()).unwrap();
            game.act(loser, Action::Resign).unwrap();
            assert_eq!(outcome(&game), expected);
        }
    }
}

#[test]
fn a_hint_is_stored_once_and_only_against_the_following_level() {
    let mut game = following_game(untimed());
    game.perform(Command::TakeHint).unwrap();
    assert_no_change(game.perform(Command::TakeHint));
    assert_no_change(Fixture::against_level(2, untimed()).perform(Command::TakeHint));
}

#[test]
fn only_an_even_game_with_a_result_counts() {
    let uneven = (2.0, Some(Uncounted::Uneven));
    let handicap = Handicap { host: vec!["rook".into()], guest: Vec::new() };
    for (request, action, expected) in [
        (untimed(), Action::Abort, (2.0, Some(Uncounted::Aborted))),
        (NewGame { odds: Some(Odds::Knight), ..untimed() }, Action::Resign, uneven),
        (NewGame { handicap: Some(handicap), ..untimed() }, Action::Resign, uneven),
        (NewGame { fen: Some("4k3/8/8/8/8/8/8/Q3K3 w".into()), ..untimed() }, Action::Resign, uneven),
        (
            NewGame { guest_clock: Some(TimeControl { initial: 9.0, increment: 0.0 }), ..timed(60.0) },
            Action::Resign,
            uneven,
        ),
        (NewGame { opening: Some("e4 f6 d4 g5".into()), ..untimed() }, Action::Resign, uneven),
        (NewGame { opening: Some("Ruy Lopez".into()), ..timed(60.0) }, Action::Resign, (0.0, None)),
        (NewGame { chess960: Some(true), ..untimed() }, Action::Resign, (0.0, None)),
    ] {
        let mut game = following_game(request);
        game.act(Seat::Host, action).unwrap();
        assert_eq!(outcome(&game), expected);
        game.rematch();
        assert_eq!(game.details().bot.unwrap().following.unwrap().place.level, expected.0);
    }
}

/// The mean score, in percent, in games 1 to 5, 6 to 10, 11 to 20 and 21 to 40, of players whose strength in each game is
/// that of the given level. Results are logistic, and a level scores 80% against the one below.
fn simulate(strength: impl Fn(usize) -> f64) -> [f64; 4] {
    const PLAYERS: usize = 1000;
    let (mut random, mut scores) = (ChaCha8Rng::seed_from_u64(1), [0.0; 40]);
    for _ in 0..PLAYERS {
        let mut place = FIRST_PLACE;
        for (game, score) in scores.iter_mut().enumerate() {
            let has_won = random.random_bool(1.0 / (1.0 + 4_f64.powf(place.level - strength(game))));
            *score += f64::from(u8::from(has_won)) * 100.0 / PLAYERS as f64;
            place = place_after(place, 2 * u32::from(has_won));
        }
    }
    [0..5, 5..10, 10..20, 20..40].map(|games| (scores[games.clone()].iter().sum::<f64>() / games.len() as f64).round())
}

/// Run it with `--nocapture` for the table in `docs/opponents.md`.
#[test]
fn players_of_every_strength_come_to_score_about_half() {
    for strength in [0.5, 2.0, 5.0, 9.0, 13.0] {
        let scores = simulate(|_| strength);
        println!("level {strength}: {scores:?}");
        assert!((40.0..=60.0).contains(&scores[1]), "{scores:?}");
        assert!(scores[2..].iter().all(|score| (45.0..=55.0).contains(score)), "{scores:?}");
    }
    let learner = simulate(|game| 1.0 + game as f64 / 20.0);
    println!("from level 1 to 3: {learner:?}");
    assert!(learner[1..].iter().all(|score| (45.0..=62.0).contains(score)), "{learner:?}");
}
