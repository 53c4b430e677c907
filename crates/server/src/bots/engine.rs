//! A UCI engine that the host has added. One process serves all of its games, one move at a time.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Mutex, oneshot},
    time::timeout,
};
use touchmove_protocol::BotFailure;
use touchmove_rules::{Game, Move};
use touchmove_session::sanitize_name;

use super::{
    command,
    error::EngineError,
    options::{CHESS960, DeclaredOptions},
    process::Process,
};

const START_TIMEOUT: Duration = Duration::from_secs(20);
/// How long to wait for a reply, beyond any time that the engine was given to search.
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);
/// The least time to wait for a move, however little is on the engine's clock.
const MIN_MOVE_TIMEOUT: Duration = Duration::from_millis(200);
/// The most of its remaining time that an engine may use on one move, so that a failure comes before its flag.
const MAX_SHARE_OF_CLOCK: f32 = 0.6;
const MIN_MOVE_TIME: Duration = Duration::from_millis(10);
const MAX_NAME_CHARS: usize = 40;
/// How many of its last lines are shown if an engine fails with its options. Stockfish explains itself in five.
const SHOWN_LINES: usize = 5;

/// A UCI engine to offer as an opponent.
#[derive(Clone, Debug)]
pub struct EngineConfig {
    /// A program with its arguments, such as `gnuchess --uci`, after an optional `NAME=`.
    pub command: String,
    /// The UCI options to set, in order. Each is `NAME=VALUE`, or the name of a button.
    pub options: Vec<String>,
}

pub struct ExternalEngine {
    pub name: String,
    pub plays_chess960: bool,
    command: Vec<String>,
    /// The lines that set the host's options in a new process, and then `isready`.
    setup: String,
    /// A turn takes the process out and puts it back only on success, so a failed process is dropped and killed.
    idle: Mutex<Option<Process>>,
}

impl ExternalEngine {
    pub async fn start(config: &EngineConfig) -> Result<ExternalEngine, EngineError> {
        let (name, command) = command::parse(&config.command)?;
        let mut process =
            Process::spawn(&command).map_err(|error| EngineError::Spawn { program: command[0].clone(), error })?;

        let mut own_name = String::new();
        let mut declared = DeclaredOptions::default();
        let greeting = process.ask("uci", "uciok", START_TIMEOUT, |line| {
            declared.read(line);
            if let Some(name) = line.strip_prefix("id name ") {
                own_name = name.to_owned();
            }
        });
        greeting.await.map_err(|_| EngineError::NotUci)?;
        let settings = config.options.iter().map(|setting| Ok(declared.command_for(setting)? + "\n"));
        let setup = settings.collect::<Result<String, EngineError>>()? + "isready";
        if config.options.is_empty() {
            // Some engines load their networks only now.
            process.ask(&setup, "readyok", START_TIMEOUT, |_| {}).await.map_err(|_| EngineError::NotUci)?;
        } else {
            try_options(&mut process, &setup).await?;
        }
        let name = [name, &own_name].into_iter().map(sanitize_name).find(|name| !name.is_empty());
        let name = name.as_deref().unwrap_or("Engine").chars().take(MAX_NAME_CHARS).collect();
        let plays_chess960 = declared.has(CHESS960);
        Ok(ExternalEngine { name, plays_chess960, command, setup, idle: Mutex::new(Some(process)) })
    }

    /// Asks for a move within `time`. If none comes, it fails before the engine's flag falls.
    pub async fn choose(self: &Arc<Self>, game: Game, now: Duration, time: Duration) -> Result<Move, BotFailure> {
        let left = game.deadline().map(|flag| flag.saturating_sub(now).mul_f32(MAX_SHARE_OF_CLOCK));
        let time_limit = left.unwrap_or(Duration::MAX).clamp(MIN_MOVE_TIMEOUT, START_TIMEOUT + REPLY_TIMEOUT);
        let engine = self.clone();
        let due = Instant::now() + time;
        let (sender, answer) = oneshot::channel();
        // Use another task, so that a takeback does not cancel an exchange with the process half way.
        tokio::spawn(async move {
            let mut idle = engine.idle.lock().await;
            if !sender.is_closed() {
                let _ = sender.send(engine.take_turn(&mut idle, &game, due).await);
            }
        });
        let chosen = match timeout(time_limit, answer).await {
            Ok(Ok(chosen)) => chosen,
            _ => Err(BotFailure::Silent),
        };
        chosen.inspect_err(|failure| tracing::warn!("the engine {:?} gave no move: {failure:?}", self.name))
    }

    async fn take_turn(
        self: &Arc<Self>,
        idle: &mut Option<Process>,
        game: &Game,
        due: Instant,
    ) -> Result<Move, BotFailure> {
        let mut process = match idle.take().and_then(Process::if_running) {
            Some(process) => process,
            None => {
                let mut process = Process::spawn(&self.command).map_err(|_| BotFailure::Stopped)?;
                process.ask("uci", "uciok", START_TIMEOUT, |_| {}).await?;
                process.ask(&self.setup, "readyok", START_TIMEOUT, |_| {}).await?;
                process
            }
        };
        let variant = format!("setoption name {CHESS960} value {}\n", game.start().is_chess960());
        let new_game = format!("{}ucinewgame\nisready", if self.plays_chess960 { &variant } else { "" });
        process.ask(&new_game, "readyok", REPLY_TIMEOUT, |_| {}).await?;

        // Each waiting turn holds an `Arc` of the engine, so this divides the time among them, with one share to spare.
        let share = due.saturating_duration_since(Instant::now()) / Arc::strong_count(self) as u32;
        let move_time = share.max(MIN_MOVE_TIME);
        let go = format!("{}\ngo movetime {}", position_command(game), move_time.as_millis());
        let answer = process.ask(&go, "bestmove", move_time + REPLY_TIMEOUT, |_| {}).await?;
        let chosen = answer.split_whitespace().nth(1).and_then(|text| game.position().read_move(text).ok());
        *idle = chosen.is_some().then_some(process);
        chosen.ok_or(BotFailure::Nonsense)
    }
}

/// Sets the options and asks for a move, since an engine may open the files that they name only when it first searches.
async fn try_options(process: &mut Process, setup: &str) -> Result<(), EngineError> {
    let go = format!("ucinewgame\nposition startpos\ngo movetime {}", MIN_MOVE_TIME.as_millis());
    let mut last_lines = VecDeque::new();
    let mut keep = |line: &str| {
        last_lines.push_back(line.to_owned());
        last_lines.drain(..last_lines.len().saturating_sub(SHOWN_LINES));
    };
    for (lines, answer) in [(setup, "readyok"), (&go, "bestmove")] {
        if process.ask(lines, answer, START_TIMEOUT, &mut keep).await.is_err() {
            return Err(EngineError::FailsWithOptions(last_lines.into()));
        }
    }
    Ok(())
}

fn position_command(game: &Game) -> String {
    let moves: String = game.plies().iter().map(|ply| format!(" {}", ply.before().uci(ply.played()))).collect();
    format!("position fen {}{}{moves}", game.start().fen(), if moves.is_empty() { "" } else { " moves" })
}
