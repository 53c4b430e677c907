//! Hides some moves from the search, so that the weaker levels overlook things as people do.

use touchmove_rules::{Color, Move, Position, Role, Square};

use crate::{random, types::packed_move::PackedMove};

/// The moves that a level overlooks during one turn. An overlooked move is hidden in every line of the search.
#[derive(Clone, Copy, Debug)]
pub struct BlindSpots {
    pub seed: u64,
    /// The probability of missing an ordinary reply. Above 1, even obvious moves are missed.
    pub miss_rate: f32,
}

/// No move is missed every time.
const MAX_MISS_CHANCE: f32 = 0.95;

impl BlindSpots {
    /// Whether the level overlooks one of its own moves. `recapture_square` is where the opponent has just captured.
    pub fn overlooks_at_root(&self, position: &Position, legal: Move, recapture_square: Option<Square>) -> bool {
        let is_tactical = position.captured_by(legal).is_some() || position.play_unchecked(legal).is_check();
        let factor = match recapture_square {
            Some(square) if square == legal.to() => 0.06,
            _ if is_tactical => 0.6,
            _ => 0.06,
        };
        self.misses(position.turn(), legal, factor)
    }

    /// Whether the level overlooks a move `ply` plies ahead, where the move before it ended on `last_destination`.
    pub fn overlooks_in_tree(&self, mover: Color, legal: Move, last_destination: Option<Square>, ply: usize) -> bool {
        let attention = if last_destination == Some(legal.to()) { 0.35 } else { 1.0 };
        self.misses(mover, legal, attention * (0.7 + 0.3 * ply.min(3) as f32))
    }

    fn misses(&self, mover: Color, legal: Move, factor: f32) -> bool {
        let chance = (self.miss_rate * factor * difficulty(mover, legal)).min(MAX_MISS_CHANCE);
        random::fraction(self.seed, 2 * PackedMove::new(legal).squares() as u64 + mover as u64) < chance
    }
}

/// How much more often than an ordinary move this one is missed.
fn difficulty(mover: Color, legal: Move) -> f32 {
    let (from, to) = (legal.from(), legal.to());
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    let shape = match legal.role() {
        Role::Pawn if legal.is_en_passant() => 3.0,
        Role::Pawn | Role::King => 0.7,
        Role::Knight => 1.2,
        _ if files == ranks => 0.5 + 0.35 * f32::from(files),
        _ => 0.6 + 0.15 * f32::from(files + ranks),
    };
    let is_backward = if mover == Color::White { to.rank() < from.rank() } else { to.rank() > from.rank() };
    if is_backward { 1.8 * shape } else { shape }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_diagonals_backward_moves_and_later_plies_are_missed_most_and_recaptures_least() {
        let position: Position = "4k3/8/8/6Q1/8/8/1B6/4K3 w".parse().unwrap();
        let missed = |text, last_destination, ply| {
            let legal = position.read_move(text).unwrap();
            (0..2000)
                .filter(|&seed| {
                    BlindSpots { seed, miss_rate: 0.1 }.overlooks_in_tree(Color::White, legal, last_destination, ply)
                })
                .count()
        };
        assert!(missed("Bh8", None, 1) > 2 * missed("Bc3", None, 1));
        assert!(2 * missed("Qg3", None, 1) > 3 * missed("Qg7", None, 1));
        assert!(missed("Qg7", None, 3) > missed("Qg7", None, 1));
        assert!(missed("Qg7", None, 1) > 2 * missed("Qg7", Some(Square::G7), 1));
    }
}
