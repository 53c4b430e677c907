//! A pair of values indexed by colour.

use std::ops::{Index, IndexMut};

use super::piece::Color;

/// One value for White and one for Black. It has the size and speed of an array of two.
///
/// ```
/// use touchmove_rules::{ByColor, Color};
///
/// let mut wins = ByColor::new(3, 1);
/// wins[Color::Black] += 1;
/// assert_eq!(wins.map(|wins| 2 * wins).into_array(), [6, 4]);
/// assert_eq!(ByColor::from_fn(Color::as_str)[Color::Black], "black");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    /// Pairs White's value with Black's.
    #[inline(always)]
    pub const fn new(white: T, black: T) -> ByColor<T> {
        ByColor([white, black])
    }

    /// Calls `value` for White, then for Black.
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> ByColor<T> {
        ByColor([value(Color::White), value(Color::Black)])
    }

    /// Converts White's value, then Black's.
    #[inline(always)]
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor(self.0.map(convert))
    }

    /// Both values, White's first.
    #[inline(always)]
    pub fn into_array(self) -> [T; 2] {
        self.0
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline(always)]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
