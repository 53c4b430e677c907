//! The reasons in words, with a file for each language.

mod en;

use touchmove_rules::Language;

use super::{
    reason::Story,
    tactics::{Device, Trade},
};

pub fn tell(story: Story, language: Language) -> String {
    match language.code() {
        _ => en::tell(story),
    }
}
