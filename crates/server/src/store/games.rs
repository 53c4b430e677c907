//! The table `games`, which holds the summaries. `commit` writes them, and these queries list them.

use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use touchmove_protocol::{BySeat, GameId, Opponent, PlayerId, Profile, Seat, Timestamp};
use touchmove_session::{BOT_TAKEOVER_DELAY, Summary};

use super::{Store, StoreError, players::to_profile};

/// What a step stores besides itself, if it changes its game's summary.
#[derive(Clone, Debug)]
pub struct GameRow {
    pub summary: Summary,
    pub deadline: Option<Timestamp>,
    pub awaits_rating: bool,
}

impl GameRow {
    /// `was_open` is false if the game had ended before the step that stores this.
    pub fn new(summary: Summary, was_open: bool, now: Timestamp) -> GameRow {
        let is_bots_turn = summary.has_bot && summary.waits_for == Some(Seat::Guest);
        let flag_time = summary.flag_time.filter(|_| summary.days.is_some());
        GameRow {
            deadline: flag_time.map(|at| if is_bots_turn { now + BOT_TAKEOVER_DELAY } else { at }),
            awaits_rating: was_open && summary.rated && summary.host_half_points.is_some(),
            summary,
        }
    }
}

/// A later step must not make a result that has been rated wait again, nor one that waits be forgotten.
pub(super) const SAVE_GAME: &str =
    "INSERT INTO games (id, host, guest, host_name, guest_name, has_guest, created_at, ended_at, host_half_points, is_tuned,
        is_over_days, deadline, awaits_rating, seq, summary)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
    ON CONFLICT (id) DO UPDATE SET host = $2, guest = $3, host_name = $4, guest_name = $5, has_guest = $6, ended_at = $8,
        host_half_points = $9, deadline = $12, awaits_rating = games.awaits_rating OR $13, seq = $14, summary = $15";

macro_rules! save_game {
    ($id:expr, $row:expr) => {{
        let summary = &$row.summary;
        sqlx::query($crate::store::games::SAVE_GAME)
            .bind($id.as_str())
            .bind(summary.players.host.as_ref().map(|player| player.as_str()))
            .bind(summary.players.guest.as_ref().map(|player| player.as_str()))
            .bind(&summary.names.host)
            .bind(&summary.names.guest)
            .bind(summary.has_guest)
            .bind(summary.created_at.as_millis())
            .bind(summary.ended_at.map(|at| at.as_millis()))
            .bind(summary.host_half_points.map(i64::from))
            .bind(summary.tuning.is_some())
            .bind(summary.days.is_some())
            .bind($row.deadline.map(|at| at.as_millis()))
            .bind($row.awaits_rating)
            .bind(i64::from(summary.seq))
            .bind(summary.encode())
    }};
}

/// One of a player's games.
pub struct ListedGame {
    pub id: GameId,
    pub summary: Summary,
    pub opponent: Option<Profile>,
    /// The `seq` of the game itself. That of an open game's summary may be less.
    pub seq: u32,
}

/// A place in a list of finished games, which are ordered by their ends and then by their ids.
pub struct Cursor {
    pub ended_at: Timestamp,
    pub game: String,
}

type Text = Option<String>;
type ListedColumns = (String, String, Text, Text, i64, Text, Text, Text);

/// A row that cannot be read is left out, so that one damaged game does not hide the others.
fn to_listed((id, summary, host, guest, seq, other, name, animal): ListedColumns) -> Option<ListedGame> {
    let mut summary = Summary::decode(&summary).ok()?;
    summary.names = BySeat { host, guest };
    let opponent = other.zip(animal).map(|(id, animal)| to_profile((id, name, animal)));
    Some(ListedGame { id: GameId::parse(&id)?, summary, opponent, seq: seq as u32 })
}

impl Store {
    /// The newest first.
    pub async fn open_games(&self, player: &PlayerId, count: u32) -> Result<Vec<ListedGame>, StoreError> {
        const SQL: &str = "SELECT g.id, g.summary, g.host_name, g.guest_name,
                COALESCE((SELECT MAX(seq) + 1 FROM log WHERE game = g.id), g.seq), p.id, p.name, p.animal
            FROM (
                SELECT id, summary, host_name, guest_name, seq, created_at, guest AS other
                FROM games WHERE host = $1 AND ended_at IS NULL
                UNION ALL
                SELECT id, summary, host_name, guest_name, seq, created_at, host
                FROM games WHERE guest = $1 AND ended_at IS NULL AND (host IS NULL OR host <> $1)
            ) g LEFT JOIN players p ON p.id = g.other AND p.id <> $1
            ORDER BY g.created_at DESC, g.id LIMIT $2";
        let rows = read!(self, |pool| {
            sqlx::query_as(SQL).bind(player.as_str()).bind(i64::from(count)).fetch_all(pool).await
        })?;
        Ok(rows.into_iter().filter_map(to_listed).collect())
    }

    /// The latest first. A challenge that the player never accepted is not theirs.
    pub async fn finished_games(
        &self,
        player: &PlayerId,
        before: Option<&Cursor>,
        count: u32,
    ) -> Result<Vec<ListedGame>, StoreError> {
        const SQL: &str = "SELECT g.id, g.summary, g.host_name, g.guest_name, g.seq, p.id, p.name, p.animal
            FROM (
                SELECT * FROM (
                    SELECT id, summary, host_name, guest_name, seq, ended_at, guest AS other FROM games
                    WHERE host = $1 AND ended_at <= $2 AND (ended_at < $2 OR id < $3)
                    ORDER BY ended_at DESC, id DESC LIMIT $4
                ) AS hosted
                UNION ALL
                SELECT * FROM (
                    SELECT id, summary, host_name, guest_name, seq, ended_at, host FROM games
                    WHERE guest = $1 AND ended_at <= $2 AND (ended_at < $2 OR id < $3)
                        AND has_guest AND (host IS NULL OR host <> $1)
                    ORDER BY ended_at DESC, id DESC LIMIT $4
                ) AS joined
            ) g LEFT JOIN players p ON p.id = g.other AND p.id <> $1
            ORDER BY g.ended_at DESC, g.id DESC LIMIT $4";
        let (ended_at, game) = before.map_or((i64::MAX, ""), |it| (it.ended_at.as_millis(), &it.game));
        let rows = read!(self, |pool| {
            let query = sqlx::query_as(SQL).bind(player.as_str()).bind(ended_at).bind(game);
            query.bind(i64::from(count)).fetch_all(pool).await
        })?;
        Ok(rows.into_iter().filter_map(to_listed).collect())
    }

    /// For a salvaged database, whose logs were not written by commits. A result that has its ratings does not wait.
    pub async fn add_summaries(&self, rows: &[(GameId, GameRow)]) -> Result<(), StoreError> {
        const RATED: &str = "UPDATE games SET awaits_rating = FALSE WHERE id IN (SELECT game FROM ratings)";
        on_either!(&self.writers, |pool| {
            let mut transaction = pool.begin().await?;
            for (game, row) in rows {
                save_game!(game, row).execute(&mut *transaction).await?;
            }
            sqlx::query(RATED).execute(&mut *transaction).await?;
            Ok(transaction.commit().await?)
        })
    }

    /// Brings the summary of an open game up to date, unless a commit has stored a later one.
    pub async fn refresh_summary(&self, game: &GameId, summary: &Summary) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE games SET seq = $2, summary = $3 WHERE id = $1 AND seq < $2 AND ended_at IS NULL";
        transact!(self, |db| {
            sqlx::query(SQL)
                .bind(game.as_str())
                .bind(i64::from(summary.seq))
                .bind(summary.encode())
                .execute(db)
                .await?;
        })
    }

    /// The latest first.
    pub async fn opponents(&self, player: &PlayerId, count: u32) -> Result<Vec<Opponent>, StoreError> {
        const SQL: &str = "SELECT p.id, p.name, p.animal, COUNT(CASE WHEN score = 2 THEN 1 END),
                COUNT(CASE WHEN score = 1 THEN 1 END), COUNT(CASE WHEN score = 0 THEN 1 END), MAX(at)
            FROM (
                SELECT guest AS other, host_half_points AS score, COALESCE(ended_at, created_at) AS at
                FROM games WHERE host = $1 AND has_guest
                UNION ALL
                SELECT host, 2 - host_half_points, COALESCE(ended_at, created_at) FROM games WHERE guest = $1 AND has_guest
            ) g JOIN players p ON p.id = g.other AND p.id <> $1
            GROUP BY p.id, p.name, p.animal ORDER BY MAX(at) DESC, p.id LIMIT $2";
        let rows: Vec<(String, Text, String, i64, i64, i64, i64)> = read!(self, |pool| {
            sqlx::query_as(SQL).bind(player.as_str()).bind(i64::from(count)).fetch_all(pool).await
        })?;
        let opponents = rows.into_iter().map(|(id, name, animal, wins, draws, losses, at)| Opponent {
            profile: to_profile((id, name, animal)),
            wins: wins as u32,
            draws: draws as u32,
            losses: losses as u32,
            last_played_at: Timestamp::from_millis(at),
        });
        Ok(opponents.collect())
    }

    /// How many challenges from `player` wait for `other`, or `None` unless the two have played and `other` exists.
    pub async fn open_challenges(&self, player: &PlayerId, other: &PlayerId) -> Result<Option<i64>, StoreError> {
        const SQL: &str =
            "SELECT (SELECT COUNT(*) FROM games WHERE host = $1 AND ended_at IS NULL AND guest = $2 AND NOT has_guest)
            FROM players WHERE id = $2 AND id <> $1 AND (
                EXISTS (SELECT 1 FROM games WHERE host = $1 AND guest = $2 AND has_guest)
                OR EXISTS (SELECT 1 FROM games WHERE guest = $1 AND host = $2 AND has_guest)
            )";
        read!(self, |pool| sqlx::query_scalar(SQL)
            .bind(player.as_str())
            .bind(other.as_str())
            .fetch_optional(pool)
            .await)
    }

    /// The latest tuned game with a result between these two, in either seats.
    /// On one device they are the same player, and the guest is known by name.
    pub async fn last_tuned_game(
        &self,
        host: &PlayerId,
        guest: &PlayerId,
        guest_name: Option<&str>,
    ) -> Result<Option<Summary>, StoreError> {
        const SQL: &str = "SELECT summary, guest_name FROM games
            WHERE ((host = $1 AND guest = $2) OR (host = $2 AND guest = $1)) AND is_tuned AND host_half_points IS NOT NULL
            ORDER BY ended_at DESC LIMIT $3";
        // SQLite compares only ASCII without regard to case, so names are compared here.
        let limit: i64 = if host == guest { 1000 } else { 1 };
        let rows: Vec<(String, Text)> = read!(self, |pool| {
            sqlx::query_as(SQL).bind(host.as_str()).bind(guest.as_str()).bind(limit).fetch_all(pool).await
        })?;
        let wanted = guest_name.map(str::to_lowercase);
        let row = rows.iter().find(|(_, name)| host != guest || name.as_deref().map(str::to_lowercase) == wanted);
        Ok(row.and_then(|(summary, _)| Summary::decode(summary).ok()))
    }

    /// Of the games that have counted for the level that follows this player, the one that began last.
    ///
    /// So an old game that is finished at last does not undo the progress since.
    pub async fn last_following_game(&self, player: &PlayerId) -> Result<Option<Summary>, StoreError> {
        // The index leaves only the player's own games to look through, so this needs no column.
        const SQL: &str = "SELECT summary FROM games WHERE host = $1 AND ended_at IS NOT NULL
            AND summary LIKE '%\"following\":{%' ORDER BY created_at DESC LIMIT 1";
        let rows: Vec<String> =
            read!(self, |pool| sqlx::query_scalar(SQL).bind(player.as_str()).fetch_all(pool).await)?;
        Ok(rows.first().and_then(|summary| Summary::decode(summary).ok()))
    }

    /// The games over days that have not ended. They are read a page at a time, and a failure ends the stream.
    pub fn games_over_days(&self) -> BoxStream<'_, Result<GameId, StoreError>> {
        const SQL: &str =
            "SELECT id FROM games WHERE is_over_days AND ended_at IS NULL AND id > $1 ORDER BY id LIMIT 500";
        let pages = stream::try_unfold(String::new(), move |after| async move {
            let page: Vec<String> = read!(self, |pool| sqlx::query_scalar(SQL).bind(&after).fetch_all(pool).await)?;
            Ok::<_, StoreError>(page.last().cloned().map(|last| (page, last)))
        });
        pages
            .map_ok(|page| stream::iter(page.into_iter().filter_map(|id| GameId::parse(&id)).map(Ok)))
            .try_flatten()
            .boxed()
    }

    /// The games in which one of the player's seats was given a name of its own, and which seats are the player's.
    pub async fn named_seats(&self, player: &PlayerId) -> Result<Vec<(GameId, BySeat<bool>)>, StoreError> {
        const SQL: &str = "SELECT id, COALESCE(host = $1, FALSE), COALESCE(guest = $1, FALSE) FROM games
            WHERE (host = $1 AND host_name IS NOT NULL) OR (guest = $1 AND guest_name IS NOT NULL)";
        let rows: Vec<(String, bool, bool)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_all(pool).await)?;
        Ok(rows
            .into_iter()
            .filter_map(|(id, host, guest)| Some((GameId::parse(&id)?, BySeat { host, guest })))
            .collect())
    }

    /// Removes these seats' names from the summary, and stores the steps without them. Nothing else rewrites a log.
    pub async fn erase_names(
        &self,
        game: &GameId,
        seats: BySeat<bool>,
        steps: &[(u32, String)],
    ) -> Result<(), StoreError> {
        const STEP: &str = "UPDATE log SET entries = $3 WHERE game = $1 AND seq = $2";
        const NAMES: &str = "UPDATE games SET host_name = CASE WHEN NOT $2 THEN host_name END,
            guest_name = CASE WHEN NOT $3 THEN guest_name END WHERE id = $1";
        transact!(self, |db| {
            for (seq, entries) in steps {
                sqlx::query(STEP).bind(game.as_str()).bind(i64::from(*seq)).bind(entries).execute(&mut *db).await?;
            }
            sqlx::query(NAMES).bind(game.as_str()).bind(seats.host).bind(seats.guest).execute(db).await?;
        })
    }
}
