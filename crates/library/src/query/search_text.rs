//! Reads what a person types in a search box. Whatever is no FEN, date, result, ECO code, material or move is a word.

use touchmove_protocol::{SearchTerm, SearchTermKind};
use touchmove_rules::{
    Position,
    pgn::{Node, Reader},
};

use super::{Query, QueryError, read_eco, read_result, with_plain_dashes};
use crate::{
    record::RESULTS,
    text::{Material, Period},
};

/// A FEN's fields after the pieces: the turn, castling, en passant and the two counters.
const FEN_FIELDS: [fn(&str) -> bool; 5] = [
    |field| matches!(field, "w" | "b"),
    |field| field.len() <= 4 && field.chars().all(|letter| "KQkqABCDEFGHabcdefgh-".contains(letter)),
    |field| matches!(field.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6']),
    is_number,
    is_number,
];

impl Query {
    pub(super) fn add_search_text(&mut self, text: &str) -> Result<(), QueryError> {
        let all: Vec<&str> = text.split_whitespace().collect();
        let (mut tokens, mut words) = (&all[..], Vec::new());
        while let Some(&first) = tokens.first() {
            let taken = match self.take_fen(tokens)? {
                Some(taken) => Some(taken),
                None => self
                    .take_material(tokens)
                    .or_else(|| self.take_date_in_words(tokens))
                    .or_else(|| self.take_single(first.trim_end_matches([',', ';']))),
            };
            let taken = if taken.is_some() { taken } else { self.take_moves(tokens)? };
            // As in "Tal v Botvinnik".
            let is_versus = tokens.len() > 1 && !words.is_empty() && matches!(first, "v" | "vs" | "vs." | "-");
            if taken.is_none() && !is_versus {
                words.push(first);
            }
            tokens = &tokens[taken.unwrap_or(1)..];
        }
        if !words.is_empty() {
            let words = words.join(" ");
            (self.words, self.words_have_comma) = (Some(super::name_or_nobody(&words)), words.contains(','));
            self.terms.insert(0, SearchTerm { kind: SearchTermKind::Words, text: words });
        }
        Ok(())
    }

    fn add_term(&mut self, kind: SearchTermKind, text: impl ToString) {
        self.terms.push(SearchTerm { kind, text: text.to_string() });
    }

    /// Each of these returns how many of the first tokens it has read, if they are of its kind.
    fn take_fen(&mut self, tokens: &[&str]) -> Result<Option<usize>, QueryError> {
        if tokens[0].matches('/').count() < 5 || tokens[0].contains("//") {
            return Ok(None);
        }
        let taken = 1 + tokens[1..].iter().zip(FEN_FIELDS).take_while(|(token, fits)| fits(token)).count();
        let position: Position = tokens[..taken].join(" ").parse().map_err(QueryError::Fen)?;
        self.positions.push(position);
        self.add_term(SearchTermKind::Fen, position.fen());
        Ok(Some(taken))
    }

    /// Here it needs capitals, and both kings or a "v", so that no name is taken for it.
    fn take_material(&mut self, tokens: &[&str]) -> Option<usize> {
        let taken = if matches!(tokens.get(1), Some(&("v" | "vs" | "vs." | "-"))) { tokens.len().min(3) } else { 1 };
        let text = tokens[..taken].join(" ");
        let is_plain = (taken == 3 || text.matches('K').count() == 2) && !text.contains(['p', 'n', 'b', 'r', 'q']);
        let material = Material::parse(&text).filter(|_| is_plain)?;
        self.materials.push(material);
        self.add_term(SearchTermKind::Material, material);
        Some(taken)
    }

    fn take_date_in_words(&mut self, tokens: &[&str]) -> Option<usize> {
        // The longest is "24 de junio de 2025".
        let read = |taken: usize| Some((taken, Period::from_words(tokens.get(..taken)?)?));
        let (taken, date) = (2..=5).find_map(read)?;
        self.periods.push([Some(date); 2]);
        self.add_term(SearchTermKind::Date, date);
        Some(taken)
    }

    fn take_single(&mut self, token: &str) -> Option<usize> {
        if let Some(result) = read_result(token) {
            self.results.push(result);
            self.add_term(SearchTermKind::Result, RESULTS[usize::from(result)]);
        } else if let Some(range) = read_eco(token) {
            self.add_term(SearchTermKind::Eco, span(range.start(), range.end()).to_uppercase());
            self.eco.push(range);
        } else {
            let [since, until] = read_dates(&with_plain_dashes(token))?;
            self.periods.push([Some(since), Some(until)]);
            self.add_term(SearchTermKind::Date, span(&since.to_string(), &until.to_string()));
        }
        Some(1)
    }

    /// Without a move number, what is no legal game may be a name such as "b4".
    fn take_moves(&mut self, tokens: &[&str]) -> Result<Option<usize>, QueryError> {
        let is_part = |token: &&&str| is_move(without_number(token)) || is_move_number(token);
        let run = &tokens[..tokens.iter().take_while(is_part).count()];
        // The number of a move that is still being typed counts as read, but not a number that stands alone.
        let taken = run.iter().rposition(|token| !is_number(token)).map_or(0, |last| last + 1);
        let Some(last_move) = run.iter().rposition(|token| !is_move_number(token)) else { return Ok(None) };
        let moves = run[..=last_move].join(" ");
        let is_numbered = moves.starts_with("1.") || moves.starts_with("1 ");
        match Reader::new(moves.as_bytes()).next() {
            Some(Ok(Ok(game))) if !game.main_line().nodes().is_empty() => {
                self.positions.extend(game.main_line().nodes().last().map(Node::after));
                let written = game.to_string();
                let movetext = written.rsplit("]\n").next().unwrap_or_default().split_whitespace();
                self.add_term(
                    SearchTermKind::Moves,
                    movetext.filter(|&word| word != "*").collect::<Vec<_>>().join(" "),
                );
                Ok(Some(taken))
            }
            Some(Ok(Err(fault))) if is_numbered => Err(QueryError::Moves(fault)),
            _ => Ok(None),
        }
    }
}

fn span(first: &str, last: &str) -> String {
    if first == last { first.to_owned() } else { format!("{first}–{last}") }
}

/// Reads a date, or a range of years such as `2020-2024`. A number that could hardly be a year of chess stays a word.
fn read_dates(token: &str) -> Option<[Period; 2]> {
    let year = |text: &str| text.parse::<u16>().ok().filter(|year| (1400..=2099).contains(year)).and(text.parse().ok());
    match token.split_once('-') {
        _ if is_number(token) => year(token).map(|year| [year; 2]),
        Some((first, last)) if last.len() == 4 && is_number(last) && first.len() == 4 => {
            Some([year(first)?, year(last)?])
        }
        _ => Period::from_any_order(token).map(|date| [date; 2]),
    }
}

fn is_number(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

fn without_number(token: &str) -> &str {
    let after_digits = token.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after_digits.starts_with(['.', '…']) { after_digits.trim_start_matches(['.', '…']) } else { token }
}

fn is_move_number(token: &str) -> bool {
    without_number(token).is_empty() || (is_number(token) && token.len() <= 3)
}

/// Whether it is shaped like a move, with any language's piece letter. The rules then say whether it is one.
fn is_move(token: &str) -> bool {
    let token = with_plain_dashes(token.trim_end_matches(['+', '#', '!', '?', ',']));
    let has_square = token.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let others = token.chars().filter(|letter| !matches!(letter, 'a'..='h' | '1'..='8' | 'x' | ':' | '-' | '='));
    let is_castling = matches!(token.replace(['0', 'o'], "O").as_str(), "O-O" | "O-O-O");
    is_castling || (has_square && token.chars().count() <= 8 && others.count() <= 1)
}
