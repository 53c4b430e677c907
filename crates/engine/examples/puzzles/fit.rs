//! Fits the model of difficulty, and compares it and our themes with lichess's.

use std::{error::Error, fs, path::Path};

use touchmove_engine::{
    puzzles::{THEMES, themes},
    training::Engine,
};

use crate::{
    features::features,
    lichess::{self, Rated},
    model::Model,
};

const HELD_BACK_ONE_IN: usize = 5;

pub fn run(file: &Path, count: usize, output: &Path) -> Result<(), Box<dyn Error>> {
    let (mut training, mut held_back, mut engine) = (Vec::new(), Vec::new(), Engine::for_nodes(0));
    for (index, rated) in lichess::read(file, count)?.into_iter().enumerate() {
        if index % HELD_BACK_ONE_IN == 0 {
            held_back.push(rated);
        } else {
            training.push((features(&rated.posed, &mut engine), rated.rating));
        }
    }
    let model = Model::fit(&training);
    fs::write(output, model.to_bytes())?;

    report("Training", training.iter().map(|(features, rating)| [model.rating(features), *rating]).collect());
    let mut compare = |rated: &Rated| [model.rating(&features(&rated.posed, &mut engine)), rated.rating];
    report("Held back", held_back.iter().map(&mut compare).collect());
    report_themes(&held_back);
    Ok(())
}

/// Each pair is our rating and lichess's.
fn report(name: &str, pairs: Vec<[f32; 2]>) {
    let mean = |value: &dyn Fn(f64, f64) -> f64| {
        pairs.iter().map(|&[ours, theirs]| value(ours.into(), theirs.into())).sum::<f64>() / pairs.len() as f64
    };
    let (our_mean, their_mean) = (mean(&|ours, _| ours), mean(&|_, theirs| theirs));
    let covariance = mean(&|ours, theirs| (ours - our_mean) * (theirs - their_mean));
    let variances = mean(&|ours, _| (ours - our_mean).powi(2)) * mean(&|_, theirs| (theirs - their_mean).powi(2));
    println!(
        "{name}: {} puzzles, correlation {:.3}, mean error {:.0}, root mean square error {:.0}",
        pairs.len(),
        covariance / variances.sqrt(),
        mean(&|ours, theirs| (ours - theirs).abs()),
        mean(&|ours, theirs| (ours - theirs).powi(2)).sqrt(),
    );
}

fn report_themes(puzzles: &[Rated]) {
    let ours: Vec<_> = puzzles.iter().map(|rated| themes(&rated.posed.puzzle)).collect();
    println!("Theme, lichess's count, the share of ours that it has too, the share of its that we find");
    for theme in THEMES {
        let [mut in_ours, mut in_theirs, mut in_both] = [0.0_f64; 3];
        for (rated, ours) in puzzles.iter().zip(&ours) {
            let (is_ours, is_theirs) = (ours.contains(&theme), rated.themes.split(' ').any(|it| it == theme));
            in_ours += f64::from(is_ours);
            in_theirs += f64::from(is_theirs);
            in_both += f64::from(is_ours && is_theirs);
        }
        println!("{theme:18} {in_theirs:6} {:4.0}% {:4.0}%", 100.0 * in_both / in_ours, 100.0 * in_both / in_theirs);
    }
}
