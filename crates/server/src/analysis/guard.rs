//! Keeping the engine's advice from games in play.

use touchmove_engine::Opening;
use touchmove_rules::{Game, Position};

use super::{Analyser, Line, error::AnalysisError};
use crate::games::{COMMON_PLIES, Scope};

/// Trying a move or two from a game's position gives as much away as asking about it.
pub const GUARDED_POSITIONS: usize = 3;

/// How a game that is to be reviewed has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum EndingEvidence {
    /// On the board, or on this server.
    Known,
    /// Its PGN has a result, which anybody can add to a copy of a game in play.
    Claimed,
    Unfinished,
}

impl Analyser {
    pub(super) async fn refuse_if_in_play(&self, positions: &[Position], scope: Scope) -> Result<(), AnalysisError> {
        let in_play = self.in_play.are_in_play(positions, scope).await?;
        let is_guarded =
            positions.iter().zip(in_play).any(|(position, is_in_play)| is_in_play && !is_named_opening(position));
        if is_guarded { Err(AnalysisError::InPlay) } else { Ok(()) }
    }

    /// A game has help in its first moves from the usual start, wherever other games stand.
    pub(super) async fn refuse_hints_if_in_play(&self, game: &Game) -> Result<(), AnalysisError> {
        if *game.start() == Position::default() && game.plies().len() <= COMMON_PLIES {
            return Ok(());
        }
        self.refuse_if_in_play(&[*game.position()], Scope::WithoutHintsAtAnyPly).await
    }

    /// For each move, whether its review must leave out the engine's lines. A likely copy of a game in play is refused.
    pub(super) async fn moves_to_withhold(
        &self,
        line: &Line,
        ending: EndingEvidence,
    ) -> Result<Vec<bool>, AnalysisError> {
        let scope = if ending == EndingEvidence::Unfinished { Scope::AllGames } else { Scope::WithoutHintsAtAnyPly };
        let (in_play, last) = (self.in_play.are_in_play(&line.positions, scope).await?, line.moves.len());
        let is_guarded = |index: usize| in_play[index] && !is_named_opening(&line.positions[index]);
        let first_refused = match ending {
            EndingEvidence::Known => None,
            EndingEvidence::Claimed => Some((last + 1).saturating_sub(GUARDED_POSITIONS)),
            EndingEvidence::Unfinished => Some(0),
        };
        if first_refused.is_some_and(|first| in_play[last] || (first..last).any(is_guarded)) {
            return Err(AnalysisError::InPlay);
        }
        let first = if *line.start() == Position::default() { COMMON_PLIES + 1 } else { 0 };
        let mut withheld = vec![false; last];
        for index in (first..=last).filter(|&index| is_guarded(index)) {
            // The punishment of the move before begins with the best move in this position.
            withheld[index.saturating_sub(1)..last.min(index + GUARDED_POSITIONS)].fill(true);
        }
        Ok(withheld)
    }
}

/// Named openings are in every book, and the games of a class would keep everybody from them.
fn is_named_opening(position: &Position) -> bool {
    Opening::of(position).is_some()
}
