//! Finds the words of each game that need decoding. The rest of a game is ASCII, and would only slow the detector.

use std::{mem, ops::Range};

use memchr::{memchr2_iter, memmem};

use crate::pgn::boundary::ends_with_result;

/// The words of one game that are not UTF-8. There is at least one.
#[derive(Default)]
pub struct GameText<'a> {
    pub words: Vec<Range<usize>>,
    /// The values of the tags that have such words.
    pub names: Vec<&'a [u8]>,
    /// The line of the Event tag.
    pub event: &'a [u8],
}

impl GameText<'_> {
    pub fn span(&self) -> Range<usize> {
        self.words[0].start..self.words[self.words.len() - 1].end
    }
}

/// The span of each line, with its line end. An Event tag also starts a line, since files may be joined without a line
/// end.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let (mut events, mut start) = (memmem::find_iter(bytes, b"[Event ").peekable(), 0);
    let mut line_ends = memchr2_iter(b'\n', b'\r', bytes).map(|at| at + 1).chain([bytes.len()]).peekable();
    let ends = std::iter::from_fn(move || {
        let line_end = *line_ends.peek()?;
        events.next_if(|&event| event < line_end).or_else(|| line_ends.next())
    });
    ends.map(move |end| mem::replace(&mut start, end)..end)
}

/// Groups the words that need decoding by game. Games that have none are left out.
pub fn by_game(bytes: &[u8]) -> Vec<GameText<'_>> {
    let (mut games, mut game) = (Vec::new(), GameText::default());
    let (mut is_among_tags, mut has_ended) = (false, false);
    for span in lines(bytes) {
        let line = bytes[span.clone()].trim_ascii();
        if line.is_empty() {
            continue;
        }
        let is_tag = matches!(line, [b'[', first, ..] if first.is_ascii_alphabetic());
        if has_ended || (is_tag && !is_among_tags) {
            let finished = mem::take(&mut game);
            if !finished.words.is_empty() {
                games.push(finished);
            }
        }
        (is_among_tags, has_ended) = (is_tag, ends_with_result(line));
        if line.starts_with(b"[Event ") {
            game.event = line;
        }
        if str::from_utf8(line).is_err() {
            game.names.extend(line.splitn(2, |&byte| byte == b'"').nth(1).filter(|_| is_tag));
            push_words(&bytes[span.clone()], span.start, &mut game.words);
        }
    }
    if !game.words.is_empty() {
        games.push(game);
    }
    games
}

/// Appends the spans of a line's non-ASCII words. Words separated by a single space are merged.
fn push_words(line: &[u8], offset: usize, words: &mut Vec<Range<usize>>) {
    let mut push = |word: Range<usize>| match words.last_mut() {
        _ if line[word.clone()].is_ascii() => {}
        Some(last) if word.start > 0 && line[word.start - 1] == b' ' && last.end + 1 == offset + word.start => {
            last.end = offset + word.end;
        }
        _ => words.push(offset + word.start..offset + word.end),
    };
    let mut start = 0;
    for (at, &byte) in line.iter().enumerate() {
        // The no-break space after a move or its number separates words too.
        let is_no_break_space = byte == 0xa0 && matches!(line[..at].last(), Some(b'.' | b'1'..=b'8'));
        if byte.is_ascii_whitespace() || is_no_break_space {
            push(mem::replace(&mut start, at + 1)..at);
            push(at..at + 1);
        }
    }
    push(start..line.len());
}
