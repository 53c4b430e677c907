//! The levels' settings. After a change to them, the search or the network, measure them again with the `levels` example.

use std::ops::RangeInclusive;

use super::style::Manner;

pub struct Rung {
    pub name: &'static str,
    pub description: &'static str,
    pub rating: u32,
    pub manner: Manner,
}

pub const LADDER: [Rung; 14] = [
    Rung {
        name: "Chick",
        description: "Has just learnt the moves, and leaves pieces for you to take.",
        rating: 300,
        manner: Manner { nodes: 1, carelessness: 2.1, impulse: 520.0, whim: 0.25 },
    },
    Rung {
        name: "Mouse",
        description: "Grabs what it notices, and seldom looks at your reply.",
        rating: 500,
        manner: Manner { nodes: 1, carelessness: 1.24, impulse: 345.0, whim: 0.2 },
    },
    Rung {
        name: "Frog",
        description: "Hops its pieces out, and still loses quite a few.",
        rating: 700,
        manner: Manner { nodes: 1, carelessness: 0.7, impulse: 220.0, whim: 0.3 },
    },
    Rung {
        name: "Rabbit",
        description: "Sees the plainest threats, and misses the rest.",
        rating: 950,
        manner: Manner { nodes: 45, carelessness: 0.4, impulse: 152.0, whim: 0.55 },
    },
    Rung {
        name: "Goat",
        description: "Sees most threats, unless they come from far away.",
        rating: 1200,
        manner: Manner { nodes: 155, carelessness: 0.195, impulse: 99.0, whim: 0.55 },
    },
    Rung {
        name: "Otter",
        description: "Looks after its pieces, but walks into forks and pins.",
        rating: 1450,
        manner: Manner { nodes: 480, carelessness: 0.092, impulse: 67.0, whim: 0.55 },
    },
    Rung {
        name: "Badger",
        description: "Plays soundly, and now and then misses a two-move tactic.",
        rating: 1600,
        manner: Manner { nodes: 1_500, carelessness: 0.037, impulse: 45.0, whim: 0.55 },
    },
    Rung {
        name: "Fox",
        description: "A club player, who punishes loose pieces.",
        rating: 1750,
        manner: Manner { nodes: 3_700, carelessness: 0.016, impulse: 32.0, whim: 0.55 },
    },
    Rung {
        name: "Owl",
        description: "A strong club player, with few slips.",
        rating: 1900,
        manner: Manner { nodes: 7_500, carelessness: 0.008, impulse: 25.0, whim: 0.55 },
    },
    Rung {
        name: "Lynx",
        description: "An expert, who turns a small lead into a win.",
        rating: 2050,
        manner: Manner { nodes: 16_000, carelessness: 0.0033, impulse: 18.0, whim: 0.55 },
    },
    Rung {
        name: "Wolf",
        description: "A master. Only a deep idea gets past it.",
        rating: 2200,
        manner: Manner { nodes: 36_000, carelessness: 0.001, impulse: 12.0, whim: 0.55 },
    },
    Rung {
        name: "Bear",
        description: "A strong master, who calculates long lines.",
        rating: 2400,
        manner: Manner { nodes: 86_000, carelessness: 0.0003, impulse: 7.0, whim: 0.55 },
    },
    Rung {
        name: "Tiger",
        description: "Calculates like a grandmaster.",
        rating: 2700,
        manner: Manner { nodes: 260_000, carelessness: 0.0, impulse: 3.0, whim: 0.55 },
    },
    Rung {
        name: "Dragon",
        description: "Full strength. It overlooks nothing.",
        rating: 3000,
        manner: Manner { nodes: 1_000_000, carelessness: 0.0, impulse: 0.0, whim: 0.55 },
    },
];

pub const RATINGS: RangeInclusive<u32> = LADDER[0].rating..=LADDER[LADDER.len() - 1].rating;

/// The manner for any rating, between those of the nearest levels.
pub fn manner_at(rating: u32) -> Manner {
    let above = LADDER.partition_point(|rung| rung.rating < rating).clamp(1, LADDER.len() - 1);
    let (below, above) = (&LADDER[above - 1], &LADDER[above]);
    let share = (rating as f32 - below.rating as f32) / (above.rating - below.rating) as f32;
    below.manner.towards(above.manner, share.clamp(0.0, 1.0))
}
