//! Detects which colours and characters the terminal supports, and picks styles to suit.

use std::env;

use ratatui::style::{Color, Modifier, Style};
use touchmove_rules::Color as Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColorDepth {
    None,
    Ansi16,
    Ansi256,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Charset {
    Ascii,
    /// Lines and blocks, as in the font of the Linux console.
    Blocks,
    Figurines,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub colors: ColorDepth,
    pub charset: Charset,
}

/// Why a square is highlighted.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    LastMove,
    Check,
    /// A hint, a premove, or a move that the server has not confirmed.
    Planned,
    Refused,
    /// A square that can be moved to.
    Target,
    Selected,
}

impl Mark {
    /// The characters on either side of the piece that show this mark without colours.
    pub fn brackets(self) -> [char; 2] {
        match self {
            Mark::LastMove => ['(', ')'],
            Mark::Check => ['!', '!'],
            Mark::Planned => ['{', '}'],
            Mark::Refused => ['?', '?'],
            Mark::Target => ['*', '*'],
            Mark::Selected => ['>', '<'],
        }
    }
}

impl Theme {
    pub fn detect(is_ascii: bool) -> Theme {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let has_256_colors =
            ["256", "direct", "alacritty", "foot", "ghostty", "kitty"].iter().any(|sign| term.contains(sign));
        let (is_console, is_vt) = (term.starts_with("linux"), term.starts_with("vt"));
        let colors = if variable("NO_COLOR").is_some() || is_vt {
            ColorDepth::None
        } else if !is_console && (has_256_colors || cfg!(windows) || variable("COLORTERM").is_some()) {
            ColorDepth::Ansi256
        } else {
            ColorDepth::Ansi16
        };
        // Assume UTF-8 if no locale is set, as in a container: nearly every such terminal supports it.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = locale.is_none_or(|locale| locale.to_lowercase().contains("utf"));
        let charset = match (is_ascii || is_vt || !is_utf8, is_console) {
            (true, _) => Charset::Ascii,
            (false, true) => Charset::Blocks,
            (false, false) => Charset::Figurines,
        };
        Theme { colors, charset }
    }

    /// Figurines need colours. Otherwise a hollow one looks black on a dark screen and white on a light one.
    pub fn has_figurines(self) -> bool {
        self.charset == Charset::Figurines && self.colors != ColorDepth::None
    }

    /// Whether a cell can show two colours, one above the other.
    pub fn has_half_cells(self) -> bool {
        self.charset != Charset::Ascii && self.colors != ColorDepth::None
    }

    fn color(self, ansi256: u8, ansi16: Color) -> Color {
        match self.colors {
            ColorDepth::None => Color::Reset,
            ColorDepth::Ansi16 => ansi16,
            ColorDepth::Ansi256 => Color::Indexed(ansi256),
        }
    }

    /// A square's background. The greens are dark enough for a white figurine and light enough for a black one.
    /// With sixteen colours, only the first eight are used, since some terminals allow no others as a background.
    pub fn square(self, is_light: bool, mark: Option<Mark>) -> Color {
        let ([light, dark], ansi16) = match mark {
            None => ([108, 65], if is_light { Color::Gray } else { Color::Cyan }),
            Some(Mark::LastMove) => ([179, 136], Color::Yellow),
            Some(Mark::Check) => ([167, 167], Color::Red),
            Some(Mark::Planned) => ([139, 96], Color::Magenta),
            Some(Mark::Refused) => ([174, 131], Color::Red),
            Some(Mark::Target | Mark::Selected) => ([74, 67], Color::Green),
        };
        self.color(if is_light { light } else { dark }, ansi16)
    }

    /// The colour of a side's pieces.
    pub fn side(self, side: Side) -> Color {
        self.piece_pixel(side, false)
    }

    /// The colour of one pixel of a piece. Shaded pixels give it depth.
    pub fn piece_pixel(self, side: Side, is_shaded: bool) -> Color {
        match (side, is_shaded) {
            (Side::White, false) => self.color(231, Color::White),
            (Side::White, true) => self.color(253, Color::Gray),
            (Side::Black, false) => self.color(16, Color::Black),
            (Side::Black, true) => self.color(236, Color::Black),
        }
    }

    /// The colour of the dot that marks a legal move.
    pub fn dot(self) -> Color {
        self.color(18, Color::Black)
    }

    pub fn cursor(self) -> Color {
        self.color(227, Color::Black)
    }

    // Text keeps the terminal's own background and palette, so that it suits a light theme as well as a dark one.

    pub fn faint(self) -> Style {
        Style::new().add_modifier(Modifier::DIM)
    }

    pub fn strong(self) -> Style {
        Style::new().add_modifier(Modifier::BOLD)
    }

    pub fn accent(self) -> Style {
        self.strong().fg(self.themed(Color::Green))
    }

    pub fn alert(self) -> Style {
        self.strong().fg(self.themed(Color::Red))
    }

    /// A button's style, or `None` if there are too few colours and it needs brackets instead.
    pub fn button(self) -> Option<Style> {
        (self.colors == ColorDepth::Ansi256).then(|| Style::new().fg(Color::Indexed(254)).bg(Color::Indexed(238)))
    }

    fn themed(self, color: Color) -> Color {
        if self.colors == ColorDepth::None { Color::Reset } else { color }
    }
}
