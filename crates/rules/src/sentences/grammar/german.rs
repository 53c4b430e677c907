//! German names of the pieces and sides.

use Case::{Accusative, Dative, Nominative};

use crate::board::{Color, Role};

/// A grammatical case. No sentence needs the genitive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// As in "der Bauer".
    Nominative,
    /// As in "den Bauern".
    Accusative,
    /// As in "dem Bauern".
    Dative,
}

/// The name of one piece, such as "Springer".
pub fn noun(case: Case, role: Role) -> &'static str {
    match (role, case) {
        (Role::Pawn, Nominative) => "Bauer",
        (Role::Pawn, Accusative | Dative) => "Bauern",
        (Role::Knight, _) => "Springer",
        (Role::Bishop, _) => "Läufer",
        (Role::Rook, _) => "Turm",
        (Role::Queen, _) => "Dame",
        (Role::King, _) => "König",
    }
}

/// The name of several pieces in the nominative or accusative, such as "Türme".
pub fn plural(role: Role) -> &'static str {
    match role {
        Role::Pawn => "Bauern",
        Role::Knight => "Springer",
        Role::Bishop => "Läufer",
        Role::Rook => "Türme",
        Role::Queen => "Damen",
        Role::King => "Könige",
    }
}

/// Picks the form of a word that agrees with the piece's gender.
pub fn gendered(role: Role, masculine: &'static str, feminine: &'static str) -> &'static str {
    if role == Role::Queen { feminine } else { masculine }
}

/// The piece with its definite article, such as "den Bauern".
pub fn the(case: Case, role: Role) -> String {
    let article = match case {
        Nominative => gendered(role, "der", "die"),
        Accusative => gendered(role, "den", "die"),
        Dative => gendered(role, "dem", "der"),
    };
    format!("{article} {}", noun(case, role))
}

/// The piece with its indefinite article, such as "einen Bauern".
pub fn a(case: Case, role: Role) -> String {
    with_determiner("ein", case, role)
}

/// The piece negated, such as "keinen Bauern".
pub fn no(case: Case, role: Role) -> String {
    with_determiner("kein", case, role)
}

/// The reader's own piece, such as "deinen Bauern".
pub fn your(case: Case, role: Role) -> String {
    with_determiner("dein", case, role)
}

/// "Ein", "kein" and "dein" take the same endings.
fn with_determiner(stem: &str, case: Case, role: Role) -> String {
    let ending = match case {
        Nominative => gendered(role, "", "e"),
        Accusative => gendered(role, "en", "e"),
        Dative => gendered(role, "em", "er"),
    };
    format!("{stem}{ending} {}", noun(case, role))
}

/// "Weiß" or "Schwarz".
pub fn side(color: Color) -> &'static str {
    color.pick("Weiß", "Schwarz")
}
