//! Agreeing on a rematch, and setting up the next game of the series.

use touchmove_protocol::{BySeat, Seat, Timestamp};
use touchmove_rules::Ending;

use super::{GameSession, ruling::Ruling};
use crate::{
    entry::{Colors, Entry, GameSetup, Series},
    error::CommandError,
    random::RandomSource,
    setup::random_chess960,
};

impl GameSession {
    pub(super) fn judge_rematch(
        &self,
        seat: Seat,
        now: Timestamp,
        random: &mut impl RandomSource,
    ) -> Result<Ruling, CommandError> {
        let first_step = self.next_game(now, random).ok_or(CommandError::NoRematchYet)?;
        Ok(if self.next.is_some() || self.rematch == Some(seat) {
            Ruling::default()
        } else if self.rematch.is_none() && !self.has_bot() {
            vec![Entry::RematchAsked(seat)].into()
        } else {
            let next = random.game_id();
            Ruling { entries: vec![Entry::Continued(next.clone())], new_game: Some((next, first_step)) }
        })
    }

    /// The first step of the series' next game, if two players have finished this one.
    fn next_game(&self, now: Timestamp, random: &mut impl RandomSource) -> Option<Vec<Entry>> {
        let (guest, host_was) = (self.guest.clone()?, self.color_of(Seat::Host)?);
        // An aborted game is played again as it was, so that aborting cannot dodge a colour.
        let counts = self.game.outcome()?.ending() != Ending::Aborted;
        let Series { game_number, shuffled, .. } = self.setup.series;
        let both_have_had_white = counts && game_number % 2 == 0;
        let setup = GameSetup {
            at: now,
            fen: if shuffled && both_have_had_white { random_chess960(random).fen() } else { self.setup.fen.clone() },
            colors: Colors::HostIs(if counts { !host_was } else { host_was }),
            invite: None,
            series: Series {
                game_number: game_number + u32::from(counts),
                half_points: BySeat::from_fn(|seat| self.half_points(seat)),
                previous: Some(self.id.clone()),
                shuffled,
            },
            ..self.setup.clone()
        };
        Some(vec![Entry::Opened(Box::new(setup)), Entry::Joined(guest)])
    }
}
