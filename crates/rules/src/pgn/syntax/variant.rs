//! Interprets the Variant tag. Its value is compared in lower case, without spaces or punctuation.

/// A value that contains one of these means Chess960.
const CHESS960: [&str; 6] = ["960", "fischer", "freestyle", "frc", "9lx", "wildfr"];
const STANDARD: [&str; 7] = ["standard", "normal", "chess", "classical", "orthodox", "regular", "standardchess"];
/// These values do not specify the rules: a game from a position may be Chess960.
const UNSPECIFIED: [&str; 9] =
    ["", "fromposition", "custom", "customposition", "odds", "oddschess", "bullet", "blitz", "rapid"];
/// A value that starts with one of these names a variant whose moves differ from those of chess.
const OTHER_MOVES: [&str; 16] = [
    "crazyhouse",
    "bughouse",
    "atomic",
    "antichess",
    "suicide",
    "giveaway",
    "losers",
    "horde",
    "racingkings",
    "duck",
    "fogofwar",
    "capablanca",
    "seirawan",
    "shatranj",
    "makruk",
    "xiangqi",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VariantTag {
    Unspecified,
    Standard,
    Chess960,
    OtherMoves,
    /// Any other variant, such as King of the Hill. Its moves are assumed to be those of chess.
    Unknown,
}

impl VariantTag {
    pub fn parse(value: &str) -> VariantTag {
        let name = value.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        match name.as_str() {
            name if OTHER_MOVES.iter().any(|other| name.starts_with(other)) => VariantTag::OtherMoves,
            name if CHESS960.iter().any(|part| name.contains(part)) => VariantTag::Chess960,
            name if STANDARD.contains(&name) => VariantTag::Standard,
            name if UNSPECIFIED.contains(&name) => VariantTag::Unspecified,
            _ => VariantTag::Unknown,
        }
    }
}
