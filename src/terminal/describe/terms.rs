//! What a game is played under: its days, odds, assists and rating. All of it belongs to a seat, not to a colour.

use touchmove_protocol::{Handicap, Seat};
use touchmove_rules::{Position, Role, Square};

use super::{
    clock::{days_a_move, time_control},
    computer::{following_line, opening_line},
    players::name_by_seat,
};
use crate::terminal::{
    game::{Game, Phase},
    text::{and_list, count, sentences},
};

/// A sentence for each term. An ordinary game has none.
pub fn terms_lines(game: &Game) -> Vec<String> {
    let (details, is_waiting) = (&game.details, game.phase() == Phase::Waiting);
    let mut lines: Vec<String> = details.days.map(|days| format!("{}.", days_a_move(days))).into_iter().collect();
    lines.extend(details.paired.as_ref().map(|it| format!("{}: round {}, board {}.", it.event, it.round, it.board)));
    if is_waiting && details.challenge {
        lines.extend(proposed_game(game));
    }
    lines.extend(odds(game, &details.handicap).into_iter().map(|clause| capitalised(&clause) + "."));
    if details.tuned {
        lines.push(match (details.handicap.is_empty(), is_waiting) {
            (false, _) => "The odds tune themselves.".into(),
            (true, true) => "The odds tune themselves, from where the two of you left them.".into(),
            (true, false) => "The odds tune themselves. Nobody gives up a piece this time.".into(),
        });
    }
    lines.extend(following_line(game));
    lines.extend(opening_line(game));
    lines.extend(assists(game));
    if details.rated {
        lines.push(if is_waiting { "Rated, if both agree." } else { "This game is rated." }.into());
    }
    lines
}

/// The odds of the next game, once a game with tuned odds is over.
pub fn next_odds_line(game: &Game) -> Option<String> {
    let clauses = odds(game, game.details.next_handicap.as_ref()?);
    Some(if clauses.is_empty() {
        "The next game is even.".into()
    } else {
        format!("In the next game, {}.", clauses.join(", and "))
    })
}

/// What else a challenged player needs to know before they answer.
fn proposed_game(game: &Game) -> Vec<String> {
    let details = &game.details;
    let clock = match Seat::BOTH.map(|seat| game.time_control(seat)) {
        [Some(host), Some(guest)] if host == guest => Some(format!("{} each.", time_control(host))),
        [Some(host), Some(guest)] => {
            let clocks = [(Seat::Host, host), (Seat::Guest, guest)];
            Some(sentences(clocks.map(|(seat, control)| has(game, seat, &time_control(control)))))
        }
        _ => details.days.is_none().then(|| "No clock.".into()),
    };
    let is_set_up = game.start != Position::default() && details.handicap.is_empty();
    let start = if details.chess960 { Some("Chess960.") } else { is_set_up.then_some("From a set position.") };
    clock.into_iter().chain(start.map(String::from)).collect()
}

/// A clause for each seat that gives something up, such as "you play without the queen".
fn odds(game: &Game, handicap: &Handicap) -> Vec<String> {
    let givers = [(Seat::Host, &handicap.host), (Seat::Guest, &handicap.guest)];
    let clauses = givers.into_iter().filter(|(_, given)| !given.is_empty()).map(|(seat, given)| {
        let subject = match name_by_seat(game, seat).as_str() {
            _ if game.you() == Some(seat) => "you play".into(),
            "Your opponent" => "your opponent plays".into(),
            name => format!("{name} plays"),
        };
        format!("{subject} without {}", pieces(given))
    });
    clauses.collect()
}

/// A seat's part of a handicap in words, such as "the queen and 2 pawns". The board shows which ones they are.
pub fn pieces(given: &[String]) -> String {
    let role_of = |name: &String| match Square::from_name(name) {
        Some(square) => Position::default().piece_at(square).map(|piece| piece.role),
        None => Role::ALL.into_iter().find(|role| role.as_str() == name),
    };
    let known = Role::ALL.into_iter().rev().filter_map(|role| {
        match given.iter().filter(|name| role_of(name) == Some(role)).count() {
            0 => None,
            1 => Some(format!("{} {role}", if role == Role::Queen { "the" } else { "a" })),
            several => Some(count(several as u64, role.as_str())),
        }
    });
    and_list(known.chain(given.iter().filter(|name| role_of(name).is_none()).cloned()))
}

/// The computer's opponent has every kind of help, which goes without saying.
fn assists(game: &Game) -> Vec<String> {
    let seats = Seat::BOTH.into_iter().filter(|_| game.details.bot.is_none());
    let lines = seats.filter_map(|seat| {
        let may = &game.terms.may[seat];
        let kinds = [("hints", may.hints), ("warnings", game.is_warned(seat)), ("free takebacks", may.free_takebacks)];
        let given = and_list(kinds.into_iter().filter(|&(_, is_given)| is_given).map(|(kind, _)| kind.into()));
        (!given.is_empty()).then(|| has(game, seat, &given))
    });
    lines.collect()
}

fn has(game: &Game, seat: Seat, what: &str) -> String {
    if game.you() == Some(seat) {
        format!("You have {what}.")
    } else {
        format!("{} has {what}.", name_by_seat(game, seat))
    }
}

/// Capitalises a clause's "you" or "your". A name stays as its player wrote it.
fn capitalised(clause: &str) -> String {
    match clause.strip_prefix("you") {
        Some(rest) if rest.starts_with(" play ") || rest.starts_with("r opponent ") => format!("You{rest}"),
        _ => clause.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_and_kinds_are_counted_together() {
        let given = ["f2", "queen", "pawn", "h1", "dragon"].map(String::from);
        assert_eq!(pieces(&given), "the queen, a rook, 2 pawns and dragon");
    }
}
