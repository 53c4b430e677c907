//! The other moves that people play where a mistake was made, and their scores.
//!
//! They are chosen for all ratings at once, so that a stored review can be compared with any rating without a search.

use touchmove_rules::Move;

use super::{
    comparison::{KNOWN_RATINGS, MAX_EASIER_LOSS},
    game_analysis::{Alternative, PositionAnalysis},
    reason::SHOWN_PLIES,
};
use crate::{people, search::RootPosition};

const RATING_STEP: usize = 400;
/// A move is searched if it is at least this likely at some rating.
const MIN_PROBABILITY: f32 = 0.01;
const MAX_ALTERNATIVES: usize = 14;

const MIN_NODES: u64 = 4000;
/// A wrong score matters as much as its move is likely, so these nodes are shared out by probability.
const SHARED_NODES: f32 = 80_000.0;
/// For a move that may be suggested.
const SUGGESTION_NODES: u64 = 60_000;

/// Scores the likely moves other than the `best` and the one `played`. `search` scores one move within some nodes.
pub fn search_alternatives(
    root: &RootPosition,
    best: &PositionAnalysis,
    played: Option<Move>,
    search: impl FnMut(Move, u64) -> Alternative,
) -> Vec<Alternative> {
    let by_rating = KNOWN_RATINGS.step_by(RATING_STEP).map(|rating| people::move_probabilities(root, rating));
    search_likely(by_rating.collect(), best, played, search)
}

fn search_likely(
    mut by_rating: Vec<Vec<(Move, f32)>>,
    best: &PositionAnalysis,
    played: Option<Move>,
    mut search: impl FnMut(Move, u64) -> Alternative,
) -> Vec<Alternative> {
    let is_best = |legal: Move| best.line.first() == Some(&legal);
    let likeliest_first = |moves: &mut [(Move, f32)]| moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));

    let mut likely = by_rating.concat();
    likeliest_first(&mut likely);
    let mut alternatives: Vec<Alternative> = Vec::new();
    for (legal, probability) in likely {
        // There is always one, which shows in the notes that the search was made.
        if alternatives.len() == MAX_ALTERNATIVES || (probability < MIN_PROBABILITY && !alternatives.is_empty()) {
            break;
        }
        if !is_best(legal) && Some(legal) != played && alternatives.iter().all(|known| known.line[0] != legal) {
            let score = search(legal, MIN_NODES + (SHARED_NODES * probability) as u64).score;
            alternatives.push(Alternative { score, line: vec![legal] });
        }
    }

    // At each rating, search the good moves that are likelier than the best more deeply, until one stays good.
    let is_good = |alternative: &Alternative| alternative.loss(best.score) < MAX_EASIER_LOSS;
    for moves in &mut by_rating {
        likeliest_first(moves);
        for &(legal, _) in moves.iter().take_while(|&&(legal, _)| !is_best(legal)) {
            let Some(alternative) = alternatives.iter_mut().find(|known| known.line[0] == legal) else { continue };
            if is_good(alternative) && !alternative.is_confirmed() {
                *alternative = search(legal, SUGGESTION_NODES);
                alternative.line.truncate(if is_good(alternative) { SHOWN_PLIES } else { 1 });
            }
            if is_good(alternative) {
                break;
            }
        }
    }
    alternatives
}

#[cfg(test)]
mod tests {
    use touchmove_rules::Position;

    use super::*;
    use crate::types::value::Score;

    fn read(text: &str) -> Move {
        Position::default().read_move(text).unwrap()
    }

    /// The best move is e4, at 0, and f3 was played. Returns each alternative's move, score and length of line.
    fn found(by_rating: &[&[(&str, f32)]]) -> Vec<(String, Score, usize)> {
        let by_rating = by_rating.iter().map(|moves| moves.iter().map(|&(text, it)| (read(text), it)).collect());
        let best = PositionAnalysis::new(Score::Centipawns(0), vec![read("e4")]);
        let search = |legal, nodes| {
            let is_refuted = legal == read("g4") || (legal == read("b4") && nodes >= SUGGESTION_NODES);
            Alternative { score: Score::Centipawns(if is_refuted { -300 } else { -10 }), line: vec![legal; 2] }
        };
        let alternatives = search_likely(by_rating.collect(), &best, Some(read("f3")), search);
        alternatives.iter().map(|it| (Position::default().san(it.line[0]), it.score, it.line.len())).collect()
    }

    #[test]
    fn the_likely_moves_of_all_ratings_are_scored_and_each_ratings_suggestion_is_confirmed() {
        let low = [("f3", 0.3), ("g4", 0.25), ("b4", 0.2), ("d4", 0.1), ("a3", 0.08), ("e4", 0.06), ("h3", 0.005)];
        let high = [("Nf3", 0.5), ("e4", 0.4), ("c4", 0.05), ("d4", 0.04), ("h3", 0.005)];
        let expected =
            [("Nf3", -10, 2), ("g4", -300, 1), ("b4", -300, 1), ("d4", -10, 2), ("a3", -10, 1), ("c4", -10, 1)];
        assert_eq!(
            found(&[&low, &high]),
            expected.map(|(san, score, plies)| (san.into(), Score::Centipawns(score), plies))
        );
    }

    #[test]
    fn one_move_is_scored_even_if_none_is_likely() {
        let alternatives = found(&[&[("e4", 0.6), ("f3", 0.395), ("d4", 0.003), ("c4", 0.002)]]);
        assert_eq!(alternatives, [("d4".into(), Score::Centipawns(-10), 1)]);
    }
}
