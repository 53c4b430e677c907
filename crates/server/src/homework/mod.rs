//! A club's homework: making sets, solving them, and what the coach sees of that. The routes check who may do what.

mod error;
mod tasks;
mod tries;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use error::HomeworkError;
use touchmove_engine::puzzles::{Finder, Puzzle};
use touchmove_protocol::{
    ClubId, Homework, HomeworkAttempt, HomeworkId, HomeworkList, HomeworkReport, HomeworkTask, LessonTries,
    NewHomework, PlayerId, Ply, PreparedTask, PuzzleResult, TaskSource,
};
use touchmove_rules::{Game, Language, Position};

use crate::{
    analysis::{Analyser, AnalysisError},
    clubs::required_name,
    common::clock,
    compute::Pool,
    hub::Peers,
    puzzles::{Posed, Puzzles},
    store::Store,
};

const MAX_TASKS: usize = 60;
const MAX_SETS: usize = 200;
const MAX_ID_BYTES: usize = 32;
/// For each search of a coach's own position.
const NODES: u64 = 100_000;
/// Sets the search's place in the pool's queue, after the bots' moves.
const QUEUE_DELAY: Duration = Duration::from_secs(4);

pub struct HomeworkSets {
    pub store: Arc<Store>,
    pub peers: Arc<Peers>,
    pub puzzles: Arc<Puzzles>,
    pub pool: Arc<Pool>,
}

impl HomeworkSets {
    /// Makes tasks for a set that is being put together. Nothing is stored.
    pub async fn prepare(&self, analyser: &Analyser, source: TaskSource) -> Result<Vec<PreparedTask>, HomeworkError> {
        match source {
            TaskSource::Theme { theme, rating, count } => {
                let drawn = self.puzzles.draw(theme.as_deref(), rating, usize::from(count).min(MAX_TASKS)).await?;
                drawn.iter().map(|posed| tasks::for_coach(tasks::to_task(posed, theme.clone(), false))).collect()
            }
            TaskSource::Position { fen, chess960, setup, solution } => {
                let parsed = tasks::parse(&fen, chess960, setup.as_ref(), &solution)?;
                Ok(vec![self.prepare_position(analyser, parsed).await?])
            }
        }
    }

    /// Finds the solution, or else checks the coach's.
    async fn prepare_position(
        &self,
        analyser: &Analyser,
        parsed: tasks::Parsed,
    ) -> Result<PreparedTask, HomeworkError> {
        let tasks::Parsed { setup, start, solution } = parsed;
        let search = move || match Puzzle::new(start, solution) {
            _ if Game::new(start).outcome().is_some() => None,
            Some(given) => Some((Finder::default().better_move(&given, NODES), given)),
            None => Some((None, Finder::default().find_or_best(&start, NODES)?)),
        };
        let found = self.pool.run(Instant::now() + QUEUE_DELAY, |_| search()).await;
        let (better, puzzle) = found.ok_or(AnalysisError::AnalysesFull)?.ok_or(HomeworkError::NothingToFind)?;
        analyser.check_positions(&positions_of(&puzzle)).await?;
        let prepared = tasks::for_coach(tasks::to_task(&Posed { setup, puzzle }, None, better.is_some()))?;
        Ok(PreparedTask { better: better.map(|(before, legal)| Ply::new(before, legal)), ..prepared })
    }

    pub async fn create(
        &self,
        club: &ClubId,
        NewHomework { id, title, tasks }: NewHomework,
    ) -> Result<(), HomeworkError> {
        if !(1..=MAX_TASKS).contains(&tasks.len()) {
            return Err(HomeworkError::BadTaskCount { max: MAX_TASKS });
        }
        let title = required_name(&title).map_err(HomeworkError::Title)?;
        let set = NewHomework { id, title, tasks: tasks.into_iter().map(tasks::checked).collect::<Result<_, _>>()? };
        if set.id.as_str().len() > MAX_ID_BYTES || set.id.as_str().is_empty() {
            return Err(HomeworkError::NoSuchHomework);
        } else if !self.store.add_homework(club, &set, clock::now(), MAX_SETS).await? {
            return Err(HomeworkError::TooManySets { max: MAX_SETS });
        }
        self.peers.notify_club(club);
        // Another club may have the id.
        self.read(club, &set.id).await.map(drop)
    }

    pub async fn delete(&self, club: &ClubId, id: &HomeworkId) -> Result<(), HomeworkError> {
        self.store.delete_homework(club, id).await?;
        self.peers.notify_club(club);
        Ok(())
    }

    pub async fn list(&self, club: &ClubId, player: &PlayerId, is_coach: bool) -> Result<HomeworkList, HomeworkError> {
        let mut sets = self.store.homework_links(club, player).await?;
        for set in sets.iter_mut().filter(|_| is_coach) {
            set.finished = Some(self.store.homework_finishers(club, set).await?);
        }
        Ok(HomeworkList { sets })
    }

    /// It has no solutions, and nobody else's results.
    pub async fn for_member(
        &self,
        club: &ClubId,
        id: &HomeworkId,
        player: &PlayerId,
    ) -> Result<Homework, HomeworkError> {
        let ((title, tasks), results) =
            (self.read(club, id).await?, self.store.homework_results(id, Some(player)).await?);
        let is_solved = |task| results.iter().any(|result| result.task == task && result.tries.is_solved);
        let solved = (0..tasks.len() as u32).map(is_solved).collect();
        Ok(Homework { title, tasks: tasks.into_iter().map(tasks::for_member).collect::<Result<_, _>>()?, solved })
    }

    pub async fn report(&self, club: &ClubId, id: &HomeworkId) -> Result<HomeworkReport, HomeworkError> {
        let ((title, tasks), results) = (self.read(club, id).await?, self.store.homework_results(id, None).await?);
        Ok(HomeworkReport { title, tasks: tasks.into_iter().map(tasks::for_coach).collect::<Result<_, _>>()?, results })
    }

    /// Judges a member's move or gives a hint, and notes that for the coach.
    pub async fn play(
        &self,
        analyser: &Analyser,
        (club, id): (&ClubId, &HomeworkId),
        player: &PlayerId,
        HomeworkAttempt { task, attempt }: HomeworkAttempt,
        language: Language,
    ) -> Result<PuzzleResult, HomeworkError> {
        let posed = tasks::pose(&self.task(club, id, task).await?)?.ok_or(HomeworkError::NoSuchHomework)?;
        let (mut positions, step) = (positions_of(&posed.puzzle), attempt.moves.len() as u8);
        let needs_engine = !posed.is_in_solution(&attempt);
        let result = self.puzzles.judge(posed, attempt, language).await?;
        if needs_engine {
            // Anybody can found a club, and set themselves the position of their own game.
            positions.extend(result.plies.iter().filter_map(|ply| ply.after.fen.parse::<Position>().ok()));
            analyser.check_positions(&positions).await?;
        }
        if let Some(new) = tries::of_result(&result, step) {
            self.store.change_tries(id, player, task, |stored| tries::add(stored, &new)).await?;
        }
        Ok(result)
    }

    pub async fn report_lesson(
        &self,
        (club, id): (&ClubId, &HomeworkId),
        player: &PlayerId,
        LessonTries { task, tries: new }: LessonTries,
    ) -> Result<(), HomeworkError> {
        let HomeworkTask::Lesson { .. } = self.task(club, id, task).await? else {
            return Err(HomeworkError::NoSuchLesson);
        };
        Ok(self.store.change_tries(id, player, task, |stored| tries::add(stored, &new)).await?)
    }

    async fn read(&self, club: &ClubId, id: &HomeworkId) -> Result<(String, Vec<HomeworkTask>), HomeworkError> {
        self.store.homework(club, id).await?.ok_or(HomeworkError::NoSuchHomework)
    }

    async fn task(&self, club: &ClubId, id: &HomeworkId, task: u32) -> Result<HomeworkTask, HomeworkError> {
        self.read(club, id).await?.1.into_iter().nth(task as usize).ok_or(HomeworkError::NoSuchHomework)
    }
}

/// The position before each ply of the solution.
fn positions_of(puzzle: &Puzzle) -> Vec<Position> {
    puzzle.start().walk(puzzle.solution()).map(|(before, _)| before).collect()
}
