//! Draws that a move allows or misses, and pawn endings that it loses.

use touchmove_rules::{Claim, Color, Ending, Game, Move, Position, Role};

use super::{Evidence, Reason, Story, line::Line};
use crate::{
    endings,
    types::{bitboard::occupied, keys::Keys, value::Score},
};

/// In centipawns: the most that a drawn ending is scored at, and the least that a won one is.
const DRAWN: i32 = 60;
const WON: i32 = 300;

/// An ending or a repetition that begins later than this is not put down to one move.
const HORIZON: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// The position comes a third time, counting those of the game.
    ThirdTime,
    /// The line comes back to one of its own positions.
    Repetition,
    PerpetualCheck,
    FiftyMoves,
    Stalemate,
    Dead,
    PawnEnding,
    BookEnding,
}

/// The draw by repetition or by the count of moves that there is after these moves, or that may be claimed then.
pub fn by_rule(start: &Position, moves: &[Move]) -> Option<Draw> {
    let mut game = Game::for_replay(*start);
    for (before, legal) in start.walk(moves) {
        game.play(&before.uci(legal)).ok()?;
    }
    match (game.outcome().map(|outcome| outcome.ending()), game.claims().first()) {
        (Some(Ending::FivefoldRepetition), _) | (_, Some(Claim::ThreefoldRepetition)) => Some(Draw::ThirdTime),
        (Some(Ending::SeventyFiveMoves), _) | (_, Some(Claim::FiftyMoves)) => Some(Draw::FiftyMoves),
        _ => None,
    }
}

/// A draw by the rules that the move lets the opponent have, or that the player could have had.
pub fn forced(evidence: &Evidence) -> Option<Reason> {
    either_way(evidence, 0, |line, saver| {
        (1..=line.len()).find_map(|ply| Some((forced_at(evidence, line, ply, saver)?, ply)))
    })
}

/// A drawn ending that the move lets the opponent reach or the player could have reached, or a decided pawn ending.
pub fn ending(evidence: &Evidence) -> Option<Reason> {
    let first_quiet = |line: &Line, is_wanted: &dyn Fn(&Position) -> bool| {
        (1..=line.len().min(HORIZON)).find(|&ply| line.is_quiet(ply) && is_wanted(&line.positions[ply]))
    };
    let drawn = |line: &Line, saver: Color| {
        let ply = first_quiet(line, &|position| drawn_ending(position, saver).is_some())?;
        Some((drawn_ending(&line.positions[ply], saver)?, ply))
    };
    let decided = |story, line: &Line| Some(Reason::new(story, line, first_quiet(line, &is_pawn_ending)?));
    let [played, best] = [evidence.played_score, evidence.best_score].map(centipawns);
    let lost = (played <= -WON && best > -WON / 2).then(|| decided(Story::LosesPawnEnding, &evidence.played));
    let won = (best >= WON && played < WON / 2).then(|| decided(Story::MissesPawnEnding, &evidence.best));
    lost.flatten().or_else(|| either_way(evidence, DRAWN, drawn)).or(won.flatten())
}

/// Looks in whichever line is scored as level, with the side that is glad of a draw.
fn either_way(
    evidence: &Evidence,
    margin: i32,
    find: impl Fn(&Line, Color) -> Option<(Draw, usize)>,
) -> Option<Reason> {
    let is_level = |score| centipawns(score).abs() <= margin;
    if is_level(evidence.played_score) {
        let (draw, end) = find(&evidence.played, !evidence.side())?;
        Some(Reason::new(Story::AllowsDraw(draw), &evidence.played, end))
    } else {
        let (draw, end) = find(&evidence.best, evidence.side()).filter(|_| is_level(evidence.best_score))?;
        Some(Reason::new(Story::MissesDraw(draw), &evidence.best, end))
    }
}

fn forced_at(evidence: &Evidence, line: &Line, ply: usize, saver: Color) -> Option<Draw> {
    let (position, (start, earlier)) = (&line.positions[ply], evidence.history);
    if position.is_stalemate() {
        return Some(Draw::Stalemate);
    }
    let key = Keys::of(position).whole;
    if let Some(first) = (1..ply.min(HORIZON)).find(|&first| Keys::of(&line.positions[first]).whole == key) {
        let mut savers_plies = (first..ply).filter(|&ply| line.positions[ply].turn() == saver);
        return Some(if savers_plies.all(|ply| line.gives_check(ply)) {
            Draw::PerpetualCheck
        } else {
            Draw::Repetition
        });
    }
    by_rule(start, &[earlier, &line.moves[..ply]].concat())
}

fn drawn_ending(position: &Position, saver: Color) -> Option<Draw> {
    if endings::is_dead(position) {
        Some(Draw::Dead)
    } else if is_pawn_ending(position) {
        Some(Draw::PawnEnding)
    } else {
        endings::is_book_draw(position, !saver).then_some(Draw::BookEnding)
    }
}

fn is_pawn_ending(position: &Position) -> bool {
    let pawns = position.role_bits(Role::Pawn);
    pawns != 0 && occupied(position) == pawns | position.role_bits(Role::King)
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) => {
            if moves > 0 {
                i32::MAX
            } else {
                -i32::MAX
            }
        }
    }
}
