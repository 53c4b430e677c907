//! A position of chess or of a small game, and what a game needs of its positions.

use std::fmt;

use super::{Ending, SmallGame};
use crate::{
    arbiter::{Refusal, Subject},
    board::{Color, Piece, Role, Square},
    notation::Language,
    position::{KinglessPosition, Move, MoveList, Position, material_lead},
};

/// What a [`Game`](crate::Game) is played on: a [`Position`], or an [`AnyPosition`] if it may be a small game.
pub trait GamePosition: Copy + Into<AnyPosition> {
    /// The side to move.
    fn turn(&self) -> Color;

    /// The position after a move that is legal in this one.
    #[must_use]
    fn play_unchecked(&self, legal: Move) -> Self;
}

impl GamePosition for Position {
    fn turn(&self) -> Color {
        Position::turn(self)
    }

    fn play_unchecked(&self, legal: Move) -> Position {
        Position::play_unchecked(self, legal)
    }
}

impl GamePosition for AnyPosition {
    fn turn(&self) -> Color {
        AnyPosition::turn(self)
    }

    fn play_unchecked(&self, legal: Move) -> AnyPosition {
        AnyPosition::play_unchecked(self, legal)
    }
}

/// A position of chess or of a [`SmallGame`], which may have no kings. Its methods do what those of [`Position`] do.
///
/// ```
/// use touchmove_rules::{AnyPosition, Code, SmallGame};
///
/// let start = AnyPosition::from(SmallGame::QueenAgainstPawns);
/// assert_eq!(start.fen(), "8/pppppppp/8/8/8/8/8/3Q4 w - - 0 1");
/// assert_eq!(start.read_move("Qd8").unwrap_err().code(), Code::PathBlocked);
/// assert_eq!(start.chess(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnyPosition {
    board: Board,
    small_game: Option<SmallGame>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Board {
    WithKings(Position),
    Kingless(KinglessPosition),
}

impl From<Position> for AnyPosition {
    fn from(position: Position) -> AnyPosition {
        AnyPosition { board: Board::WithKings(position), small_game: None }
    }
}

impl From<&Position> for AnyPosition {
    fn from(position: &Position) -> AnyPosition {
        AnyPosition::from(*position)
    }
}

impl From<&AnyPosition> for AnyPosition {
    fn from(position: &AnyPosition) -> AnyPosition {
        *position
    }
}

/// The position in which the game starts.
impl From<SmallGame> for AnyPosition {
    fn from(game: SmallGame) -> AnyPosition {
        let board = game.kingless_start().map_or_else(|| Board::WithKings(Position::default()), Board::Kingless);
        AnyPosition { board, small_game: Some(game) }
    }
}

impl AnyPosition {
    /// `None` in chess.
    pub fn small_game(&self) -> Option<SmallGame> {
        self.small_game
    }

    /// The position, unless it is a small game's. Whatever assumes that mate is the goal, as an engine does, needs this.
    pub fn chess(&self) -> Option<&Position> {
        self.with_kings().filter(|_| self.small_game.is_none())
    }

    /// The position, unless it has no kings. This is enough to ask about checks and castling.
    pub fn with_kings(&self) -> Option<&Position> {
        self.subject().with_kings()
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.subject().turn()
    }

    /// The number of the move about to be played.
    pub fn fullmove_number(&self) -> u32 {
        self.subject().fullmove_number()
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let subject = self.subject();
        subject.occupied().into_iter().filter_map(move |square| Some((square, subject.piece_at(square)?)))
    }

    /// One side's material less the other's, in pawns.
    pub fn material_lead(&self, color: Color) -> i32 {
        material_lead(self.pieces(), color)
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.with_kings().is_some_and(Position::is_check)
    }

    /// Whether the side to move has lost: by checkmate, or by the rules of a small game.
    pub fn is_lost(&self) -> bool {
        self.loss().is_some()
    }

    /// Every legal move. A small game can be over although there are some: see [`AnyPosition::is_lost`].
    pub fn legal_moves(&self) -> MoveList {
        self.subject().legal_moves()
    }

    /// The kind of piece that a legal move of this position captures, if any.
    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        self.subject().captured_by(legal)
    }

    /// The position after a move, without asking whether it is legal here.
    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> AnyPosition {
        let board = match &self.board {
            Board::WithKings(position) => Board::WithKings(position.play_unchecked(legal)),
            Board::Kingless(position) => Board::Kingless(position.play_unchecked(legal)),
        };
        AnyPosition { board, small_game: self.small_game }
    }

    /// The legal move that a text names, or the reason that there is none. Without kings, `e8=Q` is `e8`.
    pub fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.subject().read_move(text)
    }

    /// Like [`AnyPosition::read_move`], with the piece letters of one language.
    pub fn read_move_in(&self, text: &str, language: Language) -> Result<Move, Refusal> {
        self.subject().read_move_in(text, language)
    }

    /// A legal move of this position in Standard Algebraic Notation.
    pub fn san(&self, legal: Move) -> String {
        self.subject().san(legal)
    }

    /// A legal move of this position in UCI notation.
    pub fn uci(&self, legal: Move) -> String {
        self.subject().uci(legal)
    }

    /// The position as a FEN, which does not name the small game.
    pub fn fen(&self) -> String {
        self.subject().fen()
    }

    /// How the side to move has lost, if it has.
    pub(super) fn loss(&self) -> Option<Ending> {
        let mate = || self.with_kings().is_some_and(Position::is_checkmate).then_some(Ending::Checkmate);
        self.small_game.and_then(|game| game.win(self.subject())).or_else(mate)
    }

    pub(super) fn subject(&self) -> Subject<'_> {
        match &self.board {
            Board::WithKings(position) => Subject::WithKings(position),
            Board::Kingless(position) => Subject::Kingless(position),
        }
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnyPosition").field(&self.fen()).field(&self.small_game).finish()
    }
}
