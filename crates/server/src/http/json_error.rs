//! What is wrong with a request's JSON, as facts that can be put into any language.
//!
//! Serde reports a wrong field or value only as English text, so this module parses that text. The tests pin each
//! wording that it relies on. An unknown wording becomes [`JsonErrorKind::Other`], which keeps the field and the place.

use serde_json::error::Category;
use serde_path_to_error::Segment;
use touchmove_rules::{Language, LanguageError};

/// Why a request's JSON does not parse as the type that the route expects.
#[derive(Debug)]
pub struct JsonError {
    pub kind: JsonErrorKind,
    /// The path of the field at fault, such as `clock.initial`, if serde knows it.
    pub field: Option<String>,
    /// Where parsing stopped, if serde knows it.
    pub place: Option<Place>,
    /// Serde's own report of the same facts. Only the English sentence quotes it.
    pub serde_report: String,
}

/// A place in the JSON text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// The kind of fault. Each `String` is a name or a value from the JSON or its schema, never prose.
#[derive(Debug, PartialEq)]
pub enum JsonErrorKind {
    Truncated,
    /// The text is not JSON. The place says where it goes wrong.
    Syntax,
    MissingField(String),
    DuplicateField(String),
    UnknownField {
        name: String,
        known: Vec<String>,
    },
    UnknownVariant {
        name: String,
        known: Vec<String>,
    },
    /// `found` is written as JSON, with `[…]` for any array and `{…}` for any object.
    WrongValue {
        found: String,
        expected: JsonType,
    },
    InvalidSquare,
    UnknownLanguage(LanguageError),
    Other,
}

/// The type of value that a field takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JsonType {
    String,
    Boolean,
    Number,
    Unsigned { max: u64 },
    Array,
    Object,
}

impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> JsonError {
        let serde_report = error.to_string();
        let (line, column) = (error.line(), error.column());
        let message = serde_report.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&serde_report);
        let kind = match error.classify() {
            Category::Eof => Some(JsonErrorKind::Truncated),
            Category::Syntax => Some(JsonErrorKind::Syntax),
            Category::Data => parse_data_message(message),
            Category::Io => None,
        };
        // Serde gives line 0 when it does not know the place.
        let place = (line > 0).then_some(Place { line, column });
        JsonError { kind: kind.unwrap_or(JsonErrorKind::Other), field: None, place, serde_report }
    }
}

impl From<serde_path_to_error::Error<serde_json::Error>> for JsonError {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> JsonError {
        let is_field_known = error.path().iter().any(|segment| !matches!(segment, Segment::Unknown));
        let field = is_field_known.then(|| error.path().to_string());
        let serde_report = error.to_string();
        JsonError { field, serde_report, ..error.into_inner().into() }
    }
}

/// Reads serde's message about valid JSON of the wrong shape, or the message of one of the protocol's own types.
fn parse_data_message(message: &str) -> Option<JsonErrorKind> {
    if let Some(rest) = message.strip_prefix("missing field `") {
        return Some(JsonErrorKind::MissingField(rest.strip_suffix('`')?.into()));
    }
    if let Some(rest) = message.strip_prefix("duplicate field `") {
        return Some(JsonErrorKind::DuplicateField(rest.strip_suffix('`')?.into()));
    }
    if message.starts_with("a square is") {
        return Some(JsonErrorKind::InvalidSquare);
    }
    if let Some(rest) = message.strip_prefix('"') {
        let (typed, _) = rest.rsplit_once("\" is not a known language")?;
        return typed.parse::<Language>().err().map(JsonErrorKind::UnknownLanguage);
    }

    // Split at the last match, since the client's own text comes first and may contain these words.
    let (fault, expected) = message.rsplit_once(", expected ")?;
    if let Some(rest) = fault.strip_prefix("unknown field `") {
        return Some(JsonErrorKind::UnknownField { name: rest.strip_suffix('`')?.into(), known: backquoted(expected) });
    }
    if let Some(rest) = fault.strip_prefix("unknown variant `") {
        return Some(JsonErrorKind::UnknownVariant {
            name: rest.strip_suffix('`')?.into(),
            known: backquoted(expected),
        });
    }
    Some(JsonErrorKind::WrongValue { found: parse_found(fault)?, expected: parse_expected(expected)? })
}

/// Turns serde's description of a value, such as `invalid type: string "5"`, into JSON.
fn parse_found(fault: &str) -> Option<String> {
    if fault.starts_with("invalid length ") {
        return Some("[…]".into());
    }
    let description = fault.strip_prefix("invalid type: ").or(fault.strip_prefix("invalid value: "))?;
    match description {
        "null" => Some("null".into()),
        "sequence" => Some("[…]".into()),
        "map" => Some("{…}".into()),
        _ => match description.strip_prefix("string ") {
            Some(quoted) => Some(quoted.into()),
            None => backquoted(description).pop(),
        },
    }
}

/// Turns serde's description of a Rust type into the JSON type that stands for it.
fn parse_expected(description: &str) -> Option<JsonType> {
    Some(match description {
        // The protocol writes an enum's variant as its name.
        "a string" | "variant identifier" | "string or map" => JsonType::String,
        "a boolean" => JsonType::Boolean,
        "f64" => JsonType::Number,
        "u32" => JsonType::Unsigned { max: u32::MAX.into() },
        "usize" => JsonType::Unsigned { max: usize::MAX as u64 },
        "a sequence" => JsonType::Array,
        _ if description.starts_with("struct ") || description.starts_with("internally tagged enum ") => {
            JsonType::Object
        }
        _ => return None,
    })
}

/// The parts of `text` that are in backquotes.
fn backquoted(text: &str) -> Vec<String> {
    text.split('`').skip(1).step_by(2).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use touchmove_protocol::{Action, Attempt, ClientMessage, NewGame, ReviewRequest};

    use super::{JsonErrorKind::*, *};

    fn error<T: DeserializeOwned>(json: &str) -> JsonError {
        let mut reader = serde_json::Deserializer::from_str(json);
        match serde_path_to_error::deserialize::<_, T>(&mut reader) {
            Ok(_) => reader.end().unwrap_err().into(),
            Err(error) => error.into(),
        }
    }

    fn names(words: &str) -> Vec<String> {
        words.split(' ').map(String::from).collect()
    }

    fn wrong(found: &str, expected: JsonType) -> JsonErrorKind {
        WrongValue { found: found.into(), expected }
    }

    #[test]
    fn text_that_is_not_json_is_refused_with_its_place() {
        for (json, kind, column) in
            [(r#"{"type": "#, Truncated, 9), ("{a: 1}", Syntax, 2), (r#"{"type": "resign"} x"#, Syntax, 20)]
        {
            let error = error::<Action>(json);
            assert_eq!((error.kind, error.place), (kind, Some(Place { line: 1, column })), "{json}");
        }
    }

    #[test]
    fn each_error_of_shape_is_recognised() {
        let any_u32 = JsonType::Unsigned { max: u32::MAX.into() };
        let any_usize = JsonType::Unsigned { max: usize::MAX as u64 };
        let unknown_language = UnknownLanguage("xx".parse::<Language>().unwrap_err());
        for (error, kind) in [
            (error::<Action>(r#"{"type": "move", "move": "e4"}"#), MissingField("ply".into())),
            (error::<NewGame>(r#"{"bot": 1, "bot": 2}"#), DuplicateField("bot".into())),
            (
                error::<NewGame>(r#"{"color": "red"}"#),
                UnknownVariant { name: "red".into(), known: names("hands white black") },
            ),
            (error::<NewGame>(r#"{"bot": -1}"#), wrong("-1", any_u32)),
            (error::<NewGame>(r#"{"bot": 1.5}"#), wrong("1.5", any_u32)),
            (error::<NewGame>(r#"{"name": true}"#), wrong("true", JsonType::String)),
            (error::<NewGame>(r#"{"chess960": {}}"#), wrong("{…}", JsonType::Boolean)),
            (error::<NewGame>(r#"{"clock": 5}"#), wrong("5", JsonType::Object)),
            (error::<NewGame>(r#"{"clock": []}"#), wrong("[…]", JsonType::Object)),
            (error::<Action>(r#"{"type": 1}"#), wrong("1", JsonType::String)),
            (error::<Action>(r#"{"type": "pick_hand", "hand": []}"#), wrong("[…]", JsonType::String)),
            (error::<Action>(r#"{"type": "move", "move": "e4", "ply": null}"#), wrong("null", any_usize)),
            (error::<Action>(r#"{"type": "move", "move": "e4", "ply": 0, "language": "xx"}"#), unknown_language),
            (error::<ClientMessage>(r#"{"type": "act", "action": 1}"#), wrong("1", JsonType::Object)),
            (error::<ReviewRequest>(r#"{"moves": "e4"}"#), wrong("\"e4\"", JsonType::Array)),
            (error::<Attempt>(r#"{"goal": {"type": "visit", "squares": ["z9"]}}"#), InvalidSquare),
        ] {
            assert_eq!(error.kind, kind, "{}", error.serde_report);
        }
    }

    #[test]
    fn the_field_and_the_place_are_kept() {
        let error = error::<NewGame>("{\"clock\":\n{\"initial\": \"5\"}}");
        assert_eq!(error.kind, wrong("\"5\"", JsonType::Number));
        assert_eq!(error.field.as_deref(), Some("clock.initial"));
        assert_eq!(error.place, Some(Place { line: 2, column: 15 }));
        assert_eq!(error.serde_report, "clock.initial: invalid type: string \"5\", expected f64 at line 2 column 15");
    }

    #[test]
    fn a_name_that_resembles_serdes_wording_is_kept_whole() {
        let UnknownField { name, known } = error::<NewGame>(r#"{"a`, expected `b": 1}"#).kind else { panic!() };
        assert_eq!(name, "a`, expected `b");
        assert_eq!(known[..2], ["color", "fen"]);
    }
}
