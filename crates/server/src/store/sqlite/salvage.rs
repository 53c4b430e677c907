//! Rebuilding a damaged SQLite file from the rows that are left on its pages.
//!
//! Each step's key is stored twice, in its row and in the index. So the index can mend a row's key, and name the
//! games whose rows are gone. Reviews are left out: damage to one would not show, and they are made again on request.

use std::{collections::BTreeSet, ops::Range, path::Path};

use futures_util::TryStreamExt;
use sqlx::{FromRow, SqliteConnection, sqlite::SqliteRow};
use touchmove_protocol::GameId;

use super::{
    existing_file,
    file_format::{Pages, Record, Value},
    files, has_stale_wal, passes_integrity_check,
};
use crate::store::{
    LOST_STEP, OpenError, Pool, Store,
    batch::BatchSql,
    either::Dialect,
    error::{SQLITE_IOERR, is_damage, primary_code},
};

/// The years 2001 to 2286. Rows that hold only numbers are told apart from noise by this.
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

/// Without these, a game that lost its last steps would pass for an unfinished one.
const MARK_LOST_STEPS: &str = "INSERT OR IGNORE INTO log SELECT game, seq, $1 FROM indexed_steps i
    WHERE NOT EXISTS (SELECT 1 FROM found JOIN log USING (game, seq, entries) WHERE found.id = i.id)";

/// Whether a file that failed so may still hold games.
pub fn is_worth_trying(error: &OpenError) -> bool {
    match error {
        OpenError::Database(error) => is_damage(error) || primary_code(error) == Some(SQLITE_IOERR),
        // A damaged schema can look like these.
        OpenError::Damaged | OpenError::Foreign | OpenError::NotTouchmove => true,
        _ => false,
    }
}

impl Store {
    /// Reads all of a SQLite file. A damaged index gives wrong rows without any error, so this comes before a copy.
    pub async fn verify(&self) -> Result<(), OpenError> {
        let Pool::Sqlite(pool) = &self.readers else { return Ok(()) };
        let connection = &mut *pool.acquire().await?;
        if !passes_integrity_check(connection).await? {
            return Err(OpenError::Damaged);
        }
        read_all::<(String, i64, String)>(connection, "SELECT game, seq, entries FROM log").await?;
        read_all::<(String, i64)>(connection, "SELECT game, at FROM deadlines").await?;
        read_all::<(i64, i64)>(connection, "SELECT began, ended FROM outages").await?;
        sqlx::query_scalar::<_, i64>("SELECT at FROM heartbeat")
            .fetch_optional(&mut *connection)
            .await?
            .ok_or(OpenError::Damaged)?;
        read_all::<(String, String)>(connection, "SELECT moves, notes FROM reviews").await?;
        Ok(())
    }

    /// Fills this empty SQLite store from a damaged file, all but the deadlines, which follow from the games.
    ///
    /// Returns the games in whose text a byte had to be replaced.
    pub async fn salvage_from(&self, given: &Path) -> Result<BTreeSet<String>, OpenError> {
        let Pool::Sqlite(pool) = &self.writers else { unreachable!("a file is salvaged into a file") };
        let file = existing_file(given)?;
        let wal = (!has_stale_wal(&file).await?).then(|| files::with_suffix(&file, "-wal"));
        let pages = Pages::open(&file, wal.as_deref())?;

        let (mut transaction, mut garbled) = (pool.begin().await?, BTreeSet::new());
        sqlx::raw_sql(SCRATCH_TABLES).execute(&mut *transaction).await?;
        for number in 1..=pages.count {
            keep_records(&mut transaction, pages.records(number), &mut garbled).await?;
        }
        sqlx::raw_sql(REBUILD_LOG).execute(&mut *transaction).await?;
        sqlx::query(MARK_LOST_STEPS).bind(LOST_STEP).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(garbled)
    }
}

async fn read_all<Row>(connection: &mut SqliteConnection, sql: &'static str) -> sqlx::Result<()>
where
    Row: for<'r> FromRow<'r, SqliteRow> + Send + Unpin,
{
    sqlx::query_as::<_, Row>(sql).fetch(connection).try_for_each(async |_| Ok(())).await
}

/// A page does not say which table it belongs to, but no two of ours have rows of the same shape.
async fn keep_records(
    connection: &mut SqliteConnection,
    records: Vec<Record>,
    garbled: &mut BTreeSet<String>,
) -> sqlx::Result<()> {
    use Value::{Bytes, Integer};
    let game_id = |bytes: &[u8]| Some(GameId::parse(str::from_utf8(bytes).ok()?)?.to_string());
    let (mut found, mut indexed) = (Vec::new(), Vec::new());
    for record in records {
        match record {
            Record::Row { id, values } => match &values[..] {
                [Bytes(game), Integer(seq), Bytes(entries)] => {
                    // A row whose id is damaged is kept for the index to mend.
                    let game = game_id(game).unwrap_or_default();
                    garbled.extend(str::from_utf8(entries).is_err().then(|| game.clone()));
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
            Record::IndexEntry(values) => {
                if let [Bytes(game), Integer(seq), Integer(id)] = &values[..] {
                    indexed.extend(game_id(game).map(|game| (*id, game, *seq)));
                }
            }
        }
    }
    for (sql, group) in FOUND.groups(Dialect::Sqlite, &found) {
        let bound =
            group.iter().fold(sqlx::query(sql), |query, row| query.bind(row.0).bind(&row.1).bind(row.2).bind(&row.3));
        bound.execute(&mut *connection).await?;
    }
    for (sql, group) in INDEXED.groups(Dialect::Sqlite, &indexed) {
        let bound = group.iter().fold(sqlx::query(sql), |query, row| query.bind(row.0).bind(&row.1).bind(row.2));
        bound.execute(&mut *connection).await?;
    }
    Ok(())
}
