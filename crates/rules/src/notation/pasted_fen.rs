//! Extracts a FEN's fields from the text that it was pasted with: a tag, a link, a sentence or an EPD line.

use super::is_blank;

/// The EPD operations that are recognised even if the line lacks its semicolons.
const COMMON_OPCODES: [&str; 5] = ["am", "bm", "id", "hmvc", "fmvn"];

/// The names for Chess960 in a link's path or query.
const CHESS960_NAMES: [&str; 3] = ["chess960", "fischerandom", "fischerrandom"];

pub struct PastedFen {
    /// Whether the text is a link that names Chess960.
    pub is_chess960: bool,
    /// The placement and what follows it, without any EPD operations.
    pub fields: Vec<String>,
    /// The EPD operations, without their quoted strings.
    operations: String,
}

struct Field {
    text: String,
    offset: usize,
}

impl PastedFen {
    pub fn parse(text: &str) -> PastedFen {
        let text = unescape(text);
        let is_chess960 = is_link(&text) && names_chess960(&text);
        let text = if is_link(&text) { fen_in_link(&text) } else { &text };
        let (mut fields, mut operations) = (split_fields(text), String::new());
        if let Some(offset) = start_of_operations(text, &fields) {
            fields = split_fields(&text[..offset]);
            operations = text[offset..].split(['"', '“', '”']).step_by(2).collect();
        }
        PastedFen { is_chess960, fields: fields.into_iter().map(|field| field.text).collect(), operations }
    }

    /// The first operand of an EPD operation. It is empty if the operation has none.
    pub fn operand(&self, opcode: &str) -> Option<&str> {
        self.operations.split(';').find_map(|operation| {
            let mut words = operation.split(is_separator).filter(|word| !word.is_empty());
            (words.next()? == opcode).then(|| words.next().unwrap_or_default())
        })
    }
}

/// Decodes percent escapes such as `%2F`. Only ASCII is decoded, since a FEN has nothing else.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend(["%", part]),
        }
    }
    plain
}

fn is_separator(character: char) -> bool {
    is_blank(character) || "_+=[]()<>\"'`‘’“”".contains(character)
}

/// Whether a scheme, a host's name or a query's `fen=` comes before the first slash.
fn is_link(text: &str) -> bool {
    let (head, tail) = text.split_once('/').unwrap_or_default();
    let ending = head.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_host = ending.len() >= 2 && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    (head.ends_with(':') && tail.starts_with('/')) || is_host || head.contains("fen=")
}

fn names_chess960(link: &str) -> bool {
    let is_name = |part: &str| CHESS960_NAMES.iter().any(|name| part.eq_ignore_ascii_case(name));
    link.trim_end().split(['/', '?', '&', '#']).any(|part| is_name(part.strip_prefix("variant=").unwrap_or(part)))
}

/// The part of a link that looks most like a FEN: the path, the fragment or a parameter of the query.
fn fen_in_link(link: &str) -> &str {
    let is_rank = |text: &&str| !text.is_empty() && text.chars().all(|c| "12345678PNBRQKpnbrqk".contains(c));
    let part = link.split(['?', '&', '#']).max_by_key(|part| part.split('/').filter(is_rank).count()).unwrap_or(link);
    part.trim_end().trim_end_matches('/')
}

/// Splits the text into fields, and drops those before the piece placement.
fn split_fields(text: &str) -> Vec<Field> {
    let (mut fields, mut end): (Vec<Field>, usize) = (Vec::new(), 0);
    for piece in text.trim_end_matches(|c| is_separator(c) || ".,;".contains(c)).split_inclusive(is_separator) {
        let (word, offset) = (piece.trim_end_matches(is_separator), end);
        end += piece.len();
        match fields.last_mut().map(|last| &mut last.text) {
            _ if word.is_empty() => {}
            // The ranks may be spaced out, or wrapped over lines.
            Some(ranks) if word.starts_with('/') || (ranks.ends_with('/') && ranks.matches('/').count() < 8) => {
                ranks.push_str(word)
            }
            _ => fields.push(Field { text: word.to_owned(), offset }),
        }
    }
    let placement = (0..fields.len()).rev().max_by_key(|&index| fields[index].text.matches('/').count().min(7));
    fields.drain(..placement.unwrap_or(0));
    if let Some(Field { text: path, .. }) = fields.first_mut().filter(|first| is_link(&first.text)) {
        path.drain(..path.rmatch_indices('/').nth(7).map_or(0, |(at, _)| at + 1));
    }
    fields
}

/// Where the EPD operations start: after the fourth field or the counters. Some files put a semicolon before the first.
fn start_of_operations(text: &str, fields: &[Field]) -> Option<usize> {
    let fourth = fields.get(3)?.offset;
    let semicolon = text[fourth..].find(';').map(|at| fourth + at);
    let word = fields[4..].iter().find(|field| field.text.starts_with(|c: char| c.is_ascii_alphabetic()));
    let opcode = word.filter(|word| semicolon.is_some() || COMMON_OPCODES.contains(&word.text.as_str()));
    semicolon.into_iter().chain(opcode.map(|opcode| opcode.offset)).min()
}
