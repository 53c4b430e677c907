//! Checking a whole SQLite file before it is copied or exported.

use futures_util::TryStreamExt;

use super::passes_integrity_check;
use crate::store::{OpenError, Pool, Store, migrations, rows, schema};

impl Store {
    /// Reads all of a SQLite file, since a damaged index gives wrong rows without any error. Skips PostgreSQL.
    pub async fn verify(&self) -> Result<(), OpenError> {
        let Pool::Sqlite(pool) = &self.readers else { return Ok(()) };
        if !passes_integrity_check(&mut *pool.acquire().await?).await? {
            return Err(OpenError::Damaged);
        }
        let mut transaction = self.readers.begin_snapshot().await?;
        let tables = schema::read(&mut transaction).await?;
        if migrations::find_incomplete_table(&mut transaction, &tables).await?.is_some()
            || rows::count(&mut transaction, "heartbeat").await? == 0
        {
            return Err(OpenError::Damaged);
        }
        // The integrity check does not look at the values' types, or at whether text is UTF-8.
        for table in tables.iter().filter(|table| !table.columns.is_empty()) {
            let mut rows = rows::read(&mut transaction, table, &[]);
            while rows.try_next().await?.is_some() {}
        }
        Ok(transaction.commit().await?)
    }
}
