//! The network's inputs: what there is to notice about the board, about each move at a glance, and about a candidate.
//!
//! Squares are numbered as the player sees them, and pieces are theirs or the opponent's, so the colour does not matter.
//! Any change here needs a newly trained network.

mod board;
mod candidate;
mod glance;
mod list;
mod tactics;

pub use list::Features;
pub(super) use tactics::Calculator;
use tactics::{Attacks, Checks};
use touchmove_rules::{Color, Move, MoveList, Piece, Position, Role, Square};

use crate::{search::RootPosition, types::value::Value};

/// The number of features of a board, of a move at a glance, and of a candidate.
pub const TABLE_ROWS: [usize; 3] = [2026, 2634, 17509];

/// How a game was played. The trainer learns from every kind, and the levels imitate the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Online, with three minutes or more.
    Online,
    /// Online, with less.
    Bullet,
    /// In a tournament hall.
    OverTheBoard,
    /// By a network that imitates people.
    Model,
}

/// Which move does this player make?
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The position, and the moves that led to it.
    pub root: &'a RootPosition,
    /// On lichess's scale.
    pub rating: u32,
    /// How the game is played.
    pub occasion: Occasion,
}

/// What is known of a position, and serves for all of its moves.
pub(super) struct Scene<'a> {
    root: &'a RootPosition,
    position: &'a Position,
    us: Color,
    moves: Vec<Move>,
    /// Each piece's square and [`kind`].
    pieces: Vec<(Square, usize)>,
    attacks: Attacks,
    /// The [`prize`] that the opponent threatens to win.
    threat: usize,
    their_checks: Checks,
    value: Value,
    /// From 0 for the opening to 2 for the ending.
    phase: usize,
}

impl<'a> Scene<'a> {
    /// Adds one list to `of_boards`, and one for each legal move to `of_moves`.
    pub fn new(
        question: &Question<'a>,
        calculator: &mut Calculator,
        of_boards: &mut Features,
        of_moves: &mut Features,
    ) -> Scene<'a> {
        let (position, mut list) = (question.root.position(), MoveList::default());
        let (us, passed) = (position.turn(), position.pass());
        let officers = position.pieces().filter(|(_, piece)| piece.role != Role::Pawn).count();
        let scene = Scene {
            root: question.root,
            position,
            us,
            moves: position.legal_moves().to_vec(),
            pieces: position.pieces().map(|(square, piece)| (square, kind(us, piece))).collect(),
            attacks: Attacks::new(position),
            threat: passed.map_or(0, |passed| prize(&passed, tactics::best_capture(&passed, &mut list))),
            their_checks: passed.map(|passed| Checks::new(&passed, &passed.legal_moves())).unwrap_or_default(),
            value: calculator.start(position),
            phase: usize::from(officers <= 13) + usize::from(officers <= 7),
        };
        scene.describe_board(question, of_boards);
        scene.describe_moves(calculator, &mut list, of_moves);
        scene
    }

    /// The number of legal moves.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The square's number, as the player sees the board.
    fn seen(&self, square: Square) -> usize {
        square as usize ^ if self.us == Color::Black { 56 } else { 0 }
    }

    /// From one square to another: the files to either side, from 0 to 7, and the ranks forward, from 0 for -7 to 14.
    fn offset(&self, from: Square, to: Square) -> [usize; 2] {
        [from.file().abs_diff(to.file()).into(), 7 + self.seen(to) / 8 - self.seen(from) / 8]
    }

    /// The move that was played this many plies ago: 1 is the opponent's last.
    fn past_move(&self, plies: usize) -> Option<Move> {
        self.root.past(plies).map(|(_, played)| played)
    }
}

/// From 0 to 5 for the player's pieces, and from 6 to 11 for the opponent's.
fn kind(us: Color, piece: Piece) -> usize {
    6 * usize::from(piece.color != us) + piece.role as usize
}

/// 0 for none, and then 1 for a pawn and so on.
fn optional_role(role: Option<Role>) -> usize {
    role.map_or(0, |role| 1 + role as usize)
}

/// What a capture or promotion wins, as an [`optional_role`].
fn prize(position: &Position, capture: Option<Move>) -> usize {
    optional_role(capture.and_then(|capture| position.captured_by(capture).or(capture.promotion())))
}

const SIZES: usize = 12;

/// The size of a value, from 0 to 11, on a scale that is finest near zero.
fn size(value: Value) -> usize {
    [12, 30, 55, 90, 140, 210, 310, 450, 650, 950, 1500].iter().filter(|&&bound| value.abs() >= bound).count()
}

const SIGNED_SIZES: usize = 2 * SIZES - 1;

fn signed_size(value: Value) -> usize {
    if value < 0 { SIZES - 1 - size(value) } else { SIZES - 1 + size(value) }
}
