//! Move numbers, such as `12.` and `12...`.

use super::Cursor;
use crate::notation::fold_to_ascii;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// The number of dots: one before White's move, and more before Black's.
    pub dots: usize,
}

impl Cursor<'_> {
    /// Takes a move number with its dots. "0-0" and "00" are not numbers.
    pub(super) fn eat_number(&mut self) -> Option<Number> {
        let mut ahead = *self;
        let digits = ahead.take_while(|character| fold_to_ascii(character).is_ascii_digit()).chars();
        if !(1..=10).contains(&digits.clone().count()) {
            return None;
        }
        let value = digits.filter_map(|digit| fold_to_ascii(digit).to_digit(10));
        let value = value.fold(0u32, |value, digit| value.saturating_mul(10).saturating_add(digit));
        let mut dots = 0;
        while let Some((_, count)) = [(" .", 1), (" …", 3)].into_iter().find(|(dot, _)| ahead.eat(dot)) {
            dots += count;
        }
        let is_number = (value > 0 || dots > 0) && ahead.peek() != Some('/');
        is_number.then(|| {
            *self = ahead;
            Number { value, dots }
        })
    }
}
