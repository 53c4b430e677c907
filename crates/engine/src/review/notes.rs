//! A game's analysis as text, for storage. What a released version wrote must always be read.
//!
//! After the header, each position has one line of text: its score, the score of the second best move or `?`, and the
//! best line in UCI notation. Among those moves, `=` gives the score of a recheck. A score is for the side to move, in
//! centipawns or, after `#`, in moves to mate. Each alternative follows after `|`, with its score and its line. Older notes
//! have none.

use touchmove_rules::{Move, Position};

use super::game_analysis::{Alternative, GameAnalysis, PositionAnalysis, Recheck};
use crate::{endings, types::value::Score};

/// Version 1 has no header. It scored drawn endings as wins.
const HEADER: &str = "version 2\n";

/// Version 1's scores are trusted only if the game ends with more pieces than this, so that no ending affected them.
const MAX_PIECES_NEAR_ENDING: u32 = endings::MAX_PIECES + 4;

pub fn write(analysis: &GameAnalysis) -> String {
    let entries = analysis.positions.iter().zip(&analysis.results);
    let lines: Vec<String> = entries.map(|(position, result)| format_position_analysis(position, result)).collect();
    HEADER.to_owned() + &lines.join("\n")
}

/// Returns `None` if the notes do not fit the game, or are of version 1 and the game reaches an ending.
pub fn read(start: &Position, moves: &[Move], notes: &str) -> Option<GameAnalysis> {
    let analysis = GameAnalysis::new(start, moves);
    let last = analysis.positions.last()?;
    let body = match notes.strip_prefix(HEADER) {
        Some(body) => body,
        None if endings::piece_count(last) > MAX_PIECES_NEAR_ENDING && !endings::is_dead(last) => notes,
        None => return None,
    };
    if body.lines().count() != analysis.positions.len() {
        return None;
    }
    let entries = analysis.positions.iter().zip(body.lines());
    let results = entries.map(|(&position, line)| parse_position_analysis(position, line)).collect::<Option<_>>()?;
    Some(GameAnalysis { results, ..analysis })
}

fn format_position_analysis(position: &Position, result: &PositionAnalysis) -> String {
    let mut words = vec![format_score(result.score), result.second_best.map_or("?".into(), format_score)];
    for (plies, (before, legal)) in (1..).zip(position.walk(&result.line)) {
        words.push(before.uci(legal));
        if let Some(recheck) = result.rechecks.iter().find(|recheck| recheck.plies == plies) {
            words.push(format!("={}", format_score(recheck.score)));
        }
    }
    for Alternative { score, line } in &result.alternatives {
        words.extend(["|".into(), format_score(*score)]);
        words.extend(position.walk(line).map(|(before, legal)| before.uci(legal)));
    }
    words.join(" ")
}

fn parse_position_analysis(position: Position, text: &str) -> Option<PositionAnalysis> {
    let mut parts = text.split(" | ").map(|part| part.split(' '));
    let mut words = parts.next()?;
    let (score, second_best) = (parse_score(words.next()?)?, parse_score(words.next()?));
    let best = parse_line(position, score, words)?;
    let alternatives = parts.map(|mut words| {
        let found = parse_line(position, parse_score(words.next()?)?, words)?;
        (!found.line.is_empty()).then(|| found.into())
    });
    Some(PositionAnalysis { second_best, alternatives: alternatives.collect::<Option<_>>()?, ..best })
}

fn parse_line<'a>(
    mut position: Position,
    score: Score,
    words: impl Iterator<Item = &'a str>,
) -> Option<PositionAnalysis> {
    let mut result = PositionAnalysis::new(score, Vec::new());
    for word in words {
        if let Some(score) = word.strip_prefix('=') {
            result.rechecks.push(Recheck { plies: result.line.len(), score: parse_score(score)? });
        } else {
            let legal = position.read_move(word).ok()?;
            result.line.push(legal);
            position = position.play_unchecked(legal);
        }
    }
    Some(result)
}

fn format_score(score: Score) -> String {
    match score {
        Score::Centipawns(centipawns) => centipawns.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    }
}

fn parse_score(word: &str) -> Option<Score> {
    let number = |digits: &str| digits.parse::<i16>().ok().map(i32::from);
    match word.strip_prefix('#') {
        Some(moves) => number(moves).map(Score::Mate),
        None => number(word).map(Score::Centipawns),
    }
}
