//! Running a query or a transaction on either database, within the time limit.

/// Runs the body with a pool of readers, ahead of any `read!`. It is for what moves and clocks wait on.
macro_rules! read_urgently {
    ($store:expr, |$pool:ident| $body:expr) => {
        $store.db_timeout.run(Box::pin(async { on_either!(&$store.readers, |$pool| $body) })).await
    };
}

/// Runs the body with a pool of readers. The body gives a `sqlx::Result`.
///
/// These wait their turn before the time limit starts. A crowd of them would otherwise look like a database that does
/// not answer, and moves would be refused too.
macro_rules! read {
    ($store:expr, |$pool:ident| $body:expr) => {{
        let _turn = $store.read_turns.acquire().await;
        read_urgently!($store, |$pool| $body)
    }};
}

/// Runs the body in a transaction, and commits unless `?` or `return` leaves it. It is not for the steps of a log.
///
/// SQLite has one writer, so moves wait meanwhile. Keep the body short.
macro_rules! transact {
    ($store:expr, |$connection:ident| $body:expr) => {{
        // Another process, such as `touchmove players`, could otherwise write between a read and a write.
        let begin = if $store.writers.dialect() == $crate::store::either::Dialect::Sqlite {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN"
        };
        let write = Box::pin(async {
            $store.writer.state.check_file_in_place()?;
            on_either!(&$store.writers, |pool| {
                let mut transaction = pool.begin_with(begin).await?;
                let $connection = &mut *transaction;
                let value = $body;
                transaction.commit().await.map(|()| value)
            })
        });
        let outcome = $store.db_timeout.run(write).await;
        $store.writer.state.needs_checkpoint.store(true, std::sync::atomic::Ordering::Relaxed);
        outcome
    }};
}
