//! Distinguishes free text between games, such as titles and horizontal rules, from games that have no tags.

use super::{
    Cursor,
    cursor::{is_line_end, is_separator},
};
use crate::{
    notation::{Language, fold_to_ascii, typed},
    pgn::limits::MAX_WORD_BYTES,
};

/// A line with this many moves is a game, whatever else it holds.
const MIN_GAME_MOVES: usize = 6;
const MAX_WORDS_PER_LINE: usize = 200;

/// Counts of the moves and the ordinary words in one line.
#[derive(Default)]
struct LineStats {
    moves: usize,
    words: usize,
    starts_with_move: bool,
    has_result: bool,
    /// The offset of a "1." that comes before a move.
    first_move: Option<usize>,
    /// The offset of a tag that follows the free text on the same line.
    tag: Option<usize>,
    /// The offset at which counting stopped.
    end: usize,
}

impl LineStats {
    /// `number` is the value and offset of a move number directly before the word.
    fn count_move_if(&mut self, is_move: bool, number: Option<(u32, usize)>) {
        if is_move {
            self.starts_with_move |= self.moves + self.words == 0;
            self.first_move = self.first_move.or(number.filter(|&(value, _)| value == 1).map(|(_, at)| at));
            self.moves += 1;
        }
    }
}

impl Cursor<'_> {
    /// Skips a line of free text, or the free text before a game on the same line. Returns whether it skipped anything.
    pub(super) fn skip_free_text(&mut self) -> bool {
        let LineStats { moves, words, starts_with_move, has_result, first_move, tag, end } = self.line_stats();
        let is_above_tags = || Cursor { at: end, ..*self }.ends_line_above_tags();
        // A title may quote a few moves, so weigh the moves against the ordinary words.
        let is_free_text = match moves {
            0 => true,
            MIN_GAME_MOVES.. => false,
            _ if first_move.is_none() && words > 2 * moves => true,
            _ if starts_with_move => words >= moves && !has_result && (words > 2 * moves || is_above_tags()),
            1 => true,
            _ => !has_result && (words > 2 * moves || is_above_tags()),
        };
        match (is_free_text, tag, first_move) {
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
            let stats = ahead.line_stats();
            if stats.moves > 0 || stats.has_result {
                return false;
            }
            ahead.take_line();
            ahead.skip_blanks();
        }
        (!ahead.is_at_end() || self.tags_follow) && self.line_stats().words > 0
    }

    /// Whether the rest of the line is moves, as far as they are counted.
    pub(super) fn has_only_moves(&self) -> bool {
        let stats = self.line_stats();
        stats.moves > 0 && stats.words == 0
    }

    /// Whether the line ends here and tags follow it, perhaps after a rule under it.
    fn ends_line_above_tags(&self) -> bool {
        if !self.peek().is_none_or(is_line_end) {
            return false;
        }
        let mut ahead = *self;
        ahead.take_while(|character| is_separator(character) || "-=_*~#".contains(character));
        ahead.is_at_tag() || (ahead.is_at_end() && self.tags_follow)
    }

    fn line_stats(&self) -> LineStats {
        let (mut stats, mut ahead, mut number) = (LineStats::default(), *self, None);
        for _ in 0..MAX_WORDS_PER_LINE {
            ahead.skip_spaces();
            let start = ahead.at;
            if matches!(ahead.peek(), None | Some('\n' | '\r')) || stats.moves >= MIN_GAME_MOVES {
                break;
            } else if start > self.at && ahead.is_at_tag() {
                stats.tag = Some(start);
                break;
            } else if ahead.eat("{") {
                // Words in a comment do not count, so that an annotated game without tags is not taken for a title.
                ahead.take_while(|character| !matches!(character, '}' | '\n' | '\r'));
            } else if ahead.eat_word("*")
                || (!ahead.rest().starts_with(char::is_alphabetic) && ahead.eat_score().is_some())
            {
                stats.has_result = true;
            } else if let Some(found) = ahead.eat_number() {
                // Correspondence players write e4 as 5254.
                stats.count_move_if(number.is_some() && found.dots == 0 && found.value > 1000, number);
                number = (found.dots > 0).then_some((found.value, start));
            } else {
                let word = ahead.take_while(|character| !is_separator(character) && !"{([,;".contains(character));
                ahead.at += usize::from(word.is_empty());
                let has_digit = word.contains(|character: char| character.is_ascii_digit());
                let is_word = !has_digit && word.chars().filter(|character| character.is_alphabetic()).count() > 1;
                // After a move number, any short token that is not an ordinary word counts as an attempted move.
                let is_attempt =
                    number.is_some() && !is_word && word.len() < 8 && word.starts_with(char::is_alphabetic);
                let is_move = is_attempt || is_move(word);
                stats.count_move_if(is_move, number);
                stats.words += usize::from(is_word && !is_move);
                // No title has a word this long, but a game in an unrecognised encoding may.
                stats.moves += if word.len() > MAX_WORD_BYTES { MIN_GAME_MOVES } else { 0 };
                number = None;
            }
        }
        LineStats { end: ahead.at, ..stats }
    }
}

fn is_move(word: &str) -> bool {
    word.contains(|character| matches!(fold_to_ascii(character), '1'..='8' | '-')) && {
        let letters = typed::normalize(word.trim_end_matches([')', ':']));
        Language::all().any(|language| typed::parse(&letters, language).is_some())
    }
}
