//! Parses the arguments of `position` and `go`. Each error is a sentence for `info string`.

use std::time::Duration;

use touchmove_rules::{Color, Position, Variant};

use crate::search::{Clock, Limits, RootPosition};

/// A year, which keeps all arithmetic on times from overflowing.
const MAX_MILLISECONDS: i64 = 365 * 24 * 3_600_000;

/// The first word of a trimmed text, and all that follows it with its own spaces.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The whole command is refused if any of it is wrong.
pub fn parse_position(words: &[&str], is_chess960: bool) -> Result<RootPosition, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] if is_chess960 => Position::default().into_chess960(),
        ["startpos"] => Position::default(),
        ["fen", fields @ ..] => Position::from_fen(&fields.join(" "), is_chess960.then_some(Variant::Chess960))
            .map_err(|error| error.to_string())?,
        _ => return Err("A position is \"startpos\", or \"fen\" and a FEN, and then any \"moves\".".into()),
    };
    let mut root = RootPosition::new(start);
    for (number, &text) in moves.iter().enumerate().skip(1) {
        let position = root.position();
        let refused = |reason: &str| format!("Ply {number} is refused. {reason}");
        if text == "0000" {
            let next = position.pass().ok_or_else(|| refused("There is no passing in check."))?;
            root.advance(None, next);
        } else {
            let legal = position.read_move(text).map_err(|refusal| refused(&refusal.to_string()))?;
            root.play_moves(&[legal]);
        }
    }
    Ok(root)
}

/// Parses the limits of `go`. Words that make no sense are ignored, as the protocol asks.
pub fn parse_limits(words: &[&str], position: &Position) -> Limits {
    let number = |name: &str| {
        let given = words.windows(2).find(|pair| pair[0] == name)?[1].parse::<f64>().ok()?;
        // A clock may have gone below zero.
        Some((given as i64).max(0))
    };
    let time = |name| number(name).map(|given| Duration::from_millis(given.min(MAX_MILLISECONDS) as u64));
    let count = |name| number(name).map(|given| given.min(i32::MAX.into()) as i32);
    let (left, increment) = if position.turn() == Color::White { ("wtime", "winc") } else { ("btime", "binc") };
    let clock = time(left).map(|left| Clock {
        left,
        increment: time(increment).unwrap_or_default(),
        moves_to_go: count("movestogo").filter(|&moves| moves > 0).map(|moves| moves as u32),
    });
    let after_searchmoves = words.iter().skip_while(|&&word| word != "searchmoves");
    Limits {
        depth: count("depth"),
        nodes: number("nodes").map(|nodes| nodes as u64),
        mate: count("mate"),
        move_time: time("movetime"),
        clock,
        moves: after_searchmoves
            .filter(|word| word.starts_with(char::is_alphabetic))
            .filter_map(|text| position.read_move(text).ok())
            .collect(),
        ..Limits::default()
    }
}
