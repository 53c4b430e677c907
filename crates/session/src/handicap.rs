//! Taking the pieces that each seat gives up off the board.

use touchmove_protocol::{Handicap, Seat};
use touchmove_rules::{Color, Game, Position, Role, Square};

use crate::error::SetupError;

/// The start position without the pieces of the handicap, when the host plays this colour.
pub fn apply(mut start: Position, handicap: &Handicap, host_color: Color) -> Result<Position, SetupError> {
    for (seat, pieces) in [(Seat::Host, &handicap.host), (Seat::Guest, &handicap.guest)] {
        let giver = if seat == Seat::Host { host_color } else { !host_color };
        // Squares go first, so that a kind never takes the piece that a square names.
        let (squares, kinds): (Vec<_>, Vec<_>) = pieces.iter().partition(|name| Square::from_name(name).is_some());
        for name in squares.into_iter().chain(kinds) {
            start = without(start, giver, name).ok_or_else(|| SetupError::NoPieceToGive { piece: name.clone() })?;
        }
    }
    Ok(start)
}

/// Checks that the handicap can be given with either colour, and leaves a game to play.
pub fn validate(start: Position, handicap: &Handicap) -> Result<(), SetupError> {
    for host_color in Color::ALL {
        if Game::new(apply(start, handicap, host_color)?).outcome().is_some() {
            return Err(SetupError::NothingLeftToPlay);
        }
    }
    Ok(())
}

fn without(start: Position, giver: Color, name: &str) -> Option<Position> {
    let Some(square) = Square::from_name(name) else {
        return start.giving_odds(giver, Role::ALL.into_iter().find(|role| role.as_str() == name)?);
    };
    // In Chess960, another piece stands on a square of the first rank in each set-up.
    if start.is_chess960() && square.rank() == 0 {
        return None;
    }
    let rank = if giver == Color::White { square.rank() } else { 7 - square.rank() };
    let square = Square::new(square.file(), rank)?;
    start.piece_at(square).filter(|piece| piece.color == giver)?;
    start.without_piece(square)
}
