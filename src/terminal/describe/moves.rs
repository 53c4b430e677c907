//! Moves in words.

use touchmove_rules::Wing;

use crate::terminal::game::Ply;

/// A move as a phrase, such as "knight g1 to f3".
pub fn move_in_words(ply: &Ply) -> String {
    let played = ply.played;
    if let Some(wing) = played.castling() {
        return format!("castles {}", if wing == Wing::Kingside { "kingside" } else { "queenside" });
    }
    let verb = ply.before.captured_by(played).map_or("to".into(), |victim| format!("takes {victim} on"));
    let en_passant = if played.is_en_passant() { ", en passant" } else { "" };
    let promotion = played.promotion().map(|role| format!(", and becomes a {role}")).unwrap_or_default();
    format!("{} {} {verb} {}{en_passant}{promotion}", played.role(), played.from(), played.to())
}

/// A played move as a sentence, such as "White: queen d1 to h5. Check!"
pub fn announcement(ply: &Ply) -> String {
    let after = ply.after();
    // Checkmate is announced with the result instead.
    let check = if after.is_check() && !after.is_checkmate() { " Check!" } else { "" };
    format!("{}: {}.{check}", ply.before.turn(), move_in_words(ply))
}
