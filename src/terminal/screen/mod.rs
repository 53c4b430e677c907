//! The full-screen front end: it draws the game, and turns keys and clicks into commands.

mod board;
mod canvas;
mod drawing;
mod footer;
mod input;
mod layout;
mod overlays;
mod panel;
pub mod pieces;
mod theme;
mod tty;
mod view;

use std::mem;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use drawing::{Drawing, Target};
use input::Input;
use ratatui::layout::Rect;
use theme::{Charset, Theme};
use tty::Tty;
use view::View;

use super::app::App;
use crate::process::error::CommandError;

pub async fn run(app: &mut App, is_ascii: bool) -> Result<(), CommandError> {
    let theme = Theme::detect(is_ascii);
    let mut tty = Tty::enter(theme.charset == Charset::Ascii)
        .map_err(|error| CommandError::Usage(format!("Cannot draw in this terminal: {error}. Try --plain.")))?;
    let (mut events, mut view) = (tty.events(), View::default());
    let mut targets = Vec::new();
    while !app.controller.has_quit {
        view.update(&mut app.controller);
        // Draw only when no input is waiting, so that a burst such as a paste costs one frame.
        if events.is_empty() {
            let Some(screen) = tty.area() else { break };
            let mut drawing = Drawing::new(&app.controller, &view, theme, screen);
            layout::draw(&mut drawing);
            let overflow = drawing.page_overflow;
            targets = mem::take(&mut drawing.targets);
            if tty.show(drawing.into_frame()).is_err() {
                // The terminal has been closed, which counts as quitting.
                break;
            }
            if let Some(page) = &mut view.page {
                page.scroll = page.scroll.min(overflow);
            }
        }
        tokio::select! {
            event = events.recv() => match event {
                Some(event) => {
                    let input = Input { controller: &mut app.controller, view: &mut view };
                    handle_input(&event, input, &targets, &mut tty);
                    app.run_effects();
                }
                None => break,
            },
            event = app.next_event() => app.handle(event),
        }
    }
    Ok(())
}

fn handle_input(event: &Event, mut input: Input, targets: &[(Rect, Target)], tty: &mut Tty) {
    match *event {
        Event::Resize(..) | Event::Key(KeyEvent { code: KeyCode::Char('l'), modifiers: KeyModifiers::CONTROL, .. }) => {
            tty.invalidate()
        }
        Event::Key(key) if key.kind != KeyEventKind::Release => input.handle_key(key),
        Event::Mouse(mouse) => input.handle_mouse(mouse, targets),
        _ => {}
    }
}
