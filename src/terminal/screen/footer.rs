//! The rows under the board: the last notice, the status, the prompt and the buttons.

use ratatui::{
    layout::{Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};
use textwrap::{Options, WordSplitter};
use touchmove_rules::Role;
use unicode_width::UnicodeWidthStr;

use super::drawing::{Drawing, Target};
use crate::{
    format::review::{judgement_name, judgement_sign, slip_sentence},
    format::scoresheet,
    terminal::{
        controller::{Offer, actions::open_offers},
        describe,
        game::Phase,
        text::{sentences, truncate},
    },
};

pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// Wraps text and keeps its indent. It never breaks at a hyphen, which would split "O-O" or a link.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let indent = &text[..text.len() - text.trim_start().len()];
    let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation).subsequent_indent(indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The lines that describe the present state, the most urgent first.
pub fn status_lines(drawing: &Drawing) -> Vec<String> {
    let (controller, game) = (drawing.controller, &drawing.controller.game);
    if let Some(question) = &controller.question {
        return vec![question.text.clone()];
    }
    if drawing.view.promotion.is_some() {
        return vec!["Promote to a queen, rook, bishop or knight: press Q, R, B or N.".into()];
    }
    if let Some(plies) = drawing.view.viewing {
        return vec![
            review_line_at(drawing, plies).unwrap_or("This is an earlier position. Press End to return.".into()),
        ];
    }
    if let Some(invitation) = controller.invitation() {
        let ask = controller.outbox.outage_line(game).unwrap_or("Send this link to your opponent:".into());
        return vec![ask, invitation.link.to_string(), invitation.reach().into()];
    }
    let is_in_check = game.mover().is_some() && game.position().is_check() && !drawing.view.shows_ways_out;
    let last = [
        controller.is_task_running.then(|| "One moment...".into()),
        controller.alerts.absence_line(game),
        controller.premove.as_ref().filter(|_| game.is_live()).map(|text| format!("Premove {text}. Esc cancels it.")),
        controller.is_offering_draw.then(|| "Your draw offer goes with your next move.".into()),
        is_in_check.then(|| "Type ways to see the ways out of check.".into()),
        controller.player.reminder(game),
        // Until the first move, it is among the terms.
        describe::opening_line(game).filter(|_| game.phase() == Phase::Ongoing && !game.plies.is_empty()),
    ];
    controller
        .outbox
        .outage_line(game)
        .into_iter()
        .chain(describe::pending_offers(game))
        .chain(last.into_iter().flatten())
        .collect()
}

/// The review's verdict on the move that leads to the position after `plies`, if that move was an error.
fn review_line_at(drawing: &Drawing, plies: usize) -> Option<String> {
    let index = plies.checked_sub(1)?;
    let (reviewed, ply) =
        (drawing.controller.review.as_ref()?.moves.get(index)?, drawing.controller.game.plies.get(index)?);
    let judgement = reviewed.judgement?;
    let (sign, name) = (judgement_sign(judgement), judgement_name(judgement));
    let comparison = reviewed.comparison.as_ref();
    let easier = comparison.and_then(|comparison| comparison.easier_line.first());
    let or_easier = easier.map(|&easier| format!(", or the easier {}", ply.before.san(easier))).unwrap_or_default();
    Some(sentences([
        format!("{}{sign} {name}", scoresheet(&ply.before, &[ply.played])),
        reviewed.reason.as_ref().map(ToString::to_string).unwrap_or_default(),
        format!("Better was {}{or_easier}", scoresheet(&ply.before, reviewed.best_line.get(..1)?)),
        comparison.and_then(slip_sentence).unwrap_or_default(),
    ]))
}

pub fn draw_messages(drawing: &mut Drawing, area: Rect) {
    let styled =
        |text: &str, style: Style| wrap(text, area.width).into_iter().map(move |line| Line::styled(line, style));
    let mut lines = Vec::new();
    if let Some(notice) = &drawing.view.notice {
        lines.extend(styled(&notice.text, if notice.is_refusal { drawing.theme.alert() } else { Style::new() }));
    }
    let style =
        if drawing.controller.outbox.outage().is_some() { drawing.theme.alert() } else { drawing.theme.strong() };
    let status_lines = status_lines(drawing);
    // Give each status its own line if there is room, and otherwise run them together.
    let apart: Vec<Line> = status_lines.iter().flat_map(|text| styled(text, style)).collect();
    if lines.len() + apart.len() <= area.height.into() {
        lines.extend(apart);
    } else {
        lines.extend(styled(&status_lines.join(" "), style));
    }
    let top = area.bottom() - area.height.min(lines.len() as u16);
    for (y, line) in (top..area.bottom()).zip(lines) {
        line.render(Rect { y, height: 1, ..area }, &mut drawing.cells);
    }
}

pub fn draw_prompt(drawing: &mut Drawing, row: Rect) {
    let game = &drawing.controller.game;
    let style =
        if game.mover().is_some() || game.is_my_pick() { drawing.theme.accent() } else { drawing.theme.faint() };
    let label = format!("{} > ", truncate(&describe::turn_line(game), usize::from(row.width) / 2));
    let room = usize::from(row.width).saturating_sub(label.width() + 1);
    let typed = &drawing.view.typed;
    // If the typed text is too wide, show its end.
    let mut ends = typed.char_indices().map(|(start, _)| &typed[start..]);
    let line = Line::from(vec![
        Span::styled(label, style),
        Span::raw(ends.find(|end| end.width() <= room).unwrap_or_default()),
    ]);
    drawing.caret = Some(Position::new(row.x + (line.width() as u16).min(row.width - 1), row.y));
    line.render(row, &mut drawing.cells);
}

/// Draws as many buttons as fit. Each is labelled with the command that it runs.
pub fn draw_buttons(drawing: &mut Drawing, row: Rect) {
    let buttons: Vec<(String, Target)> = match drawing.view.promotion {
        Some(_) => PROMOTIONS.map(|role| (role.to_string(), Target::Promotion(role))).into(),
        None => button_commands(drawing).into_iter().map(|word| (word.clone(), Target::Command(word))).collect(),
    };
    let mut x = row.x;
    for (label, target) in buttons {
        let button = match drawing.theme.button() {
            Some(style) => Span::styled(format!(" {label} "), style),
            None => Span::raw(format!("[{label}]")),
        };
        let place = Rect { x, width: button.width() as u16, ..row };
        if place.right() > row.right() {
            break;
        }
        button.render(place, &mut drawing.cells);
        drawing.targets.push((place, target));
        x = place.right() + 1;
    }
}

/// The commands that apply now, the most urgent first.
fn button_commands(drawing: &Drawing) -> Vec<String> {
    let (controller, game) = (drawing.controller, &drawing.controller.game);
    if controller.question.is_some() {
        return vec!["yes".into(), "no".into()];
    }
    if game.challenges_you() {
        let accept: &[&str] = if game.details.rated { &["accept rated", "accept unrated"] } else { &["accept"] };
        return accept.iter().chain(&["decline", "games", "help", "quit"]).map(|&word| word.into()).collect();
    }
    let is_held = game.terms.hold.is_some();
    let answers = open_offers(game).into_iter().filter(|_| !is_held).filter_map(|open| match open.offer {
        Offer::Takeback => Some("takeback"),
        Offer::Draw => Some("draw"),
        Offer::Hints => Some("hints"),
        Offer::Pause if !game.terms.paused => Some("pause"),
        Offer::Pause | Offer::Rematch => None,
    });
    let answers = answers.flat_map(|offer| ["accept", "decline"].map(|answer| format!("{answer} {offer}")));
    let (is_seated, is_over) = (!game.seats.is_empty(), game.phase() == Phase::Over);
    let is_playing = is_seated && game.phase() == Phase::Ongoing && !is_held;
    let may_abort = game.actor().is_some_and(|seat| game.terms.may[seat].abort);
    let has_asked_rematch = game.terms.rematch.is_some() && game.terms.rematch == game.you();
    let words = [
        ("left", game.is_my_pick()),
        ("right", game.is_my_pick()),
        ("resume", is_playing && !game.is_live()),
        ("claim", (game.may_claim_draw() && !game.terms.claims.is_empty()) || controller.alerts.may_claim_game(game)),
        ("takeback", game.takeback_seat().is_some_and(|seat| game.terms.may[seat].take_back)),
        ("draw", is_playing && !may_abort && game.terms.draw_offer.is_none()),
        ("resign", is_playing && !may_abort),
        ("abort", may_abort),
        ("hint", is_playing && game.actor().is_some_and(|seat| game.has_hints(seat))),
        ("ways", game.mover().is_some() && game.position().is_check()),
        (
            "rematch",
            is_over
                && is_seated
                && game.color_of(game.picker()).is_some()
                && !game.terms.declined
                && game.details.paired.is_none()
                && !has_asked_rematch,
        ),
        ("rematch off", has_asked_rematch),
        ("decline rematch", is_seated && game.terms.rematch.is_some() && !has_asked_rematch),
        ("games", controller.player.reminder(game).is_some()),
        ("review", is_over && !game.plies.is_empty()),
        ("save", is_over && !game.plies.is_empty()),
        ("new", is_over),
        ("computer", is_over || (game.you().is_none() && is_seated && game.plies.is_empty())),
        ("flip", matches!(game.phase(), Phase::Ongoing | Phase::Over)),
        ("help", true),
        ("quit", true),
    ];
    answers.chain(words.into_iter().filter(|&(_, applies)| applies).map(|(word, _)| word.into())).collect()
}
