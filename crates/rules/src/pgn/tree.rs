//! A recorded game, with its comments and variations.

use std::mem;

use super::syntax::{Builder, Score, VariantTag, tag_name};
use crate::{
    board::Color,
    position::{Move, Position},
};

/// A game as a file records it. Every move is legal, but play may go on past a draw by rule.
///
/// It displays as PGN in export format, with a blank line after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Position,
    pub(super) main_line: Line,
    pub(super) result: &'static str,
}

/// The main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    preface: Vec<String>,
    nodes: Vec<Node>,
    afterword: Vec<String>,
}

/// One move of a line, with its annotations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    before: Position,
    played: Option<Move>,
    /// Boxed, because most moves have no annotations.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Notes {
    glyphs: Vec<u8>,
    comments: Vec<String>,
    variations: Vec<Line>,
}

impl GameTree {
    /// Builds a game that was read from a file. Its FEN and Result tags are normalised.
    pub(super) fn read(mut tags: Vec<(String, String)>, start: Position, moves: TreeBuilder, score: Score) -> GameTree {
        let mut unusual = None;
        for (name, value) in &mut tags {
            match name.as_str() {
                "FEN" => *value = start.fen(),
                "Result" if !Score::from_tag(value).is_some_and(Score::is_standard) => {
                    unusual = Some(mem::replace(value, score.as_str().into()))
                }
                "Result" => *value = score.as_str().into(),
                _ => {}
            }
        }
        // Keep a result that PGN cannot express, such as the 0-0 of a double forfeit, in a tag of its own.
        let unusual = unusual.or((!score.is_standard()).then(|| score.as_written().into()));
        tags.extend(unusual.map(|value| ("OriginalResult".into(), value)));
        GameTree { tags, start, main_line: moves.finish(), result: score.as_str() }
    }

    /// The names and values of the tags, in the order in which they were read.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The value of a tag; the last, if it is there twice.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Whether its `Variant` tag names rules other than those of standard chess or Chess960, such as King of the Hill.
    ///
    /// Its moves are legal in chess, but it may have been won otherwise.
    pub fn has_other_rules(&self) -> bool {
        self.tag("Variant")
            .is_some_and(|name| matches!(VariantTag::parse(name), VariantTag::OtherMoves | VariantTag::Unknown))
    }

    /// The position in which the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves that were played.
    pub fn main_line(&self) -> &Line {
        &self.main_line
    }

    /// Annotates the move at this index of the main line, if there is one.
    ///
    /// Each variation is an alternative to that move, and is kept as far as it is legal.
    pub fn annotate(&mut self, ply: usize, glyph: Option<u8>, comment: &str, variations: &[&[Move]]) {
        let Some(node) = self.main_line.nodes.get_mut(ply) else { return };
        node.notes().glyphs.extend(glyph);
        node.notes().comments.extend(tidy_comment(comment));
        for moves in variations {
            let legal = moves.iter().scan(node.before, |position, &played| {
                Some((mem::replace(position, position.play(played).ok()?), played))
            });
            let nodes: Vec<Node> =
                legal.map(|(before, played)| Node { before, played: Some(played), notes: None }).collect();
            node.notes().variations.extend((!nodes.is_empty()).then(|| Line { nodes, ..Line::default() }));
        }
        node.notes.take_if(|notes| **notes == Notes::default());
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &'static str {
        self.result
    }

    /// Replaces the result with an arbiter's, whatever the moves say. `None` is a draw.
    pub fn set_result(&mut self, winner: Option<Color>) {
        self.result = match winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        };
        self.set_tag("Result", self.result);
    }

    /// Gives a tag this value, and adds the tag if the game lacks it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name = tag_name(name);
        self.tags.retain(|(known, _)| *known != name);
        self.tags.push((name, value.into()));
    }
}

impl Line {
    /// The comments before the first move. White space in any comment is reduced to single spaces.
    pub fn preface(&self) -> &[String] {
        &self.preface
    }

    /// The moves. A variation has at least one.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The comments after a variation's closing parenthesis, before the parent line continues.
    pub fn afterword(&self) -> &[String] {
        &self.afterword
    }
}

impl Node {
    /// The position in which the move is made.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The move, or `None` for a null move, in which the side to move passes.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// The position that the move leads to.
    pub fn after(&self) -> Position {
        match self.played {
            Some(legal) => self.before.play_unchecked(legal),
            None => self.before.pass().expect("a null move in check is refused as it is read"),
        }
    }

    /// The move in SAN, where a null move is `--`.
    pub fn san(&self) -> String {
        self.played.map_or_else(|| "--".into(), |legal| self.before.san(legal))
    }

    /// The move in UCI, where a null move is `0000`.
    pub fn uci(&self) -> String {
        self.played.map_or_else(|| "0000".into(), |legal| self.before.uci(legal))
    }

    /// The numeric annotation glyphs, such as 1 for `!` and 14 for `+=`.
    pub fn glyphs(&self) -> &[u8] {
        self.notes.as_ref().map_or(&[], |notes| &notes.glyphs)
    }

    /// The comments after the move, with any commands such as `[%clk 0:05:00]` still in them.
    pub fn comments(&self) -> &[String] {
        self.notes.as_ref().map_or(&[], |notes| &notes.comments)
    }

    /// The lines that could have been played in place of this move.
    pub fn variations(&self) -> &[Line] {
        self.notes.as_ref().map_or(&[], |notes| &notes.variations)
    }

    fn notes(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

pub(super) struct TreeBuilder {
    plies: usize,
    /// Plies past this limit are counted but not stored.
    limit: usize,
    line: Line,
    outer: Vec<Line>,
    /// Glyphs that come before a line's first move, such as the sign for "better is".
    early_glyphs: Vec<u8>,
}

impl TreeBuilder {
    fn finish(mut self) -> Line {
        self.line.preface.extend(self.early_glyphs.iter().map(|glyph| format!("${glyph}")));
        self.line
    }
}

impl Builder for TreeBuilder {
    fn with_limit(limit: usize) -> TreeBuilder {
        TreeBuilder { plies: 0, limit, line: Line::default(), outer: Vec::new(), early_glyphs: Vec::new() }
    }

    fn plies(&self) -> usize {
        self.plies
    }

    fn play(&mut self, before: &Position, played: Option<Move>, _: usize) {
        self.plies += 1;
        if self.plies > self.limit {
            return;
        }
        let glyphs = mem::take(&mut self.early_glyphs);
        let notes = (!glyphs.is_empty()).then(|| Box::new(Notes { glyphs, ..Notes::default() }));
        self.line.nodes.push(Node { before: *before, played, notes });
    }

    fn comment(&mut self, text: &str) {
        let Some(tidy) = tidy_comment(text) else { return };
        match self.line.nodes.last_mut().map(Node::notes) {
            None => self.line.preface.push(tidy),
            Some(notes) => match notes.variations.last_mut() {
                Some(variation) => variation.afterword.push(tidy),
                None => notes.comments.push(tidy),
            },
        }
    }

    fn glyph(&mut self, glyph: u8) {
        match self.line.nodes.last_mut() {
            Some(node) => node.notes().glyphs.push(glyph),
            None => self.early_glyphs.push(glyph),
        }
    }

    fn open_variation(&mut self) {
        self.outer.push(mem::take(&mut self.line));
    }

    fn close_variation(&mut self) {
        let mut variation = mem::replace(&mut self.line, self.outer.pop().unwrap_or_default());
        if variation.nodes.is_empty() {
            // Other programs refuse a variation with no moves, so its comments and glyphs go to the preceding move.
            variation.preface.iter().for_each(|comment| self.comment(comment));
            mem::take(&mut self.early_glyphs).into_iter().for_each(|glyph| self.glyph(glyph));
        } else if let Some(replaced) = self.line.nodes.last_mut() {
            // Most variations are short and have no siblings, so spare vector capacity would be most of a tree's
            // memory.
            variation.nodes.shrink_to_fit();
            let variations = &mut replaced.notes().variations;
            variations.reserve_exact(usize::from(variations.is_empty()));
            variations.push(variation);
        }
    }
}

/// Collapses a comment's white space and control characters. Returns `None` if nothing is left.
pub(super) fn tidy_comment(text: &str) -> Option<String> {
    let words = text.split(|character: char| character == ' ' || character.is_control());
    let mut tidy = String::with_capacity(text.len());
    for word in words.filter(|word| !word.is_empty()) {
        tidy.extend([if tidy.is_empty() { "" } else { " " }, word]);
    }
    if tidy.trim().is_empty() {
        return None;
    }
    // A comment in the export format ends at its first closing brace.
    Some(if tidy.contains('}') { tidy.replace('{', "｛").replace('}', "｝") } else { tidy })
}
