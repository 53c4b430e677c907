//! A server's messages, for unit tests.

use serde_json::{Value, json};
use touchmove_rules::Position;

/// The first message on the socket of an untimed game after `moves`. The host is White.
pub fn game_message(moves: &[&str]) -> Value {
    let board = |position: &Position| json!({ "fen": position.fen(), "turn": position.turn(), "check": position.is_check(), "lead": 0 });
    let (start, mut position, mut plies) = (Position::default(), Position::default(), Vec::new());
    for text in moves {
        let (before, played) = (position, position.read_move(text).unwrap());
        position = before.play_unchecked(played);
        plies.push(json!({
            "uci": before.uci(played), "san": before.san(played), "role": played.role().as_str(),
            "from": played.from().to_string(), "to": played.to().to_string(), "en_passant": false,
            "color": before.turn(), "number": before.fullmove_number(), "offered_draw": false, "after": board(&position),
        }));
    }
    let may = json!({ "abort": moves.len() < 2, "take_back": !moves.is_empty(), "offer_draw_in": 0 });
    json!({
        "type": "game",
        "details": {
            "id": "game1", "created_at": 0, "start": board(&start), "chess960": false, "round": 1,
            "players": { "host": { "color": "white", "score": 0 }, "guest": { "color": "black", "score": 0 } },
        },
        "standing": {
            "seq": moves.len(), "fen": position.fen(), "turn": position.turn(),
            "legal": [], "castling": [], "claiming_moves": [],
        },
        "terms": {
            "status": "ongoing", "result": "*", "abandoned": false, "slim_win": false, "claims": [],
            "paused": false, "help_allowed": false, "may": { "host": may, "guest": may },
        },
        "keep": 0,
        "plies": plies,
    })
}
