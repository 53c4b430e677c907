//! The sentences for refusals and closed sockets, in a file for each language.
//!
//! [`touchmove_rules::sentences`] describes the mechanism, which every crate shares.

mod english;
mod french;
mod german;
mod phrases;
mod spanish;

use touchmove_rules::{Language, translate};

use super::{close_reason::CloseReason, error::ApiError};

impl ApiError {
    /// The sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, refusal(self, language))
    }
}

impl CloseReason {
    /// The sentence in a language, or in English if that language has no translation.
    ///
    /// It must fit in a close frame, which has room for 123 bytes of text.
    pub fn sentence_in(self, language: Language) -> String {
        translate!(language, close_reason(self))
    }
}
