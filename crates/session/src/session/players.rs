//! The players in a session's seats: joining, claiming a seat, and their names.

use std::{ops::Not, time::Duration};

use touchmove_protocol::{self as protocol, PlayerId, Profile, Seat, Timestamp};
use touchmove_rules::{Action, Color};

use super::GameSession;
use crate::{
    command::Join,
    entry::{Entry, Occupant},
    error::CommandError,
    hash::SecretHash,
};

/// A host needs a new invite only on another device.
const MAX_INVITES: usize = 50;

impl GameSession {
    /// The player in a seat, or challenged to it.
    pub fn player_in(&self, seat: Seat) -> Option<&PlayerId> {
        match self.seated.seats().occupant(seat) {
            Some(occupant) => occupant.player.as_ref(),
            None => self.setup.challenged.as_ref(),
        }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = Seat::BOTH.into_iter().filter_map(|seat| self.player_in(seat).cloned()).collect();
        players.dedup();
        players
    }

    /// The seats that this player has taken.
    pub fn seats_of(&self, player: &PlayerId) -> Vec<Seat> {
        let holds = |&seat: &Seat| self.seated.seats().occupant(seat).is_some() && self.player_in(seat) == Some(player);
        Seat::BOTH.into_iter().filter(holds).collect()
    }

    /// The credential on which this seat's token depends, and its player.
    pub fn credential_behind(&self, seat: Seat) -> Option<(PlayerId, String)> {
        let occupant = self.seated.seats().occupant(seat)?;
        occupant.player.clone().zip(occupant.credential.clone())
    }

    /// For a player who holds both seats: the one that can mean this action.
    pub fn seat_to_act(&self, action: &protocol::Action) -> Seat {
        use protocol::Action::*;
        let (seats, game) = (self.seated.seats(), self.seated.game());
        let other_than = |color: Option<Color>| seats.seat_of(!color?);
        let seat = match action {
            // A move that is sent again was the last mover's.
            Move { ply, .. } => game.plies().get(*ply).and_then(|played| seats.seat_of(played.before().turn())),
            RequestTakeback => other_than(Some(game.position().turn())),
            AcceptTakeback | DeclineTakeback => other_than(game.takeback_request()),
            AcceptDraw | DeclineDraw => other_than(game.draw_offer()),
            Pause | Resume | DeclinePause => other_than(game.pause_request()),
            AllowHelp => self.hints.requester(&self.seated).map(Not::not),
            Rematch => self.rematch.asked_by.map(Not::not),
            _ => None,
        };
        seat.or(self.waits_for()).unwrap_or(Seat::Host)
    }

    /// Gives the session a player's current profile, or `None` for one who has been deleted. Returns whether it is new.
    pub fn set_profile(&mut self, player: PlayerId, profile: Option<Profile>) -> bool {
        self.profiles.set(player, profile)
    }

    /// Whether the handicap is to be the one at which the host and the guest last left it.
    pub fn awaits_tuning(&self) -> bool {
        self.setup.recalls_tuning && self.seated.seats().occupant(Seat::Guest).is_none()
    }

    pub(super) fn profile_in(&self, seat: Seat) -> Option<&Profile> {
        self.profiles.get(self.player_in(seat)?)
    }

    /// The occupant, without the name of a player who has been deleted.
    pub(super) fn occupant(&self, seat: Seat) -> Option<Occupant> {
        let mut occupant = self.seated.seats().occupant(seat)?.clone();
        occupant.name.take_if(|_| self.is_deleted(seat));
        Some(occupant)
    }

    pub(super) fn is_deleted(&self, seat: Seat) -> bool {
        self.player_in(seat).is_some_and(|player| self.profiles.is_deleted(player))
    }

    /// The name that the seat was given, or else its player's. On one device, the guest is somebody else.
    pub(super) fn name_in(&self, seat: Seat) -> Option<String> {
        let is_second_seat = seat == Seat::Guest && self.player_in(Seat::Host) == self.player_in(Seat::Guest);
        let players_name = || self.profile_in(seat).filter(|_| !is_second_seat)?.name.clone();
        self.occupant(seat).and_then(|occupant| occupant.name).or_else(players_name)
    }

    pub(super) fn judge_join(&self, join: &Join) -> Result<Vec<Entry>, CommandError> {
        let is_invited = match (&self.setup.challenged, &join.invite) {
            (Some(challenged), _) => join.guest.player.as_ref() == Some(challenged),
            (None, Some(invite)) => self.invites.is_empty() || self.invites.contains(invite),
            (None, None) => false,
        };
        if !is_invited {
            return Err(if join.invite.is_some() { CommandError::WrongInvite } else { CommandError::NotChallenged });
        }
        let mut entries = self.seated.judge_join(&join.guest)?;
        if entries.is_empty() {
            return Ok(entries);
        }
        let are_two_players = join.guest.player.as_ref().is_some_and(|guest| Some(guest) != self.player_in(Seat::Host));
        if self.setup.asks_rating && join.agrees_to_rating && are_two_players {
            entries.push(Entry::Rated);
        }
        entries.extend(join.tuning.filter(|_| self.awaits_tuning()).map(Entry::Tuned));
        Ok(entries)
    }

    pub(super) fn judge_invite(&self, invite: &SecretHash) -> Result<Vec<Entry>, CommandError> {
        if self.seated.seats().occupant(Seat::Guest).is_some() || self.setup.challenged.is_some() {
            Err(CommandError::SeatTaken)
        } else if self.seated.is_over() {
            Err(CommandError::GameOver)
        } else if self.invites.len() >= MAX_INVITES {
            Err(CommandError::TooManyInvites { max: MAX_INVITES })
        } else {
            Ok(vec![Entry::Invited(invite.clone())])
        }
    }

    pub(super) fn judge_claim(&self, seat: Seat, player: &PlayerId) -> Result<Vec<Entry>, CommandError> {
        match self.player_in(seat) {
            None => Ok(vec![Entry::Claimed { seat, player: player.clone() }]),
            Some(holder) if holder == player => Ok(Vec::new()),
            Some(_) => Err(CommandError::SeatClaimed),
        }
    }

    pub(super) fn judge_decline(&self, player: &PlayerId, now: Timestamp) -> Result<Vec<Entry>, CommandError> {
        if self.setup.challenged.as_ref() != Some(player) {
            Err(CommandError::NotChallenged)
        } else if self.seated.seats().occupant(Seat::Guest).is_some() {
            Err(CommandError::SeatTaken)
        } else if self.seated.is_over() {
            Ok(Vec::new())
        } else {
            Ok([vec![Entry::Declined], self.seated.judge(Seat::Guest, Action::Abort, now, Duration::ZERO)?].concat())
        }
    }
}
