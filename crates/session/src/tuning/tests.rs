use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use touchmove_protocol::Handicap;
use touchmove_rules::{Color, Position, Role};

use super::{LAST_STEP, Tuning};
use crate::handicap;

fn at(step: i32) -> Tuning {
    Tuning { step, ..Tuning::default() }
}

/// The step after each of the host's results: `W`, `D` or `L`.
fn steps(results: &str) -> Vec<i32> {
    let play = |tuning: &mut Tuning, result| {
        *tuning = tuning.after("LDW".find(result).unwrap() as u32);
        Some(tuning.step)
    };
    results.chars().scan(Tuning::default(), play).collect()
}

fn first_step(host: &str, guest: &str) -> i32 {
    let names = |text: &str| text.split_whitespace().map(String::from).collect();
    Tuning::starting_at(&Handicap { host: names(host), guest: names(guest) }).step
}

fn reachable_places() -> Vec<Tuning> {
    let mut places: Vec<_> = (-LAST_STEP..=LAST_STEP).map(at).collect();
    let mut visited = 0;
    while let Some(&place) = places.get(visited) {
        for next in [place.after(0), place.after(2)] {
            if !places.contains(&next) {
                places.push(next);
            }
        }
        visited += 1;
    }
    places
}

/// Stored games replay from their step. If this fails, restore the ladder: a new one needs a new kind of entry.
#[test]
fn the_released_ladder_never_changes() {
    let released = [
        "",
        "pawn",
        "pawn pawn",
        "knight",
        "knight pawn",
        "rook",
        "bishop knight",
        "rook knight",
        "queen",
        "queen pawn",
        "queen knight",
        "queen rook",
        "queen rook knight",
        "queen rook rook",
        "queen rook rook knight",
        "queen rook rook bishop knight",
        "queen rook rook bishop knight knight",
        "queen rook rook bishop bishop knight knight",
        "queen rook rook bishop bishop knight knight pawn pawn",
        "queen rook rook bishop bishop knight knight pawn pawn pawn pawn",
        "queen rook rook bishop bishop knight knight pawn pawn pawn pawn pawn pawn",
    ];
    assert_eq!(Vec::from_iter((0..=LAST_STEP).map(|step| at(step).handicap().host.join(" "))), released);
    assert!((0..=LAST_STEP).all(|step| at(step).handicap().guest.is_empty()));
}

#[test]
fn the_stored_form_never_changes() {
    let (tuning, stored) = (Tuning::default().after(0).after(0), r#"{"step":-9,"decided":2,"run":-2}"#);
    assert_eq!(serde_json::to_string(&tuning).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Tuning>(stored).unwrap(), tuning);
}

#[test]
fn every_step_leaves_a_game_that_the_giver_can_win_from_every_start() {
    let starts = (0..960).map(|number| Position::chess960(number).unwrap()).chain([Position::default()]);
    for (start, odds) in starts.flat_map(|start| (1..=LAST_STEP).map(move |step| (start, at(step).handicap()))) {
        assert!(handicap::validate(start, &odds).is_ok(), "{odds:?} from {}", start.fen());
        for giver in Color::ALL {
            let position = handicap::apply(start, &odds, giver).unwrap();
            // A pawn can become a queen.
            assert!(position.pieces().any(|(_, piece)| piece.color == giver && piece.role == Role::Pawn));
        }
    }
}

#[test]
fn the_stride_shrinks_with_each_win() {
    assert_eq!(steps("WLWLWLW"), [5, 1, 4, 2, 3, 2, 3]);
    assert_eq!(steps("LLLWW"), [-5, -9, -12, -10, -9]);
}

#[test]
fn a_long_run_moves_two_steps_until_it_ends() {
    assert_eq!(steps("WWWWWWWWW"), [5, 9, 12, 14, 16, 18, 20, 20, 20]);
    assert_eq!(steps("WWWWLLLDLLWL"), [5, 9, 12, 14, 13, 12, 11, 11, 9, 7, 8, 7]);
}

#[test]
fn a_win_moves_the_odds_against_the_winner_and_a_draw_changes_nothing() {
    for place in reachable_places() {
        assert!(place.after(2).step > place.step || place.after(2).step == LAST_STEP, "{place:?}");
        assert!(place.after(0).step < place.step || place.after(0).step == -LAST_STEP, "{place:?}");
        assert_eq!(place.after(1), place);
    }
}

#[test]
fn the_seats_make_no_difference() {
    for place in reachable_places() {
        let Handicap { host, guest } = place.handicap();
        assert_eq!(place.mirrored().handicap(), Handicap { host: guest, guest: host });
        assert_eq!(place.mirrored().mirrored(), place);
        for half_points in 0..=2 {
            assert_eq!(place.mirrored().after(2 - half_points), place.after(half_points).mirrored());
        }
    }
}

#[test]
fn a_chosen_handicap_starts_at_the_nearest_step_by_material() {
    for step in -LAST_STEP..=LAST_STEP {
        assert_eq!(Tuning::starting_at(&at(step).handicap()), at(step));
    }
    assert_eq!(first_step("bishop", ""), 3);
    assert_eq!(first_step("h1", ""), 5);
    assert_eq!(first_step("", "d1 f2"), -9);
    assert_eq!(first_step("queen", "rook"), 4);
    assert_eq!(first_step("knight", "c1"), 0);
    assert_eq!(first_step("rook pawn pawn", ""), 6, "of two steps as near, the smaller");
    assert_eq!(first_step(&"queen ".repeat(9), ""), LAST_STEP);
    assert_eq!(first_step("e4 dragon", ""), 0);
}

#[test]
fn a_damaged_place_stays_on_the_ladder() {
    for extreme in [i32::MIN, i32::MAX] {
        let place = Tuning { step: extreme, decided: usize::MAX, run: extreme };
        assert_eq!(place.handicap(), at(extreme.signum() * LAST_STEP).handicap());
        assert!([0, 2].iter().all(|&half_points| place.after(half_points).step.abs() <= LAST_STEP));
    }
}

/// The pairs are made up, with a step worth about what it is between the middle levels.
#[test]
fn the_eighth_game_is_even_on_average_wherever_the_fair_step_is() {
    const SERIES: u32 = 1000;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for fair_step in -17..=17 {
        let chance = |tuning: Tuning| 1.0 / (1.0 + (0.45 * f64::from(tuning.step - fair_step)).exp());
        let mut play = |tuning: Tuning, _| tuning.after(2 * u32::from(random.random_bool(chance(tuning))));
        let total: f64 = (0..SERIES).map(|_| chance((1..8).fold(Tuning::default(), &mut play))).sum();
        let mean = total / f64::from(SERIES);
        assert!((0.4..=0.6).contains(&mean), "{mean} when step {fair_step} is fair");
    }
}
