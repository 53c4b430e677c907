//! Taking over the terminal, writing to it, and giving it back however the program ends.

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
const PANICKED: i32 = 101;

pub struct Frame {
    pub cells: Buffer,
    pub caret: Option<Position>,
    /// While the mouse is ours, it cannot select text.
    pub wants_mouse: bool,
}

/// It writes cells itself, since ratatui's backend spells even the sixteen basic colours as some of the 256.
pub struct Tty {
    is_ascii: bool,
    shown: Option<Frame>,
}

impl Tty {
    pub fn enter(is_ascii: bool) -> io::Result<Tty> {
        let report = panic::take_hook();
        // Whichever thread it is, the message must be readable. All that was answered is on disk already.
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            process::exit(PANICKED);
        }));
        terminal::enable_raw_mode()?;
        let tty = Tty { is_ascii, shown: None };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        Ok(tty)
    }

    /// Keys, clicks and resizes. A read cannot be cancelled, so it has a thread that nobody waits for.
    pub fn events(&self) -> mpsc::Receiver<Event> {
        let (sender, receiver) = mpsc::channel(64);
        thread::spawn(move || while event::read().is_ok_and(|event| sender.blocking_send(event).is_ok()) {});
        receiver
    }

    /// `None` once the terminal is gone, which not every way of closing it signals.
    pub fn area(&self) -> Option<Rect> {
        // A serial line does not know its size.
        let size = || terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        io::stdin().is_terminal().then(size).map(|(columns, rows)| Rect::new(0, 0, columns.min(1000), rows.min(500)))
    }

    /// Makes the next frame be drawn in full.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Writes what has changed, in one piece.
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
            // Terminals disagree on the width of figurines and of other scripts, so what follows is placed afresh.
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

/// The terminal may be gone, so failures are of no interest.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // The Linux console has no second screen to leave.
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
