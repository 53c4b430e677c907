//! How a level chooses its move: it draws one as people of its rating would, and sometimes checks it by calculating.

use touchmove_rules::Move;

use super::beginner;
use crate::{
    endings::{self, Outcome, Tablebases},
    people::move_probabilities,
    random,
    search::{Engine, Limits, RootPosition, SearchControl, SearchInfo, SearchResult},
    types::value::Value,
};

/// For this many moves a level keeps to people's openings: it draws by their own probabilities, and gives more for them.
const OPENING_MOVES: u32 = 5;
const OPENING_WEIGHT_FACTOR: f32 = 5.0;
const MIN_OPENING_WEIGHT: f32 = 30.0;
/// A move that would have to gain more than this to be chosen is not looked at, unless it mates.
const MAX_HANDICAP: Value = 2500;
/// A host's Syzygy files do not make the levels exact with more men than this.
const EXACT_MEN: u32 = 4;
/// Enough to mate a lone king, or to see a quick mate against one's own.
const ENDING_NODES: u64 = 3000;
/// Small enough that no move is left out.
const ENDING_WEIGHT: f32 = 5.0;

/// The settings that make a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayStyle {
    /// Its rating, and that of the people whom it imitates.
    pub rating: u32,
    /// At 1, moves are drawn as often as people play them. Below it, the likeliest are drawn more often.
    pub temperature: f32,
    /// The share of its turns in which it calculates.
    pub care: f32,
    /// How far it then calculates.
    pub nodes: u64,
    /// The value that it then gives up to play a move that is e times as likely.
    pub weight: f32,
    /// The share of its turns in which it finds the best way to win a basic ending.
    pub technique: f32,
    /// From 0 to 1, the strength of a beginner's [habits](beginner::appeal).
    pub habits: f32,
    /// The chance of [overlooking](beginner::probabilities_with_oversights) each of the opponent's pieces.
    pub miss_rate: f32,
    /// The share of its turns in which it [helps](beginner::kindness) the opponent.
    pub mercy: f32,
}

/// The separate uses of a turn's seed.
#[derive(Clone, Copy)]
enum Chance {
    Oversights,
    Draw,
    Care,
    Technique,
    Mercy,
}

impl Chance {
    fn happens(self, share: f32, seed: u64) -> bool {
        random::fraction(seed, self as u64) < share
    }
}

/// How a level calculates in one turn. The fields are those of [`PlayStyle`].
#[derive(Clone, Copy)]
struct Effort {
    nodes: u64,
    weight: f32,
}

fn is_opening(root: &RootPosition) -> bool {
    root.position().fullmove_number() <= OPENING_MOVES
}

impl PlayStyle {
    /// The style that is `share` of the way to `other`. Nodes are interpolated on a logarithmic scale.
    pub fn interpolate(self, other: PlayStyle, share: f32) -> PlayStyle {
        let between = |from: f32, to: f32| from + share * (to - from);
        PlayStyle {
            rating: between(self.rating as f32, other.rating as f32).round() as u32,
            temperature: between(self.temperature, other.temperature),
            care: between(self.care, other.care),
            nodes: between((self.nodes as f32).ln(), (other.nodes as f32).ln()).exp().round() as u64,
            weight: between(self.weight, other.weight),
            technique: between(self.technique, other.technique),
            habits: between(self.habits, other.habits),
            miss_rate: between(self.miss_rate, other.miss_rate),
            mercy: between(self.mercy, other.mercy),
        }
    }

    /// Chooses within both `limits` and the style's own. Each turn gets a new engine, so that the choice depends only on
    /// the game and the seed.
    pub fn search(
        self,
        root: &RootPosition,
        mut limits: Limits,
        seed: u64,
        control: &dyn SearchControl,
        report: impl FnMut(&SearchInfo),
    ) -> SearchResult {
        let is_merciful = Chance::Mercy.happens(self.mercy, seed);
        let mut ranked = self.rank_moves(root, is_merciful, seed);
        ranked.retain(|(legal, _)| limits.moves.is_empty() || limits.moves.contains(legal));
        let effort = self.effort(root, seed).filter(|_| !is_merciful);
        // With no effort, the search only gives the favourite its score.
        let Effort { nodes, weight } = effort.unwrap_or(Effort { nodes: 1, weight: 0.0 });
        if effort.is_none() {
            ranked.truncate(1);
        }
        let handicaps =
            ranked.iter().map(|&(legal, preference)| (legal, (weight * (ranked[0].1 - preference)) as Value));
        let considered = handicaps.filter(|&(legal, handicap)| {
            handicap <= MAX_HANDICAP || root.position().play_unchecked(legal).is_checkmate()
        });
        (limits.moves, limits.root_bonuses) =
            considered.map(|(legal, handicap)| (legal, (legal, -handicap.min(MAX_HANDICAP)))).unzip();
        limits.nodes = Some(limits.nodes.map_or(nodes, |limit| limit.min(nodes)));
        Engine::for_nodes(nodes).search(root, &limits, control, report)
    }

    /// `None` if the level plays its favourite move without calculating.
    fn effort(self, root: &RootPosition, seed: u64) -> Option<Effort> {
        let position = root.position();
        let exact_moves =
            (endings::piece_count(position) <= EXACT_MEN).then(|| root.exact_moves(&Tablebases::current()));
        let outcome = exact_moves.flatten().and_then(|moves| Some(moves.first()?.outcome));
        let is_basic_ending = outcome.is_some() || position.color_bits(!position.turn()).is_power_of_two();
        // Every level defends exactly, so that a learner's win is a real one.
        let defends = outcome.is_some_and(|outcome| outcome != Outcome::Win);
        if defends || (is_basic_ending && Chance::Technique.happens(self.technique, seed)) {
            return Some(Effort { nodes: self.nodes.max(ENDING_NODES), weight: self.weight.min(ENDING_WEIGHT) });
        }
        let weight =
            if is_opening(root) { (OPENING_WEIGHT_FACTOR * self.weight).max(MIN_OPENING_WEIGHT) } else { self.weight };
        // The network misses rare mates, such as the fool's mate, far more often than people of these ratings do.
        let calculates = Chance::Care.happens(self.care, seed) || (self.care > 0.0 && position.mating_move().is_some());
        calculates.then_some(Effort { nodes: self.nodes, weight })
    }

    /// The legal moves, each with how much the level feels like playing it, the favourite first.
    fn rank_moves(self, root: &RootPosition, is_merciful: bool, seed: u64) -> Vec<(Move, f32)> {
        let seed_for = |chance: Chance| random::nth(seed, chance as u64);
        let mut ranked = if self.miss_rate > 0.0 {
            beginner::probabilities_with_oversights(root, self.rating, self.miss_rate, seed_for(Chance::Oversights))
        } else {
            move_probabilities(root, self.rating)
        };
        let temperature = if is_opening(root) { 1.0 } else { self.temperature };
        for (index, (legal, preference)) in (0..).zip(&mut ranked) {
            // The Gumbel-max trick: with this noise, taking the largest is the same as drawing by the probabilities.
            let noise = -(-random::fraction(seed_for(Chance::Draw), index).ln()).ln();
            let inclination = if is_merciful {
                beginner::kindness(root, *legal)
            } else {
                self.habits * beginner::appeal(root.position(), *legal)
            };
            *preference = preference.max(1e-9).ln() / temperature + noise + inclination;
        }
        ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        ranked
    }
}
