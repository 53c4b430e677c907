//! Judging what people ask of a table.

use std::time::Duration;

use touchmove_protocol::{Action, Hand, Seat, Timestamp};
use touchmove_rules::{self as rules, Color};

use super::{GameSession, bot::BotReply, ruling::Ruling};
use crate::{
    entry::{Entry, Occupant},
    error::CommandError,
    hash::SecretHash,
    random::RandomSource,
};

/// The longest game that the Laws allow has 17,697 plies. The rest is room for offers and takebacks.
const MAX_STEPS: u32 = 25_000;

#[derive(Clone, Debug)]
pub enum Command {
    Join {
        invite: SecretHash,
        guest: Occupant,
    },
    /// `lag` is the round trip to the player.
    Act {
        seat: Seat,
        action: Action,
        lag: Duration,
    },
    /// `seq` is the table's when the bot began to think.
    Bot {
        seq: u32,
        began: Duration,
        reply: BotReply,
    },
}

impl GameSession {
    pub fn judge(
        &self,
        command: &Command,
        now: Timestamp,
        random: &mut impl RandomSource,
    ) -> Result<Ruling, CommandError> {
        let (seat, action, lag) = match command {
            Command::Join { invite, guest } => return self.judge_join(invite, guest),
            Command::Bot { seq, began, reply } => return Ok(self.judge_bots_reply(*seq, *began, *reply, now)?.into()),
            Command::Act { seat, action, lag } => (*seat, action, *lag),
        };
        let spelt = self.translate_move(seat, action)?;
        let action = match spelt.as_ref().unwrap_or(action) {
            Action::PickHand { hand } => return self.judge_pick(seat, *hand),
            Action::Rematch => return self.judge_rematch(seat, now, random),
            Action::AllowHelp | Action::RefuseHelp | Action::DeclineRematch if self.seq >= MAX_STEPS => {
                return Err(CommandError::TooManySteps { max: MAX_STEPS });
            }
            Action::DeclineRematch => return Ok(Vec::from_iter(self.rematch.map(|_| Entry::RematchDeclined)).into()),
            Action::AllowHelp => return Ok(self.judge_hints(seat, true)?.into()),
            Action::RefuseHelp => return Ok(self.judge_hints(seat, false)?.into()),
            Action::Move { text, ply, .. } if self.was_played(seat, text, *ply) => return Ok(Ruling::default()),
            Action::Move { ply, .. } if *ply != self.plies() => {
                return Err(CommandError::StalePly { sent: *ply, current: self.plies() });
            }
            Action::Move { seq: Some(seq), .. } if *seq <= self.taken_back_at => return Err(CommandError::StaleMove),
            Action::Move { text, offer_draw: Some(true), .. } => rules::Action::MoveAndOfferDraw(text),
            Action::Move { text, .. } => rules::Action::Move(text),
            Action::AcceptDraw => rules::Action::AcceptDraw,
            Action::DeclineDraw => rules::Action::DeclineDraw,
            Action::ClaimDraw { intended } => rules::Action::ClaimDraw(intended.as_deref()),
            Action::Resign => rules::Action::Resign,
            Action::Abort => rules::Action::Abort,
            Action::RequestTakeback => rules::Action::RequestTakeback,
            Action::AcceptTakeback => rules::Action::AcceptTakeback,
            Action::DeclineTakeback => rules::Action::DeclineTakeback,
            Action::Pause => rules::Action::Pause,
            Action::Resume => rules::Action::Resume,
            Action::DeclinePause => rules::Action::DeclinePause,
            Action::ClaimAbandoned => rules::Action::ClaimAbandoned,
        };
        if self.seq >= MAX_STEPS
            && !matches!(action, rules::Action::Resign | rules::Action::AcceptDraw | rules::Action::Abort)
        {
            return Err(CommandError::TooManySteps { max: MAX_STEPS });
        }
        let granted = self.has_bot().then(|| self.judge_request_to_bot(action, now)).flatten();
        Ok(granted.unwrap_or_else(|| self.judge_play(seat, action, now, lag))?.into())
    }

    /// What the arbiter does unasked: gives back the time lost in outages, or else calls an ending that is due.
    pub fn due_entry(&self, outages: &[(Timestamp, Timestamp)], now: Timestamp) -> Option<Entry> {
        if !self.is_in_play() {
            return None;
        }
        let mut refunds = outages
            .iter()
            .filter_map(|&(began, ended)| self.game.interruption(began.to_unix_time(), ended.to_unix_time()));
        refunds.next().or_else(|| self.game.observe(now.to_unix_time())).map(Entry::Played)
    }

    pub(super) fn judge_play(
        &self,
        seat: Seat,
        action: rules::Action<'_>,
        now: Timestamp,
        lag: Duration,
    ) -> Result<Vec<Entry>, CommandError> {
        let color = match self.color_of(seat) {
            Some(color) if self.has_started() => color,
            // A game can be called off before it has colours; the view then names nobody.
            color if action == rules::Action::Abort => color.unwrap_or(Color::White),
            _ if self.game.outcome().is_some() => return Err(CommandError::GameOver),
            _ => return Err(CommandError::NotStarted),
        };
        Ok(self.game.judge_with_lag(color, action, now.to_unix_time(), lag)?.into_iter().map(Entry::Played).collect())
    }

    /// The same move in UCI, if it was typed in a language's own letters.
    fn translate_move(&self, seat: Seat, action: &Action) -> Result<Option<Action>, CommandError> {
        let &Action::Move { ref text, ply, offer_draw, seq, language: Some(letters) } = action else { return Ok(None) };
        let position = self.game.plies().get(ply).map_or(self.position(), |played| played.before());
        let is_to_move = ply == self.plies() && self.seat_of(position.turn()) == Some(seat);
        let text = match letters.read_move(position, text) {
            Ok(legal) => position.uci(legal),
            Err(refusal) if is_to_move && self.is_in_play() && !self.game.is_paused() => return Err(refusal.into()),
            // There is a weightier reason to refuse it.
            Err(_) => String::new(),
        };
        Ok(Some(Action::Move { text, ply, offer_draw, seq, language: None }))
    }

    /// Whether this seat made this very move at that ply.
    fn was_played(&self, seat: Seat, text: &str, ply: usize) -> bool {
        self.game.plies().get(ply).is_some_and(|ply| {
            self.color_of(seat) == Some(ply.before().turn()) && ply.before().read_move(text) == Ok(ply.played())
        })
    }

    fn judge_join(&self, invite: &SecretHash, guest: &Occupant) -> Result<Ruling, CommandError> {
        if self.setup.invite.as_ref().is_some_and(|expected| expected != invite) {
            Err(CommandError::WrongInvite)
        } else if self.guest.as_ref().is_some_and(|seated| seated.token == guest.token) {
            Ok(Ruling::default())
        } else if self.guest.is_some() {
            Err(CommandError::SeatTaken)
        } else if self.game.outcome().is_some() {
            Err(CommandError::GameOver)
        } else {
            Ok(vec![Entry::Joined(guest.clone())].into())
        }
    }

    fn judge_pick(&self, seat: Seat, hand: Hand) -> Result<Ruling, CommandError> {
        if seat != self.picker() {
            Err(CommandError::GuestPicks)
        } else if self.picked == Some(hand) {
            Ok(Ruling::default())
        } else if self.has_started() || self.game.outcome().is_some() {
            Err(CommandError::NothingToPick)
        } else {
            Ok(vec![Entry::HandPicked(hand)].into())
        }
    }
}
