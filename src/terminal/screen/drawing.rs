//! A frame while it is being drawn: its cells, and what a click at each place would do.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};
use touchmove_rules::{Role, Square};

use super::{theme::Theme, tty::Frame, view::View};
use crate::terminal::controller::Controller;

/// What a click does.
#[derive(Clone, PartialEq)]
pub enum Target {
    Square(Square),
    /// Runs this command as if it were typed.
    Command(String),
    Promotion(Role),
    /// Shows the position after this many plies.
    Plies(usize),
}

pub struct Drawing<'a> {
    pub controller: &'a Controller,
    pub view: &'a View,
    pub theme: Theme,
    pub cells: Buffer,
    /// The areas that can be clicked. Where two overlap, the later one wins.
    pub targets: Vec<(Rect, Target)>,
    pub caret: Option<Position>,
    /// How many rows the open page can be scrolled.
    pub page_overflow: usize,
}

impl<'a> Drawing<'a> {
    /// A blank drawing that fills the screen.
    pub fn new(controller: &'a Controller, view: &'a View, theme: Theme, screen: Rect) -> Drawing<'a> {
        let cells = Buffer::empty(screen);
        Drawing { controller, view, theme, cells, targets: Vec::new(), caret: None, page_overflow: 0 }
    }

    pub fn into_frame(self) -> Frame {
        let has_text_to_copy = match &self.view.page {
            Some(page) => page.is_for_copying(),
            None => self.controller.invitation().is_some(),
        };
        Frame { cells: self.cells, caret: self.caret, wants_mouse: !has_text_to_copy }
    }
}
