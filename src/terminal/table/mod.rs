//! All that a player can do and is told, whether on the full screen or line by line.

mod acting;
mod answering;
mod command;
mod errands;
mod fairness;
mod hearing;
mod vigil;

use std::{
    collections::VecDeque,
    future::pending,
    mem,
    time::{Duration, Instant},
};

pub use acting::Question;
pub use command::{Act, Command, LONGEST_LINE, Offer, Read, level};
use errands::{Errand, Report};
use hearing::senseless;
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};
use touchmove_engine::Review;
use touchmove_rules::Square;
use vigil::Vigil;

use super::{
    Audience,
    client::{
        Grant, News, Socket, Trouble,
        wire::{Action, Hand, Seat},
    },
    game::{Game, Phase},
    series::{Plan, Series},
    words::{Kind, Remark},
};
use crate::failure::Failure;

/// How long leaving waits for what was typed to reach the server's disk.
const LAST_WORDS: Duration = Duration::from_secs(2);

pub enum Event {
    News(News),
    Report(Report),
    Tick,
}

pub struct Table {
    pub game: Game,
    pub series: Series,
    pub trouble: Option<(Trouble, Instant)>,
    pub question: Option<Question>,
    pub review: Option<Review>,
    pub is_flipped: bool,
    pub has_quit: bool,
    pub has_refused_a_move: bool,
    /// The squares that a hint points at.
    pub hinted: Vec<Square>,
    /// A move that was made out of turn, and is tried when the turn comes.
    pub premove: Option<String>,
    /// A draw offer waits to go with this player's next move.
    pub is_offering_draw: bool,
    audience: Audience,
    socket: Socket,
    /// The first is with the server. Its refusal drops the others.
    outbox: VecDeque<(Seat, Action)>,
    typed_ahead: VecDeque<Command>,
    errand: Option<Errand>,
    remarks: Vec<Remark>,
    vigil: Vigil,
    my_pick: Option<Hand>,
    /// The series that were left for this one, and are closing.
    predecessors: JoinSet<()>,
}

impl Table {
    pub async fn open(plan: Plan, audience: Audience) -> Result<Table, Failure> {
        let series = Series::open(plan, audience).await?;
        let mut socket = socket_for(&series);
        let seats = Seat::BOTH.into_iter().filter(|&seat| series.seats.tokens[seat].is_some()).collect();
        let game = match socket.news().await {
            News::Game(update) => Game::updated(None, *update, seats).ok_or(senseless(&series)),
            News::Trouble(Trouble::Lost(why)) => Err(why.message),
            _ => Err(senseless(&series)),
        };
        let game = match game {
            Ok(game) => game,
            Err(cause) => {
                let advice = " Your seat is kept. To start another game, run: touchmove play --new";
                let failure = Failure::Usage(cause + if series.is_resumed { advice } else { "" });
                series.close().await;
                return Err(failure);
            }
        };
        let mut table = Table {
            game,
            series,
            trouble: None,
            question: None,
            review: None,
            is_flipped: false,
            has_quit: false,
            has_refused_a_move: false,
            hinted: Vec::new(),
            premove: None,
            is_offering_draw: false,
            audience,
            socket,
            outbox: VecDeque::new(),
            typed_ahead: VecDeque::new(),
            errand: None,
            remarks: Vec::new(),
            vigil: Vigil::default(),
            my_pick: None,
            predecessors: JoinSet::new(),
        };
        table.introduce(if table.series.is_resumed { "Your game goes on" } else { "New game" });
        table.take_stock();
        Ok(table)
    }

    /// Waits for something to [handle](Table::handle). It can be cancelled without loss.
    pub async fn next_event(&mut self) -> Event {
        let tick = Duration::from_millis(if self.game.running_clock().is_some() { 100 } else { 500 });
        let report = async {
            match &mut self.errand {
                Some(errand) => errand.report().await,
                None => pending().await,
            }
        };
        tokio::select! {
            news = self.socket.news() => Event::News(news),
            report = report => Event::Report(report),
            () = sleep(tick) => Event::Tick,
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::News(news) => self.hear(news),
            Event::Report(report) => self.finish_errand(report),
            Event::Tick => {}
        }
        self.keep_vigil();
        self.carry_on();
    }

    /// Commands run in the order given, each once the one before has its answer.
    pub fn enter(&mut self, command: Command) {
        self.typed_ahead.push_back(command);
        self.carry_on();
    }

    /// Whether the last command has yet to get its answer, which is on its way.
    pub fn is_answering(&self) -> bool {
        self.trouble.is_none() && self.is_unsettled()
    }

    /// Whether the last command has yet to get its answer, however long that may take.
    pub fn is_unsettled(&self) -> bool {
        !self.outbox.is_empty() || self.errand.is_some() || self.series.seats.game != self.game.details.id
    }

    /// The move that the server has not confirmed yet, in UCI.
    pub fn unconfirmed_move(&self) -> Option<&str> {
        match self.outbox.front()? {
            (_, Action::Move { text, ply, .. }) if *ply == self.game.plies.len() => Some(text),
            _ => None,
        }
    }

    pub fn take_remarks(&mut self) -> Vec<Remark> {
        mem::take(&mut self.remarks)
    }

    /// Returns what to say on leaving.
    pub async fn close(mut self) -> Vec<String> {
        let last_words = async {
            while !self.outbox.is_empty() && self.trouble.is_none() {
                let event = self.next_event().await;
                self.handle(event);
            }
        };
        let _ = timeout(LAST_WORDS, last_words).await;
        let is_kept = self.series.is_kept() && self.game.phase() != Phase::Over;
        let farewell = [
            (self.game.phase() == Phase::Over, self.game.result_line()),
            (self.unconfirmed_move().is_some(), "The server has not confirmed your last move.".into()),
            (is_kept, "The game is kept. To go on with it, run: touchmove play".into()),
            (is_kept && !self.series.is_local() && self.game.running_clock().is_some(), "The clock runs on.".into()),
        ];
        drop(self.socket);
        self.series.close().await;
        self.predecessors.join_all().await;
        farewell.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect()
    }

    fn say(&mut self, text: impl Into<String>) {
        self.remarks.push(Remark::notice(text));
    }

    fn refuse(&mut self, text: impl Into<String>) {
        self.remarks.push(Remark { text: text.into(), kind: Kind::Refusal(Vec::new()) });
    }

    /// The link for the second player, while that seat is free.
    pub fn invitation(&self) -> Option<String> {
        let invite = self.series.seats.invite.clone().filter(|_| self.game.phase() == Phase::Waiting)?;
        Some(self.series.link(Grant::Invite(invite)).to_string())
    }

    /// Does whatever was waiting for the last answer, or for this player's turn.
    fn carry_on(&mut self) {
        while !self.is_answering() && !self.has_quit {
            if let Some(next) = self.game.terms.next.clone().filter(|_| !self.is_unsettled()) {
                self.series.move_on_to(next);
                self.socket = socket_for(&self.series);
            } else if let Some(premove) = self.take_due_premove() {
                self.play(&premove);
            } else if let Some(command) = self.typed_ahead.pop_front() {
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
