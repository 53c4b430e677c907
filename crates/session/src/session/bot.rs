//! A table with a computer in the guest's seat: when it must move, what it agrees to, and what its reply comes to.

use std::time::Duration;

use touchmove_engine::Level;
use touchmove_protocol::{BotFailure, Seat, SeatedBot, Timestamp};
use touchmove_rules::{Action, Game, Move};

use super::GameSession;
use crate::{
    entry::{BotKind, Entry},
    error::CommandError,
};

/// A bot that has not moved after this long has lost its node, and any node takes over.
pub const BOT_TAKEOVER_DELAY: Duration = Duration::from_secs(4);
/// A lead of so many half points in a series shows that the level is wrong.
const LEVEL_CHANGE_LEAD: i64 = 4;

/// All that a bot needs to think, away from the table.
pub struct BotTurn {
    pub kind: BotKind,
    pub game: Game,
    pub now: Duration,
    /// The reply that would draw the game, if it may.
    pub draw: Option<BotReply>,
}

#[derive(Clone, Copy, Debug)]
pub enum BotReply {
    Move(Move),
    AcceptDraw,
    ClaimDraw,
    Failed(BotFailure),
}

impl GameSession {
    pub fn has_bot(&self) -> bool {
        self.setup.bot.is_some()
    }

    pub fn is_bots_turn(&self) -> bool {
        let is_held = self.game.is_paused() || self.bot_failure.is_some();
        self.has_bot()
            && self.is_in_play()
            && !is_held
            && self.seat_of(self.game.position().turn()) == Some(Seat::Guest)
    }

    pub fn bots_turn(&self, now: Timestamp) -> Option<BotTurn> {
        let bot = self.setup.bot.as_ref().filter(|_| self.is_bots_turn())?;
        let draws = [(BotReply::AcceptDraw, Action::AcceptDraw), (BotReply::ClaimDraw, Action::ClaimDraw(None))];
        let draw =
            draws.into_iter().find(|&(_, action)| self.judge_play(Seat::Guest, action, now, Duration::ZERO).is_ok());
        let (kind, game) = (bot.kind.clone(), self.game.clone());
        Some(BotTurn { kind, game, now: now.to_unix_time(), draw: draw.map(|(reply, _)| reply) })
    }

    /// When to see that a bot whose clock starts `now` is thinking. With no clock running, it can wait for a visitor.
    pub(super) fn takeover_time(&self, now: Timestamp) -> Option<Timestamp> {
        self.deadline().filter(|_| self.is_bots_turn()).map(|flag| now.midpoint(flag).min(now + BOT_TAKEOVER_DELAY))
    }

    /// A reply to a table that has changed since comes to nothing.
    pub(super) fn judge_bots_reply(
        &self,
        seq: u32,
        began: Duration,
        reply: BotReply,
        now: Timestamp,
    ) -> Result<Vec<Entry>, CommandError> {
        let play = |action| self.judge_play(Seat::Guest, action, now, Duration::ZERO);
        match reply {
            _ if seq != self.seq => Ok(Vec::new()),
            BotReply::Move(legal) => {
                self.judge_play(Seat::Guest, Action::Move(&self.game.position().uci(legal)), now, Duration::ZERO)
            }
            BotReply::AcceptDraw => play(Action::AcceptDraw),
            BotReply::ClaimDraw => play(Action::ClaimDraw(None)),
            BotReply::Failed(failure) => {
                // If its clock is running, it gets the wait back, and stops.
                let mut entries = Vec::from_iter(self.game.interruption(began, now.to_unix_time()).map(Entry::Played));
                entries.extend(self.grant(Action::Pause, Action::Pause, now).unwrap_or_default());
                entries.push(Entry::BotFailed(failure));
                Ok(entries)
            }
        }
    }

    /// A bot grants each request in the step that makes it. `None` if the action is no request.
    pub(super) fn judge_request_to_bot(
        &self,
        action: Action<'_>,
        now: Timestamp,
    ) -> Option<Result<Vec<Entry>, CommandError>> {
        Some(match action {
            Action::RequestTakeback => self.grant(action, Action::AcceptTakeback, now),
            Action::Resume if self.bot_failure.is_some() => {
                let mut entries = self.grant(action, action, now).unwrap_or_default();
                entries.push(Entry::BotRecalled);
                Ok(entries)
            }
            Action::Pause | Action::Resume => self.grant(action, action, now),
            _ => return None,
        })
    }

    fn grant(&self, request: Action<'_>, consent: Action<'_>, now: Timestamp) -> Result<Vec<Entry>, CommandError> {
        let (mut entries, mut asked) = (self.judge_play(Seat::Host, request, now, Duration::ZERO)?, self.clone());
        asked.apply(&entries).map_err(|_| CommandError::CorruptLog)?;
        entries.extend(asked.judge_play(Seat::Guest, consent, now, Duration::ZERO)?);
        Ok(entries)
    }

    pub(super) fn seated_bot(&self) -> Option<SeatedBot> {
        let bot = self.setup.bot.as_ref()?;
        let lead = i64::from(self.half_points(Seat::Host)) - i64::from(self.half_points(Seat::Guest));
        let is_time_to_change = self.game.result() != "*" && lead.abs() >= LEVEL_CHANGE_LEAD;
        let level = bot.kind.level().map(Level::number);
        let suggested = level
            .filter(|_| is_time_to_change)
            .and_then(|number| Level::new(if lead > 0 { number + 1 } else { number - 1 }));
        Some(SeatedBot { level, odds: bot.odds, suggested_level: suggested.map(Level::number) })
    }
}
