//! English descriptions of a game, in the same words as the page. Nothing here does any I/O.

mod changes;
mod clock;
mod computer;
mod moves;
mod pending_offers;
mod phrases;
mod players;
pub mod position;
mod result;
mod status;
mod summary;
mod terms;

pub use changes::changes;
pub use clock::{age, clock_face, days_a_move, days_face, time_control, time_line};
pub use computer::opening_line;
pub use moves::{announcement, move_in_words};
pub use pending_offers::pending_offers;
pub use phrases::{PHRASES, phrase_line, phrase_list};
pub use players::{label, name_by_color, name_by_seat, signed_in_line};
pub use result::result_line;
pub use status::{colors_line, score_line, turn_line};
pub use summary::{opponent_name, summary_line};
pub use terms::terms_lines;
