//! What covers the board: the hidden pawns, an invitation's QR code, and pages of text.

use qrcode::{EcLevel, QrCode};
use ratatui::{
    layout::{Constraint, Position, Rect},
    text::{Line, Span},
    widgets::{Block, Borders, Clear, Padding, Paragraph, Widget},
};
use touchmove_rules::Color;

use super::{
    canvas::Canvas,
    drawing::{Drawing, Target},
    footer::wrap,
    view::Page,
};
use crate::terminal::{client::Link, message::Topic};

const FISTS: [(&str, [&str; 5]); 2] = [
    ("left", [r".-.-.-.-.  ", r"| | | | |_ ", r"|     (___)", r" \       / ", r"  |     |  "]),
    ("right", [r"  .-.-.-.-.", r" _| | | | |", r"(___)     |", r" \       / ", r"  |     |  "]),
];

const KEYS: &str = "\
Arrows, then Enter: Pick a piece up, and put it down. Or click, or drag.
Esc: Put the piece back, or cancel a premove.
PgUp PgDn, Home End: Step through the moves. So do , and . and the wheel.
Ctrl+C: Leave. The game is kept.
";

/// The widest first column of a page that lists terms with their meanings.
const MAX_TERM_WIDTH: usize = 24;

/// Draws the two closed hands, each of which can be clicked.
pub fn draw_hands(drawing: &mut Drawing, board: Rect) {
    let card = board.centered(Constraint::Length(32), Constraint::Length(9));
    if card.width < 32 || card.height < 9 {
        return;
    }
    let title = Line::styled(" Who is White? ", drawing.theme.strong()).centered();
    let frame = Block::bordered().title(title).padding(Padding::new(2, 2, 1, 0));
    let inside = frame.inner(card);
    Clear.render(card, &mut drawing.cells);
    frame.render(card, &mut drawing.cells);
    for ((hand, fist), x) in FISTS.into_iter().zip([inside.x, inside.right() - 11]) {
        let place = Rect { x, width: 11, ..inside };
        let name = Line::styled(hand, drawing.theme.accent()).centered();
        Paragraph::new(fist.map(Line::from).into_iter().chain([name]).collect::<Vec<_>>())
            .render(place, &mut drawing.cells);
        drawing.targets.push((place, Target::Command(hand.into())));
    }
}

/// Draws the link as a QR code over the board and the row of the files' letters. Returns false, having drawn
/// nothing, if the code does not fit or no other device could open the link.
pub fn draw_qr_code(drawing: &mut Drawing, link: &Link, board: Rect) -> bool {
    let area = Rect { height: board.height + 1, ..board };
    let Ok(code) = QrCode::with_error_correction_level(link.to_string(), EcLevel::L) else { return false };
    let modules = code.width() as u16;
    // A QR code needs a light margin of at least one module.
    let module = area.width.min(2 * area.height) / (modules + 2);
    if module == 0 || !drawing.theme.has_half_cells() || link.server.is_loopback() {
        return false;
    }
    let mut canvas = Canvas::new(area);
    let pixels = Rect::new(area.x, 2 * area.y, area.width, 2 * area.height);
    canvas.fill(pixels, drawing.theme.side(Color::White));
    let corner = pixels.centered(Constraint::Length(modules * module), Constraint::Length(modules * module));
    for (Position { x, y }, shade) in Rect::new(0, 0, modules, modules).positions().zip(code.to_colors()) {
        let paint = drawing.theme.side(shade.select(Color::Black, Color::White));
        canvas.fill(Rect::new(corner.x + x * module, corner.y + y * module, module, module), paint);
    }
    canvas.draw(&mut drawing.cells);
    true
}

/// Draws a page of text. It has no side borders, which would be copied along with the text.
pub fn draw_page(drawing: &mut Drawing, page: &Page, room: Rect) {
    let text = if page.topic == Topic::Help { format!("{KEYS}\n{}", page.text) } else { page.text.trim_end().into() };
    let is_list = matches!(
        page.topic,
        Topic::Help | Topic::Levels | Topic::Openings | Topic::Games | Topic::Opponents | Topic::Phrases
    );
    let terms = text.lines().filter_map(split_term).map(|(term, _)| term.len() + 2);
    let indent = terms.max().filter(|_| is_list && usize::from(room.width) >= 2 * MAX_TERM_WIDTH);
    let lines: Vec<Line> = text.lines().flat_map(|line| page_lines(drawing, line, indent, room.width)).collect();

    // A page that needs over half of the room takes all of it, since a sliver of the board is useless.
    let needed = lines.len() + 2;
    let height = if needed <= usize::from(room.height / 2) { needed as u16 } else { room.height };
    let area = Rect { y: room.bottom() - height, height, ..room };
    drawing.page_overflow = lines.len().saturating_sub(usize::from(height - 2));
    let scroll = page.scroll.min(drawing.page_overflow);
    let advice = if scroll < drawing.page_overflow { " Down for more, Esc to close " } else { " Esc to close " };
    let frame = Block::new()
        .borders(Borders::TOP | Borders::BOTTOM)
        .title(Line::styled(format!("{} ", page.title()), drawing.theme.accent()))
        .title_bottom(Line::styled(advice, drawing.theme.faint()).right_aligned());
    Clear.render(area, &mut drawing.cells);
    Paragraph::new(lines.into_iter().skip(scroll).collect::<Vec<_>>()).block(frame).render(area, &mut drawing.cells);
}

/// A line's term and its meaning. A colon further along is part of a sentence.
fn split_term(line: &str) -> Option<(&str, &str)> {
    line.split_once(": ").filter(|(term, _)| term.len() + 2 <= MAX_TERM_WIDTH)
}

/// Wraps one line of a page. With an `indent`, the term before a colon gets a column of its own.
fn page_lines(drawing: &Drawing, line: &str, indent: Option<usize>, width: u16) -> Vec<Line<'static>> {
    let Some(((term, meaning), indent)) = split_term(line).zip(indent) else {
        return wrap(line, width).into_iter().map(Line::from).collect();
    };
    let terms = [term].into_iter().chain(std::iter::repeat(""));
    let pair = |(term, meaning): (&str, String)| {
        Line::from(vec![Span::styled(format!("{term:indent$}"), drawing.theme.strong()), Span::raw(meaning)])
    };
    terms.zip(wrap(meaning, width - indent as u16)).map(pair).collect()
}
