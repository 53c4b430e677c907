//! The table `server_values`, which holds what all nodes must agree on.

use super::{Store, StoreError};

impl Store {
    /// The stored value. If there is none yet, `candidate` is stored, unless another node is first.
    pub async fn server_value(&self, name: &str, candidate: &str) -> Result<String, StoreError> {
        const READ: &str = "SELECT value FROM server_values WHERE name = $1";
        const ADD: &str = "INSERT INTO server_values VALUES ($1, $2) ON CONFLICT DO NOTHING";
        if let Some(value) = read!(self, |pool| sqlx::query_scalar(READ).bind(name).fetch_optional(pool).await)? {
            return Ok(value);
        }
        transact!(self, |db| {
            sqlx::query(ADD).bind(name).bind(candidate).execute(&mut *db).await?;
            sqlx::query_scalar(READ).bind(name).fetch_one(db).await?
        })
    }
}
