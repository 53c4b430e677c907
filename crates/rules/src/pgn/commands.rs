//! The commands that programs embed in comments, such as `[%clk 0:05:00]`.

use std::time::Duration;

use super::Node;

/// An engine's evaluation of a position, from White's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// White's advantage, in hundredths of a pawn.
    Centipawns(i32),
    /// White mates in this many moves or, if it is negative, Black does.
    Mate(i32),
}

impl Node {
    /// The time that the mover had left, from a `[%clk]` command.
    ///
    /// ```
    /// use std::time::Duration;
    /// use touchmove_rules::pgn::{Evaluation, Reader};
    ///
    /// let game = Reader::new("1. e4 {[%eval 0.3,24] [%clk 0:04:58.5]} *".as_bytes()).next().unwrap()??;
    /// let first = &game.main_line().nodes()[0];
    /// assert_eq!(first.clock(), Some(Duration::from_millis(298_500)));
    /// assert_eq!(first.evaluation(), Some(Evaluation::Centipawns(30)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clock(&self) -> Option<Duration> {
        let add = |sum: f64, part: &str| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?);
        let seconds = self.command("clk")?.split(':').try_fold(0.0, add)?;
        (0.0..1e9).contains(&seconds).then(|| Duration::from_millis((seconds * 1e3).round() as u64))
    }

    /// The evaluation of the position after the move, from an `[%eval]` command.
    pub fn evaluation(&self) -> Option<Evaluation> {
        // A depth may follow the comma.
        let value = self.command("eval")?.split(',').next()?.trim();
        match value.strip_prefix('#') {
            Some(moves) => moves.parse().ok().map(Evaluation::Mate),
            None => {
                let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
                Some(Evaluation::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }

    fn command(&self, name: &str) -> Option<&str> {
        let mut commands = self.comments().iter().flat_map(|comment| comment.split("[%").skip(1));
        commands.find_map(|command| Some(command.strip_prefix(name)?.strip_prefix(' ')?.split_once(']')?.0))
    }
}
