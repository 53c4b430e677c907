//! A session as a club's game: what its tournament allows, what a coach does to it, and two players on one device.

use std::time::Duration;

use touchmove_protocol::{self as protocol, Action, ClubId, Hold, Paired, PlayerId, Seat, Timestamp, TournamentId};
use touchmove_rules::{Color, Intervention};

use super::GameSession;
use crate::{command::Direction, entry::Entry, error::CommandError};

const MAX_ADDED_SECONDS: u32 = 60 * 60;

impl GameSession {
    pub fn club(&self) -> Option<&ClubId> {
        self.paired().map(|paired| &paired.club)
    }

    pub fn tournament(&self) -> Option<&TournamentId> {
        self.paired().map(|paired| &paired.tournament)
    }

    pub(super) fn paired(&self) -> Option<&Paired> {
        self.setup.pairing.as_ref().map(|pairing| &pairing.paired)
    }

    pub fn is_for_one_device(&self) -> bool {
        self.paired().is_some_and(|paired| paired.one_device)
    }

    pub fn hold(&self) -> Option<Hold> {
        self.hold.filter(|_| !self.seated.is_over())
    }

    /// Whether the game's tournament, if it has one, lets a player do this.
    pub(super) fn is_permitted(&self, action: &Action) -> bool {
        let Some(paired) = self.paired() else { return true };
        match action {
            Action::Abort | Action::Pause | Action::ClaimAbandoned | Action::Rematch => false,
            Action::Resume => self.bot.as_ref().is_some_and(|bot| bot.failure.is_some()),
            Action::RequestTakeback => paired.takebacks,
            Action::AllowHelp => self.setup.assists.host.hints,
            _ => true,
        }
    }

    pub(super) fn check_player_may(&self, action: &Action) -> Result<(), CommandError> {
        if !self.is_permitted(action) {
            return Err(CommandError::NotInTournament);
        }
        self.hold().map_or(Ok(()), |hold| Err(CommandError::Held(hold)))
    }

    pub(super) fn judge_direction(&self, direction: Direction, now: Timestamp) -> Result<Vec<Entry>, CommandError> {
        let intervene = |intervention| self.seated.intervene(intervention, now);
        match (direction, self.hold()) {
            (Direction::AddTime { color, seconds }, _) => self.judge_add_time(color, seconds, now),
            (Direction::TakeBack { plies }, _) => self.judge_take_back(plies, now),
            _ if self.seated.is_over() => Ok(Vec::new()),
            (Direction::Hold(_), Some(Hold::Adjourned))
            | (Direction::Hold(Hold::Paused), Some(_))
            | (Direction::Release(Hold::Paused), Some(Hold::Adjourned))
            | (Direction::Release(_), None) => Ok(Vec::new()),
            (Direction::Hold(hold), _) => Ok([intervene(Intervention::Suspend)?, vec![Entry::Held(hold)]].concat()),
            (Direction::Release(_), _) => Ok([intervene(Intervention::Restart)?, vec![Entry::Released]].concat()),
            (Direction::Adjudicate(winner), _) => intervene(Intervention::Adjudicate(winner.map(Into::into))),
            (Direction::Cancel, _) => intervene(Intervention::Cancel),
        }
    }

    fn judge_add_time(
        &self,
        added_to: Option<protocol::Color>,
        seconds: u32,
        now: Timestamp,
    ) -> Result<Vec<Entry>, CommandError> {
        self.check_log_has_room()?;
        if self.setup.time_controls().is_none() {
            return Err(CommandError::NoClocks);
        }
        if seconds > MAX_ADDED_SECONDS {
            return Err(CommandError::TooMuchTime { max_seconds: MAX_ADDED_SECONDS });
        }
        let time = Duration::from_secs(seconds.into());
        let mut entries = Vec::new();
        for color in added_to.map_or(Color::ALL.to_vec(), |only| vec![only.into()]) {
            entries.extend(self.seated.intervene(Intervention::AddTime(color, time), now)?);
        }
        if !entries.is_empty() {
            entries.push(Entry::Corrected { plies_taken_back: 0, seconds_added: seconds, added_to });
        }
        Ok(entries)
    }

    fn judge_take_back(&self, plies: usize, now: Timestamp) -> Result<Vec<Entry>, CommandError> {
        self.check_log_has_room()?;
        if self.plies() < plies {
            // The request was sent twice, or two coaches had the same idea.
            return Ok(Vec::new());
        }
        if self.plies() > plies {
            return Err(CommandError::StalePly { sent: plies, current: self.plies() });
        }
        // A bot would answer again at once.
        let has_bot_answered = self.has_bot() && plies >= 2 && self.seated.seat_to_move() == Some(Seat::Host);
        let plies_taken_back = if has_bot_answered { 2 } else { 1 };
        let mut entries = self.seated.intervene(Intervention::TakeBack(plies_taken_back), now)?;
        entries.push(Entry::Corrected { plies_taken_back, seconds_added: 0, added_to: None });
        Ok(entries)
    }

    /// Whether this credential, which is one player's, acts for the other too.
    pub fn is_shared_with(&self, credential: &str) -> bool {
        self.shared_credentials.iter().any(|shared| shared == credential)
    }

    /// The other person in this player's paired game.
    pub fn partner_of(&self, player: &PlayerId) -> Option<&PlayerId> {
        let [seat] = self.seats_of(player)[..] else { return None };
        self.paired().and(self.player_in(!seat))
    }

    pub fn check_device_can_be_shared(&self) -> Result<(), CommandError> {
        if self.paired().is_none() || self.has_bot() {
            Err(CommandError::NoPartner)
        } else if self.seated.is_over() {
            Err(CommandError::GameOver)
        } else if self.hold == Some(Hold::Adjourned) {
            Err(CommandError::Held(Hold::Adjourned))
        } else {
            self.check_log_has_room()
        }
    }

    pub(super) fn judge_share_device(&self, credential: &str) -> Result<Vec<Entry>, CommandError> {
        self.check_device_can_be_shared()?;
        let is_new = !self.is_shared_with(credential);
        Ok(Vec::from_iter(is_new.then(|| Entry::DeviceShared { credential: credential.into() })))
    }
}
