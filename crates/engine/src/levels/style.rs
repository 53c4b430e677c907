//! Playing like a person: drawn to natural moves, blind to some others, and calculating only so far.

use touchmove_rules::Move;

use crate::policy::features::{TRAITS, WEIGHT_ONE, chances, traits};
use crate::{
    random,
    search::{
        Progress, Sight,
        engine::{Conclusion, Engine, Situation},
        limits::{Limits, Steering},
    },
    types::value::Value,
};

const INSTINCT: &[u8; TRAITS] = include_bytes!("../../policy.bin");

/// For this many moves every level has more whim and some impulse, so that its openings vary.
const OPENING_MOVES: u32 = 4;
const OPENING_WHIM: f32 = 0.45;
const OPENING_IMPULSE: f32 = 14.0;

/// Against a lone king a level searches this many times as much, up to the nodes that a mate with a rook needs.
const TECHNIQUE_GAIN: u64 = 25;
const TECHNIQUE_NODES: u64 = 16_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// One ply and its captures are searched even if they take more.
    pub nodes: u64,
    /// See [`Sight`].
    pub carelessness: f32,
    /// The value that is given up for a move that looks e times as natural.
    pub impulse: f32,
    /// How much chance is mixed with instinct. At 1, moves of equal value are played as often as people play them.
    pub whim: f32,
}

/// Each legal move, with the chance that a person would play it going by its look alone.
pub fn instinct(situation: &Situation) -> Vec<(Move, f32)> {
    let (position, legal) = (situation.position(), situation.position().legal_moves());
    let weight = |index: usize| f32::from(INSTINCT[index] as i8) / WEIGHT_ONE;
    let sum = |&legal: &Move| traits(position, legal, situation.recent()).into_iter().map(weight).sum();
    legal.iter().copied().zip(chances(&legal.iter().map(sum).collect::<Vec<f32>>())).collect()
}

impl Manner {
    /// The manner that is this share of the way to another.
    pub fn towards(self, other: Manner, share: f32) -> Manner {
        let between = |from: f32, to: f32| from + share * (to - from);
        Manner {
            nodes: between((self.nodes as f32).ln(), (other.nodes as f32).ln()).exp().round() as u64,
            carelessness: between(self.carelessness, other.carelessness),
            impulse: between(self.impulse, other.impulse),
            whim: between(self.whim, other.whim),
        }
    }

    /// Searches within `limits` as well as its own. Each turn starts afresh, since what one overlooked would mislead the next.
    pub fn search(
        self,
        situation: &Situation,
        mut limits: Limits,
        seed: u64,
        steering: &dyn Steering,
        report: impl FnMut(&Progress),
    ) -> Conclusion {
        let (position, lost_on) = (situation.position(), situation.lost_on());
        let faces_lone_king = position.color_bits(!position.turn()).is_power_of_two();
        let manner = if faces_lone_king { self.against_lone_king() } else { self };
        let sight = Sight { seed: random::nth(seed, 0), carelessness: manner.carelessness };
        if limits.moves.is_empty() {
            // Should that leave none, it means all.
            limits
                .moves
                .extend(position.legal_moves().iter().filter(|&&legal| !sight.overlooks_now(position, legal, lost_on)));
        }
        limits.nodes = Some(limits.nodes.map_or(manner.nodes, |nodes| nodes.min(manner.nodes)));
        limits.sight = (manner.carelessness > 0.0).then_some(sight);
        limits.likings = manner.likings(situation, random::nth(seed, 1));
        Engine::for_nodes(manner.nodes).search(situation, &limits, steering, report)
    }

    /// People learn these mates early, so all but beginners know them far better than they could work them out.
    fn against_lone_king(self) -> Manner {
        let doubt = self.carelessness.powi(2).min(1.0);
        Manner {
            nodes: (self.nodes * TECHNIQUE_GAIN).min(TECHNIQUE_NODES).max(self.nodes),
            carelessness: self.carelessness * doubt,
            impulse: self.impulse * doubt,
            ..self
        }
    }

    fn likings(self, situation: &Situation, seed: u64) -> Vec<(Move, Value)> {
        let is_opening = situation.position().fullmove_number() <= OPENING_MOVES;
        let (whim, impulse) = if is_opening {
            (self.whim + OPENING_WHIM, self.impulse.max(OPENING_IMPULSE))
        } else {
            (self.whim, self.impulse)
        };
        let liking = |(place, (legal, chance)): (u64, (Move, f32))| {
            // With noise of Gumbel's distribution, taking the largest is the same as drawing lots by the chances.
            let noise = -(-random::fraction(seed, place).ln()).ln();
            (legal, (impulse * (chance.ln() + whim * noise)) as Value)
        };
        (0..).zip(instinct(situation)).map(liking).collect()
    }
}
