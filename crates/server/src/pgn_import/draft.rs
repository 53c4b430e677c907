//! Turns an editor's draft into a game.

use touchmove_protocol::{DraftToken, GameDraft};
use touchmove_rules::{
    Position, Variant,
    pgn::{GameBuilder, GameTree},
};

use super::{ImportError, MAX_PLIES, PgnLimit, error::DraftError, read_tree};

const NULL_MOVE: &str = "0000";

/// It refuses a game whose PGN could not be read again, such as one with a comment that is too long.
pub fn build(draft: &GameDraft) -> Result<GameTree, ImportError> {
    if draft.tokens.iter().filter(|token| matches!(token, DraftToken::Move(_))).count() > MAX_PLIES {
        return Err(ImportError::TooLarge { max: MAX_PLIES, limit: PgnLimit::PliesInOneGame });
    }
    let variant = if draft.chess960 { Variant::Chess960 } else { Variant::Standard };
    let mut builder = GameBuilder::new(Position::from_fen(&draft.fen, Some(variant)).map_err(DraftError::Fen)?);
    for (index, token) in draft.tokens.iter().enumerate() {
        let fits = match token {
            DraftToken::Move(text) if text == NULL_MOVE => builder.play(None),
            DraftToken::Move(text) => builder.play(Some(builder.position().read_move(text).map_err(DraftError::Move)?)),
            DraftToken::Open => builder.open_variation(),
            DraftToken::Close => builder.close_variation(),
            DraftToken::Comment(text) => {
                builder.comment(text);
                true
            }
            DraftToken::Glyph(glyph) => {
                builder.glyph(*glyph);
                true
            }
        };
        if !fits {
            return Err(DraftError::Misplaced { index }.into());
        }
    }
    let game = builder.finish(draft.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    read_tree(game.to_string().as_bytes(), None)?;
    Ok(game)
}
