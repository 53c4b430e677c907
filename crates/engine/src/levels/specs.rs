//! The levels' settings. After a change to them, the search or the network, measure them again with the `levels` example.

use std::ops::RangeInclusive;

use super::style::PlayStyle;

pub struct LevelSpec {
    pub name: &'static str,
    pub description: &'static str,
    pub rating: u32,
    pub style: PlayStyle,
}

pub const LEVELS: [LevelSpec; 15] = [
    LevelSpec {
        name: "Snail",
        description: "Wanders about, and lets you win. For your very first games.",
        rating: 100,
        style: PlayStyle { nodes: 1, miss_rate: 9.0, policy_weight: 2000.0, temperature: 2.0 },
    },
    LevelSpec {
        name: "Chick",
        description: "Has just learnt the moves, and leaves pieces for you to take.",
        rating: 300,
        style: PlayStyle { nodes: 1, miss_rate: 2.1, policy_weight: 520.0, temperature: 0.25 },
    },
    LevelSpec {
        name: "Mouse",
        description: "Grabs what it notices, and seldom looks at your reply.",
        rating: 500,
        style: PlayStyle { nodes: 1, miss_rate: 1.24, policy_weight: 345.0, temperature: 0.2 },
    },
    LevelSpec {
        name: "Frog",
        description: "Hops its pieces out, and still loses quite a few.",
        rating: 700,
        style: PlayStyle { nodes: 1, miss_rate: 0.7, policy_weight: 220.0, temperature: 0.3 },
    },
    LevelSpec {
        name: "Rabbit",
        description: "Sees the plainest threats, and misses the rest.",
        rating: 950,
        style: PlayStyle { nodes: 45, miss_rate: 0.4, policy_weight: 152.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Goat",
        description: "Sees most threats, unless they come from far away.",
        rating: 1200,
        style: PlayStyle { nodes: 155, miss_rate: 0.195, policy_weight: 99.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Otter",
        description: "Looks after its pieces, but walks into forks and pins.",
        rating: 1450,
        style: PlayStyle { nodes: 480, miss_rate: 0.092, policy_weight: 67.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Badger",
        description: "Plays soundly, and now and then misses a two-move tactic.",
        rating: 1600,
        style: PlayStyle { nodes: 1_500, miss_rate: 0.037, policy_weight: 45.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Fox",
        description: "A club player, who punishes loose pieces.",
        rating: 1750,
        style: PlayStyle { nodes: 3_700, miss_rate: 0.016, policy_weight: 32.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Owl",
        description: "A strong club player, with few slips.",
        rating: 1900,
        style: PlayStyle { nodes: 7_500, miss_rate: 0.008, policy_weight: 25.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Lynx",
        description: "An expert, who turns a small lead into a win.",
        rating: 2050,
        style: PlayStyle { nodes: 16_000, miss_rate: 0.0033, policy_weight: 18.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Wolf",
        description: "A master. Only a deep idea gets past it.",
        rating: 2200,
        style: PlayStyle { nodes: 36_000, miss_rate: 0.001, policy_weight: 12.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Bear",
        description: "A strong master, who calculates long lines.",
        rating: 2400,
        style: PlayStyle { nodes: 86_000, miss_rate: 0.0003, policy_weight: 7.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Tiger",
        description: "Calculates like a grandmaster.",
        rating: 2700,
        style: PlayStyle { nodes: 260_000, miss_rate: 0.0, policy_weight: 3.0, temperature: 0.55 },
    },
    LevelSpec {
        name: "Dragon",
        description: "Full strength. It overlooks nothing.",
        rating: 3000,
        style: PlayStyle { nodes: 1_000_000, miss_rate: 0.0, policy_weight: 0.0, temperature: 0.55 },
    },
];

pub const RATINGS: RangeInclusive<u32> = LEVELS[0].rating..=LEVELS[LEVELS.len() - 1].rating;

/// The style for any rating, interpolated between the two nearest levels.
pub fn style_for_rating(rating: u32) -> PlayStyle {
    let above = LEVELS.partition_point(|spec| spec.rating < rating).clamp(1, LEVELS.len() - 1);
    let (below, above) = (&LEVELS[above - 1], &LEVELS[above]);
    let share = (rating as f32 - below.rating as f32) / (above.rating - below.rating) as f32;
    below.style.interpolate(above.style, share.clamp(0.0, 1.0))
}
