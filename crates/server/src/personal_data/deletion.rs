//! Deleting a player. Their games stay, since they are the opponents' too, but without the name.

use std::time::Duration;

use touchmove_protocol::{Action, BySeat, GameId, GameSummary, Hold, PlayerId, Seat};
use touchmove_session::{Command, Direction, Entry};

use super::{PersonalData, PersonalDataError};
use crate::{
    games::GameError,
    players::{Caller, require_full_rights},
};

impl PersonalData {
    pub async fn delete(&self, caller: &Caller) -> Result<(), PersonalDataError> {
        require_full_rights(caller)?;
        self.delete_player(caller.player()).await
    }

    /// The player's row goes last, so that they can ask again after a failure. Do not drop this future half way.
    pub async fn delete_player(&self, player: &PlayerId) -> Result<(), PersonalDataError> {
        for game in self.lists.all_open_games(player).await? {
            self.end_game(&game, player).await?;
        }
        // An opponent keeps the points for a game that the player has just resigned.
        self.ratings.count_waiting_results().await?;
        for (game, seats) in self.store.named_seats(player).await? {
            self.erase_names(&game, seats).await?;
        }
        self.library.filing.erase_name(player).await?;
        let clubs = self.store.clubs_of(player).await?;
        self.store.delete_player(player).await?;
        clubs.iter().for_each(|club| self.peers.notify_club(&club.id));
        self.games.announce_profile(player).await;
        Ok(())
    }

    /// Nobody is left waiting for a player who will never move.
    async fn end_game(&self, game: &GameSummary, player: &PlayerId) -> Result<(), GameError> {
        let act = |action| Command::Act { seat: game.seat, action, lag: Duration::ZERO };
        let decline = game.challenges_you.then(|| Command::Decline(player.clone()));
        // A game that a coach has stopped cannot be resigned.
        let release = Command::Direct(Direction::Release(Hold::Adjourned));
        for command in decline.into_iter().chain([release, act(Action::Abort), act(Action::Resign)]) {
            let outcome = async { self.games.get(&game.id).await?.perform(&command).await };
            match outcome.await {
                // It is too late for this command, or the game has ended by itself.
                Err(GameError::Command(_)) => {}
                Ok(()) if matches!(command, Command::Direct(_)) => {}
                Err(GameError::CorruptLog | GameError::NoSuchGame) => break,
                ended => return ended,
            }
        }
        Ok(())
    }

    async fn erase_names(&self, game: &GameId, seats: BySeat<bool>) -> Result<(), PersonalDataError> {
        let mut changed = Vec::new();
        for (seq, step) in self.store.numbered_steps(game).await? {
            let Ok(mut entries) = Entry::decode(&step) else { continue };
            let mut had_name = false;
            for seat in Seat::BOTH.into_iter().filter(|&seat| seats[seat]) {
                had_name |= entries.iter_mut().any(|entry| entry.erase_name(seat));
            }
            if had_name {
                changed.push((seq, Entry::encode(&entries)));
            }
        }
        Ok(self.store.erase_names(game, seats, &changed).await?)
    }
}
