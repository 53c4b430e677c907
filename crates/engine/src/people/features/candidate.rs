//! The further features of the likeliest moves.

use touchmove_rules::{Move, MoveList, Position, Role, Square};

use super::{
    Calculator, Features, SIGNED_SIZES, SIZES, Scene, TABLE_ROWS, kind, optional_role, prize, signed_size, size,
    tactics::{self, Attacks, Checks, EXCHANGES, SAFETIES, Safety},
};
use crate::types::{
    bitboard::{A_FILE, bit, distance, occupied, pieces_of, sideways, squares},
    value::Value,
};

/// A candidate, and the position that it leads to.
struct Outcome {
    legal: Move,
    role: usize,
    next: Position,
    attacks: Attacks,
}

impl Scene<'_> {
    /// Adds a list for each candidate, which is the index of a legal move and its probability so far, the likeliest
    /// first. `glanced` gives a move's first features.
    pub fn describe_candidates<'f>(
        &self,
        candidates: &[(usize, f32)],
        glanced: impl Fn(usize) -> &'f [u16],
        calculator: &mut Calculator,
        features: &mut Features,
    ) {
        calculator.start(self.position);
        let values: Vec<Value> =
            candidates.iter().map(|&(index, _)| calculator.after_captures(self.position, self.moves[index])).collect();
        let best = values.iter().copied().max().unwrap_or_default();
        let last_turn = self.root.past(2).map(|(before, _)| (before, before.legal_moves()));
        let mut list = MoveList::default();
        for (rank, (&(index, probability), &value)) in candidates.iter().zip(&values).enumerate() {
            let legal = self.moves[index];
            let next = self.position.play_unchecked(legal);
            let outcome = Outcome { legal, role: legal.role() as usize, next, attacks: Attacks::new(&next) };
            features.start_with(glanced(index), TABLE_ROWS[1]);
            features.one([10], [rank]);
            features.one([20], [(-2.0 * probability.log2()) as usize]);
            features.one([SIGNED_SIZES / 4 + 1, SIZES], [signed_size(best) / 4, size(best - value)]);
            features.one([SIGNED_SIZES], [signed_size(value - self.value)]);
            features.one([SIGNED_SIZES], [signed_size(value)]);
            features.one([10], [values.iter().filter(|&&other| other > value).count()]);
            self.describe_surroundings(&outcome, features);
            self.describe_attacks(&outcome, features);
            self.describe_lines(&outcome, features);
            self.describe_replies(&outcome, &mut list, features);
            self.describe_follow_ups(&outcome, &mut list, features);
            self.describe_history(&outcome, last_turn.as_ref(), features);
            features.finish_row();
        }
    }

    /// Where every piece stands in relation to the move, as a convolution would see it.
    fn describe_surroundings(&self, &Outcome { legal, role, .. }: &Outcome, features: &mut Features) {
        let others = || self.pieces.iter().filter(|&&(square, _)| square != legal.from());
        let around_destination = others().map(|&(square, kind)| {
            let [files, ranks] = self.offset(legal.to(), square);
            [role, kind, files, ranks]
        });
        features.many([6, 12, 8, 15], around_destination);
        let around_origin =
            others().filter(|&&(square, _)| distance(square, legal.from()) <= 3).map(|&(square, kind)| {
                let [files, ranks] = self.offset(legal.from(), square);
                [role, kind, files, ranks - 4]
            });
        features.many([6, 12, 4, 7], around_origin);

        let pawns = [self.us, !self.us].map(|color| pieces_of(self.position, color, Role::Pawn) & !bit(legal.from()));
        for square in [legal.from(), legal.to()] {
            let file = A_FILE << square.file();
            let ahead =
                squares(pawns[1] & (file | sideways(file))).any(|pawn| self.seen(pawn) / 8 > self.seen(square) / 8);
            let [ours, theirs] = pawns.map(|pawns| (pawns & file != 0).into());
            features.one([6, 2, 2, 2, 2], [role, ours, theirs, ahead.into(), (pawns[0] & sideways(file) != 0).into()]);
        }
        for color in [self.us, !self.us] {
            let king = self.position.king(color);
            let approach = 2 + i32::from(distance(legal.to(), king)) - i32::from(distance(legal.from(), king));
            features.one([3, 6, 5], [self.phase, role, approach.max(0) as usize]);
            features.one([3, 8], [usize::from(king.file()) / 3, legal.to().file().into()]);
        }
    }

    /// Which pieces the move makes safer or less safe.
    fn describe_attacks(&self, Outcome { legal, role, next, attacks }: &Outcome, features: &mut Features) {
        let (to, role) = (legal.to() as usize, *role);
        let unmoved = || self.pieces.iter().filter(|&&(square, _)| square != legal.from() && square != legal.to());
        let changes = unmoved().filter_map(|&(square, kind)| {
            let (before, after) = (self.attacks.safety_at(square), attacks.safety_at(square));
            (before != after || after >= Safety::AttackedByEqual).then_some([kind, before as usize, after as usize])
        });
        features.many([12, SAFETIES, SAFETIES], changes);
        let touched = unmoved().filter_map(|&(square, kind)| {
            let touchers = attacks.attackers[square as usize] | attacks.defenders[square as usize];
            (touchers & bit(legal.to()) != 0).then_some([role, kind, attacks.safety_at(square) as usize])
        });
        features.many([6, 12, SAFETIES], touched);

        let attacker = |position, attackers| optional_role(tactics::cheapest(position, attackers));
        features.one([6, 7, SAFETIES], [role, attacker(next, attacks.attackers[to]), attacks.safety[to] as usize]);
        features.one([6, 7], [role, attacker(self.position, self.attacks.attackers[legal.from() as usize])]);
        features.one([6, 7], [role, attacker(next, attacks.defenders[to])]);
        let [attackers, defenders] =
            [attacks.attackers[to], attacks.defenders[to]].map(|set| set.count_ones() as usize);
        features.one([4, 4], [attackers, defenders]);
        let count = |color| attacks.endangered(next.color_bits(color)).count();
        features.one([4, 4], [count(self.us), count(!self.us)]);
    }

    /// Pins, skewers and batteries that the move makes, enters or leaves.
    fn describe_lines(&self, Outcome { legal, role, next, attacks }: &Outcome, features: &mut Features) {
        let (mover, role) = (bit(legal.to()), *role);
        let touched = squares(occupied(next))
            .filter(|&square| (attacks.attackers[square as usize] | attacks.defenders[square as usize]) & mover != 0)
            .fold(0, |set, square| set | bit(square));
        let targets = self.pieces.iter().filter(|&&(square, kind)| kind > 6 && (touched | mover) & bit(square) == 0);
        let behind = targets.filter_map(|&(square, target)| {
            let is_reached = |cleared: u64| next.attacker_bits(square, self.us, occupied(next) & !cleared) & mover != 0;
            let front = is_reached(touched).then(|| squares(touched).find(|&front| is_reached(bit(front))))??;
            Some([role, kind(self.us, next.piece_at(front)?), target - 7])
        });
        features.many([6, 12, 5], behind);

        for (position, attacks, square) in [(self.position, &self.attacks, legal.from()), (next, attacks, legal.to())] {
            let dear = [Role::Rook, Role::Queen, Role::King].into_iter();
            let shielded = dear.flat_map(|dear| squares(pieces_of(position, self.us, dear)).map(move |at| (dear, at)));
            let pins = shielded.filter_map(|(dear, at)| {
                let uncovered = position.attacker_bits(at, !self.us, occupied(position) & !bit(square));
                let pinner = tactics::cheapest(position, uncovered & !attacks.attackers[at as usize])?;
                Some([role, dear as usize - 3, pinner as usize - 2])
            });
            features.many([6, 3, 3], pins);
        }
    }

    /// What the opponent can do next.
    fn describe_replies(&self, Outcome { legal, next, .. }: &Outcome, list: &mut MoveList, features: &mut Features) {
        let reply = tactics::best_capture(next, list).map(|reply| {
            // People overlook captures that come from far away or go backwards.
            let is_backward = self.offset(reply.from(), reply.to())[1] > 7;
            [reply.role() as usize, distance(reply.from(), reply.to()) as usize - 1, is_backward.into()]
        });
        features.many([6, 5, 2], reply);
        let captures = list.iter().filter_map(|&reply| {
            let exchange = tactics::exchange(next, reply).checked_sub(2)?;
            Some([reply.role() as usize, prize(next, Some(reply)), exchange, (reply.to() == legal.to()).into()])
        });
        features.many([6, 6, 3, 2], captures);
        next.list_moves(list);
        let (before, after) = (self.their_checks, Checks::new(next, list));
        features.one([2, 2, 3, 3], [before.has_mate.into(), after.has_mate.into(), before.safe, after.safe]);
        features.one([2, 8], [next.is_check().into(), list.len()]);
        features.one([5], [list.iter().filter(|reply| reply.role() == Role::King).count()]);
        // A piece that a pawn can chase away is less well placed.
        let in_front = |square: Square| self.offset(legal.to(), square) == [1, 8];
        let is_chased = list.iter().any(|reply| reply.role() == Role::Pawn && in_front(reply.to()));
        features.many([6], is_chased.then_some([legal.role() as usize]));
    }

    /// What the player could do if the opponent did nothing.
    fn describe_follow_ups(
        &self,
        &Outcome { legal, role, next, .. }: &Outcome,
        list: &mut MoveList,
        features: &mut Features,
    ) {
        let passed = next.pass();
        let best = passed.map(|passed| (passed, tactics::best_capture(&passed, list)));
        let threat = best.map(|(passed, capture)| {
            let is_by_mover = capture.is_some_and(|capture| capture.from() == legal.to());
            [prize(&passed, capture), is_by_mover.into()]
        });
        features.many([6, 2], threat);
        let checks = passed.map(|passed| {
            passed.list_moves(list);
            Checks::new(&passed, list)
        });
        features.many([6, 2, 4], checks.map(|checks| [role, checks.has_mate.into(), checks.safe]));
        let mobility = |moves: &[Move], square| moves.iter().filter(|other| other.from() == square).count().div_ceil(2);
        let own = passed.map(|_| [role, mobility(&self.moves, legal.from()), mobility(list, legal.to())]);
        features.many([6, 7, 7], own);
        features.many([17], passed.map(|_| [(8 + list.len()).saturating_sub(self.moves.len())]));
        features.many([2], passed.map(|_| [list.iter().any(|other| other.castling().is_some()).into()]));
    }

    /// How the move follows from the last ones. One that has just become possible or safe is likelier than one that the
    /// player has already passed over.
    fn describe_history(&self, outcome: &Outcome, last_turn: Option<&(Position, MoveList)>, features: &mut Features) {
        let &Outcome { legal, role, next, .. } = outcome;
        let earlier = last_turn.map(|(before, moves)| {
            let same = moves.iter().find(|other| (other.from(), other.to()) == (legal.from(), legal.to()));
            let then = same.map_or(EXCHANGES, |&same| tactics::exchange(before, same));
            [role, then, tactics::exchange(self.position, legal)]
        });
        features.many([6, EXCHANGES + 1, EXCHANGES], earlier);
        for plies in 1..=4 {
            let past = self.past_move(plies);
            let near = |to_past: fn(Move) -> Square| {
                past.map(|past| [legal.from(), legal.to()].map(|square| distance(square, to_past(past)).into()))
            };
            features.many([5, 5], near(Move::to));
            features.many([5, 5], near(Move::from));
            let relation = past.map(|past| {
                let (at, attacks) = (past.to() as usize, &outcome.attacks);
                let touches = (attacks.attackers[at] | attacks.defenders[at]) & bit(legal.to()) != 0;
                let is_touched = (attacks.attackers[legal.to() as usize] | attacks.defenders[legal.to() as usize])
                    & bit(past.to())
                    != 0;
                [role, past.role() as usize, usize::from(touches) + 2 * usize::from(is_touched)]
            });
            features.many([6, 6, 4], relation);
        }
        let (key, earlier_keys) = (next.key(), self.root.earlier_keys().iter().rev());
        features
            .one([3], [earlier_keys.take(next.halfmove_clock() as usize).filter(|&&earlier| earlier == key).count()]);
    }
}
