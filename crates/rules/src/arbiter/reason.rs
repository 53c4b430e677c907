//! The facts behind each refusal, and the code, squares and arrows that follow from them.

use super::Code;
use crate::{
    board::{Color, Role, Square},
    position::Wing,
};

/// A piece and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPiece {
    pub role: Role,
    pub square: Square,
}

/// The facts behind a refusal. Its code, its sentence and its marks on the board all derive from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Unreadable { typed: String },
    Ambiguous { movers: Vec<PlacedPiece>, to: Square, spellings: Vec<String> },
    AmbiguousCapture { movers: Vec<PlacedPiece>, spellings: Vec<String> },
    AmbiguousCastling,
    EmptySquare(Square),
    NoSuchPiece(Role),
    NoSuchPieceThere(Role),
    OtherPieceThere { named: Role, found: PlacedPiece },
    NoPawnReaches(Square),
    NoSuchVictim { named: Role, to: Square },
    NotYourPiece { piece: PlacedPiece, turn: Color },
    OwnPieceOnTarget { from: Square, piece: PlacedPiece },
    StaysPut(PlacedPiece),
    WrongPattern { piece: PlacedPiece, to: Square },
    PawnBackwards { from: Square, to: Square },
    PawnCaptureSpelling { from: Square, to: Square },
    PawnCapturesAhead { from: Square, to: Square },
    EnPassantLanding { from: Square, to: Square },
    FromAnotherPosition(PlacedPiece),
    CastleIntoCheck { to: Square, attacker: PlacedPiece },
    PawnTooFar { from: Square, to: Square },
    CastleOntoRook { king: Square, rook: Square },
    CastleSpelling { king: Square, wing: Wing },
    PathBlocked { piece: PlacedPiece, blocker: PlacedPiece },
    PawnBlocked { from: Square, blocker: PlacedPiece, is_enemy: bool },
    PawnNothingToCapture { from: Square, to: Square },
    PawnDoubleStepUsed { from: Square, to: Square },
    EnPassantExpired { from: Square, to: Square, victim: Square },
    PromotionRequired { from: Square, to: Square, deeper: Option<Box<Reason>> },
    PromotionTo { role: Role, to: Square },
    PromotionTooEarly { from: Square, to: Square },
    PromotionOfPiece(PlacedPiece),
    CastleWithoutKing,
    CastleKingMoved { king: Square },
    CastleRookMissing { king: Square, wing: Wing },
    CastleRightLost { king: Square, rook: Square, king_is_unmoved: bool },
    CastlePathBlocked { blocker: PlacedPiece },
    CastleInCheck { king: Square, attacker: PlacedPiece },
    CastleThroughCheck { crossed: Square, attacker: PlacedPiece },
    KingIntoCheck { to: Square, attacker: PlacedPiece },
    KingTakesGuarded { victim: PlacedPiece, guard: PlacedPiece },
    Pinned { piece: PlacedPiece, attacker: PlacedPiece, king: Square },
    EnPassantExposes { from: Square, attacker: PlacedPiece, king: Square },
    CheckNotAnswered { king: Square, attacker: PlacedPiece },
    DoubleCheck { king: Square, attackers: [PlacedPiece; 2] },
    GameOver,
    NotYourTurn,
    NoDrawOffer,
    DrawOfferTooSoon { moves: usize },
    AgreementTooEarly,
    WrongClaim { occurrences: usize, quiet_moves: u32 },
    NothingToTakeBack,
    TakebackAlreadyAsked,
    NoTakebackRequest,
    TooLateToAbort,
    Paused,
    NoClockRunning,
    PauseAlreadyAsked,
}

impl Reason {
    pub fn code(&self) -> Code {
        use Reason::*;
        match self {
            Unreadable { .. } => Code::Unreadable,
            Ambiguous { .. } | AmbiguousCapture { .. } | AmbiguousCastling => Code::Ambiguous,
            EmptySquare(_)
            | NoSuchPiece(_)
            | NoSuchPieceThere(_)
            | OtherPieceThere { .. }
            | NoPawnReaches(_)
            | NoSuchVictim { .. } => Code::NoPiece,
            NotYourPiece { .. } => Code::NotYourPiece,
            OwnPieceOnTarget { .. } => Code::OwnPieceOnTarget,
            StaysPut(_)
            | WrongPattern { .. }
            | PawnBackwards { .. }
            | PawnTooFar { .. }
            | CastleOntoRook { .. }
            | PawnCaptureSpelling { .. }
            | EnPassantLanding { .. }
            | FromAnotherPosition(_)
            | CastleSpelling { .. } => Code::WrongPattern,
            PathBlocked { .. } => Code::PathBlocked,
            PawnBlocked { .. } => Code::PawnBlocked,
            PawnNothingToCapture { .. } | PawnCapturesAhead { .. } => Code::PawnNothingToCapture,
            PawnDoubleStepUsed { .. } => Code::PawnDoubleStepUsed,
            EnPassantExpired { .. } => Code::EnPassantExpired,
            PromotionRequired { .. } => Code::PromotionRequired,
            PromotionTo { .. } | PromotionTooEarly { .. } | PromotionOfPiece(_) => Code::PromotionInvalid,
            CastleWithoutKing | CastleKingMoved { .. } | CastleRookMissing { .. } | CastleRightLost { .. } => {
                Code::CastleRightLost
            }
            CastlePathBlocked { .. } => Code::CastlePathBlocked,
            CastleInCheck { .. } => Code::CastleInCheck,
            CastleThroughCheck { .. } => Code::CastleThroughCheck,
            KingIntoCheck { .. } | CastleIntoCheck { .. } | KingTakesGuarded { .. } => Code::KingIntoCheck,
            Pinned { .. } | EnPassantExposes { .. } => Code::Pinned,
            CheckNotAnswered { .. } | DoubleCheck { .. } => Code::CheckNotAnswered,
            GameOver => Code::GameOver,
            NotYourTurn => Code::NotYourTurn,
            NoDrawOffer => Code::NoDrawOffer,
            DrawOfferTooSoon { .. } => Code::DrawOfferTooSoon,
            AgreementTooEarly => Code::AgreementTooEarly,
            WrongClaim { .. } => Code::WrongClaim,
            NothingToTakeBack => Code::NothingToTakeBack,
            TakebackAlreadyAsked => Code::TakebackAlreadyAsked,
            NoTakebackRequest => Code::NoTakebackRequest,
            TooLateToAbort => Code::TooLateToAbort,
            Paused => Code::Paused,
            NoClockRunning => Code::NoClockRunning,
            PauseAlreadyAsked => Code::PauseAlreadyAsked,
        }
    }

    /// The squares concerned. The one that the sentence is about comes first.
    pub fn squares(&self) -> Vec<Square> {
        use Reason::*;
        match *self {
            Ambiguous { ref movers, to, .. } => movers.iter().map(|mover| mover.square).chain([to]).collect(),
            AmbiguousCapture { ref movers, .. } => movers.iter().map(|mover| mover.square).collect(),
            NoSuchVictim { to, .. } => vec![to],
            EmptySquare(square) | NoPawnReaches(square) | PromotionTo { to: square, .. } => vec![square],
            CastleKingMoved { king } | CastleSpelling { king, .. } | CastleRookMissing { king, .. } => vec![king],
            OtherPieceThere { found: piece, .. }
            | NotYourPiece { piece, .. }
            | StaysPut(piece)
            | FromAnotherPosition(piece)
            | PromotionOfPiece(piece)
            | CastlePathBlocked { blocker: piece } => vec![piece.square],
            OwnPieceOnTarget { from, piece } | PawnBlocked { from, blocker: piece, .. } => vec![piece.square, from],
            PathBlocked { piece, blocker } => vec![blocker.square, piece.square],
            WrongPattern { piece, to } => vec![piece.square, to],
            PawnBackwards { from, to }
            | PawnTooFar { from, to }
            | PawnCaptureSpelling { from, to }
            | PawnCapturesAhead { from, to }
            | EnPassantLanding { from, to }
            | PawnNothingToCapture { from, to }
            | PawnDoubleStepUsed { from, to }
            | PromotionRequired { from, to, .. }
            | PromotionTooEarly { from, to } => vec![from, to],
            EnPassantExpired { from, to, victim } => vec![victim, from, to],
            CastleOntoRook { king, rook } | CastleRightLost { king, rook, .. } => vec![king, rook],
            CastleInCheck { king: target, attacker }
            | CastleThroughCheck { crossed: target, attacker }
            | KingIntoCheck { to: target, attacker }
            | CastleIntoCheck { to: target, attacker }
            | CheckNotAnswered { king: target, attacker } => vec![target, attacker.square],
            KingTakesGuarded { victim, guard } => vec![victim.square, guard.square],
            Pinned { piece: PlacedPiece { square: from, .. }, attacker, king }
            | EnPassantExposes { from, attacker, king } => {
                vec![from, attacker.square, king]
            }
            DoubleCheck { king, attackers: [first, second] } => vec![king, first.square, second.square],
            _ => Vec::new(),
        }
    }

    /// The attacks that forbid the move, each from the attacker to the square it attacks.
    pub fn attacks(&self) -> Vec<(Square, Square)> {
        use Reason::*;
        match *self {
            CastleInCheck { king: target, attacker }
            | CastleThroughCheck { crossed: target, attacker }
            | KingIntoCheck { to: target, attacker }
            | CastleIntoCheck { to: target, attacker }
            | KingTakesGuarded { victim: PlacedPiece { square: target, .. }, guard: attacker }
            | Pinned { king: target, attacker, .. }
            | EnPassantExposes { king: target, attacker, .. }
            | CheckNotAnswered { king: target, attacker } => vec![(attacker.square, target)],
            DoubleCheck { king, attackers } => attackers.map(|attacker| (attacker.square, king)).to_vec(),
            _ => Vec::new(),
        }
    }
}
