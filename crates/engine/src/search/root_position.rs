//! The position that a search starts from.

use touchmove_rules::{Game, Move, Position, Square};

use crate::endings::{ExactMove, Tablebases};

/// A position, with the history that the search and the levels need.
#[derive(Clone, Default)]
pub struct RootPosition {
    position: Position,
    earlier_keys: Vec<u64>,
    /// The last moves, latest first, each with the position before it.
    past: [Option<(Position, Move)>; 6],
}

impl RootPosition {
    /// A position with no history.
    pub fn new(start: Position) -> RootPosition {
        RootPosition { position: start, ..RootPosition::default() }
    }

    /// The position that a game has reached.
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
        self.past.rotate_right(1);
        self.past[0] = played.map(|legal| (self.position, legal));
        self.position = next;
    }

    /// The same game, as somebody sees it who overlooks a piece. `None` if the rest is no legal position.
    pub fn without_piece(&self, square: Square) -> Option<RootPosition> {
        Some(RootPosition { position: self.position.without_piece(square)?, ..self.clone() })
    }

    /// The position itself.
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

    /// The move that was played from one to six plies ago, with the position before it.
    pub fn past(&self, plies: usize) -> Option<(Position, Move)> {
        self.past[plies - 1]
    }

    /// The square on which the last move captured, if it was a capture.
    pub fn recapture_square(&self) -> Option<Square> {
        self.past(1).filter(|&(before, played)| before.captured_by(played).is_some()).map(|(_, played)| played.to())
    }
}
