//! Finds the motif by which a line wins material or mates.
//!
//! A motif is named only if the line goes on to profit from it: a fork counts when the forking piece takes one of its
//! targets.

use touchmove_rules::{Color, Move, Position, Role, Square};

use super::{
    explanation::Motif,
    line::{
        Line, PieceOnSquare, Trade, capture_gain, difference, material_balance, piece_points, pieces_on_squares, points,
    },
};
use crate::types::bitboard::{bit, occupied, relative_rank, squares};

/// A longer mate is reported without its length, which a short search may overstate.
const MAX_COUNTED_MATE_MOVES: usize = 6;

/// The part of a line in which one side wins material.
pub struct MaterialWin<'a> {
    pub line: &'a Line,
    /// The winner's first ply.
    pub first: usize,
    /// The ply of the quiet position that completes the win.
    pub end: usize,
    /// The material won, in pawns.
    pub gain: i32,
    pub trade: Trade,
    /// Whether the winner's first move only completes an exchange, and so is no part of the gain.
    pub takes_back: bool,
}

impl MaterialWin<'_> {
    pub fn motif(&self) -> Motif {
        let (line, first) = (self.line, self.first);
        let own_plies = || (first..self.end).step_by(2);
        let has_promoted = |ply: usize| {
            line.moves[ply].promotion().is_some()
                && line.capture_of(line.moves[ply].to(), ply + 1).is_none_or(|taken| taken >= self.end)
        };
        if own_plies().any(has_promoted) {
            return Motif::Promotion;
        }
        let (before, legal) = (&line.positions[first], line.moves[first]);
        let victim = line.victim(first).filter(|&victim| {
            piece_points(victim) >= self.gain && self.trade.wins(victim) && !legal.is_en_passant() && !self.takes_back
        });
        if let Some(victim) = victim.filter(|&victim| piece_points(victim) - self.gain <= 1)
            && defenders(before, legal.to()) == 0
            && line.positions[first + 1].legal_moves().iter().all(|reply| reply.to() != legal.to())
        {
            return Motif::Undefended((victim, legal.to()));
        }
        // After a quiet move, a later tactic is not what the first move was about.
        let is_forced = |&ply: &usize| ply == first || line.gives_check(ply - 2) || line.victim(ply - 2).is_some();
        let tactic = own_plies().take(3).take_while(is_forced).find_map(|ply| self.tactic_at(ply));
        let outnumbered = victim.filter(|&victim| self.is_on_one_square(first) && piece_points(victim) == self.gain);
        tactic
            .or_else(|| own_plies().take(2).find_map(|ply| self.trap_at(ply)))
            .or(outnumbered.map(|victim| Motif::Outnumbered((victim, legal.to()))))
            .unwrap_or(Motif::Material(self.trade))
    }

    /// Whether every capture from ply `first` on is on the same square.
    pub fn is_on_one_square(&self, first: usize) -> bool {
        let mut captures = (first..self.end).filter(|&ply| self.line.victim(ply).is_some());
        captures.all(|ply| self.line.moves[ply].to() == self.line.moves[first].to())
    }

    /// Whether a piece of this kind is most of what the line wins.
    fn is_main_gain(&self, victim: Role) -> bool {
        self.trade.wins(victim) && piece_points(victim) >= self.gain - 1
    }

    fn tactic_at(&self, ply: usize) -> Option<Motif> {
        self.tactics_at(ply)?.into_iter().flatten().next()
    }

    /// The motifs that the move at this ply sets up, if the same side's next move takes the target.
    fn tactics_at(&self, ply: usize) -> Option<[Option<Motif>; 5]> {
        let line = self.line;
        let &[legal, reply, capture] = line.moves[..self.end].get(ply..ply + 3)? else { return None };
        let (after, victim) = (&line.positions[ply + 1], line.victim(ply + 2)?);
        let target_square = capture.to();
        // The victim must have stood there already, and be what the line wins.
        let is_waiting = reply.to() != target_square && after.piece_at(target_square).is_some();
        let is_retaken = line.moves.get(ply + 3).is_some_and(|next| next.to() == target_square);
        let is_real_gain = (ply == self.first || victim != Role::Pawn)
            && !(is_retaken && piece_points(victim) <= piece_points(capture.role()));
        if !is_waiting || !is_real_gain || !self.is_main_gain(victim) {
            return None;
        }
        let combination = Combination { side: line.positions[ply].turn(), setup: legal, reply, capture, victim, after };
        let removal = self.removed_defender(ply, (victim, target_square));
        Some([combination.fork(), combination.skewer(), combination.discovery(), combination.pin(), removal])
    }

    /// Finds whether the move at this ply takes the target's only defender, or forces it away by a capture or a check.
    fn removed_defender(&self, ply: usize, target: PieceOnSquare) -> Option<Motif> {
        let (line, (_, target_square)) = (self.line, target);
        let all_defenders = defenders(&line.positions[ply], target_square);
        let defender = squares(all_defenders).next().filter(|_| all_defenders.is_power_of_two())?;
        let (legal, reply) = (line.moves[ply], line.moves[ply + 1]);
        let is_forced_away = reply.from() == defender && (reply.to() == legal.to() || line.gives_check(ply));
        let role = line.positions[ply].piece_at(defender)?.role;
        ((legal.to() == defender || is_forced_away) && defenders(&line.positions[ply + 2], target_square) == 0)
            .then_some(Motif::RemovedDefender(role, target))
    }

    /// Finds a piece that, after the move at this ply, would be lost on every square that it can go to. It is attacked,
    /// or is given up at once because it is about to be.
    fn trap_at(&self, ply: usize) -> Option<Motif> {
        let after = &self.line.positions[ply + 1];
        let passed = after.pass()?;
        let is_attacked = |position: &Position, square| capture_gain(position, Some(square)) > 0;
        let is_given_up = |square| {
            let can_be_attacked =
                |&legal: &Move| passed.play_unchecked(legal).pass().is_some_and(|next| is_attacked(&next, square));
            self.line.capture_of(square, ply + 1) == Some(ply + 2)
                && self.line.moves[ply + 1].from() == square
                && passed.legal_moves().iter().any(can_be_attacked)
        };
        let escapes = |square, taken: usize| (ply + 1..taken - 1).any(|ply| self.line.moves[ply].from() == square);
        let is_trapped = |&(role, square): &PieceOnSquare| {
            let legal = after.legal_moves();
            let mut flights = legal.iter().filter(|flight| flight.from() == square);
            role != Role::Pawn
                && self.is_main_gain(role)
                && self
                    .line
                    .capture_of(square, ply + 1)
                    .is_some_and(|taken| taken < self.end && !escapes(square, taken))
                && (is_attacked(&passed, square) || is_given_up(square))
                && !is_pinned(after, square)
                && flights.all(|&flight| {
                    let taken = after.captured_by(flight).map_or(0, piece_points);
                    capture_gain(&after.play_unchecked(flight), Some(flight.to())) > taken
                })
        };
        pieces_on_squares(after, after.turn()).find(is_trapped).map(Motif::Trapped)
    }
}

/// Three plies in which one side sets up a capture, and makes it after the reply.
struct Combination<'a> {
    side: Color,
    setup: Move,
    reply: Move,
    capture: Move,
    victim: Role,
    /// The position after `setup`.
    after: &'a Position,
}

impl Combination<'_> {
    fn fork(&self) -> Option<Motif> {
        let (target, occupied) = (self.capture.to(), occupied(self.after));
        if !self.is_by_one_piece() || !self.moved_piece_attacks(target, occupied) {
            return None;
        }
        let is_threatened = |&(role, square): &PieceOnSquare| {
            let is_loose = role != Role::Pawn && defenders(self.after, square) == 0;
            square != target
                && self.moved_piece_attacks(square, occupied)
                && (piece_points(role) > piece_points(self.setup.role()) || is_loose)
        };
        let (other, _) = self.enemies().filter(is_threatened).max_by_key(|&(role, _)| piece_points(role))?;
        Some(Motif::Fork(other, self.victim))
    }

    fn skewer(&self) -> Option<Motif> {
        let (target, occupied) = (self.capture.to(), occupied(self.after));
        if !self.is_by_one_piece() || self.moved_piece_attacks(target, occupied) {
            return None;
        }
        let is_in_front = |&(role, square): &PieceOnSquare| {
            square == self.reply.from()
                && piece_points(role) >= piece_points(self.victim)
                && self.moved_piece_attacks(target, occupied ^ bit(square))
        };
        let (front, _) = self.enemies().find(is_in_front)?;
        Some(Motif::Skewer(front, self.victim))
    }

    fn discovery(&self) -> Option<Motif> {
        let occupied = occupied(self.after);
        let uncovered_attackers = |square: Square| {
            self.attackers(square, occupied)
                & !self.attackers(square, occupied | bit(self.setup.from()))
                & !bit(self.setup.to())
        };
        if uncovered_attackers(self.capture.to()) & bit(self.capture.from()) != 0 {
            Some(Motif::DiscoveredAttack(self.victim))
        } else if self.is_by_one_piece() && uncovered_attackers(self.after.king(!self.side)) != 0 {
            Some(Motif::DiscoveredCheck(self.victim))
        } else {
            None
        }
    }

    /// Only a pin to the king or the queen counts.
    fn pin(&self) -> Option<Motif> {
        let (target, occupied) = (self.capture.to(), occupied(self.after));
        if !self.moved_piece_attacks(target, occupied) || self.after.is_check() {
            return None;
        }
        let is_behind = |&(role, square): &PieceOnSquare| {
            let pinners = self.attackers(square, occupied ^ bit(target)) & !self.attackers(square, occupied);
            piece_points(role) > piece_points(self.victim) && matches!(role, Role::Queen | Role::King) && pinners != 0
        };
        let (behind, _) = self.enemies().find(is_behind)?;
        Some(Motif::Pin((self.victim, target), behind))
    }

    /// Whether the piece that sets up the capture also makes it.
    fn is_by_one_piece(&self) -> bool {
        self.capture.from() == self.setup.to()
    }

    fn moved_piece_attacks(&self, square: Square, occupied: u64) -> bool {
        self.attackers(square, occupied) & bit(self.setup.to()) != 0
    }

    fn attackers(&self, square: Square, occupied: u64) -> u64 {
        self.after.attacker_bits(square, self.side, occupied)
    }

    fn enemies(&self) -> impl Iterator<Item = PieceOnSquare> {
        pieces_on_squares(self.after, !self.side)
    }
}

/// Every motif by which the side to move mates or wins material in a line that ends quietly, each with its ply.
pub fn motifs(line: &Line) -> Vec<(usize, Motif)> {
    if let Some(mate) = mate(line, 0) {
        return vec![(line.len() - 1, mate)];
    }
    let [start, end] = [&line.positions[0], line.end()].map(|it| material_balance(it, line.positions[0].turn()));
    let change = difference(end, start);
    let (gain, trade) = (points(change), Trade::from_change(change));
    let win = MaterialWin { line, first: 0, end: line.len(), gain, trade, takes_back: false };
    let at = |ply: usize| {
        let tactics = win.tactics_at(ply).unwrap_or_default();
        let trap = tactics.iter().all(Option::is_none).then(|| win.trap_at(ply)).flatten();
        tactics.into_iter().chain([trap]).flatten().map(move |motif| (ply, motif))
    };
    let capture = Some((0, win.motif())).filter(|(_, motif)| !motif.is_tactic());
    capture.into_iter().chain((0..line.len()).step_by(2).flat_map(at)).collect()
}

/// The mate that ends the line, if it is by the side that moves at ply `first`.
pub fn mate(line: &Line, first: usize) -> Option<Motif> {
    let (end, last, moves) = (line.end(), line.moves.last()?, (line.len() - first).div_ceil(2));
    if !end.is_checkmate() || end.turn() == line.positions[first].turn() {
        return None;
    }
    let (loser, king) = (end.turn(), end.king(end.turn()));
    let wall = pieces_on_squares(end, loser)
        .filter(|&(_, square)| relative_rank(loser, square) == 1 && square.file().abs_diff(king.file()) <= 1);
    let is_along_rank = matches!(last.role(), Role::Rook | Role::Queen)
        && last.to().rank() == king.rank()
        && last.to().file().abs_diff(king.file()) > 1;
    let on_back_rank = relative_rank(loser, king) == 0 && is_along_rank && wall.count() >= 2;
    Some(if moves <= MAX_COUNTED_MATE_MOVES { Motif::Mate { moves, on_back_rank } } else { Motif::LongMate })
}

/// The pieces, even those that may not move, that guard the piece on this square.
fn defenders(position: &Position, square: Square) -> u64 {
    position.piece_at(square).map_or(0, |piece| position.attacker_bits(square, piece.color, occupied(position)))
}

/// Whether a piece of the side to move is pinned to its king.
fn is_pinned(position: &Position, square: Square) -> bool {
    position.attacker_bits(position.king(position.turn()), !position.turn(), occupied(position) ^ bit(square)) != 0
}
