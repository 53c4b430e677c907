//! From bytes to text. Files get joined, so the encoding may change from one game to the next.

mod decode;
mod parts;
mod place;
mod words;

pub(super) use decode::{Decoder, MASK, decode, mask};
pub use decode::{Encoding, EncodingError};
pub(super) use parts::Parts;
pub(super) use place::Place;
