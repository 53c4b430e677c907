//! Converts between the engine's types for drills and the protocol's.

use touchmove_engine::drills::{Fault, Idea, Mistake, Success, Theme};
use touchmove_protocol::{DrillFault, DrillIdea, DrillStatus, DrillSuccess, DrillTheme, LegalMoves, Move, Square};
use touchmove_rules::{self as rules, Position};

pub fn theme(theme: DrillTheme) -> Theme {
    match theme {
        DrillTheme::Square => Theme::Square,
        DrillTheme::Opposition => Theme::Opposition,
        DrillTheme::KeySquares => Theme::KeySquares,
        DrillTheme::QueenAgainstPawn => Theme::QueenAgainstPawn,
        DrillTheme::TwoBishops => Theme::TwoBishops,
        DrillTheme::Lucena => Theme::Lucena,
        DrillTheme::Philidor => Theme::Philidor,
    }
}

pub fn go_on(position: &Position, idea: Option<Idea>, hint: Option<rules::Move>) -> DrillStatus {
    let idea = idea.map(|idea| match idea {
        Idea::Square(corners) => DrillIdea::Square { corners: corners.map(Square::from) },
        Idea::Opposition(square) => DrillIdea::Opposition { square: square.into() },
        Idea::KeySquares(keys) => DrillIdea::KeySquares { squares: squares(keys) },
        Idea::Blockade(square) => DrillIdea::Blockade { square: square.into() },
        Idea::Corner(square) => DrillIdea::Corner { square: square.into() },
        Idea::Bridge(square) => DrillIdea::Bridge { square: square.into() },
        Idea::SixthRank(ends) => DrillIdea::SixthRank { ends: ends.map(Square::from) },
        Idea::FromBehind(ends) => DrillIdea::FromBehind { ends: ends.map(Square::from) },
    });
    DrillStatus::GoOn {
        legal: LegalMoves(Some((*position).into())),
        idea,
        hint: hint.map(|legal| Move::new(position, legal)),
    }
}

pub fn solved(success: Success) -> DrillStatus {
    let how = match success {
        Success::Checkmate => DrillSuccess::Checkmate,
        Success::Promoted => DrillSuccess::Promoted,
        Success::LoneKing => DrillSuccess::LoneKing,
        Success::PawnGone => DrillSuccess::PawnGone,
        Success::Stalemate => DrillSuccess::Stalemate,
        Success::Repetition => DrillSuccess::Repetition,
        Success::NoProgress => DrillSuccess::NoProgress,
    };
    DrillStatus::Solved { how }
}

/// `before` is the position in which the mistake was made.
pub fn mistake(before: &Position, Mistake { fault, loses, better }: Mistake) -> DrillStatus {
    let fault = match fault {
        Fault::Stalemate => DrillFault::Stalemate,
        Fault::CannotMate(role) => DrillFault::CannotMate { role: role.into() },
        Fault::Repetition => DrillFault::Repetition,
        Fault::FiftyMoves => DrillFault::FiftyMoves,
        Fault::Mated(moves) => DrillFault::Mated { moves },
        Fault::Falls(role, moves) => DrillFault::Falls { role: role.into(), moves },
        Fault::Promotes(moves) => DrillFault::Promotes { moves },
        Fault::RookTrade => DrillFault::RookTrade,
        Fault::ForcedTrade(moves) => DrillFault::ForcedTrade { moves },
        Fault::OutsideSquare(corners) => DrillFault::OutsideSquare { corners: corners.map(Square::from) },
        Fault::LetIntoSquare(corners) => DrillFault::LetIntoSquare { corners: corners.map(Square::from) },
        Fault::Opposition(kings) => DrillFault::Opposition { squares: kings.map(Square::from) },
        Fault::KeySquaresDenied(keys) => DrillFault::KeySquaresDenied { squares: squares(keys) },
        Fault::KeySquaresReached(keys) => DrillFault::KeySquaresReached { squares: squares(keys) },
        Fault::Blockade(square) => DrillFault::Blockade { square: square.into() },
        Fault::KingReturns(square) => DrillFault::KingReturns { square: square.into() },
        Fault::KingAdvances(square) => DrillFault::KingAdvances { square: square.into() },
        Fault::LeftPawnsPath => DrillFault::LeftPawnsPath,
        Fault::PassiveRook => DrillFault::PassiveRook,
        Fault::StalematePawn => DrillFault::StalematePawn,
        Fault::Unexplained => DrillFault::Unexplained,
    };
    DrillStatus::Mistake { fault, loses, better: better.map(|legal| Move::new(before, legal)) }
}

fn squares(squares: Vec<rules::Square>) -> Vec<Square> {
    squares.into_iter().map(Square::from).collect()
}
