//! Packs a game's comments, glyphs and variations as tokens, in the order in which PGN writes them.

use std::borrow::Cow;

use super::line::LineVisitor;
use crate::{
    pgn::{GameBuilder, Line, syntax::Builder, tree::tidy_comment},
    position::{Move, Position},
};

/// The main line's next move. Those after the last annotation are left out.
const MAIN_MOVE: u8 = 1;
/// A packed move follows.
const VARIATION_MOVE: u8 = 2;
/// UTF-8 follows, up to [`END_OF_TEXT`].
const COMMENT: u8 = 3;
/// Its number follows.
const GLYPH: u8 = 4;
const OPEN: u8 = 5;
const CLOSE: u8 = 6;
/// The tokens from this on are comments that hold only a clock time, as online games have after every move. Each gives
/// the seconds since the last time but one, which is usually the same player's.
const FIRST_CLOCK: u8 = 16;
const SAME_CLOCK: i32 = 176;
const END_OF_TEXT: u8 = 0xff;

/// The last two clock times in seconds, the older first.
#[derive(Default)]
struct Clocks([i32; 2]);

impl Clocks {
    /// Returns the time that it replaces.
    fn push(&mut self, seconds: i32) -> i32 {
        let [older, last] = self.0;
        self.0 = [last, seconds];
        older
    }
}

/// The seconds of a comment that is exactly what [`clock_comment`] writes.
fn read_clock(comment: &str) -> Option<i32> {
    let time = comment.strip_prefix("[%clk ")?.strip_suffix(']')?.as_bytes();
    let &[hours @ b'0'..=b'9', b':', m @ b'0'..=b'5', mm @ b'0'..=b'9', b':', s @ b'0'..=b'5', ss @ b'0'..=b'9'] = time
    else {
        return None;
    };
    let [hours, m, mm, s, ss] = [hours, m, mm, s, ss].map(|digit| i32::from(digit - b'0'));
    Some(3600 * hours + 600 * m + 60 * mm + 10 * s + ss)
}

fn clock_comment(seconds: i32) -> String {
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[derive(Default)]
pub(super) struct Packer<V> {
    pub visitor: V,
    pub moves: Vec<u8>,
    pub notes: Vec<u8>,
    plies: usize,
    /// The main line's moves since the last token.
    unwritten_moves: usize,
    clocks: Clocks,
}

impl Packer<()> {
    pub fn of(main_line: &Line) -> Packer<()> {
        let mut packer = Packer::default();
        packer.add_line(main_line, 0);
        packer
    }

    fn add_line(&mut self, line: &Line, depth: usize) {
        line.preface().iter().for_each(|comment| self.comment(comment));
        for node in line.nodes() {
            self.play(node.before(), node.played(), depth);
            node.glyphs().iter().for_each(|&glyph| self.glyph(glyph));
            node.comments().iter().for_each(|comment| self.comment(comment));
            for variation in node.variations() {
                self.open_variation();
                self.add_line(variation, depth + 1);
                self.close_variation();
                variation.afterword().iter().for_each(|comment| self.comment(comment));
            }
        }
    }
}

impl<V> Packer<V> {
    fn push(&mut self, token: u8) {
        self.notes.extend(std::iter::repeat_n(MAIN_MOVE, std::mem::take(&mut self.unwritten_moves)));
        self.notes.push(token);
    }
}

impl<V: LineVisitor> Builder for Packer<V> {
    /// A packed ply is smaller than its text, so the limit need not cut anything.
    fn with_limit(_: usize) -> Packer<V> {
        Packer { moves: Vec::with_capacity(192), ..Packer::default() }
    }

    fn plies(&self) -> usize {
        self.plies
    }

    #[inline(always)]
    fn play(&mut self, before: &Position, played: Option<Move>, depth: usize) {
        self.plies += 1;
        if depth == 0 {
            self.unwritten_moves += 1;
            before.pack_move(played, &mut self.moves);
            self.visitor.visit_move(before, played);
        } else {
            self.push(VARIATION_MOVE);
            before.pack_move(played, &mut self.notes);
        }
    }

    fn comment(&mut self, text: &str) {
        let clock = Some(text.trim_ascii()).filter(|text| read_clock(text).is_some());
        let Some(text) = clock.map(Cow::Borrowed).or_else(|| tidy_comment(text).map(Cow::Owned)) else { return };
        let change = read_clock(&text).map(|seconds| seconds - self.clocks.push(seconds));
        match change.map(|change| u8::try_from(SAME_CLOCK + change)) {
            Some(Ok(token @ FIRST_CLOCK..)) => self.push(token),
            _ => {
                self.push(COMMENT);
                self.notes.extend_from_slice(text.as_bytes());
                self.notes.push(END_OF_TEXT);
            }
        }
    }

    fn end(&mut self, position: &Position) {
        self.visitor.visit_end(position);
    }

    fn glyph(&mut self, glyph: u8) {
        self.push(GLYPH);
        self.notes.push(glyph);
    }

    fn open_variation(&mut self) {
        self.push(OPEN);
    }

    fn close_variation(&mut self) {
        self.push(CLOSE);
    }
}

/// Gives the builder a main line's packed moves, with the notes among them.
pub(super) fn unpack(mut moves: &[u8], mut notes: &[u8], builder: &mut GameBuilder) -> Option<()> {
    let play = |builder: &mut GameBuilder, bytes: &mut &[u8]| {
        let played = builder.position().unpack_move(bytes)?;
        builder.play(played).then_some(())
    };
    let mut clocks = Clocks::default();
    while let Some(&token) = notes.split_off_first() {
        match token {
            MAIN_MOVE => play(builder, &mut moves)?,
            VARIATION_MOVE => play(builder, &mut notes)?,
            COMMENT => {
                let end = memchr::memchr(END_OF_TEXT, notes)?;
                let text = str::from_utf8(&notes[..end]).ok()?;
                read_clock(text).map(|seconds| clocks.push(seconds));
                builder.comment(text);
                notes = &notes[end + 1..];
            }
            GLYPH => builder.glyph(*notes.split_off_first()?),
            OPEN => builder.open_variation().then_some(())?,
            CLOSE => builder.close_variation().then_some(())?,
            FIRST_CLOCK.. => {
                let seconds = clocks.0[0].checked_add(i32::from(token) - SAME_CLOCK)?;
                clocks.push(seconds);
                builder.comment(&clock_comment(seconds));
            }
            _ => return None,
        }
    }
    while !moves.is_empty() {
        play(builder, &mut moves)?;
    }
    Some(())
}
