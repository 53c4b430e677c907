//! The score of a series, agreeing on a rematch, and setting up the next game.

use touchmove_protocol::{BySeat, GameId, Seat, Timestamp};
use touchmove_rules::Ending;

use crate::{
    command::{NextGame, Ruling},
    entry::{Colors, Entry, GameSetup, Occupant, Series},
    random::RandomSource,
    seated_game::SeatedGame,
    setup::random_chess960,
};

/// How far the seats have agreed on the next game.
#[derive(Clone, Debug, Default)]
pub struct Rematch {
    pub asked_by: Option<Seat>,
    pub next: Option<GameId>,
}

impl Rematch {
    /// Asks for a rematch, or agrees to the opponent's request.
    pub fn judge_request(&self, seat: Seat, proposed: ProposedGame, random: &mut impl RandomSource) -> Ruling {
        if self.next.is_some() || self.asked_by == Some(seat) {
            return Ruling::default();
        }
        // A bot always agrees.
        if self.asked_by.is_none() && proposed.setup.bot.is_none() {
            return vec![Entry::RematchAsked(seat)].into();
        }
        let id = random.game_id();
        let first_step = vec![Entry::Opened(Box::new(proposed.setup)), Entry::Joined(proposed.guest)];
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

/// The game that a rematch would begin.
pub struct ProposedGame {
    setup: GameSetup,
    guest: Occupant,
}

/// `None` unless the game is over and had both its players and their colours.
pub fn propose_next_game(
    id: &GameId,
    setup: &GameSetup,
    seated: &SeatedGame,
    now: Timestamp,
    random: &mut impl RandomSource,
) -> Option<ProposedGame> {
    let guest = seated.seats().occupant(Seat::Guest)?.clone();
    let host_color = seated.seats().color_of(Seat::Host)?;
    // An aborted game is played again as it was, so that aborting cannot dodge a colour.
    let counts = seated.game().outcome()?.ending() != Ending::Aborted;
    let Series { game_number, shuffled, .. } = setup.series;
    let both_have_had_white = counts && game_number % 2 == 0;
    let setup = GameSetup {
        at: now,
        fen: if shuffled && both_have_had_white { random_chess960(random).fen() } else { setup.fen.clone() },
        colors: Colors::HostIs(if counts { !host_color } else { host_color }),
        invite: None,
        series: Series {
            game_number: game_number + u32::from(counts),
            half_points: half_points(&setup.series, seated),
            previous: Some(id.clone()),
            shuffled,
        },
        ..setup.clone()
    };
    Some(ProposedGame { setup, guest })
}
