//! The names and pictures of a game's players. They are not in the log, since a player can change or delete them.

use touchmove_protocol::{PlayerId, Profile};

/// Each player who has been looked up, with `None` for one who has been deleted.
#[derive(Clone, Debug, Default)]
pub struct Profiles(Vec<(PlayerId, Option<Profile>)>);

impl Profiles {
    /// Returns whether that changed anything.
    pub fn set(&mut self, player: PlayerId, profile: Option<Profile>) -> bool {
        let entry = (player, profile);
        if self.0.contains(&entry) {
            return false;
        }
        self.0.retain(|(known, _)| *known != entry.0);
        self.0.push(entry);
        true
    }

    pub fn get(&self, player: &PlayerId) -> Option<&Profile> {
        self.0.iter().find(|(known, _)| known == player)?.1.as_ref()
    }

    pub fn is_deleted(&self, player: &PlayerId) -> bool {
        self.0.iter().any(|(known, profile)| known == player && profile.is_none())
    }
}
