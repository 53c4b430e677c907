//! The material that a search asks for, such as `KRP v KR`.

use std::fmt;

use touchmove_rules::{Color, Position, Role};

const LETTERS: [char; 5] = ['P', 'N', 'B', 'R', 'Q'];

/// How many pawns, knights, bishops, rooks and queens each side has. Either side may be White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([[u8; 5]; 2]);

/// White's men and pawns, and then Black's. None of these numbers ever rises in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenLeft(pub [u8; 4]);

impl MenLeft {
    #[inline]
    pub fn of(position: &Position) -> MenLeft {
        let ([white, black], pawns) =
            (Color::ALL.map(|color| position.color_bits(color)), position.role_bits(Role::Pawn));
        MenLeft([white, white & pawns, black, black & pawns].map(|bits| bits.count_ones() as u8))
    }

    /// Whether a game with these could come to have `later`.
    #[inline]
    pub fn can_become(self, later: MenLeft) -> bool {
        self.0.iter().zip(later.0).all(|(&now, later)| now >= later)
    }
}

impl Material {
    /// Reads `KRP v KR`, `R+P vs R`, `KRPKR` and the like.
    pub fn parse(text: &str) -> Option<Material> {
        let text = text.to_uppercase().replace([' ', '+', '.'], "").replace("VS", "V");
        let (one, other) = text.split_once(['V', '-', '/', ':']).or_else(|| text.strip_prefix('K')?.split_once('K'))?;
        let count = |side: &str| {
            side.strip_prefix('K').unwrap_or(side).chars().try_fold([0_u8; 5], |mut counts, letter| {
                let count = &mut counts[LETTERS.iter().position(|&known| known == letter)?];
                *count += 1;
                (*count <= 16).then_some(counts)
            })
        };
        Some(Material([count(one)?, count(other)?]))
    }

    /// With the first side as White, and then as Black.
    pub fn men_left(self) -> [MenLeft; 2] {
        let [one, other] = self.0.map(|side| [1 + side.iter().sum::<u8>(), side[0]]);
        [MenLeft([one[0], one[1], other[0], other[1]]), MenLeft([other[0], other[1], one[0], one[1]])]
    }

    pub fn men(self) -> u32 {
        2 + self.0.as_flattened().iter().map(|&count| u32::from(count)).sum::<u32>()
    }

    pub fn is_in(self, position: &Position) -> bool {
        let count = |color, role| (position.color_bits(color) & position.role_bits(role)).count_ones() as u8;
        let [white, black] = Color::ALL.map(|color| std::array::from_fn(|index| count(color, Role::ALL[index])));
        self.0 == [white, black] || self.0 == [black, white]
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |side: [u8; 5]| -> String {
            LETTERS.iter().zip(side).rev().flat_map(|(&letter, count)| vec![letter; count.into()]).collect()
        };
        write!(f, "K{} v K{}", letters(self.0[0]), letters(self.0[1]))
    }
}
