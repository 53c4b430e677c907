//! Puts the terminal in raw mode, writes frames to it, and restores it however the program ends.

use std::{
    fmt::Write as _,
    io::{self, IsTerminal, Write},
    panic, process, thread,
};

use anstyle::{Ansi256Color, AnsiColor, Effects};
use crossterm::{
    cursor::{self, MoveTo},
    event::{self, DisableMouseCapture, EnableMouseCapture, Event},
    execute, queue,
    terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::{Color, Modifier},
};
use tokio::sync::mpsc;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::terminal::text::strip_controls;

/// The exit status that Rust gives a panic.
const PANIC_EXIT_STATUS: i32 = 101;

pub struct Frame {
    pub cells: Buffer,
    pub caret: Option<Position>,
    /// Whether to capture the mouse, which stops it from selecting text.
    pub wants_mouse: bool,
}

/// The terminal, until this is dropped. It writes cells itself, because ratatui's backend encodes even the sixteen
/// basic colours with 256-colour codes.
pub struct Tty {
    is_ascii: bool,
    shown: Option<Frame>,
}

impl Tty {
    pub fn enter(is_ascii: bool) -> io::Result<Tty> {
        let report = panic::take_hook();
        // On a panic in any thread, restore the terminal so that the message is readable, and exit. Every confirmed
        // action is already on disk.
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            process::exit(PANIC_EXIT_STATUS);
        }));
        terminal::enable_raw_mode()?;
        let tty = Tty { is_ascii, shown: None };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        Ok(tty)
    }

    /// Keys, clicks and resizes. They are read on a detached thread, because a blocking read cannot be cancelled.
    pub fn events(&self) -> mpsc::Receiver<Event> {
        let (sender, receiver) = mpsc::channel(64);
        thread::spawn(move || while event::read().is_ok_and(|event| sender.blocking_send(event).is_ok()) {});
        receiver
    }

    /// The screen's area, or `None` if the terminal has been closed, which does not always raise a signal.
    pub fn area(&self) -> Option<Rect> {
        // A serial line does not know its size.
        let size = || terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        io::stdin().is_terminal().then(size).map(|(columns, rows)| Rect::new(0, 0, columns.min(1000), rows.min(500)))
    }

    /// Forces a full redraw of the next frame.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Writes the cells that differ from the last frame, in a single write.
    pub fn show(&mut self, frame: Frame) -> io::Result<()> {
        let mut out = Vec::new();
        let shown = self.shown.take().filter(|shown| shown.cells.area == frame.cells.area);
        if shown.as_ref().map(|shown| shown.wants_mouse) != Some(frame.wants_mouse) {
            match frame.wants_mouse {
                true => execute!(io::stdout(), EnableMouseCapture)?,
                false => execute!(io::stdout(), DisableMouseCapture)?,
            }
        }
        let changes = match &shown {
            Some(shown) => shown.cells.diff(&frame.cells),
            None => Buffer::empty(frame.cells.area).diff(&frame.cells),
        };
        if !changes.is_empty() || shown.as_ref().map(|shown| shown.caret) != Some(frame.caret) {
            queue!(out, cursor::Hide)?;
            if shown.is_none() {
                queue!(out, Clear(ClearType::All))?;
            }
            out.extend(self.encode(&changes).bytes());
            if let Some(Position { x, y }) = frame.caret {
                queue!(out, MoveTo(x, y), cursor::Show)?;
            }
        }
        self.shown = Some(frame);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out).and_then(|()| stdout.flush())
    }

    /// The escape codes and characters that draw these cells.
    fn encode(&self, changes: &[(u16, u16, &Cell)]) -> String {
        let (mut out, mut style, mut next) = (String::new(), anstyle::Style::new(), None);
        for &(x, y, cell) in changes {
            if next != Some((x, y)) {
                let _ = crossterm::Command::write_ansi(&MoveTo(x, y), &mut out);
            }
            let wanted = style_of(cell);
            if wanted != style {
                let _ = write!(out, "{}{}", style.render_reset(), wanted.render());
                style = wanted;
            }
            let symbol = if self.is_ascii { to_ascii(cell.symbol()) } else { strip_controls(cell.symbol()) };
            // Terminals disagree on the width of figurines and other scripts, so place the cursor again after those.
            let is_narrow = symbol.chars().count() == 1 && symbol.chars().all(|c| matches!(c, ' '..='~' | '─'..='▟'));
            next = is_narrow.then_some((x + 1, y));
            out += &symbol;
        }
        format!("{out}{}", style.render_reset())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// Leaves raw mode and the alternate screen. Errors are ignored, since the terminal may have been closed.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // Clear the screen first, because the Linux console has no alternate screen to leave.
        let _ = execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
        let _ = execute!(io::stdout(), DisableMouseCapture, EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

fn to_ascii(symbol: &str) -> String {
    let plain = match symbol.nfd().next().unwrap_or(' ') {
        letter @ ' '..='~' => letter,
        '─' | '–' | '·' => '-',
        '│' => '|',
        '┌'..='╰' => '+',
        '•' => '*',
        '░' => ':',
        '’' => '\'',
        _ => '?',
    };
    plain.to_string().repeat(symbol.width().max(1))
}

fn style_of(cell: &Cell) -> anstyle::Style {
    let effects =
        [(Modifier::BOLD, Effects::BOLD), (Modifier::DIM, Effects::DIMMED), (Modifier::REVERSED, Effects::INVERT)];
    let used = effects.into_iter().filter(|&(modifier, _)| cell.modifier.contains(modifier));
    used.fold(anstyle::Style::new(), |style, (_, effect)| style | effect)
        .fg_color(color(cell.fg))
        .bg_color(color(cell.bg))
}

fn color(color: Color) -> Option<anstyle::Color> {
    Some(anstyle::Color::Ansi(match color {
        Color::Indexed(index) => return Some(Ansi256Color(index).into()),
        Color::Black => AnsiColor::Black,
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Magenta => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
        Color::Gray => AnsiColor::White,
        Color::White => AnsiColor::BrightWhite,
        _ => return None,
    }))
}
