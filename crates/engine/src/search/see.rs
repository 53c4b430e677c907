//! Static exchange evaluation (SEE): the material result of a series of captures on one square.

use touchmove_rules::{Move, Position, Role};

use crate::types::{
    bitboard::{bit, occupied},
    value::Value,
};

#[inline]
pub fn piece_value(role: Role) -> Value {
    [140, 440, 460, 700, 1350, 0][role as usize]
}

/// Whether a move gains at least `threshold`, if each side recaptures with its least valuable piece for as long as that
/// pays.
#[inline(always)]
pub fn see_ge(position: &Position, legal: Move, threshold: Value) -> bool {
    let arriving = legal.promotion().unwrap_or(legal.role());
    let gain = position.captured_by(legal).map_or(0, piece_value) + piece_value(arriving) - piece_value(legal.role());
    // The margin that the side that captured last would keep if its piece were taken.
    let mut balance = gain - threshold;
    if balance < 0 {
        return false;
    }
    balance -= piece_value(arriving);
    if balance >= 0 {
        return true;
    }
    let (square, mut side) = (legal.to(), position.turn());
    let mut occupied = occupied(position) ^ bit(legal.from());
    loop {
        let attackers = position.attacker_bits(square, !side, occupied);
        let Some(attacker) = Role::ALL.into_iter().find(|&role| attackers & position.role_bits(role) != 0) else {
            break;
        };
        if attacker == Role::King && position.attacker_bits(square, side, occupied) != 0 {
            break;
        }
        occupied ^= 1 << (attackers & position.role_bits(attacker)).trailing_zeros();
        side = !side;
        balance = -balance - 1 - piece_value(attacker);
        if balance >= 0 {
            break;
        }
    }
    side == position.turn()
}

#[cfg(test)]
mod tests {
    use Role::*;

    use super::*;

    #[test]
    fn an_exchange_is_worth_exactly_what_it_wins() {
        for (fen, text, gain) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", piece_value(Pawn)),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", piece_value(Pawn) - piece_value(Rook)),
            ("3rk3/8/8/3p4/8/8/3R4/3QK3 w", "Rxd5", piece_value(Pawn)),
            ("3qk3/3r4/8/3n4/8/8/3R4/3RK3 w", "Rxd5", piece_value(Knight) - piece_value(Rook)),
            ("8/8/4k3/3p4/8/1B6/8/3RK3 w", "Rxd5", piece_value(Pawn)),
            ("4k3/8/2p5/8/8/2N5/8/4K3 w", "Nd5", -piece_value(Knight)),
            ("7r/P7/7k/8/8/8/8/4K3 w", "a8=Q", -piece_value(Pawn)),
        ] {
            let position: Position = fen.parse().unwrap();
            let legal = position.read_move(text).unwrap();
            assert!(see_ge(&position, legal, gain) && !see_ge(&position, legal, gain + 1), "{fen}");
        }
    }
}
