//! The part of a game's review that the rows need, for both sides. Reading a stored review takes a while, so each node
//! remembers these.

use std::{
    collections::HashMap,
    mem,
    sync::{Arc, Mutex},
};

use touchmove_engine::{Judgement, Reason, Review};
use touchmove_rules::{Color, Move};

use crate::{analysis::Line, common::lock};

/// Each generation holds this many games, at about 2 kB each.
const GAMES_PER_GENERATION: usize = 2500;

pub struct Findings {
    /// White's winning chance in each position.
    pub chances: Vec<f32>,
    /// In the order of play.
    pub errors: Vec<FoundError>,
    /// The opening's name without its variation.
    pub opening: Option<&'static str>,
}

/// A mistake or a blunder.
pub struct FoundError {
    pub ply: usize,
    pub better: Move,
    pub reason: Option<Reason>,
}

impl Findings {
    /// `None` if the notes are of no use, and the game must be reviewed again.
    pub fn from_notes(line: &Line, notes: &str) -> Option<Findings> {
        let review = Review::from_notes(line.start(), &line.moves, notes)?;
        let errors = review.moves.into_iter().enumerate().filter(|(_, it)| it.judgement >= Some(Judgement::Mistake));
        let errors =
            errors.filter_map(|(ply, it)| Some(FoundError { ply, better: *it.best_line.first()?, reason: it.reason }));
        Some(Findings {
            chances: review.chances.iter().map(|&chance| chance as f32).collect(),
            errors: errors.collect(),
            opening: review.opening.and_then(|opening| opening.name.split([':', ',']).next()),
        })
    }

    /// One side's winning chance after this many plies.
    pub fn chance(&self, plies: usize, color: Color) -> f32 {
        if color == Color::White { self.chances[plies] } else { 100.0 - self.chances[plies] }
    }

    pub fn error_at(&self, ply: usize) -> Option<&FoundError> {
        self.errors.iter().find(|error| error.ply == ply)
    }
}

/// By the review's key. When the newer generation is full, the older is dropped, and so what is in use stays.
#[derive(Default)]
pub struct KnownFindings(Mutex<Generations>);

#[derive(Default)]
struct Generations {
    newer: HashMap<String, Arc<Findings>>,
    older: HashMap<String, Arc<Findings>>,
}

impl KnownFindings {
    pub fn get(&self, key: &str) -> Option<Arc<Findings>> {
        let mut known = lock(&self.0);
        if let Some((key, findings)) = known.older.remove_entry(key) {
            known.insert(key, findings);
        }
        known.newer.get(key).cloned()
    }

    pub fn insert(&self, key: String, findings: Arc<Findings>) {
        lock(&self.0).insert(key, findings);
    }
}

impl Generations {
    fn insert(&mut self, key: String, findings: Arc<Findings>) {
        if self.newer.len() >= GAMES_PER_GENERATION {
            self.older = mem::take(&mut self.newer);
        }
        self.newer.insert(key, findings);
    }
}
