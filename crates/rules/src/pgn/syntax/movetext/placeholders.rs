//! Decides whether dashes, dots or question marks stand for a move or are only punctuation, using the next move number.

use super::Movetext;
use crate::{
    board::Color,
    notation::is_dash,
    pgn::syntax::{Builder, cursor::is_separator, number::Number, token::Token},
};

/// Bounds the lookahead, which keeps reading linear.
const MAX_LOOKAHEAD_TOKENS: usize = 32;

/// What lies between the cursor and the next move number of the current line.
#[derive(Default)]
struct Lookahead {
    moves: i64,
    /// How many plies that number implies beyond the `moves` that are written. `None` if no number was found.
    unwritten: Option<i64>,
}

impl<B: Builder> Movetext<'_, B> {
    /// Whether the long dash that was just taken stands for a move.
    pub(super) fn is_null_move(&self) -> bool {
        let Lookahead { moves, unwritten } = self.look_ahead();
        match unwritten {
            // In "1. e4 --- 1. e5", the number is Black's.
            Some(0 | -1) => false,
            Some(unwritten) => unwritten % 2 != 0 || (unwritten > 0 && self.number.is_some()),
            None if self.number.is_some() => true,
            // If White's moves are numbered, a last move without a number is Black's.
            None if moves == 1 => self.line.position.turn() == Color::White || self.line.last_number.is_none(),
            None => moves > 0,
        }
    }

    /// Whether the move that was just taken is White's although its number has several dots, as in "2.. Nf3 Nc6".
    pub(super) fn has_extra_dots(&self, dots: usize) -> bool {
        let Lookahead { moves, unwritten } = self.look_ahead();
        unwritten.map_or(dots == 2 && moves == 1, |unwritten| unwritten == 1 && (dots == 2 || moves > 0))
    }

    /// Whether the next number leaves no room for another move before the one that was just taken.
    pub(super) fn is_confirmed_by_next_number(&self) -> bool {
        self.look_ahead().unwritten.is_some_and(|unwritten| unwritten <= 1)
    }

    fn look_ahead(&self) -> Lookahead {
        let (mut cursor, mut ahead, mut depth) = (self.cursor, Lookahead::default(), 0);
        for _ in 0..MAX_LOOKAHEAD_TOKENS {
            let Ok((token, span)) = cursor.take_token(self.outer.len() + depth) else { break };
            match token {
                Token::End => break,
                Token::Semicolon => _ = cursor.take_line(),
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                Token::Close | Token::Result(_) => break,
                Token::Number(number) if self.is_next_game(number, span.start) => break,
                Token::Number(number) => {
                    ahead.unwritten = Some(self.plies_up_to(number) - ahead.moves);
                    break;
                }
                Token::Word(_) | Token::Null => ahead.moves += 1,
                Token::Dash | Token::Ellipsis | Token::Comment(_) | Token::Glyph(_) => {}
            }
        }
        ahead
    }

    fn plies_up_to(&self, number: Number) -> i64 {
        let current = self.number.as_ref().map_or_else(|| self.expected_number(&self.line), |(number, _)| number.value);
        let is_black = self.line.position.turn() == Color::Black;
        let moves = i64::from(number.value) - i64::from(current);
        2 * moves + i64::from(number.dots > 1) - i64::from(is_black)
    }
}

/// Whether the text between a number and its move starts with a sign that people write for an illegible move.
pub fn starts_with_placeholder(between: &str) -> bool {
    between
        .trim_start_matches(|character| is_separator(character) || character == '(')
        .starts_with(|sign| is_dash(sign) || "?⁇*=~#+!:".contains(sign))
}
