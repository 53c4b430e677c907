//! Decodes bytes to text. People concatenate files, so the encoding may change from one game to the next.

mod decode;
mod location;
mod utf16;
mod words;

pub(super) use decode::{Decoder, MASK, decode, mask};
pub use decode::{Encoding, EncodingError};
pub(super) use location::Location;
pub(super) use utf16::Utf16Transcoder;
