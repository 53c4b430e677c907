use std::fmt;

use super::Reason;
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
pub struct Refusal(Reason, Option<Language>);

impl Refusal {
    pub(crate) fn new(reason: Reason) -> Refusal {
        Refusal(reason, None)
    }

    /// Makes it suggest moves in the language that the refused one was read in. English is only the default.
    pub(crate) fn with_letters(self, language: Language) -> Refusal {
        Refusal(self.0, (language != Language::ENGLISH).then_some(language))
    }

    /// The kind of refusal. Match on this: the sentence may be reworded.
    pub fn code(&self) -> Code {
        self.0.code()
    }

    pub(crate) fn reason(&self) -> &Reason {
        &self.0
    }

    /// The piece letters that the refused move was read with, unless they were English.
    pub(crate) fn letters(&self) -> Option<Language> {
        self.1
    }

    /// The squares concerned, the most telling first. There are none if the refusal is not about the board.
    pub fn squares(&self) -> Vec<Square> {
        self.0.squares()
    }

    /// The attacks that forbid the move, for drawing as arrows: each from the attacker to its target.
    pub fn attacks(&self) -> Vec<(Square, Square)> {
        self.0.attacks()
    }
}

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// The kind of a [`Refusal`]. Where several apply, how the piece moves comes before the king's safety.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// The code's name in JSON, such as `"castle_through_check"`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Code::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    /// The piece to be moved is not there.
    NoPiece = "no_piece",
    /// The piece belongs to the other side.
    NotYourPiece = "not_your_piece",
    /// One of the mover's own pieces stands on the target.
    OwnPieceOnTarget = "own_piece_on_target",
    /// The piece does not move that way.
    WrongPattern = "wrong_pattern",
    /// A bishop, rook or queen would have to jump.
    PathBlocked = "path_blocked",
    /// A piece stands in front of the pawn.
    PawnBlocked = "pawn_blocked",
    /// The pawn moves diagonally to an empty square.
    PawnNothingToCapture = "pawn_nothing_to_capture",
    /// The pawn has left its first square, so it cannot move two.
    PawnDoubleStepUsed = "pawn_double_step_used",
    /// The pawn to be taken en passant has not just moved two squares.
    EnPassantExpired = "en_passant_expired",
    /// The pawn reaches the last rank, and no piece was chosen.
    PromotionRequired = "promotion_required",
    /// The move is no promotion, or the pawn cannot become that piece.
    PromotionInvalid = "promotion_invalid",
    /// The king or that rook has moved, or the rook is gone.
    CastleRightLost = "castle_right_lost",
    /// A piece stands where the king or the rook must pass or land.
    CastlePathBlocked = "castle_path_blocked",
    /// The king is in check, so it cannot castle.
    CastleInCheck = "castle_in_check",
    /// In castling, the king would cross an attacked square.
    CastleThroughCheck = "castle_through_check",
    /// The king would land on an attacked square, whether or not it is in check now.
    KingIntoCheck = "king_into_check",
    /// The move would uncover an attack on the mover's king.
    Pinned = "pinned",
    /// The king is in check, and another piece's move leaves that check standing.
    CheckNotAnswered = "check_not_answered",
    /// The game has ended.
    GameOver = "game_over",
    /// The text is not a move in any known notation.
    Unreadable = "unreadable",
    /// The text fits more than one legal move.
    Ambiguous = "ambiguous",
    /// Only the player to move may move or claim a draw.
    NotYourTurn = "not_your_turn",
    /// The opponent has no draw offer standing.
    NoDrawOffer = "no_draw_offer",
    /// This player offered a draw less than ten moves ago.
    DrawOfferTooSoon = "draw_offer_too_soon",
    /// A draw cannot be agreed until each player has moved.
    AgreementTooEarly = "agreement_too_early",
    /// Neither threefold repetition nor the fifty-move rule applies.
    WrongClaim = "wrong_claim",
    /// This player has not moved yet.
    NothingToTakeBack = "nothing_to_take_back",
    /// A request is waiting, or this player's was declined and no move has been made since.
    TakebackAlreadyAsked = "takeback_already_asked",
    /// The opponent has no takeback request waiting.
    NoTakebackRequest = "no_takeback_request",
    /// Both players have moved.
    TooLateToAbort = "too_late_to_abort",
    /// The game is paused.
    Paused = "paused",
    /// The game has no clocks, or they have not started.
    NoClockRunning = "no_clock_running",
    /// This player has asked for a pause since the last move.
    PauseAlreadyAsked = "pause_already_asked",
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
