//! Answers the commands that only read the game.

use touchmove_engine::{KnownOpening, Level};
use touchmove_rules::{Color, Move};

use super::{
    alerts::Alerts,
    command::{HELP, Query},
    links::Links,
};
use crate::{
    format::scoresheet,
    terminal::{
        describe::{self, position},
        game::{Game, Phase},
        message::{Message, MessageKind, Topic},
        text::{list, sentences},
    },
};

/// `links` is `None` for a game on this computer.
pub fn answer(query: Query, game: &Game, links: Option<&Links>, alerts: &Alerts) -> Message {
    let position = game.position();
    match query {
        Query::Board => Message::notice(position::board(&position)),
        Query::Rank(rank) => Message::notice(position::rank(&position, rank)),
        Query::File(file) => Message::notice(position::file(&position, file)),
        Query::Find(role) => Message::notice(position::find(&position, role)),
        Query::Legal(_) | Query::Ways if game.phase() == Phase::Over => Message::notice("The game is over."),
        Query::Legal(from) => Message::notice(position::legal(&position, from)),
        Query::Ways => Message { text: position::ways_out(&position), kind: MessageKind::WaysOut },
        Query::Last => {
            Message::notice(game.plies.last().map_or("This is the starting position.".into(), describe::announcement))
        }
        Query::Moves if game.plies.is_empty() => Message::notice("No moves yet."),
        Query::Moves => {
            let moves: Vec<Move> = game.plies.iter().map(|ply| ply.played).collect();
            Message::notice(scoresheet(&game.start, &moves))
        }
        Query::Status => {
            let mut lines = vec![describe::colors_line(game)];
            lines.extend(describe::terms_lines(game));
            lines.extend(status(game, links));
            lines.extend(alerts.absence_line(game));
            Message::notice(sentences(lines))
        }
        Query::Time => {
            let lines = Color::ALL.into_iter().filter_map(|color| describe::time_line(game, color));
            Message::notice(list(lines, " ", "This game has no clock."))
        }
        Query::Score => Message::notice(describe::score_line(game)),
        Query::Fen => Message::page(Topic::Fen, position.fen()),
        Query::Link | Query::SeatLink => match links {
            None => Message::notice("This game is played here alone. To invite somebody, run: touchmove play --host"),
            Some(links) if query == Query::SeatLink && !game.seats.is_empty() => seat_link(game, links),
            Some(links) => public_link(game, links),
        },
        Query::Levels => {
            let following = "computer follow: Moves up or down with your results, so that you win about half.";
            Message::page(Topic::Levels, list(Level::all().map(level_line).chain([following.into()]), "\n", ""))
        }
        Query::Openings => Message::page(Topic::Openings, opening_list()),
        Query::Phrases => Message::page(Topic::Phrases, describe::phrase_list()),
        Query::Help => Message::page(Topic::Help, HELP),
    }
}

/// How the game stands: its open offers, whose turn it is, and any invitation to send.
pub fn status(game: &Game, links: Option<&Links>) -> Vec<String> {
    let mut lines = describe::pending_offers(game);
    if game.is_live() || (game.phase() == Phase::Waiting && lines.is_empty()) {
        lines.push(describe::turn_line(game));
    }
    if let Some(invitation) = links.and_then(|links| links.invitation(game)) {
        lines.push(format!("Send them this link: {} {}", invitation.link, invitation.reach()));
    }
    lines
}

/// The messages that open a game: `heading`, the colours, the terms, the last move and the status.
pub fn introduction(heading: &str, game: &Game, links: Option<&Links>) -> Vec<Message> {
    // The full screen leaves out status messages, which gives all its room to the invitation or the challenge.
    let opening = if game.phase() == Phase::Waiting { Message::status } else { Message::notice };
    let mut messages = vec![opening(heading.to_owned()), opening(describe::colors_line(game))];
    // Once both have moved, the full screen's heading is reminder enough.
    let term = if game.plies.len() < 2 { opening } else { Message::status };
    messages.extend(describe::terms_lines(game).into_iter().map(term));
    messages.extend(game.plies.last().map(|last| Message::notice(describe::announcement(last))));
    messages.extend(status(game, links).into_iter().map(Message::status));
    messages
}

fn seat_link(game: &Game, links: &Links) -> Message {
    let text = match links.seats(game) {
        Some(link) => format!("Keep this to yourself, since whoever has it can play as you: {link}"),
        None => "This seat opens wherever you sign in. For a link that signs you in, run: touchmove me link".into(),
    };
    Message::page(Topic::Link, text)
}

fn public_link(game: &Game, links: &Links) -> Message {
    let text = match links.invitation(game) {
        Some(invitation) => format!("Your opponent joins at {}", invitation.link),
        None => format!("Others can watch at {}", links.watch(game)),
    };
    Message::page(Topic::Link, text)
}

fn opening_list() -> String {
    let how = "Type \"computer 3 french\", with any level and the start of any name below. \
        Or give moves of your own, as in \"computer 3 e4 c5 c3\".";
    let known = KnownOpening::all().map(|known| format!("{}: An opening for {}.", known.name, known.color));
    list([how.into()].into_iter().chain(known), "\n", "")
}

fn level_line(level: Level) -> String {
    format!("computer {}: {}, about {}. {}", level.number(), level.name(), level.rating(), level.description())
}
