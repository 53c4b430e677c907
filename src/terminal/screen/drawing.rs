//! Laying out a frame, and noting where a click would do what.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};
use touchmove_rules::{Color, Role, Square};

use super::{
    board::{Board, Scale},
    theme::Theme,
    tty::Frame,
    view::View,
};
use crate::terminal::{client::wire::Seat, controller::Controller, describe, game::Phase};

/// For the ranks' numbers.
const GUTTER: u16 = 2;
const PANEL_GAP: u16 = 3;
const MIN_PANEL_WIDTH: u16 = 25;
const MAX_PANEL_WIDTH: u16 = 31;
/// The heading, the files' letters, three rows of messages, the prompt and the buttons.
const ROWS_AROUND: u16 = 7;
/// The smallest board fits, with two rows of messages and no buttons.
const MIN_SCREEN: Size = Size::new(28, 13);

#[derive(Clone, PartialEq)]
pub enum Target {
    Square(Square),
    /// As if it were typed.
    Command(String),
    Promotion(Role),
    /// The position after so many.
    Plies(usize),
}

pub struct Drawing<'a> {
    pub controller: &'a Controller,
    pub view: &'a View,
    pub theme: Theme,
    pub cells: Buffer,
    /// The later of two is on top.
    pub targets: Vec<(Rect, Target)>,
    pub caret: Option<Position>,
    /// How far the open page can be scrolled.
    pub page_overflow: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(controller: &'a Controller, view: &'a View, theme: Theme, screen: Rect) -> Drawing<'a> {
        let cells = Buffer::empty(screen);
        let mut drawing =
            Drawing { controller, view, theme, cells, targets: Vec::new(), caret: None, page_overflow: 0 };
        if screen.width < MIN_SCREEN.width || screen.height < MIN_SCREEN.height {
            drawing.too_small(screen);
        } else {
            drawing.game(screen);
        }
        drawing
    }

    pub fn into_frame(self) -> Frame {
        let has_text_to_copy = match &self.view.page {
            Some(page) => page.is_for_copying(),
            None => self.controller.invitation().is_some(),
        };
        Frame { cells: self.cells, caret: self.caret, wants_mouse: !has_text_to_copy }
    }

    /// Typed moves still work.
    fn too_small(&mut self, screen: Rect) {
        let advice = format!("The board needs {} columns and {} rows.", MIN_SCREEN.width, MIN_SCREEN.height);
        let notice = self.view.notice.as_ref().map(|notice| notice.text.clone());
        let lines: Vec<Line> = [advice].into_iter().chain(notice).chain(self.status_lines()).map(Line::from).collect();
        let above = Rect { height: screen.height - 1, ..screen };
        Paragraph::new(lines).wrap(Wrap { trim: true }).render(above, &mut self.cells);
        self.prompt(Rect { y: above.height, height: 1, ..screen });
    }

    fn game(&mut self, screen: Rect) {
        let room_for_panel = |scale: &Scale| screen.width.saturating_sub(scale.size().width + GUTTER + PANEL_GAP + 2);
        let scales = Scale::all(self.theme);
        // The moves and the clocks are worth more than a board of the third size.
        let fits = |(index, scale): &(usize, &Scale)| {
            let is_narrow_enough = match index {
                0 | 1 => scale.size().width + GUTTER + 2 <= screen.width,
                _ => room_for_panel(scale) >= MIN_PANEL_WIDTH,
            };
            is_narrow_enough && scale.size().height + ROWS_AROUND <= screen.height
        };
        let scale = scales.iter().enumerate().rfind(fits).map_or(scales[0], |(_, &scale)| scale);
        let size = scale.size();
        let panel_width = Some(room_for_panel(&scale).min(MAX_PANEL_WIDTH)).filter(|&width| width >= MIN_PANEL_WIDTH);

        let used = GUTTER + size.width + panel_width.map_or(0, |width| PANEL_GAP + width);
        let width = used.max((screen.width - 2).min(76));
        let rows_around = (screen.height - size.height).min(ROWS_AROUND + 2);
        // Two rows to spare go above and below the board.
        let spacing = u16::from(rows_around == ROWS_AROUND + 2);
        let height = size.height + rows_around.min(ROWS_AROUND) + 2 * spacing;
        let whole = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
        let row = |y| Rect { y, height: 1, ..whole };

        let board = Rect::from((Position::new(whole.x + (width - used) / 2 + GUTTER, whole.y + 1 + spacing), size));
        self.heading(row(whole.y), panel_width.is_some());
        self.board(scale, board);
        if let Some(width) = panel_width {
            self.panel(Rect { x: board.right() + PANEL_GAP, width, ..board });
        }
        let has_buttons = rows_around >= ROWS_AROUND;
        let prompt = row(whole.bottom() - 1 - u16::from(has_buttons));
        let top = board.bottom() + 1 + spacing;
        self.messages(Rect { y: top, height: prompt.y - top, ..whole });
        self.prompt(prompt);
        if has_buttons {
            self.buttons(row(prompt.y + 1));
        }
        if let Some(page) = &self.view.page {
            self.page(page, Rect { height: prompt.y - whole.y, ..whole });
        }
    }

    /// With no panel, the clocks have to go here.
    fn heading(&mut self, row: Rect, has_panel: bool) {
        let (game, theme) = (&self.controller.game, self.theme);
        if !has_panel && game.standing.clock.is_some() {
            let clocks = Color::ALL.map(|color| [Span::raw(color.to_string()), self.clock(color).unwrap_or_default()]);
            return Line::from(clocks.join(&Span::raw(" "))).render(row, &mut self.cells);
        }
        let [host, guest] = Seat::BOTH.map(|seat| game.details.players[seat].time_control);
        let facts = [
            (game.details.round > 1).then(|| format!("Game {}", game.details.round)),
            host.filter(|_| host == guest).map(describe::time_control),
            game.details.chess960.then(|| "Chess960".into()),
            game.seats.is_empty().then(|| "Watching".into()),
        ];
        let facts: String = facts.into_iter().flatten().map(|fact| format!(" · {fact}")).collect();
        let title = Span::styled("Touchmove", theme.strong());
        Line::from(vec![title, Span::styled(facts, theme.faint())]).render(row, &mut self.cells);
        if has_panel {
            Span::styled("? for help", theme.faint()).into_right_aligned_line().render(row, &mut self.cells);
        }
    }

    fn board(&mut self, scale: Scale, area: Rect) {
        let (controller, view) = (self.controller, self.view);
        if controller.invitation().is_some_and(|invitation| self.qr_code(&invitation.link, area)) {
            return;
        }
        let board = Board {
            theme: self.theme,
            scale,
            corner: area.as_position(),
            orientation: controller.orientation(),
            position: controller.game.position_after(view.shown_plies(controller)),
            marks: view.marks(controller),
            cursor: view.cursor,
        };
        board.draw(&mut self.cells);
        self.targets.extend(Square::ALL.map(|square| (board.area_of(square), Target::Square(square))));
        if controller.game.phase() == Phase::Picking {
            self.hands(area);
        }
    }
}
