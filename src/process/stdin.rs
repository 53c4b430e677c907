//! Reads standard input in any common encoding, in bounded memory.

use std::{
    io::{self, BufRead, BufReader, Read, StdinLock},
    mem,
};

use encoding_rs::{Decoder, UTF_8};

use super::error::CommandError;

/// Several times the longest game that the Laws allow.
const MAX_INPUT_BYTES: u64 = 1 << 20;

/// Reads the whole input, and detects its encoding.
pub fn read_all() -> Result<String, CommandError> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).map_err(read_error)?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return Err(CommandError::Usage("Standard input is larger than the limit of 1 MiB.".into()));
    }
    Ok(auto_encoder::encode_bytes_from_language(&bytes, ""))
}

pub enum Line {
    Text(String),
    /// The line exceeds the limit. This is returned without waiting for its end, and the rest of it is skipped.
    TooLong,
}

/// Lines of UTF-8 or, after a byte-order mark, UTF-16. Each ends with CR, LF or both.
pub struct Lines {
    source: BufReader<Decoded>,
    max_bytes: usize,
    /// Whether the rest of an overlong line is being discarded.
    is_skipping: bool,
    /// Whether the last line ended with CR, so that a following LF belongs to it.
    is_after_cr: bool,
}

impl Lines {
    /// A line longer than `max_bytes` is returned as [`Line::TooLong`].
    pub fn new(max_bytes: usize) -> Lines {
        let source = Decoded { stdin: io::stdin().lock(), decoder: Some(UTF_8.new_decoder()) };
        Lines { source: BufReader::new(source), max_bytes, is_skipping: false, is_after_cr: false }
    }

    /// Whether a whole line is buffered, so that the next read will not block.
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
            let is_too_long = line.len() > self.max_bytes;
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
    type Item = Result<Line, CommandError>;

    fn next(&mut self) -> Option<Result<Line, CommandError>> {
        self.read_line().map_err(read_error).transpose()
    }
}

/// Standard input, decoded to UTF-8. A read returns whatever has arrived, so that a short line is not held up.
struct Decoded {
    stdin: StdinLock<'static>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
}

impl Read for Decoded {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.stdin.fill_buf()?;
            let has_ended = bytes.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, text, has_ended);
            self.stdin.consume(read);
            self.decoder.take_if(|_| has_ended);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

fn read_error(error: io::Error) -> CommandError {
    CommandError::Usage(format!("Cannot read standard input: {error}."))
}
