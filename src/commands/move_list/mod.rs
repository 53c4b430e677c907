//! Plays a list of moves that was typed or pasted on the command line.

mod words;

use std::{
    fmt::{self, Display, Formatter},
    time::Duration,
};

use touchmove_rules::{Action, Code, Color, Game, Language, Move, Position, Refusal};
use words::{Filler, MoveNumber, Word, is_null_move, split_words, without_comments};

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

/// Typed or pasted moves, with the language of their piece letters.
pub struct MoveList {
    /// The text without its comments, with a line for each argument.
    text: String,
    /// `None` reads each move as if it were typed alone.
    language: Option<Language>,
}

impl MoveList {
    /// Prepares `texts` to be played in `game`. Without a `language` it detects one, and fails if that is ambiguous.
    pub fn new(game: &Game, texts: &[impl AsRef<str>], language: Option<Language>) -> Result<MoveList, CommandError> {
        let text = without_comments(&texts.iter().map(AsRef::as_ref).collect::<Vec<_>>().join("\n"));
        let language = if language.is_some() { language } else { detect_language(game, &split_words(&text))? };
        Ok(MoveList { text, language })
    }

    /// Plays the moves, up to the first that is refused.
    pub fn play(&self, game: &mut Game) -> Result<(), IllegalMove> {
        play_words(game, &split_words(&self.text), self.language, &mut Vec::new())
    }
}

/// The language of the moves taken together, or `None` if that is the default language.
fn detect_language(game: &Game, words: &[Word]) -> Result<Option<Language>, CommandError> {
    // A trial run groups the words into moves. Past the point where it fails, each word counts as one move.
    let mut counts = Vec::new();
    let _ = play_words(&mut game.clone(), words, None, &mut counts);
    let mut texts = words.iter().map(|word| word.text);
    let mut moves: Vec<String> =
        counts.iter().map(|&count| texts.by_ref().take(count).collect::<Vec<_>>().join(" ")).collect();
    moves.extend(texts.map(String::from));
    let Some(language) = Language::detect(game.position(), &moves.iter().map(String::as_str).collect::<Vec<_>>())
    else {
        return Err(CommandError::Usage("These moves are legal in two languages, but differ: give --language.".into()));
    };
    Ok((language != Language::default()).then_some(language))
}

/// Plays the words as moves, and appends the number of words in each played move to `counts`.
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
        let line_length = (starts_line && in_line <= MAX_WORDS_PER_MOVE).then_some(in_line);
        let count = count_move_words(&texts[next..next + ahead.len()], line_length, read);
        let text = texts[next..next + count].join(" ");
        // If Black's reply and the next number follow, the filler is only punctuation, as in "1.- e4 e5 2.- Nf3".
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

/// How many of the words make the next move: one in "e4 e5", three in "knight to f3".
///
/// `line_length` is the number of words in the line, and is given only if `words[0]` starts the line.
fn count_move_words(words: &[&str], line_length: Option<usize>, read: impl Fn(&str) -> Result<Move, Refusal>) -> usize {
    let read_first = |count: usize| read(&words[..count].join(" ")).map_err(|refusal| refusal.code());
    let is_readable = |word: &&str| !read(word).is_err_and(|refusal| refusal.code() == Code::Unreadable);
    let are_moves = words.iter().take(2).all(is_readable);
    if are_moves && read_first(1).is_ok() {
        return 1;
    }
    // "e2 e4" is one move, but "e4 e5" is two when nothing stands on e4.
    let whole_line = line_length
        .filter(|&count| count > 1 && !is_null_move(words[count - 1]) && read_first(count) != Err(Code::Unreadable));
    if let Some(count) = whole_line.filter(|&count| read_first(count).is_ok()) {
        return count;
    } else if are_moves {
        return whole_line.filter(|&count| read_first(count) != Err(Code::NoPiece)).unwrap_or(1);
    }
    let before_null_move = words.iter().take_while(|word| !is_null_move(word)).count();
    let readings: Vec<_> = (1..=before_null_move).map(|count| (count, read_first(count))).collect();
    let mut readable = readings.iter().filter(|(_, reading)| *reading != Err(Code::Unreadable));
    let longest = match readings.iter().find_map(|(_, reading)| reading.ok()) {
        // "check" adds nothing to a move, and the words after that belong to the next.
        Some(legal) if legal.castling().is_none() => readable.rfind(|(_, reading)| *reading == Ok(legal)),
        // "castle" may be legal where "castle long" is not.
        _ => readable.next_back(),
    };
    // A line of words that make no move is quoted whole.
    let prose = line_length.filter(|_| words[0].chars().all(char::is_alphabetic));
    longest.map(|&(count, _)| count).or(prose).unwrap_or(1)
}

/// Plays one move, for the side that its move number shows.
fn play_move(
    game: &mut Game,
    text: String,
    move_number: Option<MoveNumber>,
    read: impl Fn(&str) -> Result<Move, Refusal>,
) -> Result<(), IllegalMove> {
    let position = *game.position();
    let due = position.fullmove_number();
    // Move numbers are often wrong, so they are used only to detect a missing move, which would otherwise give the
    // next move to the wrong side.
    let (turn, number) = match move_number {
        Some(MoveNumber::Black) => (Color::Black, due),
        // Some people number every ply. From Black's second move on, their numbers are too high to match here.
        Some(MoveNumber::White(number)) if number.checked_sub(1) == Some(due) && game.plies().len() > 2 => {
            (Color::White, if position.turn() == Color::Black { number } else { due })
        }
        _ => (position.turn(), due),
    };
    // If the game is over or it is the other side's turn, let the rules report that instead of a reading error.
    let may_move = game.outcome().is_none() && turn == position.turn();
    let uci = if may_move { read(&text).map(|legal| position.uci(legal)) } else { Ok(text.clone()) };
    uci.and_then(|uci| game.act(turn, Action::Move(&uci), Duration::ZERO)).map_err(|refusal| IllegalMove {
        text,
        refusal,
        turn,
        number,
    })
}
