//! Whether a game moves the level that follows its host.

use touchmove_protocol::{Following, FollowingPlace, Seat, Uncounted};
use touchmove_rules::Position;

use super::GameSession;
use crate::{
    entry::{Bot, Entry},
    following::place_after,
};

impl GameSession {
    /// `None` unless the guest is the following level.
    pub fn following(&self) -> Option<Following> {
        let (place, uncounted) = (self.setup.bot.as_ref()?.following?, self.why_uncounted());
        let next = self.seated.is_over().then(|| match uncounted {
            Some(_) => place,
            None => place_after(place, self.seated.half_points(Seat::Host)),
        });
        Some(Following { place, next, uncounted })
    }

    /// Where this game leaves the following level, if it has a result that counts.
    pub(super) fn counted_place(&self) -> Option<FollowingPlace> {
        self.following().filter(|following| following.uncounted.is_none())?.next
    }

    pub(super) fn judge_take_hint(&self) -> Vec<Entry> {
        let is_news = self.following().is_some() && !self.was_hinted && self.seated.is_in_play();
        Vec::from_iter(is_news.then_some(Entry::Hinted))
    }

    /// Until the game is over, only its set-up can be the reason.
    fn why_uncounted(&self) -> Option<Uncounted> {
        let was_helped = self.was_hinted || self.taken_back_at > 0;
        if !self.has_even_start() {
            Some(Uncounted::Uneven)
        } else if !self.seated.is_over() {
            None
        } else if !self.seated.has_result() {
            Some(Uncounted::Aborted)
        } else {
            // A loss in spite of help counts. Players take back the moves that would lose, so without those games the
            // level would climb.
            (was_helped && self.seated.half_points(Seat::Host) > 0).then_some(Uncounted::Helped)
        }
    }

    fn has_even_start(&self) -> bool {
        let setup = &self.setup;
        // The host's own lines may be a trap, or a whole game.
        let is_bound = |bot: &Bot| bot.odds.is_some() || bot.lines.as_ref().is_some_and(|lines| !lines.is_known);
        let has_odds = !setup.handicap.is_empty() || setup.bot.as_ref().is_some_and(is_bound);
        let has_time_odds = setup.time_controls().is_some_and(|controls| controls.host != controls.guest);
        !has_odds && !has_time_odds && (setup.series.shuffled || setup.fen == Position::default().fen())
    }
}
