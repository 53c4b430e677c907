//! What to say when a game changes.

use super::{Message, MessageKind};
use crate::terminal::{
    client::wire::{Seat, Terms},
    game::{Game, Phase},
};

pub fn changes(before: &Game, after: &Game) -> Vec<Message> {
    let (was, now) = (&before.terms, &after.terms);
    let mut messages = Vec::new();
    if before.phase() == Phase::Waiting && matches!(after.phase(), Phase::Picking | Phase::Ongoing) {
        messages.push(Message::notice(format!("{} has joined.", after.other(Seat::Guest))));
    }
    let has_begun = before.phase() != Phase::Ongoing && after.phase() == Phase::Ongoing;
    if has_begun {
        messages.push(Message::notice(after.colors_line()));
    }

    let kept = before.plies.iter().zip(&after.plies).take_while(|(old, new)| old == new).count();
    let taken_back = before.plies.len() - kept;
    match taken_back {
        0 => {}
        1 => messages.push(Message::notice("The move was taken back.")),
        _ => messages.push(Message::notice("Both moves were taken back.")),
    }
    messages
        .extend(after.plies[kept..].iter().map(|ply| Message { text: ply.announcement(), kind: MessageKind::Move }));

    if after.phase() == Phase::Ongoing {
        let has_resumed = was.paused && !now.paused;
        let pause_was_dropped =
            was.pause_request.is_some() && now.pause_request.is_none() && !was.paused && !now.paused;
        let has_hints_in_view = |terms: &Terms| terms.help_allowed || terms.help_request.is_some();
        let offer_is_gone = was.draw_offer.is_some() && was.draw_offer != now.draw_offer;
        let changes = [
            (offer_is_gone && taken_back == 0, "The draw offer was declined."),
            (offer_is_gone && taken_back > 0, "The draw offer went with the move."),
            (
                was.takeback_request.is_some() && now.takeback_request.is_none() && taken_back == 0,
                "The takeback was refused.",
            ),
            (has_resumed, "The clock is running again."),
            (pause_was_dropped, "The game goes on without a pause."),
            (now.help_allowed && !was.help_allowed, "Both players may now type hint on their turn."),
            (has_hints_in_view(was) && !has_hints_in_view(now), "The game goes on without hints."),
        ];
        messages.extend(changes.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| Message::notice(text)));
        if has_begun || taken_back > 0 || has_resumed {
            messages.push(Message::standing(after.turn_line()));
        }
    }

    if was.rematch.is_some() && now.rematch.is_none() && now.next.is_none() {
        messages.push(Message::notice("The rematch is off."));
    }

    let known = before.pending_offers();
    messages.extend(after.pending_offers().into_iter().filter(|line| !known.contains(line)).map(Message::standing));
    if before.phase() != Phase::Over && after.phase() == Phase::Over && after.details.round > 1 {
        messages.push(Message::standing(after.score_line()));
    }
    messages
}
