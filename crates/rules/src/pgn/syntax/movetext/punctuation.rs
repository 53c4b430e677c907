//! Signs that mean one thing in PGN, and another in books and newspapers.

use std::ops::Range;

use super::{LineState, Movetext, Suspect};
use crate::{
    board::Color,
    pgn::{
        fault::{FaultKind, RawFault},
        limits::MAX_VARIATION_DEPTH,
        syntax::{Builder, Cursor},
    },
};

/// How far to look past a semicolon for the next line.
const MAX_LOOKAHEAD_BYTES: usize = 1 << 10;

impl<B: Builder> Movetext<'_, B> {
    pub(super) fn open_variation(&mut self, span: Range<usize>) -> Result<(), RawFault> {
        let (line, depth) = (self.line, self.outer.len());
        let variation = LineState { last_number: line.last_number, ..LineState::new(line.previous) };
        // Square brackets have other uses, so they open a variation only if its number is that of the move to replace.
        if self.cursor.text[span.clone()] == *"[" && self.number_ahead() != Some(self.expected_number(&variation)) {
            self.cursor.at = span.start;
            let word = self.cursor.take_word()?;
            return self.read_word(word, span.start..self.cursor.at);
        }
        // "4. (?) O-O" has no variation, but a sign for the move that is missing.
        if self.number.is_some() && (self.cursor.eat("?)") || self.cursor.eat("??)")) {
            return Ok(());
        }
        self.outer.push((line, span.start));
        if line.plies == 0 || depth == MAX_VARIATION_DEPTH {
            let kind = if line.plies == 0 { FaultKind::EarlyVariation } else { FaultKind::DeepVariation };
            return Err(RawFault::new(span, kind));
        }
        (self.line, self.number) = (variation, None);
        self.builder.open_variation();
        Ok(())
    }

    /// Closes a variation. An extra parenthesis is ignored, unless the move numbers show that an opening one is
    /// missing.
    pub(super) fn close_variation(&mut self, span: Range<usize>) -> Result<(), RawFault> {
        if let Some((line, _)) = self.outer.pop() {
            (self.line, self.number) = (line, None);
            self.builder.close_variation();
        } else if self.expected_number(&self.line) == self.line.position.fullmove_number() {
            self.suspect = self.suspect.or(Some(Suspect::Parenthesis(span.start)));
        } else {
            return Err(RawFault::new(span, FaultKind::NoVariation));
        }
        Ok(())
    }

    /// A semicolon starts a comment in PGN, but books put it between variations, and newspapers between moves.
    pub(super) fn read_semicolon(&mut self, span: Range<usize>) -> Result<(), RawFault> {
        let bracket = self.outer.last().map(|&(_, at)| at).filter(|&at| self.cursor.text[at..].starts_with('['));
        if let Some(bracket) = bracket.filter(|_| self.number_ahead().is_some()) {
            self.close_variation(span)?;
            return self.open_variation(bracket..bracket + 1);
        }
        if self.is_between_moves(span.start) {
            self.has_semicolons_between_moves = true;
        } else {
            self.builder.comment(self.cursor.take_line());
        }
        Ok(())
    }

    /// Whether a semicolon separates moves instead of starting a comment. The text after it must continue the game.
    fn is_between_moves(&self, semicolon: usize) -> bool {
        let (text, expected) = (self.cursor.text, self.expected_number(&self.line));
        let mut ahead =
            Cursor { text: &text[..text.floor_char_boundary(semicolon + MAX_LOOKAHEAD_BYTES)], ..self.cursor };
        ahead.skip_spaces();
        let (mut rest, mut below) = (ahead, ahead);
        let number = ahead.eat_number().map(|number| number.value);
        ahead.skip_spaces();
        let mut style = self.style;
        let is_legal = |word| style.read(&self.line.position, word).is_ok();
        let continues = number.map_or_else(|| ahead.take_word().is_ok_and(is_legal), |number| number == expected);
        if self.has_semicolons_between_moves {
            return continues || rest.eat("*") || rest.eat_score().is_some();
        }
        let touches_move = !text[..semicolon].ends_with(char::is_whitespace);
        let is_one_of_many = below.take_line().contains(';');
        below.skip_blanks();
        // If the next line continues from the same move number, this line was a comment that suggested a move.
        let is_black = self.line.position.turn() == Color::Black;
        let is_replaced = below.eat_number().is_some_and(|next| next.value == expected && (next.dots > 1) == is_black);
        continues && (touches_move || is_one_of_many) && !is_replaced && rest.has_only_moves()
    }

    fn number_ahead(&self) -> Option<u32> {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        ahead.eat_number().map(|number| number.value)
    }
}
