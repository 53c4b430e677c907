//! Why a checkmated king has nowhere to go, so that a client can show it without knowing the rules.

use serde::{Deserialize, Serialize};
use touchmove_rules::{self as rules, Position};
use utoipa::ToSchema;

use crate::types::Square;

/// A checkmated king, and what holds it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mate {
    pub king: Square,
    /// The squares of the pieces that give check.
    pub checkers: Vec<Square>,
    /// Each square next to the king.
    pub escapes: Vec<Escape>,
}

/// A square next to a checkmated king.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Escape {
    pub square: Square,
    /// The square of a piece that would take the king there. It is null if one of the king's own pieces is in the way.
    pub guard: Option<Square>,
}

impl Mate {
    /// `None` unless the position is checkmate.
    pub fn new(position: &Position) -> Option<Mate> {
        if !(position.is_check() && position.is_checkmate()) {
            return None;
        }
        let (loser, winner) = (position.turn(), !position.turn());
        let king = position.king(loser);
        // Without the king, so that a check along a line also guards the square behind it.
        let occupied = (position.color_bits(loser) | position.color_bits(winner)) ^ 1 << king as u8;
        let attackers = |square| {
            let bits = position.attacker_bits(square, winner, occupied);
            rules::Square::ALL.into_iter().filter(move |&from| bits >> from as u8 & 1 == 1).map(Square::from)
        };
        let checkers: Vec<Square> = attackers(king).collect();
        let escape = |square| {
            let is_blocked = position.piece_at(square).is_some_and(|piece| piece.color == loser);
            let guard = attackers(square).max_by_key(|guard| checkers.contains(guard)).filter(|_| !is_blocked);
            Escape { square: square.into(), guard }
        };
        let is_next =
            |square: &rules::Square| square.file().abs_diff(king.file()).max(square.rank().abs_diff(king.rank())) == 1;
        let escapes = rules::Square::ALL.into_iter().filter(is_next).map(escape).collect();
        Some(Mate { king: king.into(), checkers, escapes })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Mate;

    fn mate(fen: &str) -> Value {
        json!(Mate::new(&fen.parse().unwrap()))
    }

    fn guards(fen: &str) -> String {
        let mate = mate(fen);
        let name = |escape: &Value| format!("{}:{}", escape["square"], escape["guard"]).replace('"', "");
        mate["escapes"].as_array().unwrap().iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_square_next_to_the_king_is_guarded_or_blocked() {
        assert_eq!(guards("R5k1/5ppp/8/8/8/8/8/6K1 b"), "f7:null g7:null h7:null f8:a8 h8:a8");
        assert_eq!(guards("7k/7R/5N2/8/8/8/8/6K1 b"), "g7:h7 h7:f6 g8:f6");
        assert_eq!(guards("8/8/8/8/8/6k1/6q1/7K w"), "g1:g2 g2:g3 h2:g2");
    }

    #[test]
    fn a_double_check_names_both_pieces_and_other_positions_have_no_mate() {
        assert_eq!(mate("3rkr2/3p1p2/5N2/8/8/8/8/4R1K1 b")["checkers"], json!(["e1", "f6"]));
        for fen in ["R5k1/5pp1/8/8/8/8/8/6K1 b", "7k/5Q2/8/8/8/8/8/K7 b"] {
            assert_eq!(mate(fen), Value::Null);
        }
    }
}
