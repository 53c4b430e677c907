//! Uses the rest of a file to choose the language of a game that is legal in more than one.

use std::iter;

use crate::{
    arbiter::{AmbiguousLanguageError, Trial},
    board::Role,
    notation::Language,
};

/// The letter that a game's moves use for each role. The pawn's entry is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PieceLetters(pub [Option<char>; 6]);

/// The language and piece letters of a game that has only one reading. It is evidence for the file's other games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LetterUsage {
    pub language: Language,
    pub letters: PieceLetters,
}

/// The piece letters that the other games of a file use. They are computed on demand, since that means reading the games.
pub(super) trait FileUsages: Sync {
    /// The usages in the file's language sample and in the current batch.
    fn usages(&self) -> Vec<LetterUsage>;
    /// Whether the usages are already computed, and are all English.
    fn is_known_to_be_english(&self) -> bool;
}

impl PieceLetters {
    pub fn is_empty(self) -> bool {
        self.used().next().is_none()
    }

    /// The languages in which each of the letters names some piece.
    pub fn languages(self) -> impl Iterator<Item = Language> {
        let alphabets = iter::once(Language::ENGLISH).chain(Language::foreign_tiers().into_iter().flatten());
        let names_piece = |language: Language, letter| language.role(letter).is_some_and(|role| role != Role::Pawn);
        alphabets.filter(move |&language| self.used().all(|(letter, _)| names_piece(language, letter)))
    }

    /// Whether another language uses all of these letters, but for other pieces. For example, R is also the French
    /// king.
    pub fn are_ambiguous(self) -> bool {
        // Only English has a Q, which settles most games at once.
        self.0[Role::Queen as usize] != Some('Q') && self.languages().any(|language| !self.fit(language))
    }

    fn fit(self, language: Language) -> bool {
        self.used().all(|(letter, role)| language.role(letter) == Some(role))
    }

    fn used(self) -> impl Iterator<Item = (char, Role)> {
        self.0.into_iter().zip(Role::ALL).skip(1).filter_map(|(letter, role)| Some((letter?, role)))
    }
}

/// Picks the legal reading that the file's other games support. Returns `None` if they support none, and an error if
/// they support two that differ.
///
/// `refused` is the language in which the game was first read, if that reading had an illegal move.
pub(super) fn choose_by_file(
    readings: &[Trial],
    refused: Option<Language>,
    file: &[LetterUsage],
) -> Result<Option<Language>, AmbiguousLanguageError> {
    let is_supported = |reading: &&Trial| {
        let others = readings.iter().filter(|other| other.moves != reading.moves);
        let rivals = others.map(|other| other.style.language).chain(refused);
        let mut alike = file.iter().filter(|usage| usage.language == reading.style.language);
        alike.any(|usage| rivals.clone().all(|rival| !usage.letters.fit(rival)))
    };
    let mut supported = readings.iter().filter(is_supported);
    let Some(first) = supported.next() else { return Ok(None) };
    match supported.find(|other| other.moves != first.moves) {
        Some(other) => Err(AmbiguousLanguageError(first.style.language, other.style.language)),
        None => Ok(Some(first.style.language)),
    }
}
