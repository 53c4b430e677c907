//! The numbered list that the `games` command shows: the players' games on their servers, and the saved series.

use std::collections::HashSet;

use futures_util::future::join_all;
use touchmove_protocol::{GameId, GameSummary};

use crate::terminal::{
    describe,
    message::{Message, Topic},
    series::{Plan, SavedSeries, Seats},
    sign_in::{Owner, SignIn},
    text::list,
};

/// Finished saved series are listed only among this many latest. Unfinished ones are always listed.
const MAX_SAVED_LISTED: usize = 20;

/// It is kept once shown, so that a number opens the game that the player saw beside it.
#[derive(Clone, Default)]
pub struct GameList {
    entries: Vec<Entry>,
    /// Why some games are missing.
    notes: Vec<String>,
}

#[derive(Clone)]
struct Entry {
    line: String,
    place: Place,
    group: Group,
}

#[derive(Clone)]
enum Place {
    Server(SignIn, GameId),
    Saved(SavedSeries),
}

/// The parts of the list, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    YourMove,
    Challenge,
    Open,
    Saved,
    Finished,
}

impl GameList {
    /// Leaves out the `current` series. `is_players` says whether it is open for a player, and so is in their list.
    pub async fn gather(current: Seats, is_players: bool) -> GameList {
        let (sign_ins, mut list, mut listed_owners) = (SignIn::all(), GameList::default(), Vec::new());
        let mut listed_games = HashSet::new();
        let answers = join_all(sign_ins.iter().map(async |sign_in| sign_in.client().my_games(None).await)).await;
        for (sign_in, answer) in sign_ins.iter().zip(answers) {
            match answer {
                Ok(games) => {
                    let others = games.games.into_iter().filter(|game| !is_players || game.id != current.game);
                    // One player may be signed in at two addresses of one server.
                    let others = others.filter(|game| listed_games.insert((sign_in.player.clone(), game.id.clone())));
                    list.entries.extend(others.map(|game| server_entry(sign_in, game, sign_ins.len() > 1)));
                    list.notes.extend(games.next.map(|_| "For older games, run touchmove me games --all".into()));
                    listed_owners.push(sign_in.owner());
                }
                Err(error) => list.notes.push(error.message),
            }
        }
        list.entries.extend(saved_entries(&current, &listed_owners));
        list.entries.sort_by_key(|entry| entry.group);
        list
    }

    pub fn page(&self) -> Message {
        let lines = (1..).zip(&self.entries).map(|(number, entry)| format!("games {number}: {}.", entry.line));
        Message::page(Topic::Games, list(lines.chain(self.notes.clone()), "\n", "You have no other games."))
    }

    /// How to open the game with this number, which counts from 1.
    pub fn plan(&self, number: usize) -> Option<Plan> {
        Some(match self.entries.get(number.checked_sub(1)?)?.place.clone() {
            Place::Server(sign_in, game) => Plan::OpenPlayersGame(sign_in, game),
            Place::Saved(saved) => Plan::Reopen(saved),
        })
    }
}

fn server_entry(sign_in: &SignIn, game: GameSummary, names_server: bool) -> Entry {
    let group = match game {
        GameSummary { ended_at: Some(_), .. } => Group::Finished,
        GameSummary { your_move: true, .. } => Group::YourMove,
        GameSummary { challenges_you: true, .. } => Group::Challenge,
        _ => Group::Open,
    };
    let server = if names_server { format!(", at {}", sign_in.server) } else { String::new() };
    Entry { line: describe::summary_line(&game) + &server, place: Place::Server(sign_in.clone(), game.id), group }
}

/// The saved series, except those that their owner's server has listed.
fn saved_entries(current: &Seats, listed_owners: &[Owner]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (saved, seats) in SavedSeries::readable() {
        let is_current = seats.game == current.game && seats.held_tokens() == current.held_tokens();
        let shares_a_seat = !seats.held_tokens().is_empty() && seats.held_tokens() == current.held_tokens();
        let is_listed = saved.owner().is_some_and(|owner| listed_owners.contains(&owner));
        let has_room = entries.len() < MAX_SAVED_LISTED || !seats.is_over;
        if saved.has_seat(&seats) && !is_current && !shares_a_seat && !is_listed && has_room {
            entries.push(Entry { line: saved.describe(&seats), place: Place::Saved(saved), group: Group::Saved });
        }
    }
    entries
}
