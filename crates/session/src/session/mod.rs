//! A game's session. It replays the log, and passes each entry and command to the part that owns that state.

mod club;
mod following;
mod help;
mod pgn;
mod players;
mod summary;
mod view;

use std::time::Duration;

use touchmove_protocol::{
    Action, BotFailure, BySeat, Correction, GameId, GameState, GameUpdate, Hold, LiveBoard, Said, Seat, Timestamp,
};
use touchmove_rules::{self as rules, AnyPosition, Color, Game};
use view::View;

use crate::{
    bot::{self, BotSeat, BotTurn},
    command::{Command, Ruling},
    entry::{Entry, GameSetup},
    error::{CommandError, CorruptLogError},
    hash::SecretHash,
    hints::HintConsent,
    phrases::Phrases,
    profiles::Profiles,
    random::RandomSource,
    seated_game::{RunningClock, SeatedGame},
    series::{self, Rematch},
};

/// The longest game that the Laws allow has 17,697 plies. The rest is room for offers and takebacks.
pub(crate) const MAX_STEPS: u32 = 25_000;

/// A period in which no node was serving. No player is charged for it.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub began: Timestamp,
    pub ended: Timestamp,
}

#[derive(Clone, Debug)]
pub struct GameSession {
    id: GameId,
    /// The number of steps applied, which is also the sequence number of the next.
    seq: u32,
    /// The step at which a move was last taken back, or 0.
    taken_back_at: u32,
    setup: GameSetup,
    seated: SeatedGame,
    bot: Option<BotSeat>,
    hints: HintConsent,
    was_hinted: bool,
    rematch: Rematch,
    /// Later games of a series have none.
    invites: Vec<SecretHash>,
    is_rated: bool,
    is_declined: bool,
    phrases: Phrases,
    ended_at: Option<Timestamp>,
    profiles: Profiles,
    hold: Option<Hold>,
    correction: Option<Correction>,
    /// The credentials that act for both seats.
    shared_credentials: Vec<String>,
}

/// Replaying the log.
impl GameSession {
    /// The session after every step of a stored log.
    pub fn replay(id: GameId, log: &[String]) -> Result<GameSession, CorruptLogError> {
        let (first_step, rest) = log.split_first().ok_or(CorruptLogError::Empty)?;
        let mut session = GameSession::open(id, &Entry::decode(first_step)?)?;
        for step in rest {
            session.apply(&Entry::decode(step)?)?;
        }
        Ok(session)
    }

    /// When the game with this first step was created.
    pub fn opened_at(first_step: &str) -> Option<Timestamp> {
        match Entry::decode(first_step).ok()?.first()? {
            Entry::Opened(setup) => Some(setup.at),
            _ => None,
        }
    }

    /// The session after its first step.
    pub fn open(id: GameId, first_step: &[Entry]) -> Result<GameSession, CorruptLogError> {
        let [Entry::Opened(setup), rest @ ..] = first_step else {
            return Err(CorruptLogError::NotOpened);
        };
        let mut session = GameSession {
            id,
            seq: 0,
            taken_back_at: 0,
            setup: GameSetup::clone(setup),
            seated: SeatedGame::new(setup)?,
            bot: setup.bot.clone().map(BotSeat::new),
            hints: HintConsent::default(),
            was_hinted: false,
            rematch: Rematch::default(),
            invites: Vec::from_iter(setup.invite.clone()),
            is_rated: false,
            is_declined: false,
            phrases: Phrases::default(),
            ended_at: None,
            profiles: Profiles::default(),
            hold: None,
            correction: None,
            shared_credentials: Vec::new(),
        };
        session.apply(rest)?;
        Ok(session)
    }

    /// Applies the next step of the log: the entries that one action added.
    pub fn apply(&mut self, step: &[Entry]) -> Result<(), CorruptLogError> {
        let plies_before = self.plies();
        for entry in step {
            self.apply_entry(entry)?;
        }
        if self.plies() > plies_before {
            self.hints.expire_request(&self.seated);
            self.correction = None;
        }
        let is_takeback = self.plies() < plies_before;
        if is_takeback {
            self.taken_back_at = self.seq;
        }
        if is_takeback || self.seated.is_over() {
            self.set_bot_failure(None);
        }
        self.seq += 1;
        Ok(())
    }

    fn apply_entry(&mut self, entry: &Entry) -> Result<(), CorruptLogError> {
        match entry {
            Entry::Opened(_) => return Err(CorruptLogError::OpenedTwice),
            Entry::Joined(guest) => self.seated.seat_guest(guest.clone()),
            Entry::HandPicked(hand) => self.seated.pick(*hand)?,
            Entry::Played(event) => {
                self.seated.apply(event)?;
                self.ended_at = event.end_time().map(Timestamp::from_unix_time);
            }
            Entry::RematchAsked(seat) => self.rematch.asked_by = Some(*seat),
            Entry::RematchDeclined => self.rematch.asked_by = None,
            Entry::Continued(next) => self.rematch = Rematch { asked_by: None, next: Some(next.clone()) },
            Entry::BotFailed(failure) => self.set_bot_failure(Some(*failure)),
            Entry::BotRecalled => self.set_bot_failure(None),
            Entry::Hinted => self.was_hinted = true,
            Entry::HelpAsked(seat) => self.hints = HintConsent::AskedBy(*seat),
            Entry::HelpAgreed => self.hints = HintConsent::Given,
            Entry::HelpRefused => self.hints = HintConsent::Refused { ply: self.plies() },
            Entry::Claimed { seat, player } => self.seated.claim(*seat, player.clone()),
            Entry::Invited(invite) => self.invites.push(invite.clone()),
            Entry::Declined => self.is_declined = true,
            Entry::Rated => self.is_rated = true,
            Entry::Tuned(tuning) => {
                (self.setup.tuning, self.setup.handicap) = (Some(*tuning), tuning.handicap());
                self.setup.recalls_tuning = false;
                self.seated.set_handicap(tuning.handicap())?;
            }
            Entry::Said { seat, phrase } => {
                self.phrases.record(*seat, Said { phrase: *phrase, seq: self.seq + 1, ply: self.plies() });
            }
            Entry::Held(hold) => {
                (self.hold, self.correction) = (Some(*hold), None);
                // Ending a meeting adjourns its games, and the two may sit apart at the next.
                self.shared_credentials.retain(|_| *hold != Hold::Adjourned);
            }
            Entry::Released => self.hold = None,
            &Entry::Corrected { plies_taken_back, seconds_added, added_to } => {
                self.correction = Some(Correction { seq: self.seq + 1, plies_taken_back, seconds_added, added_to });
            }
            Entry::DeviceShared { credential } => self.shared_credentials.push(credential.clone()),
        }
        Ok(())
    }

    fn set_bot_failure(&mut self, failure: Option<BotFailure>) {
        if let Some(bot) = &mut self.bot {
            bot.failure = failure;
        }
    }
}

/// Judging. It changes nothing: the caller stores the entries, and then applies them.
impl GameSession {
    pub fn judge(
        &self,
        command: &Command,
        now: Timestamp,
        random: &mut impl RandomSource,
    ) -> Result<Ruling, CommandError> {
        let entries = match command {
            Command::Join(join) => self.judge_join(join)?,
            Command::Invite(invite) => self.judge_invite(invite)?,
            Command::Claim { seat, player } => self.judge_claim(*seat, player)?,
            Command::Decline(player) => self.judge_decline(player, now)?,
            Command::TakeHint => self.judge_take_hint(),
            Command::Direct(direction) => self.judge_direction(*direction, now)?,
            Command::ShareDevice { credential } => self.judge_share_device(credential)?,
            // The game has changed since the search began.
            Command::Bot { seq, .. } if *seq != self.seq => Vec::new(),
            Command::Bot { began, reply, .. } => bot::judge_reply(&self.seated, *reply, *began, now)?,
            Command::Act { seat, action, lag } => return self.judge_action(*seat, action, now, *lag, random),
        };
        Ok(entries.into())
    }

    fn judge_action(
        &self,
        seat: Seat,
        action: &Action,
        now: Timestamp,
        lag: Duration,
        random: &mut impl RandomSource,
    ) -> Result<Ruling, CommandError> {
        let play = |action: rules::Action<'_>| self.judge_play(seat, action, now, lag);
        if !matches!(action, Action::Move { .. }) {
            self.check_player_may(action)?;
        }
        let entries = match action {
            Action::Move { text, ply, offer_draw, seq, language } => {
                let text = match *language {
                    Some(letters) => &self.seated.translate_move(seat, text, *ply, letters)?,
                    None => text,
                };
                // A client sends a move again when the answer was lost.
                if self.seated.was_played(seat, text, *ply) {
                    return Ok(Ruling::default());
                }
                self.check_move_is_current(*ply, *seq)?;
                self.check_player_may(action)?;
                let offers_draw = *offer_draw == Some(true);
                play(if offers_draw { rules::Action::MoveAndOfferDraw(text) } else { rules::Action::Move(text) })?
            }
            Action::AcceptDraw => play(rules::Action::AcceptDraw)?,
            Action::DeclineDraw => play(rules::Action::DeclineDraw)?,
            Action::ClaimDraw { intended } => play(rules::Action::ClaimDraw(intended.as_deref()))?,
            Action::Resign => play(rules::Action::Resign)?,
            Action::Abort => play(rules::Action::Abort)?,
            Action::RequestTakeback => play(rules::Action::RequestTakeback)?,
            Action::AcceptTakeback => play(rules::Action::AcceptTakeback)?,
            Action::DeclineTakeback => play(rules::Action::DeclineTakeback)?,
            Action::Pause => play(rules::Action::Pause)?,
            Action::Resume => play(rules::Action::Resume)?,
            Action::DeclinePause => play(rules::Action::DeclinePause)?,
            Action::ClaimAbandoned => play(rules::Action::ClaimAbandoned)?,
            Action::PickHand { hand } => self.seated.judge_pick(seat, *hand)?,
            Action::AllowHelp => self.judge_allow_help(seat)?,
            Action::RefuseHelp => self.judge_refuse_help()?,
            Action::Say { phrase } => {
                self.check_log_has_room()?;
                self.seated.seats().occupant(Seat::Guest).ok_or(CommandError::NotStarted)?;
                self.phrases.judge(seat, *phrase, self.plies())?
            }
            Action::Rematch if self.is_deleted(!seat) => return Err(CommandError::OpponentDeleted),
            Action::Rematch => {
                let setup = GameSetup { asks_rating: self.is_rated, ..self.setup.clone() };
                let occupants = BySeat::from_fn(|seat| self.occupant(seat));
                let proposed = series::propose_next_game(&self.id, &setup, &self.seated, occupants, now, random);
                let mut ruling = self.rematch.judge_request(seat, proposed.ok_or(CommandError::NoRematchYet)?);
                if let Some((next, place)) = ruling.next_game.as_mut().zip(self.counted_place()) {
                    next.move_level_to(place);
                }
                return Ok(ruling);
            }
            Action::DeclineRematch => {
                self.check_log_has_room()?;
                self.rematch.judge_decline()
            }
        };
        Ok(entries.into())
    }

    /// Judges an action that the rules of chess decide.
    fn judge_play(
        &self,
        seat: Seat,
        action: rules::Action<'_>,
        now: Timestamp,
        lag: Duration,
    ) -> Result<Vec<Entry>, CommandError> {
        let ends_game = matches!(action, rules::Action::Resign | rules::Action::AcceptDraw | rules::Action::Abort);
        if !ends_game {
            self.check_log_has_room()?;
        }
        if action == rules::Action::RequestTakeback && self.assists(seat).takebacks {
            return self.seated.grant(seat, action, rules::Action::AcceptTakeback, now);
        }
        // A player who is losing could otherwise keep a game over days paused for ever.
        if action == rules::Action::Resume && self.is_over_days() && !self.has_bot() {
            return self.seated.grant(seat, action, action, now);
        }
        match &self.bot {
            Some(bot) if seat == Seat::Host => bot.judge_host_action(&self.seated, action, now, lag),
            _ => self.seated.judge(seat, action, now, lag),
        }
    }

    /// `seq` is that of the state in which the client chose the move. After a takeback, the ply alone can match again.
    fn check_move_is_current(&self, ply: usize, seq: Option<u32>) -> Result<(), CommandError> {
        if ply != self.plies() {
            Err(CommandError::StalePly { sent: ply, current: self.plies() })
        } else if seq.is_some_and(|seq| seq <= self.taken_back_at) {
            Err(CommandError::StaleMove)
        } else {
            Ok(())
        }
    }

    fn check_log_has_room(&self) -> Result<(), CommandError> {
        if self.seq < MAX_STEPS { Ok(()) } else { Err(CommandError::TooManySteps { max: MAX_STEPS }) }
    }

    /// The next entry that needs no command: a refund of the time lost in an outage, or else an ending that is due.
    pub fn due_entry(&self, outages: &[Outage], now: Timestamp) -> Option<Entry> {
        if !self.seated.is_in_play() {
            return None;
        }
        let game = self.seated.game();
        let refund = outages
            .iter()
            .find_map(|outage| game.interruption(outage.began.to_unix_time(), outage.ended.to_unix_time()));
        refund.or_else(|| game.observe(now.to_unix_time())).map(Entry::Played)
    }
}

/// Reading the state.
impl GameSession {
    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn created_at(&self) -> Timestamp {
        self.setup.at
    }

    pub fn plies(&self) -> usize {
        self.seated.plies()
    }

    pub fn position(&self) -> &AnyPosition {
        self.seated.game().position()
    }

    pub fn is_small_game(&self) -> bool {
        self.setup.small_game.is_some()
    }

    pub fn seat_for(&self, token: &str) -> Option<Seat> {
        self.seated.seats().seat_for(token)
    }

    /// `None` while the pawns are still hidden.
    pub fn seat_of(&self, color: Color) -> Option<Seat> {
        self.seated.seats().seat_of(color)
    }

    /// The game, if it has started and is not over.
    pub fn game_in_play(&self) -> Option<&Game<AnyPosition>> {
        self.seated.is_in_play().then(|| self.seated.game())
    }

    pub fn finished_game(&self) -> Option<&Game<AnyPosition>> {
        self.seated.is_over().then(|| self.seated.game())
    }

    /// Who won by the opponent's resignation, flag or absence.
    pub fn winner_by_forfeit(&self) -> Option<Color> {
        self.seated.game().outcome().filter(|outcome| outcome.by().is_some())?.winner()
    }

    /// Whether the game is in play and has clocks.
    pub fn is_timed(&self) -> bool {
        (self.setup.clocks.is_some() || self.is_over_days()) && self.seated.is_in_play()
    }

    /// Whether each move has days, and not minutes.
    pub fn is_over_days(&self) -> bool {
        self.setup.days.is_some()
    }

    /// The games before and after this one in its series.
    pub fn neighbours(&self) -> impl Iterator<Item = &GameId> {
        self.setup.series.previous.iter().chain(&self.rematch.next)
    }

    pub fn running_clock(&self) -> Option<RunningClock> {
        self.seated.running_clock()
    }

    /// When the flag of the side to move falls, if its clock is running.
    pub fn flag_time(&self) -> Option<Timestamp> {
        self.seated.flag_time()
    }

    /// When some node must load the game even if nobody is connected: to call a flag, or to take over a bot's search.
    ///
    /// A game over days has none here. Its summary holds the time of its flag.
    pub fn deadline(&self, now: Timestamp) -> Option<Timestamp> {
        if self.is_over_days() {
            return None;
        }
        let takeover = self.bot.as_ref().and_then(|bot| bot.takeover_time(&self.seated, now));
        takeover.or(self.flag_time())
    }

    /// What [`GameSession::deadline`] will be after this step. It is stored with the step, before that is applied.
    pub fn deadline_after(&self, step: &[Entry], now: Timestamp) -> Result<Option<Timestamp>, CorruptLogError> {
        if self.is_over_days() {
            return Ok(None);
        }
        if self.has_bot() {
            let mut after = self.clone();
            after.apply(step)?;
            return Ok(after.deadline(now));
        }
        // Only the clocks matter here, and the rules find them without copying the whole game.
        let deadline = self.seated.game().deadline_after(step.iter().filter_map(Entry::event))?;
        Ok(deadline.map(Timestamp::from_unix_time))
    }

    pub fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_bots_turn(&self) -> bool {
        self.bot.as_ref().is_some_and(|bot| bot.is_to_move(&self.seated))
    }

    pub fn bots_turn(&self, now: Timestamp) -> Option<BotTurn> {
        self.bot.as_ref()?.turn(&self.seated, now)
    }

    /// The moves that the chosen opening has for the side to move.
    pub fn opening_moves(&self) -> Vec<rules::Move> {
        self.bot.as_ref().map(|bot| bot.opening_moves(&self.seated)).unwrap_or_default()
    }

    /// The whole state, for the client in this seat or for a spectator.
    pub fn state(&self, seat: Option<Seat>, now: Timestamp) -> GameState {
        View::new(self, now).state(seat)
    }

    /// The update for a client that has the first `known_plies`, or for one that has nothing.
    pub fn update(&self, known_plies: Option<usize>, now: Timestamp) -> GameUpdate {
        View::new(self, now).update(known_plies)
    }

    pub fn live_board(&self, now: Timestamp) -> LiveBoard {
        View::new(self, now).live_board()
    }

    pub fn pgn(&self) -> String {
        pgn::write(self)
    }

    /// Until the guest has answered, a game that the host asks to rate is shown as rated.
    fn shows_as_rated(&self) -> bool {
        self.is_rated || (self.setup.asks_rating && self.seated.seats().occupant(Seat::Guest).is_none())
    }

    fn half_points(&self) -> BySeat<u32> {
        series::half_points(&self.setup.series, &self.seated)
    }
}
