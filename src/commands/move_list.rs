//! Moves as text on the command line: playing those that were typed or pasted, and writing a line of them.

use std::{
    fmt::{self, Display, Formatter},
    time::Duration,
};

use touchmove_rules::{Action, Code, Color, Game, Language, Move, Position, Refusal};

use crate::process::error::CommandError;

/// Enough for "my pawn on e7 takes the rook on d8 promotes to a queen".
const MAX_WORDS_PER_MOVE: usize = 14;

/// The first move that was refused.
pub struct IllegalMove {
    pub text: String,
    pub refusal: Refusal,
    turn: Color,
    number: u32,
}

impl Display for IllegalMove {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.trim().chars().take(24).flat_map(char::escape_debug).collect();
        write!(f, "{}'s move {} ({shown}) is refused.\n{}", self.turn, self.number, self.refusal)
    }
}

impl From<IllegalMove> for CommandError {
    fn from(illegal: IllegalMove) -> CommandError {
        CommandError::Chess(illegal.to_string())
    }
}

/// A move, or part of one.
struct Word<'a> {
    text: &'a str,
    /// Which line or argument it is in.
    line: usize,
    /// What the move number before it says.
    move_number: Option<MoveNumber>,
    filler: Option<Filler>,
}

/// What comes after a move number, and may stand for White's move.
#[derive(Clone, Copy)]
enum Filler {
    /// As in "4.. O-O".
    SpareDot,
    /// As in "4. - O-O".
    Placeholder,
}

#[derive(Clone, Copy)]
enum MoveNumber {
    /// As in "4.".
    White(u32),
    /// As in "4...".
    Black,
}

/// The outer error is about usage; the inner one is about chess.
pub fn play(
    game: &mut Game,
    texts: &[impl AsRef<str>],
    language: Option<Language>,
) -> Result<Result<(), IllegalMove>, CommandError> {
    let text = without_comments(&texts.iter().map(AsRef::as_ref).collect::<Vec<_>>().join("\n"));
    let words = words(&text);
    let language = if language.is_some() { language } else { detect_language(game, &words)? };
    Ok(play_words(game, &words, language, &mut Vec::new()))
}

/// It is `None` if nothing is foreign about the moves as a whole, so that each is read as it would be alone.
fn detect_language(game: &Game, words: &[Word]) -> Result<Option<Language>, CommandError> {
    // A trial shows which words belong together, as far as it gets.
    let mut counts = Vec::new();
    let _ = play_words(&mut game.clone(), words, None, &mut counts);
    let mut texts = words.iter().map(|word| word.text);
    let mut moves: Vec<String> =
        counts.iter().map(|&count| texts.by_ref().take(count).collect::<Vec<_>>().join(" ")).collect();
    moves.extend(texts.map(String::from));
    let language = Language::detect(game.position(), &moves.iter().map(String::as_str).collect::<Vec<_>>())
        .ok_or_else(|| {
            CommandError::Usage("These moves are legal in two languages, but differ: give --language.".into())
        })?;
    Ok((language != Language::default()).then_some(language))
}

/// `counts` gets the number of words in each move that is played.
fn play_words(
    game: &mut Game,
    words: &[Word],
    language: Option<Language>,
    counts: &mut Vec<usize>,
) -> Result<(), IllegalMove> {
    let texts: Vec<&str> = words.iter().map(|word| word.text).collect();
    let (mut next, mut fillers_are_punctuation) = (0, false);
    while let Some(word) = words.get(next) {
        let position = *game.position();
        let read = |text: &str| match language {
            Some(language) => position.read_move_in(text, language),
            None => position.read_move(text),
        };
        let ahead = &words[next..words.len().min(next + MAX_WORDS_PER_MOVE + 1)];
        let starts_line = words[..next].last().is_none_or(|before| before.line != word.line);
        let in_line = ahead.iter().take_while(|other| other.line == word.line).count();
        let line = (starts_line && in_line <= MAX_WORDS_PER_MOVE).then_some(in_line);
        let count = count_move_words(&texts[next..next + ahead.len()], line, read);
        let text = texts[next..next + count].join(" ");
        // Black's reply and the next number show that the sign is only punctuation, as in "1.- e4 e5 2.- Nf3".
        let has_reply =
            words.get(next + count).is_some_and(|after| !matches!(after.move_number, Some(MoveNumber::White(_))));
        fillers_are_punctuation |= match word.filler {
            Some(Filler::SpareDot) => has_reply,
            Some(Filler::Placeholder) => {
                has_reply && ahead[count..].iter().any(|after| after.move_number.is_some() || after.filler.is_some())
            }
            None => false,
        };
        let is_blacks = word.filler.is_some() && !fillers_are_punctuation && position != Position::default();
        play_move(game, text, if is_blacks { Some(MoveNumber::Black) } else { word.move_number }, read)?;
        counts.push(count);
        next += count;
    }
    Ok(())
}

/// Keeps a brace that has no partner, so that it is refused instead of hiding moves.
fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, (_, after))) =
        text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        kept.extend([before, " "]);
        text = after;
    }
    kept + text
}

fn words(text: &str) -> Vec<Word<'_>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}');
    let lines = text.split(['\n', '\r']).enumerate();
    let parts = lines.flat_map(|(line, text)| text.split(is_gap).map(move |text| (line, without_result(text))));
    let mut parts = parts.filter(|(_, text)| !text.is_empty()).peekable();
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let (mut words, mut move_number, mut is_after_number, mut filler) = (Vec::new(), None, false, None);
    while let Some((line, part)) = parts.next() {
        let (digits, after_digits) = part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
        let rest = after_digits.trim_start_matches(['.', '…']);
        let dots = &after_digits[..after_digits.len() - rest.len()];
        if dots.contains('…') || dots.len() >= 3 {
            move_number = Some(MoveNumber::Black);
        } else if let (".", Ok(number)) = (dots, digits.parse()) {
            move_number = Some(MoveNumber::White(number));
        }
        // Digits with no dot are a move number only before a move: correspondence players write e4 as 5254.
        let is_bare_number = is_digits(part)
            && part.len() < 4
            && !part.starts_with('0')
            && parts.peek().is_some_and(|(_, next)| !is_digits(next) && *next != "*");
        let mut text = if dots.is_empty() { part } else { rest };
        is_after_number |= is_bare_number || !(digits.is_empty() || dots.is_empty());
        if (dots == ".." && !digits.is_empty()) || (is_after_number && part == ".") {
            filler = Some(Filler::SpareDot);
        }
        // A long dash holds no move's place at the end, and the number after one shows whether a move is missing.
        let is_separator = text.len() > 2
            && is_null_move(text)
            && !is_after_number
            && parts.peek().is_none_or(|(_, next)| *next == "*" || starts_with_number(next));
        if is_after_number && !is_null_move(text) && (text.starts_with(is_placeholder) || matches!(text, "x" | "X")) {
            filler = Some(Filler::Placeholder);
            text = if text.len() == 1 { "" } else { text.trim_start_matches(is_placeholder) };
        }
        if !(text.is_empty() || is_bare_number || is_separator || is_scoresheet_mark(text)) {
            words.push(Word { text, line, move_number: move_number.take(), filler: filler.take() });
            is_after_number = false;
        }
    }
    words
}

fn starts_with_number(word: &str) -> bool {
    word.split_once(['.', '…']).is_some_and(|(digits, _)| digits.parse::<u32>().is_ok())
}

/// A sign that people write for a move that they cannot read.
fn is_placeholder(filler: char) -> bool {
    "-–—−?*=+!:/".contains(filler)
}

/// A result may be joined to the last move, as in "Qxh81-0".
fn without_result(word: &str) -> &str {
    let strip =
        |(white, black): (&str, &str)| word.strip_suffix(black)?.strip_suffix(['-', '–', ':'])?.strip_suffix(white);
    let results =
        [("1", "0"), ("0", "1"), ("1/2", "1/2"), ("½", "½"), ("1/2", "0"), ("0", "1/2"), ("½", "0"), ("0", "½")];
    results.into_iter().find_map(strip).unwrap_or(word)
}

/// A glyph, an en-passant mark or the sign of an unfinished game that stands alone.
fn is_scoresheet_mark(word: &str) -> bool {
    let is_glyph = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok())
        || (!is_null_move(word) && word.chars().all(|c| "+-=/!?±∓∞".contains(c)));
    is_glyph || matches!(word, "*" | "e.p.")
}

fn is_null_move(word: &str) -> bool {
    word.len() > 1 && word.chars().all(|c| c == '-')
}

/// How many of the words make the next move: one in "e4 e5", three in "knight to f3".
///
/// `line` is the number of words in the line, if the first one starts it.
fn count_move_words(words: &[&str], line: Option<usize>, read: impl Fn(&str) -> Result<Move, Refusal>) -> usize {
    let first = |count: usize| read(&words[..count].join(" ")).map_err(|refusal| refusal.code());
    let is_readable = |word: &&str| !read(word).is_err_and(|refusal| refusal.code() == Code::Unreadable);
    let are_moves = words.iter().take(2).all(is_readable);
    if are_moves && first(1).is_ok() {
        return 1;
    }
    // "e2 e4" is one move, but "e4 e5" is two when nothing stands on e4.
    let whole_line =
        line.filter(|&count| count > 1 && !is_null_move(words[count - 1]) && first(count) != Err(Code::Unreadable));
    if let Some(count) = whole_line.filter(|&count| first(count).is_ok()) {
        return count;
    } else if are_moves {
        return whole_line.filter(|&count| first(count) != Err(Code::NoPiece)).unwrap_or(1);
    }
    let before_null_move = words.iter().take_while(|word| !is_null_move(word)).count();
    let readings: Vec<_> = (1..=before_null_move).map(|count| (count, first(count))).collect();
    let mut readable = readings.iter().filter(|(_, reading)| *reading != Err(Code::Unreadable));
    let longest = match readings.iter().find_map(|(_, reading)| reading.ok()) {
        // "check" adds nothing to a move, and the words after that belong to the next.
        Some(legal) if legal.castling().is_none() => readable.rfind(|(_, reading)| *reading == Ok(legal)),
        // "castle" may be legal where "castle long" is not.
        _ => readable.next_back(),
    };
    // A line of words that make no move is quoted whole.
    let prose = line.filter(|_| words[0].chars().all(char::is_alphabetic));
    longest.map(|&(count, _)| count).or(prose).unwrap_or(1)
}

fn play_move(
    game: &mut Game,
    text: String,
    move_number: Option<MoveNumber>,
    read: impl Fn(&str) -> Result<Move, Refusal>,
) -> Result<(), IllegalMove> {
    let position = *game.position();
    let due = position.fullmove_number();
    // Numbers are often wrong and mostly ignored. But a move that is left out would give the next to the wrong side.
    let (turn, number) = match move_number {
        Some(MoveNumber::Black) => (Color::Black, due),
        // Those who number every ply have reached 4 by Black's second move.
        Some(MoveNumber::White(number)) if number.checked_sub(1) == Some(due) && game.plies().len() > 2 => {
            (Color::White, if position.turn() == Color::Black { number } else { due })
        }
        _ => (position.turn(), due),
    };
    let is_up_to_the_move = game.outcome().is_none() && turn == position.turn();
    let uci = if is_up_to_the_move { read(&text).map(|legal| position.uci(legal)) } else { Ok(text.clone()) };
    uci.and_then(|uci| game.act(turn, Action::Move(&uci), Duration::ZERO)).map_err(|refusal| IllegalMove {
        text,
        refusal,
        turn,
        number,
    })
}
