//! The review's proofs, for lines that come from elsewhere, such as a puzzle's.

use touchmove_rules::{Move, Position};

use super::{
    game_analysis::PositionAnalysis,
    reason::{self, Evidence, Line, Reason},
    reviewer::{EXTENSION_NODES, extend_line, search_position},
    scale::winning_chance,
};
use crate::{
    search::{Engine, Limits, RootPosition, SearchControl},
    types::value::Score,
};

/// What `played` allows the opponent, which never names a better move. `after` is the search of the position that it
/// leads to, and `best_score` what the player could have had.
pub fn allowed_by(
    engine: &mut Engine,
    (start, earlier): (&Position, &[Move]),
    played: Move,
    mut after: PositionAnalysis,
    best_score: Score,
    control: &dyn SearchControl,
) -> Option<Reason> {
    let mut root = RootPosition::after_moves(*start, earlier);
    let before = *root.position();
    root.play_moves(&[played]);
    let limits = Limits { nodes: Some(EXTENSION_NODES), ..Limits::default() };
    extend_line(&mut after, &mut root, |root| search_position(engine, root, &limits, control));
    let played_score = after.score.opposite();
    reason::find_allowed(&Evidence {
        history: (start, earlier),
        recapture_square: None,
        played: Line::new(&before, &[&[played], after.sound_line()].concat()),
        best: Line::new(&before, &[]),
        played_score,
        best_score,
        drop: winning_chance(best_score) - winning_chance(played_score),
    })
}
