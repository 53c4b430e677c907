//! All that the server holds of one player: handing it over, and deleting it.

mod deletion;
mod export;

use std::sync::Arc;

use crate::{
    games::{GameCache, GameError},
    hub::Peers,
    library::{Library, LibraryError},
    lists::Lists,
    players::{PlayerError, Players},
    puzzles::Puzzles,
    ratings::Ratings,
    store::{Store, StoreError},
};

pub struct PersonalData {
    pub store: Arc<Store>,
    pub peers: Arc<Peers>,
    pub players: Arc<Players>,
    pub games: Arc<GameCache>,
    pub lists: Arc<Lists>,
    pub ratings: Arc<Ratings>,
    pub puzzles: Arc<Puzzles>,
    pub library: Arc<Library>,
}

#[derive(Debug)]
pub enum PersonalDataError {
    Player(PlayerError),
    Game(GameError),
    Library(LibraryError),
}

impl From<LibraryError> for PersonalDataError {
    fn from(error: LibraryError) -> PersonalDataError {
        PersonalDataError::Library(error)
    }
}

impl From<PlayerError> for PersonalDataError {
    fn from(error: PlayerError) -> PersonalDataError {
        PersonalDataError::Player(error)
    }
}

impl From<GameError> for PersonalDataError {
    fn from(error: GameError) -> PersonalDataError {
        PersonalDataError::Game(error)
    }
}

impl From<StoreError> for PersonalDataError {
    fn from(error: StoreError) -> PersonalDataError {
        PersonalDataError::Player(error.into())
    }
}
