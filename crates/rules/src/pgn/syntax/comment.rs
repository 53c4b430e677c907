//! Finds where a comment in braces ends. A comment may quote whole games, but an unclosed one must not swallow the next
//! game.

use memchr::{memchr_iter, memchr2_iter, memchr3_iter, memrchr2};

use super::{Cursor, quotation::loose_game_start};
use crate::pgn::{
    boundary::{ends_with_result, is_tag_line, starts_line},
    fault::{FaultKind, RawFault},
    limits::{MAX_COMMENT_BYTES, MAX_NESTED_COMMENT_BYTES},
};

/// The deepest nesting of braces in a comment. It keeps the search linear in a text with many unmatched braces.
const MAX_BRACE_DEPTH: usize = 8;

impl<'a> Cursor<'a> {
    /// Takes the comment whose brace is at the cursor. If it is not closed, the cursor stops at the next game's tags.
    pub(super) fn take_comment(&mut self) -> Result<&'a str, RawFault> {
        let (start, inside) = (self.at, &self.bytes()[1..]);
        let near = &inside[..inside.len().min(MAX_COMMENT_BYTES)];
        // Find the first closing brace, and the start of any game before it.
        let (mut game, mut close, mut has_brace, mut searched) = (None, None, false, 0);
        let text = &self.text[start + 1..];
        for at in memchr3_iter(b'}', b'{', b'[', near) {
            if near[at] == b'[' {
                game = game.or_else(|| (starts_line(near, at) && is_tag_line(&inside[at..])).then_some(at));
                continue;
            }
            game = game.or_else(|| loose_game_start(&text[searched..at]).map(|found| searched + found));
            searched = at;
            has_brace |= near[at] == b'{';
            close = (near[at] == b'}').then_some(at);
            if close.is_some() || game.is_some() {
                break;
            }
        }
        // If nested braces enclose the end of a game and the start of another, two typos are likelier than one comment.
        let nested = has_brace.then(|| matching_brace(near)).flatten();
        let nested = nested.filter(|&end| close.is_none() || next_game(&near[..end]).is_none());
        let is_in_tag = |end| memrchr2(b'\n', b'\r', &near[..end]).is_some_and(|at| is_tag_line(&inside[at + 1..]));
        // Try the matching brace, then the first. Accept an end unless it would hide a later game.
        for end in nested.into_iter().chain(close) {
            let past_close = || first_tag_line(inside, end).or_else(|| loose_game_start(&text[..end]));
            let game = if game.is_none() && Some(end) != close { past_close() } else { game };
            if !game.is_some_and(|game| is_in_tag(end) || self.may_swallow_games(game, end)) {
                self.at += end + 2;
                return Ok(&text[..end]);
            }
        }
        // Neither end is acceptable.
        let kind = match (nested.or(close), game) {
            (Some(_), _) => FaultKind::OpenCommentOrQuotation,
            (None, None) if near.len() < inside.len() => FaultKind::LongComment,
            (None, _) => FaultKind::OpenComment,
        };
        self.at = self.text.floor_char_boundary(start + 1 + game.unwrap_or(near.len()));
        Err(RawFault::new(start..start + 1, kind))
    }
}

/// The first line of tags that starts before `end`.
fn first_tag_line(text: &[u8], end: usize) -> Option<usize> {
    memchr_iter(b'[', &text[..end]).find(|&at| starts_line(text, at) && is_tag_line(&text[at..]))
}

/// The offset of another game's tags in a comment, if a result comes before them and moves after them.
pub fn next_game(comment: &[u8]) -> Option<usize> {
    let tags = first_tag_line(comment, comment.len())?;
    let has_moves = comment[tags..].windows(3).any(|bytes| matches!(bytes, [b'\n' | b'\r', b'1', b'.']));
    (has_moves && ends_with_result(&comment[..tags])).then_some(tags)
}

/// Whether a comment may really be unclosed, so that its closing brace belongs to a later comment.
pub fn may_be_unclosed(comment: &str) -> bool {
    comment.matches('{').count() > comment.matches('}').count() || next_game(comment.as_bytes()).is_some()
}

fn matching_brace(inside: &[u8]) -> Option<usize> {
    let mut depth = 1;
    let end = memchr2_iter(b'{', b'}', &inside[..inside.len().min(MAX_NESTED_COMMENT_BYTES)]).find(|&at| {
        depth = if inside[at] == b'{' { depth + 1 } else { depth - 1 };
        depth == 0 || depth > MAX_BRACE_DEPTH
    });
    end.filter(|_| depth == 0)
}
