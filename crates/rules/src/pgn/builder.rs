//! Building a game move by move.

use super::{
    GameTree,
    limits::MAX_VARIATION_DEPTH,
    syntax::{Builder, Score, tag_name},
    tree::TreeBuilder,
};
use crate::position::{Move, Position};

/// Builds a [`GameTree`] from its moves and annotations, in the order in which PGN writes them.
///
/// A method that returns `false` has changed nothing.
///
/// ```
/// use touchmove_rules::{Position, pgn::GameBuilder};
///
/// let mut builder = GameBuilder::new(Position::default());
/// assert!(builder.play(Some(builder.position().read_move("e4")?)));
/// assert!(builder.open_variation());
/// assert!(builder.play(Some(builder.position().read_move("d4")?)));
/// builder.comment("Quieter");
/// assert!(builder.close_variation());
/// let game = builder.finish([("Result", "1-0")]);
/// assert!(game.to_string().contains("1. e4 (1. d4 {Quieter}) 1-0"));
/// # Ok::<(), touchmove_rules::Refusal>(())
/// ```
pub struct GameBuilder {
    start: Position,
    tree: TreeBuilder,
    end: LineEnd,
    outer: Vec<LineEnd>,
}

#[derive(Clone, Copy)]
struct LineEnd {
    position: Position,
    /// Where the line's last move was made.
    before: Option<Position>,
}

impl GameBuilder {
    /// A game with no moves yet.
    pub fn new(start: Position) -> GameBuilder {
        let end = LineEnd { position: start, before: None };
        GameBuilder { start, tree: TreeBuilder::with_limit(usize::MAX), end, outer: Vec::new() }
    }

    /// The position in which the next move is made.
    pub fn position(&self) -> &Position {
        &self.end.position
    }

    /// Adds a move, or a null move for `None`. Returns whether it is legal.
    #[must_use]
    pub fn play(&mut self, played: Option<Move>) -> bool {
        let before = self.end.position;
        let Some(position) = played.map_or_else(|| before.pass(), |legal| before.play(legal).ok()) else {
            return false;
        };
        self.tree.play(&before, played, self.outer.len());
        self.end = LineEnd { position, before: Some(before) };
        true
    }

    /// Adds a comment after what has been added so far.
    pub fn comment(&mut self, text: &str) {
        self.tree.comment(text);
    }

    /// Adds a numeric annotation glyph to the line's last move.
    pub fn glyph(&mut self, glyph: u8) {
        self.tree.glyph(glyph);
    }

    /// Begins an alternative to the line's last move. Returns `false` if it has none, or variations nest too deeply.
    #[must_use]
    pub fn open_variation(&mut self) -> bool {
        let Some(position) = self.end.before.filter(|_| self.outer.len() < MAX_VARIATION_DEPTH) else { return false };
        self.tree.open_variation();
        self.outer.push(std::mem::replace(&mut self.end, LineEnd { position, before: None }));
        true
    }

    /// Returns to the line that the variation left. Returns `false` in the main line.
    #[must_use]
    pub fn close_variation(&mut self) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        self.tree.close_variation();
        self.end = outer;
        true
    }

    /// Closes any open variations. The `Result` tag gives the result.
    pub fn finish<'a>(self, tags: impl IntoIterator<Item = (&'a str, &'a str)>) -> GameTree {
        let tidy = |(name, value): (&str, &str)| (tag_name(name), value.replace(char::is_control, " "));
        let tags: Vec<_> = tags.into_iter().map(tidy).collect();
        let result = tags.iter().rfind(|(name, _)| name == "Result").and_then(|(_, value)| Score::from_tag(value));
        self.finish_with(tags, result.unwrap_or(Score::Unknown))
    }

    pub(super) fn finish_with(mut self, tags: Vec<(String, String)>, score: Score) -> GameTree {
        while self.close_variation() {}
        GameTree::read(tags, self.start, self.tree, score)
    }
}
