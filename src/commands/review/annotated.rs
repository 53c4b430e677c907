//! The review as comments and variations in the game's own PGN.

use touchmove_engine::{Judgement, Review, SHOWN_PLIES, Score};
use touchmove_rules::pgn::GameTree;

use crate::format::{
    review::{judgement_name, slip_sentence},
    scoresheet,
};

pub fn write(mut game: GameTree, review: &Review) -> String {
    for (ply, reviewed) in review.moves.iter().enumerate() {
        let node = &game.main_line().nodes()[ply];
        let mark = match reviewed.score {
            _ if node.evaluation().is_some() => None,
            Score::Mate(0) => None,
            Score::Mate(moves) => Some(format!("[%eval #{moves}]")),
            Score::Centipawns(centipawns) => Some(format!("[%eval {:.2}]", f64::from(centipawns) / 100.0)),
        };
        let verdict = reviewed.judgement.map(|judgement| format!("{}.", judgement_name(judgement)));
        let reason = reviewed.reason.as_ref().map(ToString::to_string);
        let comparison = reviewed.comparison.as_ref();
        let easier = comparison.map(|comparison| &comparison.easier_line[..]).filter(|line| !line.is_empty());
        let advice = easier.map(|line| {
            format!("Good, and easier to find than the best move, was {}.", scoresheet(node.before(), &line[..1]))
        });
        let comment: Vec<String> =
            [mark, verdict, reason, comparison.and_then(slip_sentence), advice].into_iter().flatten().collect();
        // Keep an annotator's own verdict: the glyphs $1 to $6 run from "!" to "?!".
        let glyph =
            reviewed.judgement.filter(|_| !node.glyphs().iter().any(|glyph| (1..=6).contains(glyph))).map(glyph);

        let proof = reviewed.reason.as_ref().map(|reason| reason.line());
        let better = &reviewed.best_line[..reviewed.best_line.len().min(SHOWN_PLIES)];
        let is_proof_better = reviewed.reason.as_ref().is_some_and(|reason| reason.is_missed_chance());
        let lines = [
            proof.filter(|line| line.len() > 1 || is_proof_better),
            Some(better).filter(|_| reviewed.judgement.is_some() && !is_proof_better),
            easier,
        ];
        game.annotate(ply, glyph, &comment.join(" "), &lines.into_iter().flatten().collect::<Vec<_>>());
    }
    game.to_string()
}

/// The numeric annotation glyph for a judgement.
fn glyph(judgement: Judgement) -> u8 {
    match judgement {
        Judgement::Inaccuracy => 6,
        Judgement::Mistake => 2,
        Judgement::Blunder => 4,
    }
}
