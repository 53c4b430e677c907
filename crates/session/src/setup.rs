//! Setting up the first game of a series, and seating its players.

use std::time::Duration;

use touchmove_protocol::{self as protocol, Assists, BySeat, ClockRequest, ColorChoice, NewGame, SmallGame, Timestamp};
use touchmove_rules::{self as rules, AnyPosition, Color, Position, Role, TimeControl, Variant};

use crate::{
    entry::{Bot, Colors, Entry, GameSetup, Occupant, Series, StoredControl},
    error::SetupError,
    handicap,
    hash::SecretHash,
    lines::Lines,
    random::RandomSource,
    tuning::Tuning,
};

pub const MAX_NAME_CHARS: usize = 64;
/// How the name in a sparring double's seat begins.
pub const DOUBLE_PREFIX: &str = "Double of ";

/// The first step of a new game's log.
pub fn first_game(
    request: &NewGame,
    bot: Option<Bot>,
    host: Occupant,
    invite: &str,
    now: Timestamp,
    random: &mut impl RandomSource,
) -> Result<Vec<Entry>, SetupError> {
    if request.small_game.is_some() {
        refuse_chess_options(&chess_options(request))?;
    }
    check_options(request, bot.is_some(), host.player.is_some())?;
    let chess960 = request.chess960.unwrap_or(false);
    let start = match &request.fen {
        Some(fen) => Position::from_fen(fen, chess960.then_some(Variant::Chess960))?,
        None if chess960 => random_chess960(random),
        None => Position::default(),
    };
    let handicap = request.handicap.clone().unwrap_or_default();
    if let Some(lines) = bot.as_ref().and_then(|bot| bot.lines.as_ref()) {
        check_lines(lines, &start, chess960, request.odds.is_some() || !handicap.is_empty())?;
    }
    if let Some(odds) = request.odds {
        let mut with_odds = handicap.clone();
        with_odds.guest.push(Role::from(odds).as_str().into());
        handicap::validate(start, &with_odds)?;
    } else if !handicap.is_empty() {
        handicap::validate(start, &handicap)?;
    }
    let (clocks, days) = validate_clocks(request)?;
    let is_tuned = request.tuned == Some(true);
    let colors = match request.color.unwrap_or(ColorChoice::Hands) {
        ColorChoice::White => Colors::HostIs(Color::White),
        ColorChoice::Black => Colors::HostIs(Color::Black),
        ColorChoice::Hands => Colors::Hidden { white_in: random.hand(), nonce: random.secret() },
    };
    let shuffled = chess960 && request.fen.is_none();
    // A bot's token is discarded, so that no client can act for it.
    let guest = bot.as_ref().map(|bot| new_occupant(seat_name(bot).as_deref(), &random.secret())).transpose()?;
    let setup = GameSetup {
        at: now,
        fen: first_position(start, request.small_game).fen(),
        chess960: start.is_chess960(),
        small_game: request.small_game,
        clocks,
        colors,
        host,
        invite: Some(SecretHash::from_secret(invite)),
        series: Series { game_number: 1, half_points: BySeat::default(), previous: None, shuffled },
        bot,
        days,
        assists: request.assists.unwrap_or_default(),
        tuning: is_tuned.then(|| Tuning::starting_at(&handicap)),
        recalls_tuning: is_tuned && handicap.is_empty(),
        handicap,
        asks_rating: request.rated == Some(true),
        challenged: request.opponent.clone(),
        pairing: None,
    };
    let mut step = vec![Entry::Opened(Box::new(setup))];
    step.extend(guest.map(Entry::Joined));
    Ok(step)
}

fn seat_name(bot: &Bot) -> Option<String> {
    let as_double = bot.double.as_ref().map(|double| format!("{DOUBLE_PREFIX}{}", double.name));
    as_double.or_else(|| bot.kind.name().map(String::from))
}

/// Replaces each run of white space, control characters and bidirectional controls with one space, and trims the name.
pub fn sanitize_name(name: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The name as it is stored, or `None` if nothing is left of it.
pub fn clean_name(name: Option<&str>) -> Result<Option<String>, SetupError> {
    let name = sanitize_name(name.unwrap_or_default());
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(SetupError::NameTooLong { max_chars: MAX_NAME_CHARS });
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}

pub fn new_occupant(name: Option<&str>, token: &str) -> Result<Occupant, SetupError> {
    Ok(Occupant { name: clean_name(name)?, token: SecretHash::from_secret(token), player: None, credential: None })
}

pub(crate) fn random_chess960(random: &mut impl RandomSource) -> Position {
    Position::chess960(random.chess960_number()).expect("the set-ups are numbered from 0 to 959")
}

/// The small game's own first position, or else `start`.
pub(crate) fn first_position(start: Position, small_game: Option<SmallGame>) -> AnyPosition {
    small_game.map_or(start.into(), |game| rules::SmallGame::from(game).into())
}

/// Each option that a small game cannot have, and whether it is asked for.
fn chess_options(request: &NewGame) -> [(&'static str, bool); 13] {
    let Assists { host, guest } = request.assists.unwrap_or_default();
    [
        ("fen", request.fen.is_some()),
        ("chess960", request.chess960 == Some(true)),
        ("rated", request.rated == Some(true)),
        ("odds", request.odds.is_some()),
        ("handicap", request.handicap.as_ref().is_some_and(|handicap| !handicap.is_empty())),
        ("tuned", request.tuned == Some(true)),
        ("hints", host.hints || guest.hints),
        ("warnings", host.warnings || guest.warnings),
        ("engine", request.engine.is_some()),
        ("follows", request.wants_following()),
        ("opening", request.opening.is_some()),
        ("double", request.double.is_some()),
        ("may_resign", request.may_resign == Some(true)),
    ]
}

pub(crate) fn refuse_chess_options(options: &[(&'static str, bool)]) -> Result<(), SetupError> {
    let asked = options.iter().find(|(_, is_asked)| *is_asked);
    asked.map_or(Ok(()), |&(option, _)| Err(SetupError::NotInSmallGame { option }))
}

/// Refuses options that cannot go together.
fn check_options(request: &NewGame, has_bot: bool, is_host_a_player: bool) -> Result<(), SetupError> {
    let (is_rated, is_tuned) = (request.rated == Some(true), request.tuned == Some(true));
    let has_odds = request.odds.is_some() || is_tuned || request.handicap.as_ref().is_some_and(|it| !it.is_empty());
    let has_assists = request.assists.is_some_and(|assists| assists != Assists::default());
    let has_time_odds = request.guest_clock.is_some_and(|guest| Some(guest) != request.clock.and_then(in_seconds));
    if has_odds && request.fen.is_some() {
        Err(SetupError::OddsWithFen)
    } else if has_bot && (is_rated || is_tuned || request.opponent.is_some()) {
        Err(SetupError::NotAgainstBot)
    } else if !is_host_a_player && (is_rated || request.opponent.is_some()) {
        Err(SetupError::NeedsPlayer)
    } else if is_rated && (has_odds || has_assists || has_time_odds || request.fen.is_some()) {
        Err(SetupError::NotRatable)
    } else {
        Ok(())
    }
}

/// Refuses an opening that the game could never follow.
fn check_lines(lines: &Lines, start: &Position, asks_chess960: bool, has_odds: bool) -> Result<(), SetupError> {
    if asks_chess960 || start.is_chess960() {
        Err(SetupError::LinesWithChess960)
    } else if has_odds {
        Err(SetupError::LinesWithOdds)
    } else if lines.moves(start).is_empty() {
        Err(SetupError::LinesMissStart)
    } else {
        Ok(())
    }
}

/// The seats' clocks, or else the days for each move.
fn validate_clocks(request: &NewGame) -> Result<(Option<BySeat<StoredControl>>, Option<u32>), SetupError> {
    match (request.clock, request.guest_clock) {
        (None, None) => Ok((None, None)),
        (None, Some(_)) => Err(SetupError::GuestClockAlone),
        (Some(ClockRequest { days: Some(days), initial: None, increment: None }), None) => {
            // A fraction becomes a number that the rules refuse, so that the message names their limits.
            let days = if days.fract() == 0.0 { days as u32 } else { 0 };
            TimeControl::days_per_move(days)?;
            Ok((None, Some(days)))
        }
        (Some(host), guest) => {
            let host = in_seconds(host).ok_or(SetupError::UnclearClock)?;
            Ok((Some(BySeat { host: validate_clock(host)?, guest: validate_clock(guest.unwrap_or(host))? }), None))
        }
    }
}

fn in_seconds(clock: ClockRequest) -> Option<protocol::TimeControl> {
    let initial = clock.initial.filter(|_| clock.days.is_none())?;
    Some(protocol::TimeControl { initial, increment: clock.increment.unwrap_or(0.0) })
}

pub(crate) fn validate_clock(asked: protocol::TimeControl) -> Result<StoredControl, SetupError> {
    // A negative or huge number becomes one that the rules refuse, so that the message names their limits.
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let control = TimeControl::new(duration(asked.initial), duration(asked.increment))?;
    Ok(StoredControl::new(control))
}
