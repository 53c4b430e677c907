//! The words in which moves are spelt out, in English, French, German and Spanish.
//!
//! No word has two meanings, so all four languages are accepted, whatever the language of the piece letters.

use crate::board::Square;

/// Pairs of a piece of notation and the words that mean it. The words are in lower case and have no accents.
type Vocabulary = [(&'static str, &'static [&'static str])];

const ENGLISH: &Vocabulary = &[
    ("♔", &["king"]),
    ("♕", &["queen"]),
    ("♖", &["rook"]),
    ("♗", &["bishop"]),
    ("♘", &["knight"]),
    ("♙", &["pawn"]),
    ("x", &["takes", "take", "captures"]),
    ("castle", &["castle", "castles", "castling"]),
    ("short", &["short", "kingside"]),
    ("long", &["long", "queenside"]),
    ("side", &["side"]),
    ("", &["to", "from", "on", "the", "my", "move", "moves", "promote", "promotes", "check", "mate", "checkmate"]),
];

const FRENCH: &Vocabulary = &[
    ("♔", &["roi"]),
    ("♕", &["dame", "reine"]),
    ("♖", &["tour"]),
    ("♗", &["fou"]),
    ("♘", &["cavalier", "cheval"]),
    ("♙", &["pion"]),
    ("x", &["prend", "prends", "capture", "mange"]),
    ("castle", &["roque", "roquer"]),
    ("short", &["petit", "court"]),
    ("long", &["grand"]),
    ("side", &["cote", "aile"]),
    ("", &["en", "vers", "de", "du", "depuis", "sur", "le", "la", "un", "une", "mon", "ma", "et", "va", "passant"]),
    ("", &["promotion", "promu", "devient", "echec", "mat"]),
];

const GERMAN: &Vocabulary = &[
    ("♔", &["konig", "koenig"]),
    ("♕", &["dame", "konigin", "koenigin"]),
    ("♖", &["turm"]),
    ("♗", &["laufer", "laeufer"]),
    ("♘", &["springer", "pferd"]),
    ("♙", &["bauer", "bauern"]),
    ("x", &["schlagt", "schlaegt", "nimmt"]),
    ("castle", &["rochade", "rochiere", "rochieren", "rochiert"]),
    ("short", &["kurz", "kurze", "klein", "kleine", "konigsflugel", "koenigsfluegel"]),
    ("long", &["lang", "lange", "gross", "grosse", "damenflugel", "damenfluegel"]),
    ("", &["nach", "von", "auf", "der", "die", "das", "den", "zieht", "mit", "und", "in", "am", "zum", "zur"]),
    ("", &["wird", "umwandlung", "schach", "matt", "schachmatt"]),
];

const SPANISH: &Vocabulary = &[
    ("♔", &["rey"]),
    ("♕", &["dama", "reina"]),
    ("♖", &["torre"]),
    ("♗", &["alfil"]),
    ("♘", &["caballo"]),
    ("♙", &["peon"]),
    ("x", &["captura", "come", "toma", "por"]),
    ("castle", &["enroque", "enrocar", "enroca", "enroco"]),
    ("short", &["corto"]),
    ("long", &["largo"]),
    ("side", &["lado", "flanco"]),
    ("", &["hasta", "de", "del", "desde", "en", "el", "la", "mi", "y", "al", "paso"]),
    ("", &["corona", "coronar", "promociona", "jaque", "mate"]),
];

/// Converts the words of one move to notation. A piece becomes a figurine, so that a bishop cannot be taken for the
/// b-file.
pub fn to_notation(words: &[&str]) -> String {
    let is_sentence = || words.iter().any(|word| is_a(word) || (meaning(word).is_some() && !may_be_notation(word)));
    let mut notation = String::new();
    for (index, word) in words.iter().enumerate() {
        match meaning(word) {
            Some(meaning) if !may_be_notation(word) || (index + 1 < words.len() && is_sentence()) => {
                notation.push_str(meaning)
            }
            _ if is_a(word) && !is_a_file(word, words[..index].last(), words.get(index + 1)) => {}
            _ => notation.extend(word.chars().map(|c| if matches!(c, 'X' | ':') { 'x' } else { c })),
        }
    }
    notation
}

fn meaning(word: &str) -> Option<&'static str> {
    meaning_in(&[ENGLISH, FRENCH, GERMAN, SPANISH], word)
}

fn meaning_in(vocabularies: &[&'static Vocabulary], word: &str) -> Option<&'static str> {
    if word.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let word = normalize(word);
    let mut entries = vocabularies.iter().copied().flatten();
    entries.find(|(_, words)| words.contains(&word.as_str())).map(|&(meaning, _)| meaning)
}

/// Converts a word to lower case, and drops its accents and trailing punctuation.
fn normalize(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    for letter in word.trim_end_matches(['+', '#', '!', '?', '.']).chars().flat_map(char::to_lowercase) {
        match letter {
            'à' | 'ä' => plain.push('a'),
            'é' => plain.push('e'),
            'ó' | 'ô' | 'ö' => plain.push('o'),
            'ü' => plain.push('u'),
            'ß' => plain.push_str("ss"),
            '\u{300}'..='\u{36f}' => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// Whether a word could also be notation: "de" is a pawn's capture, and "La" is a German bishop on the a-file.
fn may_be_notation(word: &str) -> bool {
    matches!(normalize(word).as_bytes(), [_, b'a'..=b'h'])
}

fn is_a(word: &str) -> bool {
    word.starts_with(['a', 'A', 'à', 'À']) && normalize(word) == "a"
}

/// A lone "a" is a file or a Spanish bishop, except in "promotes to a knight", "caballo a f3" and "e2 a e4".
fn is_a_file(word: &str, before: Option<&&str>, after: Option<&&str>) -> bool {
    let (Some(before), Some(after)) = (before, after) else { return word.is_ascii() };
    let is_article = meaning(after).is_some_and(|meaning| meaning.starts_with(|c| ('♔'..='♙').contains(&c)));
    let is_before_square = after.get(..2).and_then(Square::from_name).is_some();
    // In "rook a d1" and "R a d1", the a is the rook's file.
    let is_after_english_or_german = matches!(*before, "R" | "r" | "N" | "n" | "S" | "s")
        || (meaning(before).is_some() && meaning_in(&[FRENCH, SPANISH], before).is_none());
    word.is_ascii() && !is_article && (!is_before_square || is_after_english_or_german)
}
