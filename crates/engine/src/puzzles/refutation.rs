//! Why a move in a puzzle fails. No reason names the right move, so the solver can try again.

use touchmove_rules::{Move, Role, Square};

use super::puzzle::Puzzle;
use crate::{
    review::{
        PositionAnalysis, Reason,
        reason::{Line, piece_points},
    },
    types::{
        bitboard::{bit, occupied},
        value::Score,
    },
};

/// Between these two, nothing is said of who stands better.
const MAX_LEVEL_CENTIPAWNS: i32 = 70;
const MIN_AHEAD_CENTIPAWNS: i32 = 130;

/// What the opponent's best reply does, for a move that loses nothing by force. Each has the piece that replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    KingLeavesCheck(Square),
    BlocksCheck(Role, Square),
    TakesChecker(Role),
    /// It takes back, and the exchange is even.
    Recaptures(Role, Square),
    /// It takes this piece on the square, and is taken in turn.
    Exchanges(Role, Role, Square),
    /// It takes this piece on the square.
    Takes(Role, Role, Square),
    /// The piece that the move attacked goes to this square.
    AvoidsAttack(Role, Square),
    /// The piece that the solution wins goes to this square.
    Escapes(Role, Square),
    /// The move wins this piece, which is less than there was to win.
    AllowsSmallGain(Role),
    Other(Role, Square),
    /// The move has ended the game in a draw.
    None,
}

/// How the solver stands after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Worse,
    Level,
    Better,
    /// Only that the solution is much stronger is certain.
    Unclear,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cause {
    Allows(Reason),
    Meets(Defence, Standing),
}

/// A wrong move, with the play that answers it.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub(super) cause: Cause,
    line: Vec<Move>,
}

impl Refutation {
    /// The wrong move, and the moves that show why it fails.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}

impl From<Reason> for Refutation {
    fn from(reason: Reason) -> Refutation {
        Refutation { line: reason.line().to_vec(), cause: Cause::Allows(reason) }
    }
}

impl Standing {
    /// `score` is the opponent's.
    fn of(score: Score) -> Standing {
        match score.opposite() {
            Score::Centipawns(centipawns) if centipawns.abs() <= MAX_LEVEL_CENTIPAWNS => Standing::Level,
            Score::Centipawns(centipawns) if centipawns.abs() < MIN_AHEAD_CENTIPAWNS => Standing::Unclear,
            Score::Centipawns(1..) | Score::Mate(1..) => Standing::Better,
            _ => Standing::Worse,
        }
    }
}

/// `played` follows the `earlier` moves in the puzzle, and `after` is the search of the position that it leads to. Who stands
/// better is said only if a shorter search of that, which gave `first_score`, agrees.
pub fn describe_reply(
    puzzle: &Puzzle,
    earlier: &[Move],
    played: Move,
    after: &PositionAnalysis,
    first_score: Score,
) -> Refutation {
    let before = *Line::new(puzzle.start(), earlier).end();
    let line = Line::new(&before, &[&[played], &after.line[..after.line.len().min(2)]].concat());
    let standing = match [after.score, first_score].map(Standing::of) {
        [one, other] if one == other => one,
        _ => Standing::Unclear,
    };
    let defence = if line.len() > 1 { defence(puzzle, earlier.len(), &line) } else { Defence::None };
    let plies = if is_reply_retaken(&line) { 3 } else { line.len().min(2) };
    Refutation { cause: Cause::Meets(defence, standing), line: line.moves[..plies].to_vec() }
}

fn is_reply_retaken(line: &Line) -> bool {
    line.len() > 2 && line.victim(1).is_some() && line.moves[2].to() == line.moves[1].to()
}

/// `line` has the wrong move, which was made at this `ply` of the puzzle, its reply, and perhaps one move more.
fn defence(puzzle: &Puzzle, ply: usize, line: &Line) -> Defence {
    let (played, reply, position) = (line.moves[0], line.moves[1], &line.positions[1]);
    let (role, square) = (reply.role(), reply.to());
    let is_taken = square == played.to() && line.victim(1).is_some();
    let is_even = line.victim(0).is_some_and(|won| piece_points(won) == piece_points(played.role()));
    if is_taken && is_even && line.moves.get(2).is_none_or(|next| next.to() != square) {
        return Defence::Recaptures(role, square);
    }
    if position.is_check() {
        let checkers = position.attacker_bits(position.king(position.turn()), !position.turn(), occupied(position));
        return if checkers & bit(square) != 0 || reply.is_en_passant() {
            Defence::TakesChecker(role)
        } else if role == Role::King {
            Defence::KingLeavesCheck(square)
        } else {
            Defence::BlocksCheck(role, square)
        };
    }
    if let Some(victim) = line.victim(1) {
        return if is_reply_retaken(line) {
            Defence::Exchanges(role, victim, square)
        } else {
            Defence::Takes(role, victim, square)
        };
    }
    let is_less = |&won: &Role| puzzle.is_mate() || puzzle.gain_since(&line.positions[0]) > piece_points(won);
    if let Some(won) = line.victim(0).filter(is_less) {
        return Defence::AllowsSmallGain(won);
    }
    // A piece that is taken on its new square has not got away.
    let gets_away =
        !matches!(role, Role::Pawn | Role::King) && line.moves.get(2).is_none_or(|next| next.to() != square);
    let attackers = position.attacker_bits(reply.from(), !position.turn(), occupied(position));
    if gets_away && attackers & bit(played.to()) != 0 {
        Defence::AvoidsAttack(role, square)
    } else if gets_away && !puzzle.is_mate() && is_won(puzzle, ply, reply) {
        Defence::Escapes(role, square)
    } else {
        Defence::Other(role, square)
    }
}

/// Whether the piece that makes `reply` is most of what the solution wins from `ply` on.
fn is_won(puzzle: &Puzzle, ply: usize, reply: Move) -> bool {
    let solution = puzzle.line();
    solution.capture_of(reply.from(), ply).is_some()
        && piece_points(reply.role()) >= puzzle.gain_since(&solution.positions[ply])
}
