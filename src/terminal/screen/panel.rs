//! The panel beside the board: the players with their clocks and captures, and the moves between them.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::Widget,
};
use touchmove_engine::Judgement;
use touchmove_protocol::Seat;
use touchmove_rules::{Color, Piece, Role};

use super::{
    drawing::{Drawing, Target},
    footer::wrap,
    pieces,
};
use crate::{
    format::review::judgement_sign,
    terminal::{
        describe::{self, clock_face, days_face},
        game::Phase,
        text::truncate,
    },
};

/// Room for "exd8=Q+??" and a gap.
const MOVE_WIDTH: u16 = 10;

pub fn draw(drawing: &mut Drawing, area: Rect) {
    let row = |from_top: u16| Rect { y: area.y + from_top, height: 1, ..area };
    let (near, last) = (drawing.controller.orientation(), area.height - 1);
    for (color, [name, captures, rule]) in [(!near, [0, 1, 2]), (near, [last, last - 1, last - 2])] {
        draw_player(drawing, color, row(name));
        draw_captures(drawing, color, row(captures));
        Line::styled("─".repeat(area.width.into()), drawing.theme.faint()).render(row(rule), &mut drawing.cells);
    }
    draw_moves(drawing, Rect { y: area.y + 3, height: area.height - 6, ..area });
}

/// The seat to show on this colour's side. Until the colours are settled, this player's is at the bottom.
fn seat_at(drawing: &Drawing, color: Color) -> Seat {
    let near = drawing.controller.game.you().unwrap_or(Seat::Host);
    drawing.controller.game.seat_of(color).unwrap_or(if color == drawing.controller.orientation() {
        near
    } else {
        !near
    })
}

fn draw_player(drawing: &mut Drawing, color: Color, row: Rect) {
    let (game, theme, seat) = (&drawing.controller.game, drawing.theme, seat_at(drawing, color));
    let bot = game.details.bot.as_ref().filter(|_| seat == Seat::Guest);
    let level = bot.and_then(|bot| bot.following.map(|it| it.place.level).or(bot.level.map(f64::from)));
    let note = match level {
        _ if drawing.controller.alerts.is_away(game, seat) => Span::styled("  away", theme.alert()),
        Some(level) => Span::styled(format!("  level {level}"), theme.faint()),
        None => Span::styled(game.color_of(seat).map(|color| format!("  {color}")).unwrap_or_default(), theme.faint()),
    };
    let clock = clock(drawing, color).filter(|_| game.color_of(seat).is_some()).unwrap_or_default();
    let room = usize::from(row.width).saturating_sub(clock.width() + note.width() + 3);
    let (marker, style) =
        if game.is_live() && game.turn() == color { ("• ", theme.accent()) } else { ("  ", theme.strong()) };
    let name = Span::styled(format!("{marker}{}", truncate(&describe::label(game, seat), room)), style);
    Line::from(vec![name, note]).render(row, &mut drawing.cells);
    clock.into_right_aligned_line().render(row, &mut drawing.cells);
}

pub fn clock(drawing: &Drawing, color: Color) -> Option<Span<'static>> {
    let game = &drawing.controller.game;
    let style = match (game.is_low_on_time(color), game.running_clock() == Some(color)) {
        (true, true) => drawing.theme.alert().add_modifier(Modifier::REVERSED),
        (true, false) => drawing.theme.alert(),
        (false, true) => drawing.theme.accent().add_modifier(Modifier::REVERSED),
        (false, false) => drawing.theme.strong(),
    };
    let face = if game.details.days.is_some() { days_face } else { clock_face };
    Some(Span::styled(format!(" {} ", face(game.time_left(color)?)), style))
}

/// Draws the pieces that a side has captured, its lead in material, and its score in the series.
fn draw_captures(drawing: &mut Drawing, color: Color, row: Rect) {
    let (game, shown) = (&drawing.controller.game, drawing.view.shown_plies(drawing.controller));
    let own_plies = game.plies[..shown].iter().filter(|ply| ply.before.turn() == color);
    let taken: Vec<Role> = own_plies.filter_map(|ply| ply.before.captured_by(ply.played)).collect();
    let mut text = String::from("  ");
    for role in Role::ALL.into_iter().rev() {
        let sign: String = match drawing.theme.has_figurines() {
            true => pieces::solid(role).into(),
            false => Piece { color: !color, role }.letter().to_string(),
        };
        if let count @ 1.. = taken.iter().filter(|&&victim| victim == role).count() {
            text += &(sign.repeat(count) + " ");
        }
    }
    let lead = game.position_after(shown).material_lead(color);
    if lead > 0 {
        text += &format!("+{lead}");
    }
    Line::styled(text, drawing.theme.faint()).render(row, &mut drawing.cells);
    if game.details.game_number > 1 || game.phase() == Phase::Over {
        let score = game.details.players[seat_at(drawing, color)].score;
        Span::styled(format!("score {score} "), drawing.theme.faint())
            .into_right_aligned_line()
            .render(row, &mut drawing.cells);
    }
}

/// Draws as many moves as fit, scrolled so that the one shown on the board is among them.
fn draw_moves(drawing: &mut Drawing, area: Rect) {
    let (game, shown) = (&drawing.controller.game, drawing.view.shown_plies(drawing.controller));
    let skipped = usize::from(game.start.turn() == Color::Black);
    let row_of = |ply: usize| (ply + skipped) / 2;
    let has_result = game.terms.result != "*";
    let rows = row_of(game.plies.len() + 1) + usize::from(has_result);
    let height = usize::from(area.height);
    let first = rows.saturating_sub(height).min(row_of(shown.saturating_sub(1)).saturating_sub(height / 2));
    let y_of = |row: usize| row.checked_sub(first).filter(|&down| down < height).map(|down| area.y + down as u16);
    for (index, ply) in game.plies.iter().enumerate() {
        let Some(y) = y_of(row_of(index)) else { continue };
        drawing.cells.set_stringn(area.x, y, format!("{:>3}.", ply.before.fullmove_number()), 5, drawing.theme.faint());
        let judgement = drawing.controller.review.as_ref().and_then(|review| review.moves.get(index)?.judgement);
        let mut style = match judgement {
            Some(Judgement::Mistake | Judgement::Blunder) => drawing.theme.alert(),
            _ => Style::new(),
        };
        if index + 1 == shown {
            style =
                style.add_modifier(if drawing.view.viewing.is_some() { Modifier::REVERSED } else { Modifier::BOLD });
        }
        let text = format!(" {}{} ", ply.san(), judgement.map_or("", judgement_sign));
        let place = Rect::new(area.x + 5 + MOVE_WIDTH * ply.before.turn() as u16, y, MOVE_WIDTH, 1);
        drawing.cells.set_stringn(place.x, y, text, MOVE_WIDTH.into(), style);
        drawing.targets.push((place, Target::Plies(index + 1)));
    }
    if let Some(y) = y_of(rows.saturating_sub(1)).filter(|_| has_result) {
        drawing.cells.set_stringn(area.x + 6, y, &game.terms.result, MOVE_WIDTH.into(), drawing.theme.accent());
    } else if game.plies.is_empty() {
        draw_terms(drawing, Rect { x: area.x + 2, width: area.width - 2, ..area });
    }
}

/// Until the first move, the game's terms stand where the moves will.
fn draw_terms(drawing: &mut Drawing, area: Rect) {
    let terms = describe::terms_lines(&drawing.controller.game);
    if terms.is_empty() {
        return drawing.cells.set_string(area.x, area.y, "No moves yet", drawing.theme.faint());
    }
    let mut lines: Vec<String> = terms.iter().flat_map(|term| wrap(term, area.width)).collect();
    if lines.len() > area.height.into() {
        lines.truncate(usize::from(area.height).saturating_sub(1));
        lines.push("Type status for more.".into());
    }
    for (row, line) in area.rows().zip(lines) {
        Line::from(line).render(row, &mut drawing.cells);
    }
}
