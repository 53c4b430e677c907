//! The tables `repertoires` and `learned_moves`.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use touchmove_protocol::{CollectionId, Color, PlayerId, RepertoireId, Timestamp};

use super::{Store, StoreError};

const HAS_COLLECTION: &str = "SELECT COUNT(*) > 0 FROM collections WHERE id = $1";

#[derive(Serialize)]
pub struct RepertoireRow {
    pub id: RepertoireId,
    pub name: String,
    pub color: Color,
    pub collection: Option<CollectionId>,
}

/// The move that a player knows in one position, and when it is asked again.
#[derive(Clone, Serialize)]
pub struct LearnedMove {
    pub uci: String,
    /// How often it has been found when due since its last miss.
    pub repetitions: i64,
    pub due_at: Timestamp,
}

/// A repertoire, for the export of a player's data.
#[derive(Serialize)]
pub struct RepertoireRecord {
    #[serde(flatten)]
    row: RepertoireRow,
    /// By each position's key, in hex.
    learned: BTreeMap<String, LearnedMove>,
}

pub enum RepertoireWrite {
    Done,
    NoSuchCollection,
    TooMany,
}

fn to_learned((uci, repetitions, due_at): (String, i64, i64)) -> LearnedMove {
    LearnedMove { uci, repetitions, due_at: Timestamp::from_millis(due_at) }
}

impl Store {
    /// The oldest first.
    pub async fn repertoires(&self, player: &PlayerId) -> Result<Vec<RepertoireRow>, StoreError> {
        const SQL: &str =
            "SELECT id, name, is_white, collection FROM repertoires WHERE player = $1 ORDER BY created_at, id";
        let rows: Vec<(String, String, bool, Option<String>)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_all(pool).await)?;
        let rows = rows.into_iter().map(|(id, name, is_white, collection)| RepertoireRow {
            id: id.into(),
            name,
            color: if is_white { Color::White } else { Color::Black },
            collection: collection.map(CollectionId::from),
        });
        Ok(rows.collect())
    }

    /// Leaves a repertoire that has this id as it is.
    pub async fn add_repertoire(
        &self,
        player: &PlayerId,
        row: &RepertoireRow,
        now: Timestamp,
        max: usize,
    ) -> Result<RepertoireWrite, StoreError> {
        const LOCK_PLAYER: &str = "UPDATE players SET id = id WHERE id = $1";
        const ADD: &str = "INSERT INTO repertoires VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        const COUNT: &str = "SELECT COUNT(*) FROM repertoires WHERE player = $1";
        let (player, collection) = (player.as_str(), row.collection.as_ref().map(CollectionId::as_str));
        transact!(self, |db| {
            sqlx::query(LOCK_PLAYER).bind(player).execute(&mut *db).await?;
            if !sqlx::query_scalar::<_, bool>(HAS_COLLECTION).bind(collection).fetch_one(&mut *db).await? {
                return Ok(RepertoireWrite::NoSuchCollection);
            }
            let add =
                sqlx::query(ADD).bind(row.id.as_str()).bind(player).bind(&row.name).bind(row.color == Color::White);
            add.bind(collection).bind(now.as_millis()).execute(&mut *db).await?;
            if sqlx::query_scalar::<_, i64>(COUNT).bind(player).fetch_one(db).await? as usize > max {
                return Ok(RepertoireWrite::TooMany);
            }
            RepertoireWrite::Done
        })
    }

    /// What is `None` stays as it is.
    pub async fn change_repertoire(
        &self,
        id: &RepertoireId,
        name: Option<&str>,
        collection: Option<&CollectionId>,
    ) -> Result<RepertoireWrite, StoreError> {
        const SQL: &str =
            "UPDATE repertoires SET name = COALESCE($2, name), collection = COALESCE($3, collection) WHERE id = $1";
        let collection = collection.map(CollectionId::as_str);
        transact!(self, |db| {
            if collection.is_some()
                && !sqlx::query_scalar::<_, bool>(HAS_COLLECTION).bind(collection).fetch_one(&mut *db).await?
            {
                return Ok(RepertoireWrite::NoSuchCollection);
            }
            sqlx::query(SQL).bind(id.as_str()).bind(name).bind(collection).execute(db).await?;
            RepertoireWrite::Done
        })
    }

    pub async fn delete_repertoire(&self, id: &RepertoireId) -> Result<(), StoreError> {
        transact!(self, |db| {
            sqlx::query("DELETE FROM repertoires WHERE id = $1").bind(id.as_str()).execute(db).await?;
        })
    }

    /// By each position's key.
    pub async fn learned_moves(&self, id: &RepertoireId) -> Result<HashMap<u64, LearnedMove>, StoreError> {
        const SQL: &str = "SELECT position_key, uci, repetitions, due_at FROM learned_moves WHERE repertoire = $1";
        let rows: Vec<(i64, String, i64, i64)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(id.as_str()).fetch_all(pool).await)?;
        let to_entry =
            |(key, uci, repetitions, at): (i64, _, _, _)| (key.cast_unsigned(), to_learned((uci, repetitions, at)));
        Ok(rows.into_iter().map(to_entry).collect())
    }

    /// Stores what `change` gives, if anything. Returns false, and adds nothing, if there would be more than `max` moves.
    pub async fn change_learned_move(
        &self,
        id: &RepertoireId,
        position_key: u64,
        max: usize,
        change: impl Fn(Option<LearnedMove>) -> Option<LearnedMove> + Sync,
    ) -> Result<bool, StoreError> {
        // So that answers from two tabs count one after the other.
        const LOCK: &str = "UPDATE repertoires SET is_white = is_white WHERE id = $1";
        const READ: &str =
            "SELECT uci, repetitions, due_at FROM learned_moves WHERE repertoire = $1 AND position_key = $2";
        const COUNT: &str = "SELECT COUNT(*) FROM learned_moves WHERE repertoire = $1";
        const SAVE: &str = "INSERT INTO learned_moves SELECT id, $2, $3, $4, $5 FROM repertoires WHERE id = $1
            ON CONFLICT (repertoire, position_key) DO UPDATE SET uci = $3, repetitions = $4, due_at = $5";
        let (id, key) = (id.as_str(), position_key.cast_signed());
        transact!(self, |db| {
            sqlx::query(LOCK).bind(id).execute(&mut *db).await?;
            let known = sqlx::query_as(READ).bind(id).bind(key).fetch_optional(&mut *db).await?.map(to_learned);
            if known.is_none()
                && sqlx::query_scalar::<_, i64>(COUNT).bind(id).fetch_one(&mut *db).await? as usize >= max
            {
                return Ok(false);
            }
            let Some(LearnedMove { uci, repetitions, due_at }) = change(known) else { return Ok(true) };
            sqlx::query(SAVE)
                .bind(id)
                .bind(key)
                .bind(uci)
                .bind(repetitions)
                .bind(due_at.as_millis())
                .execute(db)
                .await?;
            true
        })
    }

    pub async fn repertoire_records(&self, player: &PlayerId) -> Result<Vec<RepertoireRecord>, StoreError> {
        let mut records = Vec::new();
        for row in self.repertoires(player).await? {
            let learned = self.learned_moves(&row.id).await?.into_iter();
            records.push(RepertoireRecord {
                learned: learned.map(|(key, it)| (format!("{key:016x}"), it)).collect(),
                row,
            });
        }
        Ok(records)
    }
}
