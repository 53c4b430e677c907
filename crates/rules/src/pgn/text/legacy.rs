//! Text that is not UTF-8, but one of the older encodings that extend ASCII.

use std::{borrow::Cow, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{WINDOWS_1250, WINDOWS_1252};
use memchr::memmem;

use crate::notation::excerpt;

/// An older encoding, such as `windows-1250`, to use in place of a guess. UTF-8 and UTF-16 are always recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A text that names no [`Encoding`]. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a known encoding. Some that are: windows-1250, windows-1251, latin1, macintosh, shift_jis, gbk."
)]
pub struct EncodingError(String);

/// Reads any label that browsers know.
impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(label: &str) -> Result<Encoding, EncodingError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        // UTF-16 has become UTF-8 by the time that this is used.
        known.map(|encoding| Encoding(encoding.output_encoding())).ok_or_else(|| EncodingError(excerpt(label)))
    }
}

/// Lines that are UTF-8 stay as they are. For the others, an encoding is chosen game by game.
pub fn decode(bytes: &[u8], given: Option<Encoding>) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut starts: Vec<usize> = [0].into_iter().chain(memmem::find_iter(bytes, b"[Event ")).collect();
    starts.push(bytes.len());
    let games = || starts.windows(2).map(|bounds| &bytes[bounds[0]..bounds[1]]);
    let mut other_script = None;
    let mut text = String::with_capacity(bytes.len() + bytes.len() / 8);
    for game in games() {
        let encoding = match given {
            Some(Encoding(given)) => given,
            // One game has too few letters to tell such scripts apart, so they all vote.
            None if has_other_script(game) => {
                *other_script.get_or_insert_with(|| guess(games().filter(|game| has_other_script(game))))
            }
            None if legacy_lines(game).any(has_eastern_letter) => WINDOWS_1250,
            // PGN's own encoding is Latin-1, and a statistical guess from a few names would often spoil it.
            None => WINDOWS_1252,
        };
        lines(game).for_each(|line| decode_line(line, encoding, &mut text));
    }
    text.into()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

fn legacy_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(bytes).filter(|line| !line.is_ascii() && !is_mostly_utf8(line))
}

/// A pair of Latin-1 signs can pass for UTF-8, but that is the exception in its line.
fn is_mostly_utf8(line: &[u8]) -> bool {
    let count = |(good, bad), chunk: std::str::Utf8Chunk| {
        (good + chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count(), bad + chunk.invalid().len())
    };
    let (good, bad) = line.utf8_chunks().fold((0, 0), count);
    good > 2 * bad
}

fn decode_line(line: &[u8], encoding: &'static encoding_rs::Encoding, text: &mut String) {
    // A byte that the encoding has no letter for must show, and not pass for a space.
    let decode =
        |bytes| encoding.decode_without_bom_handling(bytes).0.replace(|c| matches!(c, '\u{80}'..='\u{9f}'), "\u{fffd}");
    if !is_mostly_utf8(line) {
        return text.push_str(&decode(line));
    }
    for chunk in line.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&decode(chunk.invalid()));
    }
}

/// Whole words of high bytes, which no language in Latin letters has.
fn has_other_script(game: &[u8]) -> bool {
    // Windows-1252's dashes, quotes, no-break space and fractions come in runs too, as in "½–½".
    let is_letter = |byte: &u8| !matches!(byte, 0..0x80 | 0x85 | 0x91..=0x97 | 0xa0 | 0xab | 0xbb | 0xbd);
    let has_word = |line: &[u8]| line.windows(4).any(|run| run.iter().all(is_letter) && run[0] != run[1]);
    let has_short_word = |line: &[u8]| {
        line.windows(5).any(|run| {
            matches!(run, [b' ' | b'"' | b'{', 0xc0..=0xff, 0xe0..=0xff, 0xe0..=0xff, b' ' | b'"' | b'}' | b','])
        })
    };
    legacy_lines(game).any(|line| has_word(line) || has_short_word(line))
}

/// Bytes that are Polish, Czech or Slovak letters in Windows-1250, where Windows-1252 has a sign or nothing.
fn has_eastern_letter(line: &[u8]) -> bool {
    line.windows(3).any(|around| match *around {
        [_, 0x8d | 0x8f | 0x9d, _] => true,
        [before, 0xb3 | 0xb9 | 0xbf, _] => before.is_ascii_alphabetic(),
        // Before a file, these are the figurines of ChessBase's font.
        [_, 0xa3 | 0xaf, after] => matches!(after, b'i'..=b'w' | b'y'),
        _ => false,
    })
}

fn guess<'a>(games: impl Iterator<Item = &'a [u8]>) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in games.flat_map(legacy_lines) {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Deny)
}
