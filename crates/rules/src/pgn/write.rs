//! Writing a game in PGN's export format.

use std::fmt::{self, Display, Formatter, Write};

use super::{GameTree, Line, syntax::VariantTag};
use crate::{board::Color, position::Position};

/// The export format keeps lines of moves under 80 characters.
const LINE_WIDTH: usize = 79;

/// The tags that every game has before its result, in their fixed order, with the values that mean "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

impl Display for GameTree {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut wrapper = LineWrapper::default();
        self.write_tags(&mut wrapper.text);
        wrapper.text.push('\n');
        wrapper.line_start = wrapper.text.len();
        wrapper.line(&self.main_line)?;
        wrapper.begin_word();
        wrapper.text.push_str(self.result);
        wrapper.end_word();
        writeln!(f, "{}\n", wrapper.text)
    }
}

impl GameTree {
    fn write_tags(&self, text: &mut String) {
        let fen = (self.start != Position::default() || self.tag("FEN").is_some()).then(|| self.start.fen());
        let mut own = Vec::new();
        own.extend(fen.iter().flat_map(|fen| [("FEN", fen.as_str()), ("SetUp", "1")]));
        own.extend(self.start.is_chess960().then_some(("Variant", "Chess960")));

        let roster = ROSTER.map(|(name, unknown)| (name, self.tag(name).unwrap_or(unknown)));
        let is_taken = |name| name == "Result" || roster.iter().chain(&own).any(|&(known, _)| known == name);
        let given = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        // Drop tags that could contradict the position: "SetUp 1" requires a FEN, and a Chess960 variant changes
        // castling.
        let misleads = |name, value| {
            (name, value) == ("SetUp", "1") || (name == "Variant" && VariantTag::parse(value) == VariantTag::Chess960)
        };
        let mut others: Vec<_> = given.filter(|&(name, value)| !is_taken(name) && !misleads(name, value)).collect();
        others.extend(&own);
        others.sort_by_key(|&(name, _)| name);

        for (name, value) in roster.into_iter().chain([("Result", self.result)]).chain(others) {
            text.extend(["[", name, " \""]);
            for character in value.chars() {
                text.extend(matches!(character, '"' | '\\').then_some('\\'));
                text.push(if character.is_control() { ' ' } else { character });
            }
            text.push_str("\"]\n");
        }
    }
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
    fn line(&mut self, line: &Line) -> fmt::Result {
        self.comments(line.preface());
        let mut follows_move = false;
        for node in line.nodes() {
            self.begin_word();
            match node.before().turn() {
                Color::White => write!(self.text, "{}. ", node.before().fullmove_number())?,
                Color::Black if follows_move => {}
                Color::Black => write!(self.text, "{}... ", node.before().fullmove_number())?,
            }
            self.text.push_str(&node.san());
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
