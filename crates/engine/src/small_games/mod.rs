//! The computer's player for the small games. The networks know only chess, so it has a plain search of its own.

mod evaluation;
mod gentle;
mod search;

use touchmove_rules::{AnyPosition, Move};

use crate::{levels::Level, random};

/// A level below this searches only on its number's share of the moves, and plays the others at random.
const FIRST_CAREFUL_LEVEL: u32 = 8;
/// Each level doubles this.
const NODES_AT_LEVEL_0: u64 = 16;

impl Level {
    /// Whether the level gives a small game up instead of moving. Only level 0 does, to spare its opponent a loss.
    pub fn resigns_small_game(self, position: &AnyPosition) -> bool {
        self.number() == 0 && gentle::resigns(position)
    }

    /// Like [`Level::choose`], in a small game. Level 0 helps its opponent to win.
    ///
    /// ```
    /// use touchmove_engine::Level;
    /// use touchmove_rules::{Game, SmallGame};
    ///
    /// let mut game = Game::small(SmallGame::FirstCheck);
    /// game.play("e4")?;
    /// game.play("d5")?;
    /// let chosen = Level::new(9).unwrap().choose_in_small_game(game.position(), 1, || false).unwrap();
    /// assert_eq!(game.position().san(chosen), "Bb5+");
    /// # Ok::<(), touchmove_rules::Refusal>(())
    /// ```
    pub fn choose_in_small_game(
        self,
        position: &AnyPosition,
        seed: u64,
        is_out_of_time: impl Fn() -> bool,
    ) -> Option<Move> {
        // Of moves that seem equal, the first is played.
        let mut moves = position.legal_moves().to_vec();
        moves.sort_by_key(|legal| random::nth(seed, 64 * legal.from() as u64 + legal.to() as u64));
        match self.number() {
            0 => gentle::choose(position, &moves, seed),
            level if random::nth(!seed, 0) % u64::from(FIRST_CAREFUL_LEVEL) >= level.into() => moves.first().copied(),
            level => search::best_move(position, moves, NODES_AT_LEVEL_0 << level, &is_out_of_time),
        }
    }
}
