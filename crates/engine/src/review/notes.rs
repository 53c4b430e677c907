//! Findings as text to store.
//!
//! After the heading, each position has a line: its score, the score of the next best move or `?`, and the best play in
//! UCI. Between those moves, `=` gives the score that a new search found there. A score is for the side to move, in
//! centipawns or, after `#`, in moves to mate.

use touchmove_rules::{Move, Position};

use super::game_analysis::{Finding, Findings};
use crate::{endings, types::value::Score};

/// The first version had none, and scored drawn endings as wins.
const HEADING: &str = "version 2\n";

/// The first version's searches of a position with more men than this did not turn on an ending.
const ENDING_IN_SIGHT: u32 = endings::MOST_MEN + 4;

pub fn write(findings: &Findings) -> String {
    let spelt = |score| match score {
        Score::Centipawns(centipawns) => centipawns.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    };
    let line = |(position, found): (&Position, &Finding)| {
        let mut words = vec![spelt(found.score), found.second.map_or("?".into(), spelt)];
        for (plies, (before, legal)) in (1..).zip(position.walk(&found.line)) {
            words.push(before.uci(legal));
            words.extend(found.later.iter().find(|later| later.0 == plies).map(|later| format!("={}", spelt(later.1))));
        }
        words.join(" ")
    };
    HEADING.to_owned() + &findings.positions.iter().zip(&findings.found).map(line).collect::<Vec<_>>().join("\n")
}

pub fn read(start: &Position, moves: &[Move], notes: &str) -> Option<Findings> {
    let findings = Findings::new(start, moves);
    let has_no_ending = || {
        findings.positions.last().is_some_and(|last| endings::men(last) > ENDING_IN_SIGHT && !endings::is_dead(last))
    };
    let notes = notes.strip_prefix(HEADING).or_else(|| has_no_ending().then_some(notes))?;
    if notes.lines().count() != findings.positions.len() {
        return None;
    }
    let found = findings.positions.iter().zip(notes.lines()).map(|(&position, line)| finding(position, line));
    Some(Findings { found: found.collect::<Option<_>>()?, ..findings })
}

fn finding(mut position: Position, text: &str) -> Option<Finding> {
    let mut words = text.split(' ');
    let mut found =
        Finding { score: score(words.next()?)?, second: score(words.next()?), line: Vec::new(), later: Vec::new() };
    for word in words {
        if let Some(later) = word.strip_prefix('=') {
            found.later.push((found.line.len(), score(later)?));
        } else {
            let legal = position.read_move(word).ok()?;
            found.line.push(legal);
            position = position.play_unchecked(legal);
        }
    }
    Some(found)
}

fn score(word: &str) -> Option<Score> {
    let number = |digits: &str| digits.parse::<i16>().ok().map(i32::from);
    word.strip_prefix('#').map_or(number(word).map(Score::Centipawns), |moves| number(moves).map(Score::Mate))
}
