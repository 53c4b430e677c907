//! What a game is waiting for: offers, requests and claims.

use touchmove_protocol::{Hold, Seat};
use touchmove_rules::Color;

use super::{
    computer::next_level_line,
    moves::move_in_words,
    players::{name_by_color, name_by_seat},
    result::result_line,
    status::pick_line,
    terms::next_odds_line,
};
use crate::terminal::game::{Game, Phase};

/// A line for each thing that awaits an answer or holds up play. In a finished game, the result comes first.
pub fn pending_offers(game: &Game) -> Vec<String> {
    let terms = &game.terms;
    let pending = match game.phase() {
        Phase::Waiting => vec![challenge_line(game)],
        Phase::Picking => vec![Some(pick_line(game))],
        Phase::Over => {
            vec![
                Some(result_line(game)),
                level_suggestion(game),
                next_level_line(game),
                next_odds_line(game),
                terms.rematch.map(|by| rematch_line(game, by)),
            ]
        }
        // No offer can be answered meanwhile.
        Phase::Ongoing if terms.hold.is_some() => vec![terms.hold.map(hold_line)],
        Phase::Ongoing => vec![
            terms.takeback_request.map(|by| takeback_line(game, by.into())),
            terms.draw_offer.map(|by| draw_offer_line(game, by.into())),
            pause_line(game),
            terms.help_request.map(|by| hints_line(game, by)),
            game.may_claim_draw().then(|| claim_line(game)),
        ],
    };
    pending.into_iter().flatten().collect()
}

fn hold_line(hold: Hold) -> String {
    let done = if hold == Hold::Adjourned { "adjourned" } else { "paused" };
    format!("The coach has {done} the game. It goes on when the coach says so.")
}

fn challenge_line(game: &Game) -> Option<String> {
    let you = game.you().filter(|_| game.details.challenge)?;
    let who = name_by_seat(game, !you);
    Some(match you {
        Seat::Host => format!("You have challenged {who}. It stays open if you leave. Type abort to withdraw it."),
        Seat::Guest if game.details.rated => {
            format!("{who} challenges you. Type accept rated, accept unrated or decline.")
        }
        Seat::Guest => format!("{who} challenges you. Type accept or decline."),
    })
}

/// The level that the server suggests after a one-sided series against the computer.
fn level_suggestion(game: &Game) -> Option<String> {
    let level = game.details.bot.as_ref()?.suggested_level.filter(|_| game.you().is_some())?;
    let is_ahead = game.details.players.host.score > game.details.players.guest.score;
    Some(format!("Too {}? Type: computer {level}.", if is_ahead { "easy" } else { "hard" }))
}

fn rematch_line(game: &Game, by: Seat) -> String {
    if game.you() == Some(by) {
        "You asked for a rematch.".into()
    } else {
        format!("{} wants a rematch.", name_by_seat(game, by))
    }
}

/// Names the moves that would be undone, which can include the opponent's reply.
fn takeback_line(game: &Game, by: Color) -> String {
    if game.is_you(by) {
        return "You asked for a takeback.".into();
    }
    let first = game.plies.iter().rposition(|ply| ply.before.turn() == by).unwrap_or(0);
    let undone: Vec<String> = game.plies[first..].iter().map(move_in_words).collect();
    let instruction = instruction(game, "Type accept or decline.");
    format!("{} asks to take back {}.{instruction}", name_by_color(game, by), undone.join(", and so the reply "))
}

fn draw_offer_line(game: &Game, by: Color) -> String {
    match game.my_seat(!by) {
        _ if game.is_you(by) => "You offered a draw.".into(),
        Some(_) => format!("{} offers a draw. Type accept, or move to decline.", name_by_color(game, by)),
        None => format!("{} offers a draw.", name_by_color(game, by)),
    }
}

fn pause_line(game: &Game) -> Option<String> {
    if game.terms.bot_failure.is_some() {
        return Some(format!(
            "{} gave no move.{}",
            name_by_color(game, game.turn()),
            instruction(game, "Type resume to ask it again.")
        ));
    }
    Some(match (game.terms.paused, game.terms.pause_request.map(Color::from)) {
        (false, None) => return None,
        (false, Some(by)) if game.is_you(by) => "You asked for a pause. The clock runs until it is agreed.".into(),
        (false, Some(by)) => {
            format!("{} asks for a pause.{}", name_by_color(game, by), instruction(game, "Type accept or decline."))
        }
        (true, None) => format!(
            "The game is paused, with the clocks stopped.{}",
            instruction(game, "Type resume when you are ready.")
        ),
        (true, Some(by)) if game.is_you(by) => "You are ready. The game goes on once your opponent is.".into(),
        (true, Some(by)) => {
            format!("{} is ready to go on.{}", name_by_color(game, by), instruction(game, "Type resume."))
        }
    })
}

fn hints_line(game: &Game, by: Seat) -> String {
    if game.you() == Some(by) {
        return "You asked to allow hints for both players.".into();
    }
    format!(
        "{} asks to allow hints for both players.{}",
        name_by_seat(game, by),
        instruction(game, "Type accept or decline.")
    )
}

/// An instruction to append to a line. A watcher cannot act on it, and gets none.
fn instruction(game: &Game, sentence: &str) -> String {
    if game.seats.is_empty() { String::new() } else { format!(" {sentence}") }
}

fn claim_line(game: &Game) -> String {
    let position = game.position();
    let by_move = game.standing.claiming_moves.iter().filter_map(|sent| position.read_move(&sent.uci).ok());
    match by_move.map(|intended| position.san(intended)).min().filter(|_| game.terms.claims.is_empty()) {
        Some(intended) => format!("You may claim a draw with your move: type claim {intended}."),
        None => "You may claim a draw: type claim.".into(),
    }
}
