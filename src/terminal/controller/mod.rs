//! The terminal's logic, with no I/O. Both front ends drive the same [`Controller`].
//!
//! Commands, socket events and the results of background tasks go in. Messages for the player and [`Effect`]s
//! come out, and `app` performs the effects.

pub mod actions;
mod alerts;
mod command;
mod effect;
mod hidden_pawns;
mod links;
mod outbox;
mod queries;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, mem};

use actions::{Decision, Question};
use alerts::Alerts;
pub use command::{Command, GameCommand, MAX_LINE_BYTES, Offer, Query, parse_level};
pub use effect::{Effect, TaskOutput};
use hidden_pawns::PawnCheck;
use links::Invitation;
pub use links::Links;
use outbox::Outbox;
use touchmove_engine::{Level, Review};
use touchmove_protocol::{Action, GameUpdate, Hand, NewGame, Seat};
use touchmove_rules::{Color, Square};

use super::{
    client::{ClientError, Outage, SeatAction, SocketEvent},
    describe,
    game::{Game, Phase, Ply},
    input_mode::InputMode,
    message::{Message, MessageKind, Topic},
};

/// What the controller needs to know about the series that it plays in.
pub struct Setup {
    pub input_mode: InputMode,
    pub is_resumed: bool,
    /// `None` for a series on this computer.
    pub links: Option<Links>,
    /// The hidden pawns' commitment, if an earlier run saw it.
    pub commitment: Option<String>,
}

/// An update that is incomplete or breaks the rules.
#[derive(Debug)]
pub struct InvalidUpdateError;

pub struct Controller {
    pub game: Game,
    pub outbox: Outbox,
    pub alerts: Alerts,
    /// The yes-or-no question that the next command answers.
    pub question: Option<Question>,
    /// A move that was entered out of turn, and is tried when the turn comes.
    pub premove: Option<String>,
    /// Whether a draw offer will go with the next move.
    pub is_offering_draw: bool,
    pub hint_squares: Vec<Square>,
    pub review: Option<Review>,
    /// Whether a background task is working on the last command.
    pub is_task_running: bool,
    pub has_quit: bool,
    pub has_refused_a_move: bool,
    pub input_mode: InputMode,
    links: Option<Links>,
    pawn_check: PawnCheck,
    is_resumed: bool,
    is_flipped: bool,
    /// Whether the next game of the series has been asked for, and has not arrived yet.
    is_changing_game: bool,
    queued_commands: VecDeque<Command>,
    messages: Vec<Message>,
    effects: VecDeque<Effect>,
}

impl Controller {
    pub fn new(game: Game, setup: Setup) -> Controller {
        let mut controller = Controller {
            game,
            outbox: Outbox::default(),
            alerts: Alerts::default(),
            question: None,
            premove: None,
            is_offering_draw: false,
            hint_squares: Vec::new(),
            review: None,
            is_task_running: false,
            has_quit: false,
            has_refused_a_move: false,
            input_mode: setup.input_mode,
            links: setup.links,
            pawn_check: PawnCheck { commitment: setup.commitment, my_pick: None },
            is_resumed: setup.is_resumed,
            is_flipped: false,
            is_changing_game: false,
            queued_commands: VecDeque::new(),
            messages: Vec::new(),
            effects: VecDeque::new(),
        };
        controller.introduce(if setup.is_resumed { "Your game goes on" } else { "New game" });
        controller.save_progress();
        controller
    }

    /// Copies the state that is kept between series from the previous controller.
    pub fn take_over_from(&mut self, previous: Controller) {
        self.queued_commands = previous.queued_commands;
        self.has_refused_a_move = previous.has_refused_a_move;
    }

    /// Queues a command. Commands run in order, each once the one before has its answer.
    pub fn enter(&mut self, command: Command) {
        self.queued_commands.push_back(command);
    }

    /// Runs queued work until it needs I/O. The caller performs that effect and calls again, until it gets `None`.
    pub fn next_effect(&mut self) -> Option<Effect> {
        while self.effects.is_empty() && !self.is_busy() && !self.has_quit {
            if let Some(next) = self.game.terms.next.clone().filter(|_| !self.has_pending_work()) {
                self.is_changing_game = true;
                self.effects.push_back(Effect::FollowGame(next));
            } else if let Some(premove) = self.take_due_premove() {
                self.play(&premove);
            } else {
                let command = self.queued_commands.pop_front()?;
                self.run(command);
            }
        }
        self.effects.pop_front()
    }

    pub fn handle_socket_event(&mut self, event: SocketEvent) -> Result<(), InvalidUpdateError> {
        match event {
            SocketEvent::Game(update) => self.apply_update(*update)?,
            SocketEvent::Presence { here, claim_in } => self.alerts.set_presence(&here, claim_in),
            SocketEvent::Answered(outcome) => self.on_answer(outcome),
            SocketEvent::TokenRefused(why) => self.refuse(why.message),
            SocketEvent::Outage(outage) => {
                let is_new = self.outbox.outage().is_none();
                self.outbox.set_outage(outage);
                self.alerts.clear_presence();
                if is_new {
                    self.announce_outage();
                }
            }
        }
        Ok(())
    }

    pub fn finish_task(&mut self, output: TaskOutput) {
        self.is_task_running = false;
        match output {
            TaskOutput::Message(message) => self.show(message),
            TaskOutput::Hint(hint) => self.give_hint(hint),
            TaskOutput::Review { report, review } => {
                self.review = Some(review);
                self.show(Message::page(Topic::Review, report));
            }
        }
    }

    /// Gives the alerts that have become due. Call it after every event, and as time passes.
    pub fn check_alerts(&mut self) {
        self.messages.extend(self.alerts.poll(&self.game));
    }

    pub fn show(&mut self, message: Message) {
        self.messages.push(message);
    }

    pub fn refuse(&mut self, text: impl Into<String>) {
        self.show(Message::refusal(text));
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }

    /// Whether the last command still awaits its answer.
    pub fn has_pending_work(&self) -> bool {
        !self.outbox.queue.is_empty() || self.is_task_running || self.is_changing_game
    }

    /// Whether further commands wait for that answer. During an outage they do not, since it may take long.
    pub fn is_busy(&self) -> bool {
        self.has_pending_work() && self.outbox.outage().is_none()
    }

    /// The side at the bottom of the board.
    pub fn orientation(&self) -> Color {
        let own = self.game.you().and_then(|you| self.game.color_of(you)).unwrap_or(Color::White);
        if self.is_flipped { !own } else { own }
    }

    /// The link for the second player, while that seat is free.
    pub fn invitation(&self) -> Option<Invitation> {
        self.links.as_ref()?.invitation(&self.game)
    }

    /// How the game stands, in sentences.
    pub fn status(&self) -> Vec<String> {
        queries::status(&self.game, self.links.as_ref())
    }

    fn run(&mut self, command: Command) {
        // Any command closes an open question, and only a yes confirms it.
        let question = self.question.take();
        match command {
            Command::Game(command) => self.run_game_command(command),
            Command::Query(query) => self.show(queries::answer(query, &self.game, self.links.as_ref(), &self.alerts)),
            Command::Confirm { is_yes } => match question {
                Some(question) if is_yes => self.send(vec![question.action]),
                Some(_) => self.show(Message::notice("The game goes on.")),
                None => self.carry_out(actions::answer_offer(&self.game, is_yes, None)),
            },
            Command::Flip => {
                self.is_flipped = !self.is_flipped;
                self.show(Message::status(format!("{} is at the bottom.", self.orientation())));
            }
            Command::Review if self.game.phase() != Phase::Over => {
                self.refuse("A game can be reviewed once it is over.")
            }
            Command::Review => self.effects.push_back(Effect::Review),
            Command::Pgn => self.effects.push_back(Effect::FetchPgn),
            Command::Save(file) => {
                let file = file.unwrap_or(format!("touchmove-{}.pgn", self.game.details.id));
                self.effects.push_back(Effect::SavePgn(file));
            }
            Command::New => self.start_local(None),
            Command::Computer(level) => self.start_local(Some(level)),
            Command::ListGames => self.effects.push_back(Effect::ListGames),
            Command::Open(number) => self.effects.push_back(Effect::OpenSaved(number)),
            Command::Invalid(usage) => self.refuse(usage),
            Command::Quit => self.has_quit = true,
        }
    }

    fn run_game_command(&mut self, command: GameCommand) {
        self.carry_out(actions::decide(command, &self.game, self.alerts.may_claim_game(&self.game)));
    }

    fn carry_out(&mut self, decision: Decision) {
        match decision {
            Decision::Send(actions) => self.send(actions),
            Decision::Confirm(question) if self.input_mode == InputMode::Script => self.send(vec![question.action]),
            Decision::Confirm(question) => {
                self.show(Message::status(&question.text));
                self.question = Some(question);
            }
            Decision::Refuse(reason) => self.refuse(reason),
            Decision::Move(text) => self.enter_move(text),
            Decision::ToggleDrawOffer => {
                self.is_offering_draw = !self.is_offering_draw;
                self.show(Message::notice(if self.is_offering_draw {
                    "You will offer a draw with your next move."
                } else {
                    "You will not offer a draw."
                }));
            }
            Decision::FetchHint(seat) => {
                self.effects.push_back(Effect::FetchHint { seat, position: self.game.position() })
            }
        }
    }

    /// Starts a game on this computer, with this game's clock and the names of the players here.
    fn start_local(&mut self, level: Option<Level>) {
        let mut players = self.game.seats.iter().map(|&seat| &self.game.details.players[seat]);
        let (first, second) = (players.next(), players.next());
        let game = NewGame {
            color: self.input_mode.default_color(),
            bot: level.map(Level::number),
            name: first.and_then(|player| player.name.clone()),
            clock: first.and_then(|player| player.time_control).map(Into::into),
            ..NewGame::default()
        };
        self.effects.push_back(Effect::StartLocal { game, guest_name: second.and_then(|player| player.name.clone()) });
    }

    fn enter_move(&mut self, text: String) {
        let is_shared_pick = self.game.is_my_pick() && self.game.you().is_none();
        if self.input_mode == InputMode::Script && self.game.waits_for_opponent() {
            // A script cannot see whose turn it is, so its move waits.
            self.premove = Some(text);
        } else if is_shared_pick && self.game.position().read_move(&text).is_ok() {
            // Two players at one keyboard may skip the hidden pawns by moving. A hand is then picked at random.
            self.run_game_command(GameCommand::Pick(if rand::random() { Hand::Left } else { Hand::Right }));
            self.premove = Some(text);
        } else {
            self.play(&text);
        }
    }

    /// Takes the premove once the wait is over. If the game has ended or paused meanwhile, a person's premove is
    /// dropped, while a script's is still tried, so that its refusal is reported.
    fn take_due_premove(&mut self) -> Option<String> {
        if self.has_pending_work() || self.game.waits_for_opponent() {
            return None;
        }
        self.premove.take().filter(|_| self.game.mover().is_some() || self.input_mode == InputMode::Script)
    }

    /// Sends a move. An illegal one is refused here by the rules that the server uses too, so no connection is needed.
    fn play(&mut self, text: &str) {
        let (game, position) = (&self.game, self.game.position());
        let Some(seat) = game.actor() else { return };
        if game.is_my_pick() && game.you().is_some() {
            self.has_refused_a_move = true;
            return self.refuse("First pick a hand: left or right.");
        }
        let text = if game.mover().is_none() && !game.is_my_pick() {
            // Let the server report "not your turn" or "game over", whether or not the move is legal.
            text.to_owned()
        } else {
            match position.read_move(text) {
                Ok(legal) => position.uci(legal),
                Err(refusal) => {
                    let refusal = refusal.into_deepest();
                    self.has_refused_a_move = true;
                    let kind = MessageKind::Refusal(refusal.squares());
                    return self.show(Message { text: refusal.to_string(), kind });
                }
            }
        };
        let (ply, seq) = (game.plies.len(), game.standing.seq);
        let action =
            Action::Move { text, ply, seq: Some(seq), offer_draw: Some(self.is_offering_draw), language: None };
        self.send(vec![SeatAction { seat, action }]);
    }

    /// The first hint in a position shows the piece, and the second shows the move.
    fn give_hint(&mut self, hint: Ply) {
        let played = hint.played;
        if hint.before != self.game.position() {
            self.refuse("The position changed before the hint arrived.");
        } else if self.hint_squares.is_empty() {
            self.hint_squares = vec![played.from()];
            self.show(Message::notice(format!("Look at your {} on {}.", played.role(), played.from())));
        } else {
            self.hint_squares = vec![played.from(), played.to()];
            self.show(Message::notice(format!("Try {}.", describe::move_in_words(&hint))));
        }
    }

    fn send(&mut self, actions: Vec<SeatAction>) {
        let would_go_stale = self.outbox.outage().is_some() && !actions.iter().all(SeatAction::is_repeatable);
        if would_go_stale || self.has_pending_work() {
            return self.refuse("That has to wait until the server answers again.");
        }
        self.outbox.queue.extend(actions);
        self.send_next();
        self.announce_outage();
    }

    fn send_next(&mut self) {
        let Some(next) = self.outbox.queue.front() else { return };
        if let Action::PickHand { hand } = next.action {
            self.pawn_check.my_pick = Some(hand);
        }
        self.effects.push_back(Effect::Send(next.clone()));
    }

    /// Handles the server's answer to the first action in the outbox.
    fn on_answer(&mut self, outcome: Result<(), ClientError>) {
        if self.outbox.outage() == Some(&Outage::Stalled) {
            self.outbox.end_outage();
        }
        let was_move = self.outbox.queue.pop_front().is_some_and(|sent| matches!(sent.action, Action::Move { .. }));
        match outcome {
            Ok(()) => {
                self.is_offering_draw &= !was_move;
                if !self.outbox.queue.is_empty() {
                    // The other seat held here is about to grant this request, so do not announce it.
                    self.messages.retain(|message| message.kind != MessageKind::Status);
                }
                self.send_next();
            }
            Err(why) => {
                self.has_refused_a_move |= was_move;
                self.outbox.queue.clear();
                self.refuse(match why.code.as_deref() {
                    Some("stale_ply") => "The position changed before your move arrived, so it was not played.".into(),
                    _ => why.message,
                });
            }
        }
    }

    fn announce_outage(&mut self) {
        self.messages.extend(self.outbox.outage_line(&self.game).map(Message::status));
    }

    fn apply_update(&mut self, update: GameUpdate) -> Result<(), InvalidUpdateError> {
        let game = Game::from_update(Some(&self.game), update, self.game.seats.clone()).ok_or(InvalidUpdateError)?;
        if let Some(Outage::Lost(_)) = self.outbox.outage() {
            self.outbox.end_outage();
            self.show(Message::notice("Connected again."));
        }
        let before = mem::replace(&mut self.game, game);
        if before.details.id != self.game.details.id {
            self.is_changing_game = false;
            self.review = None;
            self.alerts = Alerts::default();
            self.introduce(&format!("Game {} begins", self.game.details.game_number));
        } else {
            if before.phase() == Phase::Picking {
                self.messages.extend(self.pawn_check.verify(&self.game));
            }
            self.messages.extend(describe::changes(&before, &self.game));
        }
        if before.plies.len() != self.game.plies.len() || before.phase() != self.game.phase() {
            // Drop input that was meant for the previous position.
            self.question = None;
            self.hint_squares.clear();
            self.is_offering_draw &= self.game.phase() == Phase::Ongoing && self.game.you().is_some();
            if self.game.plies.len() < before.plies.len() && self.input_mode == InputMode::Interactive {
                self.premove = None;
            }
        }
        self.save_progress();
        Ok(())
    }

    fn introduce(&mut self, heading: &str) {
        let heading = match self.game.phase() {
            _ if self.game.seats.is_empty() => "You are watching",
            Phase::Over if self.is_resumed => "",
            _ => heading,
        };
        self.messages.extend(queries::introduction(heading, &self.game, self.links.as_ref()));
    }

    fn save_progress(&mut self) {
        self.pawn_check.record_commitment(&self.game);
        let [host, guest] = Seat::BOTH.map(|seat| describe::label(&self.game, seat));
        self.effects.push_back(Effect::SaveProgress {
            title: format!("{host} against {guest}"),
            is_over: self.game.phase() == Phase::Over && self.game.terms.next.is_none(),
            commitment: self.pawn_check.commitment.clone(),
        });
    }
}
