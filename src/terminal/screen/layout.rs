//! Divides the screen into heading, board, panel and footer, and draws each.

use ratatui::{
    layout::{Position, Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};
use touchmove_protocol::Seat;
use touchmove_rules::{Color, Square};

use super::{
    board::{Board, Scale},
    drawing::{Drawing, Target},
    footer, overlays, panel,
    theme::Theme,
};
use crate::terminal::{describe, game::Phase};

/// The columns left of the board, for the ranks' numbers.
const GUTTER: u16 = 2;
/// One blank column on each side of the screen.
const SIDE_MARGINS: u16 = 2;
/// The width that the heading and the footer take if there is room, even above and below a narrower board.
const TEXT_WIDTH: u16 = 76;
const PANEL_GAP: u16 = 3;
const MIN_PANEL_WIDTH: u16 = 25;
const MAX_PANEL_WIDTH: u16 = 31;
/// The rows that the board leaves free, for the heading, the files' letters, three rows of messages, the prompt and
/// the buttons.
const ROWS_AROUND: u16 = 7;
/// The smallest screen that fits the smallest board, with two rows of messages and no buttons.
const MIN_SCREEN: Size = Size::new(28, 13);

pub fn draw(drawing: &mut Drawing) {
    let screen = drawing.cells.area;
    if screen.width < MIN_SCREEN.width || screen.height < MIN_SCREEN.height {
        draw_too_small(drawing, screen);
    } else {
        draw_game(drawing, screen);
    }
}

/// Draws only text and the prompt, so that moves can still be typed.
fn draw_too_small(drawing: &mut Drawing, screen: Rect) {
    let advice = format!("The board needs {} columns and {} rows.", MIN_SCREEN.width, MIN_SCREEN.height);
    let notice = drawing.view.notice.as_ref().map(|notice| notice.text.clone());
    let lines: Vec<Line> =
        [advice].into_iter().chain(notice).chain(footer::status_lines(drawing)).map(Line::from).collect();
    let above = Rect { height: screen.height - 1, ..screen };
    Paragraph::new(lines).wrap(Wrap { trim: true }).render(above, &mut drawing.cells);
    footer::draw_prompt(drawing, Rect { y: above.height, height: 1, ..screen });
}

/// The columns that a board of this scale leaves for the panel.
fn room_for_panel(scale: Scale, screen: Rect) -> u16 {
    screen.width.saturating_sub(scale.size().width + GUTTER + PANEL_GAP + SIDE_MARGINS)
}

/// The largest scale that fits. The two smallest may do without the panel, but the others must leave room for it.
fn choose_scale(theme: Theme, screen: Rect) -> Scale {
    let scales = Scale::all(theme);
    let fits = |&(index, scale): &(usize, Scale)| {
        let is_narrow_enough = match index {
            0 | 1 => scale.size().width + GUTTER + SIDE_MARGINS <= screen.width,
            _ => room_for_panel(scale, screen) >= MIN_PANEL_WIDTH,
        };
        is_narrow_enough && scale.size().height + ROWS_AROUND <= screen.height
    };
    scales.iter().copied().enumerate().rfind(fits).map_or(scales[0], |(_, scale)| scale)
}

fn draw_game(drawing: &mut Drawing, screen: Rect) {
    let scale = choose_scale(drawing.theme, screen);
    let size = scale.size();
    let panel_width =
        Some(room_for_panel(scale, screen).min(MAX_PANEL_WIDTH)).filter(|&width| width >= MIN_PANEL_WIDTH);

    let used = GUTTER + size.width + panel_width.map_or(0, |width| PANEL_GAP + width);
    let width = used.max((screen.width - SIDE_MARGINS).min(TEXT_WIDTH));
    let rows_around = (screen.height - size.height).min(ROWS_AROUND + 2);
    // If two rows are spare, leave one blank above the board and one below.
    let spacing = u16::from(rows_around == ROWS_AROUND + 2);
    let height = size.height + rows_around.min(ROWS_AROUND) + 2 * spacing;
    let whole = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    let row = |y| Rect { y, height: 1, ..whole };

    let board = Rect::from((Position::new(whole.x + (width - used) / 2 + GUTTER, whole.y + 1 + spacing), size));
    draw_heading(drawing, row(whole.y), panel_width.is_some());
    draw_board(drawing, scale, board);
    if let Some(width) = panel_width {
        panel::draw(drawing, Rect { x: board.right() + PANEL_GAP, width, ..board });
    }
    let has_buttons = rows_around >= ROWS_AROUND;
    let prompt = row(whole.bottom() - 1 - u16::from(has_buttons));
    let top = board.bottom() + 1 + spacing;
    footer::draw_messages(drawing, Rect { y: top, height: prompt.y - top, ..whole });
    footer::draw_prompt(drawing, prompt);
    if has_buttons {
        footer::draw_buttons(drawing, row(prompt.y + 1));
    }
    if let Some(page) = &drawing.view.page {
        overlays::draw_page(drawing, page, Rect { height: prompt.y - whole.y, ..whole });
    }
}

/// Draws the title and the kind of game, or the clocks if there is no panel to show them.
fn draw_heading(drawing: &mut Drawing, row: Rect, has_panel: bool) {
    let (game, theme) = (&drawing.controller.game, drawing.theme);
    if !has_panel && game.standing.clock.is_some() {
        let clocks =
            Color::ALL.map(|color| [Span::raw(color.to_string()), panel::clock(drawing, color).unwrap_or_default()]);
        return Line::from(clocks.join(&Span::raw(" "))).render(row, &mut drawing.cells);
    }
    let [host, guest] = Seat::BOTH.map(|seat| game.time_control(seat));
    let labels = [
        (game.details.game_number > 1).then(|| format!("Game {}", game.details.game_number)),
        host.filter(|_| host == guest).map(describe::time_control),
        game.details.days.map(describe::days_a_move),
        game.details.rated.then(|| "Rated".into()),
        game.details.tuned.then(|| "Tuned odds".into()).or((!game.details.handicap.is_empty()).then(|| "Odds".into())),
        game.details.chess960.then(|| "Chess960".into()),
        game.seats.is_empty().then(|| "Watching".into()),
    ];
    let labels: String = labels.into_iter().flatten().map(|label| format!(" · {label}")).collect();
    let title = Span::styled("Touchmove", theme.strong());
    Line::from(vec![title, Span::styled(labels, theme.faint())]).render(row, &mut drawing.cells);
    if has_panel {
        Span::styled("? for help", theme.faint()).into_right_aligned_line().render(row, &mut drawing.cells);
    }
}

/// Draws the board, or an invitation's QR code in its place.
fn draw_board(drawing: &mut Drawing, scale: Scale, area: Rect) {
    let (controller, view) = (drawing.controller, drawing.view);
    if controller.invitation().is_some_and(|invitation| overlays::draw_qr_code(drawing, &invitation.link, area)) {
        return;
    }
    let board = Board {
        theme: drawing.theme,
        scale,
        corner: area.as_position(),
        orientation: controller.orientation(),
        position: controller.game.position_after(view.shown_plies(controller)),
        marks: view.marks(controller),
        cursor: view.cursor,
    };
    board.draw(&mut drawing.cells);
    drawing.targets.extend(Square::ALL.map(|square| (board.area_of(square), Target::Square(square))));
    if controller.game.phase() == Phase::Picking {
        overlays::draw_hands(drawing, area);
    }
}
