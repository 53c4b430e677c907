//! Checks move numbers. They are often wrong and mostly ignored, but they reveal a move that went to the wrong side or
//! line.

use std::ops::Range;

use super::{LineState, Movetext, placeholders::starts_with_placeholder};
use crate::{
    board::Color,
    pgn::{
        fault::{FaultKind, RawFault},
        syntax::{Builder, Cursor, number::Number},
    },
    position::Position,
};

/// The offset of a line's last written move number, and the position's own number for that move. The two may differ, as
/// in a game from a diagram.
#[derive(Clone, Copy)]
pub struct LastNumber {
    pub at: usize,
    pub fullmove: u32,
}

impl<B: Builder> Movetext<'_, B> {
    /// The number that the next move should have, counting on from the last that was written.
    pub(super) fn expected_number(&self, line: &LineState) -> u32 {
        let due = line.position.fullmove_number();
        let counted_on = |last: LastNumber| {
            let written = Cursor { at: last.at, ..self.cursor }.eat_number()?.value;
            written.checked_add(due)?.checked_sub(last.fullmove)
        };
        line.last_number.and_then(counted_on).unwrap_or(due)
    }

    /// Checks the number before the move at `played`, if it has one.
    pub(super) fn check_number(&mut self, played: &Range<usize>) -> Result<(), RawFault> {
        let Some((Number { value, dots }, span)) = self.number.clone() else { return Ok(()) };
        let (line, expected) = (self.line, self.expected_number(&self.line));
        let opens_game = self.outer.is_empty() && line.position == Position::default();
        let is_after_sign = starts_with_placeholder(&self.cursor.text[span.end..played.start]);
        self.has_signs_after_numbers |= is_after_sign && self.is_confirmed_by_next_number();
        let missing = |color, number, span: &Range<usize>| {
            Err(RawFault::new(span.clone(), FaultKind::MissingMove(color, number)))
        };
        match line.position.turn() {
            _ if let Some(suspect) = self.suspect.filter(|_| value != expected) => Err(suspect.fault()),
            Color::White if dots > 1 && !self.has_extra_dots(dots) => missing(Color::White, expected, played),
            Color::White if !opens_game && is_after_sign && !self.has_signs_after_numbers => {
                missing(Color::White, expected, played)
            }
            // These moves continue after a result, or start from a diagram that the text lacks.
            Color::White if opens_game && !self.has_tags && value > 1 => missing(Color::White, 1, played),
            Color::Black if dots == 1 && line.plies > 0 && value > expected && !self.numbers_each_ply => {
                self.numbers_each_ply = self.outer.is_empty() && value == 2 && line.previous == Position::default();
                if self.numbers_each_ply { Ok(()) } else { missing(Color::Black, expected, &span) }
            }
            _ => Ok(()),
        }
    }

    /// Records a move number. In "4. ? ? 5. O-O" the signs stand for missing moves, which is a fault.
    pub(super) fn read_number(&mut self, number: Number, span: Range<usize>) -> Result<(), RawFault> {
        match self.number.replace((number, span.clone())) {
            Some((unused, at))
                if unused.value < number.value && starts_with_placeholder(&self.cursor.text[at.end..span.start]) =>
            {
                Err(RawFault::new(span, FaultKind::MissingMove(self.line.position.turn(), unused.value)))
            }
            _ => Ok(()),
        }
    }

    /// Dots with no number mark Black's move too.
    pub(super) fn read_ellipsis(&mut self, span: Range<usize>) {
        if self.line.position.turn() == Color::White {
            self.number = Some((Number { value: self.expected_number(&self.line), dots: 3 }, span));
        }
    }

    /// The span of a move number in digits that no move has followed.
    pub(super) fn unused_number(&self) -> Option<Range<usize>> {
        let (_, span) = self.number.clone()?;
        (!self.cursor.text[span.clone()].starts_with(['.', '…'])).then_some(span)
    }

    pub(super) fn is_next_game(&self, number: Number, start: usize) -> bool {
        self.outer.is_empty()
            && self.line.plies > 1
            && self.cursor.is_after_first_number(number)
            && (!self.has_tags || self.cursor.line_starts_at(start))
    }
}
