//! Names, dates and material, as people and files write them.

mod dates;
mod material;
mod words;

pub use dates::Period;
pub use material::{Material, MenLeft};
pub use words::{Name, fold, words};
