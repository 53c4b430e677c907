//! The copies of a player's own games in `library_games`, and the columns of `games` that say which are out of date.

use touchmove_protocol::{CollectionId, PlayerId};
use touchmove_rules::{Color, pgn::PackedGame};

use super::{
    Store, StoreError,
    library_games::{LOCK_COLLECTION, MAX_ROW_BYTES, size_of},
};

pub(super) const OUTDATE_GAME: &str = "UPDATE games SET version = version + 1 WHERE id = $1";
pub(super) const OUTDATE_PLAYERS_GAMES: &str =
    "UPDATE games SET version = version + 1 WHERE (host = $1 OR guest = $1) AND host_half_points IS NOT NULL";

/// A player's copy of a game.
pub struct FiledCopy {
    pub collection: CollectionId,
    pub number: u32,
    pub revision: u32,
    /// Whether its owner has changed it.
    pub is_edited: bool,
    /// The owner's.
    pub color: Color,
    /// `None` once its owner has deleted it.
    pub game: Option<PackedGame>,
}

/// A game with a result whose copy is missing or out of date.
pub struct UnfiledGame {
    pub id: String,
    pub version: i64,
    pub copy: Option<FiledCopy>,
}

/// What to store for an [`UnfiledGame`].
pub struct FiledGame {
    pub unfiled: UnfiledGame,
    /// With the owner's colour. `None` leaves the collection as it is.
    pub game: Option<(PackedGame, Color)>,
}

type Bytes = Option<Vec<u8>>;
type CopyColumns = (String, i64, i64, Option<i64>, Option<bool>, Bytes, Bytes);

fn to_copy((collection, number, revision, filed_revision, is_white, line, details): CopyColumns) -> FiledCopy {
    FiledCopy {
        collection: collection.into(),
        number: number as u32,
        revision: revision as u32,
        is_edited: filed_revision != Some(revision),
        color: if is_white == Some(true) { Color::White } else { Color::Black },
        game: line.zip(details).map(|(line, details)| PackedGame { line, details }),
    }
}

/// Stores a new form of a copy that is still at its revision, and gives whether it was. One that was unedited stays so.
macro_rules! replace_copy {
    ($db:expr, $copy:expr, $new:expr) => {{
        const REPLACE: &str = "UPDATE library_games SET line = $4, details = $5, revision = revision + 1,
            filed_revision = CASE WHEN filed_revision = revision THEN revision + 1 END
            WHERE collection = $1 AND number = $2 AND revision = $3";
        const COUNT: &str = "UPDATE collections SET row_bytes = row_bytes + $2 WHERE id = $1";
        let (copy, new): (&FiledCopy, &PackedGame) = ($copy, $new);
        let (collection, added) = (copy.collection.as_str(), size_of(new) - copy.game.as_ref().map_or(0, size_of));
        let replace = sqlx::query(REPLACE).bind(collection).bind(i64::from(copy.number)).bind(i64::from(copy.revision));
        let is_replaced = replace.bind(&new.line).bind(&new.details).execute(&mut *$db).await?.rows_affected() > 0;
        if is_replaced {
            sqlx::query(COUNT).bind(collection).bind(added).execute(&mut *$db).await?;
        }
        is_replaced
    }};
}

impl Store {
    /// The earliest first. A collection that is full gets only those of which it has a copy.
    pub async fn unfiled_games(
        &self,
        player: &PlayerId,
        collection: &CollectionId,
        count: u32,
    ) -> Result<Vec<UnfiledGame>, StoreError> {
        const SQL: &str =
            "SELECT g.id, g.version, l.number, l.revision, l.filed_revision, l.is_white, l.line, l.details
            FROM (
                SELECT id, version, ended_at FROM games
                WHERE host = $1 AND host_half_points IS NOT NULL AND host_filed < version
                UNION
                SELECT id, version, ended_at FROM games
                WHERE guest = $1 AND host_half_points IS NOT NULL AND guest_filed < version
            ) g LEFT JOIN library_games l ON l.collection = $2 AND l.key = 'game:' || g.id
            WHERE l.number IS NOT NULL OR (SELECT row_bytes FROM collections WHERE id = $2) < $4
            ORDER BY g.ended_at, g.id LIMIT $3";
        type Number = Option<i64>;
        type Columns = (String, i64, Number, Number, Number, Option<bool>, Bytes, Bytes);
        let rows: Vec<Columns> = read!(self, |pool| {
            let select = sqlx::query_as(SQL).bind(player.as_str()).bind(collection.as_str());
            select.bind(i64::from(count)).bind(MAX_ROW_BYTES).fetch_all(pool).await
        })?;
        let to_unfiled = |(id, version, number, revision, filed, is_white, line, details): Columns| {
            let columns =
                |(number, revision)| (collection.to_string(), number, revision, filed, is_white, line, details);
            UnfiledGame { id, version, copy: number.zip(revision).map(columns).map(to_copy) }
        };
        Ok(rows.into_iter().map(to_unfiled).collect())
    }

    /// Stores the copies and notes their versions, in one transaction. A game stays unfiled if its copy has been added
    /// or changed since it was read.
    pub async fn file_games(
        &self,
        player: &PlayerId,
        collection: &CollectionId,
        games: &[FiledGame],
    ) -> Result<(), StoreError> {
        const INSERT: &str =
            "INSERT INTO library_games (collection, number, revision, filed_revision, key, is_white, line, details)
            VALUES ($1, $2, 1, 1, 'game:' || $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        const NOTE: &str = "UPDATE games SET host_filed = CASE WHEN host = $2 THEN $3 ELSE host_filed END,
            guest_filed = CASE WHEN guest = $2 THEN $3 ELSE guest_filed END WHERE id = $1";
        const COUNT: &str = "UPDATE collections SET games = games + $2, last_number = last_number + $2,
            row_bytes = row_bytes + $3 WHERE id = $1";
        let id = collection.as_str();
        transact!(self, |db| {
            let locked = sqlx::query_as(LOCK_COLLECTION).bind(id).bind(1_i64).fetch_optional(&mut *db).await?;
            let Some((last_number, _, _)): Option<(i64, i64, i64)> = locked else { return Ok(()) };
            let (mut added, mut bytes) = (0_i64, 0_i64);
            for FiledGame { unfiled, game } in games {
                let is_filed = match (game, &unfiled.copy) {
                    (None, _) => true,
                    (Some((game, _)), Some(copy)) => replace_copy!(db, copy, game),
                    (Some((game, color)), None) => {
                        let insert = sqlx::query(INSERT).bind(id).bind(last_number + added + 1).bind(&unfiled.id);
                        let insert = insert.bind(*color == Color::White).bind(&game.line).bind(&game.details);
                        let is_new = insert.execute(&mut *db).await?.rows_affected() > 0;
                        if is_new {
                            (added, bytes) = (added + 1, bytes + size_of(game));
                        }
                        is_new
                    }
                };
                if is_filed {
                    let note = sqlx::query(NOTE).bind(&unfiled.id).bind(player.as_str()).bind(unfiled.version);
                    note.execute(&mut *db).await?;
                }
            }
            sqlx::query(COUNT).bind(id).bind(added).bind(bytes).execute(db).await?;
        })
    }

    /// The copies that others have of this player's games, in the order of the games' ids from `after` on.
    pub async fn opponents_copies(
        &self,
        player: &PlayerId,
        after: &str,
        count: u32,
    ) -> Result<Vec<(String, FiledCopy)>, StoreError> {
        const SQL: &str =
            "SELECT g.id, l.collection, l.number, l.revision, l.filed_revision, l.is_white, l.line, l.details
            FROM (
                SELECT id, guest AS other FROM games WHERE host = $1 AND id > $2
                UNION ALL
                SELECT id, host FROM games WHERE guest = $1 AND id > $2
            ) g JOIN collections c ON c.owner = g.other AND c.key = 'played' AND c.owner <> $1
            JOIN library_games l ON l.collection = c.id AND l.key = 'game:' || g.id
            ORDER BY g.id LIMIT $3";
        type Columns = (String, String, i64, i64, Option<i64>, Option<bool>, Bytes, Bytes);
        let rows: Vec<Columns> = read!(self, |pool| {
            sqlx::query_as(SQL).bind(player.as_str()).bind(after).bind(i64::from(count)).fetch_all(pool).await
        })?;
        let to_pair = |(game, collection, number, revision, filed, is_white, line, details): Columns| {
            (game, to_copy((collection, number, revision, filed, is_white, line, details)))
        };
        Ok(rows.into_iter().map(to_pair).collect())
    }

    /// Returns false, and stores nothing, if the copy has changed since it was read.
    pub async fn replace_filed_copy(&self, copy: &FiledCopy, game: &PackedGame) -> Result<bool, StoreError> {
        transact!(self, |db| {
            sqlx::query(LOCK_COLLECTION).bind(copy.collection.as_str()).bind(1_i64).fetch_optional(&mut *db).await?;
            replace_copy!(db, copy, game)
        })
    }
}
