//! The stable codes by which programs tell refusals apart.

use std::fmt;

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// The kind of a [`Refusal`](crate::Refusal). Where several apply, how the piece moves comes before the king's safety.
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
