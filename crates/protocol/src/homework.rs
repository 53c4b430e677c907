//! A club's homework. [`HomeworkTask`] and [`Tries`] are also stored, so only add optional fields and variants to them.

use serde::{Deserialize, Serialize};

use crate::{
    board::Ply,
    ids::{HomeworkId, PlayerId},
    puzzles::{PuzzleAttempt, PuzzleStart},
    timestamp::Timestamp,
    types::Square,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HomeworkTask {
    /// An exercise of one of the page's lessons.
    Lesson { lesson: String, index: u8 },
    /// A whole copy, so that a set does not change when the puzzles do.
    Puzzle {
        fen: String,
        chess960: bool,
        /// The opponent's move from `fen`, if there is one before the solution.
        setup: Option<String>,
        /// Both sides' moves.
        solution: Vec<String>,
        /// The theme by which the coach chose it.
        theme: Option<String>,
        /// The engine has found a fault in the coach's solution, so its mate is not forced.
        #[serde(default)]
        is_doubted: bool,
    },
}

/// What a coach makes puzzles from.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TaskSource {
    Theme {
        theme: Option<String>,
        rating: u16,
        count: u8,
    },
    /// With no `solution`, the engine finds one.
    Position {
        fen: String,
        chess960: bool,
        setup: Option<String>,
        solution: Vec<String>,
    },
}

/// A task as a coach sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreparedTask {
    pub task: HomeworkTask,
    /// Missing for a lesson.
    pub start: Option<PuzzleStart>,
    pub solution: Vec<Ply>,
    /// A move that the engine finds much better than one in the coach's own solution, for either side.
    pub better: Option<Ply>,
}

/// A task as a member sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SetTask {
    Lesson { lesson: String, index: u8 },
    Puzzle { start: Box<PuzzleStart>, theme: Option<String> },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewHomework {
    /// The client draws it, so that a request that is sent again makes no second set.
    pub id: HomeworkId,
    pub title: String,
    pub tasks: Vec<HomeworkTask>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkLink {
    pub id: HomeworkId,
    pub title: String,
    #[cfg_attr(test, ts(type = "number"))]
    pub created_at: Timestamp,
    pub tasks: u32,
    /// How many of them the caller has solved.
    pub solved: u32,
    /// For a coach: how many members have solved them all.
    pub finished: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkList {
    /// The latest first.
    pub sets: Vec<HomeworkLink>,
}

/// A set, for whoever solves it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Homework {
    pub title: String,
    pub tasks: Vec<SetTask>,
    /// For each task.
    pub solved: Vec<bool>,
}

/// A set with its solutions, and what each member has tried.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkReport {
    pub title: String,
    pub tasks: Vec<PreparedTask>,
    pub results: Vec<TaskResult>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskResult {
    pub player: PlayerId,
    /// From 0.
    pub task: u32,
    pub tries: Tries,
}

/// What a member did at one task, up to the first time that they solved it. A step counts their right moves before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tries {
    /// Each one once, in order.
    pub wrong: Vec<WrongTry>,
    /// The steps at which they took a hint.
    pub hints: Vec<u8>,
    pub is_solved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WrongTry {
    Move { step: u8, san: String },
    Illegal { from: Square, to: Square },
    Square { square: Square },
    Answer { index: u8 },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkAttempt {
    pub task: u32,
    pub attempt: PuzzleAttempt,
}

/// The page judges a lesson's questions, so it reports a lesson's tries itself: all of them so far, each time.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonTries {
    pub task: u32,
    pub tries: Tries,
}
