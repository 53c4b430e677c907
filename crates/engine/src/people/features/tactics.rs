//! What a player sees without calculating far: attacked pieces, exchanges, checks and mates in one.

use touchmove_rules::{Move, MoveList, Position, Role, Square};

use crate::{
    network::Evaluator,
    platform::cpu::{AnyCpu, Cpu},
    search::{piece_value, see_ge},
    types::{
        bitboard::{occupied, squares},
        value::Value,
    },
};

/// A mate, as [`Calculator`] scores it. People care little for how far away it is.
const MATE: Value = 6000;
const MAX_CAPTURE_PLIES: u32 = 5;

pub const SAFETIES: usize = 7;

/// How safe a piece is. From `Outnumbered` on, it can probably be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Safety {
    Defended,
    Loose,
    AttackedByDearer,
    AttackedByEqual,
    Outnumbered,
    AttackedByCheaper,
    Hanging,
}

/// Who attacks and who defends each piece.
pub struct Attacks {
    pub attackers: [u64; 64],
    pub defenders: [u64; 64],
    pub safety: [Safety; 64],
}

pub fn cheapest(position: &Position, pieces: u64) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| pieces & position.role_bits(role) != 0)
}

impl Attacks {
    pub fn new(position: &Position) -> Attacks {
        let mut attacks = Attacks { attackers: [0; 64], defenders: [0; 64], safety: [Safety::Defended; 64] };
        for (square, piece) in position.pieces() {
            let [attackers, defenders] =
                [!piece.color, piece.color].map(|color| position.attacker_bits(square, color, occupied(position)));
            let points = |role: Role| if role == Role::King { u8::MAX } else { role.points() };
            attacks.attackers[square as usize] = attackers;
            attacks.defenders[square as usize] = defenders;
            attacks.safety[square as usize] = match cheapest(position, attackers) {
                None if defenders == 0 => Safety::Loose,
                None => Safety::Defended,
                Some(_) if defenders == 0 => Safety::Hanging,
                Some(role) if points(role) < points(piece.role) => Safety::AttackedByCheaper,
                Some(_) if attackers.count_ones() > defenders.count_ones() => Safety::Outnumbered,
                Some(role) if points(role) == points(piece.role) => Safety::AttackedByEqual,
                Some(_) => Safety::AttackedByDearer,
            };
        }
        attacks
    }

    pub fn safety_at(&self, square: Square) -> Safety {
        self.safety[square as usize]
    }

    /// Those of the pieces that can probably be won.
    pub fn endangered(&self, pieces: u64) -> impl Iterator<Item = Square> {
        squares(pieces).filter(|&square| self.safety_at(square) >= Safety::Outnumbered)
    }
}

pub const EXCHANGES: usize = 5;

/// The result of the exchange that a move starts: it loses a piece (0), loses less, is even, wins a pawn or wins more (4).
pub fn exchange(position: &Position, legal: Move) -> usize {
    let reaches = |threshold| usize::from(see_ge(position, legal, threshold));
    match reaches(-30) {
        0 => reaches(-280),
        _ if reaches(100) == 0 => 2,
        _ => 3 + reaches(280),
    }
}

/// The capture or promotion that wins material and takes the most. `list` is left with all the captures.
pub fn best_capture(position: &Position, list: &mut MoveList) -> Option<Move> {
    position.list_captures(list);
    list.iter()
        .copied()
        .filter(|&capture| see_ge(position, capture, 100))
        .max_by_key(|&capture| gain(position, capture))
}

fn gain(position: &Position, legal: Move) -> Value {
    position.captured_by(legal).map_or(0, piece_value) + legal.promotion().map_or(0, piece_value)
}

/// The checks that the side to move can give.
#[derive(Clone, Copy, Default)]
pub struct Checks {
    /// Those that lose no material.
    pub safe: usize,
    pub has_mate: bool,
}

impl Checks {
    /// `moves` are the position's legal moves.
    pub fn new(position: &Position, moves: &[Move]) -> Checks {
        let (mut checks, king) = (Checks::default(), position.king(!position.turn()));
        for &legal in moves {
            // Playing every move is slow, and discovered checks are rare enough to leave out.
            let (files, ranks) = (legal.to().file().abs_diff(king.file()), legal.to().rank().abs_diff(king.rank()));
            if files == ranks || files * ranks <= 2 {
                let next = position.play_unchecked(legal);
                if next.is_check() {
                    checks.safe += usize::from(see_ge(position, legal, -30));
                    checks.has_mate |= next.is_checkmate();
                }
            }
        }
        checks
    }
}

/// Evaluates the moves of one position at a time.
pub struct Calculator {
    cpu: AnyCpu,
    evaluator: Evaluator,
}

impl Calculator {
    pub fn new() -> Calculator {
        Calculator { cpu: AnyCpu::best(), evaluator: Evaluator::new(&Position::default()) }
    }

    /// Turns to another position, and returns its static evaluation.
    pub fn start(&mut self, position: &Position) -> Value {
        self.evaluator.reset(position);
        self.evaluate(position)
    }

    /// The static evaluation after a move, for its player.
    pub fn first_impression(&mut self, position: &Position, legal: Move) -> Value {
        self.after(position, legal, Calculator::evaluate)
    }

    /// The value of a move once the captures have been played out.
    pub fn after_captures(&mut self, position: &Position, legal: Move) -> Value {
        self.after(position, legal, |this, next| this.quiescence(next, MAX_CAPTURE_PLIES, -MATE, MATE))
    }

    fn evaluate(&mut self, position: &Position) -> Value {
        self.cpu.run(
            #[inline(always)]
            || self.evaluator.evaluate(position),
        )
    }

    fn after(&mut self, position: &Position, legal: Move, value: impl FnOnce(&mut Self, &Position) -> Value) -> Value {
        let next = position.play_unchecked(legal);
        self.evaluator.push(position.changes(legal), &next);
        let value = -value(self, &next);
        self.evaluator.pop();
        value
    }

    /// A narrower quiescence search than the engine's, with no table or history, so that it costs little and its result
    /// depends only on the position.
    fn quiescence(&mut self, position: &Position, plies: u32, alpha: Value, beta: Value) -> Value {
        const MOVES_TRIED: usize = 3;
        let is_forced = position.is_check() && plies > 0;
        let mut best = if is_forced { -MATE } else { self.evaluate(position) };
        if best >= beta || plies == 0 {
            return best;
        }
        let mut list = MoveList::default();
        if is_forced {
            position.list_moves(&mut list)
        } else {
            position.list_captures(&mut list)
        }
        let mut tried = [None; MOVES_TRIED];
        for &legal in list.iter() {
            let is_sound = see_ge(position, legal, -30);
            if is_sound || is_forced {
                let mut entry = Some(((is_sound, 16 * gain(position, legal) - piece_value(legal.role())), legal));
                for kept in &mut tried {
                    if kept.map(|(order, _)| order) < entry.map(|(order, _)| order) {
                        std::mem::swap(kept, &mut entry);
                    }
                }
            }
        }
        for (_, legal) in tried.into_iter().flatten() {
            let alpha = alpha.max(best);
            best = best.max(self.after(position, legal, |this, next| this.quiescence(next, plies - 1, -beta, -alpha)));
            if best >= beta {
                break;
            }
        }
        best
    }
}
