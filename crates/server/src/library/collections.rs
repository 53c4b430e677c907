//! Who may read which collection, and making, sharing and deleting them.

use touchmove_protocol::{
    ClubId, Collection, CollectionChange, CollectionId, CollectionKind, CollectionList, NewCollection, PlayerId,
};
use touchmove_session::{RandomSource, sanitize_name};

use super::{Library, LibraryError};
use crate::{
    common::{
        clock,
        random::{self, SecureRandom},
    },
    store::{CollectionEdit, CollectionRow, HOST_COLLECTION, NewCollectionRow},
};

const MAX_COLLECTIONS: usize = 200;
const MAX_NAME_CHARS: usize = 80;
const MAX_KEY_CHARS: usize = 64;

#[derive(Clone, Copy)]
pub enum Reader<'a> {
    /// Whoever runs a command on the database. They can read everything, and by default the host's collection.
    Operator,
    Player(&'a PlayerId),
    /// Can read only by a link.
    Visitor,
}

impl<'a> From<Option<&'a PlayerId>> for Reader<'a> {
    fn from(player: Option<&'a PlayerId>) -> Reader<'a> {
        player.map_or(Reader::Visitor, Reader::Player)
    }
}

/// A collection that somebody may read.
#[derive(Clone)]
pub struct Readable {
    /// What they call it: its id, or the secret of its link. Nobody learns the id from a link.
    pub alias: CollectionId,
    pub row: CollectionRow,
    pub is_mine: bool,
}

impl Readable {
    fn view(self, shared: &[(CollectionId, ClubId)]) -> Collection {
        let Readable { alias, row, is_mine } = self;
        Collection {
            id: alias,
            clubs: shared.iter().filter(|(id, _)| *id == row.id).map(|(_, club)| club.clone()).collect(),
            name: row.name,
            kind: row.kind,
            games: row.games,
            bytes: row.bytes,
            is_mine,
            owner_name: row.owner_name,
            link: row.link.filter(|_| is_mine),
        }
    }
}

/// The stored form of a request's key, which cannot be taken for one of the library's own.
pub(super) fn request_key(key: Option<&str>) -> Result<Option<String>, LibraryError> {
    match key {
        Some(key) if key.chars().count() > MAX_KEY_CHARS => Err(LibraryError::NameTooLong { max: MAX_KEY_CHARS }),
        // PostgreSQL's text cannot hold every character.
        _ => Ok(key.map(|key| format!("request:{}", key.escape_debug()))),
    }
}

fn checked_name(name: &str) -> Result<String, LibraryError> {
    match sanitize_name(name) {
        name if name.is_empty() => Err(LibraryError::NoName),
        name if name.chars().count() > MAX_NAME_CHARS => Err(LibraryError::NameTooLong { max: MAX_NAME_CHARS }),
        name => Ok(name),
    }
}

impl Library {
    /// The collections with these ids or links, each once, or by default all that are listed for the reader.
    ///
    /// It first brings those of played games up to date, unless it is part of a command.
    pub async fn readable(
        &self,
        reader: Reader<'_>,
        wanted: Option<&[CollectionId]>,
    ) -> Result<Vec<Readable>, LibraryError> {
        let mut found = self.readable_as_stored(reader, wanted).await?;
        if let (Reader::Player(player), None) = (reader, wanted)
            && !found.iter().any(|it| it.is_mine && it.row.kind == CollectionKind::Played)
        {
            self.own_collection(player, CollectionKind::Played).await?;
            found = self.readable_as_stored(reader, wanted).await?;
        }
        if !self.is_serving || !found.iter().any(|it| it.row.is_behind) {
            return Ok(found);
        }
        for Readable { row, .. } in &found {
            if let Some(owner) = row.owner.as_ref().filter(|_| row.is_behind) {
                self.filing.catch_up(owner, &row.id).await?;
            }
        }
        self.readable_as_stored(reader, wanted).await
    }

    async fn readable_as_stored(
        &self,
        reader: Reader<'_>,
        wanted: Option<&[CollectionId]>,
    ) -> Result<Vec<Readable>, LibraryError> {
        let rows = match reader {
            Reader::Operator => self.store.all_collections().await?,
            Reader::Player(player) => self.store.readable_collections(player).await?,
            Reader::Visitor => Vec::new(),
        };
        let readable = |alias: &CollectionId, row: &CollectionRow| {
            let is_mine = matches!(reader, Reader::Player(player) if row.owner.as_ref() == Some(player));
            Readable { alias: alias.clone(), row: row.clone(), is_mine }
        };
        let Some(wanted) = wanted else {
            let is_listed = |row: &&CollectionRow| !matches!(reader, Reader::Operator) || row.owner.is_none();
            let mut all: Vec<_> = rows.iter().filter(is_listed).map(|row| readable(&row.id, row)).collect();
            all.sort_by_key(|it| {
                (!it.is_mine, it.row.kind != CollectionKind::Played, it.row.kind == CollectionKind::Named)
            });
            return Ok(all);
        };
        let mut found: Vec<Readable> = Vec::new();
        for alias in wanted {
            let next = match rows.iter().find(|row| row.id == *alias) {
                Some(row) => readable(alias, row),
                None => {
                    readable(alias, &self.store.collection_by_link(alias).await?.ok_or(LibraryError::NoSuchCollection)?)
                }
            };
            if found.iter().all(|earlier| earlier.row.id != next.row.id) {
                found.push(next);
            }
        }
        Ok(found)
    }

    pub async fn readable_one(&self, reader: Reader<'_>, alias: &CollectionId) -> Result<Readable, LibraryError> {
        self.readable(reader, Some(std::slice::from_ref(alias))).await?.pop().ok_or(LibraryError::NoSuchCollection)
    }

    pub async fn owned(&self, player: &PlayerId, alias: &CollectionId) -> Result<CollectionRow, LibraryError> {
        let readable = self.readable_one(Reader::Player(player), alias).await?;
        if readable.is_mine { Ok(readable.row) } else { Err(LibraryError::NotOwner) }
    }

    pub async fn list(&self, player: &PlayerId) -> Result<CollectionList, LibraryError> {
        self.own_collection(player, CollectionKind::Analysis).await?;
        let (all, shared) =
            (self.readable(Reader::Player(player), None).await?, self.store.shared_collections(player).await?);
        let used_bytes = all.iter().filter(|it| it.is_mine).map(|it| it.row.bytes).sum();
        let collections = all.into_iter().map(|it| it.view(&shared)).collect();
        Ok(CollectionList { collections, used_bytes, max_bytes: self.max_bytes })
    }

    pub async fn describe(&self, readable: Readable) -> Result<Collection, LibraryError> {
        let shared = match readable.row.owner.as_ref().filter(|_| readable.is_mine) {
            Some(owner) => self.store.shared_collections(owner).await?,
            None => Vec::new(),
        };
        Ok(readable.view(&shared))
    }

    /// The player's collection of played games or of analysis. It is made when it is first needed.
    pub async fn own_collection(&self, player: &PlayerId, kind: CollectionKind) -> Result<CollectionId, LibraryError> {
        let key = if kind == CollectionKind::Played { "played" } else { "analysis" };
        match self.store.collection_by_key(player, key).await? {
            Some(row) => Ok(row.id),
            None => Ok(self.add(player, kind, "", key).await?.id),
        }
    }

    /// The host's collection. It is made when it is first needed.
    pub async fn host_collection(&self) -> Result<CollectionId, LibraryError> {
        let (id, kind) = (HOST_COLLECTION, CollectionKind::Host);
        self.store
            .add_collection(&NewCollectionRow { id, owner: None, kind, name: "", key: id, created_at: clock::now() })
            .await?;
        Ok(id.to_owned().into())
    }

    pub async fn create(&self, player: &PlayerId, new: NewCollection) -> Result<Collection, LibraryError> {
        let (name, key) = (checked_name(&new.name)?, request_key(new.key.as_deref())?.unwrap_or_else(random::id));
        let readable = self.readable(Reader::Player(player), None).await?;
        let count = readable.iter().filter(|it| it.is_mine && it.row.kind == CollectionKind::Named).count();
        let row = match self.store.collection_by_key(player, &key).await? {
            Some(earlier) => earlier,
            None if count >= MAX_COLLECTIONS => return Err(LibraryError::TooManyCollections { max: MAX_COLLECTIONS }),
            None => self.add(player, CollectionKind::Named, &name, &key).await?,
        };
        self.describe(Readable { alias: row.id.clone(), row, is_mine: true }).await
    }

    async fn add(
        &self,
        owner: &PlayerId,
        kind: CollectionKind,
        name: &str,
        key: &str,
    ) -> Result<CollectionRow, LibraryError> {
        let new = NewCollectionRow { id: &random::id(), owner: Some(owner), kind, name, key, created_at: clock::now() };
        self.store.add_collection(&new).await?;
        self.store.collection_by_key(owner, key).await?.ok_or(LibraryError::NoSuchCollection)
    }

    pub async fn change(
        &self,
        player: &PlayerId,
        alias: &CollectionId,
        change: CollectionChange,
    ) -> Result<Collection, LibraryError> {
        let row = self.owned(player, alias).await?;
        if change.name.is_some() && row.kind != CollectionKind::Named {
            return Err(LibraryError::BuiltIn);
        }
        for club in change.clubs.iter().flatten() {
            self.store.is_coach(club, player).await?.ok_or(LibraryError::NoSuchClub)?;
        }
        let (name, secret) = (change.name.as_deref().map(checked_name).transpose()?, SecureRandom.secret());
        let link = change.by_link.map(|is_shared| is_shared.then_some(secret.as_str()));
        let edit = CollectionEdit { name: name.as_deref(), link, is_open: None, clubs: change.clubs.as_deref() };
        self.store.edit_collection(&row.id, &edit).await?;
        self.describe(self.readable_one(Reader::Player(player), &row.id).await?).await
    }

    pub async fn delete(&self, player: &PlayerId, alias: &CollectionId) -> Result<(), LibraryError> {
        let row = self.owned(player, alias).await?;
        if row.kind != CollectionKind::Named {
            return Err(LibraryError::BuiltIn);
        }
        self.store.delete_collection(&row.id).await?;
        self.has_unused_segments.notify_one();
        Ok(())
    }
}
