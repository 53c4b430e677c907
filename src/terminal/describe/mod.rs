//! English descriptions of a game, in the same words as the page. Every function here is pure.

mod changes;
mod clock;
mod moves;
mod pending_offers;
mod players;
pub mod position;
mod result;
mod status;

pub use changes::changes;
pub use clock::{clock_face, time_control, time_line};
pub use moves::{announcement, move_in_words};
pub use pending_offers::pending_offers;
pub use players::{label, name_by_color, name_by_seat};
pub use result::result_line;
pub use status::{colors_line, score_line, turn_line};
