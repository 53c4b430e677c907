//! The tags and comments before a game's moves, and the start position and result that the tags give.

use std::{borrow::Cow, ops::Range};

use super::{Cursor, ResultMarker, Score, VariantTag, cursor::has_blank_line, tag::Tag};
use crate::{
    pgn::fault::{FaultKind, RawFault},
    position::{Position, Variant},
};

/// Tag names that are normalised to this spelling, whatever their case.
const KNOWN_NAMES: [&str; 17] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "FEN",
    "SetUp",
    "Variant",
    "WhiteElo",
    "BlackElo",
    "ECO",
    "Opening",
    "TimeControl",
    "Termination",
    "Annotator",
];

/// The header of the current game. One value is reused for every game, so that checking a file allocates nothing.
#[derive(Default)]
pub struct Header<'a> {
    tags: Vec<Tag<'a>>,
    /// The comments before the moves, including any among the tags.
    pub(super) comments: Vec<&'a str>,
    /// What the Result tag says, if it can be understood.
    pub(super) result: Option<Score>,
}

impl<'a> Header<'a> {
    /// Advances to the next game, or to the end. Returns the span of the first word of any free text that was skipped.
    pub fn find_game(&mut self, cursor: &mut Cursor<'a>) -> Option<Range<usize>> {
        self.tags.clear();
        self.comments.clear();
        let mut free_text = None;
        loop {
            cursor.skip_blanks();
            let here = *cursor;
            match cursor.peek() {
                None => return free_text,
                Some('[') if cursor.is_at_tag() && !is_title_in_brackets(here) => return free_text,
                Some('%' | ';') => _ = cursor.take_line(),
                Some('}' | ')') => cursor.at += 1,
                Some('{') => match cursor.take_comment() {
                    Ok(comment) => self.comments.push(comment),
                    // Treat the unclosed comment as the start of a game, whose reader reports the fault.
                    Err(_) => {
                        *cursor = here;
                        return free_text;
                    }
                },
                Some(_) if cursor.skip_free_text() => free_text = free_text.or(Some(here.word_span())),
                Some(_) => return free_text,
            }
        }
    }

    /// Reads the tags, and returns the position that they start the game from.
    pub fn read(&mut self, cursor: &mut Cursor<'a>) -> Result<Position, RawFault> {
        let mut first_fault = None;
        loop {
            let gap = cursor.skip_blanks();
            let here = *cursor;
            let tag = match cursor.eat_plain_tag() {
                Some(tag) => Ok(tag),
                None if cursor.is_at_tag() => cursor.take_tag(),
                None if self.skip_note(cursor) => continue,
                None => break,
            };
            match tag {
                Ok(tag) if self.starts_another_game(&tag, gap) || (first_fault.is_some() && tag.is("Event")) => {
                    *cursor = here;
                    break;
                }
                Ok(tag) => self.tags.push(tag),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        self.result = self.find("Result").and_then(|tag| Score::from_tag(tag.value));
        first_fault.map_or_else(|| self.start(), Err)
    }

    /// Takes a comment or a stray sign among the tags.
    fn skip_note(&mut self, cursor: &mut Cursor<'a>) -> bool {
        let mut ahead = *cursor;
        match ahead.peek() {
            Some('%') if ahead.starts_line() => _ = ahead.take_line(),
            Some('}' | ']' | ',') if !self.tags.is_empty() => ahead.at += 1,
            Some(';') => self.comments.push(&ahead.take_line()[1..]),
            Some('{') => match ahead.take_comment() {
                Ok(comment) => self.comments.push(comment),
                Err(_) => return false,
            },
            _ => return false,
        }
        *cursor = ahead;
        true
    }

    /// Whether a tag belongs to the next game. After a game with no moves and no result, a repeated tag is the only
    /// sign.
    #[inline]
    fn starts_another_game(&self, tag: &Tag, gap: &str) -> bool {
        let is_first_again = self.tags.len() > 1 && self.tags[0].is(tag.name) && !self.tags[1].is(tag.name);
        let is_roster_again = || {
            ["Event", "White"].iter().any(|name| tag.is(name))
                && self.tags.iter().take(64).any(|earlier| earlier.is(tag.name))
        };
        is_first_again || (gap.len() > 1 && is_roster_again() && has_blank_line(gap))
    }

    #[inline]
    fn find(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().rfind(|tag| tag.is(name))
    }

    pub fn variant(&self) -> VariantTag {
        self.find("Variant").map_or(VariantTag::Unspecified, |tag| VariantTag::parse(tag.value))
    }

    /// The start position, from the FEN and Variant tags.
    fn start(&self) -> Result<Position, RawFault> {
        let rules = self.variant();
        let other_rules = || {
            let span = self.find("Variant").map(|tag| tag.value_span.clone());
            RawFault::new(span.unwrap_or_default(), FaultKind::Variant)
        };
        let variant = match rules {
            VariantTag::OtherMoves => return Err(other_rules()),
            VariantTag::Standard => Some(Variant::Standard),
            VariantTag::Chess960 => Some(Variant::Chess960),
            VariantTag::Unspecified | VariantTag::Unknown => None,
        };
        match self.find("FEN").filter(|tag| !matches!(tag.value.trim(), "" | "?" | "-")) {
            Some(tag) => Position::from_fen(tag.value, variant).map_err(|error| match rules {
                VariantTag::Unknown => other_rules(),
                _ => RawFault::new(tag.value_span.clone(), FaultKind::Fen(error)),
            }),
            None if rules == VariantTag::Chess960 => Ok(Position::default().into_chess960()),
            None => Ok(Position::default()),
        }
    }

    /// The result, from the marker that ended the moves and from the tag. Either may leave it unknown.
    pub fn score(&self, marker: ResultMarker) -> Result<Score, RawFault> {
        let tag = self.result.unwrap_or(Score::Unknown);
        match marker {
            None | Some((Score::Unknown, _)) => Ok(tag),
            Some((marker, _)) if tag == marker || tag == Score::Unknown || !tag.is_standard() => Ok(marker),
            Some((marker, span)) => {
                Err(RawFault::new(span, FaultKind::TwoResults { marker: marker.as_written(), tag: tag.as_written() }))
            }
        }
    }

    /// Whether a character occurs in a tag's name, or in a value that affects the moves or the result.
    pub fn depends_on(&self, character: char) -> bool {
        let is_read = |tag: &Tag| ["Result", "Variant", "FEN"].iter().any(|name| tag.is(name));
        self.tags.iter().any(|tag| tag.name.contains(character) || (is_read(tag) && tag.value.contains(character)))
    }

    pub(super) fn has_tags(&self) -> bool {
        !self.tags.is_empty()
    }

    pub fn tags(&self) -> Vec<(String, String)> {
        self.tags.iter().map(|tag| (name_of(tag).into_owned(), tag.text().into_owned())).collect()
    }

    /// The tags as lines, with a tab between each name and its value.
    pub fn tag_lines(&self) -> String {
        let mut lines = String::with_capacity(512);
        for tag in &self.tags {
            lines.push_str(&name_of(tag));
            lines.push('\t');
            lines.push_str(&tag.text());
            lines.push('\n');
        }
        lines
    }
}

fn name_of<'a>(tag: &Tag<'a>) -> Cow<'a, str> {
    // Comparing exactly is much faster than ignoring case, and covers most tags.
    if let "Event" | "Site" | "Date" | "Round" | "White" | "Black" | "Result" | "WhiteElo" | "BlackElo" | "ECO" =
        tag.name
    {
        return Cow::Borrowed(tag.name);
    }
    let is_valid = tag.name.starts_with(|first: char| first.is_ascii_alphabetic())
        && tag.name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_valid {
        Cow::Borrowed(known_name(tag.name).unwrap_or(tag.name))
    } else {
        Cow::Owned(tag_name(&tag.name.replace(char::is_whitespace, "")))
    }
}

fn known_name(given: &str) -> Option<&'static str> {
    KNOWN_NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(given))
}

/// Whether the brackets hold a title such as "[Club games]", which has no quotes and no known tag name.
fn is_title_in_brackets(mut cursor: Cursor) -> bool {
    let start = cursor;
    cursor.eat_plain_tag().is_none()
        && cursor.take_tag().is_ok_and(|tag| {
            let is_unquoted = !start.text[start.at..tag.value_span.start]
                .ends_with(|last: char| !last.is_alphanumeric() && !last.is_whitespace());
            is_unquoted && known_name(tag.name).is_none()
        })
}

/// Converts a name to a valid PGN tag name: a letter, then letters, digits and underscores.
pub fn tag_name(given: &str) -> String {
    if let Some(known) = known_name(given) {
        return known.to_owned();
    }
    let name = given.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) { name } else { format!("X{name}") }
}
