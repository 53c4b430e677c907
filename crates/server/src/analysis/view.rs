//! Converts a line, its analysis and its review into the protocol's types.

use touchmove_engine::{self as engine, Judgement, Opening, ReviewedMove, SHOWN_PLIES, Score, Slip};
use touchmove_protocol::{
    Board, Candidate, Evaluation, LegalMoves, MoveReview, NamedOpening, Ply, PositionInfo, Reason, Review,
    ReviewResult, Status, castling_moves,
};
use touchmove_rules::{Color, Game, Language, Move, Position};

use super::{Line, reviews::ReviewProgress};

/// Whom a review is shown to. The same stored review serves everybody.
#[derive(Clone, Copy)]
pub struct Reader {
    pub language: Language,
    /// The ratings to compare White's and Black's mistakes with.
    pub ratings: [u32; 2],
}

pub fn position_info(line: &Line) -> PositionInfo {
    PositionInfo {
        start: Board::new(line.start()),
        chess960: line.start().is_chess960(),
        plies: Ply::from_line(line.start(), &line.moves),
        status: Game::new(*line.end()).outcome().map_or(Status::Ongoing, Into::into),
        legal: LegalMoves(Some(line.end().into())),
        castling: castling_moves(line.end()),
        opening: Opening::reached(&line.positions).map(named_opening),
    }
}

pub fn candidate(position: &Position, found: &engine::Candidate) -> Candidate {
    let after = found.line.first().map_or(*position, |&first| position.play_unchecked(first));
    Candidate { evaluation: evaluation(&after, found.score, found.chance), plies: shown_plies(position, &found.line) }
}

/// `withheld` says for each move whether the engine's lines must be left out.
pub fn review_result(line: &Line, progress: &ReviewProgress, withheld: &[bool], reader: Reader) -> ReviewResult {
    let Reader { language, ratings } = reader;
    let final_review = progress.review.as_deref().filter(|_| progress.is_final);
    let compared = final_review.map(|review| review.clone().compared(ratings));
    let review = compared.as_ref().or(progress.review.as_deref()).map(|review| Review {
        first_chance: review.chances[0] as f32,
        moves: (review.moves.iter().enumerate())
            .map(|(ply, reviewed)| move_review(line, ply, reviewed, review.chances[ply + 1], withheld[ply], language))
            .collect(),
        accuracy: review.accuracy.map(|accuracy| accuracy.map(|accuracy| accuracy as f32)),
        opening: review.opening.map(named_opening),
        turning_points: review.turning_points.clone(),
        best_moments: review.best_moments,
    });
    ReviewResult {
        start: Board::new(line.start()),
        chess960: line.start().is_chess960(),
        plies: Ply::from_line(line.start(), &line.moves),
        progress: progress.fraction as f32,
        is_final: progress.is_final,
        review,
        ratings,
    }
}

fn move_review(
    line: &Line,
    ply: usize,
    reviewed: &ReviewedMove,
    chance: f64,
    withhold: bool,
    language: Language,
) -> MoveReview {
    let before = &line.positions[ply];
    let has_fault = reviewed.judgement.is_some() || reviewed.reason.is_some();
    // A reason whose line was played in the game reveals nothing new, so it is never withheld.
    let reason = reviewed.reason.as_ref().filter(|reason| !withhold || line.moves[ply..].starts_with(reason.line()));
    let comparison = reviewed.comparison.as_ref().filter(|_| !withhold);
    MoveReview {
        evaluation: evaluation(&line.positions[ply + 1], reviewed.score, chance),
        judgement: reviewed.judgement.map(Judgement::as_str),
        is_best: reviewed.best_line.first() == Some(&reviewed.played),
        better: if has_fault && !withhold { shown_plies(before, &reviewed.best_line) } else { Vec::new() },
        reason: reason.map(|reason| Reason {
            message: reason.sentence_in(language),
            theme: reason.theme(),
            missed: reason.is_missed_chance(),
            line: Ply::from_line(before, reason.line()),
        }),
        slip: comparison.and_then(|comparison| comparison.slip).map(Slip::as_str),
        easier: comparison.map_or_else(Vec::new, |comparison| shown_plies(before, &comparison.easier_line)),
        is_withheld: has_fault && withhold,
    }
}

fn shown_plies(position: &Position, line: &[Move]) -> Vec<Ply> {
    Ply::from_line(position, &line[..line.len().min(SHOWN_PLIES)])
}

fn evaluation(position: &Position, score: Score, chance: f64) -> Evaluation {
    let (centipawns, mate) = match score {
        Score::Centipawns(centipawns) => (Some(centipawns), None),
        Score::Mate(moves) => (None, Some(moves)),
    };
    // The score must agree, since only the search knows of repetitions and the fifty-move rule.
    let leader = centipawns.filter(|&lead| lead != 0).map(|lead| if lead > 0 { Color::White } else { Color::Black });
    let winner = leader.filter(|&leader| engine::table_winner(position) == Some(leader));
    Evaluation { centipawns, mate, chance: chance as f32, winner: winner.map(Into::into) }
}

fn named_opening(Opening { code, name, .. }: Opening) -> NamedOpening {
    NamedOpening { code, name }
}
