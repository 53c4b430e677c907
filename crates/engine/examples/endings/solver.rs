//! Solves endings backwards from their ends, 64 positions at a time.
//!
//! A `Placement` has all the pieces but Black's king, and a bitboard says for which of that king's squares something
//! holds. A *zeroing* move is a capture or a pawn move. It leads to positions that are solved already, since captures
//! and promotions change the material, and the most advanced pawns are solved first.

use std::collections::HashMap;

use touchmove_engine::training::layout::{Material, precedence};
use touchmove_rules::{Color, Piece, Role};

use crate::geometry::{attacks, between, bit, king_steps, squares};

const WHITE_KING: Piece = Piece { color: Color::White, role: Role::King };
const PLACEMENTS: usize = 1 << 18;

/// White's king and the pieces of the material, each with its square, and the side to move.
#[derive(Clone, Copy)]
pub struct Placement {
    pieces: [Option<Piece>; 3],
    squares: [u8; 3],
    turn: Color,
}

/// The results of a placement, for the side to move.
#[derive(Clone, Copy, Default)]
pub struct Results {
    pub legal: u64,
    pub won: u64,
    pub lost: u64,
}

/// What the zeroing moves of a placement achieve.
#[derive(Clone, Copy, Default)]
pub struct Zeroing {
    pub exists: u64,
    pub wins: u64,
    pub draws: u64,
    pub wins_by_capture: u64,
    pub draws_by_capture: u64,
}

/// All that is known of one material, by [`Placement::index`].
pub struct Solution {
    pub results: Vec<Results>,
    pub zeroing: Vec<Zeroing>,
    /// The plies to a zeroing move or mate, for each square of Black's king.
    pub distances: Vec<[u8; 64]>,
}

/// Keeps the results of each material, for those that lead to it.
#[derive(Default)]
pub struct Solver {
    solved: HashMap<[usize; 2], Vec<Results>>,
}

impl Placement {
    pub fn new([first, second]: Material, squares: [u8; 3], turn: Color) -> Placement {
        Placement { pieces: [Some(WHITE_KING), first, second], squares, turn }
    }

    pub fn index(self) -> usize {
        self.squares
            .iter()
            .fold(usize::from(self.turn == Color::Black), |index, &square| 64 * index + usize::from(square))
    }

    /// Each piece, with its place in the arrays and its square.
    fn each(self) -> impl Iterator<Item = (usize, Piece, u8)> {
        (0..3).filter_map(move |slot| Some((slot, self.pieces[slot]?, self.squares[slot])))
    }

    fn occupied(self) -> u64 {
        self.each().fold(0, |set, (.., square)| set | bit(square))
    }

    /// Where `color` is in check.
    fn checks(self, color: Color) -> u64 {
        let (occupied, king) = (self.occupied(), self.squares[0]);
        let by = |(_, piece, from)| match attacks(piece, from, occupied) {
            attacked if color == Color::Black => attacked,
            attacked if attacked & bit(king) != 0 => !between(from, king),
            _ => 0,
        };
        self.each().filter(|(_, piece, _)| piece.color != color).map(by).fold(0, |set, more| set | more)
    }

    fn legal(self) -> u64 {
        let is_valid = |slot: usize| match self.pieces[slot] {
            Some(piece) => piece.role != Role::Pawn || (8..56).contains(&self.squares[slot]),
            None => self.squares[slot] == 0,
        };
        if !(1..3).all(is_valid) || self.occupied().count_ones() as usize != self.each().count() {
            return 0;
        }
        !(self.occupied() | king_steps(bit(self.squares[0])) | self.checks(!self.turn))
    }

    /// How many ranks the pawns have advanced in all.
    fn advancement(self) -> u8 {
        let pawns = self.each().filter(|(_, piece, _)| piece.role == Role::Pawn);
        pawns.map(|(_, pawn, square)| if pawn.color == Color::White { square / 8 } else { 7 - square / 8 }).sum()
    }

    fn passed(self) -> Placement {
        Placement { turn: !self.turn, ..self }
    }

    fn moved(mut self, slot: usize, to: u8) -> Placement {
        self.squares[slot] = to;
        self.passed()
    }

    fn without(mut self, slot: usize) -> Placement {
        (self.pieces[slot], self.squares[slot]) = (None, 0);
        self
    }

    /// With the pieces in the order of a [`Material`].
    fn sorted(mut self) -> Placement {
        if precedence(self.pieces[1]) < precedence(self.pieces[2]) {
            self.pieces.swap(1, 2);
            self.squares.swap(1, 2);
        }
        self
    }

    /// Where some move that is not zeroing leads into the set that `target` picks from its results.
    fn reaches(self, results: &[Results], target: impl Fn(Results) -> u64) -> u64 {
        let occupied = self.occupied();
        let mut found = if self.turn == Color::Black { king_steps(target(results[self.passed().index()])) } else { 0 };
        for (slot, piece, from) in
            self.each().filter(|(_, piece, _)| piece.color == self.turn && piece.role != Role::Pawn)
        {
            for to in squares(attacks(piece, from, 0) & !occupied).filter(|&to| between(from, to) & occupied == 0) {
                found |= target(results[self.moved(slot, to).index()]) & !between(from, to);
            }
        }
        found
    }
}

impl Results {
    pub fn drawn(self) -> u64 {
        self.legal & !self.won & !self.lost
    }

    pub fn map(self, change: impl Fn(u64) -> u64) -> Results {
        Results { legal: change(self.legal), won: change(self.won), lost: change(self.lost) }
    }
}

impl Zeroing {
    /// Adds a move that leads to these results for the other side.
    pub fn add(&mut self, after: Results, is_capture: bool) {
        self.exists |= after.legal;
        self.wins |= after.lost;
        self.draws |= after.drawn();
        if is_capture {
            self.wins_by_capture |= after.lost;
            self.draws_by_capture |= after.drawn();
        }
    }
}

impl Solver {
    pub fn solve(&mut self, material: Material) -> Solution {
        let all = Color::ALL.into_iter().flat_map(|turn| {
            (0..PLACEMENTS)
                .map(move |index| Placement::new(material, [12, 6, 0].map(|shift| (index >> shift & 63) as u8), turn))
        });
        let mut results = vec![Results::default(); 2 * PLACEMENTS];
        let mut stages = vec![Vec::new(); 13];
        for placement in all {
            results[placement.index()].legal = placement.legal();
            if results[placement.index()].legal != 0 {
                stages[usize::from(placement.advancement())].push(placement);
            }
        }
        let mut solution = Solution {
            results,
            zeroing: vec![Zeroing::default(); 2 * PLACEMENTS],
            distances: vec![[0; 64]; 2 * PLACEMENTS],
        };
        for stage in stages.into_iter().rev() {
            for &placement in &stage {
                solution.zeroing[placement.index()] = self.zeroing(placement, &solution.results);
            }
            solution.solve_stage(stage);
        }
        self.solved.insert(material.map(precedence), solution.results.clone());
        solution
    }

    /// The results after a capture or promotion. Their material is solved if this is the first need of it.
    pub fn converted(&mut self, placement: Placement) -> Results {
        let placement = placement.sorted();
        let material = [placement.pieces[1], placement.pieces[2]];
        if !self.solved.contains_key(&material.map(precedence)) {
            self.solve(material);
        }
        self.solved[&material.map(precedence)][placement.index()]
    }

    fn zeroing(&mut self, placement: Placement, results: &[Results]) -> Zeroing {
        let (mut zeroing, occupied) = (Zeroing::default(), placement.occupied());
        let victims = || placement.each().filter(|&(slot, piece, _)| slot > 0 && piece.color != placement.turn);
        for (victim, _, square) in victims().filter(|_| placement.turn == Color::Black) {
            let after = self.converted(placement.without(victim).passed());
            zeroing.add(after.map(|set| king_steps(set & bit(square))), true);
        }
        for (slot, piece, from) in placement.each().filter(|(_, piece, _)| piece.color == placement.turn) {
            for (victim, _, to) in victims().filter(|&(.., to)| attacks(piece, from, occupied) & bit(to) != 0) {
                for after in promotions(placement.without(victim).moved(slot, to), slot) {
                    zeroing.add(self.converted(after).map(|set| set & !between(from, to)), true);
                }
            }
            if piece.role != Role::Pawn {
                continue;
            }
            let ahead = |square: u8| if piece.color == Color::White { square + 8 } else { square - 8 };
            let to = ahead(from);
            if occupied & bit(to) != 0 {
                continue;
            }
            for after in promotions(placement.moved(slot, to), slot) {
                let is_promotion = after.pieces != placement.pieces;
                zeroing.add(if is_promotion { self.converted(after) } else { results[after.index()] }, false);
            }
            if from / 8 == [1, 6][usize::from(piece.color == Color::Black)] && occupied & bit(ahead(to)) == 0 {
                let after = self.with_en_passant(placement.moved(slot, ahead(to)), slot, to, results);
                zeroing.add(after.map(|set| set & !bit(to)), false);
            }
        }
        zeroing
    }

    /// The results after the pawn in `slot` has moved two squares, over `skipped`.
    fn with_en_passant(&mut self, placement: Placement, slot: usize, skipped: u8, results: &[Results]) -> Results {
        let mut known = results[placement.index()];
        for (taker, piece, from) in placement.each() {
            if piece == (Piece { color: placement.turn, role: Role::Pawn })
                && attacks(piece, from, 0) & bit(skipped) != 0
            {
                // The side that captures has the only pawn left, so it cannot lose.
                let after = self.converted(placement.without(slot).moved(taker, skipped));
                known.won |= after.lost & known.legal;
                known.lost &= !after.legal;
            }
        }
        known
    }
}

/// The placement itself, or the four that it stands for if the piece in `slot` is a pawn on its last rank.
fn promotions(placement: Placement, slot: usize) -> impl Iterator<Item = Placement> {
    let piece = placement.pieces[slot].expect("it has just moved");
    let promotes = piece.role == Role::Pawn && !(8..56).contains(&placement.squares[slot]);
    let roles = if promotes { vec![Role::Queen, Role::Rook, Role::Bishop, Role::Knight] } else { vec![piece.role] };
    roles.into_iter().map(move |role| {
        let mut promoted = placement;
        promoted.pieces[slot] = Some(Piece { role, ..piece });
        promoted
    })
}

impl Solution {
    /// Solves placements whose zeroing moves are known. Each pass finds the wins and losses that take one ply more.
    fn solve_stage(&mut self, mut open: Vec<Placement>) {
        let mut stalemates = HashMap::new();
        for &placement in &open {
            let index = placement.index();
            let can_move = self.zeroing[index].exists | placement.reaches(&self.results, |after| after.legal);
            let (stuck, checks) = (self.results[index].legal & !can_move, placement.checks(placement.turn));
            self.results[index].lost = stuck & checks;
            if stuck & !checks != 0 {
                stalemates.insert(index, stuck & !checks);
            }
        }
        // Like a zeroing move that draws, a stalemate rules out a loss.
        for (index, set) in stalemates {
            self.zeroing[index].draws |= set;
        }
        // Whether the last pass found a loss, and a win, for each side. Only then can the other side have a new win, or
        // a new loss.
        let mut news = [[true; 2]; 2];
        for plies in 1.. {
            let mut found = Vec::new();
            for &placement in &open {
                let (index, [may_win, may_lose]) = (placement.index(), news[!placement.turn as usize]);
                let (unknown, zeroing) = (self.results[index].drawn(), self.zeroing[index]);
                let won = if may_win {
                    unknown & (zeroing.wins | placement.reaches(&self.results, |after| after.lost))
                } else {
                    0
                };
                let mut lost = if may_lose { unknown & !won & !zeroing.wins & !zeroing.draws } else { 0 };
                if lost != 0 {
                    lost &= !placement.reaches(&self.results, |after| after.legal & !after.won);
                }
                if won | lost != 0 {
                    found.push((placement, won, lost));
                }
            }
            if found.is_empty() {
                break;
            }
            assert!(plies <= 100, "the fifty-move rule spoils no win with four men");
            news = [[false; 2]; 2];
            for (placement, won, lost) in found {
                let (index, news) = (placement.index(), &mut news[placement.turn as usize]);
                *news = [news[0] || lost != 0, news[1] || won != 0];
                self.results[index].won |= won;
                self.results[index].lost |= lost;
                for king in squares(won | lost) {
                    self.distances[index][usize::from(king)] = plies;
                }
            }
            open.retain(|placement| self.results[placement.index()].drawn() != 0);
        }
    }
}
