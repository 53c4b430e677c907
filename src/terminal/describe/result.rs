//! How a game ended.

use crate::terminal::{game::Game, text::sentences};

impl Game {
    /// Who won, and why.
    pub fn result_line(&self) -> String {
        let headline = match self.terms.winner {
            Some(winner) if self.is_you(winner) => "You win!".into(),
            Some(winner) => format!("{} wins", self.who(winner)),
            None if self.terms.status == "aborted" => "Game aborted".into(),
            None => "Draw".into(),
        };
        sentences([headline, self.reason(), self.why_no_mate()])
    }

    fn reason(&self) -> String {
        let who = self.who(self.terms.ended_by.unwrap_or(self.turn()));
        match self.terms.status.as_str() {
            _ if self.terms.abandoned => format!("{who} left the game."),
            "checkmate" => format!("Checkmate: {who}'s king is attacked and has no way out."),
            "stalemate" => format!("Stalemate: {who} has no legal move, but is not in check."),
            "fivefold_repetition" => "The same position came up five times.".into(),
            "seventy_five_moves" => "Each side made 75 moves with no capture or pawn move.".into(),
            "threefold_repetition" => format!("{who} claimed it: the same position came up three times."),
            "fifty_moves" => format!("{who} claimed it: 50 moves each with no capture or pawn move."),
            "agreement" => "The players agreed to a draw and shook hands.".into(),
            "resignation" => format!("{who} resigned."),
            "timeout" => format!("{who} ran out of time."),
            "aborted" => "It was called off before both players had moved.".into(),
            _ => String::new(),
        }
    }

    fn why_no_mate(&self) -> String {
        let Some(obstacle) = self.terms.obstacle.as_deref() else { return String::new() };
        let who = self.who(!self.terms.ended_by.unwrap_or(self.turn()));
        match (self.terms.status == "dead_position", obstacle) {
            (true, "material") => "Neither side has enough left to give checkmate.".into(),
            (true, "blockade") => "The pawns are locked, and neither side can get through to give checkmate.".into(),
            (true, _) => "Whatever is played from here, neither side can ever give checkmate.".into(),
            (false, "material") => format!("But {who} has too little left to give checkmate."),
            (false, "blockade") => format!("But the pawns are locked, so {who} can never give checkmate."),
            (false, _) => format!("But no moves from here would let {who} give checkmate."),
        }
    }
}
