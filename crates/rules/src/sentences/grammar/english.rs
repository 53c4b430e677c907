//! English names of the pieces and sides. A [`Role`] displays as its singular.

use crate::board::{Color, Role};

/// The name of several pieces, such as "knights".
pub fn plural(role: Role) -> String {
    format!("{role}s")
}

/// "White" or "Black", which is also how a [`Color`] displays.
pub fn side(color: Color) -> &'static str {
    color.pick("White", "Black")
}
