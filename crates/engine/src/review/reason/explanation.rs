//! A [`Reason`], and the kinds of [`Explanation`] that it can give.

use touchmove_rules::{Move, Role, Square};

use super::line::{Line, PieceOnSquare, Trade};

/// What was wrong with a move. `sentences` has a sentence for each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    Allows(Motif),
    Misses(Motif),
    /// The move starts an exchange that loses material. The trade is as the opponent sees it.
    BadTrade(Trade),
    /// The material that the best line ends with, beyond what the line played does.
    FallsShort(Trade),
    MissesRecapture(PieceOnSquare),
    Stalemates,
    AllowsDraw(Draw),
    MissesDraw(Draw),
    LosesPawnEnding,
    MissesPawnEnding,
    /// The opponent gets a positional advantage.
    Concedes(Advantage),
    /// The best line would have had a positional advantage.
    Forgoes(Advantage),
}

/// Why a move is bad. It displays as an English sentence, addressed to the person who made the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(crate) explanation: Explanation,
    pub(crate) line: Vec<Move>,
}

impl Reason {
    /// A reason that the first `plies` of `line` prove.
    pub(crate) fn new(explanation: Explanation, line: &Line, plies: usize) -> Reason {
        Reason { explanation, line: line.moves[..plies].to_vec() }
    }

    /// The moves that prove the reason, from the position before the move: its refutation, or the chance that was
    /// missed.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Whether the line shows what the player could have done, and so does not begin with their move.
    pub fn is_missed_chance(&self) -> bool {
        matches!(
            self.explanation,
            Explanation::Misses(_)
                | Explanation::MissesRecapture(_)
                | Explanation::MissesDraw(_)
                | Explanation::MissesPawnEnding
                | Explanation::Forgoes(_)
        )
    }

    /// A name for the theme, such as `mate`, `fork`, `hanging_piece` or `repetition`. Later versions may add others.
    pub fn theme(&self) -> &'static str {
        match self.explanation {
            Explanation::Stalemates => "stalemate",
            Explanation::BadTrade(_) => "bad_trade",
            Explanation::FallsShort(_) => "material",
            Explanation::MissesRecapture(_) => "recapture",
            Explanation::LosesPawnEnding | Explanation::MissesPawnEnding => "pawn_ending",
            Explanation::AllowsDraw(draw) | Explanation::MissesDraw(draw) => match draw {
                Draw::Threefold | Draw::Repetition => "repetition",
                Draw::PerpetualCheck => "perpetual_check",
                Draw::FiftyMoves => "fifty_moves",
                Draw::Stalemate => "stalemate",
                Draw::Dead | Draw::PawnEnding | Draw::BookEnding => "drawn_ending",
            },
            Explanation::Concedes(advantage) | Explanation::Forgoes(advantage) => match advantage {
                Advantage::MateThreat(_) => "mate_threat",
                Advantage::Checks => "exposed_king",
                Advantage::NoCastling => "castling",
                Advantage::KingAttack(..) => "king_attack",
                Advantage::PassedPawn(_) => "passed_pawn",
                Advantage::RookOnSeventh(_) => "seventh_rank",
                Advantage::BishopPair => "bishop_pair",
                Advantage::PawnBreak(_) => "pawn_break",
                Advantage::Tempo(_) => "tempo",
                Advantage::ActiveKing(_) => "active_king",
                Advantage::Centre(_) => "centre",
                Advantage::Activity(_) => "activity",
            },
            Explanation::Allows(motif) | Explanation::Misses(motif) => match motif {
                Motif::Mate { on_back_rank: true, .. } => "back_rank_mate",
                Motif::Mate { .. } | Motif::LongMate => "mate",
                Motif::Promotion => "promotion",
                Motif::Fork(..) => "fork",
                Motif::Pin(..) => "pin",
                Motif::Skewer(..) => "skewer",
                Motif::DiscoveredAttack(_) | Motif::DiscoveredCheck(_) => "discovered_attack",
                Motif::Trapped(_) => "trapped_piece",
                Motif::RemovedDefender(..) => "removed_defender",
                Motif::Undefended(_) => "hanging_piece",
                Motif::Outnumbered(_) => "underdefended_piece",
                Motif::Material(_) => "material",
            },
        }
    }
}

/// How a line mates or wins material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Mate {
        moves: usize,
        on_back_rank: bool,
    },
    /// A mate that is too long for its length to be trusted.
    LongMate,
    Promotion,
    /// The other target, then the one that is taken.
    Fork(Role, Role),
    /// The pinned piece, then the piece behind it.
    Pin(PieceOnSquare, Role),
    /// The piece in front, and the one behind it.
    Skewer(Role, Role),
    DiscoveredAttack(Role),
    /// The piece that is taken after the check.
    DiscoveredCheck(Role),
    /// The piece is attacked or about to be, and has no safe move.
    Trapped(PieceOnSquare),
    /// The defender that is taken or forced away, and the piece that then falls.
    RemovedDefender(Role, PieceOnSquare),
    Undefended(PieceOnSquare),
    /// The piece is defended, but recapturing would not help.
    Outnumbered(PieceOnSquare),
    /// Material is won with no motif that has a name.
    Material(Trade),
}

impl Motif {
    /// Whether the motif is a combination, rather than a plain capture or a count of material.
    pub fn is_tactic(self) -> bool {
        !matches!(self, Motif::Undefended(_) | Motif::Outnumbered(_) | Motif::Material(_))
    }
}

/// How a line draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// The position comes a third time, counting those of the game.
    Threefold,
    /// The line comes back to one of its own positions.
    Repetition,
    PerpetualCheck,
    FiftyMoves,
    Stalemate,
    Dead,
    PawnEnding,
    BookEnding,
}

/// An advantage other than material, which one side gets in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    /// A threat of mate in one, on this square.
    MateThreat(Square),
    /// Two or more checks, by pieces that are not simply traded.
    Checks,
    /// The other king has to move before it has castled.
    NoCastling,
    /// Two of the pieces that bear on the squares around the other king, the larger first. One has moved there to do so.
    KingAttack(Role, Role),
    /// A passed pawn reaches this square, on the sixth rank or beyond.
    PassedPawn(Square),
    RookOnSeventh(Square),
    BishopPair,
    /// A pawn advances to this square, where it attacks a pawn.
    PawnBreak(Square),
    /// This piece of the other side is attacked, and moves away.
    Tempo(PieceOnSquare),
    /// In an ending, the king walks to this square, nearer to the centre.
    ActiveKing(Square),
    /// A pawn advances to this square of the centre.
    Centre(Square),
    /// The side's mobility grows well beyond the other's. This piece, which has moved, gains the most.
    Activity(PieceOnSquare),
}
