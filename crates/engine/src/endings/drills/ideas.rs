//! What the textbook says about a position: the squares to show, and the usual way to defend.

use std::cmp::Reverse;

use touchmove_rules::{Color, Move, Position, Role, Square};

use super::{
    Theme,
    pawn_ending::{Pawn, is_opposition},
};
use crate::{
    endings::piece_count,
    types::bitboard::{distance, pieces_of, squares},
};

pub const SIXTH_RANK: u8 = 5;

/// A theme's idea, with its squares in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The corners of the pawn's square.
    Square([Square; 4]),
    /// Where the player's king would face the other.
    Opposition(Square),
    /// The pawn's key squares.
    KeySquares(Vec<Square>),
    /// The square in front of Black's pawn, on which its own king blocks it.
    Blockade(Square),
    /// The corner that is nearest to the lone king.
    Corner(Square),
    /// Where the rook will shelter its king from checks.
    Bridge(Square),
    /// The ends of the sixth rank, along which the rook keeps White's king out.
    SixthRank([Square; 2]),
    /// The ends of the first rank, from which the rook checks.
    FromBehind([Square; 2]),
}

pub fn idea(theme: Theme, position: &Position) -> Option<Idea> {
    let black_king = position.king(Color::Black);
    let has_both_rooks = piece_count(position) == 5;
    match theme {
        Theme::Square => Some(Idea::Square(Pawn::alone(position)?.corners(black_king))),
        Theme::Opposition => facing_square(position).map(Idea::Opposition).or_else(|| key_squares(position)),
        Theme::QueenAgainstPawn => {
            let pawn = squares(pieces_of(position, Color::Black, Role::Pawn)).next()?;
            Square::new(pawn.file(), pawn.rank() - 1).map(Idea::Blockade)
        }
        Theme::TwoBishops => Square::new(7 * (black_king.file() / 4), 7 * (black_king.rank() / 4)).map(Idea::Corner),
        Theme::Lucena if has_both_rooks => Some(Idea::Bridge(Pawn::of(position)?.on_rank(3))),
        Theme::Philidor if has_both_rooks && is_sixth_rank_crossed(position) => {
            Some(Idea::FromBehind([Square::A1, Square::H1]))
        }
        Theme::Philidor if has_both_rooks => Some(Idea::SixthRank([Square::A6, Square::H6])),
        Theme::KeySquares | Theme::Lucena | Theme::Philidor => key_squares(position),
    }
}

fn key_squares(position: &Position) -> Option<Idea> {
    let keys = Pawn::alone(position)?.key_squares();
    (keys != 0).then(|| Idea::KeySquares(squares(keys).collect()))
}

/// Where the side to move can take the opposition, if that decides.
fn facing_square(position: &Position) -> Option<Square> {
    let mut moves = position.legal_moves().into_iter();
    moves.find(|&legal| legal.role() == Role::King && is_opposition(&position.play_unchecked(legal))).map(Move::to)
}

/// Whether White's king or pawn has reached the sixth rank, so that it is too late to hold that rank.
pub fn is_sixth_rank_crossed(position: &Position) -> bool {
    let pawn = Pawn::of(position).map(|pawn| pawn.0);
    pawn.into_iter().chain([position.king(Color::White)]).any(|square| square.rank() >= SIXTH_RANK)
}

/// Whether Black's move is Philidor's: along the sixth rank while that can be held, and then far behind the pawn.
pub fn follows_philidor(position: &Position, legal: Move) -> bool {
    let rank = legal.to().rank();
    legal.role() == Role::Rook && if is_sixth_rank_crossed(position) { rank <= 1 } else { rank == SIXTH_RANK }
}

/// Orders Black's drawing moves, so that the highest is the one that a teacher would show.
pub fn defensive_merit(position: &Position, legal: Move) -> impl Ord + use<> {
    let after = position.play_unchecked(legal);
    let is_textbook =
        if Pawn::alone(&after).is_some() { is_opposition(&after) } else { follows_philidor(position, legal) };
    let checks_advanced_king = after.is_check() && after.king(Color::White).rank() >= SIXTH_RANK;
    let room = distance(legal.to(), after.king(Color::White));
    (
        position.captured_by(legal).is_some(),
        is_textbook,
        checks_advanced_king,
        Reverse(distance_to_blockade(&after)),
        room,
    )
}

/// How far Black's king is from the square in front of White's pawn. Files, and then ranks, break ties.
pub fn distance_to_blockade(position: &Position) -> Option<[u8; 3]> {
    let (pawn, king) = (Pawn::of(position)?, position.king(Color::Black));
    let front = pawn.on_rank(pawn.0.rank() + 1);
    Some([distance(king, front), king.file().abs_diff(front.file()), king.rank().abs_diff(front.rank())])
}
