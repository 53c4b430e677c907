//! Findings as text. It is stored, so what was once written must always read.
//!
//! Each position has a line: its score, the score of the next best move or `?`, and the best play in UCI. A score is
//! for the side to move, in centipawns or, after `#`, in moves to mate.

use touchmove_rules::{Move, Position};

use super::findings::{Finding, Findings};
use crate::value::Score;

pub fn write(findings: &Findings) -> String {
    let spelt = |score| match score {
        Score::Centipawns(centipawns) => centipawns.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    };
    let line = |(position, found): (&Position, &Finding)| {
        let scores = [spelt(found.score), found.second.map_or("?".into(), spelt)];
        let moves = position.walk(&found.line).map(|(before, legal)| before.uci(legal));
        scores.into_iter().chain(moves).collect::<Vec<_>>().join(" ")
    };
    findings.positions.iter().zip(&findings.found).map(line).collect::<Vec<_>>().join("\n")
}

pub fn read(start: &Position, moves: &[Move], notes: &str) -> Option<Findings> {
    let findings = Findings::new(start, moves);
    if notes.lines().count() != findings.positions.len() {
        return None;
    }
    let found = findings.positions.iter().zip(notes.lines()).map(|(&position, line)| finding(position, line));
    Some(Findings { found: found.collect::<Option<_>>()?, ..findings })
}

fn finding(mut position: Position, line: &str) -> Option<Finding> {
    let mut words = line.split(' ');
    let (score, second) = (score(words.next()?)?, score(words.next()?));
    let line =
        words.map(|word| position.read_move(word).ok().inspect(|&legal| position = position.play_unchecked(legal)));
    Some(Finding { score, line: line.collect::<Option<_>>()?, second })
}

fn score(word: &str) -> Option<Score> {
    let number = |digits: &str| digits.parse::<i16>().ok().map(i32::from);
    word.strip_prefix('#').map_or(number(word).map(Score::Centipawns), |moves| number(moves).map(Score::Mate))
}
