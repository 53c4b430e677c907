//! Salvaging the games and their clocks from any page, even if the schema and the trees above it are lost.
//!
//! Each step's key is stored twice, in its row and in the index. So the index can repair a row's key, and name the
//! games whose rows are gone.

use std::{collections::BTreeSet, ops::Range};

use sqlx::{SqliteConnection, SqlitePool};
use touchmove_protocol::GameId;

use super::layout::Layout;
use crate::store::{
    LOST_STEP,
    batch::BatchSql,
    either::Dialect,
    sqlite::pages::{Field, Pages, Record},
};

/// The tables whose rows are recognised by their shape.
pub const TABLES: [&str; 3] = ["log", "heartbeat", "outages"];

/// The years 2001 to 2286. A row that holds only numbers counts as noise unless its time is in this range.
const PLAUSIBLE_TIMES: Range<i64> = 1_000_000_000_000..10_000_000_000_000;

static FOUND: BatchSql = BatchSql::new("INSERT INTO found VALUES ", 4, "");
static INDEXED: BatchSql = BatchSql::new("INSERT INTO indexed_steps VALUES ", 3, "");

const SCRATCH_TABLES: &str = "CREATE TEMP TABLE found (id, game, seq, entries);
    CREATE TEMP TABLE indexed_steps (id, game, seq);
    CREATE INDEX temp.found_ids ON found (id);
    CREATE INDEX temp.indexed_ids ON indexed_steps (id)";

const REBUILD_LOG: &str = "
    -- Rows whose keys the index confirms, or does not contradict.
    INSERT OR IGNORE INTO log SELECT game, seq, entries FROM found WHERE game != '' AND COALESCE(
        (SELECT MAX(i.game = found.game AND i.seq = found.seq) FROM indexed_steps i WHERE i.id = found.id), TRUE);
    -- Where the two differ, the right key is the one next to another step of its game.
    INSERT OR IGNORE INTO log SELECT * FROM (
        SELECT game, seq, entries FROM found
        UNION ALL SELECT i.game, i.seq, found.entries FROM indexed_steps i JOIN found USING (id)
    ) AS step WHERE EXISTS (SELECT 1 FROM log WHERE game = step.game AND seq IN (step.seq - 1, step.seq + 1))";

/// Without the markers, a game that lost its last steps would look unfinished.
const MARK_LOST_STEPS: &str = "INSERT OR IGNORE INTO log SELECT game, seq, $1 FROM indexed_steps i
    WHERE NOT EXISTS (SELECT 1 FROM found JOIN log USING (game, seq, entries) WHERE found.id = i.id)";

/// Returns the games in whose text a byte had to be replaced.
pub async fn salvage(pool: &SqlitePool, pages: &Pages, layout: &Layout) -> sqlx::Result<BTreeSet<String>> {
    let (mut transaction, mut garbled) = (pool.begin().await?, BTreeSet::new());
    sqlx::raw_sql(SCRATCH_TABLES).execute(&mut *transaction).await?;
    // Another table's rows may have the same shape.
    let other_pages = layout.pages_outside(&TABLES);
    for number in (1..=pages.count).filter(|number| !other_pages.contains(number)) {
        keep_records(&mut transaction, pages.records(number), &mut garbled).await?;
    }
    sqlx::raw_sql(REBUILD_LOG).execute(&mut *transaction).await?;
    sqlx::query(MARK_LOST_STEPS).bind(LOST_STEP).execute(&mut *transaction).await?;
    sqlx::raw_sql("DROP TABLE temp.found; DROP TABLE temp.indexed_steps").execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(garbled)
}

/// A page does not name its table, but no two of [`TABLES`] have rows of the same shape.
async fn keep_records(
    connection: &mut SqliteConnection,
    records: Vec<Record>,
    garbled: &mut BTreeSet<String>,
) -> sqlx::Result<()> {
    use Field::{Bytes, Integer};
    let game_id = |bytes: &[u8]| Some(GameId::parse(str::from_utf8(bytes).ok()?)?.to_string());
    let (mut found, mut indexed) = (Vec::new(), Vec::new());
    for record in records {
        match record {
            Record::Row { id, fields } => match &fields[..] {
                [Bytes(game), Integer(seq), Bytes(entries)] => {
                    // A row whose id is damaged is kept for the index to repair.
                    let game = game_id(game).unwrap_or_default();
                    if str::from_utf8(entries).is_err() {
                        garbled.insert(game.clone());
                    }
                    found.push((id, game, *seq, String::from_utf8_lossy(entries).into_owned()));
                }
                &[Integer(began), Integer(ended)] if PLAUSIBLE_TIMES.contains(&ended) => {
                    let insert = sqlx::query("INSERT OR IGNORE INTO outages VALUES ($1, $2)");
                    insert.bind(began).bind(ended).execute(&mut *connection).await?;
                }
                &[Integer(at)] if PLAUSIBLE_TIMES.contains(&at) => {
                    sqlx::query("UPDATE heartbeat SET at = MAX(at, $1)").bind(at).execute(&mut *connection).await?;
                }
                _ => {}
            },
            Record::IndexEntry(fields) => {
                if let [Bytes(game), Integer(seq), Integer(id)] = &fields[..] {
                    indexed.extend(game_id(game).map(|game| (*id, game, *seq)));
                }
            }
        }
    }
    for (sql, group) in FOUND.groups(Dialect::Sqlite, &found) {
        let bound = group.iter().fold(sqlx::query(sql), |query, (id, game, seq, entries)| {
            query.bind(id).bind(game).bind(seq).bind(entries)
        });
        bound.execute(&mut *connection).await?;
    }
    for (sql, group) in INDEXED.groups(Dialect::Sqlite, &indexed) {
        let bound = group.iter().fold(sqlx::query(sql), |query, (id, game, seq)| query.bind(id).bind(game).bind(seq));
        bound.execute(&mut *connection).await?;
    }
    Ok(())
}
