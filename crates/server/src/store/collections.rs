//! The tables `collections` and `collection_clubs`.

use touchmove_protocol::{ClubId, CollectionId, CollectionKind, PlayerId, Timestamp};

use super::{Store, StoreError};

/// The id of the collection that the commands fill.
pub const HOST_COLLECTION: &str = "host";

const KINDS: [(CollectionKind, &str); 4] = [
    (CollectionKind::Played, "played"),
    (CollectionKind::Analysis, "analysis"),
    (CollectionKind::Named, "named"),
    (CollectionKind::Host, "host"),
];

#[derive(Clone, Debug)]
pub struct CollectionRow {
    pub id: CollectionId,
    pub owner: Option<PlayerId>,
    pub owner_name: Option<String>,
    pub kind: CollectionKind,
    pub name: String,
    pub link: Option<CollectionId>,
    pub is_open: bool,
    pub games: u32,
    pub bytes: u64,
    /// Whether it has games in `library_games`.
    pub has_rows: bool,
    /// It differs after every change to its games.
    pub version: [i64; 3],
    /// Whether it is of played games, and some of its owner's are yet to be filed.
    pub is_behind: bool,
}

type Columns =
    (String, Option<String>, Option<String>, String, String, Option<String>, bool, i64, i64, i64, i64, i64, bool);

/// Selects [`Columns`] from the collections `c` that meet a condition.
macro_rules! select_collections {
    ($condition:expr) => {
        concat!(
            "SELECT c.id, c.owner, p.name, c.kind, c.name, c.link, c.is_open, c.games, c.segment_bytes, c.row_bytes,
                c.row_revision, c.created_at, c.kind = 'played' AND (
                    EXISTS (SELECT 1 FROM games WHERE host = c.owner AND host_half_points IS NOT NULL AND host_filed < version)
                    OR EXISTS (SELECT 1 FROM games WHERE guest = c.owner AND host_half_points IS NOT NULL AND guest_filed < version)
                )
            FROM collections c LEFT JOIN players p ON p.id = c.owner WHERE ",
            $condition,
            " ORDER BY c.created_at, c.id"
        )
    };
}

fn to_rows(rows: Vec<Columns>) -> Vec<CollectionRow> {
    let to_row = |columns: Columns| {
        let (
            id,
            owner,
            owner_name,
            kind,
            name,
            link,
            is_open,
            games,
            segment_bytes,
            row_bytes,
            revision,
            created_at,
            is_behind,
        ) = columns;
        CollectionRow {
            id: id.into(),
            owner: owner.map(Into::into),
            owner_name,
            kind: KINDS.iter().find(|(_, name)| *name == kind).map_or(CollectionKind::Named, |&(kind, _)| kind),
            name,
            link: link.map(Into::into),
            is_open,
            games: games as u32,
            bytes: (segment_bytes + row_bytes) as u64,
            has_rows: row_bytes > 0,
            version: [created_at, revision, segment_bytes],
            is_behind,
        }
    };
    rows.into_iter().map(to_row).collect()
}

pub struct NewCollectionRow<'a> {
    pub id: &'a str,
    pub owner: Option<&'a PlayerId>,
    pub kind: CollectionKind,
    pub name: &'a str,
    pub key: &'a str,
    pub created_at: Timestamp,
}

/// `None` leaves a field as it is.
#[derive(Default)]
pub struct CollectionEdit<'a> {
    pub name: Option<&'a str>,
    /// A link that exists is kept.
    pub link: Option<Option<&'a str>>,
    pub is_open: Option<bool>,
    pub clubs: Option<&'a [ClubId]>,
}

impl Store {
    /// Whether the format is recent enough for the library. A database that is only read is not migrated.
    pub async fn has_library(&self) -> Result<bool, StoreError> {
        self.has_format(6).await
    }

    pub async fn all_collections(&self) -> Result<Vec<CollectionRow>, StoreError> {
        Ok(to_rows(read!(self, |pool| sqlx::query_as(select_collections!("TRUE")).fetch_all(pool).await)?))
    }

    /// The player's own, the host's if it is open, and those that a fellow member shares with one of their clubs.
    pub async fn readable_collections(&self, player: &PlayerId) -> Result<Vec<CollectionRow>, StoreError> {
        const SQL: &str = select_collections!(
            "c.id IN (SELECT id FROM collections WHERE owner = $1
                UNION SELECT id FROM collections WHERE id = $2 AND is_open
                UNION SELECT shared.collection FROM club_members reader
                    JOIN collection_clubs shared ON shared.club = reader.club
                    JOIN collections theirs ON theirs.id = shared.collection
                    JOIN club_members sharer ON sharer.club = reader.club AND sharer.player = theirs.owner
                    WHERE reader.player = $1)"
        );
        let player = player.as_str();
        Ok(to_rows(read!(self, |pool| sqlx::query_as(SQL).bind(player).bind(HOST_COLLECTION).fetch_all(pool).await)?))
    }

    pub async fn collection_by_link(&self, link: &CollectionId) -> Result<Option<CollectionRow>, StoreError> {
        const SQL: &str = select_collections!("c.link = $1");
        Ok(to_rows(read!(self, |pool| sqlx::query_as(SQL).bind(link.as_str()).fetch_all(pool).await)?).pop())
    }

    pub async fn collection_by_key(&self, owner: &PlayerId, key: &str) -> Result<Option<CollectionRow>, StoreError> {
        const SQL: &str = select_collections!("c.owner = $1 AND c.key = $2");
        Ok(to_rows(read!(self, |pool| sqlx::query_as(SQL).bind(owner.as_str()).bind(key).fetch_all(pool).await)?).pop())
    }

    /// Each of the player's collections with each club that it is shared with, and that they are still in.
    pub async fn shared_collections(&self, owner: &PlayerId) -> Result<Vec<(CollectionId, ClubId)>, StoreError> {
        const SQL: &str = "SELECT shared.collection, shared.club FROM collections c
            JOIN collection_clubs shared ON shared.collection = c.id
            JOIN club_members sharer ON sharer.club = shared.club AND sharer.player = c.owner WHERE c.owner = $1";
        let rows: Vec<(String, String)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(owner.as_str()).fetch_all(pool).await)?;
        Ok(rows.into_iter().map(|(collection, club)| (collection.into(), club.into())).collect())
    }

    /// Does nothing if its id or its owner's key is taken.
    pub async fn add_collection(&self, new: &NewCollectionRow<'_>) -> Result<(), StoreError> {
        const SQL: &str = "INSERT INTO collections VALUES ($1, $2, $3, $4, $5, NULL, FALSE, 0, 0, 0, 0, 0, $6) ON CONFLICT DO NOTHING";
        let kind = KINDS.iter().find(|(kind, _)| *kind == new.kind).map(|&(_, name)| name);
        transact!(self, |db| {
            let query = sqlx::query(SQL).bind(new.id).bind(new.owner.map(PlayerId::as_str)).bind(kind).bind(new.name);
            query.bind(new.key).bind(new.created_at.as_millis()).execute(db).await?;
        })
    }

    pub async fn edit_collection(&self, id: &CollectionId, edit: &CollectionEdit<'_>) -> Result<(), StoreError> {
        const UPDATE: &str = "UPDATE collections SET name = COALESCE($2, name), is_open = COALESCE($3, is_open),
            link = CASE WHEN $4 THEN NULL ELSE COALESCE(link, $5) END WHERE id = $1";
        const SHARE: &str = "INSERT INTO collection_clubs SELECT c.id, member.club FROM collections c
            JOIN club_members member ON member.player = c.owner WHERE c.id = $1 AND member.club = $2 ON CONFLICT DO NOTHING";
        let id = id.as_str();
        transact!(self, |db| {
            let update = sqlx::query(UPDATE).bind(id).bind(edit.name).bind(edit.is_open);
            update.bind(edit.link == Some(None)).bind(edit.link.flatten()).execute(&mut *db).await?;
            if let Some(clubs) = edit.clubs {
                sqlx::query("DELETE FROM collection_clubs WHERE collection = $1").bind(id).execute(&mut *db).await?;
                for club in clubs {
                    sqlx::query(SHARE).bind(id).bind(club.as_str()).execute(&mut *db).await?;
                }
            }
        })
    }

    /// Its segments are left without a collection, to be removed a little at a time.
    pub async fn delete_collection(&self, id: &CollectionId) -> Result<(), StoreError> {
        transact!(self, |db| {
            sqlx::query("DELETE FROM collections WHERE id = $1").bind(id.as_str()).execute(db).await?;
        })
    }
}
