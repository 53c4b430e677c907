//! French names of the pieces and sides.

use crate::board::{Color, Role};

/// The name of one piece, such as "cavalier".
pub fn noun(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pion",
        Role::Knight => "cavalier",
        Role::Bishop => "fou",
        Role::Rook => "tour",
        Role::Queen => "dame",
        Role::King => "roi",
    }
}

/// The name of several pieces, such as "fous".
pub fn plural(role: Role) -> String {
    format!("{}s", noun(role))
}

/// Picks the form of a word that agrees with the piece's gender.
pub fn gendered(role: Role, masculine: &'static str, feminine: &'static str) -> &'static str {
    if matches!(role, Role::Rook | Role::Queen) { feminine } else { masculine }
}

/// The piece with its definite article, such as "le fou". Do not put it after "à" or "de", which contract with "le".
pub fn the(role: Role) -> String {
    format!("{} {}", gendered(role, "le", "la"), noun(role))
}

/// The piece with its indefinite article, such as "une tour".
pub fn a(role: Role) -> String {
    format!("{} {}", gendered(role, "un", "une"), noun(role))
}

/// The reader's own piece, such as "ta dame".
pub fn your(role: Role) -> String {
    format!("{} {}", gendered(role, "ton", "ta"), noun(role))
}

/// "Blancs" or "Noirs", with no article.
pub fn side(color: Color) -> &'static str {
    color.pick("Blancs", "Noirs")
}
