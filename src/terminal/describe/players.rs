//! What to call the players.

use touchmove_protocol::{Profile, Seat};
use touchmove_rules::Color;

use crate::terminal::{client::Address, game::Game, text::truncate};

/// A longer name would crowd out the rest of a sentence.
const MAX_NAME_COLUMNS: usize = 20;

pub fn shortened(name: &str) -> String {
    truncate(name, MAX_NAME_COLUMNS)
}

pub fn signed_in_line(profile: &Profile, server: &Address) -> String {
    format!("You are signed in as {} at {server}", profile.shown_name())
}

/// The seat's name or its player's, if it has either. A player who holds both seats lends theirs only to the first.
pub fn given_name(game: &Game, seat: Seat) -> Option<String> {
    let players = &game.details.players;
    let player =
        players[seat].player.as_ref().filter(|_| seat == Seat::Host || players.host.player != players.guest.player);
    players[seat].name.clone().or(player.map(Profile::shown_name)).as_deref().map(shortened)
}

/// The label for a seat beside the board: its name, or else "You", "Opponent", "Player 1" or "Player 2".
pub fn label(game: &Game, seat: Seat) -> String {
    let unnamed = match (game.you(), seat) {
        (Some(you), _) if you == seat => "You",
        (Some(_), _) => "Opponent",
        (None, Seat::Host) => "Player 1",
        (None, Seat::Guest) => "Player 2",
    };
    given_name(game, seat).unwrap_or(unnamed.into())
}

/// How a sentence refers to the player of a colour: by name, or else as "White" or "Black".
pub fn name_by_color(game: &Game, color: Color) -> String {
    game.seat_of(color).and_then(|seat| given_name(game, seat)).unwrap_or(color.to_string())
}

/// How a sentence refers to somebody else's seat, which may have no colour yet.
pub fn name_by_seat(game: &Game, seat: Seat) -> String {
    match given_name(game, seat) {
        Some(name) => name,
        None if game.you().is_some() => "Your opponent".into(),
        None => label(game, seat),
    }
}
