//! Reading standard input however it was saved, in bounded memory.

use std::{
    io::{self, BufRead, BufReader, IsTerminal, Read},
    mem,
};

use encoding_rs_io::DecodeReaderBytes;

use crate::failure::Failure;

/// Several times the longest game that the Laws allow.
const LARGEST_INPUT: u64 = 1 << 20;

/// Reads UTF-8 or, after a byte-order mark, UTF-16 as Windows saves it. Anything else is read as Windows-1252.
pub fn read_whole() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    if io::stdin().take(LARGEST_INPUT + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > LARGEST_INPUT {
        return Err(Failure::Usage("Standard input is larger than the limit of 1 MiB.".into()));
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}

pub enum Line {
    Text(String),
    /// It is reported before its end has come, and the rest of it is skipped.
    TooLong,
}

/// Lines of UTF-8 or, after a byte-order mark, UTF-16. Each ends with CR, LF or both.
pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    longest: usize,
    is_skipping: bool,
    is_after_cr: bool,
}

impl Lines {
    /// `longest` is in bytes.
    pub fn new(longest: usize) -> Lines {
        let mut stdin = io::stdin().lock();
        // The decoder waits for three bytes, which would hold up a shorter first line.
        let may_be_utf16 = !stdin.is_terminal() && matches!(stdin.fill_buf(), Ok([0xfe | 0xff, ..]));
        let source: Box<dyn Read> =
            if may_be_utf16 { Box::new(DecodeReaderBytes::new(stdin)) } else { Box::new(stdin) };
        Lines { source: BufReader::new(source), longest, is_skipping: false, is_after_cr: false }
    }

    /// Whether the next line is sure to come without a wait.
    pub fn is_ready(&self) -> bool {
        !self.is_skipping && self.source.buffer().iter().skip(self.is_after_cr.into()).any(is_line_end)
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let (mut line, text) = (Vec::new(), |line: &[u8]| Line::Text(String::from_utf8_lossy(line).into_owned()));
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) => return Ok((!line.is_empty()).then(|| text(&line))),
                filled => filled?,
            };
            if mem::take(&mut self.is_after_cr) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(is_line_end);
            let (length, was_skipping) = (end.unwrap_or(buffer.len()), self.is_skipping);
            if !was_skipping {
                line.extend_from_slice(&buffer[..length]);
            }
            self.is_after_cr = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            let is_too_long = line.len() > self.longest;
            self.is_skipping = end.is_none() && (was_skipping || is_too_long);
            if is_too_long {
                return Ok(Some(Line::TooLong));
            } else if end.is_some() && !was_skipping {
                return Ok(Some(text(&line)));
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<Line, Failure>;

    fn next(&mut self) -> Option<Result<Line, Failure>> {
        self.read_line().map_err(unreadable).transpose()
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Usage(format!("Cannot read standard input: {error}."))
}
