//! Turning the stretches of a stream that are UTF-16 or UTF-32 into UTF-8.
//!
//! They give themselves away by their zero bytes, which no other text has.

use std::io::{self, Read};

use memchr::memchr;

/// How far before its first zero a stretch may begin, as it does with a title in Cyrillic.
const LOOK_BACK: usize = 512;
/// How far ahead a decision may look.
const LOOK_AHEAD: usize = 64;

/// A stream in which every byte below 128 is ASCII, and none is zero.
pub struct Narrowed<R> {
    source: R,
    /// `None` in a stretch of single bytes.
    form: Option<Form>,
    /// Bytes that were read, and wait for those after them.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Form {
    width: usize,
    is_big_endian: bool,
}

impl<R: Read> Narrowed<R> {
    pub fn new(source: R) -> Narrowed<R> {
        Narrowed { source, form: None, held: Vec::new() }
    }

    /// Reads `amount` more bytes and appends their text. Returns whether the stream has ended.
    pub fn fill(&mut self, text: &mut Vec<u8>, amount: usize) -> io::Result<bool> {
        let start = text.len();
        text.append(&mut self.held);
        text.reserve(amount);
        let has_ended = (&mut self.source).take(amount as u64).read_to_end(text).map(|read| read < amount);
        if self.form.is_some() || memchr(0, &text[start..]).is_some() {
            let raw = text.split_off(if self.form.is_some() { start } else { start.saturating_sub(LOOK_BACK) });
            let undecided = if matches!(has_ended, Ok(false)) { LOOK_AHEAD } else { 0 };
            let mut rest = &raw[..];
            while rest.len() > undecided {
                rest = match self.form {
                    None => self.copy_narrow(rest, rest.len() - undecided, text),
                    Some(form) => self.convert_wide(form, rest, undecided, text),
                };
            }
            self.held = rest.to_vec();
        }
        has_ended
    }

    /// Copies up to the next zero among the first `limit` bytes, and returns what is left.
    fn copy_narrow<'a>(&mut self, raw: &'a [u8], limit: usize, text: &mut Vec<u8>) -> &'a [u8] {
        let zero = memchr(0, &raw[..limit]);
        let found = zero.and_then(|zero| find_start(raw, zero));
        let (narrow, rest) = raw.split_at(found.map(|(start, _)| start).or(zero).unwrap_or(limit));
        text.extend_from_slice(narrow);
        self.form = found.map(|(_, form)| form);
        if zero.is_none() || found.is_some() {
            return rest;
        }
        // Padding, as a crash or an archive leaves it.
        text.push(b' ');
        &rest[1..]
    }

    fn convert_wide<'a>(&mut self, form: Form, mut raw: &'a [u8], undecided: usize, text: &mut Vec<u8>) -> &'a [u8] {
        while raw.len() > undecided {
            let (character, length) = form.decode(raw);
            raw = &raw[length..];
            match character {
                // The mark of a file with the other byte order.
                '\u{fffe}' => {
                    self.form = Some(Form { is_big_endian: !form.is_big_endian, ..form });
                    break;
                }
                '\0' => text.push(b' '),
                _ => text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
            }
            if (character.is_ascii() || character == '½') && (looks_narrow(raw) || form.is_out_of_step(raw)) {
                self.form = None;
                break;
            }
        }
        raw
    }
}

impl Form {
    /// Whether the zeros have changed sides, as they do after a stray byte or in a file of the other byte order.
    fn is_out_of_step(self, raw: &[u8]) -> bool {
        let is_reversed =
            |unit: &[u8]| unit[usize::from(self.is_big_endian)] == 0 && unit[usize::from(!self.is_big_endian)] != 0;
        self.width == 2
            && raw.get(2..10).is_some_and(|units| units.chunks(2).all(is_reversed))
            && raw[usize::from(!self.is_big_endian)] != 0
    }

    /// The first character and its length, which is never zero.
    fn decode(self, raw: &[u8]) -> (char, usize) {
        let unit = |index: usize| {
            let bytes = raw.get(index * self.width..(index + 1) * self.width)?.iter();
            let join = |value, &byte: &u8| value << 8 | u32::from(byte);
            Some(if self.is_big_endian { bytes.fold(0, join) } else { bytes.rev().fold(0, join) })
        };
        let (value, length) = match (unit(0), unit(1)) {
            (Some(high @ 0xd800..0xdc00), Some(low @ 0xdc00..0xe000)) if self.width == 2 => {
                (0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff), 4)
            }
            (Some(value), _) => (value, self.width),
            (None, _) => (char::REPLACEMENT_CHARACTER.into(), raw.len()),
        };
        (char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER), length)
    }
}

/// Where the wide text around the first zero begins, if that is what the zero is.
fn find_start(raw: &[u8], zero: usize) -> Option<(usize, Form)> {
    let form = |width, is_big_endian| Form { width, is_big_endian };
    let earliest = zero.saturating_sub(LOOK_BACK);
    let mark = raw[earliest..zero].windows(2).rposition(|pair| matches!(pair, [0xff, 0xfe] | [0xfe, 0xff]));
    match (mark.map(|at| earliest + at), &raw[zero..]) {
        (_, [0, 0, 0xfe, 0xff, ..]) => Some((zero, form(4, true))),
        (Some(mark), [0, 0, 1..=255, 0, 0, 0, ..]) if mark + 2 == zero => Some((mark, form(4, false))),
        (Some(mark), _) => Some((mark, form(2, raw[mark] == 0xfe))),
        (None, [0, 1..=127, 0, 1..=127, 0, 1..=127, 0, ..]) => {
            // With no mark, little-endian text has its first letter before the zero.
            let is_big_endian = zero == 0 || (zero > 1 && matches!(raw[zero - 1], b'\n' | b'\r'));
            Some((zero - usize::from(!is_big_endian), form(2, is_big_endian)))
        }
        _ => None,
    }
}

/// Chinese and Japanese in UTF-16 have no zeros either, but they have control codes, high bytes and few spaces.
fn looks_narrow(raw: &[u8]) -> bool {
    let ahead = &raw[..raw.len().min(LOOK_AHEAD)];
    let is_text = |&byte: &u8| byte >= b' ' || byte.is_ascii_whitespace() || byte == 0x1a;
    // An editor or `echo` may have added a line end of its own, between two wide files.
    let mut unspaced = ahead.iter().skip_while(|byte| matches!(byte, b'\r' | b'\n' | 0x1a));
    let is_gap = matches!(ahead, [b'\r' | b'\n' | 0x1a, ..]) && matches!(unspaced.next(), None | Some(0xfe | 0xff));
    let ascii = || ahead.iter().filter(|byte| byte.is_ascii()).count();
    let has_pgn = || ahead.windows(2).any(|pair| matches!(pair, b" \"" | b". " | b"1." | b"\r\n" | b"\n\n" | b"\n["));
    let has_title = || ascii() == ahead.len() && ahead.iter().filter(|&&byte| byte == b' ').count() > 2;
    is_gap
        || ahead.starts_with("\u{feff}".as_bytes())
        || (ahead.iter().all(is_text) && 2 * ascii() >= ahead.len() && (has_pgn() || has_title()))
}
