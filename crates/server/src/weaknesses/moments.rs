//! The games and positions behind a row.

use touchmove_protocol::{Move, PlayedError, WeakMoment, WeaknessGame};
use touchmove_rules::{Color, Language};

use super::{
    findings::FoundError,
    game::{LostWin, ReviewedGame},
    topics::{Topic, topics_of},
};
use crate::analysis::Line;

/// `None` if the game adds no error to the row with this id.
pub fn game_in_row(game: &ReviewedGame, row: &str, language: Language) -> Option<WeaknessGame> {
    let played = &game.played;
    let moments: Vec<WeakMoment> = if row == Topic::UNWON.id() {
        let lost = game.lost_win(played.color)?;
        let error = game.findings.error_at(lost.ply()).filter(|_| matches!(lost, LostWin::Error(_)));
        let ended_winning = matches!(lost, LostWin::Ended(_));
        vec![WeakMoment { ended_winning, ..moment(game, lost.ply(), error, language) }]
    } else {
        let errors = game.counted_plies(played.color).filter_map(|ply| game.findings.error_at(ply));
        let in_row = errors.filter(|error| topics_of(game, error.ply).any(|topic| topic.id() == row));
        in_row.map(|error| moment(game, error.ply, Some(error), language)).collect()
    };
    (!moments.is_empty()).then(|| WeaknessGame {
        collection: played.collection.clone(),
        number: played.number,
        white: played.name(Color::White).map(Into::into),
        black: played.name(Color::Black).map(Into::into),
        date: played.tree.tag("Date").and_then(known_date),
        result: played.tree.result(),
        color: played.color.into(),
        chess960: played.line.start().is_chess960(),
        moments,
    })
}

/// The plies about which an answer could tell something: either side's errors, and where a win went.
pub fn told_plies(game: &ReviewedGame) -> Vec<usize> {
    let lost_win = game.lost_win(game.played.color).map(|lost| lost.ply());
    game.findings.errors.iter().map(|error| error.ply).chain(lost_win).collect()
}

fn moment(game: &ReviewedGame, ply: usize, error: Option<&FoundError>, language: Language) -> WeakMoment {
    let Line { moves, positions } = &game.played.line;
    let position = &positions[ply];
    WeakMoment {
        ply: ply as u32,
        move_number: position.fullmove_number(),
        fen: position.fen(),
        last: ply.checked_sub(1).map(|last| positions[last].uci(moves[last])),
        chance: game.findings.chance(ply, game.played.color),
        error: error.map(|FoundError { better, reason, .. }| PlayedError {
            played: Move::new(position, moves[ply]),
            better: Move::new(position, *better),
            chance: game.findings.chance(ply + 1, game.played.color),
            reason: reason.as_ref().map(|reason| reason.sentence_in(language)),
            theme: reason.as_ref().map(|reason| reason.theme()),
            missed: reason.as_ref().is_some_and(|reason| reason.is_missed_chance()),
        }),
        ended_winning: false,
    }
}

/// PGN writes `2025.06.??` for a date of which only the month is known.
fn known_date(tag: &str) -> Option<String> {
    let parts: Vec<&str> = tag.split(['.', '-', '/']).take_while(|part| part.parse::<u16>().is_ok()).collect();
    (!parts.is_empty()).then(|| parts.join("-"))
}
