//! The position that a search starts from.

use touchmove_rules::{Game, Move, Position, Square};

use crate::endings::{ExactMove, Tablebases};

/// A position, with the history that the search and the levels need.
#[derive(Clone, Default)]
pub struct RootPosition {
    position: Position,
    earlier_keys: Vec<u64>,
    recent_moves: [Option<Move>; 2],
    recapture_square: Option<Square>,
}

impl RootPosition {
    pub fn new(start: Position) -> RootPosition {
        RootPosition { position: start, ..RootPosition::default() }
    }

    pub fn from_game(game: &Game) -> RootPosition {
        let mut root = RootPosition::new(*game.start());
        for ply in game.plies() {
            root.advance(Some(ply.played()), ply.after());
        }
        root
    }

    /// The moves must be legal.
    pub fn after_moves(start: Position, moves: &[Move]) -> RootPosition {
        let mut root = RootPosition::new(start);
        root.play_moves(moves);
        root
    }

    /// The moves must be legal.
    pub fn play_moves(&mut self, moves: &[Move]) {
        for &legal in moves {
            self.advance(Some(legal), self.position.play_unchecked(legal));
        }
    }

    /// Moves on to `next`, the position after `played`. `None` is a null move.
    pub fn advance(&mut self, played: Option<Move>, next: Position) {
        self.earlier_keys.push(self.position.key());
        self.recapture_square = played.filter(|&legal| self.position.captured_by(legal).is_some()).map(Move::to);
        self.recent_moves = [played, self.recent_moves[0]];
        self.position = next;
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The keys of the game's earlier positions, oldest first, for detecting repetitions.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }

    /// Every legal move with its exact result, the best first, or `None` if the position is not in the endgame tables.
    pub fn exact_moves(&self, tablebases: &Tablebases) -> Option<Vec<ExactMove>> {
        tablebases.moves(&self.position, &self.earlier_keys)
    }

    /// The last two moves, latest first.
    pub fn recent_moves(&self) -> [Option<Move>; 2] {
        self.recent_moves
    }

    /// The square on which the last move captured, if it was a capture.
    pub fn recapture_square(&self) -> Option<Square> {
        self.recapture_square
    }
}
