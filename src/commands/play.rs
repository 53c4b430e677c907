//! `touchmove play`: turn the flags into a plan and a front end for the terminal client.

use std::{
    env,
    fs::File,
    io::{self, IsTerminal},
    path::Path,
    time::Duration,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use touchmove_engine::FIRST_LEVEL_TO_RESIGN;
use touchmove_protocol::{
    Assists, ClockRequest, ColorChoice, Handicap, MAX_OPENING_BYTES, NewGame, Odds, SeatAssists, TimeControl,
};
use touchmove_rules::{Position, pgn};

use super::arguments::SyzygyArgs;
use crate::{
    process::{error::CommandError, runtime},
    terminal::{self, Address, Computer, DEFAULT_SERVER, FrontEnd, Guest, InputMode, Link, Plan},
};

/// Play in the terminal: two at one keyboard, against the computer, or against somebody in a browser
///
/// With no arguments it goes on with your last game if that is unfinished, or with one of your player's if you are
/// signed in (see `touchmove me`), and otherwise starts one for two.
/// From a pipe it always starts a new game, reads one move or command a line, and ends with the input.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove play --computer 3 --clock 10+5
  touchmove play --computer follow --opening sicilian --color black
  touchmove play --host https://chess.example.org --color white
  touchmove play --challenge Ada --days 3 --give queen
  touchmove play 'http://192.168.1.7:6464/#/game/ID/INVITE'
  printf 'e4\\ne5\\nboard\\n' | touchmove play")]
pub struct Args {
    /// A link from the page: an invite to join, a game to watch, or a seat to go on with
    #[arg(conflicts_with_all = ["new", "computer", "host", "color", "clock", "fen", "chess960", "odds"])]
    #[arg(conflicts_with_all = ["challenge", "days", "Fairness"])]
    link: Option<Link>,
    /// Speak in lines instead of drawing a board, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    tables: SyzygyArgs,
    #[command(flatten, next_help_heading = "New game (any of these starts one)")]
    setup: Setup,
    #[command(flatten, next_help_heading = "A fair game (any of these starts one too)")]
    fairness: Fairness,
}

#[derive(clap::Args, Default, PartialEq)]
struct Setup {
    /// Start a new game, and keep the unfinished one for later
    #[arg(long)]
    new: bool,
    /// Play the computer at a level, from 0 for the easiest; "follow" is a level that follows your results
    #[arg(long, value_name = "LEVEL", value_parser = Computer::parse)]
    computer: Option<Computer>,
    /// The opening that the computer plays: a name such as "sicilian", moves such as "e4 c5 c3", or a PGN file
    #[arg(long, requires = "computer")]
    opening: Option<String>,
    /// Let an upper level resign, and offer a draw
    #[arg(long, requires = "computer")]
    may_resign: bool,
    /// Open a game on a running server, and get a link to invite somebody [default: 127.0.0.1:6464]
    #[arg(long, value_name = "SERVER", num_args = 0..=1, default_missing_value = DEFAULT_SERVER)]
    host: Option<Address>,
    /// Challenge a player whom you have played, by name or by their number in `touchmove me opponents`
    #[arg(long, value_name = "OPPONENT", conflicts_with = "computer")]
    challenge: Option<String>,
    /// Your colour [default: hidden pawns decide; from a pipe, white]
    #[arg(long, alias = "colour", value_parser = one_of::<ColorChoice>(["white", "black", "hands"]), ignore_case = true)]
    color: Option<ColorChoice>,
    /// Minutes, plus seconds for each move, as in 5+3; give it again for a different time for your opponent
    #[arg(long, value_name = "MIN[+SEC]", value_parser = parse_clock)]
    clock: Vec<TimeControl>,
    /// Play over days, with this many for each move
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=14), conflicts_with = "clock")]
    days: Option<u8>,
    /// Ask for a rated game or, with a link that invites you to one, agree to that
    #[arg(long, conflicts_with = "computer")]
    rated: bool,
    /// Your name; give it again for the second player at this keyboard
    #[arg(long)]
    name: Vec<String>,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Play Chess960
    #[arg(long)]
    chess960: bool,
    /// The piece that the computer plays without
    #[arg(long, value_name = "PIECE", value_parser = one_of::<Odds>(["knight", "rook", "queen"]))]
    #[arg(requires = "computer", conflicts_with = "fen")]
    odds: Option<Odds>,
}

#[derive(clap::Args, Default, PartialEq)]
struct Fairness {
    /// The pieces that you play without: queen, rook, bishop, knight or pawn, or squares as White sees them
    #[arg(long, value_name = "PIECES", value_delimiter = ',', conflicts_with = "fen")]
    give: Vec<String>,
    /// The pieces that your opponent plays without
    #[arg(long, value_name = "PIECES", value_delimiter = ',', conflicts_with = "fen")]
    opponent_gives: Vec<String>,
    /// Let the odds move after each win, and be remembered for the two of you
    #[arg(long, conflicts_with_all = ["fen", "computer"])]
    tuned: bool,
    /// The help that you have without asking
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true, conflicts_with = "computer")]
    assist: Vec<Assist>,
    /// The help that your opponent has without asking
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true, conflicts_with = "computer")]
    assist_opponent: Vec<Assist>,
}

#[derive(clap::ValueEnum, Clone, PartialEq)]
enum Assist {
    Hints,
    Warnings,
    Takebacks,
}

impl Fairness {
    /// A game with these terms. Those that were not given are left out, so that an older server accepts the rest.
    fn new_game(&self) -> NewGame {
        let pieces = |given: &[String]| given.iter().map(|piece| piece.trim().to_lowercase()).collect();
        let handicap = Handicap { host: pieces(&self.give), guest: pieces(&self.opponent_gives) };
        let [host, guest] = [&self.assist, &self.assist_opponent].map(|kinds| SeatAssists {
            hints: kinds.contains(&Assist::Hints),
            warnings: kinds.contains(&Assist::Warnings),
            takebacks: kinds.contains(&Assist::Takebacks),
        });
        NewGame {
            handicap: Some(handicap).filter(|handicap| !handicap.is_empty()),
            assists: Some(Assists { host, guest }).filter(|assists| *assists != Assists::default()),
            tuned: self.tuned.then_some(true),
            ..NewGame::default()
        }
    }
}

/// Parses "MIN" or "MIN+SEC".
fn parse_clock(text: &str) -> Result<TimeControl, String> {
    let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
    let duration = |number: &str, unit: f64| {
        let duration =
            number.trim().parse().ok().and_then(|number: f64| Duration::try_from_secs_f64(number * unit).ok());
        duration.ok_or("give minutes, and any seconds to add for each move, as in 10 or 5+3")
    };
    let control = touchmove_rules::TimeControl::new(duration(minutes, 60.0)?, duration(seconds, 1.0)?);
    let control = control.map_err(|error| error.to_string())?;
    Ok(TimeControl { initial: control.initial().as_secs_f64(), increment: control.increment().as_secs_f64() })
}

/// The text of `--opening` for a request. A file is read here, since it may be compressed or in any encoding.
fn read_opening(given: &str) -> Result<String, CommandError> {
    if !Path::new(given).is_file() && !given.to_lowercase().contains(".pgn") {
        return Ok(given.into());
    }
    let unreadable = |error: io::Error| CommandError::Usage(format!("Cannot read {given}: {error}."));
    let mut lines = String::new();
    for game in pgn::Reader::new(File::open(given).and_then(pgn::unpack).map_err(unreadable)?) {
        let at_fault = |fault: pgn::Fault| format!("{given}:{}:{}: {fault}", fault.line(), fault.column());
        lines += &game.map_err(unreadable)?.map_err(at_fault).map_err(CommandError::Chess)?.to_string();
        if lines.len() > MAX_OPENING_BYTES {
            return Err(CommandError::Usage(format!("{given} has more than the limit of {MAX_OPENING_BYTES} bytes.")));
        }
    }
    Ok(lines)
}

/// Parses a flag into the protocol's enum variant of the same name.
fn one_of<T>(names: [&'static str; 3]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let input_mode = if io::stdin().is_terminal() { InputMode::Interactive } else { InputMode::Script };
    let can_draw = io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
    let front_end = match input_mode {
        InputMode::Interactive if can_draw && !args.plain => FrontEnd::Screen { is_ascii: args.ascii },
        _ => FrontEnd::Lines,
    };
    let plan = plan(args.link, args.setup, &args.fairness, input_mode)?;
    args.tables.load()?;
    let runtime = runtime::start()?;
    let outcome = runtime.block_on(terminal::play(plan, input_mode, front_end));
    // Do not wait for a review that is still running: its result would never be shown.
    runtime.shutdown_background();
    outcome
}

fn plan(link: Option<Link>, setup: Setup, fairness: &Fairness, input_mode: InputMode) -> Result<Plan, CommandError> {
    let is_local = link.is_none() && setup.host.is_none() && setup.challenge.is_none();
    let is_one_keyboard = is_local && setup.computer.is_none();
    if is_local && (setup.rated || setup.days.is_some()) {
        let flag = if setup.rated { "--rated" } else { "--days" };
        return Err(CommandError::Usage(format!("{flag} is for a game on a server, so add --host or --challenge.")));
    }
    if setup.name.len() > 1 + usize::from(is_one_keyboard) {
        return Err(CommandError::Usage("Give --name once for each player at this keyboard.".into()));
    }
    if setup.clock.len() > 2 {
        return Err(CommandError::Usage("Give --clock once, or once for each player.".into()));
    }
    if setup.may_resign && matches!(setup.computer, Some(Computer::Level(it)) if it.number() < FIRST_LEVEL_TO_RESIGN) {
        return Err(CommandError::Usage(format!("--may-resign is for level {FIRST_LEVEL_TO_RESIGN} and up.")));
    }
    if let Some(link) = link {
        return Ok(Plan::OpenLink(link, Guest { name: setup.name.first().cloned(), agrees_to_rating: setup.rated }));
    }
    if input_mode == InputMode::Interactive && setup == Setup::default() && *fairness == Fairness::default() {
        return Ok(Plan::Resume);
    }
    // Check the FEN here, so that an impossible position exits as a chess fault and not as a server's refusal.
    setup.fen.as_deref().map(str::parse::<Position>).transpose()?;
    let days = setup.days.map(|days| ClockRequest { days: Some(days.into()), ..ClockRequest::default() });
    let computer = setup.computer.map(Computer::new_game).unwrap_or_default();
    let game = NewGame {
        color: setup.color.or(input_mode.default_color()),
        fen: setup.fen,
        chess960: Some(setup.chess960),
        name: setup.name.first().cloned(),
        clock: days.or(setup.clock.first().copied().map(Into::into)),
        guest_clock: setup.clock.get(1).copied(),
        bot: computer.bot,
        follows: computer.follows,
        opening: setup.opening.as_deref().map(read_opening).transpose()?,
        may_resign: setup.may_resign.then_some(true),
        odds: setup.odds,
        rated: setup.rated.then_some(true),
        ..fairness.new_game()
    };
    Ok(match (setup.host, setup.challenge) {
        (server, Some(opponent)) => Plan::Challenge { server, opponent, game },
        (Some(server), None) => Plan::Host(server, game),
        (None, None) => Plan::Local { game, guest_name: setup.name.get(1).cloned() },
    })
}
