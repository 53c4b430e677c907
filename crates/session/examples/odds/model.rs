//! A pair's chances at each step, as `matches.txt` measured them.

use std::{collections::BTreeMap, ops::Add};

use rand::Rng;

use crate::game::Pair;

/// The stronger level's losses, draws and wins.
#[derive(Clone, Copy)]
pub struct Results([u32; 3]);

impl Results {
    pub fn score(self) -> f64 {
        f64::from(self.0[1] + 2 * self.0[2]) / f64::from(2 * self.games())
    }

    /// The half points of one of the games, picked at random.
    pub fn pick(self, random: &mut impl Rng) -> u32 {
        let game = random.random_range(0..self.games());
        u32::from(game >= self.0[0]) + u32::from(game >= self.0[0] + self.0[1])
    }

    fn games(self) -> u32 {
        self.0.iter().sum()
    }

    fn reversed(self) -> Results {
        Results([self.0[2], self.0[1], self.0[0]])
    }
}

impl Add for Results {
    type Output = Results;

    fn add(self, other: Results) -> Results {
        Results([0, 1, 2].map(|index| self.0[index] + other.0[index]))
    }
}

pub struct Model {
    pub pair: Pair,
    /// By the odds, in pawns.
    measured: BTreeMap<i32, Results>,
    /// Each entry holds from its odds up to the next entry's.
    steps: Vec<(i32, Results)>,
}

impl Model {
    /// Every measured pair, in order of the weaker level and then of the stronger.
    pub fn all() -> Vec<Model> {
        let mut pairs = BTreeMap::<_, BTreeMap<i32, Results>>::new();
        for line in include_str!("matches.txt").lines().filter(|line| !line.starts_with('#')) {
            let (pair, odds, results) = parse(line).expect("a line has a pair and four numbers");
            pairs.entry((pair.weaker, pair.stronger)).or_default().insert(odds, results);
        }
        pairs
            .into_iter()
            .map(|((weaker, stronger), measured)| Model::new(Pair { stronger, weaker }, measured))
            .collect()
    }

    fn new(pair: Pair, measured: BTreeMap<i32, Results>) -> Model {
        let mut steps = measured.clone();
        if pair.weaker == pair.stronger {
            for (&odds, &results) in &measured {
                steps.insert(-odds, if odds == 0 { results + results.reversed() } else { results.reversed() });
            }
        }
        Model { pair, measured, steps: pooled(steps) }
    }

    /// The model as the same matches might have given it with other luck, for a bootstrap interval.
    pub fn resampled(&self, random: &mut impl Rng) -> Model {
        let resample = |(&odds, results): (&i32, &Results)| {
            let mut counts = [0; 3];
            (0..results.games()).for_each(|_| counts[results.pick(random) as usize] += 1);
            (odds, Results(counts))
        };
        Model::new(self.pair, self.measured.iter().map(resample).collect())
    }

    /// Beyond the measured steps, the nearest one stands in.
    pub fn at(&self, odds: i32) -> Results {
        self.steps[self.steps.partition_point(|&(from, _)| from <= odds).saturating_sub(1)].1
    }
}

fn parse(line: &str) -> Option<(Pair, i32, Results)> {
    let [pair, odds, losses, draws, wins] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let results = Results([losses.parse().ok()?, draws.parse().ok()?, wins.parse().ok()?]);
    Some((Pair::parse(pair).ok()?, odds.parse().ok()?, results))
}

/// Giving more does not help the giver, so steps that seem to say so are counted together (isotonic regression).
fn pooled(measured: BTreeMap<i32, Results>) -> Vec<(i32, Results)> {
    let mut steps = Vec::<(i32, Results)>::new();
    for (mut from, mut results) in measured {
        while let Some(smaller) = steps.pop_if(|(_, smaller)| smaller.score() < results.score()) {
            (from, results) = (smaller.0, smaller.1 + results);
        }
        steps.push((from, results));
    }
    steps
}
