//! Reading the arguments of UCI's commands. Each error is a sentence for `info string`.

use std::time::Duration;

use touchmove_rules::{Color, Position};

use crate::{
    engine::Situation,
    limits::{Clock, Limits},
};

/// A year, which keeps all arithmetic on times from overflowing.
const LONGEST_MILLISECONDS: i64 = 365 * 24 * 3_600_000;

pub struct Go {
    pub limits: Limits,
    pub is_pondering: bool,
    /// The answer must wait for `stop`.
    pub is_infinite: bool,
}

/// The whole command is refused if any of it is wrong.
pub fn position(words: &[&str], is_chess960: bool) -> Result<Situation, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start: Position = match start {
        ["startpos"] => Position::default(),
        ["fen", fields @ ..] => fields.join(" ").parse().map_err(|error| format!("{error}"))?,
        _ => return Err("A position is \"startpos\", or \"fen\" and a FEN, and then any \"moves\".".into()),
    };
    let mut situation = Situation::new(if is_chess960 { start.into_chess960() } else { start });
    for (number, &text) in moves.iter().enumerate().skip(1) {
        let position = situation.position();
        let next = match text {
            "0000" => position.pass().ok_or_else(|| "There is no passing in check.".to_owned()),
            _ => position.read_move(text).map(|legal| position.play_unchecked(legal)).map_err(|why| why.to_string()),
        };
        situation.advance(next.map_err(|why| format!("Ply {number} is refused. {why}"))?);
    }
    Ok(situation)
}

/// Words that make no sense are passed over, as the protocol asks.
pub fn go(words: &[&str], position: &Position) -> Go {
    let has = |name| words.contains(&name);
    let number = |name: &str| {
        let given = words.windows(2).find(|pair| pair[0] == name)?[1].parse::<f64>().ok()?;
        // A clock may have gone below zero.
        Some((given as i64).max(0))
    };
    let time = |name| number(name).map(|given| Duration::from_millis(given.min(LONGEST_MILLISECONDS) as u64));
    let count = |name| number(name).map(|given| given.min(i32::MAX.into()) as i32);
    let (left, increment) = if position.turn() == Color::White { ("wtime", "winc") } else { ("btime", "binc") };
    let clock = time(left).map(|left| Clock {
        left,
        increment: time(increment).unwrap_or_default(),
        moves_to_go: count("movestogo").filter(|&moves| moves > 0).map(|moves| moves as u32),
    });
    let after_searchmoves = words.iter().skip_while(|&&word| word != "searchmoves");
    let limits = Limits {
        depth: count("depth"),
        nodes: number("nodes").map(|nodes| nodes as u64),
        mate: count("mate"),
        move_time: time("movetime"),
        clock,
        moves: after_searchmoves
            .filter(|word| word.starts_with(char::is_alphabetic))
            .filter_map(|text| position.read_move(text).ok())
            .collect(),
    };
    let has_end = limits.depth.is_some()
        || limits.nodes.is_some()
        || limits.mate.is_some()
        || limits.move_time.is_some()
        || clock.is_some();
    Go { limits, is_pondering: has("ponder"), is_infinite: has("infinite") || !has_end }
}
