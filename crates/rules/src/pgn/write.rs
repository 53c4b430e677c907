//! Writing a game in PGN's export format.

use std::fmt::{self, Display, Formatter, Write};

use super::{
    GameTree, Line,
    syntax::{VariantTag, tag_name},
};
use crate::{board::Color, position::Position};

/// The export format keeps lines of moves under 80 characters.
const LINE_WIDTH: usize = 79;

/// The tags that every game has before its result, in their fixed order, with the values that mean "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

/// A move of a game that has only a main line.
pub(crate) struct WrittenMove {
    pub turn: Color,
    pub number: u32,
    pub san: String,
    pub comment: Option<String>,
}

impl Display for GameTree {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let own = start_tags(&self.start, self.tag("FEN").is_some());
        let mut wrapper = LineWrapper::after(write_tags(&self.tags, &own, self.result));
        wrapper.line(&self.main_line)?;
        f.write_str(&wrapper.finish(self.result))
    }
}

/// Writes a game that need not be chess. A given tag replaces an earlier one of its name, and `own` tags replace any.
pub(crate) fn write_moves<'a>(
    given: impl Iterator<Item = (&'a str, String)>,
    own: &[(&str, String)],
    moves: impl Iterator<Item = WrittenMove>,
    result: &str,
) -> String {
    let mut tags = Vec::<(String, String)>::new();
    for (name, value) in given.map(|(name, value)| (tag_name(name), value)) {
        tags.retain(|(known, _)| *known != name);
        tags.push((name, value));
    }
    let (mut wrapper, mut follows_move) = (LineWrapper::after(write_tags(&tags, own, result)), false);
    for WrittenMove { turn, number, san, comment } in moves {
        wrapper.numbered_move(turn, number, &san, follows_move).expect("a string takes any text");
        wrapper.comments(comment.as_slice());
        follows_move = comment.is_none();
    }
    wrapper.finish(result)
}

/// The tags that say where a game of chess starts. The usual position gets a FEN only if `needs_fen`.
pub(crate) fn start_tags(start: &Position, needs_fen: bool) -> Vec<(&'static str, String)> {
    let mut tags = if needs_fen || *start != Position::default() { fen_tags(start.fen()) } else { Vec::new() };
    tags.extend(start.is_chess960().then(|| ("Variant", "Chess960".into())));
    tags
}

pub(crate) fn fen_tags(fen: String) -> Vec<(&'static str, String)> {
    vec![("FEN", fen), ("SetUp", "1".into())]
}

fn write_tags(given: &[(String, String)], own: &[(&str, String)], result: &str) -> String {
    let given = given.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let own = own.iter().map(|(name, value)| (*name, value.as_str()));
    let roster = ROSTER.map(|unknown| given.clone().rfind(|&(name, _)| name == unknown.0).unwrap_or(unknown));
    let is_taken = |name| name == "Result" || roster.into_iter().chain(own.clone()).any(|(known, _)| known == name);
    // Drop tags that could contradict the position: "SetUp 1" requires a FEN, and a Chess960 variant changes castling.
    let misleads = |name, value| {
        (name, value) == ("SetUp", "1") || (name == "Variant" && VariantTag::parse(value) == VariantTag::Chess960)
    };
    let mut others: Vec<_> = given.filter(|&(name, value)| !is_taken(name) && !misleads(name, value)).collect();
    others.extend(own);
    others.sort_by_key(|&(name, _)| name);

    let mut text = String::new();
    for (name, value) in roster.into_iter().chain([("Result", result)]).chain(others) {
        text.extend(["[", name, " \""]);
        for character in value.chars() {
            text.extend(matches!(character, '"' | '\\').then_some('\\'));
            text.push(if character.is_control() { ' ' } else { character });
        }
        text.push_str("\"]\n");
    }
    text
}

/// Wraps text as it is written. When a word overruns the line, the space before it becomes a line break.
#[derive(Default)]
struct LineWrapper {
    text: String,
    line_start: usize,
    /// The offset of the space before the current word.
    gap: Option<usize>,
    /// Whether a parenthesis has just opened, so that the next word needs no space.
    is_after_parenthesis: bool,
}

impl LineWrapper {
    fn after(tags: String) -> LineWrapper {
        let text = tags + "\n";
        LineWrapper { line_start: text.len(), text, ..LineWrapper::default() }
    }

    fn finish(mut self, result: &str) -> String {
        self.begin_word();
        self.text.push_str(result);
        self.end_word();
        self.text + "\n\n"
    }

    fn numbered_move(&mut self, turn: Color, number: u32, san: &str, follows_move: bool) -> fmt::Result {
        self.begin_word();
        match turn {
            Color::White => write!(self.text, "{number}. ")?,
            Color::Black if follows_move => {}
            Color::Black => write!(self.text, "{number}... ")?,
        }
        self.text.write_str(san)
    }

    fn line(&mut self, line: &Line) -> fmt::Result {
        self.comments(line.preface());
        let mut follows_move = false;
        for node in line.nodes() {
            self.numbered_move(node.before().turn(), node.before().fullmove_number(), &node.san(), follows_move)?;
            for glyph in node.glyphs() {
                self.begin_word();
                write!(self.text, "${glyph}")?;
            }
            self.comments(node.comments());
            for variation in node.variations() {
                self.begin_word();
                self.text.push('(');
                self.is_after_parenthesis = true;
                self.line(variation)?;
                if self.text.len() - self.gap.unwrap_or(self.line_start) >= LINE_WIDTH {
                    self.begin_word();
                }
                self.text.push(')');
                self.comments(variation.afterword());
            }
            follows_move = node.comments().is_empty() && node.variations().is_empty();
        }
        Ok(())
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            self.begin_word();
            self.text.push('{');
            let mut is_in_command = false;
            for (index, word) in comment.split(' ').enumerate() {
                // At the start of a line, other programs would take these for an escape or a tag.
                let must_not_lead = word.starts_with('%') || (word.starts_with('[') && !word.starts_with("[%"));
                match index {
                    0 => {}
                    _ if is_in_command || must_not_lead => self.text.push(' '),
                    _ => self.begin_word(),
                }
                self.text.push_str(word);
                is_in_command = word.starts_with("[%") && !word.contains(']');
            }
            self.text.push('}');
        }
    }

    fn begin_word(&mut self) {
        if std::mem::take(&mut self.is_after_parenthesis) {
            return;
        }
        self.end_word();
        if self.text.len() > self.line_start {
            self.gap = Some(self.text.len());
            self.text.push(' ');
        }
    }

    fn end_word(&mut self) {
        if let Some(gap) = self.gap.take().filter(|_| self.text.len() - self.line_start > LINE_WIDTH) {
            self.text.replace_range(gap..=gap, "\n");
            self.line_start = gap + 1;
        }
    }
}
