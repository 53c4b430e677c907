//! Clubs: who is in one, who may run it, and the devices that have joined its meeting.

mod cards;
mod door;
mod enrolment;
mod error;
mod members;
mod names;

use std::sync::Arc;

pub use door::DoorCode;
pub use error::{ClubError, ClubLimit};
use touchmove_protocol::{Club, ClubId, ClubLink};
use touchmove_session::clean_name;

use crate::{
    common::clock,
    games::GameCache,
    hub::Peers,
    personal_data::PersonalData,
    players::{Caller, PlayerError, require_full_rights},
    store::Store,
};

pub struct Clubs {
    store: Arc<Store>,
    peers: Arc<Peers>,
    games: Arc<GameCache>,
    personal_data: Arc<PersonalData>,
}

impl Clubs {
    pub fn new(peers: Arc<Peers>, personal_data: Arc<PersonalData>) -> Clubs {
        Clubs { store: personal_data.store.clone(), games: personal_data.games.clone(), peers, personal_data }
    }

    pub async fn require_member(&self, caller: &Caller, club: &ClubId) -> Result<(), ClubError> {
        self.store.is_coach(club, caller.player()).await?.map(drop).ok_or(ClubError::NoSuchClub)
    }

    pub async fn require_coach(&self, caller: &Caller, club: &ClubId) -> Result<(), ClubError> {
        match self.store.is_coach(club, caller.player()).await? {
            Some(true) => Ok(require_full_rights(caller)?),
            Some(false) => Err(ClubError::NotCoach),
            None => Err(ClubError::NoSuchClub),
        }
    }

    pub async fn of(&self, caller: &Caller) -> Result<Vec<ClubLink>, ClubError> {
        Ok(self.store.clubs_of(caller.player()).await?)
    }

    /// It checks no rights, and is for coaches only.
    pub async fn read(&self, id: &ClubId) -> Result<Club, ClubError> {
        let now = clock::now();
        let (name, door) = self.store.club(id, now).await?.ok_or(ClubError::NoSuchClub)?;
        let (members, devices) = (self.store.members(id, now).await?, self.store.club_devices(id, now).await?);
        Ok(Club { id: id.clone(), name, members, devices, door })
    }

    pub async fn rename(&self, caller: &Caller, club: &ClubId, name: &str) -> Result<(), ClubError> {
        self.require_coach(caller, club).await?;
        self.store.rename_club(club, &required_name(name)?).await?;
        self.notify_all(&self.read(club).await?);
        Ok(())
    }

    /// Also deletes the players whom nobody could sign in as any more. The club goes last, so that a coach can ask
    /// again after a failure. Do not drop this future half way.
    pub async fn delete(&self, caller: &Caller, club: &ClubId) -> Result<(), ClubError> {
        self.require_coach(caller, club).await?;
        let before = self.read(club).await?;
        for player in self.store.dependants(club).await? {
            self.personal_data.delete_player(&player).await?;
        }
        self.store.delete_club(club).await?;
        self.notify_all(&before);
        Ok(())
    }

    fn notify_all(&self, club: &Club) {
        self.peers.notify_club(&club.id);
        for member in &club.members {
            self.peers.notify_player(&member.profile.id);
        }
    }
}

pub fn required_name(name: &str) -> Result<String, ClubError> {
    clean_name(Some(name)).map_err(PlayerError::Name)?.ok_or(ClubError::NoName)
}
