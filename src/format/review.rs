//! A game's review for people to read, from the command or in the terminal.

use touchmove_engine::{Judgement, Review, Reviewer, SHOWN_PLIES};
use touchmove_rules::{Color, Move, pgn::GameTree};

use super::text::{pairing, plural, scoresheet};

/// Of the main line, up to any null move.
pub fn review_main_line(game: &GameTree) -> Review {
    let moves: Vec<Move> = game.main_line().nodes().iter().map_while(|node| node.played()).collect();
    Reviewer::new(game.start(), &moves).finish()
}

/// Its sign, and its name.
pub fn grade(judgement: Judgement) -> (&'static str, &'static str) {
    match judgement {
        Judgement::Inaccuracy => ("?!", "Inaccuracy"),
        Judgement::Mistake => ("?", "Mistake"),
        Judgement::Blunder => ("??", "Blunder"),
    }
}

pub fn write(game: &GameTree, review: &Review) -> String {
    let line = |ply: usize, moves: &[Move]| scoresheet(game.main_line().nodes()[ply].before(), moves);
    let named = |ply: usize| {
        line(ply, &[review.moves[ply].played]) + review.moves[ply].judgement.map_or("", |judgement| grade(judgement).0)
    };
    let mut lines = vec![format!("{}{}", game.result(), pairing(game.tags()))];
    lines.extend(review.opening.map(|opening| format!("{} ({})", opening.name, opening.code)));
    lines.push(String::new());
    for (color, accuracy) in Color::ALL.into_iter().zip(review.accuracy) {
        let own = game.main_line().nodes().iter().zip(&review.moves).filter(|(node, _)| node.before().turn() == color);
        let count =
            |judgement| own.clone().filter(|(_, reviewed)| reviewed.judgement == Some(judgement)).count() as u64;
        let faults = [
            plural(count(Judgement::Inaccuracy), "inaccuracy", "inaccuracies"),
            plural(count(Judgement::Mistake), "mistake", "mistakes"),
            plural(count(Judgement::Blunder), "blunder", "blunders"),
        ];
        let praise =
            review.best_moments[color as usize].map_or(String::new(), |ply| format!(" Best moment: {}.", named(ply)));
        lines.push(accuracy.map_or(format!("{color} made no move."), |accuracy| {
            format!("{color}: {accuracy:.0}% accuracy; {}.{praise}", faults.join(", "))
        }));
    }
    if !review.turning_points.is_empty() {
        lines.push(format!(
            "Turning points: {}",
            review.turning_points.iter().map(|&ply| named(ply)).collect::<Vec<_>>().join(", ")
        ));
    }
    for (ply, reviewed) in review
        .moves
        .iter()
        .enumerate()
        .filter(|(_, reviewed)| reviewed.judgement.is_some() || reviewed.reason.is_some())
    {
        let is_whites = game.main_line().nodes()[ply].before().turn() == Color::White;
        let [from, to] =
            [ply, ply + 1].map(|index| if is_whites { review.chances[index] } else { 100.0 - review.chances[index] });
        let verdict = reviewed.judgement.map_or("Missed chance", |judgement| grade(judgement).1);
        lines.push(format!("\n{}  {verdict}: winning chance from {from:.0}% to {to:.0}%.", named(ply)));
        lines.extend(
            reviewed
                .reason
                .iter()
                .flat_map(|reason| [format!("  {reason}"), format!("    {}", line(ply, reason.line()))]),
        );
        if !reviewed.reason.as_ref().is_some_and(|reason| reason.is_missed_chance()) {
            lines.push(format!(
                "  Better was {}",
                line(ply, &reviewed.best_line[..reviewed.best_line.len().min(SHOWN_PLIES)])
            ));
        }
    }
    lines.join("\n") + "\n\n"
}
