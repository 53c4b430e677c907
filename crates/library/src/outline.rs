//! What the index needs to know of a game's positions.

use std::sync::LazyLock;

use touchmove_engine::Opening;
use touchmove_rules::{
    Color, Move, Position, Role,
    pgn::{LineVisitor, PackedLine},
};

use crate::text::MenLeft;

/// The keys of this many positions are kept. Later ones are seldom needed, and are then found by a replay.
pub const KEPT_KEYS: usize = Opening::MAX_PLIES + 1;

static USUAL_START: LazyLock<(Position, u64)> =
    LazyLock::new(|| (Position::default(), Position::default().placement_key()));

/// A run of positions in which the pawns stand still.
#[derive(Clone, Copy)]
pub struct Structure {
    pub key: u32,
    /// The number of its first position, where the start is 0.
    pub first_ply: u32,
}

/// White's pawns and Black's.
#[inline(always)]
pub fn pawns(position: &Position) -> [u64; 2] {
    [Color::White, Color::Black].map(|color| position.color_bits(color) & position.role_bits(Role::Pawn))
}

/// It is stored, so it may never change.
#[inline(always)]
pub fn structure_key([white, black]: [u64; 2]) -> u32 {
    let product = u128::from(white ^ 0x9e37_79b9_7f4a_7c15) * u128::from(black ^ 0xbf58_476d_1ce4_e5b9);
    ((product as u64 ^ (product >> 64) as u64).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
}

pub struct Outline {
    pub plies: u32,
    pub opening: Option<Opening>,
    pub structures: Vec<Structure>,
    /// The low half of each position's key.
    pub keys: [u32; KEPT_KEYS],
    /// At the end.
    pub men_left: MenLeft,
    placement_key: u64,
    has_usual_start: bool,
}

impl Default for Outline {
    fn default() -> Outline {
        Outline {
            plies: 0,
            opening: None,
            structures: Vec::with_capacity(128),
            keys: [0; KEPT_KEYS],
            men_left: MenLeft([0; 4]),
            placement_key: 0,
            has_usual_start: false,
        }
    }
}

impl Outline {
    pub fn of(line: &PackedLine) -> Outline {
        let (mut outline, mut replay) = (Outline::default(), line.replay());
        while replay.advance_with(|before, played| outline.visit_move(before, played)) {}
        outline.visit_end(replay.position());
        outline
    }

    /// Until the end, `structures` has an entry for every position.
    #[inline(always)]
    fn visit_position(&mut self, position: &Position) {
        if self.plies == 0 {
            self.has_usual_start = position.repeats(&USUAL_START.0);
            self.placement_key = if self.has_usual_start { USUAL_START.1 } else { position.placement_key() };
        }
        self.structures.push(Structure { key: structure_key(pawns(position)), first_ply: self.plies });
        if let Some(kept) = self.keys.get_mut(self.plies as usize) {
            let key = self.placement_key ^ position.state_key();
            *kept = key as u32;
            if let Some(opening) = Opening::with_key(position, key).filter(|_| self.has_usual_start) {
                self.opening = Some(opening);
            }
        }
    }
}

impl LineVisitor for Outline {
    #[inline(always)]
    fn visit_move(&mut self, before: &Position, played: Option<Move>) {
        self.visit_position(before);
        self.plies += 1;
        if let Some(legal) = played.filter(|_| (self.plies as usize) < KEPT_KEYS) {
            self.placement_key ^= before.key_change(legal);
        }
    }

    fn visit_end(&mut self, position: &Position) {
        self.visit_position(position);
        self.men_left = MenLeft::of(position);
        // As `dedup_by_key`, without a branch.
        let (mut kept, mut last) = (1, self.structures[0].key);
        for index in 1..self.structures.len() {
            let structure = self.structures[index];
            self.structures[kept] = structure;
            kept += usize::from(structure.key != std::mem::replace(&mut last, structure.key));
        }
        self.structures.truncate(kept);
    }
}
