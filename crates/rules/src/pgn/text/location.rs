//! Line and column numbers.

use memchr::{memchr, memchr_iter, memrchr2};

/// A line and a column, each from 1. A line ends with LF, CR LF or CR, and a column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: u64,
    pub column: u64,
}

impl Location {
    pub const START: Location = Location { line: 1, column: 1 };

    /// The location after `text`, if it starts here. The text must not end between a CR and its LF.
    pub fn after(self, text: &[u8]) -> Location {
        let Some(last_end) = memrchr2(b'\n', b'\r', text) else {
            return Location { column: self.column + count_columns(text), ..self };
        };
        let mut lines = memchr_iter(b'\n', text).count();
        if memchr(b'\r', text).is_some() {
            lines += count_lone_returns(text);
        }
        Location { line: self.line + lines as u64, column: 1 + count_columns(&text[last_end + 1..]) }
    }
}

/// Counts characters, except byte-order marks, which take up no column in an editor.
fn count_columns(text: &[u8]) -> u64 {
    let starts = text.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
    (starts - text.windows(3).filter(|&bytes| bytes == "\u{feff}".as_bytes()).count()) as u64
}

fn count_lone_returns(text: &[u8]) -> usize {
    // Summing in `u8`, 128 bytes at a time, lets the compiler vectorise the loop.
    let in_part = |(part, next): (&[u8], &[u8])| {
        usize::from(part.iter().zip(next).map(|(&a, &b)| u8::from((a == b'\r') & (b != b'\n'))).sum::<u8>())
    };
    text.chunks(128).zip(text[1..].chunks(128)).map(in_part).sum::<usize>() + usize::from(text.ends_with(b"\r"))
}
