//! The legal answers to a check, grouped for showing to a learner.

use crate::{
    board::Role,
    position::{Move, Position},
};

/// The legal answers to a check, each under one of the three ways out. All are empty in checkmate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WaysOut {
    /// The king steps to a safe square.
    pub king_moves: Vec<Move>,
    /// Another piece steps between the king and its attacker.
    pub blocks: Vec<Move>,
    /// The attacker is taken, by the king or by another piece.
    pub captures: Vec<Move>,
}

impl Position {
    /// The ways out of check, or `None` if the side to move is not in check.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let position: Position = "k3r3/8/8/1B6/8/8/3P1P2/3RK3 w - - 0 1".parse()?;
    /// let ways = position.ways_out().unwrap();
    /// assert_eq!(position.san(ways.king_moves[0]), "Kf1");
    /// assert_eq!(position.san(ways.blocks[0]), "Be2");
    /// assert_eq!(position.san(ways.captures[0]), "Bxe8");
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn ways_out(&self) -> Option<WaysOut> {
        let checkers = self.checkers();
        checkers.any().then(|| {
            let mut ways = WaysOut::default();
            for &legal in &self.legal_moves() {
                match legal.role {
                    _ if checkers.contains(legal.victim_square()) => ways.captures.push(legal),
                    Role::King => ways.king_moves.push(legal),
                    _ => ways.blocks.push(legal),
                }
            }
            ways
        })
    }
}
