//! The tables `tournaments`, `tournament_log` and `uncounted_games`.

use std::collections::HashMap;

use touchmove_protocol::{ClubId, GameId, Timestamp, TournamentId};
use touchmove_session::Summary;

use super::{Appended, GameRow, Store, StoreError, filing::OUTDATE_GAME, log::with_gaps_marked};

/// A tournament, without its log.
pub struct TournamentHead {
    pub id: TournamentId,
    pub created_at: Timestamp,
    /// How many steps its log has.
    pub seq: u32,
}

/// One row of a tournament's log, with all that must be stored together with it.
pub struct TournamentStep<'a> {
    pub club: &'a ClubId,
    pub tournament: &'a TournamentId,
    pub created_at: Timestamp,
    pub seq: u32,
    pub entries: String,
    pub new_games: Vec<NewGame>,
    /// The games whose ends the entries record.
    pub counted_games: Vec<GameId>,
    /// The games whose boards the entries give another result.
    pub corrected_games: Vec<GameId>,
}

pub struct NewGame {
    pub id: GameId,
    pub first_step: String,
    pub row: GameRow,
}

impl Store {
    /// The latest first.
    pub async fn tournament_heads(&self, club: &ClubId) -> Result<Vec<TournamentHead>, StoreError> {
        const SQL: &str = "SELECT id, created_at,
                COALESCE((SELECT MAX(seq) + 1 FROM tournament_log WHERE tournament = tournaments.id), 0)
            FROM tournaments WHERE club = $1 ORDER BY created_at DESC, id";
        let rows: Vec<(String, i64, i64)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(club.as_str()).fetch_all(pool).await)?;
        let to_head = |(id, at, seq): (String, i64, i64)| TournamentHead {
            id: id.into(),
            created_at: Timestamp::from_millis(at),
            seq: seq as u32,
        };
        Ok(rows.into_iter().map(to_head).collect())
    }

    /// The steps from `seq` on, in order. A missing step is [`LOST_STEP`](super::LOST_STEP).
    pub async fn read_tournament_log(&self, id: &TournamentId, seq: u32) -> Result<Vec<String>, StoreError> {
        const SQL: &str = "SELECT seq, entries FROM tournament_log WHERE tournament = $1 AND seq >= $2 ORDER BY seq";
        let rows =
            read!(self, |pool| sqlx::query_as(SQL).bind(id.as_str()).bind(i64::from(seq)).fetch_all(pool).await)?;
        Ok(with_gaps_marked(seq, rows))
    }

    /// One transaction holds the step and its games, so a round starts wholly or not at all.
    pub async fn append_to_tournament(&self, step: &TournamentStep<'_>) -> Result<Appended, StoreError> {
        const CREATE: &str =
            "INSERT INTO tournaments SELECT $1, id, $3 FROM clubs WHERE id = $2 ON CONFLICT DO NOTHING";
        const APPEND: &str = "INSERT INTO tournament_log SELECT id, $2, $3 FROM tournaments WHERE id = $1
            ON CONFLICT DO NOTHING";
        const OPEN_GAME: &str = "INSERT INTO log VALUES ($1, 0, $2)";
        const AWAIT_GAME: &str = "INSERT INTO uncounted_games VALUES ($1, $2)";
        const COUNT_GAME: &str = "DELETE FROM uncounted_games WHERE tournament = $1 AND game = $2";
        let id = step.tournament.as_str();
        transact!(self, |db| {
            if step.seq == 0 {
                let create = sqlx::query(CREATE).bind(id).bind(step.club.as_str()).bind(step.created_at.as_millis());
                create.execute(&mut *db).await?;
            }
            let append = sqlx::query(APPEND).bind(id).bind(i64::from(step.seq)).bind(&step.entries);
            if append.execute(&mut *db).await?.rows_affected() == 0 {
                return Ok(Appended::Conflict);
            }
            for game in &step.new_games {
                sqlx::query(OPEN_GAME).bind(game.id.as_str()).bind(&game.first_step).execute(&mut *db).await?;
                save_game!(game.id, game.row).execute(&mut *db).await?;
                sqlx::query(AWAIT_GAME).bind(id).bind(game.id.as_str()).execute(&mut *db).await?;
            }
            for game in &step.counted_games {
                sqlx::query(COUNT_GAME).bind(id).bind(game.as_str()).execute(&mut *db).await?;
            }
            for game in &step.corrected_games {
                sqlx::query(OUTDATE_GAME).bind(game.as_str()).execute(&mut *db).await?;
            }
            Appended::Stored
        })
    }

    /// The summaries of the club's games that are going on, or whose ends no tournament has yet recorded.
    pub async fn uncounted_games(&self, club: &ClubId) -> Result<HashMap<GameId, Summary>, StoreError> {
        const SQL: &str = "SELECT g.id, g.summary FROM tournaments t JOIN uncounted_games u ON u.tournament = t.id
            JOIN games g ON g.id = u.game WHERE t.club = $1";
        let rows: Vec<(String, String)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(club.as_str()).fetch_all(pool).await)?;
        Ok(rows.iter().filter_map(|(id, summary)| GameId::parse(id).zip(Summary::decode(summary).ok())).collect())
    }

    /// Of all clubs.
    pub async fn games_of_tournaments_in_play(&self) -> Result<Vec<GameId>, StoreError> {
        const SQL: &str = "SELECT game FROM uncounted_games";
        let ids: Vec<String> = read!(self, |pool| sqlx::query_scalar(SQL).fetch_all(pool).await)?;
        Ok(ids.iter().filter_map(|id| GameId::parse(id)).collect())
    }

    pub async fn has_result_to_count(&self, club: &ClubId) -> Result<bool, StoreError> {
        const SQL: &str = "SELECT EXISTS (SELECT 1 FROM tournaments t JOIN uncounted_games u ON u.tournament = t.id
            JOIN games g ON g.id = u.game WHERE t.club = $1 AND g.ended_at IS NOT NULL)";
        read!(self, |pool| sqlx::query_scalar(SQL).bind(club.as_str()).fetch_one(pool).await)
    }

    /// Its games stay, since they are their players' too.
    pub async fn delete_tournament(&self, club: &ClubId, id: &TournamentId) -> Result<(), StoreError> {
        const SQL: &str = "DELETE FROM tournaments WHERE id = $1 AND club = $2";
        transact!(self, |db| {
            sqlx::query(SQL).bind(id.as_str()).bind(club.as_str()).execute(db).await?;
        })
    }
}
