//! The levels' settings. After a change to them, the search or the network, measure them again with the `levels` example.

use std::ops::RangeInclusive;

use super::style::PlayStyle;

pub struct LevelSpec {
    pub name: &'static str,
    pub description: &'static str,
    pub rating: u32,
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
        rating: 100,
        style: PlayStyle {
            rating: 900,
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
        rating: 300,
        style: PlayStyle {
            rating: 900,
            temperature: 1.8,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.0,
            habits: 1.3,
            miss_rate: 0.7,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Mouse",
        description: "Grabs what it notices, and seldom looks at your reply.",
        rating: 500,
        style: PlayStyle {
            rating: 900,
            temperature: 1.45,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.15,
            habits: 0.9,
            miss_rate: 0.3,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Frog",
        description: "Hops its pieces out, and still loses quite a few.",
        rating: 700,
        style: PlayStyle {
            rating: 900,
            temperature: 1.15,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.35,
            habits: 0.6,
            miss_rate: 0.11,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Rabbit",
        description: "Sees the plainest threats, and misses the rest.",
        rating: 950,
        style: PlayStyle {
            rating: 950,
            temperature: 1.0,
            care: 0.0,
            nodes: 1,
            weight: 0.0,
            technique: 0.6,
            habits: 0.15,
            miss_rate: 0.015,
            mercy: 0.0,
        },
    },
    LevelSpec {
        name: "Goat",
        description: "Sees most threats, unless they come from far away.",
        rating: 1200,
        style: PlayStyle {
            rating: 1200,
            temperature: 0.98,
            care: 0.03,
            nodes: 1_500,
            weight: 80.0,
            technique: 0.8,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Otter",
        description: "Looks after its pieces, but walks into forks and pins.",
        rating: 1450,
        style: PlayStyle {
            rating: 1450,
            temperature: 0.95,
            care: 0.16,
            nodes: 2_000,
            weight: 60.0,
            technique: 0.9,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Badger",
        description: "Plays soundly, and now and then misses a two-move tactic.",
        rating: 1600,
        style: PlayStyle {
            rating: 1600,
            temperature: 0.92,
            care: 0.3,
            nodes: 2_000,
            weight: 60.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Fox",
        description: "A club player, who punishes loose pieces.",
        rating: 1750,
        style: PlayStyle {
            rating: 1750,
            temperature: 0.9,
            care: 0.46,
            nodes: 2_500,
            weight: 60.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Owl",
        description: "A strong club player, with few slips.",
        rating: 1900,
        style: PlayStyle {
            rating: 1900,
            temperature: 0.88,
            care: 0.6,
            nodes: 4_000,
            weight: 50.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Lynx",
        description: "An expert, who turns a small lead into a win.",
        rating: 2050,
        style: PlayStyle {
            rating: 2050,
            temperature: 0.85,
            care: 0.73,
            nodes: 6_000,
            weight: 45.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Wolf",
        description: "A master. Only a deep idea gets past it.",
        rating: 2200,
        style: PlayStyle {
            rating: 2200,
            temperature: 0.8,
            care: 0.85,
            nodes: 8_000,
            weight: 40.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Bear",
        description: "A strong master, who calculates long lines.",
        rating: 2400,
        style: PlayStyle {
            rating: 2400,
            temperature: 0.75,
            care: 0.95,
            nodes: 10_000,
            weight: 35.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Tiger",
        description: "Calculates like a grandmaster.",
        rating: 2700,
        style: PlayStyle {
            rating: 2500,
            temperature: 0.7,
            care: 1.0,
            nodes: 25_000,
            weight: 20.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
    },
    LevelSpec {
        name: "Dragon",
        description: "Full strength. It overlooks nothing.",
        rating: 3000,
        style: PlayStyle {
            rating: 2500,
            temperature: 0.7,
            care: 1.0,
            nodes: 1_000_000,
            weight: 0.0,
            technique: 1.0,
            ..NO_BEGINNER
        },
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
