//! The table `players`.

use touchmove_protocol::{PlayerId, Profile, Timestamp};

use super::{Store, StoreError, batch::BatchSql, filing::OUTDATE_PLAYERS_GAMES};

pub(super) type ProfileColumns = (String, Option<String>, String);

pub(super) fn to_profile((id, name, animal): ProfileColumns) -> Profile {
    Profile { id: id.into(), name, animal }
}

/// `None` leaves a column as it is.
#[derive(Default)]
pub struct PlayerEdit {
    pub name: Option<Option<String>>,
    pub animal: Option<String>,
    pub picture_hash: Option<String>,
    pub shows_ratings: Option<bool>,
    pub mutes_stickers: Option<bool>,
}

pub struct PictureState {
    pub hash: Option<String>,
    pub misses: u32,
    pub locked_until: Timestamp,
}

impl Store {
    pub async fn profile(&self, player: &PlayerId) -> Result<Option<Profile>, StoreError> {
        const SQL: &str = "SELECT id, name, animal FROM players WHERE id = $1";
        Ok(read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_optional(pool).await)?.map(to_profile))
    }

    /// Those of these players who have not been deleted.
    pub async fn profiles(&self, players: &[&PlayerId]) -> Result<Vec<Profile>, StoreError> {
        static SQL: BatchSql = BatchSql::new("SELECT id, name, animal FROM players WHERE id IN (", 1, ")");
        let mut profiles = Vec::new();
        for (sql, group) in SQL.groups(self.readers.dialect(), players) {
            let rows = read!(self, |pool| {
                group.iter().fold(sqlx::query_as(sql), |query, id| query.bind(id.as_str())).fetch_all(pool).await
            })?;
            profiles.extend(rows.into_iter().map(to_profile));
        }
        Ok(profiles)
    }

    pub async fn shows_ratings(&self, player: &PlayerId) -> Result<bool, StoreError> {
        const SQL: &str = "SELECT 1 FROM players WHERE id = $1 AND shows_ratings";
        read!(self, |pool| Ok(sqlx::query(SQL).bind(player.as_str()).fetch_optional(pool).await?.is_some()))
    }

    /// Every player, with when they were made, the oldest first. A database of format 2 has none.
    pub async fn all_players(&self) -> Result<Vec<(Profile, Timestamp)>, StoreError> {
        const HAS_PLAYERS: &str = "SELECT 1 FROM touchmove_format WHERE version = 3";
        const SQL: &str = "SELECT id, name, animal, created_at FROM players ORDER BY created_at, id";
        let rows: Vec<(String, Option<String>, String, i64)> = on_either!(&self.readers, |pool| {
            match sqlx::query(HAS_PLAYERS).fetch_optional(pool).await? {
                Some(_) => sqlx::query_as(SQL).fetch_all(pool).await?,
                None => Vec::new(),
            }
        });
        let to_player = |(id, name, animal, at)| (to_profile((id, name, animal)), Timestamp::from_millis(at));
        Ok(rows.into_iter().map(to_player).collect())
    }

    pub async fn edit_player(&self, player: &PlayerId, edit: &PlayerEdit) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE players SET name = CASE WHEN $2 THEN $3 ELSE name END, animal = COALESCE($4, animal),
            picture = COALESCE($5, picture), shows_ratings = COALESCE($6, shows_ratings),
            mutes_stickers = COALESCE($7, mutes_stickers) WHERE id = $1";
        const SHOWN: &str = "SELECT name, shows_ratings FROM players WHERE id = $1";
        transact!(self, |db| {
            let shown: Option<(Option<String>, bool)> =
                sqlx::query_as(SHOWN).bind(player.as_str()).fetch_optional(&mut *db).await?;
            if shown.is_some_and(|(name, shows_ratings)| {
                edit.name.as_ref().is_some_and(|new| *new != name) || edit.shows_ratings == Some(!shows_ratings)
            }) {
                sqlx::query(OUTDATE_PLAYERS_GAMES).bind(player.as_str()).execute(&mut *db).await?;
            }
            let query =
                sqlx::query(SQL).bind(player.as_str()).bind(edit.name.is_some()).bind(edit.name.clone().flatten());
            let query = query.bind(&edit.animal).bind(&edit.picture_hash);
            query.bind(edit.shows_ratings).bind(edit.mutes_stickers).execute(db).await?;
        })
    }

    /// Also deletes their credentials, progress and ratings, and the devices that had only them.
    pub async fn delete_player(&self, player: &PlayerId) -> Result<(), StoreError> {
        const DEVICES: &str = "DELETE FROM devices WHERE id IN (SELECT device FROM credentials WHERE player = $1)
            AND NOT EXISTS (SELECT 1 FROM credentials WHERE device = devices.id AND player <> $1)";
        transact!(self, |db| {
            for sql in [OUTDATE_PLAYERS_GAMES, DEVICES, "DELETE FROM players WHERE id = $1"] {
                sqlx::query(sql).bind(player.as_str()).execute(&mut *db).await?;
            }
        })
    }

    pub async fn picture_state(&self, player: &PlayerId) -> Result<Option<PictureState>, StoreError> {
        const SQL: &str = "SELECT picture, misses, locked_until FROM players WHERE id = $1";
        let row: Option<(Option<String>, i64, i64)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_optional(pool).await)?;
        Ok(row.map(|(hash, misses, until)| PictureState {
            hash,
            misses: misses as u32,
            locked_until: Timestamp::from_millis(until),
        }))
    }

    /// Counts one more guess after `misses`. Returns false if another request has counted one meanwhile.
    pub async fn count_guess(
        &self,
        player: &PlayerId,
        misses: u32,
        locked_until: Timestamp,
    ) -> Result<bool, StoreError> {
        const SQL: &str = "UPDATE players SET misses = misses + 1, locked_until = $3 WHERE id = $1 AND misses = $2";
        transact!(self, |db| {
            let query = sqlx::query(SQL).bind(player.as_str()).bind(i64::from(misses)).bind(locked_until.as_millis());
            query.execute(db).await?.rows_affected() == 1
        })
    }

    pub async fn clear_misses(&self, player: &PlayerId) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE players SET misses = 0, locked_until = 0 WHERE id = $1 AND misses > 0";
        transact!(self, |db| {
            sqlx::query(SQL).bind(player.as_str()).execute(db).await?;
        })
    }
}
