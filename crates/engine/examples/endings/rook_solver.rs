//! Solves rook and one more man against rook, with the sets of Black's king's squares that `solver` uses.
//!
//! Five men are too many for passes over every placement. So each ply goes back only from the positions that the last one
//! solved, and of four mirror images only the one with the extra man in a5-d8 is kept.

use touchmove_rules::{Color, Piece, Role, Square};

use crate::{
    geometry::{attacks, between, bit, king_steps, squares},
    solver::{self, Results, Solver, Zeroing},
};

const KING: usize = 0;
const WHITE_ROOK: usize = 1;
const EXTRA: usize = 2;
const BLACK_ROOK: usize = 3;

const PLACEMENTS: usize = 2 * 16 * 64 * 64 * 64;
const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
/// A longer win is a draw by the fifty-move rule.
const MAX_PLIES: u8 = 100;

/// Every man but Black's king, and the side to move.
#[derive(Clone, Copy)]
struct Placement {
    extra: Role,
    squares: [u8; 4],
    turn: Color,
}

/// The positions of one placement with Black to move.
#[derive(Clone, Copy)]
pub struct Solved {
    pub results: Results,
    pub zeroing: Zeroing,
    /// The plies to a zeroing move or mate, for each square on which Black's king loses.
    pub distances: [u8; 64],
}

/// The positions with the extra man on one square, by [`slice_index`].
pub type Slice = Vec<Solved>;

/// Sets of positions by the index of their placement, which can be gone through without looking at the empty ones.
struct Frontier {
    sets: Vec<u64>,
    indices: Vec<usize>,
}

struct Tables {
    extra: Role,
    results: Vec<Results>,
    zeroing: Vec<Zeroing>,
}

pub fn slice_index(king: u8, white_rook: u8, black_rook: u8) -> usize {
    [king, white_rook, black_rook].into_iter().fold(0, |index, square| 64 * index + usize::from(square))
}

/// The set as it is when each square is xored with `flip`.
fn mirrored(set: u64, flip: u8) -> u64 {
    match flip {
        0 => set,
        7 => set.reverse_bits().swap_bytes(),
        56 => set.swap_bytes(),
        _ => set.reverse_bits(),
    }
}

impl Placement {
    fn at(extra: Role, index: usize) -> Placement {
        let bits = |shift: usize, count: usize| (index >> shift & ((1 << count) - 1)) as u8;
        let squares = [bits(12, 6), bits(6, 6), 32 + 8 * bits(20, 2) + bits(18, 2), bits(0, 6)];
        Placement { extra, squares, turn: Color::ALL[index >> 22] }
    }

    fn index(self) -> usize {
        let extra = usize::from(self.squares[EXTRA] / 8 % 4 * 4 + self.squares[EXTRA] % 4);
        (self.turn as usize) << 22 | extra << 18 | self.index_in_slice()
    }

    fn index_in_slice(self) -> usize {
        slice_index(self.squares[KING], self.squares[WHITE_ROOK], self.squares[BLACK_ROOK])
    }

    fn piece(self, slot: usize) -> Piece {
        let color = if slot == BLACK_ROOK { Color::Black } else { Color::White };
        Piece { color, role: [Role::King, Role::Rook, self.extra, Role::Rook][slot] }
    }

    fn occupied(self) -> u64 {
        self.squares.into_iter().fold(0, |set, square| set | bit(square))
    }

    fn attacks(self, slot: usize) -> u64 {
        attacks(self.piece(slot), self.squares[slot], self.occupied())
    }

    /// Where `color` is in check.
    fn checks(self, color: Color) -> u64 {
        match color {
            Color::Black => self.attacks(WHITE_ROOK) | self.attacks(EXTRA),
            Color::White if self.attacks(BLACK_ROOK) & bit(self.squares[KING]) == 0 => 0,
            Color::White => !between(self.squares[BLACK_ROOK], self.squares[KING]),
        }
    }

    fn legal(self) -> u64 {
        if self.occupied().count_ones() < 4 {
            return 0;
        }
        !(self.occupied() | self.attacks(KING) | self.checks(!self.turn))
    }

    fn moved(mut self, slot: usize, to: u8) -> Placement {
        (self.squares[slot], self.turn) = (to, !self.turn);
        self
    }

    fn passed(self) -> Placement {
        Placement { turn: !self.turn, ..self }
    }

    /// The four men that are left when this one is taken.
    fn without(self, victim: usize) -> solver::Placement {
        let [first, second] = match victim {
            WHITE_ROOK => [EXTRA, BLACK_ROOK],
            EXTRA => [WHITE_ROOK, BLACK_ROOK],
            _ => [WHITE_ROOK, EXTRA],
        };
        let material = [first, second].map(|slot| Some(self.piece(slot)));
        solver::Placement::new(material, [KING, first, second].map(|slot| self.squares[slot]), self.turn)
    }

    /// The placement itself, or the four that it stands for if the pawn is on its last rank.
    fn promotions(self) -> impl Iterator<Item = Placement> {
        let promotes = self.extra == Role::Pawn && self.squares[EXTRA] >= 56;
        let promoted = PROMOTIONS.into_iter().filter(move |_| promotes).map(move |extra| Placement { extra, ..self });
        promoted.chain((!promotes).then_some(self))
    }

    /// Goes through the moves of `color` that are not zeroing, Black's king's aside. They can all be taken back, so they
    /// also lead to the placements that came before. `visit` gets the index, its flip and the squares passed over.
    fn for_each_quiet_move(self, color: Color, mut visit: impl FnMut(usize, u8, u64)) {
        let occupied = self.occupied();
        for slot in (0..4).filter(|&slot| self.piece(slot).color == color && self.piece(slot).role != Role::Pawn) {
            let from = self.squares[slot];
            for to in squares(attacks(self.piece(slot), from, 0) & !occupied) {
                let path = between(from, to);
                if path & occupied == 0 {
                    let mut other = self.moved(slot, to);
                    let flip = 7 * (other.squares[EXTRA] % 8 / 4) + 56 * u8::from(other.squares[EXTRA] < 32);
                    other.squares = other.squares.map(|square| square ^ flip);
                    visit(other.index(), flip, path);
                }
            }
        }
    }

    /// `pushed` gives the results after the pawn has moved straight on.
    fn zeroing(self, solver: &mut Solver, pushed: &impl Fn(Placement) -> Results) -> Zeroing {
        let mut zeroing = Zeroing::default();
        let captures = match self.turn {
            Color::White => [(KING, BLACK_ROOK), (WHITE_ROOK, BLACK_ROOK), (EXTRA, BLACK_ROOK)].as_slice(),
            Color::Black => [(BLACK_ROOK, WHITE_ROOK), (BLACK_ROOK, EXTRA)].as_slice(),
        };
        for &(slot, victim) in captures {
            let (from, to) = (self.squares[slot], self.squares[victim]);
            if self.attacks(slot) & bit(to) != 0 {
                for after in self.moved(slot, to).promotions() {
                    zeroing.add(solver.converted(after.without(victim)).map(|set| set & !between(from, to)), true);
                }
            }
            if self.turn == Color::Black {
                let after = solver.converted(self.passed().without(victim));
                zeroing.add(after.map(|set| king_steps(set & bit(to))), true);
            }
        }
        if self.turn == Color::White && self.extra == Role::Pawn {
            for after in self.moved(EXTRA, self.squares[EXTRA] + 8).promotions() {
                zeroing.add(pushed(after), false);
            }
        }
        zeroing
    }
}

impl Frontier {
    fn new() -> Frontier {
        Frontier { sets: vec![0; PLACEMENTS], indices: Vec::new() }
    }

    fn add(&mut self, index: usize, set: u64) {
        if set != 0 {
            if self.sets[index] == 0 {
                self.indices.push(index);
            }
            self.sets[index] |= set;
        }
    }

    /// In the order of the indices, which is kinder to the cache.
    fn take(&mut self) -> Vec<(usize, u64)> {
        self.indices.sort_unstable();
        self.indices.drain(..).map(|index| (index, std::mem::take(&mut self.sets[index]))).collect()
    }
}

impl Tables {
    /// Where some move that is not zeroing leads to a position that is not known to be won for the other side.
    fn escapes(&self, index: usize) -> u64 {
        let placement = Placement::at(self.extra, index);
        let open = |index: usize| self.results[index].legal & !self.results[index].won;
        let mut found = if placement.turn == Color::Black { king_steps(open(placement.passed().index())) } else { 0 };
        placement.for_each_quiet_move(placement.turn, |other, flip, path| found |= mirrored(open(other), flip) & !path);
        found
    }

    /// Adds the unsolved positions from which a move that is not zeroing leads to one of these.
    fn add_predecessors(&self, solved: &[(usize, u64)], frontier: &mut Frontier) {
        let mut add = |index: usize, set: u64| frontier.add(index, set & self.results[index].drawn());
        for &(index, set) in solved {
            let placement = Placement::at(self.extra, index);
            if placement.turn == Color::White {
                add(placement.passed().index(), king_steps(set));
            }
            placement.for_each_quiet_move(!placement.turn, |other, flip, path| add(other, mirrored(set & !path, flip)));
        }
    }
}

/// Solves the positions with this extra man, and returns those that have it on `square`. `earlier` has the slices that
/// a move of the pawn leads to.
pub fn solve(solver: &mut Solver, (extra, square): (Role, Square), earlier: &[((Role, Square), Slice)]) -> Slice {
    let pushed = |after: Placement| {
        let man = (after.extra, Square::ALL[usize::from(after.squares[EXTRA])]);
        let (_, slice) = earlier.iter().find(|(other, _)| *other == man).expect("the pawn is solved from the end");
        slice[after.index_in_slice()].results
    };
    let placement = |index| Placement::at(extra, index);
    let is_on_square = |index| placement(index).squares[EXTRA] == square as u8;
    let is_in_slice = |index| is_on_square(index) && placement(index).turn == Color::Black;

    let (results, zeroing) = (vec![Results::default(); PLACEMENTS], vec![Zeroing::default(); PLACEMENTS]);
    let mut tables = Tables { extra, results, zeroing };
    let mut indices: Vec<usize> = (0..PLACEMENTS).filter(|&index| extra != Role::Pawn || is_on_square(index)).collect();
    for &index in &indices {
        tables.results[index].legal = placement(index).legal();
    }
    indices.retain(|&index| tables.results[index].legal != 0);

    let (mut wins, mut losses) = (Frontier::new(), Frontier::new());
    let (mut won, mut lost) = (Vec::new(), Vec::new());
    for index in indices {
        let (zeroing, legal) = (placement(index).zeroing(solver, &pushed), tables.results[index].legal);
        let no_quiet_move = legal & !tables.escapes(index);
        let mates = no_quiet_move & !zeroing.exists & placement(index).checks(placement(index).turn);
        (tables.zeroing[index], tables.results[index].lost) = (zeroing, mates);
        lost.extend((mates != 0).then_some((index, mates)));
        wins.add(index, legal & zeroing.wins);
        losses.add(index, no_quiet_move & zeroing.exists);
    }

    let mut distances = vec![[0; 64]; 64 * 64 * 64];
    for plies in 1..=MAX_PLIES {
        tables.add_predecessors(&lost, &mut wins);
        tables.add_predecessors(&won, &mut losses);
        (won, lost) = (wins.take(), losses.take());
        lost.retain_mut(|(index, set)| {
            *set &= !(tables.zeroing[*index].wins | tables.zeroing[*index].draws);
            if *set != 0 {
                *set &= !tables.escapes(*index);
            }
            *set != 0
        });
        for &(index, set) in &won {
            tables.results[index].won |= set;
        }
        for &(index, set) in &lost {
            tables.results[index].lost |= set;
            for king in squares(if is_in_slice(index) { set } else { 0 }) {
                distances[placement(index).index_in_slice()][usize::from(king)] = plies;
            }
        }
    }
    let slice = (0..PLACEMENTS).filter(|&index| is_in_slice(index)).zip(distances);
    slice
        .map(|(index, distances)| Solved { results: tables.results[index], zeroing: tables.zeroing[index], distances })
        .collect()
}
