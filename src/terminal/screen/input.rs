//! Turns keys and mouse events into changes of the view and commands for the controller.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use touchmove_protocol::Hand;
use touchmove_rules::{Code, Color, Piece, Role, Square};

use super::{drawing::Target, footer::PROMOTIONS, view::View};
use crate::terminal::{
    controller::{Command, Controller, GameCommand, MAX_LINE_BYTES, Query},
    text::is_control,
};

/// The rows by which PgUp and PgDn scroll a page.
const PAGE_STEP: isize = 10;

pub struct Input<'a> {
    pub controller: &'a mut Controller,
    pub view: &'a mut View,
}

impl Input<'_> {
    pub fn handle_key(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) {
        // Ctrl and Alt together are AltGr, which types a character, so neither arm matches them.
        match (code, modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT)) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => return self.handle_control_key(letter),
            // Esc quickly followed by a key arrives as Alt with that key.
            (KeyCode::Char(_), KeyModifiers::ALT) => self.escape(),
            _ => {}
        }
        if self.view.page.is_some() && self.handle_page_key(code) {
            return;
        }
        if self.view.promotion.is_some() {
            let is_chosen = |role: &Role| code.as_char().is_some_and(|key| key.to_ascii_lowercase() == letter(*role));
            match PROMOTIONS.into_iter().find(is_chosen) {
                Some(role) => return self.promote(role),
                None if code == KeyCode::Enter => return self.promote(Role::Queen),
                None => self.view.promotion = None,
            }
        }
        let (is_blank, is_picking) = (self.view.typed.is_empty(), self.controller.game.is_my_pick());
        match code {
            KeyCode::Esc => self.escape(),
            KeyCode::Backspace => _ = self.view.typed.pop(),
            KeyCode::Enter if !is_blank => self.submit(),
            KeyCode::Enter | KeyCode::Char(' ') if is_blank => {
                if let Some(square) = self.view.cursor {
                    self.select_square(square);
                }
            }
            KeyCode::Left if is_picking => self.enter(Command::Game(GameCommand::Pick(Hand::Left))),
            KeyCode::Right if is_picking => self.enter(Command::Game(GameCommand::Pick(Hand::Right))),
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Up => self.move_cursor(0, 1),
            KeyCode::Down => self.move_cursor(0, -1),
            KeyCode::PageUp => self.step(-1),
            KeyCode::PageDown => self.step(1),
            KeyCode::Home => self.show_ply(0),
            KeyCode::End => self.show_ply(usize::MAX),
            KeyCode::Char(',') if is_blank => self.step(-1),
            KeyCode::Char('.') if is_blank => self.step(1),
            KeyCode::Char('?') if is_blank => self.enter(Command::Query(Query::Help)),
            // Let the line grow just past the limit, so that it is refused instead of being run cut short.
            KeyCode::Char(typed) if !is_control(typed) && self.view.typed.len() <= MAX_LINE_BYTES => {
                self.view.typed.push(typed)
            }
            _ => {}
        }
    }

    fn handle_control_key(&mut self, letter: char) {
        match letter {
            'c' | 'd' => self.controller.has_quit = true,
            'h' => _ = self.view.typed.pop(),
            'j' => self.submit(),
            'u' | 'w' => self.view.typed.clear(),
            _ => {}
        }
    }

    /// Handles a key while a page is open, and returns whether it was consumed. Typing closes the page and reaches
    /// the prompt.
    fn handle_page_key(&mut self, code: KeyCode) -> bool {
        match code {
            KeyCode::Up => self.step(-1),
            KeyCode::Down => self.step(1),
            KeyCode::PageUp | KeyCode::Home => self.step(-PAGE_STEP),
            KeyCode::PageDown | KeyCode::End => self.step(PAGE_STEP),
            KeyCode::Char(' ') if self.view.typed.is_empty() => self.step(PAGE_STEP),
            _ => {
                self.view.page = None;
                return code == KeyCode::Esc
                    || (self.view.typed.is_empty() && matches!(code, KeyCode::Enter | KeyCode::Char('?')));
            }
        }
        true
    }

    pub fn handle_mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent, targets: &[(Rect, Target)]) {
        let target =
            targets.iter().rfind(|(area, _)| area.contains(Position::new(column, row))).map(|(_, target)| target);
        match (kind, target) {
            (MouseEventKind::ScrollUp, _) => self.step(-1),
            (MouseEventKind::ScrollDown, _) => self.step(1),
            (MouseEventKind::Down(_), _) if self.view.page.is_some() => self.view.page = None,
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => match target {
                Target::Square(square) => {
                    self.view.cursor = None;
                    self.select_square(*square);
                }
                Target::Command(word) => {
                    if let Some(command) = Command::parse(word) {
                        self.enter(command);
                    }
                }
                Target::Promotion(role) => self.promote(*role),
                Target::Plies(plies) => self.show_ply(*plies),
            },
            (MouseEventKind::Down(MouseButton::Right), _) => self.escape(),
            // The end of a drag.
            (MouseEventKind::Up(MouseButton::Left), Some(&Target::Square(to))) => {
                if let Some(from) = self.view.selected.filter(|&from| from != to) {
                    self.move_piece(from, to);
                }
            }
            _ => {}
        }
    }

    fn escape(&mut self) {
        let view = &mut *self.view;
        view.typed.clear();
        view.viewing = None;
        view.dismiss();
        (self.controller.premove, self.controller.question) = (None, None);
    }

    fn submit(&mut self) {
        let line = mem::take(&mut self.view.typed);
        self.view.cursor = None;
        let too_long = || Command::Invalid(format!("A line can have at most {MAX_LINE_BYTES} bytes."));
        let command = if line.len() > MAX_LINE_BYTES { Some(too_long()) } else { Command::parse(&line) };
        if let Some(command) = command {
            self.enter(command);
        }
    }

    fn enter(&mut self, command: Command) {
        let view = &mut *self.view;
        view.dismiss();
        if command != Command::Flip {
            view.viewing = None;
        }
        if let Command::Query(Query::Legal(from)) = command {
            self.view.selected = from.filter(|&square| self.is_movable(square));
        }
        self.controller.enter(command);
    }

    /// Scrolls the page, or else steps through the moves.
    fn step(&mut self, by: isize) {
        match &mut self.view.page {
            Some(page) => page.scroll = page.scroll.saturating_add_signed(by),
            None => self.show_ply(self.view.shown_plies(self.controller).saturating_add_signed(by)),
        }
    }

    /// Shows the position after this many plies, or follows the game if that is its end.
    fn show_ply(&mut self, plies: usize) {
        self.view.viewing = Some(plies).filter(|&plies| plies < self.controller.game.plies.len());
        (self.view.selected, self.view.promotion, self.view.notice) = (None, None, None);
    }

    /// Moves the cursor as seen on the screen. The first arrow key puts it on e2, or on e7 for Black.
    fn move_cursor(&mut self, right: i8, up: i8) {
        let direction = if self.controller.orientation() == Color::White { 1 } else { -1 };
        let start = if self.own_color() == Some(Color::Black) { Square::E7 } else { Square::E2 };
        let moved = |from: Square| {
            Square::new(
                from.file().checked_add_signed(right * direction)?,
                from.rank().checked_add_signed(up * direction)?,
            )
        };
        self.view.cursor = Some(self.view.cursor.map_or(start, |from| moved(from).unwrap_or(from)));
    }

    fn own_color(&self) -> Option<Color> {
        self.controller.game.color_of(self.controller.game.actor()?)
    }

    fn is_movable(&self, square: Square) -> bool {
        let piece = self.controller.game.position().piece_at(square);
        self.controller.game.is_live() && piece.is_some_and(|piece| Some(piece.color) == self.own_color())
    }

    /// Selects the piece on a square, or moves the selected piece there.
    fn select_square(&mut self, square: Square) {
        if self.view.viewing.take().is_some() {
            return;
        }
        let position = self.controller.game.position();
        (self.view.promotion, self.view.shows_ways_out, self.controller.premove) = (None, false, None);
        let castles = |from| {
            position.legal_moves().iter().any(|legal| legal.from() == from && legal.castling_rook() == Some(square))
        };
        match self.view.selected.take() {
            Some(from) if from == square => {}
            Some(from) if !self.is_movable(square) || castles(from) => self.move_piece(from, square),
            _ if self.is_movable(square) => (self.view.selected, self.view.notice) = (Some(square), None),
            _ => {}
        }
    }

    /// Enters a move even if it is illegal, so that the refusal explains why. Out of turn it becomes a premove.
    fn move_piece(&mut self, from: Square, to: Square) {
        let position = self.controller.game.position();
        let uci = format!("{from}{to}");
        self.view.selected = None;
        if self.controller.game.waits_for_opponent() {
            // A premove promotes to a queen.
            let is_pawn = position.piece_at(from).is_some_and(|piece| piece.role == Role::Pawn);
            self.controller.premove = Some(if is_pawn && matches!(to.rank(), 0 | 7) { uci + "q" } else { uci });
        } else if position.read_move(&uci).is_err_and(|why| why.into_deepest().code() == Code::PromotionRequired) {
            self.view.promotion = Some((from, to));
        } else {
            self.enter(Command::Game(GameCommand::Move(uci)));
        }
    }

    fn promote(&mut self, role: Role) {
        if let Some((from, to)) = self.view.promotion {
            self.enter(Command::Game(GameCommand::Move(format!("{from}{to}{}", letter(role)))));
        }
    }
}

/// The piece's letter in lower case, as UCI writes a promotion.
fn letter(role: Role) -> char {
    Piece { color: Color::Black, role }.letter()
}
