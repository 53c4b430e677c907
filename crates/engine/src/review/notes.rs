//! Findings as text to store.
//!
//! After the heading, each position has a line: its score, the score of the next best move or `?`, and the best play in
//! UCI. Between those moves, `=` gives the score that a new search found there. A score is for the side to move, in
//! centipawns or, after `#`, in moves to mate.

use touchmove_rules::{Move, Position};

use super::game_analysis::{GameAnalysis, PositionAnalysis};
use crate::{endings, types::value::Score};

/// The first version had none, and scored drawn endings as wins.
const HEADER: &str = "version 2\n";

/// The first version's searches of a position with more men than this did not turn on an ending.
const MAX_PIECES_NEAR_ENDING: u32 = endings::MAX_PIECES + 4;

pub fn write(analysis: &GameAnalysis) -> String {
    let format_score = |score| match score {
        Score::Centipawns(centipawns) => centipawns.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    };
    let line = |(position, found): (&Position, &PositionAnalysis)| {
        let mut words = vec![format_score(found.score), found.second_best.map_or("?".into(), format_score)];
        for (plies, (before, legal)) in (1..).zip(position.walk(&found.line)) {
            words.push(before.uci(legal));
            words.extend(
                found
                    .rechecks
                    .iter()
                    .find(|rechecks| rechecks.0 == plies)
                    .map(|rechecks| format!("={}", format_score(rechecks.1))),
            );
        }
        words.join(" ")
    };
    HEADER.to_owned() + &analysis.positions.iter().zip(&analysis.results).map(line).collect::<Vec<_>>().join("\n")
}

pub fn read(start: &Position, moves: &[Move], notes: &str) -> Option<GameAnalysis> {
    let analysis = GameAnalysis::new(start, moves);
    let has_no_ending = || {
        analysis
            .positions
            .last()
            .is_some_and(|last| endings::piece_count(last) > MAX_PIECES_NEAR_ENDING && !endings::is_dead(last))
    };
    let notes = notes.strip_prefix(HEADER).or_else(|| has_no_ending().then_some(notes))?;
    if notes.lines().count() != analysis.positions.len() {
        return None;
    }
    let found =
        analysis.positions.iter().zip(notes.lines()).map(|(&position, line)| parse_position_analysis(position, line));
    Some(GameAnalysis { results: found.collect::<Option<_>>()?, ..analysis })
}

fn parse_position_analysis(mut position: Position, text: &str) -> Option<PositionAnalysis> {
    let mut words = text.split(' ');
    let mut found = PositionAnalysis {
        score: parse_score(words.next()?)?,
        second_best: parse_score(words.next()?),
        line: Vec::new(),
        rechecks: Vec::new(),
    };
    for word in words {
        if let Some(rechecks) = word.strip_prefix('=') {
            found.rechecks.push((found.line.len(), parse_score(rechecks)?));
        } else {
            let legal = position.read_move(word).ok()?;
            found.line.push(legal);
            position = position.play_unchecked(legal);
        }
    }
    Some(found)
}

fn parse_score(word: &str) -> Option<Score> {
    let number = |digits: &str| digits.parse::<i16>().ok().map(i32::from);
    word.strip_prefix('#').map_or(number(word).map(Score::Centipawns), |moves| number(moves).map(Score::Mate))
}
