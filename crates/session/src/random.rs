//! The random values that a session needs, which its caller supplies.

use touchmove_protocol::Hand;

/// Draws the random values for a new game. A server's must be unpredictable; a test's can be fixed.
pub trait RandomSource {
    /// A text that cannot be guessed, for a token or a nonce.
    fn secret(&mut self) -> String;

    fn hand(&mut self) -> Hand;

    /// The number of a Chess960 set-up, from 0 to 959.
    fn chess960_number(&mut self) -> u16;
}
