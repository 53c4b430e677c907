//! A game's review as plain text, for `touchmove review` and the terminal.

use touchmove_engine::{
    COMPARED_RATINGS, Comparison, Judgement, Review, Reviewer, SHOWN_PLIES, Slip, ratings_to_compare,
};
use touchmove_rules::{Color, Move, Position, pgn::GameTree};

use super::text::{pairing, plural, scoresheet};

/// Reviews the main line, up to any null move. Mistakes are compared with people of this `rating`, or else of the ratings
/// in the game's tags.
pub fn review_main_line(game: &GameTree, rating: Option<u32>) -> Review {
    let moves: Vec<Move> = game.main_line().nodes().iter().map_while(|node| node.played()).collect();
    let known = Color::ALL.map(|color| rating.or_else(|| game.tag(&format!("{color}Elo"))?.trim().parse().ok()));
    Reviewer::new(game.start(), &moves).finish().compared(ratings_to_compare(known, None))
}

pub fn parse_rating(text: &str) -> Result<u32, String> {
    let rating = text.parse().ok().filter(|rating| COMPARED_RATINGS.contains(rating));
    rating
        .ok_or_else(|| format!("A rating is a number from {} to {}.", COMPARED_RATINGS.start(), COMPARED_RATINGS.end()))
}

/// What most people do in the position of a mistake, if that is clear.
pub fn slip_sentence(comparison: &Comparison) -> Option<String> {
    // An estimate does not deserve four digits.
    let rating = (comparison.rating + 50) / 100 * 100;
    Some(match comparison.slip? {
        Slip::Common => format!("A hard moment: many players rated about {rating} probably go wrong here too."),
        Slip::Avoidable => format!("One to practise: most players rated about {rating} probably avoid this."),
    })
}

/// The sign that follows a move with this judgement.
pub fn judgement_sign(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "?!",
        Judgement::Mistake => "?",
        Judgement::Blunder => "??",
    }
}

pub fn judgement_name(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "Inaccuracy",
        Judgement::Mistake => "Mistake",
        Judgement::Blunder => "Blunder",
    }
}

/// The whole report: a heading, each side's summary, the turning points, and a paragraph for each notable move.
pub fn write(game: &GameTree, review: &Review) -> String {
    let report = Report { game, review };
    let mut lines = vec![format!("{}{}", game.result(), pairing(game.tags()))];
    lines.extend(review.opening.map(|opening| format!("{} ({})", opening.name, opening.code)));
    lines.push(String::new());
    lines.extend(Color::ALL.map(|color| report.summary(color)));
    if !review.turning_points.is_empty() {
        let moves: Vec<String> = review.turning_points.iter().map(|&ply| report.signed_move(ply)).collect();
        lines.push(format!("Turning points: {}", moves.join(", ")));
    }
    for (ply, reviewed) in review.moves.iter().enumerate() {
        if reviewed.judgement.is_some() || reviewed.reason.is_some() {
            lines.push(String::new());
            lines.extend(report.paragraph(ply));
        }
    }
    lines.join("\n") + "\n\n"
}

struct Report<'a> {
    game: &'a GameTree,
    review: &'a Review,
}

impl Report<'_> {
    fn position_before(&self, ply: usize) -> &Position {
        self.game.main_line().nodes()[ply].before()
    }

    /// A move with its number and its judgement's sign, as in "12... Qxb2??".
    fn signed_move(&self, ply: usize) -> String {
        let reviewed = &self.review.moves[ply];
        scoresheet(self.position_before(ply), &[reviewed.played]) + reviewed.judgement.map_or("", judgement_sign)
    }

    /// One side's accuracy, the number of its errors, and its best moment.
    fn summary(&self, color: Color) -> String {
        let Some(accuracy) = self.review.accuracy[color as usize] else { return format!("{color} made no move.") };
        let own = (0..self.review.moves.len()).filter(|&ply| self.position_before(ply).turn() == color);
        let count =
            |judgement| own.clone().filter(|&ply| self.review.moves[ply].judgement == Some(judgement)).count() as u64;
        let errors = [
            plural(count(Judgement::Inaccuracy), "inaccuracy", "inaccuracies"),
            plural(count(Judgement::Mistake), "mistake", "mistakes"),
            plural(count(Judgement::Blunder), "blunder", "blunders"),
        ];
        let mut summary = format!("{color}: {accuracy:.0}% accuracy; {}.", errors.join(", "));
        if let Some(ply) = self.review.best_moments[color as usize] {
            summary += &format!(" Best moment: {}.", self.signed_move(ply));
        }
        summary
    }

    /// The lines that say what a move cost, why, what was better, and how people fare there.
    fn paragraph(&self, ply: usize) -> Vec<String> {
        let (before, reviewed) = (self.position_before(ply), &self.review.moves[ply]);
        let for_mover = |white_chance| if before.turn() == Color::White { white_chance } else { 100.0 - white_chance };
        let (from, to) = (for_mover(self.review.chances[ply]), for_mover(self.review.chances[ply + 1]));
        let verdict = reviewed.judgement.map_or("Missed chance", judgement_name);
        let mut lines =
            vec![format!("{}  {verdict}: winning chance from {from:.0}% to {to:.0}%.", self.signed_move(ply))];
        if let Some(reason) = &reviewed.reason {
            lines.push(format!("  {reason}"));
            lines.push(format!("    {}", scoresheet(before, reason.line())));
        }
        // The line of a missed chance already shows the better move.
        if !reviewed.reason.as_ref().is_some_and(|reason| reason.is_missed_chance()) {
            let better = &reviewed.best_line[..reviewed.best_line.len().min(SHOWN_PLIES)];
            lines.push(format!("  Better was {}", scoresheet(before, better)));
        }
        if let Some(comparison) = &reviewed.comparison {
            if !comparison.easier_line.is_empty() {
                lines.push(format!("  Good, and easier to find, was {}", scoresheet(before, &comparison.easier_line)));
            }
            lines.extend(slip_sentence(comparison).map(|sentence| format!("  {sentence}")));
        }
        lines
    }
}
