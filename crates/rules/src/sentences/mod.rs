//! The sentences that people read, in each translated language.
//!
//! Every crate of Touchmove holds its sentences in the same way:
//!
//! - A value that is shown to people holds facts, such as squares and limits, and no wording.
//! - A `sentences/` folder has one file for each language, English included. The files define the same functions, which
//!   match with no wildcard, so that a missing sentence does not compile.
//! - The folder's `mod.rs` gives the value its `sentence_in` and its `Display`, by calling
//!   [`translate!`](crate::translate). The folder imports what it describes, and nothing imports the folder.
//! - Piece names and their articles come from [`grammar`].
//!
//! To add a language, add a line to `translate!`. The compiler then names each missing file and sentence, in every
//! crate. Add the language's piece names to [`grammar`].

mod english;
mod french;
mod german;
pub mod grammar;
mod phrases;
mod spanish;

use std::{error::Error, fmt};

use crate::{
    arbiter::Refusal,
    game::{ReplayError, TimeControlError},
    notation::{FenError, Language, LanguageError},
    pgn::{EncodingError, Fault, UnpackError},
};

/// Calls the function of this name in the module of a [`Language`]: `german`, `spanish`, `french`, or else `english`.
///
/// This is the only list of the translated languages. The modules must be in scope where the macro is called, so a later
/// version that adds a language needs one more.
///
/// ```
/// use touchmove_rules::{Color, Language, sentences::grammar::*, translate};
///
/// let language: Language = "de".parse()?;
/// assert_eq!(translate!(language, side(Color::White)), "Weiß");
/// # Ok::<(), touchmove_rules::LanguageError>(())
/// ```
#[macro_export]
macro_rules! translate {
    ($language:expr, $function:ident($($argument:expr),* $(,)?)) => {
        match $language.code() {
            "de" => german::$function($($argument),*),
            "es" => spanish::$function($($argument),*),
            "fr" => french::$function($($argument),*),
            _ => english::$function($($argument),*),
        }
    };
}

impl Refusal {
    /// The sentence in a language, or in English if that language has no translation.
    ///
    /// Suggested moves use the piece letters that the refused move was read with. If those were English, they use the
    /// letters of the sentence's language.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let refusal = Position::default().read_move("Bc4").unwrap_err();
    /// assert_eq!(refusal.sentence_in("de".parse()?), "Dein Läufer kann nicht über den Bauern auf e2 springen.");
    /// # Ok::<(), touchmove_rules::LanguageError>(())
    /// ```
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, refusal(self))
    }
}

impl FenError {
    /// The sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, fen(self.kind()))
    }
}

impl Fault {
    /// The reason in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, pgn(self.kind()))
    }
}

impl TimeControlError {
    /// The sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, time_control(self.kind()))
    }
}

impl ReplayError {
    /// The sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, replay(self.ply(), self.kind()))
    }
}

impl LanguageError {
    /// The sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        let codes: Vec<&str> = Language::all().map(Language::code).collect();
        translate!(language, unknown_language(self.typed(), &codes.join(", ")))
    }
}

impl EncodingError {
    /// The sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        let examples = "windows-1250, windows-1251, latin1, macintosh, shift_jis, gbk";
        translate!(language, unknown_encoding(self.typed(), examples))
    }
}

impl UnpackError {
    /// A whole sentence in a language, or in English if that language has no translation.
    pub fn sentence_in(&self, language: Language) -> String {
        translate!(language, unpack(self))
    }
}

/// Writes an English clause, to follow the file's name as the text of any other `io::Error` does.
impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english::unpack_clause(self))
    }
}

impl Error for UnpackError {}

/// Implements `Error`, and `Display` as the English sentence.
macro_rules! impl_error {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.sentence_in(Language::ENGLISH))
            }
        }

        impl Error for $error {}
    )*};
}

impl_error!(Refusal, FenError, Fault, TimeControlError, ReplayError, LanguageError, EncodingError);
