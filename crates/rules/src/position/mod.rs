//! A position, its legal moves, and playing them.

mod castling;
mod generate;
mod key;
mod kingless;
mod material;
mod moves;
mod packing;
mod perft;
mod placement;
mod play;
mod search;
mod setup;
mod sink;
mod to_square;

pub(crate) use castling::{Castling, CastlingStyle};
pub use castling::{Variant, Wing};
pub(crate) use kingless::KinglessPosition;
pub(crate) use material::material_lead;
pub(crate) use moves::MoveKind;
pub use moves::{Move, MoveList, Moves};
pub(crate) use placement::Placement;
pub use search::Changes;
pub(crate) use setup::{CastlingRight, Setup, SetupError};

use crate::board::{Bitboard, Color, Cpu, Piece, Portable, Role, Square, attacks};

/// The pieces on the board, whose turn it is, and the rights that go with it.
///
/// Each side has one king, the side that has just moved is not in check, and no pawn stands on an end
/// rank. A position knows nothing of earlier ones: for repetition and results, see [`Game`](crate::Game).
///
/// Two positions are equal when their FENs mean the same.
///
/// ```
/// use touchmove_rules::{Color, Position, Role, Square};
///
/// let start = Position::default();
/// assert_eq!(start.legal_moves().len(), 20);
///
/// let next = start.play(start.read_move("Nf3")?)?;
/// assert_eq!(next.turn(), Color::Black);
/// assert_eq!(next.piece_at(Square::F3).map(|piece| piece.role), Some(Role::Knight));
/// # Ok::<(), touchmove_rules::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    placement: Placement,
    halfmove_clock: u32,
    fullmove_number: u32,
    turn: Color,
    /// The square that a pawn's double step has just passed over, whether or not en passant is legal.
    skipped: Option<Square>,
    castling_style: CastlingStyle,
}

/// The parts of a position that must be equal for a repetition (Article 9.2.3). Unlike a hash, it cannot collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RepetitionState(Placement, Color, Option<Square>);

/// The golden ratio as a 128-bit fraction, made odd so that multiplying by it is reversible.
const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

impl Position {
    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The piece on a square, if any.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement.piece_at(square)
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces_of(color, Role::King).0.trailing_zeros() as u8)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// Whether the side to move is in check with no way out.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// A move that gives checkmate at once, if there is one.
    pub fn mating_move(&self) -> Option<Move> {
        self.legal_moves().iter().copied().find(|&legal| self.play_unchecked(legal).is_checkmate())
    }

    /// Whether the side to move has no legal move but is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_moves() == 0
    }

    /// Whether this is a Chess960 position, in which castling is written as king takes rook.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.castling_style != CastlingStyle::Standard
    }

    /// The number of plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move about to be played. It starts at 1 and rises after Black's move.
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// The square on which a pawn can be taken en passant, if that capture is legal.
    #[inline]
    pub fn en_passant_square(&self) -> Option<Square> {
        self.skipped.filter(|&target| self.en_passant_capturers(Portable, self.turn, target).any())
    }

    #[inline(always)]
    pub(crate) fn placement(&self) -> &Placement {
        &self.placement
    }

    #[inline(always)]
    pub(crate) fn role(&self, role: Role) -> Bitboard {
        self.placement.role(role)
    }

    #[inline(always)]
    pub(crate) fn color(&self, color: Color) -> Bitboard {
        self.placement.color(color)
    }

    #[inline(always)]
    pub(crate) fn pieces_of(&self, color: Color, role: Role) -> Bitboard {
        self.color(color) & self.role(role)
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.color(Color::White) | self.color(Color::Black)
    }

    #[inline(always)]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.placement.straight_sliders()
    }

    #[inline(always)]
    fn diagonal_sliders(&self) -> Bitboard {
        self.placement.diagonal_sliders()
    }

    pub(crate) fn skipped_square(&self) -> Option<Square> {
        self.skipped
    }

    /// The pieces of `by` that attack `square`, if only the `occupied` squares block sliders.
    #[inline]
    pub(crate) fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.attackers_on(Portable, square, by, occupied)
    }

    #[inline(always)]
    fn attackers_on(&self, cpu: impl Cpu, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.color(by)
            & ((attacks::pawn(!by, square) & self.role(Role::Pawn))
                | (attacks::knight(square) & self.role(Role::Knight))
                | (attacks::king(square) & self.role(Role::King))
                | (cpu.bishop(square, occupied) & self.diagonal_sliders())
                | (cpu.rook(square, occupied) & self.straight_sliders()))
    }

    #[inline]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.attackers(self.king(self.turn), !self.turn, self.occupied())
    }

    /// A 128-bit hash of the [`RepetitionState`], for proofs, which cannot risk a collision of the 64-bit
    /// [`Position::key`].
    #[inline]
    pub(crate) fn fingerprint(&self) -> u128 {
        let rights = 2 * self.en_passant_square().map_or(0, |square| square as u128) + self.turn as u128;
        // Each step is reversible, so positions that differ in only one pair of bitboards never collide.
        self.placement.sets().as_chunks().0.iter().fold(rights.wrapping_mul(MULTIPLIER), |hash, [low, high]| {
            let mixed = (hash ^ (u128::from(high.0) << 64 | u128::from(low.0))).wrapping_mul(MULTIPLIER);
            (mixed ^ mixed >> 64).wrapping_mul(MULTIPLIER).rotate_left(64)
        })
    }

    /// Whether the two count as the same position for a repetition (Article 9.2.3). That is what [`Position::key`] hashes.
    #[inline]
    pub fn repeats(&self, other: &Position) -> bool {
        let sets = self.placement.sets().iter().zip(other.placement.sets());
        sets.fold(0, |differing, (own, other)| differing | (own.0 ^ other.0)) == 0
            && self.turn == other.turn
            && self.en_passant_square() == other.en_passant_square()
    }

    pub(crate) fn repetition_state(&self) -> RepetitionState {
        RepetitionState(self.placement, self.turn, self.en_passant_square())
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        let meaning = |p: &Position| (p.repetition_state(), p.halfmove_clock, p.fullmove_number, p.is_chess960());
        meaning(self) == meaning(other)
    }
}

impl Eq for Position {}

impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.repetition_state().hash(state);
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Position").field(&self.fen()).finish()
    }
}
