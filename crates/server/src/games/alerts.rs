//! Which steps are worth telling a player who is not looking.

use touchmove_protocol::{GameId, PlayerId, Seat, Status};
use touchmove_rules::Ending;
use touchmove_session::{Entry, GameSession, Summary};

#[derive(Debug)]
pub struct Alert {
    pub game: GameId,
    pub player: PlayerId,
    pub news: News,
    pub opponent: Option<PlayerId>,
    /// The name of the opponent's seat, which comes before the player's own.
    pub opponent_name: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum News {
    Challenged,
    Declined,
    YourMove,
    Won,
    Lost,
    Drawn,
    Aborted,
}

/// For a game's first step: a challenge, or a rematch over days.
pub fn for_new_game(id: &GameId, summary: &Summary) -> Vec<Alert> {
    let news = if summary.has_guest {
        summary.waits_for.filter(|_| summary.days.is_some() && !summary.has_bot).map(|seat| (seat, News::YourMove))
    } else {
        Some((Seat::Guest, News::Challenged))
    };
    news.and_then(|(seat, news)| alert(id, summary, seat, news)).into_iter().collect()
}

/// For a later step, which leads from `before` to `after`.
pub fn for_step(before: &GameSession, step: &[Entry], after: &Summary) -> Vec<Alert> {
    if !before.is_over_days() || before.finished_game().is_some() {
        return Vec::new();
    }
    let is_timeout = after.status == Status::Ended(Ending::Timeout);
    // The computer answers at once, while the player is still there.
    if after.has_bot && !is_timeout {
        return Vec::new();
    }
    let actor = if is_timeout { None } else { actor(before, step, after) };
    let is_declined = step.iter().any(|entry| matches!(entry, Entry::Declined));
    let news_for = |seat| match after.ended_at {
        None => (after.waits_for == Some(seat) && before.waits_for() != Some(seat)).then_some(News::YourMove),
        Some(_) if after.has_guest => Some(result_for(seat, after)),
        Some(_) => (is_declined && seat == Seat::Host).then_some(News::Declined),
    };
    let others = Seat::BOTH.into_iter().filter(|&seat| Some(seat) != actor);
    others.filter_map(|seat| alert(before.id(), after, seat, news_for(seat)?)).collect()
}

/// The seat that made the step, where the log shows it.
fn actor(before: &GameSession, step: &[Entry], after: &Summary) -> Option<Seat> {
    if step.iter().any(|entry| matches!(entry, Entry::Joined(_))) {
        return Some(Seat::Guest);
    }
    if after.plies > before.plies() {
        return before.waits_for();
    }
    if after.ended_at.is_none() {
        // A takeback that needs no consent is asked for and granted in one step.
        return after.waits_for.filter(|_| after.plies < before.plies() && step.len() > 1);
    }
    let mut ended = before.clone();
    ended.apply(step).ok()?;
    let color = ended.finished_game()?.outcome()?.by()?;
    Seat::BOTH.into_iter().find(|&seat| after.colors[seat] == Some(color.into()))
}

fn result_for(seat: Seat, summary: &Summary) -> News {
    match (summary.host_half_points, seat) {
        (None, _) => News::Aborted,
        (Some(1), _) => News::Drawn,
        (Some(2), Seat::Host) | (Some(0), Seat::Guest) => News::Won,
        _ => News::Lost,
    }
}

/// `None` if the seat is no player's, or if its player also holds the other.
fn alert(game: &GameId, summary: &Summary, seat: Seat, news: News) -> Option<Alert> {
    let opponent = summary.players[!seat].clone();
    let player = summary.players[seat].clone().filter(|player| Some(player) != opponent.as_ref())?;
    Some(Alert { game: game.clone(), player, news, opponent, opponent_name: summary.names[!seat].clone() })
}
