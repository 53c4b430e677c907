//! All that a player can do and is told, whether on the full screen or line by line.

mod actions;
mod alerts;
mod background;
mod command;
mod fairness;
mod queries;
mod updates;

use std::{
    collections::VecDeque,
    future::pending,
    mem,
    time::{Duration, Instant},
};

pub use actions::Question;
use alerts::Alerts;
use background::{Task, TaskResult};
pub use command::{Command, GameCommand, MAX_LINE_BYTES, Offer, Query, parse_level};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};
use touchmove_engine::Review;
use touchmove_rules::Square;
use updates::invalid_game_line;

use super::{
    InputMode,
    client::{
        Access, Outage, Socket, SocketEvent,
        wire::{Action, Hand, Seat},
    },
    describe::{Message, MessageKind},
    game::{Game, Phase},
    series::{Plan, Series},
};
use crate::process::error::CommandError;

/// How long leaving waits for what was typed to reach the server's disk.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

pub enum Event {
    SocketEvent(SocketEvent),
    TaskResult(TaskResult),
    Tick,
}

pub struct Controller {
    pub game: Game,
    pub series: Series,
    pub outage: Option<(Outage, Instant)>,
    pub question: Option<Question>,
    pub review: Option<Review>,
    pub is_flipped: bool,
    pub has_quit: bool,
    pub has_refused_a_move: bool,
    /// The squares that a hint points at.
    pub hint_squares: Vec<Square>,
    /// A move that was made out of turn, and is tried when the turn comes.
    pub premove: Option<String>,
    /// A draw offer waits to go with this player's next move.
    pub is_offering_draw: bool,
    input_mode: InputMode,
    socket: Socket,
    /// The first is with the server. Its refusal drops the others.
    outbox: VecDeque<(Seat, Action)>,
    queued_commands: VecDeque<Command>,
    task: Option<Task>,
    messages: Vec<Message>,
    alerts: Alerts,
    my_pick: Option<Hand>,
    /// The series that were left for this one, and are closing.
    closing_series: JoinSet<()>,
}

impl Controller {
    pub async fn open(plan: Plan, input_mode: InputMode) -> Result<Controller, CommandError> {
        let series = Series::open(plan, input_mode).await?;
        let mut socket = socket_for(&series);
        let seats = Seat::BOTH.into_iter().filter(|&seat| series.seats.tokens[seat].is_some()).collect();
        let game = match socket.next_event().await {
            SocketEvent::Game(update) => Game::updated(None, *update, seats).ok_or(invalid_game_line(&series)),
            SocketEvent::Outage(Outage::Lost(why)) => Err(why.message),
            _ => Err(invalid_game_line(&series)),
        };
        let game = match game {
            Ok(game) => game,
            Err(cause) => {
                let advice = " Your seat is kept. To start another game, run: touchmove play --new";
                let error = CommandError::Usage(cause + if series.is_resumed { advice } else { "" });
                series.close().await;
                return Err(error);
            }
        };
        let mut controller = Controller {
            game,
            series,
            outage: None,
            question: None,
            review: None,
            is_flipped: false,
            has_quit: false,
            has_refused_a_move: false,
            hint_squares: Vec::new(),
            premove: None,
            is_offering_draw: false,
            input_mode,
            socket,
            outbox: VecDeque::new(),
            queued_commands: VecDeque::new(),
            task: None,
            messages: Vec::new(),
            alerts: Alerts::default(),
            my_pick: None,
            closing_series: JoinSet::new(),
        };
        controller.introduce(if controller.series.is_resumed { "Your game goes on" } else { "New game" });
        controller.save_progress();
        Ok(controller)
    }

    /// Waits for something to [handle](Table::handle). It can be cancelled without loss.
    pub async fn next_event(&mut self) -> Event {
        let tick = Duration::from_millis(if self.game.running_clock().is_some() { 100 } else { 500 });
        let report = async {
            match &mut self.task {
                Some(task) => task.report().await,
                None => pending().await,
            }
        };
        tokio::select! {
            news = self.socket.next_event() => Event::SocketEvent(news),
            report = report => Event::TaskResult(report),
            () = sleep(tick) => Event::Tick,
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::SocketEvent(news) => self.handle_socket_event(news),
            Event::TaskResult(report) => self.finish_task(report),
            Event::Tick => {}
        }
        self.check_alerts();
        self.run_queued();
    }

    /// Commands run in the order given, each once the one before has its answer.
    pub fn enter(&mut self, command: Command) {
        self.queued_commands.push_back(command);
        self.run_queued();
    }

    /// Whether the last command has yet to get its answer, which is on its way.
    pub fn is_busy(&self) -> bool {
        self.outage.is_none() && self.has_pending_work()
    }

    /// Whether the last command has yet to get its answer, however long that may take.
    pub fn has_pending_work(&self) -> bool {
        !self.outbox.is_empty() || self.task.is_some() || self.series.seats.game != self.game.details.id
    }

    /// The move that the server has not confirmed yet, in UCI.
    pub fn unconfirmed_move(&self) -> Option<&str> {
        match self.outbox.front()? {
            (_, Action::Move { text, ply, .. }) if *ply == self.game.plies.len() => Some(text),
            _ => None,
        }
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }

    /// Returns what to say on leaving.
    pub async fn close(mut self) -> Vec<String> {
        let flush = async {
            while !self.outbox.is_empty() && self.outage.is_none() {
                let event = self.next_event().await;
                self.handle(event);
            }
        };
        let _ = timeout(FLUSH_TIMEOUT, flush).await;
        let is_saved = self.series.is_saved() && self.game.phase() != Phase::Over;
        let farewell = [
            (self.game.phase() == Phase::Over, self.game.result_line()),
            (self.unconfirmed_move().is_some(), "The server has not confirmed your last move.".into()),
            (is_saved, "The game is kept. To go on with it, run: touchmove play".into()),
            (is_saved && !self.series.is_local() && self.game.running_clock().is_some(), "The clock runs on.".into()),
        ];
        drop(self.socket);
        self.series.close().await;
        self.closing_series.join_all().await;
        farewell.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect()
    }

    fn notify(&mut self, text: impl Into<String>) {
        self.messages.push(Message::notice(text));
    }

    fn refuse(&mut self, text: impl Into<String>) {
        self.messages.push(Message { text: text.into(), kind: MessageKind::Refusal(Vec::new()) });
    }

    /// The link for the second player, while that seat is free.
    pub fn invitation(&self) -> Option<String> {
        let invite = self.series.seats.invite.clone().filter(|_| self.game.phase() == Phase::Waiting)?;
        Some(self.series.link(Access::Invite(invite)).to_string())
    }

    /// Does whatever was waiting for the last answer, or for this player's turn.
    fn run_queued(&mut self) {
        while !self.is_busy() && !self.has_quit {
            if let Some(next) = self.game.terms.next.clone().filter(|_| !self.has_pending_work()) {
                self.series.advance_to(next);
                self.socket = socket_for(&self.series);
            } else if let Some(premove) = self.take_due_premove() {
                self.play(&premove);
            } else if let Some(command) = self.queued_commands.pop_front() {
                self.run(command);
            } else {
                break;
            }
        }
    }
}

fn socket_for(series: &Series) -> Socket {
    Socket::open(series.server.clone(), series.seats.game.clone(), series.seats.held_tokens())
}
