//! The reasons in words, with a file for each language.

mod english;
mod french;
mod german;
mod numbers;
mod spanish;

use std::fmt::{self, Display, Formatter};

use touchmove_rules::{Language, translate};

use super::reason::Reason;

impl Reason {
    /// The reason as a sentence in `language`, or in English if that has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, sentence(self.explanation))
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence_in(Language::default()))
    }
}
