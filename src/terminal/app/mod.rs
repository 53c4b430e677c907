//! Connects the controller to the outside: the game's socket, the saved series and background tasks.

mod background;
mod game_list;

use std::{future::pending, mem, time::Duration};

use tokio::{
    task::{JoinHandle, JoinSet},
    time::{sleep, timeout},
};

use game_list::GameList;

use super::{
    client::{Address, Outage, Socket, SocketEvent},
    computer::SavedPlace,
    controller::{Controller, Effect, Links, Setup, TaskOutput},
    describe,
    game::{Game, Phase},
    input_mode::InputMode,
    message::Message,
    series::{Plan, SEAT_IS_KEPT, Series},
};
use crate::process::error::CommandError;

/// How long quitting waits for the server to store the actions that were already entered.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);
/// How often to redraw and check for alerts while a clock runs. It shows tenths of a second.
const CLOCK_TICK_INTERVAL: Duration = Duration::from_millis(100);
const IDLE_TICK_INTERVAL: Duration = Duration::from_millis(500);

pub enum Event {
    Socket(SocketEvent),
    TaskFinished(TaskOutput),
    /// A background task has opened another series, which replaces this one.
    Opened(Box<App>),
    /// A background task has gathered the other games, to show them or to open the one with this number.
    Listed(GameList, Option<usize>),
    Tick,
}

/// One open series. A front end feeds it commands and events, and shows its controller.
pub struct App {
    pub controller: Controller,
    series: Series,
    socket: Socket,
    task: Option<JoinHandle<Event>>,
    /// The list of other games that was shown last.
    game_list: Option<GameList>,
    /// The series that this one replaced, while their servers shut down.
    closing_series: JoinSet<()>,
}

impl App {
    /// Opens a series, and waits for its game to arrive.
    pub async fn open(plan: Plan, input_mode: InputMode) -> Result<App, CommandError> {
        let series = Series::open(plan, input_mode).await?;
        let mut socket = open_socket(&series);
        let seats = series.held_seats();
        let game = match socket.next_event().await {
            SocketEvent::Game(update) => Game::from_update(None, *update, seats).ok_or(invalid_game_line(&series)),
            SocketEvent::Outage(Outage::Lost(why)) => Err(why.message),
            _ => Err(invalid_game_line(&series)),
        };
        let game = match game {
            Ok(game) => game,
            Err(mut message) => {
                if series.is_resumed {
                    message = format!("{message} {SEAT_IS_KEPT}");
                }
                series.close().await;
                return Err(CommandError::Usage(message));
            }
        };
        let links = (!series.is_local()).then(|| Links {
            server: series.public_address.clone(),
            invite: series.seats.invite.clone(),
            tokens: series.seats.held_tokens(),
        });
        let setup = Setup {
            input_mode,
            is_resumed: series.is_resumed,
            links,
            commitment: series.seats.commitment.clone(),
            me: series.player.as_ref().map(|player| player.me.clone()),
            is_challenged: series.player.as_ref().is_some_and(|player| player.is_challenged),
            stays_at_game: series.stays_at_game,
        };
        let controller = Controller::new(game, setup);
        let mut app = App { controller, series, socket, task: None, game_list: None, closing_series: JoinSet::new() };
        app.run_effects();
        Ok(app)
    }

    /// Waits for an event to [handle](App::handle). It is cancel-safe.
    pub async fn next_event(&mut self) -> Event {
        let game = &self.controller.game;
        let is_clock_running = game.running_clock().is_some() && game.details.days.is_none();
        let task = async {
            match &mut self.task {
                Some(task) => task.await.expect("a background task is never aborted"),
                None => pending().await,
            }
        };
        tokio::select! {
            event = self.socket.next_event() => Event::Socket(event),
            event = task => event,
            () = sleep(if is_clock_running { CLOCK_TICK_INTERVAL } else { IDLE_TICK_INTERVAL }) => Event::Tick,
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Socket(event) => {
                if self.controller.handle_socket_event(event).is_err() {
                    self.controller.refuse(invalid_game_line(&self.series));
                }
            }
            Event::TaskFinished(output) => {
                self.task = None;
                self.controller.finish_task(output);
            }
            Event::Opened(next) => {
                let previous = mem::replace(self, *next);
                self.controller.take_over_from(previous.controller);
                self.closing_series.spawn(previous.series.close());
            }
            Event::Listed(list, number) => {
                (self.task, self.controller.is_task_running) = (None, false);
                match number {
                    Some(number) => self.open_listed(list.plan(number), number),
                    None => self.controller.show(self.game_list.insert(list).page()),
                }
            }
            Event::Tick => {}
        }
        self.run_effects();
        self.controller.check_alerts();
    }

    /// Performs all the I/O that the controller asks for. Call it after passing input to the controller.
    pub fn run_effects(&mut self) {
        while let Some(effect) = self.controller.next_effect() {
            self.perform(effect);
        }
    }

    /// Shuts the series down, and returns the lines to print on leaving.
    pub async fn close(mut self) -> Vec<String> {
        let flush = async {
            while !self.controller.outbox.queue.is_empty() && self.controller.outbox.outage().is_none() {
                let event = self.next_event().await;
                self.handle(event);
            }
        };
        let _ = timeout(FLUSH_TIMEOUT, flush).await;
        let lines = self.closing_lines();
        drop(self.socket);
        self.series.close().await;
        self.closing_series.join_all().await;
        lines
    }

    fn closing_lines(&self) -> Vec<String> {
        let (game, mut lines) = (&self.controller.game, Vec::new());
        if game.phase() == Phase::Over {
            lines.push(describe::result_line(game));
        }
        if self.controller.outbox.unconfirmed_move(game).is_some() {
            lines.push("The server has not confirmed your last move.".into());
        }
        if self.series.is_saved() && !game.seats.is_empty() && game.phase() != Phase::Over {
            lines.push("The game is kept. To go on with it, run: touchmove play".into());
            if !self.series.is_local() && game.running_clock().is_some() {
                lines.push("The clock runs on.".into());
            }
        }
        lines
    }

    fn perform(&mut self, effect: Effect) {
        let (client, id) = (self.series.client.clone(), self.controller.game.details.id.clone());
        match effect {
            Effect::Send(action) => self.socket.send(action),
            Effect::FollowGame(next) => {
                self.series.advance_to(next);
                self.socket = open_socket(&self.series);
            }
            Effect::SaveProgress { title, is_over, commitment } => {
                self.series.seats.title = title;
                self.series.seats.is_over = is_over;
                self.series.seats.commitment = commitment;
                self.series.save();
                self.save_following_level();
                for warning in self.series.warnings.drain(..) {
                    self.controller.refuse(warning);
                }
            }
            Effect::TakeSeat => {
                if let Some(player) = &mut self.series.player {
                    player.is_challenged = false;
                }
                self.socket = open_socket(&self.series);
            }
            Effect::AnswerChallenge(answer) => self.spawn(background::answer_challenge(client, id, answer)),
            Effect::ListGames => self.gather_games(None),
            Effect::OpenListed(number) => match &self.game_list {
                Some(list) => self.open_listed(list.plan(number), number),
                None => self.gather_games(Some(number)),
            },
            Effect::ListOpponents => self.spawn(background::list_opponents(self.signed_in_server())),
            Effect::Challenge { opponent, game } => {
                self.switch_to(Plan::Challenge { server: self.signed_in_server(), opponent, game })
            }
            Effect::Mute(mutes) => self.spawn(background::mute(client, mutes)),
            Effect::ShowSignIns => self.spawn(background::show_sign_ins()),
            Effect::CheckMove { action, ply } => {
                self.spawn(background::check_move(client, id, self.series.token_for(action.seat), action, ply))
            }
            Effect::StartLocal { game, guest_name } => self.switch_to(Plan::Local { game, guest_name }),
            Effect::FetchHint { seat, position } => {
                self.spawn(background::fetch_hint(client, id, self.series.token_for(seat), position))
            }
            Effect::FetchPgn => self.spawn(background::fetch_pgn(client, id)),
            Effect::SavePgn(file) => self.spawn(background::save_pgn(client, id, file)),
            Effect::Review { chosen, opponent } => self.spawn(background::review(client, id, chosen, opponent)),
        }
    }

    /// A player's level is remembered by their server, and a script's games are not a person's.
    fn save_following_level(&mut self) {
        let game = &self.controller.game;
        let is_kept_here = self.series.player.is_none() && self.controller.input_mode == InputMode::Interactive;
        let following = game.details.bot.as_ref().and_then(|bot| bot.following);
        let counted = following.filter(|it| it.uncounted.is_none() && is_kept_here && !game.seats.is_empty());
        if let Some(next) = counted.and_then(|following| following.next)
            && let Err(error) = SavedPlace::new(next, game.details.created_at).save()
        {
            self.series.warnings.push(format!("Cannot keep your level for the next time: {error}."));
        }
    }

    /// This game's server, if a player is signed in there.
    fn signed_in_server(&self) -> Option<Address> {
        self.series.client.player_token().map(|_| self.series.client.address.clone())
    }

    fn gather_games(&mut self, number_to_open: Option<usize>) {
        let gathering = GameList::gather(self.series.seats.clone(), self.series.player.is_some());
        self.spawn_event(async move { Ok(Event::Listed(gathering.await, number_to_open)) });
    }

    fn open_listed(&mut self, plan: Option<Plan>, number: usize) {
        match plan {
            Some(Plan::Reopen(_)) if self.controller.input_mode == InputMode::Script => {
                self.controller.refuse("A kept game opens only in a terminal.")
            }
            Some(plan) => self.switch_to(plan),
            None => self.controller.refuse(format!("There is no game {number}. Type games for the list.")),
        }
    }

    /// Opens another series in the background. If that fails, this one stays open.
    fn switch_to(&mut self, plan: Plan) {
        let (closing, opening) = (mem::take(&mut self.closing_series), App::open(plan, self.controller.input_mode));
        self.spawn_event(async {
            // The series to open may be one of these, and its folder is locked until it has closed.
            closing.join_all().await;
            Ok(Event::Opened(Box::new(opening.await?)))
        });
    }

    fn spawn(&mut self, task: impl Future<Output = Result<TaskOutput, CommandError>> + Send + 'static) {
        self.spawn_event(async { task.await.map(Event::TaskFinished) });
    }

    /// Starts the background task, of which there is one at a time. Its error reaches the player as a refusal.
    fn spawn_event(&mut self, task: impl Future<Output = Result<Event, CommandError>> + Send + 'static) {
        if self.task.is_some() {
            return self.controller.refuse("The last command has not finished yet.");
        }
        self.controller.is_task_running = true;
        self.task = Some(tokio::spawn(async {
            let reason = match task.await {
                Ok(event) => return event,
                Err(CommandError::Usage(reason) | CommandError::Chess(reason)) => reason,
                Err(_) => "That did not work.".into(),
            };
            Event::TaskFinished(TaskOutput::Message(Message::refusal(reason)))
        }));
    }
}

fn open_socket(series: &Series) -> Socket {
    let mut tokens: Vec<_> = series.held_seats().into_iter().filter_map(|seat| series.token_for(seat)).collect();
    tokens.dedup();
    Socket::open(series.client.clone(), series.seats.game.clone(), tokens)
}

fn invalid_game_line(series: &Series) -> String {
    format!("{} sent a game that this version of Touchmove cannot follow.", series.client.address)
}
