//! The score of a series, agreeing on a rematch, and setting up the next game.

use sha2::{Digest, Sha256};
use touchmove_protocol::{BySeat, GameId, Handicap, Seat, Timestamp};
use touchmove_rules::Ending;

use crate::{
    command::{NextGame, Ruling},
    entry::{Colors, Entry, GameSetup, Occupant, Series},
    random::RandomSource,
    seated_game::SeatedGame,
    setup::random_chess960,
    tuning::Tuning,
};

/// How far the seats have agreed on the next game.
#[derive(Clone, Debug, Default)]
pub struct Rematch {
    pub asked_by: Option<Seat>,
    pub next: Option<GameId>,
}

impl Rematch {
    /// Asks for a rematch, or agrees to the opponent's request.
    pub fn judge_request(&self, seat: Seat, proposed: ProposedGame) -> Ruling {
        if self.next.is_some() || self.asked_by == Some(seat) {
            return Ruling::default();
        }
        // A bot always agrees.
        if self.asked_by.is_none() && proposed.setup.bot.is_none() {
            return vec![Entry::RematchAsked(seat)].into();
        }
        let id = proposed.id;
        let rated = proposed.setup.asks_rating.then_some(Entry::Rated);
        let mut first_step = vec![Entry::Opened(Box::new(proposed.setup)), Entry::Joined(proposed.guest)];
        first_step.extend(rated);
        Ruling { entries: vec![Entry::Continued(id.clone())], next_game: Some(NextGame { id, first_step }) }
    }

    /// Either seat may end a request.
    pub fn judge_decline(&self) -> Vec<Entry> {
        if self.asked_by.is_some() { vec![Entry::RematchDeclined] } else { Vec::new() }
    }
}

/// The score of the series in half points, including this game if it is over.
pub fn half_points(series: &Series, seated: &SeatedGame) -> BySeat<u32> {
    BySeat::from_fn(|seat| series.half_points[seat] + seated.half_points(seat))
}

impl GameSetup {
    /// In a tuned game: where the pair stands after its result, or as before if it has none.
    pub(crate) fn tuning_after(&self, seated: &SeatedGame) -> Option<Tuning> {
        let tuning = self.tuning?;
        Some(if seated.has_result() { tuning.after(seated.half_points(Seat::Host)) } else { tuning })
    }

    /// The handicap of the next game. An aborted game keeps even one that is not on the ladder.
    pub(crate) fn handicap_after(&self, seated: &SeatedGame) -> Handicap {
        let tuning = self.tuning_after(seated).filter(|_| seated.has_result());
        tuning.map_or_else(|| self.handicap.clone(), Tuning::handicap)
    }
}

/// The game that a rematch would begin.
pub struct ProposedGame {
    id: GameId,
    setup: GameSetup,
    guest: Occupant,
}

/// `None` unless the game is over and had both its players and their colours.
pub fn propose_next_game(
    id: &GameId,
    setup: &GameSetup,
    seated: &SeatedGame,
    occupants: BySeat<Option<Occupant>>,
    now: Timestamp,
    random: &mut impl RandomSource,
) -> Option<ProposedGame> {
    let (host, guest) = (occupants.host?, occupants.guest?);
    let host_color = seated.seats().color_of(Seat::Host)?;
    // An aborted game is played again as it was, so that aborting cannot dodge a colour.
    let counts = seated.game().outcome()?.ending() != Ending::Aborted;
    let Series { game_number, shuffled, .. } = setup.series;
    let both_have_had_white = counts && game_number % 2 == 0;
    // An opening is practised from one side.
    let swaps_colors = counts && setup.bot.as_ref().is_none_or(|bot| bot.lines.is_none());
    let setup = GameSetup {
        at: now,
        fen: if shuffled && both_have_had_white { random_chess960(random).fen() } else { setup.fen.clone() },
        colors: Colors::HostIs(if swaps_colors { !host_color } else { host_color }),
        host,
        invite: None,
        handicap: setup.handicap_after(seated),
        tuning: setup.tuning_after(seated),
        recalls_tuning: false,
        challenged: None,
        series: Series {
            game_number: game_number + u32::from(counts),
            half_points: half_points(&setup.series, seated),
            previous: Some(id.clone()),
            shuffled,
        },
        ..setup.clone()
    };
    Some(ProposedGame { id: next_id(id, &guest), setup, guest })
}

/// The same on every node and at every try, so that a rematch that is agreed twice leaves no spare game in a list.
fn next_id(id: &GameId, guest: &Occupant) -> GameId {
    let mut bytes = Sha256::digest(format!("{id}:{}", guest.token.as_str())).into_iter();
    GameId::generate(|bound| bytes.by_ref().take(2).fold(0, |sum, byte| sum << 8 | usize::from(byte)) % bound)
}
