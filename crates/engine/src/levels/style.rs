//! How a level plays like a person: it prefers natural moves, overlooks some others, and calculates only so far.

use touchmove_rules::Move;

use crate::{
    policy::move_probabilities,
    random,
    search::{BlindSpots, Engine, Limits, RootPosition, SearchControl, SearchInfo, SearchResult},
    types::value::Value,
};

/// For this many moves, every level has a higher temperature and some policy weight, so that its openings vary.
const OPENING_MOVES: u32 = 4;
const OPENING_EXTRA_TEMPERATURE: f32 = 0.45;
const MIN_OPENING_POLICY_WEIGHT: f32 = 14.0;

/// Against a lone king, a level's nodes are multiplied by this.
const LONE_KING_NODE_FACTOR: u64 = 25;
/// The cap on that increase, which is enough to mate with a rook.
const MAX_LONE_KING_NODES: u64 = 16_000;

/// The settings that weaken the search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayStyle {
    /// The node limit. Depth 1 and its captures are searched even if they take more.
    pub nodes: u64,
    /// See [`BlindSpots`].
    pub miss_rate: f32,
    /// The value that the level gives up to play a move that the policy finds e times as likely.
    pub policy_weight: f32,
    /// How much noise is added to the policy. At 1, moves of equal value are played as often as people play them.
    pub temperature: f32,
}

impl PlayStyle {
    /// The style that is `share` of the way to `other`. Nodes are interpolated on a logarithmic scale.
    pub fn interpolate(self, other: PlayStyle, share: f32) -> PlayStyle {
        let between = |from: f32, to: f32| from + share * (to - from);
        PlayStyle {
            nodes: between((self.nodes as f32).ln(), (other.nodes as f32).ln()).exp().round() as u64,
            miss_rate: between(self.miss_rate, other.miss_rate),
            policy_weight: between(self.policy_weight, other.policy_weight),
            temperature: between(self.temperature, other.temperature),
        }
    }

    /// Searches within both `limits` and the style's own. Each turn gets a new engine, because TT entries that were
    /// found with one turn's blind spots would mislead the next.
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
            // If the level overlooks every move, the list stays empty, which allows them all.
            let is_seen = |&&legal: &&Move| !blind_spots.overlooks_at_root(position, legal, recapture_square);
            limits.moves.extend(position.legal_moves().iter().filter(is_seen));
        }
        limits.nodes = Some(limits.nodes.map_or(style.nodes, |nodes| nodes.min(style.nodes)));
        limits.blind_spots = (style.miss_rate > 0.0).then_some(blind_spots);
        limits.root_bonuses = style.root_bonuses(root, random::nth(seed, 1));
        Engine::for_nodes(style.nodes).search(root, &limits, control, report)
    }

    /// People learn the basic mates early, so all but beginners play them far better than they could calculate them.
    fn against_lone_king(self) -> PlayStyle {
        let factor = self.miss_rate.powi(2).min(1.0);
        PlayStyle {
            nodes: (self.nodes * LONE_KING_NODE_FACTOR).min(MAX_LONE_KING_NODES).max(self.nodes),
            miss_rate: self.miss_rate * factor,
            policy_weight: self.policy_weight * factor,
            ..self
        }
    }

    /// A bonus for each legal move, from the policy and the seed.
    fn root_bonuses(self, root: &RootPosition, seed: u64) -> Vec<(Move, Value)> {
        let is_opening = root.position().fullmove_number() <= OPENING_MOVES;
        let (temperature, policy_weight) = if is_opening {
            (self.temperature + OPENING_EXTRA_TEMPERATURE, self.policy_weight.max(MIN_OPENING_POLICY_WEIGHT))
        } else {
            (self.temperature, self.policy_weight)
        };
        let mut bonuses = Vec::new();
        for (index, (legal, probability)) in (0..).zip(move_probabilities(root.position(), root.recent_moves())) {
            // The Gumbel-max trick: with this noise, taking the largest is the same as sampling by the probabilities.
            let noise = -(-random::fraction(seed, index).ln()).ln();
            bonuses.push((legal, (policy_weight * (probability.ln() + temperature * noise)) as Value));
        }
        bonuses
    }
}
