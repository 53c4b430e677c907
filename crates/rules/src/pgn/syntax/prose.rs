//! Telling titles and rules between games from games that have no tags.

use super::{
    Cursor,
    cursor::{is_gap, is_line_end},
};
use crate::{
    notation::{Language, fold, typed},
    pgn::LONGEST_WORD,
};

/// A line with this many moves is a game, whatever else it holds.
const MOVES_OF_A_GAME: usize = 6;
const MOST_WORDS: usize = 200;

/// What a line is made of.
#[derive(Default)]
struct Census {
    moves: usize,
    words: usize,
    starts_with_move: bool,
    has_result: bool,
    /// Where "1." stands before a move.
    first_move: Option<usize>,
    /// Where the line's prose ends, if the rest is a tag.
    tag: Option<usize>,
    /// Where the count stopped.
    end: usize,
}

impl Census {
    /// `number` is the value and the place of a move number just before.
    fn count_move_if(&mut self, is_move: bool, number: Option<(u32, usize)>) {
        if is_move {
            self.starts_with_move |= self.moves + self.words == 0;
            self.first_move = self.first_move.or(number.filter(|&(value, _)| value == 1).map(|(_, at)| at));
            self.moves += 1;
        }
    }
}

impl Cursor<'_> {
    /// Skips a line that is no part of a game, or the start of one that is. Returns whether it did either.
    pub(super) fn skip_prose(&mut self) -> bool {
        let Census { moves, words, starts_with_move, has_result, first_move, tag, end } = self.census();
        let is_above_tags = || Cursor { at: end, ..*self }.ends_line_above_tags();
        let is_prose = match moves {
            0 => true,
            MOVES_OF_A_GAME.. => false,
            _ if first_move.is_none() && words > 2 * moves => true,
            _ if starts_with_move => words >= moves && !has_result && (words > 2 * moves || is_above_tags()),
            1 => true,
            _ => !has_result && (words > 2 * moves || is_above_tags()),
        };
        match (is_prose, tag, first_move) {
            (true, Some(tag), _) => self.at = tag,
            (true, None, _) => _ = self.take_line(),
            (false, _, Some(first_move)) if !starts_with_move => self.at = first_move,
            (false, ..) => return false,
        }
        true
    }

    /// Whether the next game's title starts here, after a game with no result.
    pub(super) fn is_at_title(&self) -> bool {
        let mut ahead = *self;
        while !ahead.is_at_end() && !ahead.is_at_tag() {
            let census = ahead.census();
            if census.moves > 0 || census.has_result {
                return false;
            }
            ahead.take_line();
            ahead.skip_blanks();
        }
        (!ahead.is_at_end() || self.tags_follow) && self.census().words > 0
    }

    /// Whether the rest of the line is moves, as far as they are counted.
    pub(super) fn has_only_moves(&self) -> bool {
        let census = self.census();
        census.moves > 0 && census.words == 0
    }

    /// Whether the line ends here and tags follow it, perhaps after a rule under it.
    fn ends_line_above_tags(&self) -> bool {
        if !self.peek().is_none_or(is_line_end) {
            return false;
        }
        let mut ahead = *self;
        ahead.take_while(|character| is_gap(character) || "-=_*~#".contains(character));
        ahead.is_at_tag() || (ahead.is_at_end() && self.tags_follow)
    }

    fn census(&self) -> Census {
        let (mut census, mut ahead, mut number) = (Census::default(), *self, None);
        for _ in 0..MOST_WORDS {
            ahead.skip_spaces();
            let start = ahead.at;
            if matches!(ahead.peek(), None | Some('\n' | '\r')) || census.moves >= MOVES_OF_A_GAME {
                break;
            } else if start > self.at && ahead.is_at_tag() {
                census.tag = Some(start);
                break;
            } else if ahead.eat("{") {
                // A comment in a game with no tags is not a title's words.
                ahead.take_while(|character| !matches!(character, '}' | '\n' | '\r'));
            } else if ahead.eat_word("*")
                || (!ahead.rest().starts_with(char::is_alphabetic) && ahead.eat_score().is_some())
            {
                census.has_result = true;
            } else if let Some(found) = ahead.eat_number() {
                // Correspondence players write e4 as 5254.
                census.count_move_if(number.is_some() && found.dots == 0 && found.value > 1000, number);
                number = (found.dots > 0).then_some((found.value, start));
            } else {
                let word = ahead.take_while(|character| !is_gap(character) && !"{([,;".contains(character));
                ahead.at += usize::from(word.is_empty());
                let has_digit = word.contains(|character: char| character.is_ascii_digit());
                let is_word = !has_digit && word.chars().filter(|character| character.is_alphabetic()).count() > 1;
                // After a move number, anything short that is no word was meant for a move.
                let is_attempt =
                    number.is_some() && !is_word && word.len() < 8 && word.starts_with(char::is_alphabetic);
                let is_move = is_attempt || is_move(word);
                census.count_move_if(is_move, number);
                census.words += usize::from(is_word && !is_move);
                // No title has such a word, but a game in an encoding that was not recognised may.
                census.moves += if word.len() > LONGEST_WORD { MOVES_OF_A_GAME } else { 0 };
                number = None;
            }
        }
        Census { end: ahead.at, ..census }
    }
}

fn is_move(word: &str) -> bool {
    word.contains(|character| matches!(fold(character), '1'..='8' | '-')) && {
        let letters = typed::letters(word.trim_end_matches([')', ':']));
        Language::all().any(|language| typed::read(&letters, language).is_some())
    }
}
