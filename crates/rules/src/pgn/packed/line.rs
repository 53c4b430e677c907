//! A packed game's result, start position and main line.

use std::sync::LazyLock;

use crate::{
    pgn::syntax::Score,
    position::{Move, Position, Variant},
};

/// The first byte has a score's place here in its low bits, and then the flags.
const SCORES: [Score; 7] = [
    Score::Unknown,
    Score::WhiteWins,
    Score::Draw,
    Score::BlackWins,
    Score::BothLose,
    Score::HalfForWhite,
    Score::HalfForBlack,
];
/// A FEN and a zero come before the moves.
const HAS_FEN: u8 = 8;
const IS_CHESS960: u8 = 16;
const HAS_OTHER_RULES: u8 = 32;

static USUAL_START: LazyLock<Position> = LazyLock::new(Position::default);

pub(super) fn with_heading(mut moves: Vec<u8>, start: &Position, score: Score, has_other_rules: bool) -> Vec<u8> {
    let mut first = SCORES.iter().position(|&known| known == score).expect("every score is listed") as u8;
    first |= if has_other_rules { HAS_OTHER_RULES } else { 0 };
    if *start != *USUAL_START {
        first |= HAS_FEN | if start.is_chess960() { IS_CHESS960 } else { 0 };
        moves.splice(..0, start.fen().bytes().chain([0]));
    }
    moves.insert(0, first);
    moves
}

/// Reads [`PackedGame::line`](super::PackedGame::line).
///
/// ```
/// use touchmove_rules::pgn::{PackedGame, PackedLine, Reader};
///
/// let packed = PackedGame::new(&Reader::new("1. f3 e5 2. g4 Qh4# 0-1".as_bytes()).next().unwrap()??);
/// let mut replay = PackedLine::new(&packed.line).unwrap().replay();
/// while replay.advance() {}
/// assert!(replay.position().is_checkmate());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PackedLine<'a> {
    start: Position,
    pub(super) score: Score,
    has_other_rules: bool,
    pub(super) moves: &'a [u8],
}

impl<'a> PackedLine<'a> {
    /// `None` if the bytes do not begin as a line does. The moves are not checked.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Option<PackedLine<'a>> {
        let (&first, mut moves) = bytes.split_first()?;
        let mut start = *USUAL_START;
        if first & HAS_FEN != 0 {
            let end = memchr::memchr(0, moves)?;
            let variant = if first & IS_CHESS960 == 0 { Variant::Standard } else { Variant::Chess960 };
            start = Position::from_fen(str::from_utf8(&moves[..end]).ok()?, Some(variant)).ok()?;
            moves = &moves[end + 1..];
        }
        let score = *SCORES.get(usize::from(first % HAS_FEN))?;
        Some(PackedLine { start, score, has_other_rules: first & HAS_OTHER_RULES != 0, moves })
    }

    /// The position in which the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &'static str {
        self.score.as_str()
    }

    /// See [`GameTree::has_other_rules`](crate::pgn::GameTree::has_other_rules).
    pub fn has_other_rules(&self) -> bool {
        self.has_other_rules
    }

    /// Plays through the line from its start.
    #[inline]
    pub fn replay(&self) -> Replay<'a> {
        Replay { position: self.start, moves: self.moves }
    }
}

/// Sees the positions of a main line while its game is packed, which is much faster than replaying it.
pub trait LineVisitor: Default {
    /// A move, or a null move for `None`, with the position in which it is made.
    fn visit_move(&mut self, _before: &Position, _played: Option<Move>) {}
    /// The position after the last move.
    fn visit_end(&mut self, _position: &Position) {}
}

impl LineVisitor for () {}

/// A place in a [`PackedLine`]. For speed it trusts the bytes, as [`Position::play_unchecked`] trusts a move.
#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    position: Position,
    moves: &'a [u8],
}

impl<'a> Replay<'a> {
    /// Goes on from a position, with the [`Replay::moves`] that an earlier replay had left there.
    #[inline]
    pub fn new(position: Position, moves: &'a [u8]) -> Replay<'a> {
        Replay { position, moves }
    }

    /// The packed moves that are left.
    #[inline]
    pub fn moves(&self) -> &'a [u8] {
        self.moves
    }

    /// The position that has been reached.
    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The next move as [`Position::pack_move`] gives it. It is empty at the end of the line.
    #[inline]
    pub fn next_move(&self) -> &'a [u8] {
        let mut rest = self.moves;
        self.position.unpack_move(&mut rest);
        &self.moves[..self.moves.len() - rest.len()]
    }

    /// Plays the next move. Returns `false` at the end of the line.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        self.advance_with(|_, _| {})
    }

    /// Like [`Replay::advance`], and first shows the move with the position in which it is made.
    #[inline(always)]
    pub fn advance_with(&mut self, visit: impl FnOnce(&Position, Option<Move>)) -> bool {
        let Some(played) = self.position.unpack_move(&mut self.moves) else { return false };
        visit(&self.position, played);
        self.position = match played {
            Some(legal) => self.position.play_unchecked(legal),
            None => self.position.pass().unwrap_or(self.position),
        };
        true
    }
}
