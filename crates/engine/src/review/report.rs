//! The finished review, computed from a game's analysis without any search.

use touchmove_rules::{Color, Move, Position};

use super::{
    comparison::{Comparison, ScoredMoves},
    game_analysis::GameAnalysis,
    notes,
    opening::Opening,
    reason::{self, Evidence, Line, Reason},
    scale::{self, Judgement},
};
use crate::{people, search::RootPosition, types::value::Score};

/// A move can be a best moment only if it beats the second best by this many points of winning chance.
const MIN_BEST_MOMENT_GAP: f64 = 5.0;

const MAX_TURNING_POINTS: usize = 3;

/// The review of a game. A ply is an index of `moves`, and each pair has White's entry first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// One for each move.
    pub moves: Vec<ReviewedMove>,
    /// White's winning chance, from 0 to 100, in the first position and after each move.
    pub chances: Vec<f64>,
    /// Each side's accuracy, from 0 to 100, or `None` if it made no move.
    pub accuracy: [Option<f64>; 2],
    /// The last opening that the game reached.
    pub opening: Option<Opening>,
    /// The three plies that gave up most, in the order of play. There are fewer if the game has fewer bad moves.
    pub turning_points: Vec<usize>,
    /// For each side, the ply at which it found the best move by the widest margin over the second best.
    pub best_moments: [Option<usize>; 2],
    start: Position,
    lacks_alternatives: bool,
}

impl Review {
    pub(super) fn new(analysis: &GameAnalysis) -> Review {
        let chances: Vec<f64> = (0..analysis.positions.len()).map(|index| analysis.white_chance(index)).collect();
        let accuracy = |color| scale::accuracy(&chances, analysis.plies_of(color).map(|ply| (ply, analysis.drop(ply))));
        Review {
            moves: (0..analysis.moves.len()).map(|ply| review_move(analysis, ply)).collect(),
            accuracy: Color::ALL.map(accuracy),
            opening: Opening::reached(&analysis.positions),
            turning_points: turning_points(analysis),
            best_moments: Color::ALL.map(|color| best_moment(analysis, color)),
            chances,
            start: analysis.positions[0],
            lacks_alternatives: (0..analysis.moves.len()).any(|ply| analysis.lacks_alternatives(ply)),
        }
    }

    /// Rebuilds a review from its [notes](crate::Reviewer::notes), with no search.
    ///
    /// Returns `None` if the notes do not fit the game, or are from an older version whose scores for it may be wrong.
    pub fn from_notes(start: &Position, moves: &[Move], notes: &str) -> Option<Review> {
        Some(Review::new(&notes::read(start, moves, notes)?))
    }

    /// Whether some mistake cannot be [compared](Review::compared) in full yet. That is so until the last steps of a
    /// review, and for notes from an older version, which [`Reviewer::resume`](crate::Reviewer::resume) completes.
    pub fn lacks_alternatives(&self) -> bool {
        self.lacks_alternatives
    }

    /// Compares each mistake and blunder with people of White's or Black's rating. It runs no search.
    #[must_use]
    pub fn compared(mut self, ratings: [u32; 2]) -> Review {
        let mut root = RootPosition::new(self.start);
        for reviewed in &mut self.moves {
            let rating = ratings[root.position().turn() as usize];
            let compare = |scored: &ScoredMoves| scored.compare(rating, &people::move_probabilities(&root, rating));
            reviewed.comparison = reviewed.scored_moves.as_ref().map(compare);
            root.play_moves(&[reviewed.played]);
        }
        self
    }
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move that was played.
    pub played: Move,
    /// The best move that there was, and the play that would follow.
    pub best_line: Vec<Move>,
    /// White's score after the move.
    pub score: Score,
    /// How bad the move was, or `None` if it was good enough.
    pub judgement: Option<Judgement>,
    /// Why the move was bad, if a line proves it. A missed short mate has a reason even if the move has no judgement.
    pub reason: Option<Reason>,
    /// How people fare here. A mistake or a blunder has one once the review is [compared](Review::compared).
    pub comparison: Option<Comparison>,
    scored_moves: Option<ScoredMoves>,
}

fn review_move(analysis: &GameAnalysis, ply: usize) -> ReviewedMove {
    let (before, played) = (&analysis.positions[ply], analysis.moves[ply]);
    let (best, continuation) = (&analysis.results[ply], &analysis.results[ply + 1]);
    let judgement = analysis.judgement(ply);
    let reason = match (judgement, best.score, continuation.score) {
        (Some(_), ..) => reason::find(&Evidence {
            history: analysis.history(ply),
            recapture_square: analysis.recapture_square(ply),
            played: Line::new(before, &[&[played], continuation.sound_line()].concat()),
            best: Line::new(before, best.sound_line()),
            played_score: continuation.score.opposite(),
            best_score: best.score,
            drop: analysis.drop(ply),
        }),
        // A short mate is worth pointing out, even if the game is still won without it.
        (None, Score::Mate(1..=3), Score::Centipawns(_)) if !analysis.is_best(ply) => {
            reason::missed_mate(&Line::new(before, &best.line))
        }
        _ => None,
    };
    let score = continuation.score.for_white(!before.turn());
    let is_mistake = judgement >= Some(Judgement::Mistake);
    let scored_moves = is_mistake.then(|| ScoredMoves::new(best, played, analysis.drop(ply))).flatten();
    ReviewedMove { played, best_line: best.line.clone(), score, judgement, reason, comparison: None, scored_moves }
}

fn turning_points(analysis: &GameAnalysis) -> Vec<usize> {
    let mut plies = analysis.worst_first();
    plies.retain(|&ply| analysis.judgement(ply).is_some());
    plies.truncate(MAX_TURNING_POINTS);
    plies.sort_unstable();
    plies
}

fn best_moment(analysis: &GameAnalysis, color: Color) -> Option<usize> {
    let candidates = analysis.plies_of(color).filter(|&ply| analysis.is_best_moment_candidate(ply));
    let gaps = candidates.filter_map(|ply| Some((ply, analysis.gap(ply)?)));
    let (ply, gap) = gaps.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    (gap >= MIN_BEST_MOMENT_GAP).then_some(ply)
}
