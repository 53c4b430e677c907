//! Stickers and set phrases, in words.

use touchmove_protocol::{Phrase, Seat};

use super::players::name_by_seat;
use crate::terminal::game::Game;

enum Wording {
    /// What is said.
    Spoken(&'static str),
    /// What the sticker shows.
    Sticker(&'static str),
}

/// Each phrase, with the words that follow `say` to send it.
pub const PHRASES: [(&str, Phrase); 14] = [
    ("hello", Phrase::Hello),
    ("good luck", Phrase::GoodLuck),
    ("good move", Phrase::GoodMove),
    ("oops", Phrase::Oops),
    ("thanks", Phrase::Thanks),
    ("good game", Phrase::GoodGame),
    ("well played", Phrase::WellPlayed),
    ("have to go", Phrase::HaveToGo),
    ("wave", Phrase::Wave),
    ("thumbs up", Phrase::ThumbsUp),
    ("heart", Phrase::Heart),
    ("laugh", Phrase::Laugh),
    ("wow", Phrase::Wow),
    ("think", Phrase::Think),
];

fn wording(phrase: Phrase) -> Wording {
    match phrase {
        Phrase::Hello => Wording::Spoken("Hello!"),
        Phrase::GoodLuck => Wording::Spoken("Good luck!"),
        Phrase::GoodMove => Wording::Spoken("Good move!"),
        Phrase::Oops => Wording::Spoken("Oops!"),
        Phrase::Thanks => Wording::Spoken("Thanks!"),
        Phrase::GoodGame => Wording::Spoken("Good game!"),
        Phrase::WellPlayed => Wording::Spoken("Well played!"),
        Phrase::HaveToGo => Wording::Spoken("I have to go."),
        Phrase::Wave => Wording::Sticker("a wave"),
        Phrase::ThumbsUp => Wording::Sticker("a thumbs-up"),
        Phrase::Heart => Wording::Sticker("a heart"),
        Phrase::Laugh => Wording::Sticker("a laughing face"),
        Phrase::Wow => Wording::Sticker("an amazed face"),
        Phrase::Think => Wording::Sticker("a thinking face"),
    }
}

/// The page that lists what can be said.
pub fn phrase_list() -> String {
    let lines = PHRASES.map(|(words, phrase)| match wording(phrase) {
        Wording::Spoken(text) => format!("say {words}: {text}"),
        Wording::Sticker(picture) => format!("say {words}: Send {picture}."),
    });
    lines.join("\n")
}

pub fn phrase_line(game: &Game, seat: Seat, phrase: Phrase) -> String {
    let (who, ending) = if game.you() == Some(seat) { ("You".into(), "") } else { (name_by_seat(game, seat), "s") };
    match wording(phrase) {
        Wording::Spoken(text) => format!("{who} say{ending}: {text}"),
        Wording::Sticker(picture) => format!("{who} send{ending} {picture}."),
    }
}
