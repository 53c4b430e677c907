//! A client for a UCI engine in another process.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use touchmove_rules::Game;

const START_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Client {
    process: Child,
    /// Each message is all of the engine's output up to an answer, so that a search wakes this thread only once.
    replies: Receiver<String>,
}

pub struct Reply {
    pub best: String,
    /// The last report of each line that the engine gave, the best first.
    pub lines: Vec<Line>,
}

#[derive(Clone, Default)]
pub struct Line {
    /// For the side to move. A mate is [`Line::MATE`].
    pub centipawns: i32,
    pub moves: Vec<String>,
}

impl Line {
    pub const MATE: i32 = 30_000;
}

impl Client {
    /// `command` is a program and its arguments, and each option is `NAME=VALUE`.
    pub fn start(command: &str, options: &[String]) -> io::Result<Client> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        let spawned = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = spawned.map_err(|error| io::Error::other(format!("cannot start {command}: {error}")))?;
        let (output, (sender, replies)) =
            (BufReader::new(process.stdout.take().expect("it is piped")), mpsc::channel());
        thread::spawn(move || {
            let mut pending = String::new();
            for line in output.lines().map_while(Result::ok) {
                pending.extend([&line, "\n"]);
                if ["uciok", "readyok", "bestmove"].iter().any(|answer| line.starts_with(answer)) {
                    let _ = sender.send(std::mem::take(&mut pending));
                }
            }
        });
        let mut client = Client { process, replies };
        client.request("uci", "uciok", START_TIMEOUT)?;
        for (name, value) in options.iter().filter_map(|option| option.split_once('=')) {
            client.request(&format!("setoption name {name} value {value}\nisready"), "readyok", START_TIMEOUT)?;
        }
        Ok(client)
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        self.request("ucinewgame\nisready", "readyok", START_TIMEOUT).map(drop)
    }

    /// `position` and `limits` are the arguments of those two commands.
    pub fn go(&mut self, position: &str, limits: &str, timeout: Duration) -> io::Result<Reply> {
        let output = self.request(&format!("position {position}\ngo {limits}"), "bestmove", timeout)?;
        let mut lines = Vec::new();
        for (index, line) in output.lines().filter_map(parse_info) {
            lines.resize(lines.len().max(index + 1), Line::default());
            lines[index] = line;
        }
        let best = output.lines().last().and_then(|last| last.split_whitespace().nth(1));
        Ok(Reply { best: best.unwrap_or_default().into(), lines })
    }

    fn request(&mut self, commands: &str, answer: &str, timeout: Duration) -> io::Result<String> {
        let deadline = Instant::now() + timeout;
        self.process.stdin.as_mut().expect("it is piped").write_all(format!("{commands}\n").as_bytes())?;
        loop {
            match self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(output) if output.lines().last().is_some_and(|last| last.starts_with(answer)) => return Ok(output),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other("the engine has stopped")),
            }
        }
    }
}

/// Formats a game as the arguments of `position`.
pub fn position(game: &Game) -> String {
    let start =
        if game.start() == Game::default().start() { "startpos".into() } else { format!("fen {}", game.start().fen()) };
    game.plies().iter().fold(format!("{start} moves"), |text, ply| format!("{text} {}", ply.before().uci(ply.played())))
}

fn parse_info(line: &str) -> Option<(usize, Line)> {
    let (fields, moves) = line.strip_prefix("info ")?.split_once(" pv ")?;
    let number = |name: &str| fields.split_once(name)?.1.split_whitespace().next()?.parse::<i32>().ok();
    let centipawns =
        number("score cp ").or_else(|| Some(if number("score mate ")? > 0 { Line::MATE } else { -Line::MATE }))?;
    let index = number("multipv ").unwrap_or(1).clamp(1, 256) as usize - 1;
    Some((index, Line { centipawns, moves: moves.split_whitespace().map(String::from).collect() }))
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
