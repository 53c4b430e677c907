//! Decides which actions a command sends to the server, given the state of the game.

use touchmove_protocol::{Action, Hand, Seat};
use touchmove_rules::Color;

use super::command::{ChallengeAnswer, GameCommand, Offer};
use crate::terminal::{
    client::SeatAction,
    describe,
    game::{Game, Phase},
    text::count,
};

/// What the controller should do about a [`GameCommand`].
pub enum Decision {
    /// Send these actions, one after the other.
    Send(Vec<SeatAction>),
    /// Ask before sending an action that cannot be undone.
    Confirm(Question),
    Refuse(String),
    /// Play this typed move, now or when the turn comes.
    Move(String),
    /// Attach a draw offer to the next move, or detach it.
    ToggleDrawOffer,
    FetchHint(Seat),
    AnswerChallenge(ChallengeAnswer),
}

/// A yes-or-no question, and the action to send on a yes.
pub struct Question {
    pub text: String,
    pub action: SeatAction,
}

/// An offer that a seat held here has to answer.
#[derive(Clone, Copy)]
pub struct OpenOffer {
    pub offer: Offer,
    answerer: Seat,
}

/// `may_claim_game` says whether the opponent has been away for long enough to lose the game.
pub fn decide(command: GameCommand, game: &Game, may_claim_game: bool) -> Decision {
    let Some(actor) = game.actor() else {
        return Decision::Refuse("You are watching this game, so you cannot play in it.".into());
    };
    match command {
        GameCommand::Move(text) => Decision::Move(text),
        GameCommand::Pick(hand) => pick(game, actor, hand),
        GameCommand::Draw => draw(game, actor),
        GameCommand::Claim(None) if may_claim_game => {
            confirm("Claim the game from an opponent who has left?", actor, Action::ClaimAbandoned)
        }
        GameCommand::Claim(intended) => send(actor, Action::ClaimDraw { intended }),
        GameCommand::Takeback => send(game.takeback_seat().unwrap_or(actor), Action::RequestTakeback),
        GameCommand::Answer { accepts, which } => answer_offer(game, accepts, which),
        GameCommand::Pause => send_for_held_seats(game, &Action::Pause),
        GameCommand::Resume => send_for_held_seats(game, &Action::Resume),
        GameCommand::Rematch => send_for_held_seats(game, &Action::Rematch),
        GameCommand::CancelRematch if game.terms.rematch.is_none() => {
            Decision::Refuse("Nobody has asked for a rematch.".into())
        }
        GameCommand::CancelRematch => send(actor, Action::DeclineRematch),
        GameCommand::Hint if game.has_hints(actor) => Decision::FetchHint(actor),
        GameCommand::Hint => send_for_held_seats(game, &Action::AllowHelp),
        GameCommand::EndHints => send(actor, Action::RefuseHelp),
        GameCommand::AcceptChallenge { .. } => Decision::Refuse("There is no challenge to answer in this game.".into()),
        GameCommand::Say(_) if game.you().is_none() || game.details.bot.is_some() => {
            Decision::Refuse("Stickers and phrases are for an opponent on another device.".into())
        }
        GameCommand::Say(phrase) => send(actor, Action::Say { phrase }),
        GameCommand::Resign if game.phase() == Phase::Ongoing => resign(game, actor),
        GameCommand::Resign | GameCommand::Abort if game.terms.may[actor].abort => {
            confirm("Call this game off?", actor, Action::Abort)
        }
        // These are not allowed now. Send them anyway, so that the server's refusal explains why.
        GameCommand::Resign => send(actor, Action::Resign),
        GameCommand::Abort => send(actor, Action::Abort),
    }
}

/// What a command means to a challenged player, who has no seat yet. A rated game needs their word for it.
pub fn answer_challenge(command: &GameCommand, game: &Game) -> Decision {
    let refuse = |reason: &str| Decision::Refuse(reason.into());
    Decision::AnswerChallenge(match *command {
        _ if game.phase() == Phase::Over => return refuse("This challenge is over."),
        GameCommand::Answer { accepts: true, which: None } if game.details.rated => {
            return refuse("Say whether the game may be rated: accept rated, or accept unrated.");
        }
        GameCommand::AcceptChallenge { is_rated: true } if !game.details.rated => {
            return refuse("This challenge is not for a rated game. Type accept or decline.");
        }
        GameCommand::Answer { accepts: true, which: None } => ChallengeAnswer::Accept { is_rated: false },
        GameCommand::AcceptChallenge { is_rated } => ChallengeAnswer::Accept { is_rated },
        GameCommand::Answer { accepts: false, which: None } => ChallengeAnswer::Decline,
        _ => return refuse("First answer the challenge: accept or decline."),
    })
}

pub fn open_offers(game: &Game) -> Vec<OpenOffer> {
    let terms = &game.terms;
    let other_seat = |asker: Option<Seat>| asker.map(|by| !by).filter(|seat| game.seats.contains(seat));
    let offers = [
        (Offer::Takeback, answerer(game, terms.takeback_request)),
        (Offer::Draw, answerer(game, terms.draw_offer)),
        (Offer::Pause, answerer(game, terms.pause_request)),
        (Offer::Hints, other_seat(terms.help_request)),
        (Offer::Rematch, other_seat(terms.rematch)),
    ];
    offers.into_iter().filter_map(|(offer, seat)| Some(OpenOffer { offer, answerer: seat? })).collect()
}

/// If several offers are open, the player must say `which`, so that nobody accepts the wrong one.
pub fn answer_offer(game: &Game, accepts: bool, which: Option<Offer>) -> Decision {
    let mut offers = open_offers(game);
    offers.retain(|open| which.is_none_or(|which| which == open.offer));
    let OpenOffer { offer, answerer } = match offers[..] {
        [] => return Decision::Refuse("There is no offer to answer.".into()),
        [only] => only,
        _ => return Decision::Refuse("Say which: add draw, takeback, pause or hints.".into()),
    };
    let action = match (offer, accepts) {
        (Offer::Draw, true) => Action::AcceptDraw,
        (Offer::Draw, false) => Action::DeclineDraw,
        (Offer::Takeback, true) => Action::AcceptTakeback,
        (Offer::Takeback, false) => Action::DeclineTakeback,
        (Offer::Pause, true) if game.terms.paused => Action::Resume,
        (Offer::Pause, true) => Action::Pause,
        (Offer::Pause, false) => Action::DeclinePause,
        (Offer::Hints, true) => Action::AllowHelp,
        (Offer::Hints, false) => Action::RefuseHelp,
        (Offer::Rematch, true) => Action::Rematch,
        (Offer::Rematch, false) => Action::DeclineRematch,
    };
    send(answerer, action)
}

/// The seat held here that has to answer an offer from `asker`.
fn answerer(game: &Game, asker: Option<touchmove_protocol::Color>) -> Option<Seat> {
    game.my_seat(!Color::from(asker?))
}

fn pick(game: &Game, actor: Seat, hand: Hand) -> Decision {
    let seat = if game.seats.contains(&game.picker()) { game.picker() } else { actor };
    send(seat, Action::PickHand { hand })
}

/// Accepts the opponent's draw offer if there is one, and otherwise makes one.
fn draw(game: &Game, actor: Seat) -> Decision {
    let may = &game.terms.may[actor];
    if game.phase() != Phase::Ongoing {
        // Let the server's refusal explain why there can be no draw.
        send(actor, Action::AcceptDraw)
    } else if let Some(seat) = answerer(game, game.terms.draw_offer) {
        confirm("Accept the draw?", seat, Action::AcceptDraw)
    } else if may.abort {
        Decision::Refuse("You can offer a draw once both players have moved.".into())
    } else if may.offer_draw_in > 0 {
        Decision::Refuse(format!("You can offer another draw after {}.", count(may.offer_draw_in as u64, "more move")))
    } else {
        Decision::ToggleDrawOffer
    }
}

fn resign(game: &Game, actor: Seat) -> Decision {
    let question = match game.color_of(actor) {
        Some(color) if game.you().is_none() => {
            format!("Resign this game for {}?", describe::name_by_color(game, color))
        }
        _ => "Resign this game?".into(),
    };
    confirm(&question, actor, Action::Resign)
}

fn send(seat: Seat, action: Action) -> Decision {
    Decision::Send(vec![SeatAction { seat, action }])
}

/// Requests something that both players must agree to. If both seats are held here, that settles it.
fn send_for_held_seats(game: &Game, action: &Action) -> Decision {
    Decision::Send(game.seats.iter().map(|&seat| SeatAction { seat, action: action.clone() }).collect())
}

pub fn confirm(question: &str, seat: Seat, action: Action) -> Decision {
    Decision::Confirm(Question { text: format!("{question} Type yes or no."), action: SeatAction { seat, action } })
}
