//! What a session is asked to do, and what it rules.

use std::time::Duration;

use touchmove_protocol::{Action, Color, FollowingPlace, GameId, Hold, PlayerId, Seat};

use crate::{
    bot::BotReply,
    entry::{Entry, Occupant},
    hash::SecretHash,
    tuning::Tuning,
};

#[derive(Clone, Debug)]
pub enum Command {
    Join(Join),
    /// The host asks for one more invite.
    Invite(SecretHash),
    /// A player takes over a seat whose token they have shown.
    Claim {
        seat: Seat,
        player: PlayerId,
    },
    /// A player refuses a challenge.
    Decline(PlayerId),
    Act {
        seat: Seat,
        action: Action,
        /// The round trip to the player.
        lag: Duration,
    },
    Bot {
        /// The session's `seq` when the search began.
        seq: u32,
        /// When the search began, as Unix time.
        began: Duration,
        reply: BotReply,
    },
    /// The host is about to be shown a hint.
    TakeHint,
    Direct(Direction),
    /// The other player of a paired game has proved, on this credential's device, that they sit there too.
    ShareDevice {
        credential: String,
    },
}

/// What a coach does to a game. One that has had its effect already succeeds with no entries.
#[derive(Clone, Copy, Debug)]
pub enum Direction {
    /// A pause leaves an adjourned game adjourned.
    Hold(Hold),
    /// `Paused` ends only a pause, and `Adjourned` ends either.
    Release(Hold),
    /// Without a colour, both clocks get it.
    AddTime { color: Option<Color>, seconds: u32 },
    /// Takes back the last move of a game that has this many plies. Against a bot, that is the person's last move.
    TakeBack { plies: usize },
    /// The winner, or `None` for a draw.
    Adjudicate(Option<Color>),
    /// Aborts the game at any ply.
    Cancel,
}

#[derive(Clone, Debug)]
pub struct Join {
    /// A challenged player needs none.
    pub invite: Option<SecretHash>,
    pub guest: Occupant,
    pub agrees_to_rating: bool,
    /// Where the host and this guest last left their odds.
    pub tuning: Option<Tuning>,
}

/// What to store. With no entries, the command has had its effect already and is answered as a success.
#[derive(Debug, Default)]
pub struct Ruling {
    pub entries: Vec<Entry>,
    /// A game that the entries refer to. It must be stored before them, and may have been already.
    pub next_game: Option<NextGame>,
}

/// The next game of a series.
#[derive(Debug)]
pub struct NextGame {
    pub id: GameId,
    pub first_step: Vec<Entry>,
}

impl NextGame {
    /// Puts the following level at this place, under the name of the level that is nearest to it.
    pub fn move_level_to(&mut self, place: FollowingPlace) {
        if let [Entry::Opened(setup), Entry::Joined(guest), ..] = &mut self.first_step[..]
            && let Some(bot) = &mut setup.bot
        {
            bot.follow(place);
            guest.name = bot.kind.name().map(String::from);
        }
    }
}

impl From<Vec<Entry>> for Ruling {
    fn from(entries: Vec<Entry>) -> Ruling {
        Ruling { entries, next_game: None }
    }
}
