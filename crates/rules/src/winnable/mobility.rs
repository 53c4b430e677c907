//! Where each piece might ever go, however long the game lasts.
//!
//! Every piece begins as fixed: it never moves and is never taken. Its squares then grow, by single steps past all that
//! is not fixed, until nothing changes. By induction over any game, no piece leaves its squares. Sets that are too large
//! only lose a proof, but sets that are too small would make a false one.

use arrayvec::ArrayVec;

use crate::{
    board::{Bitboard, Color, Role, Square, attacks},
    position::Position,
};

#[derive(Clone, Copy)]
pub struct Unit {
    role: Role,
    home: Square,
    /// Where it might stand.
    pub reach: Bitboard,
    /// Where it might capture.
    strikes: Bitboard,
    /// For a pawn: where it might stand after a capture, and where after promoting.
    strayed: Bitboard,
    promoted: Bitboard,
    may_be_taken: bool,
}

impl Unit {
    fn is_still(&self) -> bool {
        self.reach == self.home.into()
    }

    /// What it might attack or defend. A slider's reach holds every square that it could look through.
    pub fn attacks(&self, color: Color) -> Bitboard {
        let steps = attacks::steps(color, self.role, self.reach);
        if self.promoted.any() { steps | promoted_steps(self.promoted) } else { steps }
    }
}

#[derive(Default)]
pub struct Army {
    /// All but the king.
    pub units: ArrayVec<Unit, 62>,
    /// Where the king might stand.
    pub king: Bitboard,
    /// All that is neither blocked nor guarded for ever.
    pub king_may_enter: Bitboard,
    /// The part of `king` from which the game could go on.
    king_roams: Bitboard,
}

/// What an army means to the other in one round.
struct Front {
    fixed: Bitboard,
    fixed_king: Bitboard,
    /// Attacked for ever, and so that nothing can come between.
    guarded: Bitboard,
    /// Where a piece might be there to take.
    targets: Bitboard,
    /// The pawns that stay on their files and are never taken.
    lasting_pawns: Bitboard,
    /// If only the king can move: where it might stand, and where it might step.
    lone_king: Option<(Bitboard, Bitboard)>,
}

/// Both armies, by colour. It is `None` if nothing could be proved: `winner` may promote, or there are rights to allow for.
pub fn analyse(position: &Position, winner: Color) -> Option<[Army; 2]> {
    // In standard chess, single steps take king and rook wherever castling does.
    let may_castle = position.castling_bits() != 0;
    if (may_castle && position.is_chess960()) || position.en_passant_square().is_some() {
        return None;
    }
    let mut armies = [Army::default(), Army::default()];
    for (army, color) in armies.iter_mut().zip(Color::ALL) {
        army.muster(position, color);
    }
    let mut fronts = Color::ALL.map(|color| armies[color as usize].front(color, may_castle));
    let (mut color, mut quiet_rounds) = (!winner, 0);
    while quiet_rounds < 2 {
        let [ours, theirs] = armies.get_disjoint_mut([color as usize, !color as usize]).expect("the colours differ");
        let (has_grown, strikes) = ours.grow(color, &fronts[color as usize], &fronts[!color as usize]);
        if color == winner && ours.units.iter().any(|unit| unit.promoted.any()) {
            return None;
        }
        let has_lost = theirs.suffer(strikes);
        if has_grown {
            fronts[color as usize] = ours.front(color, may_castle);
        }
        if has_lost {
            fronts[!color as usize] = theirs.front(!color, may_castle);
        }
        (color, quiet_rounds) = (!color, if has_grown || has_lost { 0 } else { quiet_rounds + 1 });
    }
    Some(armies)
}

impl Army {
    fn muster(&mut self, position: &Position, color: Color) {
        const NONE: Bitboard = Bitboard::EMPTY;
        (self.king, self.king_roams) = (position.king(color).into(), position.king(color).into());
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for home in position.pieces_of(color, role) {
                let reach = home.into();
                self.units.push(Unit {
                    role,
                    home,
                    reach,
                    strikes: NONE,
                    strayed: NONE,
                    promoted: NONE,
                    may_be_taken: false,
                });
            }
        }
    }

    fn front(&self, color: Color, may_castle: bool) -> Front {
        let fixed_king = if self.king.has_several() { Bitboard::EMPTY } else { self.king };
        // A king that is shut in guards what is beside all of its squares.
        let mut guarded = if self.king.len() > 8 {
            Bitboard::EMPTY
        } else {
            self.king.into_iter().fold(Bitboard::FULL, |all, king| all & attacks::king(king))
        };
        let (mut fixed, mut targets, mut lasting_pawns, mut all_are_still) =
            (fixed_king, Bitboard::EMPTY, Bitboard::EMPTY, true);
        for unit in &self.units {
            targets |= unit.reach;
            all_are_still &= unit.is_still();
            if !unit.may_be_taken && unit.role == Role::Pawn && (unit.strayed | unit.promoted).is_empty() {
                lasting_pawns |= unit.home;
            }
            if !unit.may_be_taken && unit.is_still() {
                fixed |= unit.home;
                guarded |= attacks::steps(color, unit.role, unit.reach);
            }
        }
        let lone_king =
            (all_are_still && !may_castle && self.king.len() <= 6).then_some((self.king, self.king_may_enter));
        Front { fixed, fixed_king, guarded, targets, lasting_pawns, lone_king }
    }

    /// Returns whether anything has changed, and all that this army might capture on.
    fn grow(&mut self, color: Color, ours: &Front, theirs: &Front) -> (bool, Bitboard) {
        let before = (self.king, self.king_roams, self.king_may_enter);
        self.king_may_enter = !(ours.fixed ^ ours.fixed_king) & !theirs.guarded;
        let goes_on = self.king_may_enter & !theirs.lone_king.map_or(Bitboard::EMPTY, stalemating_squares);
        self.king_roams = flood(self.king_roams, goes_on, attacks::king_steps);
        let king_steps = attacks::king_steps(self.king_roams);
        self.king |= king_steps & self.king_may_enter;
        let (mut has_grown, mut strikes) =
            (before != (self.king, self.king_roams, self.king_may_enter), king_steps & goes_on);

        let open = !ours.fixed & !theirs.fixed_king;
        for unit in &mut self.units {
            let before = (unit.reach, unit.strayed, unit.promoted);
            if unit.role == Role::Pawn {
                grow_pawn(unit, color, ours, theirs);
            } else {
                let steps = |from| attacks::steps(color, unit.role, from);
                unit.reach = flood(unit.reach, open, steps);
                unit.strikes = steps(unit.reach) & open;
            }
            has_grown |= before != (unit.reach, unit.strayed, unit.promoted);
            strikes |= unit.strikes;
        }
        (has_grown, strikes)
    }

    /// Returns whether a piece may be taken that was safe.
    fn suffer(&mut self, strikes: Bitboard) -> bool {
        let mut has_changed = false;
        for unit in self.units.iter_mut().filter(|unit| !unit.may_be_taken && (unit.reach & strikes).any()) {
            (unit.may_be_taken, has_changed) = (true, true);
        }
        has_changed
    }
}

/// A capture en passant needs no rule of its own: the victim's reach holds the square that it skips.
fn grow_pawn(pawn: &mut Unit, color: Color, ours: &Front, theirs: &Front) {
    let vacant = !(ours.fixed | theirs.fixed);
    let push = |from: Bitboard| from.shift(color.forward());
    // Until it captures, it stays behind an opposing pawn that never leaves the file.
    let run = flood(pawn.home.into(), vacant & !theirs.lasting_pawns, push);
    let prey = theirs.targets & !ours.fixed;
    let captures = |from| attacks::steps(color, Role::Pawn, from) & prey;
    pawn.strayed = flood(pawn.strayed | captures(run), Bitboard::FULL, |from| (push(from) & vacant) | captures(from));
    let as_pawn = run | pawn.strayed;
    pawn.strikes = captures(as_pawn);
    if (as_pawn & Bitboard::END_RANKS).any() {
        let open = !ours.fixed & !theirs.fixed_king;
        pawn.promoted = flood(pawn.promoted | (as_pawn & Bitboard::END_RANKS), open, promoted_steps);
        pawn.strikes |= pawn.promoted;
    }
    pawn.reach |= as_pawn | pawn.promoted;
}

fn promoted_steps(from: Bitboard) -> Bitboard {
    attacks::king_steps(from) | attacks::steps(Color::White, Role::Knight, from)
}

/// Where our king would leave theirs, which is all that they can move, without a move wherever it stood.
fn stalemating_squares((king, may_enter): (Bitboard, Bitboard)) -> Bitboard {
    king.into_iter().fold(Bitboard::FULL, |ending, square| {
        let beside = |square| attacks::king(square) | square;
        let stops_each_step =
            (attacks::king(square) & may_enter).into_iter().fold(Bitboard::FULL, |all, step| all & beside(step));
        ending & (beside(square) | stops_each_step)
    })
}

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
