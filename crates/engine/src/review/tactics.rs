//! What a line of best play wins, and by which device.
//!
//! A device is named only if the line then cashes it in: a fork counts when the forking piece takes one of its targets.

use touchmove_rules::{Color, Move, Position, Role, Square};

/// Material that changes hands later than this is not put down to one move.
const HORIZON: usize = 10;
/// A line must go past the horizon, to show that its captures are over.
pub const PROOF_PLIES: usize = HORIZON + 2;
const LONGEST_MATE: usize = 6;

/// A piece where it stands.
pub type Placed = (Role, Square);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mate {
        moves: usize,
        on_back_rank: bool,
    },
    Promotion,
    Fork(Role, Role),
    /// The piece, and what it shields.
    Pin(Placed, Role),
    /// The piece in front, and the one behind it.
    Skewer(Role, Role),
    Discovery(Role),
    Undefended(Placed),
    /// It is defended, but taking back would not help.
    Outnumbered(Placed),
    /// None of these, but material all the same: the trade, if it is simple enough to name.
    Material(Option<Trade>),
}

/// By role: how many pieces one side takes, and how many it gives, beyond those that cancel out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trade {
    pub taken: [u8; 6],
    pub given: [u8; 6],
}

/// The start of a line, up to where its captures have run their course.
pub struct Run {
    pub plies: Vec<(Position, Move)>,
}

impl Run {
    pub fn new(start: &Position, line: &[Move]) -> Run {
        let mut plies: Vec<(Position, Move)> = start.walk(line).collect();
        let is_noisy =
            |(before, legal): &(Position, Move)| before.captured_by(*legal).is_some() || legal.promotion().is_some();
        // A run must not end between a capture and the reply to it, which may be a ply away behind a check.
        let is_settled = |end: usize| {
            plies
                .get(end)
                .is_some_and(|next| !is_noisy(next) && !next.0.is_check() && !next.0.play_unchecked(next.1).is_check())
        };
        let settled = (0..=HORIZON.min(plies.len())).rev().find(|&end| is_settled(end)).unwrap_or(0);
        plies.truncate(plies[..settled].iter().rposition(is_noisy).map_or(0, |last| last + 1));
        Run { plies }
    }

    /// In pawns.
    pub fn gain(&self, side: Color) -> i32 {
        let worth = |role: Role| i32::from(role.points());
        let gain = |(before, legal): &(Position, Move)| {
            let gained =
                before.captured_by(*legal).map_or(0, worth) + legal.promotion().map_or(0, |role| worth(role) - 1);
            if before.turn() == side { gained } else { -gained }
        };
        self.plies.iter().map(gain).sum()
    }

    /// Drops the end, once the point is made: a later level trade, or a pawn after a piece, proves nothing more.
    pub fn trimmed(mut self, side: Color) -> Run {
        let whole = self.gain(side);
        let makes_point = |&length: &usize| {
            let (gain, is_answered) = (
                Run { plies: self.plies[..length].to_vec() }.gain(side),
                self.plies[length].1.to() == self.plies[length - 1].1.to(),
            );
            let is_most = gain == whole || (gain.abs() >= 2 && (whole - gain).abs() == 1);
            is_most && !is_answered && !self.plies[length].0.is_check()
        };
        if let Some(length) = (1..self.plies.len()).find(makes_point) {
            self.plies.truncate(length);
        }
        self
    }

    /// How the side that moves at ply `first` comes by its gain.
    pub fn device(&self, first: usize) -> Device {
        let (before, legal) = self.plies[first];
        let (side, own_plies) = (before.turn(), || (first..self.plies.len()).step_by(2));
        let gain = self.gain(side);
        if gain >= 4 && own_plies().any(|ply| self.plies[ply].1.promotion().is_some()) {
            return Device::Promotion;
        }
        let victim =
            before.captured_by(legal).filter(|victim| i32::from(victim.points()) >= gain && !legal.is_en_passant());
        let can_retake = before.play_unchecked(legal).legal_moves().iter().any(|reply| reply.to() == legal.to());
        if let Some(victim) = victim
            .filter(|victim| !can_retake && i32::from(victim.points()) - gain <= 1 && !is_defended(&before, legal))
        {
            return Device::Undefended((victim, legal.to()));
        }
        // After a quiet move, or for a mere pawn, a later tactic is not what the first move was about.
        let is_forced = |&ply: &usize| {
            ply == first
                || self.plies[ply - 1].0.is_check()
                || self.plies[ply - 2].0.captured_by(self.plies[ply - 2].1).is_some()
        };
        let tactic = own_plies().take(3).take_while(is_forced).find_map(|ply| self.tactic_at(ply, ply == first));
        let outnumbered = victim.filter(|victim| self.is_on_one_square(first) && i32::from(victim.points()) == gain);
        tactic
            .or(outnumbered.map(|victim| Device::Outnumbered((victim, legal.to()))))
            .unwrap_or_else(|| Device::Material(self.trade(side)))
    }

    /// Whether it is all one exchange, from this ply on.
    pub fn is_on_one_square(&self, first: usize) -> bool {
        self.plies[first..].iter().all(|(_, legal)| legal.to() == self.plies[first].1.to())
    }

    pub fn trade(&self, side: Color) -> Option<Trade> {
        let victims = |taker| {
            self.plies
                .iter()
                .filter(move |(before, _)| before.turn() == taker)
                .filter_map(|(before, legal)| before.captured_by(*legal))
        };
        let (mut trade, mut given): (Trade, Vec<Role>) =
            (Trade { taken: [0; 6], given: [0; 6] }, victims(!side).collect());
        for victim in victims(side) {
            match given.iter().position(|role| role.points() == victim.points()) {
                Some(equal) => _ = given.remove(equal),
                None => trade.taken[victim as usize] += 1,
            }
        }
        given.iter().for_each(|&role| trade.given[role as usize] += 1);
        let has_promotion = self.plies.iter().any(|(_, legal)| legal.promotion().is_some());
        ((1..=2).contains(&trade.taken.iter().sum::<u8>()) && given.len() <= 2 && !has_promotion).then_some(trade)
    }

    /// The device that the move at this ply sets up, and that the same side's next capture cashes in.
    fn tactic_at(&self, ply: usize, may_be_for_a_pawn: bool) -> Option<Device> {
        let ((before, legal), (_, reply), (then, capture)) =
            (self.plies[ply], *self.plies.get(ply + 1)?, *self.plies.get(ply + 2)?);
        let (side, after, victim) = (before.turn(), before.play_unchecked(legal), then.captured_by(capture)?);
        // The victim must have stood there already, and be what the line wins.
        let is_waiting = reply.to() != capture.to() && after.piece_at(capture.to()).is_some();
        let is_retaken = self.plies.get(ply + 3).is_some_and(|(_, next)| next.to() == capture.to());
        let is_a_prize =
            (may_be_for_a_pawn || victim != Role::Pawn) && !(is_retaken && worth(victim) <= worth(capture.role()));
        if !is_waiting || !is_a_prize || i32::from(victim.points()) < self.gain(side) - 1 {
            return None;
        }
        let (occupied, prey) = (occupied(&after), capture.to());
        let enemies =
            || after.pieces().filter(|(_, piece)| piece.color != side).map(|(square, piece)| (piece.role, square));
        let attacks = |from: Square, target: Square, occupied: u64| {
            after.attacker_bits(target, side, occupied) >> from as u8 & 1 == 1
        };

        if capture.from() == legal.to() {
            let is_threatened = |&(role, square): &Placed| {
                let is_loose = role != Role::Pawn && after.attacker_bits(square, !side, occupied) == 0;
                square != prey
                    && attacks(legal.to(), square, occupied)
                    && (worth(role) > worth(legal.role()) || is_loose)
            };
            let other = enemies().filter(is_threatened).max_by_key(|&(role, _)| worth(role));
            if let Some((other, _)) = other.filter(|_| attacks(legal.to(), prey, occupied)) {
                return Some(Device::Fork(other, victim));
            }
            let screens = |&(role, square): &Placed| {
                square == reply.from()
                    && worth(role) >= worth(victim)
                    && attacks(legal.to(), prey, occupied ^ 1 << square as u8)
            };
            if let Some((front, _)) = enemies().find(screens).filter(|_| !attacks(legal.to(), prey, occupied)) {
                return Some(Device::Skewer(front, victim));
            }
        }
        let is_uncovered = |target: Square| {
            after.attacker_bits(target, side, occupied)
                & !after.attacker_bits(target, side, occupied | 1 << legal.from() as u8)
        };
        if is_uncovered(prey) >> capture.from() as u8 & 1 == 1 {
            return Some(Device::Discovery(victim));
        } else if capture.from() == legal.to() && is_uncovered(after.king(!side)) != 0 {
            return Some(Device::Discovery(Role::King));
        }
        let is_shielded = |&(role, square): &Placed| {
            let pinners = after.attacker_bits(square, side, occupied ^ 1 << prey as u8)
                & !after.attacker_bits(square, side, occupied);
            worth(role) > worth(victim) && worth(role) >= worth(Role::Queen) && pinners != 0
        };
        let is_attacked_anew = attacks(legal.to(), prey, occupied) && !after.is_check();
        enemies()
            .find(is_shielded)
            .filter(|_| is_attacked_anew)
            .map(|(shielded, _)| Device::Pin((victim, prey), shielded))
    }
}

/// If the line is a short mate by the side that begins it.
pub fn mate(start: &Position, line: &[Move]) -> Option<Device> {
    let (before, last) = start.walk(line).last()?;
    let (end, moves) = (before.play_unchecked(last), line.len().div_ceil(2));
    let (king, (home, ahead)) = (end.king(end.turn()), if end.turn() == Color::White { (0, 1) } else { (7, 6) });
    let wall = end.pieces().filter(|(square, piece)| {
        piece.color == end.turn() && square.rank() == ahead && square.file().abs_diff(king.file()) <= 1
    });
    let is_along_rank = matches!(last.role(), Role::Rook | Role::Queen)
        && last.to().rank() == home
        && last.to().file().abs_diff(king.file()) > 1;
    let on_back_rank = king.rank() == home && is_along_rank && wall.count() >= 2;
    (end.is_checkmate() && end.turn() != start.turn() && moves <= LONGEST_MATE)
        .then_some(Device::Mate { moves, on_back_rank })
}

/// Whether any piece, even one that may not move, guards what this move takes.
fn is_defended(before: &Position, capture: Move) -> bool {
    before.attacker_bits(capture.to(), !before.turn(), occupied(before)) != 0
}

fn occupied(position: &Position) -> u64 {
    position.color_bits(Color::White) | position.color_bits(Color::Black)
}

fn worth(role: Role) -> u8 {
    if role == Role::King { u8::MAX } else { role.points() }
}
