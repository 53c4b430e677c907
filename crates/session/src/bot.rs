//! A bot in the guest's seat: when it must move, which requests it grants, and what its reply stores.

use std::time::Duration;

use touchmove_engine::{FIRST_LEVEL_TO_RESIGN, Level};
use touchmove_protocol::{BotFailure, BySeat, Following, Seat, SeatedBot, Timestamp};
use touchmove_rules::{Action, AnyPosition, Game, Move};

use crate::{
    entry::{Bot, BotKind, Entry},
    error::CommandError,
    seated_game::SeatedGame,
};

/// If a bot has not moved after this long, its node may have died, and any node takes over.
pub const BOT_TAKEOVER_DELAY: Duration = Duration::from_secs(4);
/// The lead in a series, in half points, at which another level is suggested.
const LEVEL_CHANGE_LEAD: u32 = 4;

/// A copy of what a bot's search needs, so that the session is not locked meanwhile.
pub struct BotTurn {
    pub kind: BotKind,
    /// For one of our levels: its strength, which may lie between two of them.
    pub level: Option<Level>,
    /// The moves that the chosen opening has here, each with its weight in the choice.
    pub opening_moves: Vec<(Move, u32)>,
    /// Whether it may resign, or offer a draw.
    pub may_resign: bool,
    pub game: Game<AnyPosition>,
    /// As Unix time.
    pub now: Duration,
    /// The reply that would draw the game, if there is one.
    pub draw: Option<BotReply>,
}

#[derive(Clone, Copy, Debug)]
pub enum BotReply {
    Move(Move),
    MoveAndOfferDraw(Move),
    Resign,
    AcceptDraw,
    ClaimDraw,
    Failed(BotFailure),
}

#[derive(Clone, Debug)]
pub struct BotSeat {
    bot: Bot,
    /// Why the bot gave no move. It is not asked again until the host resumes or takes a move back.
    pub failure: Option<BotFailure>,
}

impl BotSeat {
    pub fn new(bot: Bot) -> BotSeat {
        BotSeat { bot, failure: None }
    }

    pub fn is_to_move(&self, seated: &SeatedGame) -> bool {
        seated.seat_to_move() == Some(Seat::Guest) && !seated.is_stopped() && self.failure.is_none()
    }

    pub fn turn(&self, seated: &SeatedGame, now: Timestamp) -> Option<BotTurn> {
        if !self.is_to_move(seated) {
            return None;
        }
        let draw = if seated.allows(Seat::Guest, Action::AcceptDraw, now) {
            Some(BotReply::AcceptDraw)
        } else if seated.allows(Seat::Guest, Action::ClaimDraw(None), now) {
            Some(BotReply::ClaimDraw)
        } else {
            None
        };
        Some(BotTurn {
            kind: self.bot.kind.clone(),
            level: self.bot.level(),
            opening_moves: self.weighted_moves(seated),
            may_resign: self.bot.may_resign && self.level().is_none_or(|level| level >= FIRST_LEVEL_TO_RESIGN),
            game: seated.game().clone(),
            now: now.to_unix_time(),
            draw,
        })
    }

    /// The moves that the chosen opening advises for the side to move. A double's games advise none, as they have mistakes.
    pub fn opening_moves(&self, seated: &SeatedGame) -> Vec<Move> {
        if self.bot.double.is_some() {
            return Vec::new();
        }
        self.weighted_moves(seated).into_iter().map(|(legal, _)| legal).collect()
    }

    fn weighted_moves(&self, seated: &SeatedGame) -> Vec<(Move, u32)> {
        let known = self.bot.lines.as_ref().zip(seated.game().position().chess());
        known.map(|(lines, position)| lines.weighted_moves(position)).unwrap_or_default()
    }

    /// When to check that some node is searching for the bot, whose clock starts `now`.
    ///
    /// It is `None` with no clock running, since the search can then wait until somebody opens the game.
    pub fn takeover_time(&self, seated: &SeatedGame, now: Timestamp) -> Option<Timestamp> {
        let flag = seated.flag_time().filter(|_| self.is_to_move(seated))?;
        Some(now.midpoint(flag).min(now + BOT_TAKEOVER_DELAY))
    }

    /// Judges the host's action. The bot grants a pause or a resumption in the step that asks for it.
    pub fn judge_host_action(
        &self,
        seated: &SeatedGame,
        action: Action<'_>,
        now: Timestamp,
        lag: Duration,
    ) -> Result<Vec<Entry>, CommandError> {
        match action {
            Action::Resume if self.failure.is_some() => {
                // With no clock running, the failure did not pause the game.
                let mut entries = seated.grant(Seat::Host, action, action, now).unwrap_or_default();
                entries.push(Entry::BotRecalled);
                Ok(entries)
            }
            Action::Pause | Action::Resume => seated.grant(Seat::Host, action, action, now),
            _ => seated.judge(Seat::Host, action, now, lag),
        }
    }

    /// `None` for one of the host's engines.
    pub fn level(&self) -> Option<u32> {
        self.bot.kind.level().map(Level::number)
    }

    pub fn view(&self, seated: &SeatedGame, half_points: BySeat<u32>, following: Option<Following>) -> SeatedBot {
        let double = self.bot.double.clone();
        let is_plain_level = following.is_none() && double.is_none();
        let suggests = seated.has_result() && is_plain_level && seated.game().position().chess().is_some();
        let suggested_level = if suggests { self.suggested_level(half_points) } else { None };
        SeatedBot { level: self.level(), odds: self.bot.odds, suggested_level, following, double }
    }

    fn suggested_level(&self, half_points: BySeat<u32>) -> Option<u32> {
        if half_points.host.abs_diff(half_points.guest) < LEVEL_CHANGE_LEAD {
            return None;
        }
        let level = self.level()?;
        let suggested = if half_points.host > half_points.guest { level + 1 } else { level.checked_sub(1)? };
        Level::new(suggested).map(Level::number)
    }
}

/// Judges the result of a search that `began` at that Unix time.
pub fn judge_reply(
    seated: &SeatedGame,
    reply: BotReply,
    began: Duration,
    now: Timestamp,
) -> Result<Vec<Entry>, CommandError> {
    let judge = |action: Action<'_>| seated.judge(Seat::Guest, action, now, Duration::ZERO);
    match reply {
        BotReply::Move(legal) => judge(Action::Move(&seated.game().position().uci(legal))),
        BotReply::MoveAndOfferDraw(legal) => judge(Action::MoveAndOfferDraw(&seated.game().position().uci(legal))),
        BotReply::Resign => judge(Action::Resign),
        BotReply::AcceptDraw => judge(Action::AcceptDraw),
        BotReply::ClaimDraw => judge(Action::ClaimDraw(None)),
        BotReply::Failed(failure) => {
            // If the bot's clock is running, refund the failed search and pause the game.
            let refund = seated.game().interruption(began, now.to_unix_time());
            let mut entries = Vec::from_iter(refund.map(Entry::Played));
            entries.extend(seated.grant(Seat::Host, Action::Pause, Action::Pause, now).unwrap_or_default());
            entries.push(Entry::BotFailed(failure));
            Ok(entries)
        }
    }
}
