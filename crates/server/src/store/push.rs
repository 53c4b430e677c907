//! The table `push_subscriptions`.

use touchmove_protocol::{PlayerId, Timestamp};

use super::{Caller, Store, StoreError};

/// It has no `Debug`, since whoever knows the endpoint can tell which browser it is.
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
    /// The page's origin, if that is on HTTPS.
    pub site: Option<String>,
}

impl Store {
    /// Takes the endpoint from whoever had it, and drops the player's oldest subscriptions beyond `max`.
    pub async fn save_subscription(
        &self,
        caller: &Caller,
        subscription: &PushSubscription,
        max: u32,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        // This makes two requests of one credential take turns, and tells whether it has just been revoked.
        const LOCK: &str = "UPDATE credentials SET kind = kind WHERE id = $1";
        const SAVE: &str = "INSERT INTO push_subscriptions VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (endpoint) DO UPDATE SET credential = $1, p256dh = $3, auth = $4, language = $5, site = $6,
                saved_at = $7";
        const TRIM: &str = "WITH own AS (
                SELECT credential, saved_at FROM push_subscriptions
                WHERE credential IN (SELECT id FROM credentials WHERE player = $1)
            )
            DELETE FROM push_subscriptions WHERE credential IN (SELECT credential FROM own)
                AND credential NOT IN (SELECT credential FROM own ORDER BY saved_at DESC LIMIT $2)";
        let PushSubscription { endpoint, p256dh, auth, language, site } = subscription;
        transact!(self, |db| {
            if sqlx::query(LOCK).bind(&caller.credential).execute(&mut *db).await?.rows_affected() == 0 {
                return Ok(());
            }
            sqlx::query(REMOVE).bind(&caller.credential).execute(&mut *db).await?;
            let save = sqlx::query(SAVE).bind(&caller.credential).bind(endpoint).bind(p256dh).bind(auth);
            save.bind(language).bind(site).bind(now.as_millis()).execute(&mut *db).await?;
            sqlx::query(TRIM).bind(caller.player().as_str()).bind(i64::from(max)).execute(db).await?;
        })
    }

    /// Leaves out those of a shared device on which the player's turn is over.
    pub async fn subscriptions(&self, player: &PlayerId, now: Timestamp) -> Result<Vec<PushSubscription>, StoreError> {
        const SQL: &str = "SELECT s.endpoint, s.p256dh, s.auth, s.language, s.site
            FROM credentials c JOIN push_subscriptions s ON s.credential = c.id
            WHERE c.player = $1 AND (c.expires_at IS NULL OR (c.expires_at > $2 AND c.hash IS NOT NULL))";
        let rows =
            read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).bind(now.as_millis()).fetch_all(pool).await)?;
        let from_row =
            |(endpoint, p256dh, auth, language, site)| PushSubscription { endpoint, p256dh, auth, language, site };
        Ok(rows.into_iter().map(from_row).collect())
    }

    /// The credential, the endpoint and the language of each of the player's subscriptions.
    pub async fn list_subscriptions(&self, player: &PlayerId) -> Result<Vec<(String, String, String)>, StoreError> {
        const SQL: &str = "SELECT c.id, s.endpoint, s.language
            FROM credentials c JOIN push_subscriptions s ON s.credential = c.id WHERE c.player = $1 ORDER BY s.saved_at";
        read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_all(pool).await)
    }

    pub async fn remove_subscription(&self, credential: &str) -> Result<(), StoreError> {
        transact!(self, |db| {
            sqlx::query(REMOVE).bind(credential).execute(db).await?;
        })
    }

    pub async fn remove_endpoint(&self, endpoint: &str) -> Result<(), StoreError> {
        transact!(self, |db| {
            sqlx::query("DELETE FROM push_subscriptions WHERE endpoint = $1").bind(endpoint).execute(db).await?;
        })
    }
}

const REMOVE: &str = "DELETE FROM push_subscriptions WHERE credential = $1";
