//! The tokens of movetext, in all their spellings.

use std::ops::Range;

use super::{
    Cursor, Score,
    cursor::{is_line_end, is_separator},
    number::Number,
    word::is_part_of_move,
};
use crate::{
    notation::{fold_to_ascii, is_dash},
    pgn::{
        fault::{FaultKind, RawFault},
        limits::MAX_WORD_BYTES,
    },
};

pub enum Token<'a> {
    /// Text that is no other token, and so should be a move.
    Word(&'a str),
    Null,
    /// A long dash, which is a null move or only punctuation.
    Dash,
    Number(Number),
    /// Dots that stand for White's move, with no number.
    Ellipsis,
    Comment(&'a str),
    /// A semicolon. It usually starts a comment, but the caller decides that and consumes the line.
    Semicolon,
    Glyph(u8),
    Open,
    Close,
    Result(Score),
    /// The next game's tags, or the end of the text. Nothing is consumed.
    End,
}

/// Words that only repeat what the moves show.
const IGNORED_WORDS: [&str; 15] = [
    "e. p",
    "ep",
    "en passant",
    "i. p",
    "a. p",
    "( e. p. )",
    "( ep )",
    "check",
    "checkmate",
    "mate",
    "stalemate",
    "ch",
    "matt",
    "mat",
    "and",
];
/// These do not say who resigned, so they are kept as comments and not as results.
const RESIGNATIONS: [&str; 5] = ["resigns", "resigned", "aufgegeben", "abandon", "abandona"];
const NULL_MOVES: [&str; 7] = ["--", "z0", "0000", "@@@@", "null", "<>", "pass"];
/// The sign for a draw offer in the Laws, and those for a diagram in books. They are kept as comments.
const REMARKS: [&str; 5] = ["( = )", "( d )", "( diagram )", "( diagramm )", "( diagramme )"];

impl<'a> Cursor<'a> {
    /// Takes the next token. The cursor advances even on a fault. `depth` is the number of open variations.
    pub(super) fn take_token(&mut self, depth: usize) -> Result<(Token<'a>, Range<usize>), RawFault> {
        loop {
            self.take_while(|character| is_separator(character) || matches!(character, ',' | '|' | '}'));
            let start = self.at;
            if let Some(token) = self.take_unless_ignored(depth)? {
                return Ok((token, start..self.at));
            }
        }
    }

    /// Takes a token. Returns `None` if it consumed text that has no meaning, such as a move time or a stray sign.
    fn take_unless_ignored(&mut self, depth: usize) -> Result<Option<Token<'a>>, RawFault> {
        let (start, Some(first)) = (self.at, self.peek()) else { return Ok(Some(Token::End)) };
        Ok(Some(match first {
            '{' => Token::Comment(self.take_comment()?),
            ';' if self.eat(";") => Token::Semicolon,
            '%' if self.starts_line() => {
                self.take_line();
                return Ok(None);
            }
            '[' if self.is_at_tag() => Token::End,
            '[' if self.eat("[#]") || self.eat_command() => Token::Comment(&self.text[start..self.at]),
            '[' if let Some(score) = self.eat_score_between("[ ", " ]") => Token::Result(score),
            '[' if self.eat_bracket_before_number() => Token::Open,
            ']' if depth > 0 && self.eat("]") => Token::Close,
            '!' | '?' if let Some(glyph) = self.eat_glyph() => Token::Glyph(glyph),
            '$' => Token::Glyph(self.take_numeric_glyph()?),
            ')' if self.eat(")") => Token::Close,
            '(' => return Ok(self.take_parenthesis(depth)),
            '*' if self.take_while(|character| character == '*').len() > 1 => return Ok(None),
            '*' => Token::Result(Score::Unknown),
            _ => return self.take_sign_or_word(depth),
        }))
    }

    fn take_sign_or_word(&mut self, depth: usize) -> Result<Option<Token<'a>>, RawFault> {
        // Fast path: most words are moves, and no other token starts with a piece letter or file followed by a square,
        // rank or x.
        if matches!(
            self.bytes(),
            [b'K' | b'Q' | b'R' | b'B' | b'N' | b'a'..=b'h', b'1'..=b'8' | b'x', ..]
                | [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h', b'1'..=b'8', ..]
        ) {
            return self.take_word().map(|word| Some(Token::Word(word)));
        }
        if let Some(score) = self.eat_score() {
            return Ok(Some(Token::Result(score)));
        }
        let start = self.at;
        if self.eat_evaluation() || RESIGNATIONS.iter().any(|word| self.eat_word(word)) {
            return Ok(Some(Token::Comment(&self.text[start..self.at])));
        }
        if self.eat_em_dash() {
            return Ok(Some(Token::Dash));
        }
        if NULL_MOVES.iter().any(|null| self.eat_word(null)) {
            return Ok(Some(Token::Null));
        }
        if self.eat_move_time() {
            return Ok(None);
        }
        if let Some(number) = self.eat_number() {
            // "1) e4"
            let has_bracket = number.dots == 0 && depth == 0 && self.eat(")");
            return Ok(Some(Token::Number(Number { dots: number.dots + usize::from(has_bracket), ..number })));
        }
        // Three or more signs in a row are a horizontal rule or a placeholder.
        let mut run = *self;
        let signs = run.take_while(|character| is_dash(character) || "=_~#".contains(character));
        if signs.chars().nth(2).is_some() {
            let is_horizontal_rule =
                self.is_at_horizontal_rule() || (signs.chars().nth(4).is_some() && run.is_before_end());
            *self = run;
            // Among the moves, a run of signs may be a placeholder for a move.
            return Ok(match signs.chars().all(is_dash) {
                true if !is_horizontal_rule => Some(Token::Dash),
                false if self.text[..start].trim_end_matches(' ').ends_with('.') => Some(Token::Word(signs)),
                _ => None,
            });
        }
        // Dots are an ellipsis only if there are several, and they do not touch the previous word.
        let is_apart =
            self.text[..start].chars().next_back().is_none_or(|last| is_separator(last) || "(})".contains(last));
        let dots = self.take_while(|character| matches!(fold_to_ascii(character), '.' | '…'));
        if !dots.is_empty() {
            return Ok((is_apart && dots != ".").then_some(Token::Ellipsis));
        }
        if let Some(glyph) = self.eat_glyph() {
            return Ok(Some(Token::Glyph(glyph)));
        }
        let is_stray = ["+", "#", "†", "‡", "-", ":"].iter().any(|sign| self.eat(sign));
        if is_stray || IGNORED_WORDS.iter().any(|words| self.eat_word(words)) {
            return Ok(None);
        }
        self.take_word()?;
        self.eat_rest_of_castling(start);
        Ok(Some(Token::Word(&self.text[start..self.at])))
    }

    /// Whether this line is a horizontal rule, as under a title or in a table, and not a placeholder for a move.
    fn is_at_horizontal_rule(&self) -> bool {
        let is_ruled = |character: char| is_dash(character) || "=_~#|:+ \t".contains(character);
        let before = &self.text[self.text.floor_char_boundary(self.at.saturating_sub(MAX_WORD_BYTES))..self.at];
        let before = before.trim_end_matches(is_ruled);
        let after = self.rest().chars().take(MAX_WORD_BYTES).find(|&character| !is_ruled(character));
        let is_after_number = before.trim_end().rsplit(is_separator).next().is_some_and(|word| {
            word.ends_with('.') && word.chars().all(|character| character.is_ascii_digit() || character == '.')
        });
        before.chars().next_back().is_none_or(is_line_end) && after.is_none_or(is_line_end) && !is_after_number
    }

    /// Takes the time that a playing site shows beside a move, such as 1.2s.
    fn eat_move_time(&mut self) -> bool {
        let mut ahead = *self;
        let has_digits = |cursor: &mut Self| !cursor.take_while(|digit| digit.is_ascii_digit()).is_empty();
        let is_time = has_digits(&mut ahead)
            && (!(ahead.eat(".") || ahead.eat(",") || ahead.eat("m ")) || has_digits(&mut ahead))
            && ahead.eat_word("s");
        if is_time {
            *self = ahead;
        }
        is_time
    }

    /// Books set variations in square brackets.
    fn eat_bracket_before_number(&mut self) -> bool {
        let mut ahead = *self;
        let is_open = ahead.eat("[ ") && ahead.eat_number().is_some_and(|number| number.dots > 0);
        self.at += usize::from(is_open);
        is_open
    }

    fn eat_em_dash(&mut self) -> bool {
        // An em dash is what a word processor makes of "--", and is not folded into a hyphen here.
        let mut ahead = *self;
        ahead.at += if self.rest().starts_with('—') { '—'.len_utf8() } else { 0 };
        let is_dash = ahead.at > self.at && ahead.is_at_word_end() && !ahead.is_before_end();
        if is_dash {
            *self = ahead;
        }
        is_dash
    }

    fn take_numeric_glyph(&mut self) -> Result<u8, RawFault> {
        let start = self.at;
        self.at += 1;
        let digits = self.take_while(|character| character.is_ascii_digit());
        digits.parse().map_err(|_| RawFault::new(start..self.at, FaultKind::Glyph))
    }

    /// Takes a command such as `[%clk 0:05:00]` that is outside any comment.
    fn eat_command(&mut self) -> bool {
        let mut ahead = *self;
        let is_command = ahead.eat("[%") && {
            ahead.take_while(|character| !"[]{}".contains(character) && !is_line_end(character));
            ahead.eat("]")
        };
        if is_command {
            *self = ahead;
        }
        is_command
    }

    fn take_parenthesis(&mut self, depth: usize) -> Option<Token<'a>> {
        let start = self.at;
        // Fast path: most parentheses open a variation, and are followed by a move number or a move.
        if matches!(
            self.bytes(),
            [_, b'1'..=b'9', b'.' | b'0'..=b'9', ..] | [_, b'K' | b'Q' | b'R' | b'B' | b'N' | b'a'..=b'h', b'1'..=b'8' | b'a'..=b'g', ..]
        ) {
            self.at += 1;
            return Some(Token::Open);
        }
        if let Some(forfeit) = self.eat_score() {
            return Some(Token::Result(forfeit));
        }
        if let Some(remark) = REMARKS.into_iter().find(|remark| self.eat(remark)) {
            return Some(Token::Comment(if remark == REMARKS[0] { "(=)" } else { &self.text[start..self.at] }));
        }
        if IGNORED_WORDS.iter().any(|words| words.starts_with('(') && self.eat(words)) {
            return None;
        }
        let score = if depth == 0 { self.eat_score_between("( ", " )") } else { None };
        self.at += usize::from(score.is_none());
        Some(score.map_or(Token::Open, Token::Result))
    }

    fn eat_score_between(&mut self, open: &str, close: &str) -> Option<Score> {
        let mut ahead = *self;
        let score = ahead.eat(open).then(|| ahead.eat_score())?.filter(|_| ahead.eat(close))?;
        *self = ahead;
        Some(score)
    }

    /// Takes an engine's evaluation such as +0.35. It needs a sign or a leading 0, because "5.00" is move 5 and
    /// castling.
    fn eat_evaluation(&mut self) -> bool {
        let mut ahead = *self;
        let has_digits = |cursor: &mut Self| !cursor.take_while(|digit| digit.is_ascii_digit()).is_empty();
        let has_whole = ((ahead.eat("+") || ahead.eat("-")) && has_digits(&mut ahead)) || ahead.eat("0");
        let is_evaluation = has_whole && ahead.eat(".") && has_digits(&mut ahead) && ahead.is_at_word_end();
        if is_evaluation {
            *self = ahead;
        }
        is_evaluation
    }

    /// Whether the number that was just taken could be the first of a game.
    pub(super) fn is_after_first_number(&self, number: Number) -> bool {
        let mut ahead = *self;
        ahead.skip_spaces();
        number.value == 1 && (number.dots == 1 || (number.dots == 0 && ahead.peek().is_some_and(is_part_of_move)))
    }

    pub(super) fn line_starts_at(&self, start: usize) -> bool {
        Cursor { at: start, ..*self }.starts_line()
    }

    /// Whether the game ends here, apart from its result.
    pub(super) fn is_before_end(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        ahead.is_at_end() || ahead.is_at_tag() || ahead.eat("*") || ahead.eat_score().is_some()
    }

    /// Whether a result that was just taken inside a variation only ends that variation.
    pub(super) fn is_before_close(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        matches!(ahead.peek(), Some(')' | ']' | '{' | ';'))
    }

    /// Skips the rest of a game that has a fault. `has_begun` says that the cursor is past its first move.
    pub fn skip_rest_of_game(&mut self, mut depth: usize, mut has_begun: bool) {
        loop {
            let Ok((token, span)) = self.take_token(depth) else { continue };
            match token {
                Token::End => return,
                Token::Result(_) if depth == 0 || !self.is_before_close() => return,
                Token::Number(number)
                    if depth == 0
                        && has_begun
                        && self.is_after_first_number(number)
                        && self.line_starts_at(span.start) =>
                {
                    self.at = span.start;
                    return;
                }
                Token::Semicolon => _ = self.take_line(),
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Number(_) => has_begun = true,
                _ => {}
            }
        }
    }
}
