//! From bytes to text. Files get joined, so the encoding may change anywhere.

mod legacy;
mod place;
mod wide;

pub(super) use legacy::decode;
pub use legacy::{Encoding, EncodingError};
pub(super) use place::Place;
pub(super) use wide::Narrowed;
