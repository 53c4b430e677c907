//! The small games: what each starts with, and how it is won.

use super::Ending;
use crate::{
    arbiter::Subject,
    board::{Bitboard, Color, Role, Square},
    position::KinglessPosition,
};

const CAPTURES_TO_WIN: u32 = 5;
const PIECES_IN_A_SET: u32 = 16;

/// A game for beginners, with a nearer goal than mate. The pieces move as in chess, and White begins.
///
/// In the first four there are no kings. A pawn wins by reaching the far side, where it is not promoted, and a side
/// with no piece or no move has lost. The last two are chess with one more way to win, and without dead positions.
///
/// ```
/// use touchmove_rules::{Color, Ending, Game, SmallGame};
///
/// let mut game = Game::small(SmallGame::PawnRace);
/// for text in ["a4", "b5", "axb5", "h5", "b6", "h4", "b7", "h3", "b8"] {
///     game.play(text)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.ending(), outcome.winner()), (Ending::FarSide, Some(Color::White)));
/// # Ok::<(), touchmove_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SmallGame {
    /// Eight pawns against eight.
    PawnRace,
    /// White's queen against eight pawns.
    QueenAgainstPawns,
    /// White's rook against five pawns.
    RookAgainstPawns,
    /// White's knight against two pawns.
    KnightAgainstPawns,
    /// The first to capture five pieces or pawns wins. So does a mate.
    CaptureFive,
    /// The first to give check wins.
    FirstCheck,
}

/// What one side of a [`SmallGame`] plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// To bring a pawn to the far side.
    FarSide,
    /// To capture this many pieces or pawns.
    Captures(u32),
    /// To give check.
    Check,
}

impl SmallGame {
    /// Every small game, those with the fewest rules first.
    pub const ALL: [SmallGame; 6] = [
        SmallGame::PawnRace,
        SmallGame::QueenAgainstPawns,
        SmallGame::RookAgainstPawns,
        SmallGame::KnightAgainstPawns,
        SmallGame::CaptureFive,
        SmallGame::FirstCheck,
    ];

    /// The English name, as a PGN's `Variant` tag has it.
    pub const fn name(self) -> &'static str {
        match self {
            SmallGame::PawnRace => "Pawn race",
            SmallGame::QueenAgainstPawns => "Queen against pawns",
            SmallGame::RookAgainstPawns => "Rook against pawns",
            SmallGame::KnightAgainstPawns => "Knight against pawns",
            SmallGame::CaptureFive => "Capture five",
            SmallGame::FirstCheck => "First check",
        }
    }

    /// What a side plays for.
    pub fn target(self, color: Color) -> Target {
        match self.kingless_start().as_ref().map(Subject::Kingless) {
            Some(start) if start.pieces_of(color, Role::Pawn).any() => Target::FarSide,
            Some(start) => Target::Captures(start.color(!color).len()),
            None if self == SmallGame::FirstCheck => Target::Check,
            None => Target::Captures(CAPTURES_TO_WIN),
        }
    }

    /// `None` for a game that starts as chess does.
    pub(super) fn kingless_start(self) -> Option<KinglessPosition> {
        let (role, white, files) = match self {
            SmallGame::PawnRace => (Role::Pawn, Bitboard::rank(1), 0..8),
            SmallGame::QueenAgainstPawns => (Role::Queen, Square::D1.into(), 0..8),
            SmallGame::RookAgainstPawns => (Role::Rook, Square::D1.into(), 1..6),
            SmallGame::KnightAgainstPawns => (Role::Knight, Square::B1.into(), 2..4),
            SmallGame::CaptureFive | SmallGame::FirstCheck => return None,
        };
        let black = files.fold(Bitboard::EMPTY, |pawns, file| pawns | Square::at(file, 6));
        Some(KinglessPosition::against_pawns(role, white, black))
    }

    /// How the side that has just moved has won by this game's own rules, if it has.
    pub(super) fn win(self, position: Subject<'_>) -> Option<Ending> {
        let pieces_left = position.color(position.turn()).len();
        match position {
            Subject::WithKings(position) if self == SmallGame::FirstCheck => {
                position.is_check().then_some(Ending::FirstCheck)
            }
            Subject::WithKings(_) => (PIECES_IN_A_SET - pieces_left >= CAPTURES_TO_WIN).then_some(Ending::FiveCaptures),
            _ if (position.role(Role::Pawn) & Bitboard::END_RANKS).any() => Some(Ending::FarSide),
            _ if pieces_left == 0 => Some(Ending::AllCaptured),
            Subject::Kingless(position) => (!position.has_legal_move()).then_some(Ending::Blocked),
        }
    }
}
