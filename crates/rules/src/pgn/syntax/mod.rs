//! A lenient parser for PGN as people write it. Its input is text that holds whole games.

mod builder;
mod comment;
mod cursor;
mod free_text;
mod glyph;
mod header;
mod movetext;
mod number;
mod quotation;
mod score;
mod tag;
mod token;
mod variant;
mod word;

pub(super) use builder::{Builder, PlyCounter};
pub(super) use cursor::Cursor;
pub(super) use header::{Header, tag_name};
pub(super) use movetext::Movetext;
pub(super) use score::{ResultMarker, Score};
pub(super) use variant::VariantTag;
