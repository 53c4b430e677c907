//! Reads a single move from text, with no game around it to show its language.

use super::{Code, NotationStyle, Refusal, Subject};
use crate::{
    board::Role,
    notation::{
        Language,
        typed::{self, Pattern, TypedMove},
    },
    position::{Move, Position},
};

impl Position {
    /// The legal move that a text names, or the reason that there is none.
    ///
    /// It reads UCI, SAN, long notation, figurines, and English, French, German or Spanish words, in either case, and
    /// the letters on which German, French and Spanish agree. Marks for capture, check and en passant are optional.
    /// Where two legal moves fit, it refuses rather than guess.
    ///
    /// ```
    /// use touchmove_rules::{Code, Position};
    ///
    /// let start = Position::default();
    /// for text in ["g1f3", "Nf3", "nf3", "Ng1-f3", "♘f3", "1. Nf3!", "knight to f3"] {
    ///     assert_eq!(start.uci(start.read_move(text)?), "g1f3");
    /// }
    /// assert_eq!(start.read_move("Bc4").unwrap_err().code(), Code::PathBlocked);
    /// # Ok::<(), touchmove_rules::Refusal>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        Subject::from(self).read_move(text)
    }

    /// Like [`Position::read_move`], with the piece letters of one language.
    ///
    /// Where a language has no piece with the letter B, `Be6` may be the English bishop, or the German pawn (Bauer).
    pub fn read_move_in(&self, text: &str, language: Language) -> Result<Move, Refusal> {
        Subject::from(self).read_move_in(text, language)
    }
}

impl Subject<'_> {
    pub(crate) fn read_move_in(self, text: &str, language: Language) -> Result<Move, Refusal> {
        match readings_of_b(text, language).as_slice() {
            [] => NotationStyle::new(language).read_in(self, text),
            readings => {
                self.resolve(&self.legal_moves(), readings).map_err(|error| Refusal::new(error).with_letters(language))
            }
        }
    }

    /// Reads a move in English or, failing that, with a piece letter on which German, French and Spanish agree.
    pub(crate) fn read_move(self, text: &str) -> Result<Move, Refusal> {
        NotationStyle::default().read_in(self, text).or_else(|in_english| {
            let foreign = Language::with_compatible_letters().find_map(|language| {
                let mut style = NotationStyle::new(language);
                let outcome = style.read_in(self, text);
                style.has_foreign_letter.then_some(outcome)
            });
            foreign
                .filter(|outcome| outcome.is_ok() || in_english.code() == Code::Unreadable)
                .unwrap_or(Err(in_english))
        })
    }
}

/// The possible meanings of a leading B in a language that has no such piece letter: the English bishop, the b-file or
/// the German pawn. Empty for a text with no lower-case file, where B is simply the file.
fn readings_of_b(text: &str, language: Language) -> Vec<Pattern> {
    let letters = typed::normalize(text);
    let is_unused = language.role('B').is_none() && letters.contains(|c| matches!(c, 'a'..='h'));
    let Some(rest) = letters.strip_prefix('B').filter(|_| is_unused) else { return Vec::new() };
    let pawn = (language == Language::from_code(b"de")).then_some(typed::figurine(Role::Pawn));
    let symbols = [typed::figurine(Role::Bishop), 'b'].into_iter().chain(pawn);
    let read = |symbol| match typed::parse(&format!("{symbol}{rest}"), language)? {
        TypedMove::Move(pattern) => Some(pattern),
        _ => None,
    };
    symbols.filter_map(read).collect()
}
