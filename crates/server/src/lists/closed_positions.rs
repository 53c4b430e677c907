//! Where the library may not show what has been played, because a game is in play there.

use touchmove_protocol::PlayerId;
use touchmove_rules::Position;

use super::Lists;
use crate::analysis::{Analyser, AnalysisError};

impl Lists {
    /// Those of the positions that are closed to this reader.
    ///
    /// The analysis guard leaves the openings open, as they are in many games at once. But that is where a library helps
    /// most, so they are closed to whoever has them on the board.
    pub async fn closed_positions(
        &self,
        analyser: &Analyser,
        reader: Option<&PlayerId>,
        positions: &[Position],
    ) -> Result<Vec<Position>, AnalysisError> {
        if positions.is_empty() || !analyser.is_any_played_unaided(positions).await? {
            return Ok(Vec::new());
        }
        let mut closed = analyser.in_play_among(positions).await?;
        let Some(player) = reader else { return Ok(closed) };
        for own in self.open_games(player).await?.iter().filter_map(|game| game.fen.parse::<Position>().ok()) {
            let same: Vec<_> = positions.iter().filter(|it| it.placement_key() == own.placement_key()).collect();
            if !same.is_empty() && analyser.is_any_played_unaided(&[own]).await? {
                closed.extend(same);
            }
        }
        Ok(closed)
    }
}
