//! The table `library_games`, and the totals that `collections` keeps of it.

use touchmove_library::{Layout, Segment};
use touchmove_protocol::CollectionId;
use touchmove_rules::{Color, pgn::PackedGame};

use super::{Store, StoreError};

/// What a row costs besides its game, with its two indexes.
const ROW_OVERHEAD_BYTES: usize = 150;
/// Every search of a collection indexes its rows in memory, unless they are cached.
pub const MAX_ROW_BYTES: i64 = 32_000_000;

/// Takes the collection's lock, and gives its last number, the bytes of its rows, and the bytes of all that its owner has.
pub(super) const LOCK_COLLECTION: &str = "UPDATE collections SET row_revision = row_revision + $2 WHERE id = $1
    RETURNING last_number, row_bytes, (SELECT CAST(COALESCE(SUM(segment_bytes + row_bytes), 0) AS BIGINT) FROM collections
        WHERE owner = (SELECT owner FROM collections WHERE id = $1))";

pub struct LibraryRow {
    pub number: u32,
    pub revision: u32,
    /// The owner's.
    pub color: Option<Color>,
    pub game: PackedGame,
}

/// Why a change to a collection's games was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unstored {
    NoCollection,
    NoGame,
    /// What it was based on has changed.
    Outdated,
    OwnerFull,
    RowsFull,
}

type Columns = (i64, i64, Option<bool>, Vec<u8>, Vec<u8>);

fn to_row((number, revision, is_white, line, details): Columns) -> LibraryRow {
    let color = is_white.map(|is_white| if is_white { Color::White } else { Color::Black });
    LibraryRow { number: number as u32, revision: revision as u32, color, game: PackedGame { line, details } }
}

pub(super) fn size_of(game: &PackedGame) -> i64 {
    (ROW_OVERHEAD_BYTES + game.line.len() + game.details.len()) as i64
}

/// A change that adds nothing is always allowed, so that somebody over a limit can get under it.
fn check_room(added: i64, row_bytes: i64, owner_bytes: i64, max_bytes: u64) -> Result<(), Unstored> {
    match added {
        ..=0 => Ok(()),
        _ if (owner_bytes + added) as u64 > max_bytes => Err(Unstored::OwnerFull),
        _ if row_bytes + added > MAX_ROW_BYTES => Err(Unstored::RowsFull),
        _ => Ok(()),
    }
}

impl Store {
    /// In the order of their numbers.
    pub async fn library_rows(&self, collection: &CollectionId) -> Result<Vec<LibraryRow>, StoreError> {
        const SQL: &str = "SELECT number, revision, is_white, line, details FROM library_games
            WHERE collection = $1 AND line IS NOT NULL ORDER BY number";
        let rows = read!(self, |pool| sqlx::query_as(SQL).bind(collection.as_str()).fetch_all(pool).await)?;
        Ok(rows.into_iter().map(to_row).collect())
    }

    pub async fn library_row(&self, collection: &CollectionId, number: u32) -> Result<Option<LibraryRow>, StoreError> {
        const SQL: &str = "SELECT number, revision, is_white, line, details FROM library_games
            WHERE collection = $1 AND number = $2 AND line IS NOT NULL";
        let (collection, number) = (collection.as_str(), i64::from(number));
        Ok(read!(self, |pool| sqlx::query_as(SQL).bind(collection).bind(number).fetch_optional(pool).await)?
            .map(to_row))
    }

    /// Returns the game's number, which is that of the earlier game if the key is taken. Its revision is 1.
    pub async fn add_library_row(
        &self,
        collection: &CollectionId,
        key: Option<&str>,
        game: &PackedGame,
        max_bytes: u64,
    ) -> Result<Result<u32, Unstored>, StoreError> {
        const EARLIER: &str = "SELECT number FROM library_games WHERE collection = $1 AND key = $2";
        const INSERT: &str = "INSERT INTO library_games VALUES ($1, $2, 1, $3, NULL, $4, $5, NULL)";
        const COUNT: &str =
            "UPDATE collections SET games = games + 1, last_number = $2, row_bytes = row_bytes + $3 WHERE id = $1";
        let (id, size) = (collection.as_str(), size_of(game));
        transact!(self, |db| {
            let locked = sqlx::query_as(LOCK_COLLECTION).bind(id).bind(1_i64).fetch_optional(&mut *db).await?;
            let Some((last_number, row_bytes, owner_bytes)): Option<(i64, _, _)> = locked else {
                return Ok(Err(Unstored::NoCollection));
            };
            let earlier: Option<i64> = sqlx::query_scalar(EARLIER).bind(id).bind(key).fetch_optional(&mut *db).await?;
            if let Some(number) = earlier {
                return Ok(Ok(number as u32));
            }
            if let Err(full) = check_room(size, row_bytes, owner_bytes, max_bytes) {
                return Ok(Err(full));
            }
            let insert = sqlx::query(INSERT).bind(id).bind(last_number + 1).bind(key);
            insert.bind(&game.line).bind(&game.details).execute(&mut *db).await?;
            sqlx::query(COUNT).bind(id).bind(last_number + 1).bind(size).execute(db).await?;
            Ok(last_number as u32 + 1)
        })
    }

    /// Replaces a game that is at `revision`, or deletes it whatever its revision. Returns its new revision.
    ///
    /// An imported game is at revision 1. It is hidden in its segment, and its new form becomes a row.
    pub async fn change_library_game(
        &self,
        (collection, number): (&CollectionId, u32),
        replacement: Option<(&PackedGame, u32)>,
        max_bytes: u64,
    ) -> Result<Result<u32, Unstored>, StoreError> {
        const ROW: &str = "SELECT number, revision, is_white, line, details FROM library_games
            WHERE collection = $1 AND number = $2 AND line IS NOT NULL";
        const SEGMENT: &str = "SELECT id, first_number, layout, hidden FROM library_segments
            WHERE collection = $1 AND first_number <= $2 ORDER BY first_number DESC LIMIT 1";
        const HIDE: &str = "UPDATE library_segments SET hidden = $2 WHERE id = $1";
        const WRITE: &str =
            "INSERT INTO library_games VALUES ($1, $2, $3, NULL, NULL, $4, $5, NULL) ON CONFLICT (collection, number)
            DO UPDATE SET revision = excluded.revision, line = excluded.line, details = excluded.details";
        const PRUNE: &str =
            "DELETE FROM library_games WHERE collection = $1 AND number = $2 AND line IS NULL AND is_white IS NULL";
        const COUNT: &str = "UPDATE collections SET games = games - $2, row_bytes = row_bytes + $3 WHERE id = $1";
        let (id, number, game) = (collection.as_str(), i64::from(number), replacement.map(|(game, _)| game));
        transact!(self, |db| {
            let locked = sqlx::query_as(LOCK_COLLECTION).bind(id).bind(1_i64).fetch_optional(&mut *db).await?;
            let Some((_, row_bytes, owner_bytes)): Option<(i64, _, _)> = locked else {
                return Ok(Err(Unstored::NoCollection));
            };
            let (revision, old_size) =
                match sqlx::query_as(ROW).bind(id).bind(number).fetch_optional(&mut *db).await?.map(to_row) {
                    // The same change again, whose first answer was lost.
                    Some(row) if Some(&row.game) == game => return Ok(Ok(row.revision)),
                    Some(row) => (row.revision, size_of(&row.game)),
                    None => {
                        let segment = sqlx::query_as(SEGMENT).bind(id).bind(number).fetch_optional(&mut *db).await?;
                        let Some((segment, hidden)) = segment.and_then(|segment| with_hidden(segment, number)) else {
                            return Ok(Err(Unstored::NoGame));
                        };
                        sqlx::query(HIDE).bind(segment).bind(hidden).execute(&mut *db).await?;
                        (1, 0)
                    }
                };
            if replacement.is_some_and(|(_, expected)| expected != revision) {
                return Ok(Err(Unstored::Outdated));
            }
            let added = game.map_or(0, size_of) - old_size;
            if let Err(full) = check_room(added, row_bytes, owner_bytes, max_bytes) {
                return Ok(Err(full));
            }
            let write = sqlx::query(WRITE).bind(id).bind(number).bind(i64::from(revision) + 1);
            write.bind(game.map(|game| &game.line)).bind(game.map(|game| &game.details)).execute(&mut *db).await?;
            sqlx::query(PRUNE).bind(id).bind(number).execute(&mut *db).await?;
            sqlx::query(COUNT).bind(id).bind(i64::from(game.is_none())).bind(added).execute(db).await?;
            Ok(revision + 1)
        })
    }
}

/// The segment's id and its hidden games with this one, if it has that game and still shows it.
fn with_hidden(
    (id, first_number, layout, hidden): (i64, i64, Vec<u8>, Vec<u8>),
    number: i64,
) -> Option<(i64, Vec<u8>)> {
    let (games, mut hidden) = (Layout::from_bytes(layout).ok()?.games(), Segment::hidden_from_bytes(&hidden));
    let ordinal = u16::try_from(number - first_number).ok().filter(|&ordinal| usize::from(ordinal) < games)?;
    hidden.insert(hidden.binary_search(&ordinal).err()?, ordinal);
    Some((id, Segment::hidden_to_bytes(&hidden)))
}
