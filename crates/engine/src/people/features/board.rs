//! The features of the player and of the whole board.

use touchmove_rules::{Color, Role, Wing};

use super::{Features, Occasion, Question, SIGNED_SIZES, Scene, optional_role, signed_size, tactics::Safety};
use crate::types::bitboard::pieces_of;

/// Outside these there are too few games to learn from.
const RATINGS: (u32, u32) = (900, 2500);
const RATING_STEP: u32 = 100;

impl Scene<'_> {
    pub(super) fn describe_board(&self, question: &Question, features: &mut Features) {
        let (position, us) = (self.position, self.us);

        // A rating has a feature for each step between it and the middle, so that neighbours share nearly all of theirs.
        let step = |rating: u32| ((rating.clamp(RATINGS.0, RATINGS.1) - RATINGS.0) / RATING_STEP) as usize;
        let (own, middle) = (step(question.rating), step(1600));
        features.many([step(RATINGS.1)], (own.min(middle)..own.max(middle)).map(|step| [step]));
        features.many([4], (question.occasion != Occasion::Online).then_some([question.occasion as usize]));
        features
            .one([2, 20], [us as usize, position.fullmove_number().min(10 + position.fullmove_number() / 6) as usize]);

        features.many([12, 64], self.pieces.iter().map(|&(square, kind)| [kind, self.seen(square)]));
        let attacked = self.pieces.iter().filter(|&&(square, _)| self.attacks.safety_at(square) > Safety::Loose);
        features.many([12, 7], attacked.map(|&(square, kind)| [kind, self.attacks.safety_at(square) as usize]));
        let counts = (0..).zip([us, !us]).flat_map(|(side, color): (usize, Color)| {
            Role::ALL.map(|role| [side, role as usize, pieces_of(position, color, role).count_ones() as usize])
        });
        features.many([2, 6, 9], counts);
        let may_castle = |color, wing| usize::from(position.castling_rook(color, wing).is_some());
        let rights = |color| 2 * may_castle(color, Wing::Kingside) + may_castle(color, Wing::Queenside);
        features.one([4, 4], [rights(us), rights(!us)]);

        let points = |&(_, kind): &(_, usize)| i32::from(Role::ALL[kind % 6].points()) * if kind < 6 { 1 } else { -1 };
        features.one([21], [(10 + self.pieces.iter().map(points).sum::<i32>()).max(0) as usize]);
        features.one([SIGNED_SIZES], [signed_size(self.value)]);
        features.one([2, 2, 6], [position.is_check().into(), self.their_checks.has_mate.into(), self.threat]);
        features.one([12], [position.halfmove_clock() as usize / 3]);

        for plies in [1, 2] {
            let past = self.root.past(plies);
            features.many([6, 64], past.map(|(_, played)| [played.role() as usize, self.seen(played.to())]));
            features.many([64], past.map(|(_, played)| [self.seen(played.from())]));
            features.one([7], [past.map_or(6, |(before, played)| optional_role(before.captured_by(played)))]);
        }
        features.finish_row();
    }
}
