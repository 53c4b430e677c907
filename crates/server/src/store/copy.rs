//! Copying a whole database, of either kind, into an empty one of either kind.

use super::{OpenError, Pool, Store, batch::BatchSql};

const PAGE: i64 = 4096;

static LOG: BatchSql = BatchSql::new("INSERT INTO log VALUES ", 3, "");
static DEADLINES: BatchSql = BatchSql::new("INSERT INTO deadlines VALUES ", 2, "");
static REVIEWS: BatchSql = BatchSql::new("INSERT INTO reviews VALUES ", 2, " ON CONFLICT DO NOTHING");
static OUTAGES: BatchSql = BatchSql::new("INSERT INTO outages VALUES ", 2, "");

/// Reads one moment of the source while it serves, and writes all of it or nothing.
pub async fn copy(source: &Store, target: &Store) -> Result<(), OpenError> {
    const READ_PAGE: &str =
        "SELECT game, seq, entries FROM log WHERE (game, seq) > ($1, $2) ORDER BY game, seq LIMIT $3";
    const READ_REVIEWS: &str = "SELECT moves, notes FROM reviews WHERE moves > $1 ORDER BY moves LIMIT 256";
    // Each side waits while the other works, so a server's time limit on open transactions is lifted.
    let begin = |pool: &Pool| match pool {
        Pool::Sqlite(_) => "BEGIN",
        Pool::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL idle_in_transaction_session_timeout = 0",
    };
    let dialect = target.writers.dialect();
    on_either!(&source.readers, |from| on_either!(&target.writers, |to| {
        let mut from = from.begin_with(begin(&source.readers)).await?;
        let mut to = to.begin_with(begin(&target.writers)).await?;
        if sqlx::query("SELECT 1 FROM log LIMIT 1").fetch_optional(&mut *to).await?.is_some() {
            return Err(OpenError::NotEmpty);
        }

        let mut last = (String::new(), 0);
        loop {
            let read = sqlx::query_as(READ_PAGE).bind(&last.0).bind(last.1).bind(PAGE);
            let mut rows: Vec<(String, i64, String)> = read.fetch_all(&mut *from).await?;
            for (sql, group) in LOG.groups(dialect, &rows) {
                let bound =
                    group.iter().fold(sqlx::query(sql), |query, row| query.bind(&row.0).bind(row.1).bind(&row.2));
                bound.execute(&mut *to).await?;
            }
            let Some((game, seq, _)) = rows.pop() else { break };
            last = (game, seq);
        }

        let mut after = Some(String::new());
        while let Some(last) = after {
            let mut rows: Vec<(String, String)> = sqlx::query_as(READ_REVIEWS).bind(last).fetch_all(&mut *from).await?;
            for (sql, group) in REVIEWS.groups(dialect, &rows) {
                let bound = group.iter().fold(sqlx::query(sql), |query, row| query.bind(&row.0).bind(&row.1));
                bound.execute(&mut *to).await?;
            }
            after = rows.pop().map(|(key, _)| key);
        }

        // With the heartbeat, the time between the copy and its first serving counts as an outage.
        let deadlines: Vec<(String, i64)> =
            sqlx::query_as("SELECT game, at FROM deadlines").fetch_all(&mut *from).await?;
        for (sql, group) in DEADLINES.groups(dialect, &deadlines) {
            group.iter().fold(sqlx::query(sql), |query, row| query.bind(&row.0).bind(row.1)).execute(&mut *to).await?;
        }
        let outages: Vec<(i64, i64)> = sqlx::query_as("SELECT began, ended FROM outages").fetch_all(&mut *from).await?;
        for (sql, group) in OUTAGES.groups(dialect, &outages) {
            group.iter().fold(sqlx::query(sql), |query, row| query.bind(row.0).bind(row.1)).execute(&mut *to).await?;
        }
        let beat: i64 = sqlx::query_scalar("SELECT at FROM heartbeat").fetch_one(&mut *from).await?;
        sqlx::query("UPDATE heartbeat SET at = $1").bind(beat).execute(&mut *to).await?;
        Ok(to.commit().await?)
    }))
}
