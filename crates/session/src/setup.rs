//! Setting up the first game of a series, and seating its players.

use std::time::Duration;

use touchmove_protocol::{self as protocol, BySeat, ColorChoice, NewGame, Timestamp};
use touchmove_rules::{Color, Position, TimeControl, Variant};

use crate::{
    entry::{Bot, Colors, Entry, GameSetup, Occupant, Series, StoredControl},
    error::SetupError,
    hash::SecretHash,
    random::RandomSource,
};

const MAX_NAME_CHARS: usize = 64;

/// The first step of a new game's log.
pub fn first_game(
    request: &NewGame,
    bot: Option<Bot>,
    token: &str,
    invite: &str,
    now: Timestamp,
    random: &mut impl RandomSource,
) -> Result<Vec<Entry>, SetupError> {
    if request.odds.is_some() && request.fen.is_some() {
        return Err(SetupError::OddsWithFen);
    }
    let chess960 = request.chess960.unwrap_or(false);
    let start = match &request.fen {
        Some(fen) => Position::from_fen(fen, chess960.then_some(Variant::Chess960))?,
        None if chess960 => random_chess960(random),
        None => Position::default(),
    };
    let clocks = match (request.clock, request.guest_clock) {
        (Some(host), guest) => {
            Some(BySeat { host: validate_clock(host)?, guest: validate_clock(guest.unwrap_or(host))? })
        }
        (None, None) => None,
        (None, Some(_)) => return Err(SetupError::GuestClockAlone),
    };
    let colors = match request.color.unwrap_or(ColorChoice::Hands) {
        ColorChoice::White => Colors::HostIs(Color::White),
        ColorChoice::Black => Colors::HostIs(Color::Black),
        ColorChoice::Hands => Colors::Hidden { white_in: random.hand(), nonce: random.secret() },
    };
    let shuffled = chess960 && request.fen.is_none();
    // A bot's token is discarded, so that no client can act for it.
    let guest = bot.as_ref().map(|bot| new_occupant(bot.kind.name(), &random.secret())).transpose()?;
    let setup = GameSetup {
        at: now,
        fen: start.fen(),
        chess960: start.is_chess960(),
        clocks,
        colors,
        host: new_occupant(request.name.as_deref(), token)?,
        invite: Some(SecretHash::from_secret(invite)),
        series: Series { game_number: 1, half_points: BySeat::default(), previous: None, shuffled },
        bot,
    };
    let mut step = vec![Entry::Opened(Box::new(setup))];
    step.extend(guest.map(Entry::Joined));
    Ok(step)
}

/// Replaces each run of white space, control characters and bidirectional controls with one space, and trims the name.
pub fn sanitize_name(name: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn new_occupant(name: Option<&str>, token: &str) -> Result<Occupant, SetupError> {
    let name = sanitize_name(name.unwrap_or_default());
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(SetupError::NameTooLong { max_chars: MAX_NAME_CHARS });
    }
    Ok(Occupant { name: Some(name).filter(|name| !name.is_empty()), token: SecretHash::from_secret(token) })
}

pub(crate) fn random_chess960(random: &mut impl RandomSource) -> Position {
    Position::chess960(random.chess960_number()).expect("the set-ups are numbered from 0 to 959")
}

fn validate_clock(asked: protocol::TimeControl) -> Result<StoredControl, SetupError> {
    // A negative or huge number becomes one that the rules refuse, so that the message names their limits.
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let control = TimeControl::new(duration(asked.initial), duration(asked.increment))?;
    Ok(StoredControl::new(control))
}
