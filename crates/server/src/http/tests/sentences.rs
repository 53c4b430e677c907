//! Checks each translation of every refusal and close reason against the English.

use std::collections::{BTreeSet, HashSet};

use touchmove_rules::{Color, Language, sentences::grammar::*, translate};

use super::samples::{close_reasons, json_errors, refusals};

/// A close frame has room for this much text.
const MAX_CLOSE_REASON_BYTES: usize = 123;

/// Names from the API, which no language translates.
const TECHNICAL_WORDS: &str = "authorization bearer chess fen guest_clock clock host https json pdf pgn token touchmove websocket \
    draft krp revision initial increment days queen rook bishop knight pawn";

/// For each language, its own words that are spelt as in English.
const SHARED_WORDS: &[(&str, &str)] = &[
    (
        "de",
        "club clubs code codes computer double engine hand header link links min name proxy repertoire repertoires server tags text",
    ),
    ("es", "animal bytes club clubs legal mate min personal proxy"),
    (
        "fr",
        "actions analyses animal club clubs code codes collection collections date long message messages min notifications page place position positions proxy question site",
    ),
];

/// The languages that `translate!` lists, other than English.
fn translated_languages() -> Vec<Language> {
    let is_translated = |language: &Language| translate!(language, side(Color::White)) != english::side(Color::White);
    let languages: Vec<Language> = Language::all().filter(is_translated).collect();
    assert!(languages.len() >= 3, "{languages:?}");
    languages
}

fn numbers(sentence: &str) -> HashSet<&str> {
    sentence.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// The words of three letters or more, in lower case. Shorter ones are squares, language codes, or in many languages.
fn words(sentence: &str) -> BTreeSet<String> {
    let words = sentence.split(|character: char| !character.is_alphabetic() && character != '_');
    words.filter(|word| word.chars().count() >= 3).map(str::to_lowercase).collect()
}

/// The English words that the translation still has, and the numbers that it has lost.
fn flaws(language: Language, translation: &str, english: &str) -> Vec<String> {
    let mut english_words = &words(translation) & &words(english);
    english_words = &english_words - &words(TECHNICAL_WORDS);
    if let Some((_, shared)) = SHARED_WORDS.iter().find(|(code, _)| *code == language.code()) {
        english_words = &english_words - &words(shared);
    }
    let lost_numbers = &numbers(english) - &numbers(translation);
    english_words.into_iter().chain(lost_numbers.into_iter().map(String::from)).collect()
}

#[test]
fn no_translation_has_an_english_word_or_loses_a_number() {
    let mut failures = Vec::new();
    for language in translated_languages() {
        let mut check = |translation: String, english: String| {
            let flaws = flaws(language, &translation, &english);
            if !flaws.is_empty() {
                failures.push(format!("{flaws:?} in: {translation}"));
            }
        };
        for refusal in refusals() {
            check(refusal.sentence_in(language), refusal.sentence_in(Language::default()));
        }
        for reason in close_reasons() {
            check(reason.sentence_in(language), reason.sentence_in(Language::default()));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn one_english_word_or_one_lost_number_is_caught() {
    let german = "de".parse().unwrap();
    assert_eq!(flaws(german, "Zu viele messages.", "Too many messages."), ["messages"]);
    assert_eq!(flaws(german, "Der Name ist zu lang.", "At most 64 characters."), ["64"]);
}

#[test]
fn no_translation_gives_two_refusals_the_same_sentence() {
    for language in translated_languages() {
        let mut seen = HashSet::new();
        for refusal in refusals() {
            assert!(seen.insert(refusal.sentence_in(language)), "{refusal:?} in {}", language.code());
        }
    }
}

#[test]
fn a_json_error_names_its_field_in_every_translation() {
    for language in translated_languages() {
        for refusal in json_errors() {
            let sentence = refusal.sentence_in(language);
            assert!(sentence.contains("clock.initial"), "{sentence}");
        }
    }
}

#[test]
fn every_close_reason_fits_in_a_close_frame() {
    for reason in close_reasons() {
        for language in Language::all() {
            assert!(reason.sentence_in(language).len() <= MAX_CLOSE_REASON_BYTES, "{reason:?} in {}", language.code());
        }
    }
}
