//! A refutation in words, with a file for each language.

mod english;
mod french;
mod german;
mod spanish;

use touchmove_rules::{Language, translate};

use super::refutation::{Cause, Defence, Refutation};

impl Refutation {
    /// Why the move fails, addressed to whoever made it. It is in English if `language` has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        match self.cause {
            Cause::Allows(ref reason) => reason.sentence_in(language),
            Cause::Meets(defence @ Defence::None, _) => {
                translate!(language, defence(defence))
            }
            Cause::Meets(defence, standing) => {
                format!("{} {}", translate!(language, defence(defence)), translate!(language, standing(standing)))
            }
        }
    }
}
