//! The piece letters of each language.

use std::{fmt, str::FromStr};

use super::excerpt;
use crate::board::Role;

/// A language's piece letters, such as German's `K D T L S`. The default is English.
///
/// ```
/// use touchmove_rules::{Language, Position};
///
/// let start = Position::default();
/// let german: Language = "de".parse()?;
/// assert_eq!(start.san(start.read_move_in("Sf3", german)?), "Nf3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

/// A stand-in for Кр, the Russian and Ukrainian king, so that every piece is one character.
pub(super) const KR: char = 'Ҟ';

/// Code, name, and the letters for knight, bishop, rook, queen and king.
const LANGUAGES: [(&str, &str, [char; 5]); 27] = [
    ("en", "English", ['N', 'B', 'R', 'Q', 'K']),
    ("de", "German", ['S', 'L', 'T', 'D', 'K']),
    ("fr", "French", ['C', 'F', 'T', 'D', 'R']),
    ("es", "Spanish", ['C', 'A', 'T', 'D', 'R']),
    ("pt", "Portuguese", ['C', 'B', 'T', 'D', 'R']),
    ("nl", "Dutch", ['P', 'L', 'T', 'D', 'K']),
    ("ru", "Russian", ['К', 'С', 'Л', 'Ф', KR]),
    ("uk", "Ukrainian", ['К', 'С', 'Т', 'Ф', KR]),
    ("pl", "Polish", ['S', 'G', 'W', 'H', 'K']),
    ("cs", "Czech", ['J', 'S', 'V', 'D', 'K']),
    ("hu", "Hungarian", ['H', 'F', 'B', 'V', 'K']),
    ("ro", "Romanian", ['C', 'N', 'T', 'D', 'R']),
    ("fi", "Finnish", ['R', 'L', 'T', 'D', 'K']),
    ("is", "Icelandic", ['R', 'B', 'H', 'D', 'K']),
    ("et", "Estonian", ['R', 'O', 'V', 'L', 'K']),
    ("tr", "Turkish", ['A', 'F', 'K', 'V', 'Ş']),
    ("el", "Greek", ['Ι', 'Α', 'Π', 'Β', 'Ρ']),
    ("bg", "Bulgarian", ['К', 'О', 'Т', 'Д', 'Ц']),
    ("it", "Italian", ['C', 'A', 'T', 'D', 'R']),
    ("ca", "Catalan", ['C', 'A', 'T', 'D', 'R']),
    ("da", "Danish", ['S', 'L', 'T', 'D', 'K']),
    ("no", "Norwegian", ['S', 'L', 'T', 'D', 'K']),
    ("sv", "Swedish", ['S', 'L', 'T', 'D', 'K']),
    ("hr", "Croatian", ['S', 'L', 'T', 'D', 'K']),
    ("sr", "Serbian", ['S', 'L', 'T', 'D', 'K']),
    ("sl", "Slovenian", ['S', 'L', 'T', 'D', 'K']),
    ("sk", "Slovak", ['J', 'S', 'V', 'D', 'K']),
];

/// The names of all the languages in one language, in the order of [`LANGUAGES`].
pub(crate) type LanguageNames = [&'static str; LANGUAGES.len()];

impl Language {
    pub(crate) const ENGLISH: Language = Language(0);

    /// The language with this code, for constants: an unknown code does not compile.
    pub(crate) const fn from_code(code: &[u8; 2]) -> Language {
        let mut row = 0;
        while LANGUAGES[row].0.as_bytes()[0] != code[0] || LANGUAGES[row].0.as_bytes()[1] != code[1] {
            row += 1;
        }
        Language(row as u8)
    }

    /// German, French and Spanish. A piece letter that English lacks never means different pieces in two of them.
    pub(crate) fn with_compatible_letters() -> impl Iterator<Item = Language> {
        (1..4).map(Language)
    }

    /// One language for each distinct set of piece letters except English, in two tiers: the widely used, then the
    /// rest.
    pub(crate) fn foreign_tiers() -> [impl Iterator<Item = Language>; 2] {
        [1..7, 7..18].map(|rows| rows.map(Language))
    }

    /// Every language whose piece letters are known.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES.len() as u8).map(Language)
    }

    /// The two-letter code, such as `"de"`.
    pub fn code(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].0
    }

    pub(crate) fn name_in(self, names: &LanguageNames) -> &'static str {
        names[usize::from(self.0)]
    }

    /// A move in English SAN, with this language's piece letters instead.
    ///
    /// ```
    /// assert_eq!("de".parse::<touchmove_rules::Language>()?.respell("Nxe5+"), "Sxe5+");
    /// # Ok::<(), touchmove_rules::LanguageError>(())
    /// ```
    pub fn respell(self, san: &str) -> String {
        let [english, own] = [Language::ENGLISH, self].map(|language| LANGUAGES[usize::from(language.0)].2);
        let respelt = |letter| english.iter().position(|&piece| piece == letter).map_or(letter, |index| own[index]);
        san.chars().map(respelt).collect::<String>().replace(KR, "Кр")
    }

    /// Reads a piece letter of either case. P is the pawn unless the language has another use for it.
    pub(crate) fn role(self, letter: char) -> Option<Role> {
        let letter = letter.to_uppercase().next()?;
        // People with a Latin keyboard type the look-alikes of the Cyrillic letters.
        let cyrillic = [('K', 'К'), ('C', 'С'), ('T', 'Т')]
            .into_iter()
            .find(|&(latin, _)| latin == letter)
            .map(|(_, cyrillic)| cyrillic);
        let own = LANGUAGES[usize::from(self.0)].2.iter().position(|&own| own == letter || Some(own) == cyrillic);
        own.map(|index| Role::ALL[index + 1]).or((letter == 'P').then_some(Role::Pawn))
    }

    /// Whether a letter names a piece in this language, and no piece in English.
    pub(crate) fn is_distinctive(self, letter: char) -> bool {
        let names_piece = |language: Language| language.role(letter).is_some_and(|role| role != Role::Pawn);
        names_piece(self) && !names_piece(Language::ENGLISH)
    }
}

/// Writes the English name, such as `German`.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(LANGUAGES[usize::from(self.0)].1)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text that names no [`Language`]. It displays as a sentence that lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageError(String);

impl LanguageError {
    /// An excerpt of the text that was given.
    pub(crate) fn typed(&self) -> &str {
        &self.0
    }
}

/// Reads a code or an English name, in either case.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Language, LanguageError> {
        let is_named = |language: &Language| {
            let (code, name, _) = LANGUAGES[usize::from(language.0)];
            code.eq_ignore_ascii_case(text) || name.eq_ignore_ascii_case(text)
        };
        Language::all().find(is_named).ok_or_else(|| LanguageError(excerpt(text)))
    }
}
