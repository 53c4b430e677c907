//! The player who is signed in at the game's server: their other games, and whether they want to hear stickers.

use touchmove_protocol::{GameSummary, Me, PlayerUpdate, Seat};

use crate::terminal::{
    describe,
    game::{Game, Phase},
    text::{and_list, count, sentences},
};

/// More names than this would crowd out the game's own messages.
const MAX_CHALLENGERS_NAMED: usize = 2;

#[derive(Default)]
pub struct Player {
    /// Without a player, this lasts only for the run.
    pub mutes_stickers: bool,
    open_games: Vec<GameSummary>,
    announced_reminder: Option<String>,
}

impl Player {
    pub fn new(me: Option<&Me>) -> Player {
        Player { mutes_stickers: me.is_some_and(|me| me.mutes_stickers), ..Player::default() }
    }

    pub fn update(&mut self, update: PlayerUpdate) {
        (self.mutes_stickers, self.open_games) = (update.me.mutes_stickers, update.games);
    }

    pub fn sign_out(&mut self) {
        self.open_games.clear();
    }

    /// What waits for the player in other games. Their moves there are mentioned only while this game can wait.
    pub fn reminder(&self, game: &Game) -> Option<String> {
        let others = || self.open_games.iter().filter(|other| other.id != game.details.id);
        let challengers: Vec<String> =
            others().filter(|other| other.challenges_you).filter_map(describe::opponent_name).collect();
        let challenges = match &challengers[..] {
            [] => None,
            [only] => Some(format!("{only} challenges you")),
            few if few.len() <= MAX_CHALLENGERS_NAMED && few[0] != few[1] => {
                Some(format!("{} challenge you", and_list(challengers)))
            }
            many => Some(format!("{} challenges wait for you", many.len())),
        };
        let can_wait = game.phase() == Phase::Over || (game.details.days.is_some() && game.waits_for_opponent());
        let waiting = others().filter(|other| can_wait && other.your_move && !other.both_seats).count() as u64;
        let moves = (waiting > 0).then(|| format!("It is your move in {}", count(waiting, "other game")));
        let news: Vec<String> = challenges.into_iter().chain(moves).collect();
        (!news.is_empty()).then(|| format!("{} Type games.", sentences(news)))
    }

    /// The reminder, if it has changed since the last call.
    pub fn new_reminder(&mut self, game: &Game) -> Option<String> {
        let reminder = self.reminder(game);
        if reminder == self.announced_reminder {
            return None;
        }
        self.announced_reminder.clone_from(&reminder);
        reminder
    }

    /// What has been said since the game was as `before`. One's own phrases are never muted.
    pub fn new_phrases(&self, before: &Game, game: &Game) -> Vec<String> {
        let heard = Seat::BOTH.into_iter().filter(|seat| !self.mutes_stickers || game.seats.contains(seat));
        let new = heard.filter(|&seat| before.terms.said[seat] != game.terms.said[seat]);
        new.filter_map(|seat| Some(describe::phrase_line(game, seat, game.terms.said[seat]?.phrase))).collect()
    }

    /// What the opponent said around the last move, for somebody who opens the game later.
    pub fn missed_phrase(&self, game: &Game) -> Option<String> {
        let opponent = !game.you().filter(|_| !self.mutes_stickers)?;
        let said = game.terms.said[opponent].filter(|said| said.ply + 1 >= game.plies.len())?;
        Some(describe::phrase_line(game, opponent, said.phrase))
    }
}
