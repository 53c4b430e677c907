//! The tables `homework` and `homework_results`.

use serde::{Serialize, de::DeserializeOwned};
use touchmove_protocol::{
    ClubId, HomeworkId, HomeworkLink, HomeworkTask, NewHomework, PlayerId, TaskResult, Timestamp, Tries,
};

use super::{Store, StoreError, clubs::LOCK_CLUB};

/// One of a player's results, for the export of their data.
#[derive(Serialize)]
pub struct HomeworkRecord {
    club: String,
    title: String,
    task: i64,
    tries: Tries,
}

fn from_json<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
}

fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

impl Store {
    /// The latest first.
    pub async fn homework_ids(&self, club: &ClubId) -> Result<Vec<HomeworkId>, StoreError> {
        const SQL: &str = "SELECT id FROM homework WHERE club = $1 ORDER BY created_at DESC, id";
        let ids: Vec<String> = read!(self, |pool| sqlx::query_scalar(SQL).bind(club.as_str()).fetch_all(pool).await)?;
        Ok(ids.into_iter().map(HomeworkId::from).collect())
    }

    /// The latest first, each with how far this player has come. `finished` is left out.
    pub async fn homework_links(&self, club: &ClubId, player: &PlayerId) -> Result<Vec<HomeworkLink>, StoreError> {
        const SQL: &str = "SELECT id, title, created_at, task_count,
                (SELECT COUNT(*) FROM homework_results r WHERE r.homework = h.id AND r.player = $2 AND r.is_solved)
            FROM homework h WHERE club = $1 ORDER BY created_at DESC, id";
        let rows: Vec<(String, String, i64, i64, i64)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(club.as_str()).bind(player.as_str()).fetch_all(pool).await)?;
        let links = rows.into_iter().map(|(id, title, at, tasks, solved)| HomeworkLink {
            id: id.into(),
            title,
            created_at: Timestamp::from_millis(at),
            tasks: tasks as u32,
            solved: solved as u32,
            finished: None,
        });
        Ok(links.collect())
    }

    /// How many members, other than coaches, have solved all of a set's tasks.
    pub async fn homework_finishers(&self, club: &ClubId, set: &HomeworkLink) -> Result<u32, StoreError> {
        const SQL: &str = "SELECT COUNT(*) FROM club_members m WHERE m.club = $1 AND NOT m.is_coach AND $3 =
            (SELECT COUNT(*) FROM homework_results r WHERE r.homework = $2 AND r.player = m.player AND r.is_solved)";
        let count: i64 = read!(self, |pool| {
            let query = sqlx::query_scalar(SQL).bind(club.as_str()).bind(set.id.as_str());
            query.bind(i64::from(set.tasks)).fetch_one(pool).await
        })?;
        Ok(count as u32)
    }

    /// Its title and its tasks.
    pub async fn homework(
        &self,
        club: &ClubId,
        id: &HomeworkId,
    ) -> Result<Option<(String, Vec<HomeworkTask>)>, StoreError> {
        const SQL: &str = "SELECT title, tasks FROM homework WHERE club = $1 AND id = $2";
        let row: Option<(String, String)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(club.as_str()).bind(id.as_str()).fetch_optional(pool).await)?;
        Ok(row.map(|(title, tasks)| from_json(&tasks).map(|tasks| (title, tasks))).transpose()?)
    }

    /// Leaves a set that has this id as it is. Returns false, and adds nothing, if the club would have more than `max_sets`.
    pub async fn add_homework(
        &self,
        club: &ClubId,
        set: &NewHomework,
        now: Timestamp,
        max_sets: usize,
    ) -> Result<bool, StoreError> {
        const ADD: &str = "INSERT INTO homework VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        const COUNT: &str = "SELECT COUNT(*) FROM homework WHERE club = $1";
        let (club, tasks) = (club.as_str(), to_json(&set.tasks)?);
        transact!(self, |db| {
            sqlx::query(LOCK_CLUB).bind(club).execute(&mut *db).await?;
            let add = sqlx::query(ADD).bind(set.id.as_str()).bind(club).bind(&set.title).bind(set.tasks.len() as i64);
            add.bind(&tasks).bind(now.as_millis()).execute(&mut *db).await?;
            if sqlx::query_scalar::<_, i64>(COUNT).bind(club).fetch_one(db).await? as usize > max_sets {
                return Ok(false);
            }
            true
        })
    }

    pub async fn delete_homework(&self, club: &ClubId, id: &HomeworkId) -> Result<(), StoreError> {
        const SQL: &str = "DELETE FROM homework WHERE club = $1 AND id = $2";
        transact!(self, |db| {
            sqlx::query(SQL).bind(club.as_str()).bind(id.as_str()).execute(db).await?;
        })
    }

    /// One player's results, or everybody's.
    pub async fn homework_results(
        &self,
        id: &HomeworkId,
        player: Option<&PlayerId>,
    ) -> Result<Vec<TaskResult>, StoreError> {
        const ALL: &str = "SELECT player, task, tries FROM homework_results WHERE homework = $1";
        const OWN: &str = "SELECT player, task, tries FROM homework_results WHERE homework = $1 AND player = $2";
        let rows: Vec<(String, i64, String)> = read!(self, |pool| match player {
            Some(player) => sqlx::query_as(OWN).bind(id.as_str()).bind(player.as_str()).fetch_all(pool).await,
            None => sqlx::query_as(ALL).bind(id.as_str()).fetch_all(pool).await,
        })?;
        let to_result = |(player, task, tries): (String, i64, String)| {
            Ok(TaskResult { player: player.into(), task: task as u32, tries: from_json(&tries)? })
        };
        rows.into_iter().map(to_result).collect()
    }

    /// Does nothing if the set has been deleted.
    pub async fn change_tries(
        &self,
        id: &HomeworkId,
        player: &PlayerId,
        task: u32,
        change: impl Fn(&mut Tries) + Sync,
    ) -> Result<(), StoreError> {
        // This also locks the row, so that tries from two tabs are added one after the other.
        const TAKE: &str = "INSERT INTO homework_results SELECT id, $2, $3, FALSE, $4 FROM homework WHERE id = $1
            ON CONFLICT (homework, player, task) DO UPDATE SET task = $3 RETURNING tries";
        const SAVE: &str =
            "UPDATE homework_results SET is_solved = $4, tries = $5 WHERE homework = $1 AND player = $2 AND task = $3";
        let (id, player, task, none) = (id.as_str(), player.as_str(), i64::from(task), to_json(&Tries::default())?);
        transact!(self, |db| {
            let take = sqlx::query_scalar::<_, String>(TAKE).bind(id).bind(player).bind(task).bind(&none);
            let Some(stored) = take.fetch_optional(&mut *db).await? else { return Ok(()) };
            let mut tries: Tries = from_json(&stored)?;
            change(&mut tries);
            let save = sqlx::query(SAVE).bind(id).bind(player).bind(task).bind(tries.is_solved);
            save.bind(to_json(&tries)?).execute(db).await?;
        })
    }

    pub async fn homework_records(&self, player: &PlayerId) -> Result<Vec<HomeworkRecord>, StoreError> {
        const SQL: &str = "SELECT h.club, h.title, r.task, r.tries FROM homework_results r
            JOIN homework h ON h.id = r.homework WHERE r.player = $1 ORDER BY h.created_at, h.id, r.task";
        let rows: Vec<(String, String, i64, String)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_all(pool).await)?;
        rows.into_iter()
            .map(|(club, title, task, tries)| Ok(HomeworkRecord { club, title, task, tries: from_json(&tries)? }))
            .collect()
    }
}
