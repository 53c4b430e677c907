//! Finds whether a position is a puzzle: a win that takes one clearly best move at each step, and that shows on the board.

use touchmove_rules::{Move, Position, Role};

use super::puzzle::Puzzle;
use crate::{
    review::{PositionAnalysis, search_position, winning_chance},
    search::{Engine, Limits, RootPosition, see_ge},
    types::value::Score,
};

const MAX_STEPS: usize = 5;
const MIN_WINNING_CENTIPAWNS: i32 = 200;
/// The next best move must score no more than this, and give up this many points of winning chance.
const MAX_SECOND_CENTIPAWNS: i32 = 220;
const MIN_GAP: f64 = 22.0;
/// A mate in one is clearly best even beside a move that wins, unless that one wins by this much.
const MAX_CENTIPAWNS_BESIDE_MATE: i32 = 600;
const MIN_BLUNDER_LOSS: f64 = 15.0;
/// In pawns. A solution that does not mate must win this much.
const MIN_GAIN: i32 = 2;
/// In the search's units, a little more than a pawn.
const SACRIFICE_VALUE: i32 = 150;

/// Searches positions for puzzles. What it finds depends on its earlier searches, and on nothing else.
pub struct Finder {
    engine: Engine,
}

impl Default for Finder {
    fn default() -> Finder {
        Finder { engine: Engine::for_nodes(250_000) }
    }
}

impl Finder {
    /// A move that a short search finds winning. This is the quickest way to pass over most positions.
    pub fn winning_move(&mut self, position: &Position, nodes: u64) -> Option<Move> {
        let root = RootPosition::new(*position);
        let mut winning_among = |moves| {
            let best = self.search(&root, nodes, moves);
            best.line.first().copied().filter(|_| is_winning(best.score))
        };
        winning_among(Vec::new()).or_else(|| {
            // A short search prunes sacrifices, so they get one of their own.
            let is_sacrifice = |&legal: &Move| {
                let is_forcing = position.captured_by(legal).is_some_and(|taken| taken != Role::Pawn)
                    || position.play_unchecked(legal).is_check();
                is_forcing && !see_ge(position, legal, -SACRIFICE_VALUE)
            };
            let sacrifices: Vec<Move> = position.legal_moves().iter().copied().filter(is_sacrifice).collect();
            if sacrifices.is_empty() { None } else { winning_among(sacrifices) }
        })
    }

    /// Whether the position passes the first step of [`Finder::find`].
    pub fn has_clear_best(&mut self, position: &Position, nodes: u64) -> bool {
        self.clear_best(&RootPosition::new(*position), nodes, true).is_some()
    }

    /// The puzzle in this position, if searches of `nodes` each find one.
    pub fn find(&mut self, position: &Position, nodes: u64) -> Option<Puzzle> {
        self.find_within(position, nodes, MAX_STEPS)
    }

    /// Looks again with more nodes. The result may have other replies, and so another solution.
    pub fn confirm(&mut self, puzzle: &Puzzle, nodes: u64) -> Option<Puzzle> {
        self.find_within(puzzle.start(), nodes, puzzle.steps())
    }

    /// For a position that somebody has chosen: its puzzle, or else just its best move. `None` if there is no move.
    pub fn find_or_best(&mut self, position: &Position, nodes: u64) -> Option<Puzzle> {
        self.find(position, nodes).or_else(|| {
            let PositionAnalysis { mut line, score, .. } =
                self.search(&RootPosition::new(*position), nodes, Vec::new());
            let whole = Puzzle::new(*position, line.clone())?;
            if matches!(score, Score::Mate(1..)) && whole.is_mate() && whole.steps() <= MAX_STEPS {
                return Some(whole);
            }
            line.truncate(1);
            Puzzle::new(*position, line)
        })
    }

    /// The first fault in a solution: a blunder by either side, or a defence that lets a mate come too soon. It gives the
    /// position before that move, and the best move there.
    pub fn better_move(&mut self, puzzle: &Puzzle, nodes: u64) -> Option<(Position, Move)> {
        (0..puzzle.solution().len()).take(2 * MAX_STEPS).find_map(|ply| {
            let (root, given) =
                (RootPosition::after_moves(*puzzle.start(), &puzzle.solution()[..ply]), puzzle.solution()[ply]);
            let best = self.search(&root, nodes, Vec::new());
            let better = *best.line.first().filter(|&&first| first != given)?;
            let steps_left = (puzzle.solution().len() - ply) as i32 / 2;
            let is_mated_in_time = matches!(best.score, Score::Mate(moves) if (-steps_left..0).contains(&moves));
            let is_fault = (ply % 2 == 1 && puzzle.is_mate() && !is_mated_in_time)
                || winning_chance(best.score) - winning_chance(self.search(&root, nodes, vec![given]).score)
                    >= MIN_BLUNDER_LOSS;
            is_fault.then_some((*root.position(), better))
        })
    }

    fn find_within(&mut self, position: &Position, nodes: u64, max_steps: usize) -> Option<Puzzle> {
        let (mut root, mut line) = (RootPosition::new(*position), Vec::new());
        let (mut best, mut is_mating): (Option<(Puzzle, i32)>, _) = (None, false);
        for step in 0..max_steps {
            // The later moves only follow the first up, and the transposition table already knows them.
            let Some(found) = self.clear_best(&root, if step == 0 { nodes } else { nodes / 2 }, step == 0) else {
                break;
            };
            line.push(found.line[0]);
            let puzzle = Puzzle::new(*position, line.clone())?;
            if puzzle.is_mate() {
                return Some(puzzle);
            }
            is_mating |= matches!(found.score, Score::Mate(_));
            // The solution ends as soon as it has won all that it wins, but for a pawn.
            let gain = puzzle.gain_since(position);
            if gain >= best.as_ref().map_or(MIN_GAIN, |(_, most)| most + MIN_GAIN) {
                best = Some((puzzle, gain));
            }
            let Some(&reply) = found.line.get(1) else { break };
            line.push(reply);
            root.play_moves(&[found.line[0], reply]);
        }
        // Stopping halfway through a mate would hide the point of its moves.
        best.filter(|_| !is_mating).map(|(puzzle, _)| puzzle)
    }

    /// The best line, if it wins and no other move comes close.
    fn clear_best(&mut self, root: &RootPosition, nodes: u64, is_first: bool) -> Option<PositionAnalysis> {
        let position = root.position();
        let others = |is_left_out: &dyn Fn(Move) -> bool| -> Vec<Move> {
            position.legal_moves().iter().copied().filter(|&legal| !is_left_out(legal)).collect()
        };
        if let Some(mate) = position.mating_move() {
            let others = others(&|legal| position.play_unchecked(legal).is_checkmate());
            let is_clear = !is_first
                || (!others.is_empty()
                    && is_at_most(self.search(root, nodes, others).score, MAX_CENTIPAWNS_BESIDE_MATE));
            return is_clear.then(|| PositionAnalysis::new(Score::Mate(1), vec![mate]));
        }
        let best = self.search(root, nodes, Vec::new());
        let first = *best.line.first().filter(|_| is_winning(best.score))?;
        let others = others(&|legal| legal == first);
        if others.is_empty() {
            return (!is_first).then_some(best);
        }
        let second = self.search(root, nodes, others).score;
        let gap = winning_chance(best.score) - winning_chance(second);
        (is_at_most(second, MAX_SECOND_CENTIPAWNS) && gap >= MIN_GAP).then_some(best)
    }

    fn search(&mut self, root: &RootPosition, nodes: u64, moves: Vec<Move>) -> PositionAnalysis {
        search_position(&mut self.engine, root, &Limits { nodes: Some(nodes), moves, ..Limits::default() }, &|| false)
    }
}

fn is_winning(score: Score) -> bool {
    !is_at_most(score, MIN_WINNING_CENTIPAWNS - 1)
}

fn is_at_most(score: Score, limit: i32) -> bool {
    match score {
        Score::Centipawns(centipawns) => centipawns <= limit,
        Score::Mate(moves) => moves <= 0,
    }
}
