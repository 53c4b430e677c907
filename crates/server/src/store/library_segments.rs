//! The tables `library_segments` and `library_parts`.

use std::time::Instant;

use sqlx::QueryBuilder;
use touchmove_library::{BuiltSegment, Damaged, Layout, Segment, SegmentId};
use touchmove_protocol::{CollectionId, Timestamp};

use super::{Pacer, Pool, Store, StoreError, Unstored, library_games::LOCK_COLLECTION};

/// A segment whose parts are all stored, and that has no collection yet.
pub struct WrittenSegment {
    pub id: SegmentId,
    pub games: u32,
    pub bytes: u64,
    /// Its games that turned out to be duplicates, in order.
    pub hidden: Vec<u16>,
}

pub struct SegmentRow {
    pub id: SegmentId,
    pub segment: Result<Segment, Damaged>,
}

/// Fails for a segment that is being removed, which has a time of 0.
const HOLD: &str = "UPDATE library_segments SET held_until = $2 WHERE id = $1 AND held_until > 0";

impl Store {
    /// In the order of their numbers.
    pub async fn segments(&self, collection: &CollectionId) -> Result<Vec<SegmentRow>, StoreError> {
        const SQL: &str =
            "SELECT id, first_number, layout, hidden FROM library_segments WHERE collection = $1 ORDER BY first_number";
        let rows = read!(self, |pool| sqlx::query_as(SQL).bind(collection.as_str()).fetch_all(pool).await)?;
        let to_row = |(id, first_number, layout, hidden): (i64, i64, Vec<u8>, Vec<u8>)| {
            let (id, hidden) = (SegmentId(id), Segment::hidden_from_bytes(&hidden));
            SegmentRow {
                id,
                segment: Layout::from_bytes(layout).map(|it| Segment::stored(id, it, first_number as u32, hidden)),
            }
        };
        Ok(rows.into_iter().map(to_row).collect())
    }

    pub async fn library_parts(&self, ids: &[i64]) -> Result<Vec<(i64, Vec<u8>)>, StoreError> {
        // One statement for any number of ids, so that it is prepared once.
        const ON_SQLITE: &str = "SELECT id, data FROM library_parts WHERE id IN (SELECT value FROM json_each($1))";
        const ON_POSTGRES: &str = "SELECT id, data FROM library_parts WHERE id = ANY ($1)";
        let _turn = self.read_turns.acquire().await;
        let read = async {
            match &self.readers {
                Pool::Sqlite(pool) => sqlx::query_as(ON_SQLITE).bind(format!("{ids:?}")).fetch_all(pool).await,
                Pool::Postgres(pool) => sqlx::query_as(ON_POSTGRES).bind(ids).fetch_all(pool).await,
            }
        };
        self.db_timeout.run(Box::pin(read)).await
    }

    pub async fn begin_segment(&self, id: SegmentId, layout: &Layout, held_until: Timestamp) -> Result<(), StoreError> {
        const SQL: &str = "INSERT INTO library_segments VALUES ($1, NULL, $2, 0, $3, $4)";
        transact!(self, |db| {
            let insert = sqlx::query(SQL).bind(id.0).bind(held_until.as_millis());
            insert.bind(layout.to_bytes()).bind(Segment::hidden_to_bytes(&[])).execute(db).await?;
        })
    }

    /// Stores the parts in many short transactions. Returns false if the segment has been given up for removal.
    pub async fn write_parts(
        &self,
        id: SegmentId,
        built: &BuiltSegment,
        pacer: &mut Pacer<'_>,
    ) -> Result<bool, StoreError> {
        const IS_HELD: &str = "UPDATE library_segments SET held_until = held_until WHERE id = $1 AND held_until > 0";
        let mut parts = &built.parts[..];
        while !parts.is_empty() {
            let (mut bytes, max_bytes) = (0, pacer.max_bytes().await);
            let fitting = parts.iter().take_while(|(_, part)| {
                bytes += part.len();
                bytes <= max_bytes
            });
            let (some, rest) = parts.split_at(fitting.count().max(1));
            let started_at = Instant::now();
            let is_held = transact!(self, |db| {
                if sqlx::query(IS_HELD).bind(id.0).execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(false);
                }
                let mut insert = QueryBuilder::new("INSERT INTO library_parts ");
                insert.push_values(some, |mut values, (number, part)| {
                    values.push_bind(id.part_ids().start + number).push_bind(part);
                });
                insert.build().persistent(false).execute(db).await?;
                true
            })?;
            if !is_held {
                return Ok(false);
            }
            pacer.pause(some.iter().map(|(_, part)| part.len()).sum(), started_at).await;
            parts = rest;
        }
        Ok(true)
    }

    /// Keeps segments that have no collection from being removed until then. A time of 0 gives them up.
    pub async fn hold_segments(&self, ids: &[SegmentId], until: Timestamp) -> Result<(), StoreError> {
        transact!(self, |db| {
            for id in ids {
                sqlx::query(HOLD).bind(id.0).bind(until.as_millis()).execute(&mut *db).await?;
            }
        })
    }

    /// Gives the segments to a collection, all or none. If `known` is given, it must have just that many segments so far.
    pub async fn attach_segments(
        &self,
        collection: &CollectionId,
        segments: &[WrittenSegment],
        known: Option<usize>,
        max_bytes: u64,
    ) -> Result<Result<(), Unstored>, StoreError> {
        const SO_FAR: &str = "SELECT COUNT(*) FROM library_segments WHERE collection = $1";
        const ATTACH: &str =
            "UPDATE library_segments SET collection = $2, held_until = 0, first_number = $3, hidden = $4
            WHERE id = $1 AND held_until > 0";
        const COUNT: &str = "UPDATE collections SET games = games + $2, last_number = $3, segment_bytes = segment_bytes + $4 WHERE id = $1";
        let (id, bytes) = (collection.as_str(), segments.iter().map(|segment| segment.bytes as i64).sum::<i64>());
        let games: i64 = segments.iter().map(|segment| i64::from(segment.games) - segment.hidden.len() as i64).sum();
        transact!(self, |db| {
            let locked = sqlx::query_as(LOCK_COLLECTION).bind(id).bind(0_i64).fetch_optional(&mut *db).await?;
            let Some((mut last_number, _, owner_bytes)): Option<(i64, i64, i64)> = locked else {
                return Ok(Err(Unstored::NoCollection));
            };
            let so_far: i64 = sqlx::query_scalar(SO_FAR).bind(id).fetch_one(&mut *db).await?;
            if known.is_some_and(|known| known as i64 != so_far) {
                return Ok(Err(Unstored::Outdated));
            }
            if (owner_bytes + bytes) as u64 > max_bytes {
                return Ok(Err(Unstored::OwnerFull));
            }
            for segment in segments {
                let attach = sqlx::query(ATTACH).bind(segment.id.0).bind(id).bind(last_number + 1);
                if attach.bind(Segment::hidden_to_bytes(&segment.hidden)).execute(&mut *db).await?.rows_affected() == 0
                {
                    return Ok(Err(Unstored::NoGame));
                }
                last_number += i64::from(segment.games);
            }
            sqlx::query(COUNT).bind(id).bind(games).bind(last_number).bind(bytes).execute(db).await?;
            Ok(())
        })
    }

    /// Removes the segments of deleted collections, and of imports that were cut off.
    pub async fn remove_unused_segments(&self, now: Timestamp, is_serving: bool) -> Result<(), StoreError> {
        const UNUSED: &str = "SELECT id FROM library_segments WHERE collection IS NULL AND held_until < $1";
        const GIVE_UP: &str =
            "UPDATE library_segments SET held_until = 0 WHERE id = $1 AND collection IS NULL AND held_until < $2";
        const REMOVE_SOME: &str = "DELETE FROM library_parts WHERE id IN
            (SELECT id FROM library_parts WHERE id >= $1 AND id < $2 ORDER BY id LIMIT $3)";
        const USUAL_PART_BYTES: usize = 16 << 10;
        let now = now.as_millis();
        let unused: Vec<i64> = read!(self, |pool| sqlx::query_scalar(UNUSED).bind(now).fetch_all(pool).await)?;
        for id in unused {
            let mut pacer = self.pacer(is_serving).await;
            let (parts, mut has_more) = (SegmentId(id).part_ids(), true);
            while has_more {
                let bytes = pacer.max_bytes().await;
                let (count, started_at) = ((bytes / USUAL_PART_BYTES) as i64, Instant::now());
                has_more = transact!(self, |db| {
                    if sqlx::query(GIVE_UP).bind(id).bind(now).execute(&mut *db).await?.rows_affected() == 0 {
                        return Ok(false);
                    }
                    let remove = sqlx::query(REMOVE_SOME).bind(parts.start).bind(parts.end).bind(count);
                    let has_more = remove.execute(&mut *db).await?.rows_affected() == count as u64;
                    if !has_more {
                        sqlx::query("DELETE FROM library_segments WHERE id = $1").bind(id).execute(db).await?;
                    }
                    has_more
                })?;
                pacer.pause(bytes, started_at).await;
            }
        }
        Ok(())
    }
}
