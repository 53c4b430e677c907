//! One real game between two levels. The stronger one is always the host.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_protocol::Handicap;
use touchmove_rules::{Color, Game, Position, Role};

#[derive(Clone, Copy, PartialEq)]
pub struct Pair {
    pub stronger: Level,
    pub weaker: Level,
}

impl Pair {
    /// Reads two levels' numbers, such as `6:1`.
    pub fn parse(text: &str) -> Result<Pair, String> {
        let level = |number: &str| number.parse().ok().and_then(Level::new);
        let pair = text.split_once(':').and_then(|(one, other)| Some((level(one)?, level(other)?)));
        let (one, other) = pair.ok_or(format!("{text} is not two levels, such as 6:1"))?;
        Ok(Pair { stronger: one.max(other), weaker: one.min(other) })
    }

    /// Random numbers that depend on this pair and the two keys alone, so that any part of a run can be repeated.
    pub fn random(self, seed: u64, stream: i64) -> ChaCha8Rng {
        let levels = u64::from(self.stronger.number() << 8 | self.weaker.number());
        let mut random = ChaCha8Rng::seed_from_u64(seed << 16 | levels);
        random.set_stream(stream as u64);
        random
    }

    /// Plays to the end, and returns the stronger level's half points. A draw is claimed as soon as it can be.
    pub fn play(self, handicap: &Handicap, stronger_color: Color, random: &mut ChaCha8Rng) -> u32 {
        let mut start = Position::default();
        for (giver, names) in [(stronger_color, &handicap.host), (!stronger_color, &handicap.guest)] {
            for name in names {
                start = start.giving_odds(giver, role(name)).expect("every step can be given");
            }
        }
        let mut game = Game::new(start);
        while game.outcome().is_none() && game.claims().is_empty() {
            let level = if game.position().turn() == stronger_color { self.stronger } else { self.weaker };
            let choice = level.choose(&game, random.next_u64(), || false).expect("the game is not over");
            game.play(&game.position().uci(choice.chosen)).expect("a level plays legal moves");
        }
        game.outcome().and_then(|outcome| outcome.winner()).map_or(1, |winner| 2 * u32::from(winner == stronger_color))
    }
}

/// The material that the stronger level gives, in pawns. It is negative if the weaker one gives odds.
pub fn points(handicap: &Handicap) -> i32 {
    let sum = |names: &[String]| names.iter().map(|name| i32::from(role(name).points())).sum::<i32>();
    sum(&handicap.host) - sum(&handicap.guest)
}

fn role(name: &str) -> Role {
    Role::ALL.into_iter().find(|role| role.as_str() == name).expect("the ladder names only kinds")
}
