//! Computes an upper bound on the squares that each piece can ever reach, however long the game lasts.
//!
//! This is a fixed-point iteration. Every piece starts as fixed, meaning that it never moves and is never captured. Its
//! set of squares then grows by single steps past everything that is not fixed, until nothing changes. By induction
//! over any game, no piece leaves its set. A set that is too large only misses a proof, but one that is too small would
//! make a false proof.

use arrayvec::ArrayVec;

use crate::{
    board::{Bitboard, ByColor, Color, Role, Square, attacks},
    position::Position,
};

#[derive(Clone, Copy)]
pub struct PieceMobility {
    role: Role,
    home: Square,
    /// The squares on which the piece might stand.
    pub reach: Bitboard,
    /// The squares on which the piece might capture.
    capture_squares: Bitboard,
    /// The squares on which a pawn might stand after it has captured.
    after_capture: Bitboard,
    /// The squares on which a pawn might stand after it has promoted.
    promoted: Bitboard,
    may_be_taken: bool,
}

impl PieceMobility {
    fn is_immobile(&self) -> bool {
        self.reach == self.home.into()
    }

    /// The squares that the piece might attack or defend. One step is enough for a slider, because its reach includes
    /// every square that it could attack through.
    pub fn attacks(&self, color: Color) -> Bitboard {
        let steps = attacks::steps(color, self.role, self.reach);
        if self.promoted.any() { steps | promoted_steps(self.promoted) } else { steps }
    }
}

#[derive(Default)]
pub struct SideMobility {
    /// Every piece except the king.
    pub pieces: ArrayVec<PieceMobility, 62>,
    /// Where the king might stand.
    pub king: Bitboard,
    /// The squares that are neither permanently blocked nor permanently attacked.
    pub king_may_enter: Bitboard,
    /// The part of `king` on which it does not stalemate the other side, so that the game could continue.
    king_in_play: Bitboard,
}

/// How one side restricts the other, in the current pass of the iteration.
struct Constraints {
    fixed: Bitboard,
    fixed_king: Bitboard,
    /// The squares that are permanently attacked, in a way that cannot be blocked.
    guarded: Bitboard,
    /// The squares on which the other side might find a piece to capture.
    targets: Bitboard,
    /// The pawns that stay on their files and are never taken.
    permanent_pawns: Bitboard,
    /// If only the king can move: its `king` and `king_may_enter` squares.
    lone_king: Option<(Bitboard, Bitboard)>,
}

/// The mobility of both sides. Returns `None` if it could prove nothing: `winner` may promote, en passant is legal, or
/// a side may castle in Chess960.
pub fn analyse(position: &Position, winner: Color) -> Option<ByColor<SideMobility>> {
    // Standard castling needs no special case, because single steps reach the same squares.
    let may_castle = position.castling_bits() != 0;
    if (may_castle && position.is_chess960()) || position.en_passant_square().is_some() {
        return None;
    }
    let mut sides = ByColor::<SideMobility>::default();
    for color in Color::ALL {
        sides[color].add_pieces(position, color);
    }
    let mut constraints = ByColor::from_fn(|color| sides[color].constraints(color, may_castle));
    let (mut color, mut unchanged_passes) = (!winner, 0);
    while unchanged_passes < 2 {
        let (has_grown, capture_squares) = sides[color].grow(color, &constraints[color], &constraints[!color]);
        if color == winner && sides[color].pieces.iter().any(|piece| piece.promoted.any()) {
            return None;
        }
        let has_new_victims = sides[!color].mark_capturable(capture_squares);
        if has_grown {
            constraints[color] = sides[color].constraints(color, may_castle);
        }
        if has_new_victims {
            constraints[!color] = sides[!color].constraints(!color, may_castle);
        }
        (color, unchanged_passes) = (!color, if has_grown || has_new_victims { 0 } else { unchanged_passes + 1 });
    }
    Some(sides)
}

impl SideMobility {
    fn add_pieces(&mut self, position: &Position, color: Color) {
        const NONE: Bitboard = Bitboard::EMPTY;
        (self.king, self.king_in_play) = (position.king(color).into(), position.king(color).into());
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for home in position.pieces_of(color, role) {
                let reach = home.into();
                self.pieces.push(PieceMobility {
                    role,
                    home,
                    reach,
                    capture_squares: NONE,
                    after_capture: NONE,
                    promoted: NONE,
                    may_be_taken: false,
                });
            }
        }
    }

    fn constraints(&self, color: Color, may_castle: bool) -> Constraints {
        let fixed_king = if self.king.has_several() { Bitboard::EMPTY } else { self.king };
        // A confined king permanently attacks the squares that are adjacent to all of its possible squares.
        let mut guarded = if self.king.len() > 8 {
            Bitboard::EMPTY
        } else {
            self.king.into_iter().fold(Bitboard::FULL, |all, king| all & attacks::king(king))
        };
        let (mut fixed, mut targets, mut permanent_pawns, mut all_are_immobile) =
            (fixed_king, Bitboard::EMPTY, Bitboard::EMPTY, true);
        for piece in &self.pieces {
            targets |= piece.reach;
            all_are_immobile &= piece.is_immobile();
            if !piece.may_be_taken && piece.role == Role::Pawn && (piece.after_capture | piece.promoted).is_empty() {
                permanent_pawns |= piece.home;
            }
            if !piece.may_be_taken && piece.is_immobile() {
                fixed |= piece.home;
                guarded |= attacks::steps(color, piece.role, piece.reach);
            }
        }
        let lone_king =
            (all_are_immobile && !may_castle && self.king.len() <= 6).then_some((self.king, self.king_may_enter));
        Constraints { fixed, fixed_king, guarded, targets, permanent_pawns, lone_king }
    }

    /// Extends each piece's squares. Returns whether any set grew, and all the squares on which this side might
    /// capture.
    fn grow(&mut self, color: Color, ours: &Constraints, theirs: &Constraints) -> (bool, Bitboard) {
        let before = (self.king, self.king_in_play, self.king_may_enter);
        self.king_may_enter = !(ours.fixed ^ ours.fixed_king) & !theirs.guarded;
        let goes_on = self.king_may_enter & !theirs.lone_king.map_or(Bitboard::EMPTY, stalemating_squares);
        self.king_in_play = flood(self.king_in_play, goes_on, attacks::king_steps);
        let king_steps = attacks::king_steps(self.king_in_play);
        self.king |= king_steps & self.king_may_enter;
        let (mut has_grown, mut capture_squares) =
            (before != (self.king, self.king_in_play, self.king_may_enter), king_steps & goes_on);

        let open = !ours.fixed & !theirs.fixed_king;
        for piece in &mut self.pieces {
            let before = (piece.reach, piece.after_capture, piece.promoted);
            if piece.role == Role::Pawn {
                grow_pawn(piece, color, ours, theirs);
            } else {
                let steps = |from| attacks::steps(color, piece.role, from);
                piece.reach = flood(piece.reach, open, steps);
                piece.capture_squares = steps(piece.reach) & open;
            }
            has_grown |= before != (piece.reach, piece.after_capture, piece.promoted);
            capture_squares |= piece.capture_squares;
        }
        (has_grown, capture_squares)
    }

    /// Marks the pieces that might be captured on these squares. Returns whether any was newly marked.
    fn mark_capturable(&mut self, capture_squares: Bitboard) -> bool {
        let mut has_changed = false;
        for piece in self.pieces.iter_mut().filter(|piece| !piece.may_be_taken && (piece.reach & capture_squares).any())
        {
            (piece.may_be_taken, has_changed) = (true, true);
        }
        has_changed
    }
}

/// En passant needs no special case, because the victim's reach includes the square that it skips.
fn grow_pawn(pawn: &mut PieceMobility, color: Color, ours: &Constraints, theirs: &Constraints) {
    let vacant = !(ours.fixed | theirs.fixed);
    let push = |from: Bitboard| from.shift(color.forward());
    // Until it captures, it stays behind an opposing pawn that never leaves the file.
    let run = flood(pawn.home.into(), vacant & !theirs.permanent_pawns, push);
    let targets = theirs.targets & !ours.fixed;
    let captures = |from| attacks::steps(color, Role::Pawn, from) & targets;
    pawn.after_capture =
        flood(pawn.after_capture | captures(run), Bitboard::FULL, |from| (push(from) & vacant) | captures(from));
    let as_pawn = run | pawn.after_capture;
    pawn.capture_squares = captures(as_pawn);
    if (as_pawn & Bitboard::END_RANKS).any() {
        let open = !ours.fixed & !theirs.fixed_king;
        pawn.promoted = flood(pawn.promoted | (as_pawn & Bitboard::END_RANKS), open, promoted_steps);
        pawn.capture_squares |= pawn.promoted;
    }
    pawn.reach |= as_pawn | pawn.promoted;
}

fn promoted_steps(from: Bitboard) -> Bitboard {
    attacks::king_steps(from) | attacks::steps(Color::White, Role::Knight, from)
}

/// The squares on which our king would stalemate the other king wherever it stands, given that only it can move.
fn stalemating_squares((king, may_enter): (Bitboard, Bitboard)) -> Bitboard {
    king.into_iter().fold(Bitboard::FULL, |ending, square| {
        let beside = |square| attacks::king(square) | square;
        let stops_each_step =
            (attacks::king(square) & may_enter).into_iter().fold(Bitboard::FULL, |all, step| all & beside(step));
        ending & (beside(square) | stops_each_step)
    })
}

/// Flood fill: extends `reached` by `steps` within `allowed`, until it stops growing.
#[inline(always)]
pub fn flood(mut reached: Bitboard, allowed: Bitboard, steps: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    loop {
        let next = reached | (steps(reached) & allowed);
        if next == reached {
            return reached;
        }
        reached = next;
    }
}
