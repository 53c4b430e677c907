//! The tokens of movetext, in all their spellings.

use std::ops::Range;

use memchr::memchr3_iter;

use super::{
    Cursor, Score,
    cursor::{is_gap, is_line_end},
    is_tag_line,
};
use crate::{
    notation::{fold, is_dash, is_invisible},
    pgn::{
        LONGEST_COMMENT, LONGEST_WORD,
        fault::{Problem, Slip},
    },
};

pub enum Token<'a> {
    /// Anything that is nothing else, and so should be a move.
    Word(&'a str),
    Null,
    Number(Number),
    Comment(&'a str),
    Glyph(u8),
    Open,
    Close,
    Result(Score),
    /// The next game's tags, or the end of the text. Nothing is taken.
    End,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// One before White's move, and more before Black's.
    pub dots: usize,
}

/// These say nothing that the moves do not.
const NOISE: [&str; 15] = [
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
/// These do not say who, so they are kept as comments.
const RESIGNATIONS: [&str; 5] = ["resigns", "resigned", "aufgegeben", "abandon", "abandona"];
const NULL_MOVES: [&str; 5] = ["--", "z0", "0000", "@@@@", "null"];

impl<'a> Cursor<'a> {
    /// Takes the next token. After a slip too, the cursor has moved on. `depth` is that of the variations.
    pub(super) fn take_token(&mut self, depth: usize) -> Result<(Token<'a>, Range<usize>), Slip> {
        loop {
            self.take_while(|character| is_gap(character) || matches!(character, ',' | '|' | '}'));
            let start = self.at;
            if let Some(token) = self.take_unless_noise(depth)? {
                return Ok((token, start..self.at));
            }
        }
    }

    fn take_unless_noise(&mut self, depth: usize) -> Result<Option<Token<'a>>, Slip> {
        let (start, Some(first)) = (self.at, self.peek()) else { return Ok(Some(Token::End)) };
        Ok(Some(match first {
            '{' => Token::Comment(self.take_comment()?),
            ';' => Token::Comment(&self.take_line()[1..]),
            '%' if self.starts_line() => {
                self.take_line();
                return Ok(None);
            }
            '[' if self.is_at_tag() => Token::End,
            '[' if self.eat("[#]") || self.eat_command() => Token::Comment(&self.text[start..self.at]),
            '[' if let Some(score) = self.eat_score_between("[ ", " ]") => Token::Result(score),
            '!' | '?' if let Some(glyph) = self.eat_glyph() => Token::Glyph(glyph),
            '$' => Token::Glyph(self.take_numeric_glyph()?),
            ')' if self.eat(")") => Token::Close,
            '(' => return Ok(self.take_parenthesis(depth)),
            '*' if self.take_while(|character| character == '*').len() > 1 => return Ok(None),
            '*' => Token::Result(Score::Unknown),
            _ => return self.take_sign_or_word(depth),
        }))
    }

    fn take_sign_or_word(&mut self, depth: usize) -> Result<Option<Token<'a>>, Slip> {
        // Most words are moves, and no other token has a piece's capital or a file before a digit or an x.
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
        if self.eat_null_move() {
            return Ok(Some(Token::Null));
        }
        if let Some(number) = self.eat_number() {
            // "1) e4"
            let has_bracket = number.dots == 0 && depth == 0 && self.eat(")");
            return Ok(Some(Token::Number(Number { dots: number.dots + usize::from(has_bracket), ..number })));
        }
        let mut rule = *self;
        if rule.take_while(|character| is_dash(character) || "=_~#".contains(character)).chars().count() > 2 {
            *self = rule;
            return Ok(None);
        }
        if let Some(glyph) = self.eat_glyph() {
            return Ok(Some(Token::Glyph(glyph)));
        }
        let is_stray = ["…", ".", "+", "#", "†", "‡", "-", ":"].iter().any(|sign| self.eat(sign));
        if is_stray || NOISE.iter().any(|words| self.eat_word(words)) {
            return Ok(None);
        }
        self.take_word().map(|word| Some(Token::Word(word)))
    }

    fn eat_null_move(&mut self) -> bool {
        // An em dash is what a word processor makes of "--", and is not folded into a hyphen here.
        let mut ahead = *self;
        ahead.at += if self.rest().starts_with('—') { '—'.len_utf8() } else { 0 };
        if ahead.at > self.at && ahead.is_at_word_end() && !ahead.is_before_end() {
            *self = ahead;
            return true;
        }
        NULL_MOVES.iter().any(|null| self.eat_word(null))
    }

    /// Takes a move number with its dots. "0-0" and "00" are not numbers.
    pub(super) fn eat_number(&mut self) -> Option<Number> {
        let mut ahead = *self;
        let digits = ahead.take_while(|character| fold(character).is_ascii_digit()).chars();
        let value = digits.clone().filter_map(|digit| fold(digit).to_digit(10));
        let value = value.fold(0u32, |value, digit| value.saturating_mul(10).saturating_add(digit));
        let mut dots = 0;
        while let Some(more) = [(" .", 1), (" …", 3)].into_iter().find(|(dot, _)| ahead.eat(dot)) {
            dots += more.1;
        }
        let is_number = (1..=10).contains(&digits.count()) && (value > 0 || dots > 0) && ahead.peek() != Some('/');
        is_number.then(|| {
            *self = ahead;
            Number { value, dots }
        })
    }

    fn take_numeric_glyph(&mut self) -> Result<u8, Slip> {
        let start = self.at;
        self.at += 1;
        let digits = self.take_while(|character| character.is_ascii_digit());
        digits.parse().map_err(|_| Slip::new(start..self.at, Problem::Glyph))
    }

    /// A clock or evaluation mark that has lost its braces.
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
        if self.eat("( = )") {
            // The Laws' sign for a draw offer.
            return Some(Token::Comment("(=)"));
        }
        if NOISE.iter().any(|words| words.starts_with('(') && self.eat(words)) {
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

    /// Takes an engine's verdict such as +0.35. Without a sign, "5.00" is a move number and castling.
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

    /// Takes a comment in braces. One that is left open must not swallow the games after it.
    pub(super) fn take_comment(&mut self) -> Result<&'a str, Slip> {
        let (start, inside) = (self.at, &self.bytes()[1..]);
        let near = &inside[..inside.len().min(LONGEST_COMMENT)];
        let mut tags = None;
        for at in memchr3_iter(b'}', b'{', b'[', near) {
            match near[at] {
                // A comment may quote a tag, but with moves under it that is another game, and this brace a stray one.
                b'}' if tags.is_some_and(|tags| {
                    near[tags..at].windows(3).any(|bytes| matches!(bytes, [b'\n' | b'\r', b'1', b'.']))
                }) =>
                {
                    break;
                }
                b'}' => {
                    self.at += at + 2;
                    return Ok(&self.text[start + 1..self.at - 1]);
                }
                b'{' if tags.is_some() => break,
                b'[' if tags.is_none() && near[..at].last().is_some_and(|&byte| is_line_end(byte.into())) => {
                    tags = is_tag_line(&inside[at..]).then_some(at);
                }
                _ => {}
            }
        }
        let is_too_long = tags.is_none() && near.len() < inside.len();
        self.at = self.text.floor_char_boundary(start + 1 + tags.unwrap_or(near.len()));
        Err(Slip::new(start..start + 1, if is_too_long { Problem::LongComment } else { Problem::OpenComment }))
    }

    /// Takes what should be a move, with its check signs but not the glyphs that may touch it. It is never empty.
    pub(super) fn take_word(&mut self) -> Result<&'a str, Slip> {
        let start = self.at;
        if !(self.peek() == Some('(') && self.eat_promotion_in_brackets()) {
            self.at += self.peek().map_or(0, char::len_utf8);
        }
        while let Some(next) = self.peek() {
            let mut ahead = *self;
            let goes_on = match fold(next) {
                _ if is_invisible(next) && next != '\u{feff}' && next != '\u{200b}' => true,
                '(' if self.eat_promotion_in_brackets() => continue,
                '.' => !ahead.eat(".."),
                '=' | '→' => {
                    self.rest()[next.len_utf8()..].starts_with(is_part_of_move) || self.ends_pawn_move(start)
                }
                '-' => ahead.eat_glyph().is_none(),
                '+' | '#' | '†' | '‡' | '…' | '*' => false,
                _ => !self.is_at_word_end() && ahead.eat_glyph().is_none(),
            };
            if !goes_on {
                break;
            }
            self.at += next.len_utf8();
        }
        while let Some(sign) = self.peek().filter(|&sign| matches!(fold(sign), '+' | '#' | '†' | '‡')) {
            let mut ahead = *self;
            if ahead.eat_glyph().is_some() {
                break;
            }
            self.at += sign.len_utf8();
        }
        let word = &self.text[start..self.at];
        if word.len() > LONGEST_WORD { Err(Slip::new(start..self.at, Problem::LongWord)) } else { Ok(word) }
    }

    fn eat_promotion_in_brackets(&mut self) -> bool {
        let mut next = self.rest().chars().skip(1);
        let piece = next.next().filter(|&piece| is_part_of_move(piece) && next.next() == Some(')'));
        let piece = piece.filter(|_| self.text[..self.at].trim_end_matches(' ').ends_with(['1', '8', '=']));
        self.at += piece.map_or(0, |piece| self.peek().map_or(0, char::len_utf8) + piece.len_utf8() + 1);
        piece.is_some()
    }

    fn ends_pawn_move(&self, start: usize) -> bool {
        matches!(&self.text.as_bytes()[start..self.at], [b'a'..=b'h', .., b'1' | b'8'])
    }

    /// Where a move that starts with `word` might end if it has spaces in it, as "e2 - e4" has. The furthest is first.
    /// `is_square` says that the word is the first half of "e2 e4".
    pub(super) fn spaced_ends(&self, word: &str, is_square: bool) -> Vec<usize> {
        let is_link = |character: char| matches!(fold(character), '-' | 'x' | 'X' | ':' | '=' | '→');
        let lone = |word: &str| {
            let mut letters =
                word.trim_end_matches(['+', '#']).chars().filter(|&c| !is_invisible(c) && !"()".contains(c));
            letters.next().filter(|_| letters.next().is_none())
        };
        let is_nought = |word| matches!(lone(word), Some('O' | 'o' | '0'));
        let is_pawn = word.starts_with(|first| matches!(fold(first), 'a'..='h'));
        let (mut ahead, mut left, mut ends) = (*self, word, Vec::new());
        while ends.len() < 6 && !ahead.skip_blanks().is_empty() && !ahead.is_at_end() {
            let Ok(right) = ahead.take_word() else { break };
            let is_promotion = is_pawn
                && left.ends_with(['1', '8'])
                && right.starts_with(|first: char| !first.is_lowercase())
                && lone(right).is_some_and(is_part_of_move);
            let is_linked =
                left.ends_with(is_link) || right.starts_with(is_link) || (is_nought(left) && is_nought(right));
            // A letter on its own is a move that was cut short, but web pages do set a figurine apart.
            let leads = ends.is_empty() && (is_square || lone(left).is_some_and(|piece| matches!(piece, '♔'..='♟')));
            if !(is_linked || is_promotion || leads)
                || (right.ends_with('.') && right.starts_with(|first: char| first.is_ascii_digit()))
            {
                break;
            }
            ends.insert(0, ahead.at);
            left = right;
        }
        ends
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

    /// Whether nothing more of the game follows, but perhaps its result.
    pub(super) fn is_before_end(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        ahead.is_at_end() || ahead.is_at_tag() || ahead.eat("*") || ahead.eat_score().is_some()
    }

    /// Whether a result that was just taken inside a variation only ends that variation.
    pub(super) fn is_before_close(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        matches!(ahead.peek(), Some(')' | '{'))
    }

    /// Passes over what is left of a game that has a fault. `has_begun` says that its first move is behind.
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
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Number(_) => has_begun = true,
                _ => {}
            }
        }
    }
}

/// A letter or a figurine.
fn is_part_of_move(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '♔'..='♟')
}
