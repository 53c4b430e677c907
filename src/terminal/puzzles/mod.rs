//! Puzzles in the terminal: one move or command a line, with the board printed or spoken.

mod board;
mod home;

use std::io::{self, IsTerminal, Write};

pub use board::BoardStyle;
use home::Home;
use touchmove_engine::puzzles::THEMES;
use touchmove_protocol::{
    PuzzleAttempt, PuzzleChoice, PuzzleInfo, PuzzleRating, PuzzleRequest, PuzzleResult, PuzzleStatus,
};
use touchmove_rules::{Move, Position};

use super::{
    client::{Address, Client, ClientError},
    controller::{Command, GameCommand, MAX_LINE_BYTES, Query},
    describe::{announcement, move_in_words, position},
    game::Ply,
    line_mode::{Input, read_in_background},
    text::{list, sentences},
};
use crate::{
    format::scoresheet,
    process::{error::CommandError, signals::Signals, stdin::Line},
};

const HELP: &str = "\
e4, Nf3, e2e4, O-O: Play a move. Words work too: knight to f3.
hint: Learn which piece moves, and then the move. It counts as a miss.
skip: Go on to another puzzle.
board, rank 4, file e: Read the board, a rank or a file.
find knight: Say where the knights are.
legal, legal e2: List the legal moves, or those of one piece.
last, fen: Repeat the last move, or show the position as a FEN.
quit: Leave. Your rating is kept.";

/// How many of the latest puzzles are not given again.
const MAX_SKIPPED: usize = 100;
const MIN_COLUMNS: usize = 30;

/// Gives the puzzles that are due again, and then new ones, until the player quits or the input ends.
pub async fn solve(
    server: Option<Address>,
    is_local: bool,
    choice: PuzzleChoice,
    style: BoardStyle,
) -> Result<(), CommandError> {
    let mut signals = Signals::listen()?;
    let home = Home::open(server, is_local).await?;
    let outcome = tokio::select! {
        outcome = solve_each(&home.client, choice, style) => outcome,
        () = signals.recv() => Ok(()),
    };
    home.close().await;
    outcome
}

async fn solve_each(client: &Client, mut choice: PuzzleChoice, style: BoardStyle) -> Result<(), CommandError> {
    let (mut shown, mut input) = (Vec::<String>::new(), read_in_background());
    loop {
        choice.skip = Some(shown[shown.len().saturating_sub(MAX_SKIPPED)..].to_vec());
        let is_due = choice.theme.is_none() && choice.id.is_none();
        let mut chosen = client.choose_puzzle(&PuzzleChoice { is_due: Some(is_due), ..choice.clone() }).await?;
        let is_due = is_due && chosen.puzzle.is_some();
        if chosen.puzzle.is_none() {
            chosen = client.choose_puzzle(&choice).await?;
        }
        if shown.is_empty() {
            say(&format!("{} Type help for the commands.", rating_line(chosen.rating)))?;
        }
        let Some(info) = chosen.puzzle else { return Ok(say("No such puzzle is left.")?) };
        say(&format!("\nPuzzle {}{}.", info.id, if is_due { ", which you missed before" } else { "" }))?;
        choice.id = None;
        shown.push(info.id.clone());
        if Solving::new(client, info, style)?.run(&mut input).await? == Next::Quit {
            return Ok(());
        }
    }
}

#[derive(PartialEq)]
enum Next {
    Line,
    Puzzle,
    Quit,
}

/// One puzzle in progress.
struct Solving<'a> {
    client: &'a Client,
    info: PuzzleInfo,
    style: BoardStyle,
    /// The opponent's last move. The solver is to move after it.
    last: Ply,
    right_moves: Vec<String>,
    has_hint: bool,
}

impl<'a> Solving<'a> {
    fn new(client: &'a Client, info: PuzzleInfo, style: BoardStyle) -> Result<Solving<'a>, CommandError> {
        let before: Position = info.start.before.fen.parse()?;
        let setup = info.start.setup.as_ref().map_or("", |setup| &setup.played.uci);
        let last = Ply { before, played: read_answer(client, &before, setup)? };
        Ok(Solving { client, info, style, last, right_moves: Vec::new(), has_hint: false })
    }

    async fn run(mut self, input: &mut Input) -> Result<Next, CommandError> {
        self.show_turn("Find the best move")?;
        loop {
            let line = match input.recv().await.transpose()? {
                None => return Ok(Next::Quit),
                Some(Line::Text(line)) => line,
                Some(Line::TooLong) => {
                    say(&format!("A line can have at most {MAX_LINE_BYTES} bytes."))?;
                    continue;
                }
            };
            let next = match self.enter(line.trim()).await {
                // The puzzle stays as it is, so that the line can be typed again when the server is back.
                Err(Failure::Server(error)) if error.is_transient() => say(&error.message).map(|()| Next::Line)?,
                Err(Failure::Server(error)) => return Err(error.into()),
                Err(Failure::Output(error)) => return Err(error.into()),
                Ok(next) => next,
            };
            if next != Next::Line {
                return Ok(next);
            }
        }
    }

    async fn enter(&mut self, line: &str) -> Result<Next, Failure> {
        if ["skip", "next"].iter().any(|word| word.eq_ignore_ascii_case(line)) {
            return Ok(Next::Puzzle);
        }
        let reply = match Command::parse(line) {
            None => return Ok(Next::Line),
            Some(Command::Quit) => return Ok(Next::Quit),
            Some(Command::Game(GameCommand::Move(text))) => match self.last.after().read_move(&text) {
                Ok(legal) => return self.play(legal).await,
                Err(refusal) => refusal.to_string(),
            },
            Some(Command::Game(GameCommand::Hint)) => self.hint().await?,
            Some(Command::Query(query)) => self.answer(query),
            Some(Command::Invalid(usage)) => usage,
            Some(_) => NOT_HERE.into(),
        };
        say(&reply)?;
        Ok(Next::Line)
    }

    fn answer(&self, query: Query) -> String {
        let now = self.last.after();
        match query {
            Query::Board => board::show(&self.last, self.style),
            Query::Rank(rank) => position::rank(&now, rank),
            Query::File(file) => position::file(&now, file),
            Query::Find(role) => position::find(&now, role),
            Query::Legal(from) => position::legal(&now, from),
            Query::Ways => position::ways_out(&now),
            Query::Last => announcement(&self.last),
            Query::Fen => now.fen(),
            Query::Help => HELP.into(),
            _ => NOT_HERE.into(),
        }
    }

    async fn hint(&mut self) -> Result<String, Failure> {
        let (before, result) = (self.last.after(), self.send(None).await?);
        let PuzzleStatus::Hint { right } = &result.status else { return Err(unexpected(self.client).into()) };
        let played = read_answer(self.client, &before, &right.uci)?;
        let hint = if std::mem::replace(&mut self.has_hint, true) {
            format!("The move is {}.", move_in_words(&Ply { before, played }))
        } else {
            format!("Move the {} on {}.", played.role(), played.from())
        };
        Ok(sentences([hint].into_iter().chain(rating_change(&result))))
    }

    async fn play(&mut self, legal: Move) -> Result<Next, Failure> {
        let before = self.last.after();
        let result = self.send(Some(before.uci(legal))).await?;
        let (mut plies, mut now) = (Vec::new(), before);
        for ply in &result.plies {
            let played = read_answer(self.client, &now, &ply.played.uci)?;
            plies.push(Ply { before: now, played });
            now = now.play_unchecked(played);
        }
        let (mut lines, next) = match &result.status {
            PuzzleStatus::GoOn { .. } => {
                self.last = plies.pop().ok_or_else(|| unexpected(self.client))?;
                self.right_moves.push(before.uci(legal));
                self.has_hint = false;
                say("Right.")?;
                return Ok(self.show_turn("Go on").map(|()| Next::Line)?);
            }
            PuzzleStatus::Solved { intended } => {
                let verdict = match intended {
                    Some(intended) => format!("That is as good as {}. Solved!", intended.san),
                    None if now.is_checkmate() => "Checkmate. Solved!".into(),
                    None => "Solved!".into(),
                };
                let about = format!("It is rated {}. Its themes: {}.", self.info.rating, self.theme_names());
                (vec![verdict, about], Next::Puzzle)
            }
            PuzzleStatus::SlowerMate => (vec!["That mates too, but there is a quicker way.".into()], Next::Line),
            PuzzleStatus::Wrong { reason } => {
                let line = match self.style {
                    BoardStyle::Words => sentences(plies.iter().map(announcement)),
                    _ => scoresheet(&before, &plies.iter().map(|ply| ply.played).collect::<Vec<_>>()),
                };
                (vec![line, reason.clone()], Next::Line)
            }
            PuzzleStatus::Hint { .. } => return Err(unexpected(self.client).into()),
        };
        lines.extend(rating_change(&result));
        lines.extend((next == Next::Line).then(|| "That move is taken back. Try again.".into()));
        say(&sentences(lines))?;
        Ok(next)
    }

    /// As `--theme` takes them.
    fn theme_names(&self) -> String {
        list(self.info.themes.iter().filter(|theme| THEMES.contains(&theme.as_str())).cloned(), ", ", "none")
    }

    async fn send(&self, text: Option<String>) -> Result<PuzzleResult, ClientError> {
        let attempt = PuzzleAttempt { moves: self.right_moves.clone(), text, language: None };
        self.client.play_puzzle(&PuzzleRequest { id: self.info.id.clone(), attempt, is_rated: true }).await
    }

    fn show_turn(&self, task: &str) -> io::Result<()> {
        if self.style != BoardStyle::Words || self.right_moves.is_empty() {
            say(&board::show(&self.last, self.style))?;
        }
        let now =
            if self.style == BoardStyle::Words && self.right_moves.is_empty() { "The last move was " } else { "" };
        say(&format!("{now}{} {task} for {}.", announcement(&self.last), self.last.after().turn()))
    }
}

const NOT_HERE: &str = "That is not for puzzles. Type help for the commands.";

enum Failure {
    Server(ClientError),
    Output(io::Error),
}

impl From<ClientError> for Failure {
    fn from(error: ClientError) -> Failure {
        Failure::Server(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

fn read_answer(client: &Client, position: &Position, uci: &str) -> Result<Move, ClientError> {
    position.read_move(uci).map_err(|_| unexpected(client))
}

fn unexpected(client: &Client) -> ClientError {
    ClientError::invalid_response(&client.address, "its answer does not fit the puzzle")
}

fn rating_change(result: &PuzzleResult) -> Option<String> {
    result.rating.filter(|rating| rating.change != 0).map(rating_line)
}

fn rating_line(PuzzleRating { value, is_provisional, change }: PuzzleRating) -> String {
    let change = if change == 0 { String::new() } else { format!(" ({change:+})") };
    format!("Your puzzle rating is {}{value}{change}.", if is_provisional { "about " } else { "" })
}

fn say(text: &str) -> io::Result<()> {
    let columns = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    // A terminal would break a line inside a word. Some report a width of 0.
    let width = columns.map(|(columns, _)| columns.into()).filter(|&width| width >= MIN_COLUMNS).unwrap_or(usize::MAX);
    let fitted =
        |line| if textwrap::core::display_width(line) > width { textwrap::fill(line, width) } else { line.into() };
    text.split('\n').try_for_each(|line| writeln!(io::stdout(), "{}", fitted(line)))
}
