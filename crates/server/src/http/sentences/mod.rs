//! The sentence for each [`ApiError`], in a file for each language.

mod english;
mod french;
mod german;
mod spanish;

use touchmove_rules::Language;

use super::error::ApiError;

pub fn sentence(error: &ApiError, language: Language) -> String {
    match language.code() {
        "de" => german::sentence(error, language),
        "es" => spanish::sentence(error, language),
        "fr" => french::sentence(error, language),
        _ => english::sentence(error, language),
    }
}
