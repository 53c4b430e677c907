//! Where a comment in braces ends. It may quote a whole game, but one that is left open must not swallow the next.

use memchr::{memchr_iter, memchr2_iter, memchr3_iter, memrchr2};

use super::{Cursor, is_tag_line};
use crate::pgn::{
    LONGEST_COMMENT, LONGEST_NESTED_COMMENT, LONGEST_WORD,
    boundary::{ends_with_result, starts_line},
    fault::{Problem, Slip},
};

/// It also keeps the search for a matching brace linear, in a text of many that have none.
const DEEPEST_BRACES: usize = 8;

impl<'a> Cursor<'a> {
    /// Takes the comment whose brace is at the cursor. If it is not closed, the cursor stops at the next game's tags.
    pub(super) fn take_comment(&mut self) -> Result<&'a str, Slip> {
        let (start, inside) = (self.at, &self.bytes()[1..]);
        let near = &inside[..inside.len().min(LONGEST_COMMENT)];
        let (mut tags, mut close, mut has_brace) = (None, None, false);
        for at in memchr3_iter(b'}', b'{', b'[', near) {
            match near[at] {
                b'}' => close = Some(at),
                b'{' => has_brace = true,
                _ if tags.is_none() && starts_line(near, at) && is_tag_line(&inside[at..]) => tags = Some(at),
                _ => {}
            }
            if close.is_some() || (near[at] == b'{' && tags.is_some()) {
                break;
            }
        }
        // Braces that pair up after a finished game are more likely two mistakes than one comment.
        let nested = has_brace.then(|| matching_brace(near)).flatten();
        let is_in_tag = |end| memrchr2(b'\n', b'\r', &near[..end]).is_some_and(|at| is_tag_line(&inside[at + 1..]));
        let nested = nested.filter(|&end| !is_in_tag(end) && (close.is_none() || next_game(&near[..end]).is_none()));
        if let Some(close) = nested.or(close).filter(|&close| tags.is_none() || !self.is_stray_brace(close)) {
            self.at += close + 2;
            return Ok(&self.text[start + 1..self.at - 1]);
        }
        let is_too_long = tags.is_none() && near.len() < inside.len();
        self.at = self.text.floor_char_boundary(start + 1 + tags.unwrap_or(near.len()));
        Err(Slip::new(start..start + 1, if is_too_long { Problem::LongComment } else { Problem::OpenComment }))
    }

    /// Whether the game ends inside the braces rather than outside them. `close` counts from the comment's text.
    fn is_stray_brace(&self, close: usize) -> bool {
        let before = &self.text.as_bytes()[self.at.saturating_sub(LONGEST_WORD)..self.at];
        let mut after = Cursor { at: self.at + close + 2, ..*self };
        after.skip_blanks();
        let is_among_moves = !before.trim_ascii().is_empty() && !ends_with_result(before);
        is_among_moves && (after.is_at_end() || after.is_at_tag()) && next_game(&self.bytes()[1..=close]).is_some()
    }
}

/// Where another game starts in a comment, if the text before it ends as a game does.
pub fn next_game(comment: &[u8]) -> Option<usize> {
    let tags = memchr_iter(b'[', comment).find(|&at| starts_line(comment, at) && is_tag_line(&comment[at..]))?;
    let has_moves = comment[tags..].windows(3).any(|bytes| matches!(bytes, [b'\n' | b'\r', b'1', b'.']));
    (has_moves && ends_with_result(&comment[..tags])).then_some(tags)
}

/// Whether a comment may be one that was left open, up to the brace that closes a later one.
pub fn may_be_unclosed(comment: &str) -> bool {
    comment.matches('{').count() > comment.matches('}').count() || next_game(comment.as_bytes()).is_some()
}

fn matching_brace(inside: &[u8]) -> Option<usize> {
    let mut depth = 1;
    let end = memchr2_iter(b'{', b'}', &inside[..inside.len().min(LONGEST_NESTED_COMMENT)]).find(|&at| {
        depth = if inside[at] == b'{' { depth + 1 } else { depth - 1 };
        depth == 0 || depth > DEEPEST_BRACES
    });
    end.filter(|_| depth == 0)
}
