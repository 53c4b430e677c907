//! Converts the UTF-16 parts of a stream to UTF-8. Concatenated files may mix UTF-16 with other encodings.
//!
//! A UTF-16 part starts with its byte-order mark (BOM). It lasts until the next BOM, or until a game starts in single
//! bytes.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use memchr::{memchr_iter, memchr3_iter};

use super::{Encoding, decode::to_text};

type Bom = [u8; 2];

const LITTLE_ENDIAN: Bom = [0xff, 0xfe];
const BIG_ENDIAN: Bom = [0xfe, 0xff];
/// How far past the end of a part the next game may start, to allow for a title.
const LOOKAHEAD_BYTES: usize = 4 << 10;

/// A stream whose UTF-16 parts have become UTF-8. All other bytes pass unchanged.
pub struct Utf16Transcoder<R> {
    source: R,
    /// The BOM of the current part, or `None` if it is not UTF-16.
    bom: Option<Bom>,
    /// Bytes that were read, but cannot be converted until more follow.
    held: Vec<u8>,
}

impl<R: Read> Utf16Transcoder<R> {
    pub fn new(source: R) -> Utf16Transcoder<R> {
        Utf16Transcoder { source, bom: None, held: Vec::new() }
    }

    /// Sets the encoding at the start of the stream. If it is UTF-16, the stream needs no BOM.
    pub fn start_in(&mut self, Encoding(encoding): Encoding) {
        self.bom = (encoding == UTF_16LE).then_some(LITTLE_ENDIAN).or((encoding == UTF_16BE).then_some(BIG_ENDIAN));
    }

    /// Reads `amount` more bytes and appends them. Returns whether the stream has ended.
    pub fn fill(&mut self, out: &mut Vec<u8>, amount: usize) -> io::Result<bool> {
        let start = out.len();
        out.append(&mut self.held);
        out.reserve(amount);
        let has_ended = (&mut self.source).take(amount as u64).read_to_end(out).map(|read| read < amount);
        // Start one byte early, because the last read may have ended inside a BOM.
        let first = if self.bom.is_some() { Some(start) } else { find_bom(out, start.saturating_sub(1)) };
        if let Some(first) = first {
            let raw = out.split_off(first);
            let mut rest = &raw[..];
            // Until the stream ends, hold back the last bytes, in which the next part may turn out to start.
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

    /// Appends the available bytes of the current part. Returns how much of `raw` it used, and whether another part
    /// follows.
    fn take_part(&mut self, raw: &[u8], undecided: usize, out: &mut Vec<u8>) -> (usize, bool) {
        let Some(bom) = self.bom else {
            let next = find_bom(raw, 0);
            out.extend_from_slice(&raw[..next.unwrap_or(raw.len())]);
            self.bom = next.map(|at| [raw[at], raw[at + 1]]);
            return (next.map_or(raw.len(), |at| at + 2), next.is_some());
        };
        let next = find_next_file(raw);
        let limit = next.unwrap_or(raw.len().saturating_sub(undecided));
        // Stop after a code unit whose high byte is zero. Every game ends with one, and it is never half of a surrogate
        // pair.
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

/// Finds a BOM in single-byte text. It is ignored inside a word, where the same two bytes are Cyrillic letters.
fn find_bom(bytes: &[u8], from: usize) -> Option<usize> {
    let mut around = memchr_iter(0xfe, &bytes[from..]).flat_map(|at| [(from + at).saturating_sub(1), from + at]);
    around.find(|&at| is_bom(&bytes[at..]) && bytes[..at].last().is_none_or(|&before| before < 0xc0))
}

/// Finds where the next file starts in UTF-16 text: at a BOM, or at a tag or first move number in single bytes.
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
