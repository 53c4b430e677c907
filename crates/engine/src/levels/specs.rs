//! The levels' settings. After a change to them, the search or the network, measure them again with the `levels` example.

use std::ops::RangeInclusive;

use super::style::PlayStyle;

pub struct LevelSpec {
    pub name: &'static str,
    pub description: &'static str,
    pub style: PlayStyle,
}

/// For the settings that only beginners have.
const NO_BEGINNER: PlayStyle = PlayStyle {
    rating: 0,
    temperature: 1.0,
    care: 0.0,
    nodes: 1,
    weight: 0.0,
    technique: 0.0,
    habits: 0.0,
    miss_rate: 0.0,
    mercy: 0.0,
};

pub const LEVELS: [LevelSpec; 15] = [
    LevelSpec {
        name: "Snail",
        description: "Wanders about, and lets you win. For your very first games.",
        style: PlayStyle {
            rating: 100,
            temperature: 1.0,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.0,
            habits: 1.0,
            miss_rate: 0.2,
            mercy: 1.0,
        },
    },
    LevelSpec {
        name: "Chick",
        description: "Has just learnt the moves, and leaves pieces for you to take.",
        style: PlayStyle {
            rating: 400,
            temperature: 2.3,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.0,
            habits: 1.3,
            miss_rate: 0.8,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Mouse",
        description: "Grabs what it notices, and seldom looks at your reply.",
        style: PlayStyle {
            rating: 600,
            temperature: 1.5,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.2,
            habits: 1.0,
            miss_rate: 0.36,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Frog",
        description: "Hops its pieces out, and still loses quite a few.",
        style: PlayStyle {
            rating: 850,
            temperature: 1.12,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.4,
            habits: 0.55,
            miss_rate: 0.14,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Rabbit",
        description: "Sees the plainest threats, and misses the rest.",
        style: PlayStyle {
            rating: 1100,
            temperature: 0.85,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.6,
            habits: 0.12,
            miss_rate: 0.045,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Goat",
        description: "Sees most threats, unless they come from far away.",
        style: PlayStyle {
            rating: 1250,
            temperature: 0.9,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.8,
            habits: 0.0,
            miss_rate: 0.008,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Otter",
        description: "Looks after its pieces, but walks into forks and pins.",
        style: PlayStyle {
            rating: 1450,
            temperature: 0.95,
            care: 0.1,
            nodes: 2_000,
            weight: 60.0,
            technique: 0.9,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Badger",
        description: "Plays soundly, and now and then misses a two-move tactic.",
        style: PlayStyle {
            rating: 1600,
            temperature: 0.95,
            care: 0.25,
            nodes: 2_000,
            weight: 50.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Fox",
        description: "A club player, who punishes loose pieces.",
        style: PlayStyle {
            rating: 1750,
            temperature: 0.95,
            care: 0.39,
            nodes: 3_000,
            weight: 45.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Owl",
        description: "A strong club player, with few slips.",
        style: PlayStyle {
            rating: 1850,
            temperature: 0.95,
            care: 0.5,
            nodes: 3_000,
            weight: 45.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Lynx",
        description: "An expert, who turns a small lead into a win.",
        style: PlayStyle {
            rating: 1950,
            temperature: 1.0,
            care: 1.0,
            nodes: 18_000,
            weight: 300.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Wolf",
        description: "Seldom slips. Only a deep idea gets past it.",
        style: PlayStyle {
            rating: 2100,
            temperature: 1.0,
            care: 1.0,
            nodes: 18_000,
            weight: 185.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Bear",
        description: "Calculates long lines, and misses very little.",
        style: PlayStyle {
            rating: 2250,
            temperature: 0.9,
            care: 1.0,
            nodes: 18_000,
            weight: 110.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Tiger",
        description: "Calculates like a grandmaster.",
        style: PlayStyle {
            rating: 2550,
            temperature: 0.8,
            care: 1.0,
            nodes: 30_000,
            weight: 45.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Dragon",
        description: "Full strength. It overlooks nothing.",
        style: PlayStyle {
            rating: 3000,
            temperature: 0.7,
            care: 1.0,
            nodes: 1_000_000,
            weight: 0.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
];

pub const RATINGS: RangeInclusive<u32> = LEVELS[0].style.rating..=LEVELS[LEVELS.len() - 1].style.rating;

/// The style for any rating, interpolated between the two nearest levels.
pub fn style_for_rating(rating: u32) -> PlayStyle {
    let above = LEVELS.partition_point(|spec| spec.style.rating < rating).clamp(1, LEVELS.len() - 1);
    let (below, above) = (&LEVELS[above - 1], &LEVELS[above]);
    let share = (rating as f32 - below.style.rating as f32) / (above.style.rating - below.style.rating) as f32;
    below.style.interpolate(above.style, share.clamp(0.0, 1.0))
}
