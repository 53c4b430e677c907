//! Finds draws that a move allows or misses, and pawn endings that it decides.

use touchmove_rules::{Claim, Color, Ending, Game, Move, Position, Role};

use super::{
    evidence::Evidence,
    explanation::{Draw, Explanation, Reason},
    line::Line,
};
use crate::{
    endings::{self, Outcome, Tablebases},
    types::{bitboard::occupied, value::Score},
};

const MAX_DRAWN_CENTIPAWNS: i32 = 60;
const MIN_WON_CENTIPAWNS: i32 = 300;

/// An ending or a repetition that begins after this many plies is not blamed on one move.
const HORIZON: usize = 8;

/// The draw by repetition or by the fifty-move rule that has occurred, or may be claimed, after these moves.
pub fn draw_by_rule(start: &Position, moves: &[Move]) -> Option<Draw> {
    let mut game = Game::for_replay(*start);
    for (before, legal) in start.walk(moves) {
        game.play(&before.uci(legal)).ok()?;
    }
    match (game.outcome().map(|outcome| outcome.ending()), game.claims().first()) {
        (Some(Ending::FivefoldRepetition), _) | (_, Some(Claim::ThreefoldRepetition)) => Some(Draw::Threefold),
        (Some(Ending::SeventyFiveMoves), _) | (_, Some(Claim::FiftyMoves)) => Some(Draw::FiftyMoves),
        _ => None,
    }
}

/// A draw by the rules that the move lets the opponent have, or that the player could have had.
pub fn forced(evidence: &Evidence) -> Option<Reason> {
    find_allowed_or_missed(evidence, 0, |line, drawing_side| {
        (1..=line.len()).find_map(|ply| Some((forced_at(evidence, line, ply, drawing_side)?, ply)))
    })
}

/// The move keeps a win in the tables, but one that the fifty-move rule now cuts short. The tables are the proof, since
/// a line that shuffles to the end of the count would show nothing.
pub fn too_slow(evidence: &Evidence) -> Option<Reason> {
    let (after, tables) = (&evidence.played.positions[1], Tablebases::current());
    let is_cut_short = centipawns(evidence.played_score) == 0
        && tables.outcome(after)? == Outcome::Loss
        && tables.verdict(after)?.0 == Outcome::Draw;
    is_cut_short.then(|| Reason::new(Explanation::AllowsDraw(Draw::FiftyMoves), &evidence.played, 1))
}

/// A drawn ending that the move lets the opponent reach or the player could have reached, or a decided pawn ending.
pub fn ending(evidence: &Evidence) -> Option<Reason> {
    let first_quiet = |line: &Line, is_wanted: &dyn Fn(&Position) -> bool| {
        (1..=line.len().min(HORIZON)).find(|&ply| line.is_quiet(ply) && is_wanted(&line.positions[ply]))
    };
    let drawn = |line: &Line, drawing_side: Color| {
        let ply = first_quiet(line, &|position| drawn_ending(position, drawing_side).is_some())?;
        Some((drawn_ending(&line.positions[ply], drawing_side)?, ply))
    };
    let decided = |explanation, line: &Line| Some(Reason::new(explanation, line, first_quiet(line, &is_pawn_ending)?));
    let [played, best] = [evidence.played_score, evidence.best_score].map(centipawns);
    if played <= -MIN_WON_CENTIPAWNS
        && best > -MIN_WON_CENTIPAWNS / 2
        && let Some(lost) = decided(Explanation::LosesPawnEnding, &evidence.played)
    {
        return Some(lost);
    }
    if let Some(draw) = find_allowed_or_missed(evidence, MAX_DRAWN_CENTIPAWNS, drawn) {
        return Some(draw);
    }
    let has_missed_win = best >= MIN_WON_CENTIPAWNS && played < MIN_WON_CENTIPAWNS / 2;
    if has_missed_win { decided(Explanation::MissesPawnEnding, &evidence.best) } else { None }
}

/// Calls `find` on whichever line is scored within `margin` of equal, with the side that wants the draw there.
fn find_allowed_or_missed(
    evidence: &Evidence,
    margin: i32,
    find: impl Fn(&Line, Color) -> Option<(Draw, usize)>,
) -> Option<Reason> {
    let is_equal = |score| centipawns(score).abs() <= margin;
    if is_equal(evidence.played_score) {
        let (draw, end) = find(&evidence.played, !evidence.side())?;
        Some(Reason::new(Explanation::AllowsDraw(draw), &evidence.played, end))
    } else {
        let (draw, end) = find(&evidence.best, evidence.side()).filter(|_| is_equal(evidence.best_score))?;
        Some(Reason::new(Explanation::MissesDraw(draw), &evidence.best, end))
    }
}

fn forced_at(evidence: &Evidence, line: &Line, ply: usize, drawing_side: Color) -> Option<Draw> {
    let (position, (start, earlier)) = (&line.positions[ply], evidence.history);
    if position.is_stalemate() {
        return Some(Draw::Stalemate);
    }
    let key = position.key();
    if let Some(first) = (1..ply.min(HORIZON)).find(|&first| line.positions[first].key() == key) {
        let mut drawing_sides_plies = (first..ply).filter(|&ply| line.positions[ply].turn() == drawing_side);
        return Some(if drawing_sides_plies.all(|ply| line.gives_check(ply)) {
            Draw::PerpetualCheck
        } else {
            Draw::Repetition
        });
    }
    draw_by_rule(start, &[earlier, &line.moves[..ply]].concat())
}

fn drawn_ending(position: &Position, drawing_side: Color) -> Option<Draw> {
    if endings::is_dead(position) {
        Some(Draw::Dead)
    } else if is_pawn_ending(position) {
        Some(Draw::PawnEnding)
    } else {
        endings::is_book_draw(position, !drawing_side).then_some(Draw::BookEnding)
    }
}

fn is_pawn_ending(position: &Position) -> bool {
    let pawns = position.role_bits(Role::Pawn);
    pawns != 0 && occupied(position) == pawns | position.role_bits(Role::King)
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(1..) => i32::MAX,
        Score::Mate(_) => -i32::MAX,
    }
}
