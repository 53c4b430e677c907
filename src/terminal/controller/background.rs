//! The commands that take a while. Each runs beside the game, and reports back.

use std::{
    fs::{self, File},
    io::{self, Write},
    mem,
    path::{Path, PathBuf},
};

use tokio::task::{JoinHandle, spawn_blocking};
use touchmove_engine::{Level, Review};
use touchmove_rules::pgn::Reader;

use super::Controller;
use crate::{
    format::review,
    process::error::CommandError,
    terminal::{
        InputMode,
        client::wire::{NewGame, Seat},
        describe::{Message, MessageKind, Topic},
        game::{Phase, Ply},
        series::Plan,
    },
};

pub struct Task(JoinHandle<Result<TaskOutput, CommandError>>);

pub struct TaskResult(Result<TaskOutput, CommandError>);

enum TaskOutput {
    Message(Message),
    Hint(Ply),
    Review(String, Review),
    Controller(Box<Controller>),
}

impl Task {
    pub async fn report(&mut self) -> TaskResult {
        TaskResult((&mut self.0).await.expect("an errand is never aborted"))
    }
}

impl Controller {
    fn start_task(&mut self, task: impl Future<Output = Result<TaskOutput, CommandError>> + Send + 'static) {
        match self.task {
            Some(_) => self.refuse("The last command has not finished yet."),
            None => self.task = Some(Task(tokio::spawn(task))),
        }
    }

    pub(super) fn finish_task(&mut self, TaskResult(outcome): TaskResult) {
        self.task = None;
        match outcome {
            Ok(TaskOutput::Message(message)) => self.messages.push(message),
            Ok(TaskOutput::Hint(hint)) => self.give_hint(hint),
            Ok(TaskOutput::Review(text, review)) => {
                self.review = Some(review);
                self.messages.push(Message { text, kind: MessageKind::Page(Topic::Review) });
            }
            Ok(TaskOutput::Controller(next)) => {
                let mut left = mem::replace(self, *next);
                self.queued_commands = mem::take(&mut left.queued_commands);
                self.has_refused_a_move = left.has_refused_a_move;

                self.closing_series.spawn(left.series.close());
            }
            Err(CommandError::Usage(cause) | CommandError::Chess(cause)) => self.refuse(cause),
            Err(_) => self.refuse("That did not work."),
        }
    }

    pub(super) fn fetch_hint(&mut self, seat: Seat) {
        let (server, seats, before) = (self.series.server.clone(), self.series.seats.clone(), self.game.position());
        self.start_task(async move {
            let hint = server.hint(&seats.game, seats.tokens[seat].as_ref()).await?;
            let played = hint.and_then(|hint| before.read_move(&hint.uci).ok());
            Ok(TaskOutput::Hint(Ply {
                before,
                played: played.ok_or(CommandError::Usage("There is no hint here.".into()))?,
            }))
        });
    }

    /// The first hint shows the piece, and the second the move.
    fn give_hint(&mut self, hint: Ply) {
        let played = hint.played;
        if hint.before != self.game.position() {
            self.refuse("The position changed before the hint arrived.");
        } else if self.hint_squares.is_empty() {
            self.hint_squares = vec![played.from()];
            self.notify(format!("Look at your {} on {}.", played.role(), played.from()));
        } else {
            self.hint_squares = vec![played.from(), played.to()];
            self.notify(format!("Try {}.", hint.in_words()));
        }
    }

    fn pgn(&self) -> impl Future<Output = Result<String, CommandError>> + use<> {
        let (server, game) = (self.series.server.clone(), self.game.details.id.clone());
        async move { Ok(server.pgn(&game).await?) }
    }

    pub(super) fn fetch_pgn(&mut self) {
        let pgn = self.pgn();
        self.start_task(async {
            Ok(TaskOutput::Message(Message { text: pgn.await?, kind: MessageKind::Page(Topic::Pgn) }))
        });
    }

    pub(super) fn save(&mut self, file: Option<String>) {
        let name = file.unwrap_or(format!("touchmove-{}.pgn", self.game.details.id));
        let (pgn, file) = (self.pgn(), path_of(&name));
        self.start_task(async move {
            let failed = |error| CommandError::Usage(format!("Cannot save to {}: {error}.", file.display()));
            let was_there = append(&file, &pgn.await?).map_err(failed)?;
            let verb = if was_there { "Added the game to the end of" } else { "Saved the game as" };
            Ok(TaskOutput::Message(Message::notice(format!("{verb} {}", file.display()))))
        });
    }

    pub(super) fn fetch_review(&mut self) {
        if self.game.phase() != Phase::Over {
            return self.refuse("A game can be reviewed once it is over.");
        }
        let pgn = self.pgn();
        self.start_task(async {
            let game = Reader::new(pgn.await?.as_bytes()).next().and_then(|read| read.ok()?.ok());
            let game = game.ok_or(CommandError::Usage("The server's PGN of this game cannot be read.".into()))?;
            let reviewed = spawn_blocking(move || {
                let review = review::review_main_line(&game);
                TaskOutput::Review(review::write(&game, &review), review)
            });
            reviewed.await.map_err(|_| CommandError::UsageReported)
        });
    }

    /// Whether a command is being worked on away from the game's socket.
    pub fn is_task_running(&self) -> bool {
        self.task.is_some()
    }

    /// With this game's clock, and the player's name.
    pub(super) fn start_another(&mut self, level: Option<Level>) {
        let (me, players) = (self.game.seats.first().copied(), &self.game.details.players);
        let name_of = |seat: Option<Seat>| players[seat?].name.clone();
        self.change_to(Plan::Local(NewGame {
            color: self.input_mode.default_color(),
            bot: level.map(Level::number),
            name: name_of(me),
            guest_name: name_of(self.game.seats.get(1).copied()),
            clock: me.and_then(|me| players[me].time_control),
            ..NewGame::default()
        }));
    }

    pub(super) fn open_another(&mut self, number: usize) {
        let chosen = number.checked_sub(1).and_then(|index| self.other_games().nth(index));
        match chosen {
            Some(_) if self.input_mode == InputMode::Script => self.refuse("A kept game opens only in a terminal."),
            Some((kept, _)) => self.change_to(Plan::Reopen(kept)),
            None => self.refuse(format!("There is no game {number}. Type games for the list.")),
        }
    }

    /// This table stays as it is if the other cannot be opened.
    fn change_to(&mut self, plan: Plan) {
        let (closing, opening) = (mem::take(&mut self.closing_series), Controller::open(plan, self.input_mode));
        self.start_task(async {
            // It may be one of these that is wanted again.
            closing.join_all().await;
            Ok(TaskOutput::Controller(Box::new(opening.await?)))
        });
    }
}

/// A typed name has been through no shell.
fn path_of(name: &str) -> PathBuf {
    let name = name.trim_matches(['"', '\'']);
    name.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest))).unwrap_or(name.into())
}

/// Nothing is ever overwritten: a PGN file grows by a game, and any other is refused. Returns whether it was there.
fn append(file: &Path, pgn: &str) -> io::Result<bool> {
    let was_there = fs::exists(file)?;
    if was_there && !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
        return Err(io::Error::other("it exists, and games are added only to files whose names end in .pgn"));
    }
    let mut out = File::options().append(true).create(true).open(file)?;
    out.write_all(format!("{}{pgn}", if was_there { "\n" } else { "" }).as_bytes())?;
    out.sync_all().map(|()| was_there)
}
