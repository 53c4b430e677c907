//! An abstract position, and the attacks and mates that may exist in it.

use crate::{
    board::{Bitboard, ByColor, Color, Piece, Role, Square, attacks},
    position::Position,
    winnable::{mating_squares::can_fill, mobility::flood},
};

/// A piece with at least this many moves becomes a free piece. So does a bishop that can reach more than twice as many
/// squares.
const MIN_FREE_MOVES: u32 = 3;

/// A piece that is on one of these squares, or has been taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FreePiece {
    pub piece: Piece,
    pub squares: Bitboard,
}

impl FreePiece {
    pub fn attacks(&self) -> Bitboard {
        attacks::steps(self.piece.color, self.piece.role, self.squares)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AbstractPosition {
    pub colors: ByColor<Bitboard>,
    pub roles: [Bitboard; 6],
    pub free_pieces: Vec<FreePiece>,
    pub turn: Color,
    /// The en-passant square, if an enemy pawn is in place to capture there.
    pub skipped: Bitboard,
}

impl AbstractPosition {
    /// Returns `None` if a side may castle, which abstract positions do not model.
    pub fn from_position(position: &Position) -> Option<AbstractPosition> {
        (position.castling_bits() == 0).then(|| AbstractPosition {
            colors: ByColor::from_fn(|color| position.color(color)),
            roles: Role::ALL.map(|role| position.role(role)),
            free_pieces: Vec::new(),
            turn: position.turn(),
            skipped: position.en_passant_square().map_or(Bitboard::EMPTY, Bitboard::from_square),
        })
    }

    pub fn color(&self, color: Color) -> Bitboard {
        self.colors[color]
    }

    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    pub fn occupied(&self) -> Bitboard {
        self.colors[Color::White] | self.colors[Color::Black]
    }

    pub fn placed(&self, color: Color) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let (ours, roles) = (self.color(color), self.roles);
        Role::ALL.into_iter().flat_map(move |role| {
            (ours & roles[role as usize]).into_iter().map(move |square| (square, Piece { color, role }))
        })
    }

    pub fn free_pieces_of(&self, color: Color) -> impl Iterator<Item = &FreePiece> {
        self.free_pieces.iter().filter(move |free| free.piece.color == color)
    }

    pub fn has_only_king(&self, color: Color) -> bool {
        !self.color(color).has_several() && self.free_pieces_of(color).next().is_none()
    }

    pub fn clear(&mut self, squares: Bitboard) {
        self.colors = self.colors.map(|set| set & !squares);
        self.roles = self.roles.map(|set| set & !squares);
    }

    pub fn put(&mut self, square: Square, piece: Piece) {
        self.colors[piece.color] |= square;
        self.roles[piece.role as usize] |= square;
    }

    /// Whether a king is in a check that no free piece could be blocking.
    pub fn is_surely_in_check(&self, color: Color) -> bool {
        let (king, maybe_occupied) =
            (self.king(color), self.free_pieces.iter().fold(Bitboard::EMPTY, |all, free| all | free.squares));
        Role::ALL.into_iter().any(|role| {
            let attackers = self.role(role) & self.color(!color);
            attackers.any()
                && (attacks::for_piece(Piece { color, role }, king, self.occupied() | maybe_occupied) & attackers).any()
        })
    }

    fn king(&self, color: Color) -> Square {
        (self.color(color) & self.role(Role::King)).first().expect("kings are never taken")
    }

    pub fn abstract_free_pieces(&mut self) {
        for (square, piece) in
            self.placed(self.turn).filter(|(_, piece)| !matches!(piece.role, Role::Pawn | Role::King))
        {
            let room = || flood(square.into(), !self.occupied(), |from| attacks::steps(piece.color, piece.role, from));
            let moves = attacks::for_piece(piece, square, self.occupied()) & !self.occupied();
            if moves.len() >= MIN_FREE_MOVES || (piece.role == Role::Bishop && room().len() > 2 * MIN_FREE_MOVES) {
                self.clear(square.into());
                self.free_pieces.push(FreePiece { piece, squares: square.into() });
            }
        }
        self.spread_free_pieces();
    }

    /// Extends each free piece to every square that it can reach. Kings do not block it, so the sets stay the same as
    /// the kings move.
    pub fn spread_free_pieces(&mut self) {
        let open = !self.occupied() | self.role(Role::King);
        for FreePiece { piece, squares } in &mut self.free_pieces {
            *squares = flood(*squares & open, open, |from| attacks::steps(piece.color, piece.role, from));
        }
        self.free_pieces.retain(|free| free.squares.any());
        self.free_pieces.sort_by_key(|free| (free.piece.color as u8, free.piece.role as u8, free.squares.0));
    }

    /// Whether the side to move may be mated. `vacated` holds the squares that the last move emptied, or every square
    /// if a free piece moved.
    pub fn may_be_mate(&self, vacated: Bitboard) -> bool {
        let (us, them) = (self.turn, !self.turn);
        let king = self.king(us);
        let placed_attacks =
            self.placed(them).map(|(square, piece)| attacks::for_piece(piece, square, self.occupied() ^ king));
        let mut attacked = placed_attacks.fold(Bitboard::EMPTY, |all, attacks| all | attacks);
        let mut may_be_check = attacked.contains(king);
        for free in self.free_pieces_of(them) {
            attacked |= free.attacks();
            // The king was not in check before the last move, so the free piece must have moved or had its line
            // uncovered.
            let origins = attacks::for_piece(free.piece, king, self.occupied()) & free.squares;
            let is_uncovered = |origin| (attacks::between(king, origin) & vacated).any();
            may_be_check |= origins.any() && (vacated == Bitboard::FULL || origins.into_iter().any(is_uncovered));
        }
        let exits = attacks::king(king) & !self.color(us) & !attacked;
        may_be_check && can_fill(exits, &self.free_pieces_of(us).map(|free| free.squares).collect::<Vec<_>>())
    }
}
