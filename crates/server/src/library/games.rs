//! Reading, adding, changing and deleting one game.

use std::sync::Arc;

use touchmove_library::{Damaged, GamePlace};
use touchmove_protocol::{CollectionId, LibraryGame, SavedGame};
use touchmove_rules::pgn::PackedGame;

use super::{Library, LibraryError, Readable, collections::request_key};
use crate::{pgn_import, store::LibraryRow};

impl Library {
    pub async fn game(&self, collection: Readable, number: u32) -> Result<LibraryGame, LibraryError> {
        let id = &collection.row.id;
        // In this order, so that an imported game is not missed while it becomes a row.
        let imported = self.imported_game(id, number).await?;
        let LibraryRow { revision, color, game, .. } =
            self.store.library_row(id, number).await?.or(imported).ok_or(LibraryError::NoSuchGame)?;
        let collection = self.describe(collection).await?;
        let view = move || {
            let tree = game.unpack()?;
            let (tags, game, pgn) = (tree.tags().to_vec(), pgn_import::game_view(&tree), tree.to_string());
            Some(LibraryGame { collection, number, revision, tags, game, pgn, color: color.map(Into::into) })
        };
        Ok(self.pool.run_short(view).await.flatten().ok_or(Damaged)?)
    }

    async fn imported_game(&self, collection: &CollectionId, number: u32) -> Result<Option<LibraryRow>, LibraryError> {
        for row in self.store.segments(collection).await? {
            let segment = row.segment?;
            let Some(ordinal) = segment.shown_ordinal(number) else { continue };
            let segments: Arc<[_]> = [segment].into();
            let read = self.find(&segments, move |finder, _| {
                let mut found = None;
                finder.for_each_game(&[GamePlace { segment: 0, ordinal }], |_, game| {
                    found = Some(LibraryRow { number, revision: 1, color: None, game });
                    Ok(())
                })?;
                Ok(found)
            });
            return read.await;
        }
        Ok(None)
    }

    /// The caller has checked that the collection may be changed, here and below.
    pub async fn add_game(
        &self,
        collection: &CollectionId,
        game: &PackedGame,
        key: Option<&str>,
    ) -> Result<SavedGame, LibraryError> {
        let key = request_key(key)?;
        let added = self.store.add_library_row(collection, key.as_deref(), game, self.max_bytes).await?;
        let number = added.map_err(|why| LibraryError::unstored(why, self.max_bytes))?;
        Ok(SavedGame { collection: collection.clone(), number, revision: 1 })
    }

    pub async fn replace_game(
        &self,
        collection: &CollectionId,
        number: u32,
        game: &PackedGame,
        revision: u32,
    ) -> Result<SavedGame, LibraryError> {
        let changed =
            self.store.change_library_game((collection, number), Some((game, revision)), self.max_bytes).await?;
        let revision = changed.map_err(|why| LibraryError::unstored(why, self.max_bytes))?;
        Ok(SavedGame { collection: collection.clone(), number, revision })
    }

    pub async fn delete_game(&self, collection: &CollectionId, number: u32) -> Result<(), LibraryError> {
        let deleted = self.store.change_library_game((collection, number), None, self.max_bytes).await?;
        deleted.map(drop).map_err(|why| LibraryError::unstored(why, self.max_bytes))
    }
}
