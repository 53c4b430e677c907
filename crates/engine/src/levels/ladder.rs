//! The levels' settings. After a change to them, the search or the network, measure them again with the `levels` example.

use std::ops::RangeInclusive;

use super::manner::Manner;

pub struct Rung {
    pub name: &'static str,
    pub description: &'static str,
    pub rating: u32,
    pub manner: Manner,
}

pub const LADDER: [Rung; 12] = [
    Rung {
        name: "Chick",
        description: "Has just learnt the moves, and leaves pieces for you to take.",
        rating: 250,
        manner: Manner { nodes: 1, carelessness: 3.0, impulse: 1000.0 },
    },
    Rung {
        name: "Mouse",
        description: "Grabs what it can, and often forgets to look at your reply.",
        rating: 500,
        manner: Manner { nodes: 1, carelessness: 1.5, impulse: 400.0 },
    },
    Rung {
        name: "Rabbit",
        description: "Brings its pieces out, but still loses a few of them.",
        rating: 750,
        manner: Manner { nodes: 1, carelessness: 0.7, impulse: 220.0 },
    },
    Rung {
        name: "Goat",
        description: "Sees most threats, unless they come from far away.",
        rating: 1000,
        manner: Manner { nodes: 60, carelessness: 0.35, impulse: 140.0 },
    },
    Rung {
        name: "Otter",
        description: "Looks after its pieces, but walks into forks and pins.",
        rating: 1250,
        manner: Manner { nodes: 150, carelessness: 0.18, impulse: 95.0 },
    },
    Rung {
        name: "Badger",
        description: "Plays soundly, and now and then misses a two-move tactic.",
        rating: 1500,
        manner: Manner { nodes: 450, carelessness: 0.08, impulse: 65.0 },
    },
    Rung {
        name: "Fox",
        description: "A club player, who sets traps and punishes loose pieces.",
        rating: 1750,
        manner: Manner { nodes: 1_400, carelessness: 0.04, impulse: 45.0 },
    },
    Rung {
        name: "Owl",
        description: "A strong club player, with plans and few slips.",
        rating: 2000,
        manner: Manner { nodes: 4_000, carelessness: 0.015, impulse: 30.0 },
    },
    Rung {
        name: "Wolf",
        description: "An expert, who turns a small lead into a win.",
        rating: 2300,
        manner: Manner { nodes: 12_000, carelessness: 0.005, impulse: 20.0 },
    },
    Rung {
        name: "Bear",
        description: "A master. Only a deep idea gets past it.",
        rating: 2600,
        manner: Manner { nodes: 40_000, carelessness: 0.001, impulse: 12.0 },
    },
    Rung {
        name: "Tiger",
        description: "Calculates further than a grandmaster.",
        rating: 2900,
        manner: Manner { nodes: 170_000, carelessness: 0.0, impulse: 5.0 },
    },
    Rung {
        name: "Dragon",
        description: "Full strength. It overlooks nothing.",
        rating: 3200,
        manner: Manner { nodes: 1_000_000, carelessness: 0.0, impulse: 0.0 },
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
