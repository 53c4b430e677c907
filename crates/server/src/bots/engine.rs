//! A UCI engine that the host has added. One process serves all of its games, in turn.

use std::{
    io,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{sync::Mutex, time::timeout};
use touchmove_rules::{Game, Move};

use super::process::Process;
use crate::{
    protocol::BotFailure,
    table::{BotTurn, one_line},
};

const START_TIME: Duration = Duration::from_secs(20);
/// How long past its time an engine is waited for.
const GRACE: Duration = Duration::from_secs(5);
const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("give a program, with any arguments, and close each quote")]
    NoCommand,
    #[error("{0}")]
    Spawn(io::Error),
    #[error("it does not answer \"uci\" with \"uciok\" (some engines need an argument, such as --uci)")]
    NotUci,
    #[error("another is called {0:?}, so give it a name, as in NAME=PROGRAM")]
    SameName(String),
}

pub struct OutsideEngine {
    pub name: String,
    pub plays_chess960: bool,
    command: Vec<String>,
    /// Empty while a turn has the process, so that one which fails or is dropped ends it.
    idle: Mutex<Option<Process>>,
    /// Each turn under way holds a copy.
    turns: Arc<()>,
}

impl OutsideEngine {
    /// `flag` is `[NAME=]COMMAND`.
    pub async fn start(flag: &str) -> Result<OutsideEngine, EngineError> {
        let is_name = |text: &str| !text.contains(['/', '\\']) && !text.contains(" -");
        let (name, command) = flag.split_once('=').filter(|(name, _)| is_name(name)).unwrap_or(("", flag));
        // A path with spaces or backslashes needs no quotes.
        let words = if Path::new(command).is_file() { Some(vec![command.to_owned()]) } else { shlex::split(command) };
        let command = words.filter(|words| !words.is_empty()).ok_or(EngineError::NoCommand)?;
        let mut process = Process::spawn(&command).map_err(EngineError::Spawn)?;

        let (mut names, mut plays_chess960) = ([name.to_owned(), String::new(), "Engine".to_owned()], false);
        let greeting = process.ask("uci", "uciok", |line| {
            plays_chess960 |= line.starts_with("option name UCI_Chess960 ");
            if let Some(own_name) = line.strip_prefix("id name ") {
                names[1] = own_name.to_owned();
            }
        });
        timeout(START_TIME, greeting).await.ok().and_then(Result::ok).ok_or(EngineError::NotUci)?;
        let name = names.iter().map(|name| one_line(name)).find(|name| !name.is_empty()).unwrap_or_default();
        let name = name.chars().take(LONGEST_NAME).collect();
        Ok(OutsideEngine { name, plays_chess960, command, idle: Mutex::new(Some(process)), turns: Arc::default() })
    }

    /// It gives up before the engine's flag falls, so that a failure costs nobody the game.
    pub async fn choose(&self, turn: &BotTurn, time: Duration) -> Result<Move, BotFailure> {
        let left = turn.game.deadline().map(|flag| flag.saturating_sub(turn.now).mul_f32(0.6));
        let patience = left.unwrap_or(Duration::MAX).clamp(Duration::from_millis(200), START_TIME + GRACE);
        let chosen = timeout(patience, self.take_turn(&turn.game, time)).await.unwrap_or(Err(BotFailure::Silent));
        chosen.inspect_err(|failure| tracing::warn!("the engine {:?} gave no move: {failure:?}", self.name))
    }

    async fn take_turn(&self, game: &Game, time: Duration) -> Result<Move, BotFailure> {
        let (_counted, began) = (self.turns.clone(), Instant::now());
        let mut idle = self.idle.lock().await;
        let mut process = match idle.take().and_then(Process::if_running) {
            Some(process) => process,
            None => {
                let mut process = Process::spawn(&self.command).map_err(|_| BotFailure::Stopped)?;
                process.ask("uci", "uciok", |_| {}).await?;
                process
            }
        };
        let variant = format!("setoption name UCI_Chess960 value {}\n", game.start().is_chess960());
        let setup = format!("{}ucinewgame\nisready", if self.plays_chess960 { &variant } else { "" });
        process.ask(&setup, "readyok", |_| {}).await?;

        let share = time / Arc::strong_count(&self.turns) as u32;
        let move_time = share.min(time.saturating_sub(began.elapsed())).max(Duration::from_millis(10));
        let go = format!("{}\ngo movetime {}", position(game), move_time.as_millis());
        let answer = timeout(move_time + GRACE, process.ask(&go, "bestmove", |_| {}))
            .await
            .map_err(|_| BotFailure::Silent)??;
        let chosen = answer.split_whitespace().nth(1).and_then(|text| game.position().read_move(text).ok());
        *idle = chosen.is_some().then_some(process);
        chosen.ok_or(BotFailure::Nonsense)
    }
}

fn position(game: &Game) -> String {
    let moves: String = game.plies().iter().map(|ply| format!(" {}", ply.before().uci(ply.played()))).collect();
    format!("position fen {}{}{moves}", game.start().fen(), if moves.is_empty() { "" } else { " moves" })
}
