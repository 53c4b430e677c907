//! The legal move generator.
//!
//! Checks and pins are turned into masks first, so no move has to be played to test its legality. The generator is
//! fully inlined, with one copy for each colour, [`Cpu`] and [`Sink`].

use super::{
    Castling, Move, MoveKind, MoveList, Position, Wing,
    sink::{MoveCounter, Sink},
};
use crate::board::{AnyCpu, Bitboard, Color, Cpu, Portable, Role, Square, attacks, attacks::KingZoneOrigins, on_cpu};

/// The check and pin masks that restrict every piece but the king.
struct MoveMasks {
    /// The squares that a piece may move to: any without a piece of ours or, in check, those that block or capture the
    /// checker.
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
    /// let moves: Vec<String> = position.legal_moves().into_iter().map(|m| position.san(m)).collect();
    /// assert_eq!(moves, ["Kxg2"]);
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::default();
        self.list_moves(&mut list);
        list
    }

    pub(super) fn list_moves_on(&self, any_cpu: AnyCpu, list: &mut MoveList) {
        list.0.clear();
        on_cpu!(any_cpu, |cpu| self.generate(cpu, list));
    }

    pub(crate) fn count_moves(&self) -> u32 {
        on_cpu!(AnyCpu::best(), |cpu| {
            let mut count = MoveCounter(0);
            self.generate(cpu, &mut count);
            count.0
        })
    }

    pub(crate) fn legal_castling(&self, wing: Wing) -> Option<Move> {
        let (us, mut moves) = (self.turn, MoveList::default());
        self.king_moves(Portable, us, self.king(us), &mut moves);
        moves.iter().copied().find(|legal| legal.castling() == Some(wing))
    }

    #[inline(always)]
    pub(super) fn generate(&self, cpu: impl Cpu, sink: &mut impl Sink) {
        match self.turn {
            Color::White => self.generate_for(cpu, Color::White, sink),
            Color::Black => self.generate_for(cpu, Color::Black, sink),
        }
    }

    /// `us` must be the side to move. Passing a constant lets the compiler remove every branch on the colour.
    #[inline(always)]
    pub(super) fn generate_for(&self, cpu: impl Cpu, us: Color, sink: &mut impl Sink) {
        let (king, ours, theirs) = (self.king(us), self.color(us), self.color(!us));
        self.king_moves(cpu, us, king, sink);

        let leapers = theirs
            & ((attacks::pawn(us, king) & self.role(Role::Pawn)) | (attacks::knight(king) & self.role(Role::Knight)));
        // The sliders that would give check if our own pieces were removed: checkers and possible pinners.
        let straight = cpu.rook(king, theirs) & theirs & self.straight_sliders();
        let diagonal = cpu.bishop(king, theirs) & theirs & self.diagonal_sliders();
        if (leapers | straight | diagonal).is_empty() {
            // No check and no pin is the common case, so it gets its own copy with the masks optimised away.
            let free = MoveMasks { targets: !ours, straight_pins: Bitboard::EMPTY, diagonal_pins: Bitboard::EMPTY };
            self.piece_moves(cpu, us, &free, sink);
            self.pawn_moves(us, &free, sink);
        } else if let Some(masks) = self.move_masks(us, king, leapers, [straight, diagonal]) {
            self.piece_moves(cpu, us, &masks, sink);
            self.pawn_moves(us, &masks, sink);
        }
        if let Some(to) = self.skipped {
            for from in self.en_passant_capturers(cpu, us, to) {
                sink.single(Move { role: Role::Pawn, from, to, kind: MoveKind::EnPassant });
            }
        }
    }

    /// Returns `None` in a double check, where only the king can move. `sliders` holds the straight ones, then the
    /// diagonal.
    #[inline(always)]
    fn move_masks(&self, us: Color, king: Square, leapers: Bitboard, sliders: [Bitboard; 2]) -> Option<MoveMasks> {
        let ours = self.color(us);
        let (mut checkers, mut check_line, mut pins) = (leapers, leapers, [Bitboard::EMPTY; 2]);
        for kind in 0..2 {
            for slider in sliders[kind] {
                let line = attacks::between(king, slider) | slider;
                if (line & ours).is_empty() {
                    checkers |= slider;
                    check_line |= line;
                } else if !(line & ours).has_several() {
                    pins[kind] |= line;
                }
            }
        }
        let targets = if checkers.is_empty() { !ours } else { check_line };
        (!checkers.has_several()).then_some(MoveMasks { targets, straight_pins: pins[0], diagonal_pins: pins[1] })
    }

    /// The squares that `by` attacks. Knights and sliders count only if they stand on the `near` squares.
    #[inline(always)]
    fn attacked_by(&self, cpu: impl Cpu, by: Color, near: &KingZoneOrigins, occupied: Bitboard) -> Bitboard {
        let pawns = self.pieces_of(by, Role::Pawn);
        let mut attacked =
            attacks::pawns_west(by, pawns) | attacks::pawns_east(by, pawns) | attacks::king(self.king(by));
        for knight in self.pieces_of(by, Role::Knight) & near.knights {
            attacked |= attacks::knight(knight);
        }
        for slider in self.color(by) & self.diagonal_sliders() & near.diagonal {
            attacked |= cpu.bishop(slider, occupied);
        }
        for slider in self.color(by) & self.straight_sliders() & near.straight {
            attacked |= cpu.rook(slider, occupied);
        }
        attacked
    }

    #[inline(always)]
    fn king_moves(&self, cpu: impl Cpu, us: Color, king: Square, sink: &mut impl Sink) {
        // Remove the king from the occupancy, so that it cannot step back along the line of a check.
        let (steps, occupied) = (attacks::king(king) & !self.color(us), self.occupied() ^ king);
        let rooks = self.placement.castling_rooks() & self.color(us);
        let mut unblocked = Bitboard::EMPTY;
        if rooks.any() {
            unblocked = rooks & cpu.rook(king, occupied);
        }
        if unblocked.is_empty() {
            if steps.any() {
                let attacked = self.attacked_by(cpu, !us, attacks::king_zone_origins(king), occupied);
                sink.piece_moves(Role::King, king, steps & !attacked);
            }
            return;
        }
        let attacked = self.attacked_by(cpu, !us, &KingZoneOrigins::EVERYWHERE, occupied);
        sink.piece_moves(Role::King, king, steps & !attacked);
        for rook in unblocked {
            let castling = Castling { king, rook };
            // In Chess960 the castling rook may be the only piece that blocks an attack along the rank on the king's
            // target.
            if ((castling.must_be_empty() & occupied) | (castling.must_be_safe() & attacked)).is_empty()
                && (!self.is_chess960()
                    || (cpu.rook(castling.king_target(), occupied ^ rook) & self.straight_sliders() & self.color(!us))
                        .is_empty())
            {
                sink.single(Move { role: Role::King, from: king, to: rook, kind: MoveKind::Castle });
            }
        }
    }

    #[inline(always)]
    fn piece_moves(&self, cpu: impl Cpu, us: Color, masks: &MoveMasks, sink: &mut impl Sink) {
        let &MoveMasks { targets, straight_pins, diagonal_pins } = masks;
        let (ours, occupied) = (self.color(us), self.occupied());
        let role_on = |square, other| if self.role(Role::Queen).contains(square) { Role::Queen } else { other };
        let pin_mask = |pins: Bitboard, square| if pins.contains(square) { pins } else { Bitboard::FULL };

        for from in self.pieces_of(us, Role::Knight) & !(straight_pins | diagonal_pins) {
            sink.piece_moves(Role::Knight, from, attacks::knight(from) & targets);
        }
        for from in ours & self.diagonal_sliders() & !straight_pins {
            let reach = cpu.bishop(from, occupied) & pin_mask(diagonal_pins, from);
            sink.piece_moves(role_on(from, Role::Bishop), from, reach & targets);
        }
        for from in ours & self.straight_sliders() & !diagonal_pins {
            let reach = cpu.rook(from, occupied) & pin_mask(straight_pins, from);
            sink.piece_moves(role_on(from, Role::Rook), from, reach & targets);
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, us: Color, masks: &MoveMasks, sink: &mut impl Sink) {
        let &MoveMasks { targets, straight_pins, diagonal_pins, .. } = masks;
        let (pawns, empty, forward) = (self.pieces_of(us, Role::Pawn), !self.occupied(), us.forward());

        let pushers = pawns & !diagonal_pins;
        let steps = empty
            & ((pushers & !straight_pins).shift(forward) | ((pushers & straight_pins).shift(forward) & straight_pins));
        let double_steps = (steps & Bitboard::rank(us.rank(2))).shift(forward) & empty;
        sink.pawn_moves(2 * forward, double_steps & targets, MoveKind::DoubleStep);

        let capturers = pawns & !straight_pins;
        let (free, pinned) = (capturers & !diagonal_pins, capturers & diagonal_pins);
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
    /// The capture empties two squares at once, which pin masks cannot describe, so each capture is tested directly.
    #[inline(always)]
    pub(super) fn en_passant_capturers(&self, cpu: impl Cpu, us: Color, target: Square) -> Bitboard {
        let victim = target.offset(-us.forward());
        let mut capturers = Bitboard::EMPTY;
        for from in attacks::pawn(!us, target) & self.pieces_of(us, Role::Pawn) {
            let occupied = self.occupied() ^ from ^ victim ^ target;
            if (self.attackers_on(cpu, self.king(us), !us, occupied) & occupied).is_empty() {
                capturers |= from;
            }
        }
        capturers
    }
}
