//! Playing like a person: drawn to natural moves, blind to some others, and calculating only so far.

use touchmove_rules::Move;

use crate::policy::features::{FEATURE_COUNT, WEIGHT_SCALE, features, softmax};
use crate::{
    random,
    search::{
        BlindSpots, SearchInfo,
        engine::{Engine, RootPosition, SearchResult},
        limits::{Limits, SearchControl},
    },
    types::value::Value,
};

const WEIGHTS: &[u8; FEATURE_COUNT] = include_bytes!("../../policy.bin");

/// For this many moves every level has more whim and some impulse, so that its openings vary.
const OPENING_MOVES: u32 = 4;
const OPENING_EXTRA_TEMPERATURE: f32 = 0.45;
const MIN_OPENING_POLICY_WEIGHT: f32 = 14.0;

/// Against a lone king a level searches this many times as much, up to the nodes that a mate with a rook needs.
const LONE_KING_NODE_FACTOR: u64 = 25;
const MAX_LONE_KING_NODES: u64 = 16_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayStyle {
    /// One ply and its captures are searched even if they take more.
    pub nodes: u64,
    /// See [`BlindSpots`].
    pub miss_rate: f32,
    /// The value that is given up for a move that looks e times as natural.
    pub policy_weight: f32,
    /// How much chance is mixed with instinct. At 1, moves of equal value are played as often as people play them.
    pub temperature: f32,
}

/// Each legal move, with the chance that a person would play it going by its look alone.
pub fn move_probabilities(root: &RootPosition) -> Vec<(Move, f32)> {
    let (position, legal) = (root.position(), root.position().legal_moves());
    let weight = |index: usize| f32::from(WEIGHTS[index] as i8) / WEIGHT_SCALE;
    let sum = |&legal: &Move| features(position, legal, root.recent_moves()).into_iter().map(weight).sum();
    legal.iter().copied().zip(softmax(&legal.iter().map(sum).collect::<Vec<f32>>())).collect()
}

impl PlayStyle {
    /// The manner that is this share of the way to another.
    pub fn interpolate(self, other: PlayStyle, share: f32) -> PlayStyle {
        let between = |from: f32, to: f32| from + share * (to - from);
        PlayStyle {
            nodes: between((self.nodes as f32).ln(), (other.nodes as f32).ln()).exp().round() as u64,
            miss_rate: between(self.miss_rate, other.miss_rate),
            policy_weight: between(self.policy_weight, other.policy_weight),
            temperature: between(self.temperature, other.temperature),
        }
    }

    /// Searches within `limits` as well as its own. Each turn starts afresh, since what one overlooked would mislead the next.
    pub fn search(
        self,
        root: &RootPosition,
        mut limits: Limits,
        seed: u64,
        control: &dyn SearchControl,
        report: impl FnMut(&SearchInfo),
    ) -> SearchResult {
        let (position, recapture_square) = (root.position(), root.recapture_square());
        let faces_lone_king = position.color_bits(!position.turn()).is_power_of_two();
        let style = if faces_lone_king { self.against_lone_king() } else { self };
        let blind_spots = BlindSpots { seed: random::nth(seed, 0), miss_rate: style.miss_rate };
        if limits.moves.is_empty() {
            // Should that leave none, it means all.
            limits.moves.extend(
                position
                    .legal_moves()
                    .iter()
                    .filter(|&&legal| !blind_spots.overlooks_at_root(position, legal, recapture_square)),
            );
        }
        limits.nodes = Some(limits.nodes.map_or(style.nodes, |nodes| nodes.min(style.nodes)));
        limits.blind_spots = (style.miss_rate > 0.0).then_some(blind_spots);
        limits.root_bonuses = style.root_bonuses(root, random::nth(seed, 1));
        Engine::for_nodes(style.nodes).search(root, &limits, control, report)
    }

    /// People learn these mates early, so all but beginners know them far better than they could work them out.
    fn against_lone_king(self) -> PlayStyle {
        let factor = self.miss_rate.powi(2).min(1.0);
        PlayStyle {
            nodes: (self.nodes * LONE_KING_NODE_FACTOR).min(MAX_LONE_KING_NODES).max(self.nodes),
            miss_rate: self.miss_rate * factor,
            policy_weight: self.policy_weight * factor,
            ..self
        }
    }

    fn root_bonuses(self, root: &RootPosition, seed: u64) -> Vec<(Move, Value)> {
        let is_opening = root.position().fullmove_number() <= OPENING_MOVES;
        let (temperature, policy_weight) = if is_opening {
            (self.temperature + OPENING_EXTRA_TEMPERATURE, self.policy_weight.max(MIN_OPENING_POLICY_WEIGHT))
        } else {
            (self.temperature, self.policy_weight)
        };
        let bonus = |(index, (legal, chance)): (u64, (Move, f32))| {
            // With noise of Gumbel's distribution, taking the largest is the same as drawing lots by the chances.
            let noise = -(-random::fraction(seed, index).ln()).ln();
            (legal, (policy_weight * (chance.ln() + temperature * noise)) as Value)
        };
        (0..).zip(move_probabilities(root)).map(bonus).collect()
    }
}
