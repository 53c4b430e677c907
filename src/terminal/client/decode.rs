//! Decodes what a server sends. Every response body and socket message passes through here, and loses its control
//! characters, so that a server cannot send escape codes to the terminal.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::terminal::text::strip_controls;

/// Parses JSON, with the control characters stripped from every string in it.
pub fn json<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    let mut value = serde_json::from_slice(bytes)?;
    strip_all(&mut value);
    serde_json::from_value(value)
}

/// Decodes text, and strips every control character except line breaks.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).lines().map(|line| strip_controls(line) + "\n").collect()
}

fn strip_all(value: &mut Value) {
    match value {
        Value::String(text) => *text = strip_controls(text),
        Value::Array(items) => items.iter_mut().for_each(strip_all),
        Value::Object(fields) => fields.values_mut().for_each(strip_all),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use touchmove_protocol::{Claim, GameUpdate, NewGame, Obstacle, ServerMessage, Status, TimeControl};
    use touchmove_rules::Ending;

    use super::*;
    use crate::terminal::fixtures::game_message;

    fn decode(message: &Value) -> serde_json::Result<ServerMessage> {
        json(message.to_string().as_bytes())
    }

    fn decode_update(message: &Value) -> GameUpdate {
        let ServerMessage::Game(update) = decode(message).unwrap() else { panic!("it is not an update") };
        *update
    }

    fn add_a_field_to_every_object(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(add_a_field_to_every_object),
            Value::Object(fields) => {
                fields.values_mut().for_each(add_a_field_to_every_object);
                fields.insert("from_a_later_version".into(), json!([1]));
            }
            _ => {}
        }
    }

    #[test]
    fn control_characters_are_stripped_at_any_depth() {
        let mut message = game_message(&["e4"]);
        message["details"]["players"]["guest"]["name"] = json!("A\x1b[2J\u{9b}\u{202e}B");
        message["plies"][0]["san"] = json!("e4\x07");
        let update = decode_update(&message);
        assert_eq!(update.details.unwrap().players.guest.name.unwrap(), "A [2J  B");
        assert_eq!(update.plies[0].played.san, "e4 ");
        assert_eq!(text(b"1. e4\x1b]0;\r\ne5"), "1. e4 ]0;\ne5\n");
    }

    #[test]
    fn unknown_fields_are_ignored() {
        let mut message = game_message(&["e4"]);
        message["details"]["players"]["host"]["time_control"] = json!({ "initial": 300, "increment": 3 });
        message["details"]["bot"] = json!({ "level": 3 });
        message["details"]["hands"] = json!({ "commitment": "abc" });
        message["standing"]["clock"] = json!({ "white_ms": 1, "black_ms": 2 });
        add_a_field_to_every_object(&mut message);
        let host = decode_update(&message).details.unwrap().players.host;
        assert_eq!(host.time_control, Some(TimeControl { initial: 300.0, increment: 3.0 }));
    }

    #[test]
    fn unknown_kinds_have_fallbacks() {
        assert!(matches!(decode(&json!({ "type": "chat", "text": "Hello" })), Ok(ServerMessage::Unknown)));

        let mut message = game_message(&[]);
        message["terms"]["status"] = json!("checkmate");
        let terms = decode_update(&message).terms.unwrap();
        assert_eq!((terms.status, terms.obstacle, terms.bot_failure), (Status::Ended(Ending::Checkmate), None, None));

        for field in ["status", "obstacle", "bot_failure"] {
            message["terms"][field] = json!("new");
        }
        message["terms"]["claims"] = json!(["new"]);
        message["details"]["bot"] = json!({ "level": 3, "odds": "new" });
        let update = decode_update(&message);
        let terms = update.terms.unwrap();
        assert_eq!((terms.status, terms.obstacle), (Status::Unknown, Some(Obstacle::NoLine)));
        assert_eq!(terms.claims, [Claim::Unknown]);
        assert!(terms.bot_failure.is_some());
        assert_eq!(update.details.unwrap().bot.unwrap().level, Some(3));
    }

    #[test]
    fn the_same_types_stay_strict_in_a_request() {
        assert!(json::<NewGame>(br#"{ "odds": "rook", "clock": { "initial": 60 } }"#).is_ok());
        assert!(json::<NewGame>(br#"{ "odds": "new" }"#).is_err());
        assert!(json::<NewGame>(br#"{ "clock": { "initial": 60, "new": 1 } }"#).is_err());
    }

    #[test]
    fn an_id_that_could_escape_a_url_or_a_folder_is_refused() {
        let mut message = game_message(&[]);
        message["terms"]["next"] = json!("../other");
        assert!(decode(&message).is_err());
    }
}
