//! Cutting a stream where files in UTF-16 were joined to others, so that each part can be decoded by itself.
//!
//! Such a part starts with its byte-order mark. It lasts until the next mark, or until a game starts in single bytes.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use memchr::{memchr_iter, memchr3_iter};

use super::{Encoding, decode::to_text};

type Bom = [u8; 2];

const LITTLE_ENDIAN: Bom = [0xff, 0xfe];
const BIG_ENDIAN: Bom = [0xfe, 0xff];
/// How far past the end of a part its next game may start, after a title.
const LOOKAHEAD_BYTES: usize = 4 << 10;

/// A stream whose UTF-16 parts have become UTF-8. All other bytes pass unchanged.
pub struct Utf16Transcoder<R> {
    source: R,
    /// The mark of the current part, if that is UTF-16.
    bom: Option<Bom>,
    /// Bytes that were read, and wait for those after them.
    held: Vec<u8>,
}

impl<R: Read> Utf16Transcoder<R> {
    pub fn new(source: R) -> Utf16Transcoder<R> {
        Utf16Transcoder { source, bom: None, held: Vec::new() }
    }

    /// If this is UTF-16, the stream needs no mark at its start.
    pub fn start_in(&mut self, Encoding(encoding): Encoding) {
        self.bom = (encoding == UTF_16LE).then_some(LITTLE_ENDIAN).or((encoding == UTF_16BE).then_some(BIG_ENDIAN));
    }

    /// Reads `amount` more bytes and appends them. Returns whether the stream has ended.
    pub fn fill(&mut self, out: &mut Vec<u8>, amount: usize) -> io::Result<bool> {
        let start = out.len();
        out.append(&mut self.held);
        out.reserve(amount);
        let has_ended = (&mut self.source).take(amount as u64).read_to_end(out).map(|read| read < amount);
        // The last read may have ended inside a mark.
        let first = if self.bom.is_some() { Some(start) } else { find_bom(out, start.saturating_sub(1)) };
        if let Some(first) = first {
            let raw = out.split_off(first);
            let mut rest = &raw[..];
            let undecided = if matches!(has_ended, Ok(false)) { LOOKAHEAD_BYTES } else { 0 };
            let mut continues = true;
            while continues && !rest.is_empty() {
                let length;
                (length, continues) = self.take_part(rest, undecided, out);
                rest = &rest[length..];
            }
            self.held = rest.to_vec();
        }
        has_ended
    }

    /// Appends what there is of the current part, and returns its length in `raw` and whether another follows.
    fn take_part(&mut self, raw: &[u8], undecided: usize, out: &mut Vec<u8>) -> (usize, bool) {
        let Some(bom) = self.bom else {
            let next = find_bom(raw, 0);
            out.extend_from_slice(&raw[..next.unwrap_or(raw.len())]);
            self.bom = next.map(|at| [raw[at], raw[at + 1]]);
            return (next.map_or(raw.len(), |at| at + 2), next.is_some());
        };
        let next = find_next_file(raw);
        let limit = next.unwrap_or(raw.len().saturating_sub(undecided));
        // A game ends in a character with a zero byte, and stopping after one splits no surrogate pair.
        let high = usize::from(bom == LITTLE_ENDIAN);
        let last = raw[..limit].as_chunks::<2>().0.iter().rposition(|unit| unit[high] == 0).map(|unit| 2 * unit + 2);
        let length = match next {
            Some(_) => last.unwrap_or(0),
            None if undecided == 0 => limit & !1,
            None => last.unwrap_or(limit & !1),
        };
        out.extend_from_slice(to_text(&[&bom, &raw[..length]].concat()).as_bytes());
        self.bom = self.bom.filter(|_| next.is_none());
        (length, next.is_some())
    }
}

/// Among single bytes. Inside a word, the same two bytes are Cyrillic letters.
fn find_bom(bytes: &[u8], from: usize) -> Option<usize> {
    let mut around = memchr_iter(0xfe, &bytes[from..]).flat_map(|at| [(from + at).saturating_sub(1), from + at]);
    around.find(|&at| is_bom(&bytes[at..]) && bytes[..at].last().is_none_or(|&before| before < 0xc0))
}

/// In UTF-16: a mark, or a tag or a first move number in single bytes.
fn find_next_file(raw: &[u8]) -> Option<usize> {
    let starts_line = |at: usize| matches!(raw[..at].last(), None | Some(0 | b'\n' | b'\r' | 0x1a));
    let is_tag = |name: &[u8]| {
        let length = name.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        length > 2 && name[length..].starts_with(b" \"")
    };
    let mut around = memchr3_iter(0xfe, b'[', b'1', raw).flat_map(|at| [at.saturating_sub(1), at]);
    around.find(|&at| match &raw[at..] {
        [b'[', name @ ..] => is_tag(name),
        [b'1', b'.', ..] => starts_line(at),
        rest => is_bom(rest) && (at % 2 == 0 || starts_line(at)),
    })
}

fn is_bom(bytes: &[u8]) -> bool {
    bytes.starts_with(&LITTLE_ENDIAN) || bytes.starts_with(&BIG_ENDIAN)
}
