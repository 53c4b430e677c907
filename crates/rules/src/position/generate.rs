//! The legal move generator.
//!
//! Checks and pins become masks before any move is made, so nothing is played to be tested. Moves go
//! to a [`Sink`] a bitboard at a time: counting them is a population count, and no list is needed.

use super::{Castling, Move, MoveKind, MoveList, Position};
use crate::board::{Bitboard, Color, Role, Square, attacks};

/// Receives the legal moves of a position in groups.
pub(super) trait Sink {
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Pawn moves that each start `step` indices before their target.
    fn pawn_moves(&mut self, step: i8, targets: Bitboard, kind: MoveKind);
    /// Like [`Sink::pawn_moves`], but each target stands for four moves.
    fn promotions(&mut self, step: i8, targets: Bitboard);
    fn single(&mut self, legal: Move);
}

pub(super) struct Count(pub u32);

impl Sink for Count {
    #[inline(always)]
    fn piece_moves(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawn_moves(&mut self, _: i8, targets: Bitboard, _: MoveKind) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i8, targets: Bitboard) {
        self.0 += 4 * targets.len();
    }

    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }
}

/// Calls a function with each move.
pub(super) struct Each<F>(pub F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.0(Move { role, from, to, kind: MoveKind::Plain });
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i8, targets: Bitboard, kind: MoveKind) {
        for to in targets {
            self.0(Move { role: Role::Pawn, from: to.offset(-step), to, kind });
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for role in Role::PROMOTIONS {
            self.pawn_moves(step, targets, MoveKind::Promotion(role));
        }
    }

    #[inline(always)]
    fn single(&mut self, legal: Move) {
        self.0(legal);
    }
}

/// What the safety of the king allows the other pieces.
struct Restraints {
    checkers: Bitboard,
    /// Where a piece may land: anywhere but on a friend or, in check, on the line of the check.
    targets: Bitboard,
    /// The lines from the king through a pinned piece to its pinner.
    straight_pins: Bitboard,
    diagonal_pins: Bitboard,
}

impl Position {
    /// Every legal move.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let position: Position = "7k/8/8/8/8/8/6q1/7K w - - 0 1".parse()?;
    /// let moves: Vec<String> = position.legal_moves().iter().map(|&m| position.san(m)).collect();
    /// assert_eq!(moves, ["Kxg2"]);
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::default();
        self.generate(&mut Each(|legal| list.0.push(legal)));
        list
    }

    pub(super) fn count_moves(&self) -> u32 {
        let mut count = Count(0);
        self.generate(&mut count);
        count.0
    }

    #[inline(always)]
    pub(super) fn generate(&self, sink: &mut impl Sink) {
        // Two inlined copies, in which every test of the colour folds away.
        match self.turn {
            Color::White => self.generate_for(Color::White, sink),
            Color::Black => self.generate_for(Color::Black, sink),
        }
    }

    #[inline(always)]
    fn generate_for(&self, us: Color, sink: &mut impl Sink) {
        let restraints = self.restraints(us);
        self.king_moves(us, restraints.checkers, sink);
        if !restraints.checkers.has_several() {
            self.piece_moves(us, &restraints, sink);
            self.pawn_moves(us, &restraints, sink);
        }
        if let Some(to) = self.skipped {
            for from in self.en_passant_takers(us, to) {
                sink.single(Move { role: Role::Pawn, from, to, kind: MoveKind::EnPassant });
            }
        }
    }

    #[inline(always)]
    fn restraints(&self, us: Color) -> Restraints {
        let (king, ours, theirs) = (self.king(us), self.color(us), self.color(!us));
        let mut checkers = theirs
            & ((attacks::pawn(us, king) & self.role(Role::Pawn)) | (attacks::knight(king) & self.role(Role::Knight)));
        let mut check_line = checkers;
        let mut pins_by = |sliders: Bitboard| {
            let mut pins = Bitboard::EMPTY;
            for slider in sliders & theirs {
                let line = attacks::between(king, slider);
                let blockers = line & self.occupied();
                if blockers.is_empty() {
                    checkers |= slider;
                    check_line |= line | slider;
                } else if !blockers.has_several() {
                    // If the blocker is theirs, the line holds no piece of ours and restrains nothing.
                    pins |= line | slider;
                }
            }
            pins
        };
        let straight_pins = pins_by(attacks::rook_rays(king) & self.straight_sliders());
        let diagonal_pins = pins_by(attacks::bishop_rays(king) & self.diagonal_sliders());
        let targets = if checkers.is_empty() { !ours } else { check_line };
        Restraints { checkers, targets, straight_pins, diagonal_pins }
    }

    /// Every square that `by` attacks, were only the `occupied` squares to block its sliders.
    #[inline(always)]
    fn attacked_by(&self, by: Color, occupied: Bitboard) -> Bitboard {
        let pawns = self.pieces_of(by, Role::Pawn);
        let mut attacked =
            attacks::pawns_west(by, pawns) | attacks::pawns_east(by, pawns) | attacks::king(self.king(by));
        for knight in self.pieces_of(by, Role::Knight) {
            attacked |= attacks::knight(knight);
        }
        for slider in self.color(by) & self.diagonal_sliders() {
            attacked |= attacks::bishop(slider, occupied);
        }
        for slider in self.color(by) & self.straight_sliders() {
            attacked |= attacks::rook(slider, occupied);
        }
        attacked
    }

    #[inline(always)]
    fn king_moves(&self, us: Color, checkers: Bitboard, sink: &mut impl Sink) {
        let king = self.king(us);
        let steps = attacks::king(king) & !self.color(us);
        // A king with no free step cannot castle either, unless a Chess960 rook stands beside it.
        if steps.is_empty() && (attacks::king(king) & self.castling_rooks).is_empty() {
            return;
        }
        // The king is lifted, so that it cannot shelter behind itself.
        let occupied = self.occupied() ^ king;
        let safe = !self.attacked_by(!us, occupied);
        sink.piece_moves(Role::King, king, steps & safe);
        if checkers.any() {
            return;
        }
        for rook in self.castling_rooks & self.color(us) {
            let castling = Castling { king, rook };
            let target = castling.king_target();
            // In Chess960 the rook may be all that shields the king's target along the rank.
            if (castling.path() & occupied).is_empty()
                && ((castling.crossed() | target) & !safe).is_empty()
                && (attacks::rook(target, occupied ^ rook) & self.straight_sliders() & self.color(!us)).is_empty()
            {
                sink.single(Move { role: Role::King, from: king, to: rook, kind: MoveKind::Castle });
            }
        }
    }

    #[inline(always)]
    fn piece_moves(&self, us: Color, restraints: &Restraints, sink: &mut impl Sink) {
        let &Restraints { targets, straight_pins, diagonal_pins, .. } = restraints;
        let (ours, occupied) = (self.color(us), self.occupied());
        let role_on = |square, other| if self.role(Role::Queen).contains(square) { Role::Queen } else { other };
        let leash = |pins: Bitboard, square| if pins.contains(square) { pins } else { Bitboard::FULL };

        for from in self.pieces_of(us, Role::Knight) & !(straight_pins | diagonal_pins) {
            sink.piece_moves(Role::Knight, from, attacks::knight(from) & targets);
        }
        for from in ours & self.diagonal_sliders() & !straight_pins {
            let reach = attacks::bishop(from, occupied) & leash(diagonal_pins, from);
            sink.piece_moves(role_on(from, Role::Bishop), from, reach & targets);
        }
        for from in ours & self.straight_sliders() & !diagonal_pins {
            let reach = attacks::rook(from, occupied) & leash(straight_pins, from);
            sink.piece_moves(role_on(from, Role::Rook), from, reach & targets);
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, us: Color, restraints: &Restraints, sink: &mut impl Sink) {
        let &Restraints { targets, straight_pins, diagonal_pins, .. } = restraints;
        let (pawns, empty, forward) = (self.pieces_of(us, Role::Pawn), !self.occupied(), us.forward());

        let walkers = pawns & !diagonal_pins;
        let steps = empty
            & ((walkers & !straight_pins).shift(forward) | ((walkers & straight_pins).shift(forward) & straight_pins));
        let double_steps = (steps & Bitboard::rank(us.rank(2))).shift(forward) & empty;
        sink.pawn_moves(2 * forward, double_steps & targets, MoveKind::DoubleStep);

        let takers = pawns & !straight_pins;
        let (free, pinned) = (takers & !diagonal_pins, takers & diagonal_pins);
        let west = attacks::pawns_west(us, free) | (attacks::pawns_west(us, pinned) & diagonal_pins);
        let east = attacks::pawns_east(us, free) | (attacks::pawns_east(us, pinned) & diagonal_pins);

        let (last_rank, theirs) = (Bitboard::rank(us.rank(7)), self.color(!us));
        let groups = [(forward, steps), (forward - 1, west & theirs), (forward + 1, east & theirs)];
        for (step, reach) in groups {
            sink.pawn_moves(step, reach & targets & !last_rank, MoveKind::Plain);
        }
        if (pawns & Bitboard::rank(us.rank(6))).any() {
            for (step, reach) in groups {
                sink.promotions(step, reach & targets & last_rank);
            }
        }
    }

    /// The pawns that may legally take en passant on `target`.
    ///
    /// The capture empties two squares at once, which no pin mask describes, so each one is tried.
    #[inline(always)]
    pub(super) fn en_passant_takers(&self, us: Color, target: Square) -> Bitboard {
        let victim = target.offset(-us.forward());
        let mut takers = Bitboard::EMPTY;
        for from in attacks::pawn(!us, target) & self.pieces_of(us, Role::Pawn) {
            let occupied = self.occupied() ^ from ^ victim ^ target;
            if (self.attackers(self.king(us), !us, occupied) & occupied).is_empty() {
                takers |= from;
            }
        }
        takers
    }
}
