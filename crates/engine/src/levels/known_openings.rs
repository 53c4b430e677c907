//! The well-known openings that a level can be asked to play by name.

use touchmove_rules::Color;

/// An opening with its main lines, which have choices for both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownOpening {
    /// As lichess's catalogue spells it.
    pub name: &'static str,
    /// The side whose choice it is.
    pub color: Color,
    /// As PGN, with variations.
    pub lines: &'static str,
}

impl KnownOpening {
    /// White's openings, and then Black's.
    pub fn all() -> impl Iterator<Item = KnownOpening> {
        KNOWN.into_iter()
    }

    /// The opening with this name, in any case.
    pub fn named(name: &str) -> Option<KnownOpening> {
        KnownOpening::all().find(|known| known.name.eq_ignore_ascii_case(name.trim()))
    }
}

const KNOWN: [KnownOpening; 12] = [
    KnownOpening {
        name: "Italian Game",
        color: Color::White,
        lines: "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 (3... Nf6 4. d3 (4. Ng5 d5 5. exd5 Na5 6. Bb5+ c6 7. dxc6 bxc6 8. \
            Be2 h6) Be7 5. O-O O-O 6. Re1 d6) 4. c3 Nf6 5. d3 (5. d4 exd4 6. cxd4 Bb4+ 7. Bd2 Bxd2+ 8. Nbxd2 \
            d5) d6 6. O-O O-O",
    },
    KnownOpening {
        name: "Ruy Lopez",
        color: Color::White,
        lines: "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 (3... Nf6 4. O-O Nxe4 5. d4 Nd6 6. Bxc6 dxc6 7. dxe5 Nf5 8. Qxd8+ \
            Kxd8) 4. Ba4 (4. Bxc6 dxc6 5. O-O f6 6. d4 exd4) Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O",
    },
    KnownOpening {
        name: "Scotch Game",
        color: Color::White,
        lines: "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6 (4... Bc5 5. Be3 Qf6 6. c3 Nge7 7. Bc4 O-O) 5. Nc3 (5. \
            Nxc6 bxc6 6. e5 Qe7 7. Qe2 Nd5) Bb4 6. Nxc6 bxc6 7. Bd3 d5",
    },
    KnownOpening {
        name: "King's Gambit",
        color: Color::White,
        lines: "1. e4 e5 2. f4 exf4 (2... Bc5 3. Nf3 d6 4. c3 Nf6) 3. Nf3 (3. Bc4 Nf6 4. Nc3 c6) g5 (3... d5 4. \
            exd5 Nf6 5. Bc4 Nxd5) 4. h4 g4 5. Ne5 Nf6",
    },
    KnownOpening {
        name: "Queen's Gambit",
        color: Color::White,
        lines: "1. d4 d5 2. c4 e6 (2... dxc4 3. Nf3 Nf6 4. e3 e6 5. Bxc4 c5 6. O-O a6) (2... c6 3. Nf3 Nf6 4. Nc3 \
            dxc4 5. a4 Bf5) 3. Nc3 Nf6 4. Bg5 (4. cxd5 exd5 5. Bg5 c6 6. e3 Be7) Be7 5. e3 O-O 6. Nf3 Nbd7",
    },
    KnownOpening {
        name: "London System",
        color: Color::White,
        lines: "1. d4 d5 2. Nf3 Nf6 3. Bf4 c5 (3... e6 4. e3 Bd6 5. Bg3 O-O 6. Bd3 c5 7. c3 Nc6) (3... Bf5 4. e3 \
            e6 5. Bd3 Bxd3 6. Qxd3 Bd6) 4. e3 Nc6 5. c3 (5. Nbd2 e6 6. c3 Bd6) e6 6. Nbd2 Bd6 7. Bg3 O-O",
    },
    KnownOpening {
        name: "English Opening",
        color: Color::White,
        lines: "1. c4 e5 (1... c5 2. Nc3 Nc6 3. g3 g6 4. Bg2 Bg7 5. Nf3 Nf6) 2. Nc3 Nf6 3. Nf3 (3. g3 d5 4. cxd5 \
            Nxd5 5. Bg2 Nb6) Nc6 4. g3 d5 5. cxd5 Nxd5 6. Bg2 Nb6",
    },
    KnownOpening {
        name: "Sicilian Defense",
        color: Color::Black,
        lines: "1. e4 c5 2. Nf3 (2. c3 Nf6 3. e5 Nd5 4. d4 cxd4 5. Nf3 Nc6) (2. Nc3 Nc6 3. g3 g6 4. Bg2 Bg7 5. d3 \
            d6) d6 (2... Nc6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 e5 6. Ndb5 d6) (2... e6 3. d4 cxd4 4. Nxd4 Nc6 5. \
            Nc3 Qc7) 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 (5... g6 6. Be3 Bg7 7. f3 O-O) 6. Be2 e5",
    },
    KnownOpening {
        name: "French Defense",
        color: Color::Black,
        lines: "1. e4 e6 2. d4 d5 3. Nc3 (3. e5 c5 4. c3 Nc6 5. Nf3 Qb6) (3. Nd2 c5 4. exd5 exd5 5. Ngf3 Nc6) (3. \
            exd5 exd5 4. Nf3 Nf6 5. Bd3 Bd6) Nf6 (3... Bb4 4. e5 c5 5. a3 Bxc3+ 6. bxc3 Ne7) 4. e5 Nfd7 5. f4 \
            c5 6. Nf3 Nc6",
    },
    KnownOpening {
        name: "Caro-Kann Defense",
        color: Color::Black,
        lines: "1. e4 c6 2. d4 d5 3. Nc3 (3. e5 Bf5 4. Nf3 e6 5. Be2 c5) (3. exd5 cxd5 4. Bd3 Nc6 5. c3 Nf6) dxe4 \
            4. Nxe4 Bf5 (4... Nd7 5. Nf3 Ngf6) 5. Ng3 Bg6 6. h4 h6 7. Nf3 Nd7",
    },
    KnownOpening {
        name: "Scandinavian Defense",
        color: Color::Black,
        lines: "1. e4 d5 2. exd5 Qxd5 (2... Nf6 3. d4 Nxd5 4. Nf3 g6) 3. Nc3 (3. Nf3 Bg4 4. Be2 Nc6) Qa5 (3... Qd6 \
            4. d4 Nf6 5. Nf3 c6) 4. d4 Nf6 5. Nf3 c6 6. Bc4 Bf5",
    },
    KnownOpening {
        name: "King's Indian Defense",
        color: Color::Black,
        lines: "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Nf3 (5. f3 O-O 6. Be3 e5) (5. f4 O-O 6. Nf3 c5) O-O 6. \
            Be2 e5 7. O-O Nc6 (7... Nbd7 8. Re1 c6) 8. d5 Ne7",
    },
];
