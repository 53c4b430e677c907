//! The reasons in words, with a file for each language.

mod english;
mod french;
mod german;
mod spanish;

use touchmove_rules::Language;

use super::{
    reason::Story,
    tactics::{Device, Trade},
};

pub fn tell(story: Story, language: Language) -> String {
    match language.code() {
        "de" => german::tell(story),
        "es" => spanish::tell(story),
        "fr" => french::tell(story),
        _ => english::tell(story),
    }
}
