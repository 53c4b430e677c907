//! Finds where the text of one move ends.

use super::Cursor;
use crate::{
    notation::{
        Language, fold_to_ascii, is_invisible,
        typed::{self, TypedMove},
    },
    pgn::{
        fault::{FaultKind, RawFault},
        limits::MAX_WORD_BYTES,
    },
};

impl<'a> Cursor<'a> {
    /// Takes what should be a move, with its check signs but not the glyphs that may touch it. It is never empty.
    pub(super) fn take_word(&mut self) -> Result<&'a str, RawFault> {
        let start = self.at;
        if !(self.peek() == Some('(') && self.eat_promotion_in_brackets()) {
            self.at += self.peek().map_or(0, char::len_utf8);
        }
        while let Some(next) = self.peek() {
            let mut ahead = *self;
            let continues = match fold_to_ascii(next) {
                _ if is_invisible(next) && next != '\u{feff}' && next != '\u{200b}' => true,
                '0'..='9' | '½' if self.ends_joined_move(start) => false,
                '(' if self.eat_promotion_in_brackets() => continue,
                '.' => !ahead.eat(".."),
                '=' | '→' => {
                    self.rest()[next.len_utf8()..].starts_with(is_part_of_move) || self.ends_pawn_move(start)
                }
                '-' => ahead.eat_glyph().is_none(),
                '+' | '#' | '†' | '‡' | '…' | '*' => false,
                _ => !self.is_at_word_end() && ahead.eat_glyph().is_none(),
            };
            if !continues {
                break;
            }
            self.at += next.len_utf8();
        }
        self.eat_promotion_after_check(start);
        while let Some(sign) = self.peek().filter(|&sign| matches!(fold_to_ascii(sign), '+' | '#' | '†' | '‡')) {
            let mut ahead = *self;
            if ahead.eat_glyph().is_some() {
                break;
            }
            self.at += sign.len_utf8();
        }
        let word = &self.text[start..self.at];
        if word.len() > MAX_WORD_BYTES { Err(RawFault::new(start..self.at, FaultKind::LongWord)) } else { Ok(word) }
    }

    /// Whether a result or a move number is joined to the move that ends here, as in "Qxh81-0". A rank has one digit.
    fn ends_joined_move(&self, start: usize) -> bool {
        let is_whole = matches!(
            &self.text.as_bytes()[start..self.at],
            [.., b'a'..=b'h', b'1'..=b'8']
                | [.., b'1' | b'8' | b'=', b'A'..=b'Z']
                | [b'O' | b'0', b'-', b'O' | b'0']
                | [b'O' | b'0', b'-', b'O' | b'0', b'-', b'O' | b'0']
        );
        let (mut result, mut number) = (*self, *self);
        is_whole
            && self.at - start < MAX_WORD_BYTES
            && (result.eat_score().is_some() || number.eat_number().is_some_and(|number| number.dots > 0))
    }

    /// Takes a promotion that follows the check sign, as in "a8+=Q".
    fn eat_promotion_after_check(&mut self, start: usize) {
        let mut ahead = *self;
        if self.ends_pawn_move(start) && !ahead.take_while(|sign| matches!(sign, '+' | '#')).is_empty() {
            ahead.eat("=");
            let piece = ahead.take_while(is_part_of_move);
            if piece.chars().count() == 1 && (ahead.is_at_word_end() || matches!(ahead.peek(), Some('+' | '#'))) {
                *self = ahead;
            }
        }
    }

    fn eat_promotion_in_brackets(&mut self) -> bool {
        let mut next = self.rest().chars().skip(1);
        let piece = next.next().filter(|&piece| is_part_of_move(piece) && next.next() == Some(')'));
        let piece = piece.filter(|_| self.text[..self.at].trim_end_matches(' ').ends_with(['1', '8', '=']));
        self.at += piece.map_or(0, |piece| self.peek().map_or(0, char::len_utf8) + piece.len_utf8() + 1);
        piece.is_some()
    }

    fn ends_pawn_move(&self, start: usize) -> bool {
        matches!(&self.text.as_bytes()[start..self.at], [b'a'..=b'h', .., b'1' | b'8'])
    }

    /// The possible ends of a move that starts with `word` and has spaces in it, such as "e2 - e4". The furthest comes
    /// first. `is_square` says that `word` may be the first half of "e2 e4".
    pub(super) fn spaced_ends(&self, word: &str, is_square: bool) -> Vec<usize> {
        // A link is a sign that joins the parts of a move, such as the dash in "e2 - e4".
        let is_link = |character: char| matches!(fold_to_ascii(character), '-' | 'x' | 'X' | ':' | '=' | '→');
        // The only character of a word, ignoring check signs and brackets.
        let lone = |word: &str| {
            let mut letters =
                word.trim_end_matches(['+', '#']).chars().filter(|&c| !is_invisible(c) && !"()".contains(c));
            letters.next().filter(|_| letters.next().is_none())
        };
        let is_zero = |word| matches!(lone(word), Some('O' | 'o' | '0'));
        let is_pawn = word.starts_with(|first| matches!(fold_to_ascii(first), 'a'..='h'));
        let (mut ahead, mut left, mut ends) = (*self, word, Vec::new());
        while ends.len() < 6 && !ahead.skip_blanks().is_empty() && !ahead.is_at_end() {
            let Ok(right) = ahead.take_word() else { break };
            let is_promotion = is_pawn
                && left.ends_with(['1', '8'])
                && right.starts_with(|first: char| !first.is_lowercase())
                && lone(right).is_some_and(is_part_of_move);
            let is_linked = left.ends_with(is_link) || right.starts_with(is_link) || (is_zero(left) && is_zero(right));
            // A lone piece letter is a truncated move, but web pages do put a space after a figurine.
            let leads = ends.is_empty() && (is_square || lone(left).is_some_and(|piece| matches!(piece, '♔'..='♟')));
            if !(is_linked || is_promotion || leads)
                || (right.ends_with('.') && right.starts_with(|first: char| first.is_ascii_digit()))
            {
                break;
            }
            ends.insert(0, ahead.at);
            left = right;
        }
        ends
    }

    /// Takes the remaining words of a castling move such as "castles long" or "petit roque".
    pub(super) fn eat_rest_of_castling(&mut self, start: usize) {
        let mut ahead = *self;
        let is_in_words = |text: &str| text.len() > 3 && !text.contains(|character: char| character.is_ascii_digit());
        for _ in 0..3 {
            if !is_in_words(&self.text[start..ahead.at]) || ahead.skip_blanks().is_empty() || ahead.take_word().is_err()
            {
                return;
            }
            let letters = typed::normalize(&self.text[start..ahead.at]);
            if matches!(typed::parse(&letters, Language::ENGLISH), Some(TypedMove::Castle(Some(_)))) {
                *self = ahead;
            }
        }
    }
}

/// Whether a character is a letter or a figurine.
pub fn is_part_of_move(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '♔'..='♟')
}
