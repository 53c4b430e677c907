//! Saying why a move is bad, but only what a line shows on the board.

pub mod draws;
pub mod line;
mod material;
pub mod positional;
pub mod tactics;

use std::fmt::{self, Display, Formatter};

use draws::Draw;
use line::{Line, PieceOnSquare, Trade};
use material::Loss;
use positional::Advantage;
use tactics::Motif;
use touchmove_rules::{Color, Language, Move, Position, Square};

use super::{Judgement, sentences};
use crate::types::value::Score;

/// A drop that a pawn cannot explain: past it, a pawn that is lost along the way is not the story.
const MAX_PAWN_DROP: f64 = 30.0;

/// Quiet lines are full of pawns that are lent for a while, so one is the first reason only if it falls this soon.
const PROMPT_PLIES: usize = 4;

/// In centipawns. Beyond it, a score grows more slowly than the material does.
const DECISIVE_CENTIPAWNS: i32 = 450;

/// What is known of a bad move.
pub struct Evidence<'a> {
    /// A position of the game, and the moves since, which hold all that could be repeated.
    pub history: (&'a Position, &'a [Move]),
    /// Where the opponent has just captured.
    pub recapture_square: Option<Square>,
    /// Both lines begin before the move: one with it, and one with the best.
    pub played: Line,
    pub best: Line,
    /// Both are for the player.
    pub played_score: Score,
    pub best_score: Score,
    /// The winning chance that the move gave up.
    pub drop: f64,
}

impl Evidence<'_> {
    fn before(&self) -> &Position {
        &self.played.positions[0]
    }

    fn side(&self) -> Color {
        self.before().turn()
    }

    /// The most material that the scores allow the move to have cost.
    fn scored_pawns(&self) -> i32 {
        match (self.best_score, self.played_score) {
            (Score::Centipawns(best), Score::Centipawns(played)) if best.max(-played) < DECISIVE_CENTIPAWNS => {
                (best - played) / 100
            }
            _ => i32::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    Allows(Motif),
    Misses(Motif),
    /// As the opponent sees it.
    BadTrade(Trade),
    /// What the best line ends with, beyond what the line played does.
    FallsShort(Trade),
    MissesRecapture(PieceOnSquare),
    Stalemates,
    AllowsDraw(Draw),
    MissesDraw(Draw),
    LosesPawnEnding,
    MissesPawnEnding,
    Concedes(Advantage),
    Forgoes(Advantage),
}

/// Why a move is bad. It displays as an English sentence, to the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    explanation: Explanation,
    line: Vec<Move>,
}

impl Reason {
    /// The moves that prove it, from the position before the move: its punishment, or the chance that was missed.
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

    /// The sentence in German, Spanish or French, and in English for any other language.
    pub fn sentence_in(&self, language: Language) -> String {
        sentences::sentence(self.explanation, language)
    }

    /// The mate that the best line gives.
    pub(super) fn missed_mate(best: &Line) -> Option<Reason> {
        tactics::mate(best, 0).map(|mate| Reason::new(Explanation::Misses(mate), best, best.len()))
    }

    /// The most forcing reason comes first: mate, a draw by rule, a piece, an ending, and then smaller things.
    pub(super) fn find(evidence: &Evidence) -> Option<Reason> {
        let Evidence { played, best, drop, .. } = evidence;
        if played.positions[1].is_stalemate() {
            return Some(Reason::new(Explanation::Stalemates, played, 1));
        }
        let is_mate = |score| matches!(score, Score::Mate(_));
        let allowed_mate = tactics::mate(played, 1).filter(|_| is_mate(evidence.played_score));
        let mate = allowed_mate.map(|mate| Reason::new(Explanation::Allows(mate), played, played.len()));
        let mate = mate.or_else(|| Reason::missed_mate(best).filter(|_| is_mate(evidence.best_score)));
        if mate.is_some() {
            return mate;
        }
        let is_serious = Judgement::from_drop(*drop) >= Some(Judgement::Mistake);
        let loss = if is_serious { material::find_thoroughly(evidence) } else { material::find(evidence) };
        let draw = draws::forced(evidence);
        let loss_if =
            |is_wanted: &dyn Fn(&Loss) -> bool| Some(loss.as_ref().filter(|loss| is_wanted(loss))?.reason.clone());
        let pawn_within = |plies| loss_if(&|loss| loss.reason.line.len() <= plies && *drop <= MAX_PAWN_DROP);
        // A level line may repeat just because neither side has anything better to do.
        let is_plain_repetition = |draw: &Reason| {
            matches!(
                draw.explanation,
                Explanation::AllowsDraw(Draw::Repetition) | Explanation::MissesDraw(Draw::Repetition)
            )
        };
        let plain = (draw.clone().filter(|draw| !is_plain_repetition(draw)))
            .or_else(|| loss_if(&|loss| loss.pawns >= 2 && (is_serious || loss.reason.line.len() <= PROMPT_PLIES)))
            .or_else(|| draws::ending(evidence))
            .or_else(|| {
                pawn_within(PROMPT_PLIES).filter(|pawn| is_serious || material::is_about_another_pawn(evidence, pawn))
            });
        if !is_serious {
            return plain;
        }
        plain
            .or_else(|| pawn_within(2 * PROMPT_PLIES - 2))
            .or(draw)
            .or_else(|| loss_if(&|loss| loss.reason.line.len() <= 2 * PROMPT_PLIES))
            .or_else(|| positional::find(evidence))
    }

    fn new(explanation: Explanation, line: &Line, plies: usize) -> Reason {
        Reason { explanation, line: line.moves[..plies].to_vec() }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence_in(Language::default()))
    }
}
