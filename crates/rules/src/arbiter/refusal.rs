//! The public error for a move or action that is not allowed.

use super::{Code, Reason};
use crate::{board::Square, notation::Language};

/// Why a move or another action is not allowed. It displays as one plain English sentence.
///
/// ```
/// use touchmove_rules::{Code, Position, Square};
///
/// let position: Position = "4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1".parse()?;
/// let refusal = position.read_move("Ne4").unwrap_err();
/// assert_eq!(refusal.code(), Code::Pinned);
/// assert_eq!(refusal.to_string(), "Your knight is pinned: the bishop on b4 would attack your king.");
/// assert_eq!(refusal.squares(), [Square::C3, Square::B4, Square::E1]);
/// assert_eq!(refusal.attacks(), [(Square::B4, Square::E1)]);
/// # Ok::<(), touchmove_rules::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    reason: Reason,
    letters: Option<Language>,
}

impl Refusal {
    pub(crate) fn new(reason: Reason) -> Refusal {
        Refusal { reason, letters: None }
    }

    /// Makes the sentence suggest moves in the piece letters that the refused move was read with. English counts as no
    /// choice.
    pub(crate) fn with_letters(self, language: Language) -> Refusal {
        Refusal { letters: (language != Language::ENGLISH).then_some(language), ..self }
    }

    /// The kind of refusal. Match on this: the sentence may be reworded.
    pub fn code(&self) -> Code {
        self.reason.code()
    }

    /// The reason that would remain once the pawn's new piece is chosen, if there is one. Otherwise this refusal.
    ///
    /// [`Code::PromotionRequired`] comes before the king's safety. Call this before asking a player to choose a piece.
    ///
    /// ```
    /// use touchmove_rules::{Code, Position};
    ///
    /// let position: Position = "8/K3P2r/8/8/8/8/8/7k w - - 0 1".parse()?;
    /// let refusal = position.read_move("e7e8").unwrap_err();
    /// assert_eq!(refusal.code(), Code::PromotionRequired);
    /// assert_eq!(refusal.into_deepest().code(), Code::Pinned);
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn into_deepest(self) -> Refusal {
        match self.reason {
            Reason::PromotionRequired { deeper: Some(deeper), .. } => Refusal { reason: *deeper, ..self },
            _ => self,
        }
    }

    pub(crate) fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The piece letters that the refused move was read with, unless they were English.
    pub(crate) fn letters(&self) -> Option<Language> {
        self.letters
    }

    /// The squares concerned, the most relevant first. There are none if the refusal is not about the board.
    pub fn squares(&self) -> Vec<Square> {
        self.reason.squares()
    }

    /// The attacks that forbid the move, for drawing as arrows: each from the attacker to its target.
    pub fn attacks(&self) -> Vec<(Square, Square)> {
        self.reason.attacks()
    }
}
