//! Checking a tournament's settings.

use touchmove_protocol::{BoardMode, ClubId, PairingSystem, PlayerId, Timestamp, TournamentId, TournamentSettings};
use touchmove_session::{PairedGame, RandomSource, clean_name, paired_game};
use touchmove_tournament::Tiebreak;

use crate::error::Refusal;

const MAX_SWISS_ROUNDS: u32 = 40;
const MAX_AGE: u8 = 99;

/// The settings as they are stored.
pub fn check(
    asked: &TournamentSettings,
    rounds_started: u32,
    random: &mut impl RandomSource,
) -> Result<TournamentSettings, Refusal> {
    let mut settings = asked.clone();
    settings.name = clean_name(Some(&asked.name))?.ok_or(Refusal::NameMissing)?;
    settings.fen = asked.fen.as_deref().map(str::trim).filter(|fen| !fen.is_empty()).map(Into::into);
    settings.is_double &= asked.system == PairingSystem::AllPlayAll;

    let (min, max) = (rounds_started.max(1), MAX_SWISS_ROUNDS);
    settings.rounds = match (asked.system, asked.rounds) {
        (PairingSystem::Swiss, Some(rounds)) if (min..=max).contains(&rounds) => Some(rounds),
        (PairingSystem::Swiss, _) => return Err(Refusal::RoundsOutOfRange { min, max }),
        _ => None,
    };

    settings.tiebreaks.clear();
    for code in &asked.tiebreaks {
        let unknown = |_| Refusal::UnknownTiebreak { code: code.chars().take(20).collect() };
        let code = code.parse::<Tiebreak>().map_err(unknown)?.to_string();
        if !settings.tiebreaks.contains(&code) {
            settings.tiebreaks.push(code);
        }
    }

    settings.age_groups.sort_unstable();
    settings.age_groups.dedup();
    if settings.age_groups.iter().any(|age| !(1..=MAX_AGE).contains(age)) {
        return Err(Refusal::BadAgeGroups { max_age: MAX_AGE });
    }

    // The coach hears of a bad clock, position or level now, and not when the class is waiting for the round.
    let nobody = || Some(PlayerId::from(String::new()));
    let trial = PairedGame {
        white: nobody(),
        black: nobody().filter(|_| settings.bye_bot.is_none()),
        bot_level: settings.bye_bot,
        ..game(&settings, ClubId::from(String::new()), TournamentId::from(String::new()))
    };
    paired_game(&trial, Timestamp::default(), random)?;
    Ok(settings)
}

/// What all of a tournament's games share.
pub fn game(settings: &TournamentSettings, club: ClubId, tournament: TournamentId) -> PairedGame {
    PairedGame {
        club,
        tournament,
        event: settings.name.clone(),
        site: String::new(),
        round: 1,
        board: 1,
        white: None,
        black: None,
        bot_level: None,
        fen: settings.fen.clone(),
        small_game: settings.small_game,
        clock: settings.clock,
        takebacks: settings.takebacks,
        hints: settings.hints,
        is_one_device: settings.mode == BoardMode::OneDevice,
    }
}
