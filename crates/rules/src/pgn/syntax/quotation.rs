//! Distinguishes games quoted in a comment from games that lie between a forgotten "}" and a stray one.

use std::iter;

use memchr::memchr2_iter;

use super::{Cursor, cursor::is_separator, number::Number};
use crate::pgn::{
    boundary::{ends_with_result, is_tag_line, starts_line},
    limits::MAX_WORD_BYTES,
    text::MASK,
};

/// A coarse token, enough to find where games start and end without playing their moves.
#[derive(Clone, Copy)]
enum OutlineToken {
    Tag,
    Number(Number),
    Result,
    Word,
}

/// A summary of the games between two braces.
#[derive(Default)]
struct QuotedGames {
    count: usize,
    /// This field and the following ones describe the last game.
    has_movetext: bool,
    has_result: bool,
    last_number: Option<u32>,
}

impl QuotedGames {
    fn outline(text: &str) -> QuotedGames {
        let mut games = QuotedGames { count: 1, ..QuotedGames::default() };
        for token in outline_tokens(Cursor::new(text, false)) {
            let starts_game = match token {
                OutlineToken::Tag => games.has_movetext,
                OutlineToken::Number(number) => games.has_result && is_first(number),
                _ => false,
            };
            if starts_game {
                games = QuotedGames { count: games.count + 1, ..QuotedGames::default() };
            }
            games.has_movetext |= !matches!(token, OutlineToken::Tag);
            games.has_result |= matches!(token, OutlineToken::Result);
            if let OutlineToken::Number(number) = token {
                games.last_number = Some(number.value);
            }
        }
        games
    }
}

impl Cursor<'_> {
    /// Whether the comment at the cursor may be unclosed, so that the brace at `close` belongs to a later game. `close`
    /// and `first_game` are offsets into the comment's text.
    pub(super) fn may_swallow_games(&self, first_game: usize, close: usize) -> bool {
        // `lead` is the comment's text before the first game.
        let (lead, quoted) = self.rest()[1..=close].split_at(first_game);
        let games = QuotedGames::outline(quoted);
        let before = self.text.as_bytes()[self.at.saturating_sub(MAX_WORD_BYTES)..self.at].trim_ascii();
        let is_before_moves = before.is_empty() || before.ends_with(b"]");
        let is_inside_game = !before.is_empty() && !ends_with_result(before);
        // A real quotation usually opens the comment or follows a colon. An unclosed comment contains its own game's
        // result.
        let is_introduced = lead.trim().is_empty() || lead.trim_end().ends_with(':');
        let hides_result = !is_introduced && lead.split(is_separator).any(is_result);
        let hides_several = !is_introduced && games.count > 1;

        let mut after = outline_tokens(Cursor { at: self.at + close + 2, ..*self });
        let next = after.find(|token| !matches!(token, OutlineToken::Word));
        let is_at_end = matches!(next, None | Some(OutlineToken::Tag));
        let restarts = matches!(next, Some(OutlineToken::Number(number)) if is_first(number));
        if games.has_result {
            // The quoted game is complete, so any moves after the brace must belong to the outer game.
            let continues = !is_at_end && (is_before_moves || !restarts);
            return !continues && (hides_result || hides_several) && (is_inside_game || quoted.contains('{'));
        }
        // The brace is in the middle of the quoted game, so the moves after it may continue that game.
        match (games.last_number, next) {
            _ if is_introduced => false,
            _ if hides_several || (hides_result && (games.has_movetext || is_at_end || restarts)) => true,
            (None, _) => restarts && !is_before_moves,
            (Some(last), Some(OutlineToken::Number(Number { value, dots }))) => {
                value.checked_sub(last) == Some(1) || (value == last && dots > 1)
            }
            (Some(_), _) => is_inside_game || !is_at_end,
        }
    }
}

/// The offset of a line in a comment that follows a result and starts a game, with a move number or a non-standard tag.
pub fn loose_game_start(comment: &str) -> Option<usize> {
    let bytes = comment.as_bytes();
    memchr2_iter(b'\n', b'\r', bytes).map(|end| end + 1).find(|&at| {
        let indent = bytes[at..].iter().take_while(|&&byte| matches!(byte, b' ' | b'\t')).count();
        let mut line = Cursor { text: comment, at: at + indent, tags_follow: false };
        let starts_game = match line.bytes().first() {
            Some(b'1') => line.eat_number().is_some_and(is_first),
            Some(b'[') => line.is_at_tag(),
            _ => false,
        };
        starts_game && ends_with_result(&bytes[..at])
    })
}

/// The tokens outside any comment or variation, and every tag line.
fn outline_tokens(mut cursor: Cursor<'_>) -> impl Iterator<Item = OutlineToken> {
    let (mut braces, mut parentheses) = (0usize, 0usize);
    iter::from_fn(move || {
        loop {
            cursor.skip_blanks();
            let is_outside = braces + parentheses == 0;
            match cursor.peek()? {
                '[' if starts_line(cursor.text.as_bytes(), cursor.at) && is_tag_line(cursor.bytes()) => {
                    (braces, parentheses) = (0, 0);
                    cursor.take_line();
                    return Some(OutlineToken::Tag);
                }
                '[' if is_outside && cursor.is_at_tag() => {
                    cursor.take_while(|character| !matches!(character, ']' | '\n' | '\r'));
                    cursor.eat("]");
                    return Some(OutlineToken::Tag);
                }
                '{' => braces += 1,
                '}' => braces = braces.saturating_sub(1),
                '(' => parentheses += usize::from(braces == 0),
                ')' => parentheses = parentheses.saturating_sub(usize::from(braces == 0)),
                _ => {
                    let word = cursor.take_while(|character| !is_separator(character) && !"{}()".contains(character));
                    if !is_outside {
                        continue;
                    }
                    return Some(match Cursor::new(word, false).eat_number() {
                        _ if is_result(word) => OutlineToken::Result,
                        Some(number) if number.dots > 0 => OutlineToken::Number(number),
                        _ => OutlineToken::Word,
                    });
                }
            }
            cursor.at += 1;
        }
    })
}

/// Whether a word is a result. Results in words do not count, since they are common in comments. In masked text, a "½"
/// or a dash appears as [`MASK`].
fn is_result(word: &str) -> bool {
    let is_masked = word.len() > 2
        && word.contains(MASK)
        && word.contains(['-', '0', '1'])
        && word.chars().all(|character| character == MASK || "012/-".contains(character));
    word == "*" || is_masked || (word.starts_with(['0', '1', '½']) && Cursor::new(word, false).eat_score().is_some())
}

fn is_first(number: Number) -> bool {
    number.value == 1 && number.dots == 1
}
