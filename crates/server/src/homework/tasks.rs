//! Converts between a stored task, its puzzle, and what a coach or a member is shown.

use touchmove_engine::puzzles::{Puzzle, THEMES};
use touchmove_protocol::{HomeworkTask, MoveLine, Ply, PreparedTask, SetTask};
use touchmove_rules::{Move, Position};

use super::error::HomeworkError;
use crate::{
    analysis::{AnalysisError, Line},
    puzzles::{Posed, PuzzleError},
};

/// An imported puzzle may be this long.
const MAX_SOLUTION_MOVES: usize = 30;
const MAX_LESSON_ID_BYTES: usize = 40;

/// A position for the solver, with the opponent's move that led to it, and the moves that follow.
pub struct Parsed {
    pub setup: Option<(Position, Move)>,
    pub start: Position,
    pub solution: Vec<Move>,
}

pub fn parse(fen: &str, chess960: bool, setup: Option<&String>, solution: &[String]) -> Result<Parsed, HomeworkError> {
    if solution.len() > 2 * MAX_SOLUTION_MOVES {
        return Err(AnalysisError::TooManyMoves { max: MAX_SOLUTION_MOVES }.into());
    }
    let moves = setup.into_iter().chain(solution).cloned().collect();
    let (line, first) = (Line::parse(&MoveLine { fen: fen.into(), chess960, moves })?, usize::from(setup.is_some()));
    let setup = setup.map(|_| (*line.start(), line.moves[0]));
    Ok(Parsed { setup, start: line.positions[first], solution: line.moves[first..].to_vec() })
}

/// `None` for a lesson.
pub fn pose(task: &HomeworkTask) -> Result<Option<Posed>, HomeworkError> {
    let HomeworkTask::Puzzle { fen, chess960, setup, solution, .. } = task else { return Ok(None) };
    let Parsed { setup, start, solution } = parse(fen, *chess960, setup.as_ref(), solution)?;
    Ok(Some(Posed { setup, puzzle: Puzzle::new(start, solution).ok_or(HomeworkError::NothingToFind)? }))
}

/// A client's task in the form that is stored. Only the page knows which lessons there are.
pub fn checked(task: HomeworkTask) -> Result<HomeworkTask, HomeworkError> {
    match (pose(&task)?, task) {
        (_, HomeworkTask::Puzzle { theme: Some(theme), .. }) if !THEMES.contains(&theme.as_str()) => {
            Err(PuzzleError::NoSuchTheme { known: &THEMES }.into())
        }
        (Some(posed), HomeworkTask::Puzzle { theme, is_doubted, .. }) => Ok(to_task(&posed, theme, is_doubted)),
        (_, HomeworkTask::Lesson { lesson, .. })
            if lesson.len() > MAX_LESSON_ID_BYTES || !lesson.bytes().all(|byte| byte.is_ascii_alphanumeric()) =>
        {
            Err(HomeworkError::NoSuchLesson)
        }
        (_, task) => Ok(task),
    }
}

pub fn to_task(Posed { setup, puzzle }: &Posed, theme: Option<String>, is_doubted: bool) -> HomeworkTask {
    let start = puzzle.start();
    HomeworkTask::Puzzle {
        fen: setup.map_or(*start, |(before, _)| before).fen(),
        chess960: start.is_chess960(),
        setup: setup.map(|(before, legal)| before.uci(legal)),
        solution: start.walk(puzzle.solution()).map(|(before, legal)| before.uci(legal)).collect(),
        theme,
        is_doubted,
    }
}

pub fn for_coach(task: HomeworkTask) -> Result<PreparedTask, HomeworkError> {
    let posed = pose(&task)?;
    let solution = posed.as_ref().map(|Posed { puzzle, .. }| Ply::from_line(puzzle.start(), puzzle.solution()));
    Ok(PreparedTask {
        task,
        start: posed.map(|posed| posed.start()),
        solution: solution.unwrap_or_default(),
        better: None,
    })
}

pub fn for_member(task: HomeworkTask) -> Result<SetTask, HomeworkError> {
    Ok(match (pose(&task)?, task) {
        (Some(posed), HomeworkTask::Puzzle { theme, .. }) => SetTask::Puzzle { start: posed.start().into(), theme },
        (_, HomeworkTask::Lesson { lesson, index }) => SetTask::Lesson { lesson, index },
        (None, HomeworkTask::Puzzle { .. }) => return Err(HomeworkError::NothingToFind),
    })
}
