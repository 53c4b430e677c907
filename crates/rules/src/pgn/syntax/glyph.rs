//! Annotation signs such as `!?` and `±`, and their numeric glyphs.

use super::Cursor;

/// Each sign must come before any sign that is a prefix of it.
const GLYPHS: [(&str, u8); 43] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+--", 20),
    ("+-", 18),
    ("--+", 21),
    ("-+", 19),
    ("=/∞", 44),
    ("=∞", 44),
    ("⯹", 44),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⨀", 22),
    ("⊙", 22),
    ("○", 26),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⇄", 132),
    ("⨁", 138),
    ("⊕", 138),
    ("∆", 140),
    ("⌓", 142),
];

impl Cursor<'_> {
    /// Takes a glyph that is written as a sign.
    pub(super) fn eat_glyph(&mut self) -> Option<u8> {
        if self.peek().is_none_or(|next| next.is_ascii_alphanumeric()) {
            return None;
        }
        Some(GLYPHS.into_iter().find(|(sign, _)| self.eat(sign))?.1)
    }
}
