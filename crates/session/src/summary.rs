//! What a list of games shows of one, so that its log need not be read.

use serde::{Deserialize, Serialize};
use touchmove_protocol::{
    Assists, BySeat, Color, FollowingPlace, GameId, GameSummary, Handicap, Hold, PlayerId, Profile, Seat, SmallGame,
    Status, TimeControl, Timestamp,
};

use crate::tuning::Tuning;

/// A game after some step. This is a stored format, so only add optional fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub seq: u32,
    /// The guest's is also a player who is only challenged.
    pub players: BySeat<Option<PlayerId>>,
    /// The names that the seats were given. They are stored beside the rest, where they can be searched and erased.
    #[serde(skip)]
    pub names: BySeat<Option<String>>,
    pub has_guest: bool,
    pub status: Status,
    pub result: String,
    pub colors: BySeat<Option<Color>>,
    /// The seat that is to move or to pick a hand.
    pub waits_for: Option<Seat>,
    pub has_bot: bool,
    pub bot_level: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub double_of: Option<String>,
    pub fen: String,
    pub last_move: Option<String>,
    pub plies: usize,
    pub chess960: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub small_game: Option<SmallGame>,
    pub time_controls: Option<BySeat<TimeControl>>,
    pub days: Option<u32>,
    pub flag_time: Option<Timestamp>,
    pub rated: bool,
    pub handicap: Handicap,
    #[serde(default)]
    pub assists: Assists,
    #[serde(default)]
    pub is_declined: bool,
    pub rematch_asked_by: Option<Seat>,
    /// In a tuned game: where the pair stands once it is over, or until then where it stood.
    pub tuning: Option<Tuning>,
    /// Where the game has left the following level, if it has a result that counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub following: Option<FollowingPlace>,
    pub created_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// `None` unless the game has a result.
    pub host_half_points: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hold: Option<Hold>,
}

impl Summary {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a summary has no maps and no failing fields")
    }

    pub fn decode(text: &str) -> serde_json::Result<Summary> {
        serde_json::from_str(text)
    }

    /// The host's seat, for a player who holds both.
    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].as_ref() == Some(player))
    }

    fn is_one_players(&self) -> bool {
        self.players.host.is_some() && self.players.host == self.players.guest
    }

    /// The game from one seat. `opponent` is the player in the other seat, if that is somebody else.
    pub fn view(self, id: GameId, seat: Seat, opponent: Option<Profile>) -> GameSummary {
        let both_seats = self.is_one_players();
        let opponent_name = self.names[!seat].clone().or_else(|| opponent.as_ref()?.name.clone());
        GameSummary {
            id,
            your_move: self.hold.is_none() && self.waits_for.is_some_and(|waited_for| both_seats || waited_for == seat),
            challenges_you: seat == Seat::Guest && self.status == Status::Waiting,
            status: self.status,
            result: self.result.into(),
            seat,
            you: self.colors[seat],
            both_seats,
            opponent_name,
            opponent,
            against_bot: self.has_bot,
            bot_level: self.bot_level,
            double_of: self.double_of,
            fen: self.fen,
            last_move: self.last_move,
            plies: self.plies,
            chess960: self.chess960,
            small_game: self.small_game,
            time_control: self.time_controls.map(|controls| controls[seat]),
            days: self.days,
            deadline: self.flag_time,
            rated: self.rated,
            handicap: self.handicap,
            assists: self.assists,
            declined: self.is_declined,
            hold: self.hold,
            offers_rematch: self.rematch_asked_by == Some(!seat) && !both_seats,
            tuned: self.tuning.is_some(),
            created_at: self.created_at,
            ended_at: self.ended_at,
        }
    }
}
