//! Choosing by the rest of the file, for a game whose piece letters make sense in more than one language.

use std::iter;

use crate::{
    arbiter::{AmbiguousLanguageError, Trial},
    board::Role,
    notation::Language,
};

/// The letter with which a game's moves name each kind of piece. The pawn's place is not used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PieceLetters(pub [Option<char>; 6]);

/// What a game with only one reading shows about its file.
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

    /// Whether another language has them all, but for other pieces: R is also the French king.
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

/// The language of the one legal reading that the file's other games speak for, if they speak for any.
///
/// `refused` is the language in which the game has a fault, if it was first read in one.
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
