//! The features that are quick enough to compute for every legal move.

use touchmove_rules::{Move, MoveList};

use super::{
    Calculator, Features, SIGNED_SIZES, SIZES, Scene, optional_role, prize, signed_size, size,
    tactics::{self, EXCHANGES, SAFETIES},
};
use crate::types::{
    bitboard::{bit, distance},
    value::Value,
};

impl Scene<'_> {
    /// `list` is only for scratch.
    pub(super) fn describe_moves(&self, calculator: &mut Calculator, list: &mut MoveList, features: &mut Features) {
        let values: Vec<Value> =
            self.moves.iter().map(|&legal| calculator.first_impression(self.position, legal)).collect();
        let best = values.iter().copied().max().unwrap_or_default();
        for (&legal, value) in self.moves.iter().zip(values) {
            let is_capture = self.position.captured_by(legal).is_some().into();
            features.one([2, SIGNED_SIZES], [is_capture, signed_size(value - self.value)]);
            features.one([SIZES], [size(best - value)]);
            self.describe_shape(legal, features);
            self.describe_consequences(legal, list, features);
            self.describe_recency(legal, features);
            features.finish_row();
        }
    }

    fn describe_shape(&self, legal: Move, features: &mut Features) {
        let (role, [files, ranks]) = (legal.role() as usize, self.offset(legal.from(), legal.to()));
        let is_ending = usize::from(self.phase == 2);
        features.one([2, 6, 64], [is_ending, role, self.seen(legal.to())]);
        features.one([6, 64], [role, self.seen(legal.from())]);
        features.one([6, 8, 15], [role, files, ranks]);
        features.many([6], legal.promotion().map(|role| [role as usize]));
        features.many([2], legal.castling().map(|wing| [wing as usize]));
        let to_king = distance(legal.to(), self.position.king(!self.us));
        features.one([2, 6, 8], [is_ending, role, to_king.into()]);
    }

    fn describe_consequences(&self, legal: Move, list: &mut MoveList, features: &mut Features) {
        let (role, victim) = (legal.role() as usize, optional_role(self.position.captured_by(legal)));
        let (next, exchange) = (self.position.play_unchecked(legal), tactics::exchange(self.position, legal));
        features.one([6, 6, EXCHANGES], [role, victim, exchange]);
        features.one([6, SAFETIES], [role, self.attacks.safety_at(legal.from()) as usize]);
        features.many([6, EXCHANGES, 2], next.is_check().then(|| [role, exchange, next.is_checkmate().into()]));

        let reply = tactics::best_capture(&next, list);
        let takes_mover = reply.is_some_and(|reply| reply.to() == legal.to());
        features.one([6, 6, 2], [self.threat, prize(&next, reply), takes_mover.into()]);

        let passed = next.pass().inspect(|passed| passed.list_captures(list));
        let threats = passed.iter().flat_map(|passed| {
            let by_mover = list.iter().filter(|threat| threat.from() == legal.to());
            by_mover
                .map(|&threat| [role, prize(passed, Some(threat)), tactics::exchange(passed, threat).saturating_sub(1)])
        });
        features.many([6, 6, 3], threats);
    }

    fn describe_recency(&self, legal: Move, features: &mut Features) {
        let role = legal.role() as usize;
        let theirs = self.past_move(1).map(|last| {
            let is_attacked = self.attacks.attackers[legal.from() as usize] & bit(last.to()) != 0;
            [role, is_attacked.into(), distance(last.to(), legal.to()).into()]
        });
        features.many([6, 2, 8], theirs);
        let is_recapture = self.root.recapture_square() == Some(legal.to());
        features.many([6], is_recapture.then_some([role]));
        let moved = [2, 4, 6].into_iter().find_map(|plies| {
            let past = self.past_move(plies).filter(|past| past.to() == legal.from())?;
            Some([role, plies / 2 - 1, (past.from() == legal.to()).into()])
        });
        features.many([6, 3, 2], moved);
    }
}
