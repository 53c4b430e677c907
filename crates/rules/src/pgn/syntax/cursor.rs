//! A position in the text, and the basic ways to advance it.
//!
//! By convention, `take_*` always consumes what is there, `eat_*` consumes only on a match, and `is_*` consumes
//! nothing. The cursor is `Copy`, so looking ahead is done on a copy.

use std::ops::Range;

use memchr::memchr2;

use crate::{
    notation::{fold_to_ascii, is_blank, is_invisible},
    pgn::limits::MAX_WORD_BYTES,
};

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Whether another game's tags come straight after the text.
    pub tags_follow: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tags_follow: bool) -> Cursor<'a> {
        Cursor { text, at: 0, tags_follow }
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.at == self.text.len()
    }

    #[inline]
    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|character| !is_wanted(character)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Skips white space, the end-of-file mark of DOS, and the zero bytes that a crash or an archive pads a file with.
    #[inline]
    pub fn skip_blanks(&mut self) -> &'a str {
        // One line end between two tags is by far the most common.
        if let [b'\n', b'[', ..] | [b'\r', b'\n', b'[', ..] = self.bytes() {
            let gap = if self.bytes()[0] == b'\n' { "\n" } else { "\r\n" };
            self.at += gap.len();
            return gap;
        }
        self.take_while(is_separator)
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(|character| is_separator(character) && !is_line_end(character));
    }

    /// Takes the rest of the line, without its end.
    pub fn take_line(&mut self) -> &'a str {
        let rest = self.rest();
        let line = &rest[..memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())];
        self.at += line.len();
        line
    }

    /// Consumes a pattern of lower-case ASCII, matching any case or typeset form. A space in it matches any spaces, or
    /// none.
    #[inline]
    pub fn eat(&mut self, pattern: &str) -> bool {
        // Most patterns that are tried differ at the first byte.
        match (self.text.as_bytes().get(self.at), pattern.as_bytes().first()) {
            (Some(found @ ..0x80), Some(&wanted)) if wanted != b' ' && found.to_ascii_lowercase() != wanted => false,
            _ => self.eat_folded(pattern),
        }
    }

    fn eat_folded(&mut self, pattern: &str) -> bool {
        let mut ahead = *self;
        for wanted in pattern.chars() {
            match ahead.peek() {
                _ if wanted == ' ' => ahead.skip_spaces(),
                Some(found) if fold_to_ascii(found).to_ascii_lowercase() == wanted => ahead.at += found.len_utf8(),
                _ => return false,
            }
        }
        *self = ahead;
        true
    }

    /// Like [`Cursor::eat`], but only if a word ends right after the pattern.
    #[inline]
    pub fn eat_word(&mut self, pattern: &str) -> bool {
        let mut ahead = *self;
        let is_found = ahead.eat(pattern) && ahead.is_at_word_end();
        if is_found {
            *self = ahead;
        }
        is_found
    }

    pub fn is_at_word_end(&self) -> bool {
        self.peek().is_none_or(|next| is_separator(next) || "{}()[];,|$.!?".contains(next))
    }

    /// Whether nothing but spaces comes before the cursor in its line.
    pub fn starts_line(&self) -> bool {
        let mut before = self.text[..self.at].chars().rev().take(MAX_WORD_BYTES);
        before.find(|&character| is_line_end(character) || !is_separator(character)).is_none_or(is_line_end)
    }

    /// The span from here to the next blank, for a fault to point at.
    pub fn word_span(&self) -> Range<usize> {
        let length: usize =
            self.rest().chars().take(24).take_while(|&c| !is_separator(c) || is_invisible(c)).map(char::len_utf8).sum();
        self.at..self.at + length
    }
}

#[inline]
pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\n' | '\r' | '\t' | '\u{1a}' | '\0')
        || (!character.is_ascii_graphic() && is_blank(character))
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

pub fn has_blank_line(gap: &str) -> bool {
    gap.len() > 1 && gap.matches('\n').count().max(gap.matches('\r').count()) > 1
}

/// The index of the first `wanted` byte or control character. Testing eight bytes at a time beats `memchr` on short
/// texts.
///
/// It may miss a match in the last seven bytes.
#[inline(always)]
pub fn find_in_line<const N: usize>(bytes: &[u8], wanted: [u8; N]) -> Option<usize> {
    const LOW_BITS: u64 = u64::MAX / 255;
    let below = |word: u64, limit: u8| word.wrapping_sub(LOW_BITS * u64::from(limit)) & !word & (LOW_BITS * 0x80);
    for (index, &chunk) in bytes.as_chunks::<8>().0.iter().enumerate() {
        let word = u64::from_le_bytes(chunk);
        let found =
            wanted.iter().fold(below(word, b' '), |found, &byte| found | below(word ^ (LOW_BITS * u64::from(byte)), 1));
        if found != 0 {
            return Some(8 * index + found.trailing_zeros() as usize / 8);
        }
    }
    None
}
