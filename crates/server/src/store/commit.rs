//! Storing a batch of steps, with their deadlines and summaries, in one transaction.

use sqlx::SqlitePool;

use super::{Appended, Deadline, Pool, Step, batch::BatchSql, bus, either::Dialect};

/// A temporary view and trigger that let one statement write to both tables. They are not stored in the file.
/// A `deadline` of NULL leaves the game's deadline unchanged, and a negative one clears it.
pub const SQLITE_CONNECTION_SETUP: &str = "PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW steps (game, seq, entries, deadline) AS SELECT NULL, NULL, NULL, NULL;
    CREATE TEMP TRIGGER store_step INSTEAD OF INSERT ON steps BEGIN
        INSERT INTO log VALUES (NEW.game, NEW.seq, NEW.entries);
        INSERT INTO deadlines SELECT NEW.game, NEW.deadline WHERE NEW.deadline >= 0
            ON CONFLICT (game) DO UPDATE SET at = excluded.at;
        DELETE FROM deadlines WHERE NEW.deadline < 0 AND game = NEW.game;
    END";

/// In a larger batch, packing the rows as JSON costs more than the round trips that it saves.
const MAX_STEPS_IN_ONE_STATEMENT: usize = 32;

static APPEND: BatchSql = BatchSql::new("INSERT INTO log VALUES ", 3, " ON CONFLICT DO NOTHING");
static SET_DEADLINES: BatchSql =
    BatchSql::new("INSERT INTO deadlines VALUES ", 2, " ON CONFLICT (game) DO UPDATE SET at = excluded.at");
static CLEAR_DEADLINES: BatchSql = BatchSql::new("DELETE FROM deadlines WHERE game IN (", 1, ")");

pub async fn commit(pool: &Pool, steps: &[Step]) -> sqlx::Result<Vec<Appended>> {
    if let Pool::Sqlite(pool) = pool
        && steps.len() <= MAX_STEPS_IN_ONE_STATEMENT
        && steps.iter().all(|step| step.game_row.is_none())
    {
        match in_one_statement(pool, steps).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {}
            outcome => return outcome.map(|()| vec![Appended::Stored; steps.len()]),
        }
    }
    in_several_statements(pool, steps).await
}

/// Each statement is a round trip to SQLite's thread, which takes longer than writing a few rows.
/// One conflict fails the whole batch. With one node, that happens only after a failed write that was in fact stored.
async fn in_one_statement(pool: &SqlitePool, steps: &[Step]) -> sqlx::Result<()> {
    const SQL: &str = "INSERT INTO steps SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($1)";
    let deadline = |step: &Step| match step.deadline {
        Deadline::Unchanged => None,
        Deadline::At(at) => Some(at.as_millis()),
        Deadline::Cleared => Some(-1),
    };
    let rows: Vec<_> = steps.iter().map(|step| (&step.game, step.seq, &step.entries, deadline(step))).collect();
    let rows = serde_json::to_string(&rows).expect("rows have no maps and no failing fields");
    sqlx::query(SQL).bind(rows).execute(pool).await.map(drop)
}

async fn in_several_statements(pool: &Pool, steps: &[Step]) -> sqlx::Result<Vec<Appended>> {
    let dialect = pool.dialect();
    on_either!(pool, |pool| {
        let mut transaction = pool.begin().await?;
        let mut outcomes = Vec::with_capacity(steps.len());
        // Conflicts are rare, so insert the rows together. If some of a group conflict, restart with one row at a time.
        let mut rest = steps;
        let mut max_group = steps.len();
        while let Some((sql, group)) = APPEND.groups(dialect, &rest[..max_group.min(rest.len())]).next() {
            let bound = group.iter().fold(sqlx::query(sql), |query, step| {
                query.bind(step.game.as_str()).bind(i64::from(step.seq)).bind(&step.entries)
            });
            let outcome = match bound.execute(&mut *transaction).await?.rows_affected() {
                0 => Appended::Conflict,
                all if all == group.len() as u64 => Appended::Stored,
                _ => {
                    transaction.rollback().await?;
                    (transaction, rest, max_group) = (pool.begin().await?, steps, 1);
                    outcomes.clear();
                    continue;
                }
            };
            outcomes.extend(group.iter().map(|_| outcome));
            rest = &rest[group.len()..];
        }
        let stored =
            || steps.iter().zip(&outcomes).filter(|&(_, &outcome)| outcome == Appended::Stored).map(|(step, _)| step);

        let (mut set, mut cleared) = (Vec::new(), Vec::new());
        for step in stored() {
            match step.deadline {
                Deadline::At(at) => set.push((step.game.as_str(), at.as_millis())),
                Deadline::Cleared => cleared.push(step.game.as_str()),
                Deadline::Unchanged => {}
            }
        }
        for (sql, group) in SET_DEADLINES.groups(dialect, &set) {
            let bound = group.iter().fold(sqlx::query(sql), |query, (game, at)| query.bind(game).bind(at));
            bound.execute(&mut *transaction).await?;
        }
        for (sql, group) in CLEAR_DEADLINES.groups(dialect, &cleared) {
            group.iter().fold(sqlx::query(sql), |query, game| query.bind(game)).execute(&mut *transaction).await?;
        }
        for step in stored() {
            if let Some(row) = &step.game_row {
                save_game!(step.game, row).execute(&mut *transaction).await?;
            }
        }
        if dialect == Dialect::Postgres {
            // Inside the transaction, so that the notifications go out if and only if the steps are stored.
            let payloads = bus::pack_steps(stored());
            for (sql, group) in bus::SEND_STEPS.groups(dialect, &payloads) {
                group
                    .iter()
                    .fold(sqlx::query(sql), |query, payload| query.bind(payload))
                    .execute(&mut *transaction)
                    .await?;
            }
        }
        transaction.commit().await.map(|()| outcomes)
    })
}
