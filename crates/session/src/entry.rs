//! The stored form of a game. Old logs must always read: add variants and optional fields, and change nothing.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchmove_engine::Level;
use touchmove_protocol::{
    self as protocol, Assists, BotFailure, BySeat, Double, FollowingPlace, GameId, Hand, Handicap, Hold, Odds, Paired,
    Phrase, PlayerId, Seat, SmallGame, Timestamp,
};
use touchmove_rules::{Color, Event, TimeControl, TimeControlError};

use crate::{error::CorruptLogError, following::level_at, hash::SecretHash, lines::Lines, tuning::Tuning};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// The first entry of every log. It appears nowhere else.
    Opened(Box<GameSetup>),
    Joined(Occupant),
    HandPicked(Hand),
    Played(Event),
    RematchAsked(Seat),
    /// The request was refused or withdrawn.
    RematchDeclined,
    /// The series goes on in this game.
    Continued(GameId),
    BotFailed(BotFailure),
    /// The host has resumed after a failure, so the bot is asked again.
    BotRecalled,
    /// The host has been shown a hint. It is stored once, and only against the following level.
    Hinted,
    HelpAsked(Seat),
    HelpAgreed,
    HelpRefused,
    /// A player has taken over a seat that had only a token.
    Claimed {
        seat: Seat,
        player: PlayerId,
    },
    /// The challenged player has refused. The same step aborts the game.
    Declined,
    /// One more invite is valid.
    Invited(SecretHash),
    /// The guest has agreed to a rated game.
    Rated,
    /// The handicap is the one at which these two last left it.
    Tuned(Tuning),
    Said {
        seat: Seat,
        phrase: Phrase,
    },
    /// Why a coach has stopped the game. The same step suspends it, unless it was suspended already.
    Held(Hold),
    /// The same step restarts the game.
    Released,
    /// A coach made the events before this in its step.
    Corrected {
        plies_taken_back: usize,
        seconds_added: u32,
        added_to: Option<protocol::Color>,
    },
    /// This credential of one player acts for both seats, until the game is adjourned.
    DeviceShared {
        credential: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameSetup {
    pub at: Timestamp,
    pub fen: String,
    pub chess960: bool,
    /// Its rules give the first position. `fen` only records that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub small_game: Option<SmallGame>,
    pub clocks: Option<BySeat<StoredControl>>,
    pub colors: Colors,
    pub host: Occupant,
    /// Later games of a series have none: the guest is seated from the start.
    pub invite: Option<SecretHash>,
    pub series: Series,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Bot>,
    /// The days for each move. There are then no `clocks`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub days: Option<u32>,
    /// The FEN still has these pieces, since the seats may have no colours yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handicap: Handicap,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assists: Assists,
    /// Set if the handicap moves after each result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tuning: Option<Tuning>,
    /// Whether `tuning` gives way to the pair's own, once the guest is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recalls_tuning: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub asks_rating: bool,
    /// The only player who may take the guest's seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub challenged: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pairing: Option<Box<Pairing>>,
}

/// Where a game stands in a club's tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pairing {
    #[serde(flatten)]
    pub paired: Paired,
    /// The club's name.
    pub site: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl GameSetup {
    pub(crate) fn clocks_for_rules(&self) -> Result<Option<BySeat<TimeControl>>, TimeControlError> {
        if let Some(days) = self.days {
            let control = TimeControl::days_per_move(days)?;
            return Ok(Some(BySeat { host: control, guest: control }));
        }
        let Some(BySeat { host, guest }) = self.clocks else { return Ok(None) };
        Ok(Some(BySeat { host: host.to_rules()?, guest: guest.to_rules()? }))
    }

    pub(crate) fn time_controls(&self) -> Option<BySeat<protocol::TimeControl>> {
        let clocks = self.clocks_for_rules().ok()??;
        Some(BySeat::from_fn(|seat| protocol::TimeControl {
            initial: clocks[seat].initial().as_secs_f64(),
            increment: clocks[seat].increment().as_secs_f64(),
        }))
    }
}

/// A computer opponent, which is always the guest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    #[serde(rename = "brain")]
    pub kind: BotKind,
    /// The set-up's FEN still has this piece, since the bot's colour may not be known yet.
    pub odds: Option<Odds>,
    /// Set for the level that follows the host. `kind` is then the nearest level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub following: Option<FollowingPlace>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lines: Option<Lines>,
    /// Set if the lines are somebody's games. `kind` is then the nearest level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub double: Option<Double>,
    /// Whether the host lets it resign and offer draws.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_resign: bool,
}

impl Bot {
    pub fn new(kind: BotKind) -> Bot {
        Bot { kind, odds: None, following: None, lines: None, double: None, may_resign: false }
    }

    /// Makes it the following level, at this place.
    pub fn follow(&mut self, place: FollowingPlace) {
        (self.kind, self.following) = (BotKind::Level(level_at(place).number()), Some(place));
    }

    /// `None` for one of the host's engines.
    pub fn level(&self) -> Option<Level> {
        let as_double = self.double.as_ref().map(|double| Level::with_rating(double.rating));
        self.following.map(level_at).or(as_double).or(self.kind.level())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotKind {
    Level(u32),
    /// An engine that the server's host has added, by its name.
    Engine(String),
}

impl BotKind {
    pub(crate) fn level(&self) -> Option<Level> {
        if let BotKind::Level(number) = self { Level::new(*number) } else { None }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        if let BotKind::Engine(name) = self { Some(name) } else { self.level().map(Level::name) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Occupant {
    pub name: Option<String>,
    pub token: SecretHash,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// The player's credential that was given the token. The token is valid only while that is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credential: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StoredControl {
    #[serde(rename = "initial")]
    initial_ms: u64,
    #[serde(rename = "increment")]
    increment_ms: u64,
}

impl StoredControl {
    pub fn new(control: TimeControl) -> StoredControl {
        // The rules allow no time that is too long for a u64.
        StoredControl {
            initial_ms: control.initial().as_millis() as u64,
            increment_ms: control.increment().as_millis() as u64,
        }
    }

    pub fn to_rules(self) -> Result<TimeControl, TimeControlError> {
        TimeControl::new(Duration::from_millis(self.initial_ms), Duration::from_millis(self.increment_ms))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colors {
    HostIs(Color),
    Hidden { white_in: Hand, nonce: String },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    #[serde(rename = "round")]
    pub game_number: u32,
    /// The score before this game. A win is two half points.
    pub half_points: BySeat<u32>,
    pub previous: Option<GameId>,
    /// Whether the Chess960 set-up is random. A new one is then drawn after each pair of games.
    pub shuffled: bool,
}

impl Entry {
    pub(crate) fn event(&self) -> Option<&Event> {
        if let Entry::Played(event) = self { Some(event) } else { None }
    }

    /// The player whom this entry seats in a game that exists.
    pub fn player(&self) -> Option<&PlayerId> {
        match self {
            Entry::Joined(guest) => guest.player.as_ref(),
            Entry::Claimed { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Removes the name that this entry gives to a seat. Returns whether there was one.
    pub fn erase_name(&mut self, seat: Seat) -> bool {
        match (self, seat) {
            (Entry::Opened(setup), Seat::Host) => setup.host.name.take().is_some(),
            (Entry::Joined(guest), Seat::Guest) => guest.name.take().is_some(),
            _ => false,
        }
    }

    pub fn encode(step: &[Entry]) -> String {
        serde_json::to_string(step).expect("entries have no maps and no failing fields")
    }

    pub fn decode(step: &str) -> Result<Vec<Entry>, CorruptLogError> {
        Ok(serde_json::from_str(step)?)
    }
}
