//! Endgame drills: a position to win or to hold against best play. Every verdict comes from a table.
//!
//! White is the stronger side in each, so the player has White to win and Black to hold.

mod faults;
mod forcing;
mod ideas;
mod pawn_ending;
mod replies;
mod starts;
#[cfg(test)]
mod tests;

pub use faults::Fault;
pub use ideas::Idea;
use touchmove_rules::{Color, Move, Position, Role};

use super::{
    dead::is_trivially_dead,
    outcome::Outcome,
    tablebases::{ExactMove, Tablebases},
};

/// After this many plies without a capture or a pawn move, the computer stops trying to win a drawn ending.
const PLIES_TO_AGREE_DRAW: u32 = 16;

/// What a drill teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Whether a king catches a pawn.
    Square,
    /// The kings face each other, and whoever must move gives way.
    Opposition,
    /// Where a king has to be for its pawn to promote.
    KeySquares,
    /// A queen against a pawn that is about to promote.
    QueenAgainstPawn,
    /// Mate with two bishops.
    TwoBishops,
    /// The win with rook and pawn against rook.
    Lucena,
    /// The draw with a rook against rook and pawn.
    Philidor,
}

/// One position of a theme, with the player to move.
#[derive(Clone, Copy, Debug)]
pub struct Drill {
    theme: Theme,
    start: Position,
}

/// How a drill's goal was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    /// The player has mated.
    Checkmate,
    /// The pawn has promoted, and the position is won.
    Promoted,
    /// A queen or a rook is left against a lone king.
    LoneKing,
    /// The computer has no pawn left, and cannot win.
    PawnGone,
    /// The player is stalemated.
    Stalemate,
    /// A position has come three times.
    Repetition,
    /// The position is drawn, and the computer has stopped trying.
    NoProgress,
}

/// A move that gave the result away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Why it did.
    pub fault: Fault,
    /// Whether the player now loses, and does not even draw.
    pub loses: bool,
    /// A move that kept the result. There is none if each would have led to a third repetition.
    pub better: Option<Move>,
}

/// What follows the player's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The computer's move. After a mistake it shows the fault.
    pub reply: Option<Move>,
    /// How the drill has ended, if it has.
    pub end: Option<Result<Success, Mistake>>,
}

/// A position with those that led to it.
#[derive(Clone)]
struct Node {
    position: Position,
    earlier_keys: Vec<u64>,
}

impl Node {
    fn at_end(positions: &[Position]) -> Option<Node> {
        let (&position, earlier) = positions.split_last()?;
        Some(Node { position, earlier_keys: earlier.iter().map(Position::key).collect() })
    }

    fn play(&self, legal: Move) -> Node {
        let earlier_keys = [&self.earlier_keys[..], &[self.position.key()]].concat();
        Node { position: self.position.play_unchecked(legal), earlier_keys }
    }

    /// Every legal move with its result, the best first, or `None` if the tables lack one of them.
    fn moves(&self) -> Option<Vec<ExactMove>> {
        Tablebases::for_drills().moves(&self.position, &self.earlier_keys)
    }

    /// How often the position has been on the board before.
    fn repetitions(&self) -> usize {
        let key = self.position.key();
        self.earlier_keys.iter().filter(|&&earlier| earlier == key).count()
    }
}

impl Drill {
    /// A position for one of the theme's stages, which count from 0 and get harder. Each seed gives its own.
    pub fn new(theme: Theme, stage: usize, seed: u32) -> Option<Drill> {
        Some(Drill { theme, start: starts::find(theme, stage, seed)? })
    }

    /// The player is to move in it.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Whether the player has to win. Otherwise a draw is the goal.
    pub fn is_to_win(&self) -> bool {
        self.start.turn() == Color::White
    }

    /// Whether the player can be to move in this position: it is their turn, and the tables have it.
    pub fn is_players_turn(&self, position: &Position) -> bool {
        position.turn() == self.start.turn() && Tablebases::for_drills().outcome(position).is_some()
    }

    /// What the theme says about a position of this drill.
    pub fn idea(&self, position: &Position) -> Option<Idea> {
        ideas::idea(self.theme, position)
    }

    /// A move that keeps the result at the end of `positions`. A player who always follows it reaches the goal.
    pub fn hint(&self, positions: &[Position]) -> Option<Move> {
        let node = Node::at_end(positions)?;
        self.best(&node.position, &self.players_moves(&node)?)
    }

    /// Judges a legal move at the end of `positions`, which begin with the start. Returns `None` if the player cannot be
    /// to move there.
    pub fn answer(&self, positions: &[Position], played: Move) -> Option<Answer> {
        let before = Node::at_end(positions)?;
        let moves = self.players_moves(&before)?;
        let result = moves.iter().find(|exact| exact.legal == played)?.outcome;
        if result < goal(&self.start) {
            let better = self.best(&before.position, &moves);
            let (fault, reply) = faults::explain(self.theme, &before, played, result, better);
            return Some(Answer { reply, end: Some(Err(Mistake { fault, loses: result == Outcome::Loss, better })) });
        }
        let after = before.play(played);
        let success = if self.is_to_win() { win_reached(&after.position, played) } else { draw_reached(&after) };
        if let Some(success) = success {
            return Some(Answer { reply: None, end: Some(Ok(success)) });
        }
        let reply = replies::choose(&after)?;
        let success = if self.is_to_win() { None } else { draw_reached(&after.play(reply)) };
        Some(Answer { reply: Some(reply), end: success.map(Ok) })
    }

    fn players_moves(&self, node: &Node) -> Option<Vec<ExactMove>> {
        self.is_players_turn(&node.position).then(|| node.moves())?
    }

    /// The quickest win, or the draw that is nearest to the textbook.
    fn best(&self, position: &Position, moves: &[ExactMove]) -> Option<Move> {
        let good = moves.iter().filter(|exact| exact.outcome >= goal(position));
        let best = if self.is_to_win() {
            good.max_by_key(|exact| (exact.merit(), exact.legal.promotion().map(Role::points), exact.legal.to().rank()))
        } else {
            good.max_by_key(|exact| ideas::defensive_merit(position, exact.legal))
        };
        best.map(|exact| exact.legal)
    }
}

/// The result that the side to move plays for.
fn goal(position: &Position) -> Outcome {
    if position.turn() == Color::White { Outcome::Win } else { Outcome::Draw }
}

/// `played` has kept the win.
fn win_reached(after: &Position, played: Move) -> Option<Success> {
    let has_major_piece = after.role_bits(Role::Queen) | after.role_bits(Role::Rook) != 0;
    if after.is_checkmate() {
        Some(Success::Checkmate)
    } else if played.promotion().is_some() {
        Some(Success::Promoted)
    } else {
        (has_major_piece && after.color_bits(Color::Black).is_power_of_two()).then_some(Success::LoneKing)
    }
}

/// The position is known not to be lost.
fn draw_reached(node: &Node) -> Option<Success> {
    let position = &node.position;
    let is_players_turn = position.turn() == Color::Black;
    // A piece that has just been promoted is the player's to deal with.
    let is_pawn_gone = position.role_bits(Role::Pawn) == 0 && (!is_players_turn || is_trivially_dead(position));
    if position.is_checkmate() {
        Some(Success::Checkmate)
    } else if position.is_stalemate() {
        Some(Success::Stalemate)
    } else if is_pawn_gone {
        Some(Success::PawnGone)
    } else if node.repetitions() >= 2 {
        Some(Success::Repetition)
    } else {
        (position.halfmove_clock() >= PLIES_TO_AGREE_DRAW || node.moves().is_none()).then_some(Success::NoProgress)
    }
}
