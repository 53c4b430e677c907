//! Spanish names of the pieces and sides.

use crate::board::{Color, Role};

/// The name of one piece, such as "caballo".
pub fn noun(role: Role) -> &'static str {
    match role {
        Role::Pawn => "peón",
        Role::Knight => "caballo",
        Role::Bishop => "alfil",
        Role::Rook => "torre",
        Role::Queen => "dama",
        Role::King => "rey",
    }
}

/// The name of several pieces, such as "alfiles".
pub fn plural(role: Role) -> &'static str {
    match role {
        Role::Pawn => "peones",
        Role::Knight => "caballos",
        Role::Bishop => "alfiles",
        Role::Rook => "torres",
        Role::Queen => "damas",
        Role::King => "reyes",
    }
}

/// Picks the form of a word that agrees with the piece's gender.
pub fn gendered(role: Role, masculine: &'static str, feminine: &'static str) -> &'static str {
    if matches!(role, Role::Rook | Role::Queen) { feminine } else { masculine }
}

/// The piece with its definite article, such as "el alfil". Do not put it after "a" or "de", which contract with "el".
pub fn the(role: Role) -> String {
    format!("{} {}", gendered(role, "el", "la"), noun(role))
}

/// The piece with its indefinite article, such as "una torre".
pub fn a(role: Role) -> String {
    format!("{} {}", gendered(role, "un", "una"), noun(role))
}

/// The piece negated, such as "ningún peón".
pub fn no(role: Role) -> String {
    format!("{} {}", gendered(role, "ningún", "ninguna"), noun(role))
}

/// "las blancas" or "las negras".
pub fn side(color: Color) -> &'static str {
    color.pick("las blancas", "las negras")
}
