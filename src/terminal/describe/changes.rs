//! The messages that announce a change in a game.

use touchmove_protocol::{Correction, Seat, Terms};

use super::{
    computer::opening_line,
    moves::announcement,
    pending_offers::pending_offers,
    players::{given_name, name_by_color, name_by_seat},
    status::{colors_line, score_line, turn_line},
    terms::terms_lines,
};
use crate::terminal::{
    game::{Game, Phase},
    message::{Message, MessageKind},
};

/// Compares two states of one game, and describes what happened between them.
pub fn changes(before: &Game, after: &Game) -> Vec<Message> {
    let mut messages: Vec<Message> = new_names(before, after).into_iter().map(Message::notice).collect();
    if !messages.is_empty() && before.standing.seq == after.standing.seq {
        // Nothing else has happened, although the open offers now read differently.
        return messages;
    }
    if before.phase() == Phase::Waiting && matches!(after.phase(), Phase::Picking | Phase::Ongoing) {
        messages.extend(start_lines(before, after).into_iter().map(Message::notice));
    }
    let has_begun = before.phase() != Phase::Ongoing && after.phase() == Phase::Ongoing;
    if has_begun {
        messages.push(Message::notice(colors_line(after)));
    }

    let kept = before.plies.iter().zip(&after.plies).take_while(|(old, new)| old == new).count();
    let taken_back = before.plies.len() - kept;
    let correction = after.terms.correction.filter(|it| it.seq > before.standing.seq);
    messages.extend(correction.map(|correction| Message::notice(correction_line(after, correction))));
    match taken_back {
        0 => {}
        _ if correction.is_some_and(|it| it.plies_taken_back == taken_back) => {}
        1 => messages.push(Message::notice("The move was taken back.")),
        _ => messages.push(Message::notice("Both moves were taken back.")),
    }
    messages.extend(after.plies[kept..].iter().map(|ply| Message { text: announcement(ply), kind: MessageKind::Move }));

    let (old, new) = (&before.terms, &after.terms);
    if after.phase() == Phase::Ongoing {
        messages.extend(closed_offers(old, new, taken_back).into_iter().map(Message::notice));
        messages.extend(opening_line(after).filter(|_| old.opening != new.opening).map(Message::status));
        messages.extend(hints_change(before, after).map(Message::notice));
        if has_begun || taken_back > 0 || (!before.is_live() && after.is_live() && old.bot_failure.is_none()) {
            messages.push(Message::status(turn_line(after)));
        }
    }
    if old.rematch.is_some() && new.rematch.is_none() && new.next.is_none() {
        messages.push(Message::notice("The rematch is off."));
    }

    let announced = pending_offers(before);
    messages.extend(pending_offers(after).into_iter().filter(|line| !announced.contains(line)).map(Message::status));
    if before.phase() != Phase::Over && after.phase() == Phase::Over && after.details.game_number > 1 {
        messages.push(Message::status(score_line(after)));
    }
    messages
}

/// Who has taken the guest's seat, and the terms that this has settled.
fn start_lines(before: &Game, after: &Game) -> Vec<String> {
    let guest = name_by_seat(after, Seat::Guest);
    let mut lines = vec![match after.details.challenge {
        true if after.you() == Some(Seat::Guest) => "You have accepted.".into(),
        true => format!("{guest} has accepted."),
        false => format!("{guest} has joined."),
    }];
    if before.details.rated && !after.details.rated {
        lines.push("This game is not rated.".into());
    }
    let known = terms_lines(before);
    lines.extend(terms_lines(after).into_iter().filter(|line| !known.contains(line)));
    lines
}

fn new_names(before: &Game, after: &Game) -> Vec<String> {
    let had_player = |&seat: &Seat| before.details.players[seat].player.is_some();
    let lines = Seat::BOTH.into_iter().filter(had_player).filter_map(|seat| {
        let (old, new) = (given_name(before, seat)?, given_name(after, seat)?);
        let subject = if after.you() == Some(seat) { "You are".into() } else { format!("{old} is") };
        (old != new).then(|| format!("{subject} now called {new}."))
    });
    lines.collect()
}

fn correction_line(game: &Game, correction: Correction) -> String {
    let time = match correction.seconds_added {
        0 if correction.plies_taken_back == 1 => return "The coach took the last move back.".into(),
        0 => return "The coach took both moves back.".into(),
        seconds if seconds % 60 == 0 => format!("{} min", seconds / 60),
        seconds => format!("{seconds} s"),
    };
    let to = correction.added_to.map_or("both players".into(), |color| name_by_color(game, color.into()));
    format!("The coach gave {to} {time} more.")
}

fn hints_change(before: &Game, after: &Game) -> Option<&'static str> {
    let are_on_or_requested = |game: &Game| game.both_have_hints() || game.terms.help_request.is_some();
    if after.both_have_hints() && !before.both_have_hints() {
        Some("Both players may now type hint on their turn.")
    } else if !are_on_or_requested(before) || are_on_or_requested(after) {
        None
    } else if Seat::BOTH.into_iter().any(|seat| after.has_hints(seat)) {
        Some("The game goes on with hints for one player only.")
    } else {
        Some("The game goes on without hints.")
    }
}

/// What became of the offers and requests that are no longer open. `taken_back` counts the plies that were undone.
fn closed_offers(old: &Terms, new: &Terms, taken_back: usize) -> Vec<&'static str> {
    let mut lines = Vec::new();
    if old.draw_offer.is_some() && old.draw_offer != new.draw_offer {
        lines.push(if taken_back == 0 { "The draw offer was declined." } else { "The draw offer went with the move." });
    }
    if old.takeback_request.is_some() && new.takeback_request.is_none() && taken_back == 0 {
        lines.push("The takeback was refused.");
    }
    if old.paused && !new.paused {
        lines.push("The clock is running again.");
    }
    if old.hold.is_some() && new.hold.is_none() {
        lines.push("The game goes on.");
    }
    if old.pause_request.is_some() && new.pause_request.is_none() && !old.paused && !new.paused {
        lines.push("The game goes on without a pause.");
    }
    lines
}
