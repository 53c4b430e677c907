//! Setting up a game that a club's tournament has paired.

use touchmove_engine::Level;
use touchmove_protocol::{
    Assists, BySeat, ClubId, Paired, PlayerId, SeatAssists, SmallGame, TimeControl, Timestamp, TournamentId,
};
use touchmove_rules::{Color, Game, Position};

use crate::{
    entry::{Bot, BotKind, Colors, Entry, GameSetup, Occupant, Pairing, Series},
    error::SetupError,
    random::RandomSource,
    setup::{first_position, new_occupant, refuse_chess_options, validate_clock},
};

#[derive(Clone, Debug)]
pub struct PairedGame {
    pub club: ClubId,
    pub tournament: TournamentId,
    /// The tournament's name.
    pub event: String,
    /// The club's name.
    pub site: String,
    pub round: u32,
    pub board: u32,
    /// One of the two may be `None`: the computer, at `bot_level`.
    pub white: Option<PlayerId>,
    pub black: Option<PlayerId>,
    pub bot_level: Option<u32>,
    pub fen: Option<String>,
    pub small_game: Option<SmallGame>,
    pub clock: Option<TimeControl>,
    pub takebacks: bool,
    pub hints: bool,
    pub is_one_device: bool,
}

/// The first step of the game's log. The seats' tokens are discarded, so only the players' own tokens act in it.
pub fn paired_game(
    game: &PairedGame,
    now: Timestamp,
    random: &mut impl RandomSource,
) -> Result<Vec<Entry>, SetupError> {
    if game.small_game.is_some() {
        refuse_chess_options(&[("fen", game.fen.is_some()), ("hints", game.hints)])?;
    }
    let start = game.fen.as_deref().map_or(Ok(Position::default()), |fen| Position::from_fen(fen, None))?;
    if Game::new(start).outcome().is_some() {
        return Err(SetupError::AlreadyOver);
    }
    let control = game.clock.map(validate_clock).transpose()?;
    // A bot is always the guest.
    let (host, guest, host_color) = match (&game.white, &game.black) {
        (Some(white), black) => (white, black.as_ref(), Color::White),
        (None, Some(black)) => (black, None, Color::Black),
        (None, None) => return Err(SetupError::NeedsPlayer),
    };
    if (guest.is_none() || game.bot_level.is_some()) && game.bot_level.and_then(Level::new).is_none() {
        return Err(SetupError::NoSuchLevel { highest: Level::all().count() - 1 });
    }
    let bot = game.bot_level.filter(|_| guest.is_none()).map(|level| Bot::new(BotKind::Level(level)));
    let host = Occupant { player: Some(host.clone()), ..new_occupant(None, &random.secret())? };
    let bots_name = bot.as_ref().and_then(|bot| bot.kind.name());
    let guest = Occupant { player: guest.cloned(), ..new_occupant(bots_name, &random.secret())? };
    let paired = Paired {
        club: game.club.clone(),
        tournament: game.tournament.clone(),
        event: game.event.clone(),
        round: game.round,
        board: game.board,
        one_device: game.is_one_device && bot.is_none(),
        takebacks: game.takebacks,
    };
    let help = SeatAssists { hints: game.hints, ..SeatAssists::default() };
    let setup = GameSetup {
        at: now,
        fen: first_position(start, game.small_game).fen(),
        chess960: start.is_chess960(),
        small_game: game.small_game,
        clocks: control.map(|control| BySeat { host: control, guest: control }),
        colors: Colors::HostIs(host_color),
        host,
        invite: None,
        series: Series { game_number: 1, half_points: BySeat::default(), previous: None, shuffled: false },
        assists: Assists { host: SeatAssists { takebacks: game.takebacks && bot.is_some(), ..help }, guest: help },
        bot,
        days: None,
        handicap: Default::default(),
        tuning: None,
        recalls_tuning: false,
        asks_rating: false,
        challenged: None,
        pairing: Some(Box::new(Pairing { paired, site: game.site.clone() })),
    };
    Ok(vec![Entry::Opened(Box::new(setup)), Entry::Joined(guest)])
}
