//! Judges a move in an endgame drill. Nothing is stored: each request names the drill and brings its moves.

mod view;

use touchmove_engine::drills::{Answer, Drill};
use touchmove_protocol::{Board, DrillRequest, DrillResult, MoveLine, Ply};
use touchmove_rules::Position;

use crate::{
    analysis::{Analyser, AnalysisError, Line},
    compute::Pool,
};

/// Why a move in a drill is not judged.
#[derive(Debug)]
pub enum DrillError {
    NoSuchStage,
    /// The moves lead past the drill's end, or leave the computer to move.
    Over,
    /// The job failed.
    Full,
    /// A move is illegal, there are too many, or the answer would help in a game in play.
    Analysis(AnalysisError),
}

impl From<AnalysisError> for DrillError {
    fn from(error: AnalysisError) -> DrillError {
        DrillError::Analysis(error)
    }
}

/// Judges the request's move and replies to it. With no move, it returns the position as it stands.
pub async fn play(analyser: &Analyser, pool: &Pool, request: DrillRequest) -> Result<DrillResult, DrillError> {
    let (result, line) = pool.run_short(move || judge(request)).await.ok_or(DrillError::Full)??;
    // The moves are the client's to choose, so they can lead to any game's ending.
    analyser.check_drill(&line, result.plies.len()).await?;
    Ok(result)
}

/// Also returns the whole line, with the move and its reply.
fn judge(DrillRequest { theme, stage, seed, moves, text }: DrillRequest) -> Result<(DrillResult, Line), DrillError> {
    let drill = Drill::new(view::theme(theme), stage, seed).ok_or(DrillError::NoSuchStage)?;
    let mut line = Line::parse(&MoveLine { fen: drill.start().fen(), chess960: false, moves })?;
    let (before, earlier_plies): (Position, _) = (*line.end(), line.moves.len());
    if !drill.is_players_turn(&before) {
        return Err(DrillError::Over);
    }
    let mut end = None;
    if let Some(text) = text {
        let played = before.read_move(&text).map_err(AnalysisError::from)?;
        let Answer { reply, end: found } = drill.answer(&line.positions, played).ok_or(DrillError::Over)?;
        [played].into_iter().chain(reply).for_each(|legal| line.push(legal));
        end = found;
    }
    let status = match end {
        None => view::go_on(line.end(), drill.idea(line.end()), drill.hint(&line.positions)),
        Some(Ok(success)) => view::solved(success),
        Some(Err(mistake)) => view::mistake(&before, mistake),
    };
    let plies = Ply::from_line(&before, &line.moves[earlier_plies..]);
    Ok((DrillResult { is_to_win: drill.is_to_win(), plies, board: Board::new(line.end()), status }, line))
}
