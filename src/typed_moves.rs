//! Moves as text on the command line: playing those that were typed or pasted, and writing a line of them.

use std::fmt::{self, Display, Formatter};

use touchmove_rules::{Code, Color, Game, Language, Move, Position, Refusal};

use crate::failure::Failure;

/// The first move that was refused.
pub struct Illegal {
    pub text: String,
    pub refusal: Refusal,
    turn: Color,
    number: u32,
}

impl Display for Illegal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.trim().chars().take(24).flat_map(char::escape_debug).collect();
        write!(f, "{}'s move {} ({shown}) is refused.\n{}", self.turn, self.number, self.refusal)
    }
}

impl From<Illegal> for Failure {
    fn from(illegal: Illegal) -> Failure {
        Failure::Chess(illegal.to_string())
    }
}

/// The outer error is about usage; the inner one is about chess.
pub fn play(
    game: &mut Game,
    texts: &[impl AsRef<str>],
    language: Option<Language>,
) -> Result<Result<(), Illegal>, Failure> {
    let lines: Vec<Vec<&str>> = texts.iter().flat_map(|text| text.as_ref().split(['\n', '\r'])).map(words).collect();
    let detected = || match Language::detect(game.position(), &lines.concat()) {
        None => Err(Failure::Usage("These moves are legal in two languages, but differ: give --language.".into())),
        // With nothing foreign about the moves as a whole, each is read as it would be alone.
        Some(language) => Ok((language != Language::default()).then_some(language)),
    };
    let language = if language.is_some() { language } else { detected()? };
    let read = |position: &Position, text: &str| match language {
        Some(language) => position.read_move_in(text, language),
        None => position.read_move(text),
    };
    Ok(lines.iter().try_for_each(|words| play_line(game, words, read)))
}

fn words(line: &str) -> Vec<&str> {
    // Every second part is a comment.
    let words = line
        .split(['{', '}'])
        .step_by(2)
        .flat_map(|part| part.split(|c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}')));
    words.filter(|word| !word.is_empty() && !is_scoresheet_mark(word)).collect()
}

/// Plays a line that holds one move ("knight to f3") or several ("1. e4 e5 2. Nf3").
fn play_line(
    game: &mut Game,
    words: &[&str],
    read: impl Fn(&Position, &str) -> Result<Move, Refusal>,
) -> Result<(), Illegal> {
    let fault = |text: &str| read(game.position(), text).err().map(|refusal| refusal.code());
    let whole = words.join(" ");
    // "e2 e4" is one move, but "e4 e5" is two when nothing stands on e4.
    let is_list = matches!(fault(&whole), Some(Code::Unreadable | Code::NoPiece))
        && words.first().is_none_or(|first| fault(first) != Some(Code::Unreadable));
    for text in if is_list { words.to_vec() } else { vec![whole.as_str()] } {
        let position = *game.position();
        let uci = if game.outcome().is_some() {
            Ok(text.into())
        } else {
            read(&position, text).map(|legal| position.uci(legal))
        };
        uci.and_then(|uci| game.play(&uci)).map_err(|refusal| Illegal {
            text: text.into(),
            refusal,
            turn: position.turn(),
            number: position.fullmove_number(),
        })?;
    }
    Ok(())
}

/// A move number, a result, a glyph or an en-passant mark that stands alone.
fn is_scoresheet_mark(word: &str) -> bool {
    let is_number =
        word.starts_with(|c| c != '0') && word.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '…'));
    let is_glyph = word.starts_with('$') || (word != "--" && word.chars().all(|c| "+-=/!?±∓∞".contains(c)));
    is_number || is_glyph || matches!(word.replace('–', "-").as_str(), "1-0" | "0-1" | "1/2-1/2" | "½-½" | "*" | "e.p.")
}

/// A line with its move numbers, as in "3... Nf6 4. O-O".
pub fn scoresheet(start: &Position, line: &[Move]) -> String {
    let numbered =
        |(before, legal): (Position, Move)| match (before.turn(), before.fullmove_number(), before.san(legal)) {
            (Color::White, number, san) => format!("{number}. {san}"),
            (Color::Black, number, san) if before == *start => format!("{number}... {san}"),
            (Color::Black, _, san) => san,
        };
    start.walk(line).map(numbered).collect::<Vec<_>>().join(" ")
}
