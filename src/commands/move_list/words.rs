//! Splits a typed or pasted move list into words, and drops its comments, move numbers, glyphs and result.

/// A move, or one word of a move such as "knight to f3".
pub struct Word<'a> {
    pub text: &'a str,
    /// The index of the line or argument that holds the word.
    pub line: usize,
    /// The move number just before the word.
    pub move_number: Option<MoveNumber>,
    /// The filler between that number and the word.
    pub filler: Option<Filler>,
}

/// A sign after a move number. It is either mere punctuation, or stands in for White's missing move.
#[derive(Clone, Copy)]
pub enum Filler {
    /// As in "4.. O-O".
    SpareDot,
    /// As in "4. - O-O".
    Placeholder,
}

/// A move number, which also shows whose move follows.
#[derive(Clone, Copy)]
pub enum MoveNumber {
    /// As in "4.".
    White(u32),
    /// As in "4...".
    Black,
}

/// Removes `{comments}`. An unmatched brace stays, so that it is refused instead of hiding moves.
pub fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, (_, after))) =
        text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        kept.extend([before, " "]);
        text = after;
    }
    kept + text
}

/// Splits text without comments into the words that belong to moves.
pub fn split_words(text: &str) -> Vec<Word<'_>> {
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
        // A run of dashes at the end, or before a move number, is a separator and not a null move. If a move is
        // missing there, the number reveals it.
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

/// Whether people write this sign in place of a move that they cannot read.
fn is_placeholder(filler: char) -> bool {
    "-–—−?*=+!:/".contains(filler)
}

/// Strips a result from the end of a word. It may be joined to the last move, as in "Qxh81-0".
fn without_result(word: &str) -> &str {
    let strip =
        |(white, black): (&str, &str)| word.strip_suffix(black)?.strip_suffix(['-', '–', ':'])?.strip_suffix(white);
    let results =
        [("1", "0"), ("0", "1"), ("1/2", "1/2"), ("½", "½"), ("1/2", "0"), ("0", "1/2"), ("½", "0"), ("0", "½")];
    results.into_iter().find_map(strip).unwrap_or(word)
}

/// Whether the whole word is an annotation glyph, an en-passant mark or the `*` of an unfinished game.
fn is_scoresheet_mark(word: &str) -> bool {
    let is_glyph = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok())
        || (!is_null_move(word) && word.chars().all(|c| "+-=/!?±∓∞".contains(c)));
    is_glyph || matches!(word, "*" | "e.p.")
}

/// Whether the word is a run of dashes, such as "--".
pub fn is_null_move(word: &str) -> bool {
    word.len() > 1 && word.chars().all(|c| c == '-')
}
