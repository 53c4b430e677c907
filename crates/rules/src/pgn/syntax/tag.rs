//! Parses one tag pair.

use std::{borrow::Cow, ops::Range};

use super::cursor::{Cursor, find_in_line, is_line_end, is_separator};
use crate::pgn::{
    boundary::is_name_byte,
    fault::{FaultKind, RawFault},
    limits::MAX_TAG_BYTES,
};

/// How many lines a value may span, since a mail program may have wrapped it.
const MAX_VALUE_LINES: usize = 8;

/// A tag as it stands in the text, with its escapes.
#[derive(Clone)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub value_span: Range<usize>,
}

impl<'a> Tag<'a> {
    #[inline]
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The value with its escapes resolved. A backslash before anything but a quote or another backslash stands for
    /// itself.
    pub fn text(&self) -> Cow<'a, str> {
        // The control characters above ASCII all begin with the byte 0xc2.
        if !self.value.bytes().fold(false, |any, byte| any | matches!(byte, ..b' ' | b'\\' | 0x7f | 0xc2)) {
            return Cow::Borrowed(self.value);
        }
        let (mut text, mut characters) = (String::new(), self.value.chars().peekable());
        while let Some(character) = characters.next() {
            text.push(match character {
                '\\' => characters.next_if(|next| matches!(next, '"' | '\\')).unwrap_or('\\'),
                '\r' if characters.next_if_eq(&'\n').is_some() => ' ',
                _ if character.is_control() => ' ',
                _ => character,
            });
        }
        Cow::Owned(text)
    }
}

fn is_double_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '＂')
}

fn is_single_quote(character: char) -> bool {
    matches!(character, '\'' | '‘' | '’' | '‚' | '`')
}

fn is_quote(character: char) -> bool {
    is_double_quote(character) || is_single_quote(character)
}

impl<'a> Cursor<'a> {
    /// Whether a tag starts here, rather than something else in square brackets.
    #[inline]
    pub fn is_at_tag(&self) -> bool {
        self.bytes().starts_with(b"[") && {
            let mut ahead = Cursor { at: self.at + 1, ..*self };
            ahead.skip_blanks();
            let name = ahead.take_while(|character| character.is_alphanumeric() || character == '_');
            ahead.skip_blanks();
            let is_named = name.starts_with(char::is_alphabetic);
            (is_named && ahead.peek().is_some_and(is_quote))
                || ((is_named || (ahead.is_at_end() && !self.tags_follow)) && self.starts_line())
        }
    }

    /// Takes a tag in the usual form, `[Name "value"]`.
    #[inline(always)]
    pub(super) fn eat_plain_tag(&mut self) -> Option<Tag<'a>> {
        let bytes = self.bytes();
        let bytes = bytes.starts_with(b"[").then(|| &bytes[..bytes.len().min(MAX_TAG_BYTES)])?;
        let quote = find_in_line(bytes, [b'"']).filter(|&quote| quote > 2)?;
        let end = quote + 1 + find_in_line(&bytes[quote + 1..], [b'"'])?;
        let is_plain = bytes[quote - 1..=quote] == *b" \""
            && bytes[end..].starts_with(b"\"]")
            && bytes[end - 1] != b'\\'
            && bytes[1].is_ascii_alphabetic()
            && bytes[2..quote - 1].iter().fold(true, |all, &byte| all & is_name_byte(byte));
        if !is_plain {
            return None;
        }
        let (name, value_span) = (&self.rest()[1..quote - 1], self.at + quote + 1..self.at + end);
        self.at += end + 2;
        Some(Tag { name, value: &self.text[value_span.clone()], value_span })
    }

    /// Takes the tag that [`Cursor::is_at_tag`] found. If it is malformed, skips the rest of its line.
    pub(super) fn take_tag(&mut self) -> Result<Tag<'a>, RawFault> {
        let limit = self.text.floor_char_boundary(self.at + MAX_TAG_BYTES);
        let mut near = Cursor { text: &self.text[..limit], at: self.at + 1, ..*self };
        let tag = near.take_tag_inside().filter(|_| near.at < limit || limit == self.text.len());
        let span = self.word_span();
        match tag {
            Some(_) => self.at = near.at,
            None if self.take_line().len() >= MAX_TAG_BYTES => return Err(RawFault::new(span, FaultKind::LongTag)),
            None => {}
        }
        tag.ok_or(RawFault::new(span, FaultKind::Tag))
    }

    /// Takes a tag's name, value and closing bracket, tolerating missing or typographic quotes.
    fn take_tag_inside(&mut self) -> Option<Tag<'a>> {
        self.skip_spaces();
        let start = *self;
        // A name may have spaces in it if a double quote shows where it ends.
        let mut name =
            self.take_while(|character| !is_double_quote(character) && !matches!(character, '[' | ']' | '\n' | '\r'));
        if !self.peek().is_some_and(is_double_quote) || name.contains(is_single_quote) {
            *self = start;
            name = self.take_while(|character| !is_separator(character) && !is_quote(character) && character != ']');
        }
        let is_on_next_line = self.skip_blanks().contains(is_line_end);
        let value_span = match self.peek()? {
            quote if is_quote(quote) => {
                self.at += quote.len_utf8();
                self.take_quoted(if is_double_quote(quote) { is_double_quote } else { is_single_quote })?
            }
            _ if is_on_next_line => return None,
            _ => {
                let start = self.at;
                let value = self.take_while(|character| !matches!(character, '[' | ']') && !is_line_end(character));
                let length = value.trim_end().trim_end_matches(is_double_quote).len();
                self.eat("]").then_some(start..start + length)?
            }
        };
        let name = name.trim_end_matches(|character| is_separator(character) || matches!(character, ':' | '='));
        (!name.is_empty()).then(|| Tag { name, value: &self.text[value_span.clone()], value_span })
    }

    /// Takes a quoted value. It ends at the quote before `]`, since people do not escape the quotes inside it.
    fn take_quoted(&mut self, is_quote: fn(char) -> bool) -> Option<Range<usize>> {
        let start = self.at;
        for _ in 0..MAX_VALUE_LINES {
            // `escaped_end` is an escaped quote before a `]`, and `last` is the line's last character that is not a
            // space.
            let (mut is_escaped, mut escaped_end, mut last) = (false, None, None);
            while let Some(character) = self.peek().filter(|&character| !is_line_end(character)) {
                let at = self.at;
                self.at += character.len_utf8();
                let mut ahead = *self;
                // The closing quote is missing, and the next tag is on the same line.
                if character == ']' && {
                    ahead.skip_spaces();
                    ahead.is_at_tag()
                } {
                    return Some(start..escaped_end.map_or(at, |(end, _)| end));
                }
                ahead = *self;
                if is_quote(character) && ahead.eat(" ]") {
                    if !is_escaped {
                        *self = ahead;
                        return Some(start..at);
                    }
                    escaped_end = Some((at, ahead));
                }
                is_escaped = character == '\\' && !is_escaped;
                last = if is_separator(character) { last } else { Some((at, character)) };
            }
            // The only quote before `]` was escaped, as in `"C:\games\"]`, so that backslash belongs to the value.
            if let Some((end, after)) = escaped_end {
                *self = after;
                return Some(start..end);
            }
            let mut ahead = *self;
            ahead.skip_blanks();
            // The line has no proper end. Accept a missing quote or a missing bracket, or else continue on the next
            // line.
            match last {
                Some((end, ']')) => return Some(start..end),
                Some((end, quote)) if is_quote(quote) => {
                    if ahead.eat("]") {
                        *self = ahead;
                    }
                    return Some(start..end);
                }
                _ if ahead.is_at_end() || ahead.peek() == Some('[') => return None,
                _ => *self = ahead,
            }
        }
        None
    }
}
