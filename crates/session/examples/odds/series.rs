//! Series that start with no odds and go through `Tuning`, and the tables of their scores.

use std::array;

use rand::Rng;
use touchmove_rules::Color;
use touchmove_session::Tuning;

use crate::{
    game::{Pair, points},
    model::Model,
};

const GAMES: usize = 9;
/// The index of the eighth game, by which a pair should be even.
const EIGHTH: usize = 7;
/// The matches' streams of random numbers are their odds, so the series' streams start well above those.
const FIRST_STREAM: i64 = 1000;
const RESAMPLES: u32 = 40;
const SERIES_PER_RESAMPLE: u32 = 2000;
/// Standard deviations to each side of a 95% interval.
const Z_95: f64 = 1.96;

/// The stronger level's score in each game of a series, in percent.
type Scores = [f64; GAMES];

/// Prints the stronger level's expected score in each game, and how the eighth game's varies between series.
pub fn print_simulated(count: u32, seed: u64) {
    print_header(&["± in game 8", "Middle 80% of series", "Series in 40–60"]);
    for model in Model::all() {
        let mut random = model.pair.random(seed, FIRST_STREAM);
        let series = simulate(&model, count, &mut random);
        let mut eighth: Vec<_> = series.iter().map(|scores| scores[EIGHTH]).collect();
        eighth.sort_by(f64::total_cmp);
        let middle = format!("{:.0}–{:.0}", eighth[eighth.len() / 10], eighth[eighth.len() * 9 / 10]);
        let even = 100 * eighth.iter().filter(|&score| (40.0..=60.0).contains(score)).count() / eighth.len();
        let resample = |_| {
            let series = simulate(&model.resampled(&mut random), SERIES_PER_RESAMPLE, &mut random);
            mean(&column(&series, EIGHTH))
        };
        let margin = Z_95 * deviation(&Vec::from_iter((0..RESAMPLES).map(resample)));
        print_row(model.pair, &series, &[format!("{margin:.0}"), middle, format!("{even}%")]);
    }
}

fn simulate(model: &Model, count: u32, random: &mut impl Rng) -> Vec<Scores> {
    let one_series = |_| {
        let mut tuning = Tuning::default();
        array::from_fn(|_| {
            let results = model.at(points(&tuning.handicap()));
            tuning = tuning.after(results.pick(random));
            100.0 * results.score()
        })
    };
    (0..count).map(one_series).collect()
}

/// Prints the stronger level's score in each game. The colours alternate, as they do in rematches.
pub fn print_played(pairs: &[Pair], count: u32, seed: u64) {
    print_header(&["± in game 8", "Games 8 and 9", "Drawn", "Series"]);
    for &pair in pairs {
        let play = |number: u32| {
            let (mut tuning, mut random) = (Tuning::default(), pair.random(seed, FIRST_STREAM + i64::from(number)));
            array::from_fn(|game| {
                let half_points = pair.play(&tuning.handicap(), Color::ALL[(number as usize + game) % 2], &mut random);
                tuning = tuning.after(half_points);
                50.0 * f64::from(half_points)
            })
        };
        let series: Vec<Scores> = (0..count).map(play).collect();
        let margin = |values: &[f64]| Z_95 * deviation(values) / f64::from(count).sqrt();
        let late: Vec<_> = series.iter().map(|scores| mean(&scores[EIGHTH..])).collect();
        let draws = series.iter().flat_map(|scores| &scores[EIGHTH..]).filter(|&&score| score == 50.0).count();
        let last_columns = [
            format!("{:.0}", margin(&column(&series, EIGHTH))),
            format!("{:.0} ± {:.0}", mean(&late), margin(&late)),
            format!("{}%", 100 * draws / (2 * series.len())),
            count.to_string(),
        ];
        print_row(pair, &series, &last_columns);
    }
}

fn column(series: &[Scores], game: usize) -> Vec<f64> {
    series.iter().map(|scores| scores[game]).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn deviation(values: &[f64]) -> f64 {
    let mean = mean(values);
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (values.len() - 1) as f64).sqrt()
}

fn print_header(last_columns: &[&str]) {
    let games: Vec<_> = (1..=GAMES).map(|game| game.to_string()).collect();
    println!("| Weaker | Stronger | Gap | {} | {} |", games.join(" | "), last_columns.join(" | "));
    println!("|---|---|{}", "--:|".repeat(1 + GAMES + last_columns.len()));
}

fn print_row(Pair { stronger, weaker }: Pair, series: &[Scores], last_columns: &[String]) {
    let means: Vec<_> = (0..GAMES).map(|game| format!("{:.0}", mean(&column(series, game)))).collect();
    let gap = stronger.rating() - weaker.rating();
    println!(
        "| {} | {} | {gap} | {} | {} |",
        weaker.name(),
        stronger.name(),
        means.join(" | "),
        last_columns.join(" | ")
    );
}
