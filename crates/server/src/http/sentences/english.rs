//! The server's refusals in English.

use touchmove_rules::Language;

use crate::{
    http::error::{ApiError, Capacity},
    pgn_import::PgnLimit,
};

pub fn sentence(error: &ApiError, language: Language) -> String {
    match error {
        ApiError::Malformed(text) => text.clone(),
        ApiError::KeyTooShort(min) => format!("A key must be at least {min} random characters."),
        ApiError::NameTooLong(max) => format!("A name can have at most {max} characters."),
        ApiError::OddsWithFen => "Odds cannot go with a fen: leave the piece out of it instead.".into(),
        ApiError::OddsWithoutBot => "Only a bot or an engine gives odds.".into(),
        ApiError::BotAndEngine => "Choose a bot or an engine, not both.".into(),
        ApiError::GuestClockAlone => "A guest_clock needs a clock for the host too.".into(),
        ApiError::NoGameInPgn => "The request's body has no game in it.".into(),
        ApiError::NoToken => "This needs a seat's token, sent as \"Authorization: Bearer <token>\".".into(),
        ApiError::WrongToken => "That token is not for a seat in this game.".into(),
        ApiError::WrongInvite => "That invite is not for this game.".into(),
        ApiError::GuestPicks => "The guest picks the hand, not the host who hid the pawns.".into(),
        ApiError::NoSuchGame => "There is no such game on this server.".into(),
        ApiError::NoMateToShow => {
            "There is no mate to show: the game was not won by forfeit, or none was found.".into()
        }
        ApiError::NoSuchRoute => "There is nothing at this address.".into(),
        ApiError::WrongMethod => "This address does not take that method.".into(),
        ApiError::SeatTaken => "Somebody has already taken the second seat.".into(),
        ApiError::StalePly { sent, current } => {
            format!("That was meant for ply {sent}, but the game is at ply {current}.")
        }
        ApiError::StaleMove => "A move has been taken back since that one was chosen.".into(),
        ApiError::BodyTooLarge(limit) => format!("The request is larger than the limit of {limit} bytes."),
        ApiError::PgnTooLarge(max, limit) => format!(
            "This PGN has more than the limit of {max} {}. The command \"touchmove pgn\" has no such limit.",
            pgn_limit(*limit)
        ),
        ApiError::NotText(error) => format!("The file cannot be read: {error}."),
        ApiError::BrokenArchive(error) => format!("The file cannot be read: {error}."),
        ApiError::Pgn(fault) => {
            format!("Line {}, column {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        ApiError::Rules(inner) => inner.sentence_in(language),
        ApiError::Fen(inner) => inner.sentence_in(language),
        ApiError::Clock(inner) => inner.sentence_in(language),
        ApiError::NotStarted => "The game has not started: both seats must be taken and the colours settled.".into(),
        ApiError::GameOver => "The game is over.".into(),
        ApiError::NothingToPick => "There is no hand to pick now.".into(),
        ApiError::NoRematchYet => "A rematch follows a game that two people have finished.".into(),
        ApiError::NotAbandoned => {
            "A game can be claimed only after you have waited on its page for an opponent who has left.".into()
        }
        ApiError::TooManyActions(limit) => {
            format!("This game has reached the limit of {limit} actions, so it can only be resigned or drawn.")
        }
        ApiError::NoSuchLevel(levels) => format!("There is no such level: they go from 1 to {levels}."),
        ApiError::NoSuchEngine => "This server has no engine of that name.".into(),
        ApiError::NoHelp => {
            "There is help only on your own turn, against the computer or a person who has agreed to it.".into()
        }
        ApiError::HelpAlreadyAsked => "You can ask to play with help again after the next move.".into(),
        ApiError::InPlay => {
            "A game on this server is at this position now. It can be analysed once that game is over.".into()
        }
        ApiError::NotOver => "This game is still being played. It can be reviewed once it is over.".into(),
        ApiError::TooManyMoves(limit) => {
            format!("This game has more than the limit of {limit} moves for review and analysis.")
        }
        ApiError::NoChess960 => "That engine does not play Chess960.".into(),
        ApiError::ForeignOrigin => {
            "The request came from a page of another site, or through a proxy that changed its Host header.".into()
        }
        ApiError::BodyTooSlow => "The request's body took too long to arrive.".into(),
        ApiError::RateLimited(what) => format!("Too many {what} from this address: wait a moment and try again."),
        ApiError::ServerFull(what) => {
            format!("The server has as many {} as it can hold: try again later.", capacity(*what))
        }
        ApiError::Disconnected => "The server has lost its database just now: try again.".into(),
        ApiError::Storage => "The server cannot use its database just now, so nothing was confirmed: try again.".into(),
        ApiError::CorruptLog => "The server cannot read this game's record.".into(),
    }
}

fn pgn_limit(limit: PgnLimit) -> &'static str {
    match limit {
        PgnLimit::Games => "games",
        PgnLimit::Tags => "tags",
        PgnLimit::PliesInOneGame => "plies in one game",
        PgnLimit::UnpackedBytes => "bytes when it is unpacked",
        PgnLimit::SecondsOfReading => "seconds' reading",
    }
}

fn capacity(capacity: Capacity) -> &'static str {
    match capacity {
        Capacity::Connections => "connections",
        Capacity::Games => "games",
        Capacity::Analyses => "analyses",
        Capacity::Reviews => "reviews",
        Capacity::Exercises => "exercises",
        Capacity::Uploads => "files to read",
    }
}
