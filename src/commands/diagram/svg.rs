//! A position as an SVG that needs no fonts for its pieces and no other files.

use std::{
    collections::BTreeMap,
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use touchmove_rules::{Color, Piece, Position, Square};
use touchmove_server::piece_drawing;

/// The side of a square, in SVG units. The pieces are drawn at this size.
const SQUARE: f64 = 45.0;
const BOARD: f64 = 8.0 * SQUARE;
const CAPTION_LINE: f64 = 20.0;
/// Roughly how many characters fit on one line under the board.
const CAPTION_WIDTH: usize = 42;

/// A ring on `from`, or an arrow from it if there is a `to`.
#[derive(Clone, Copy)]
pub struct Mark {
    from: Square,
    to: Option<Square>,
}

impl FromStr for Mark {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Mark, &'static str> {
        let text = text.trim().replace('-', "");
        let mark = text.split_at_checked(2).and_then(|(from, to)| {
            let to = if to.is_empty() || to == from { None } else { Some(Square::from_name(to)?) };
            Some(Mark { from: Square::from_name(from)?, to })
        });
        mark.ok_or("give a square such as e4, or two such as e2e4")
    }
}

/// A position with its decorations. `Display` writes the SVG.
pub struct Diagram {
    pub position: Position,
    pub bottom: Color,
    pub marks: Vec<Mark>,
    pub caption: Option<String>,
    pub is_grey: bool,
    /// Whether to draw a margin with the coordinates and the dot that shows whose move it is.
    pub has_margin: bool,
    /// The width in pixels.
    pub width: u32,
}

impl Display for Diagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let margin = if self.has_margin { 22.0 } else { 1.0 };
        let caption = wrap(self.caption.as_deref().unwrap_or_default());
        let width = BOARD + 2.0 * margin;
        let height = width + caption.len() as f64 * CAPTION_LINE + if caption.is_empty() { 0.0 } else { 8.0 };
        let (left, pixels_high) = (-margin, (f64::from(self.width) * height / width).round());
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="{}" height="{pixels_high}" viewBox="{left} {left} {width} {height}" font-family="sans-serif" text-anchor="middle">"#,
            self.width
        )?;
        writeln!(f, "<title>{} to move. {}</title>", self.position.turn(), self.in_words())?;
        writeln!(f, "<desc>{}. Pieces by Colin M. L. Burnett.</desc>", self.position.fen())?;
        writeln!(f, r##"<rect x="{left}" y="{left}" width="{width}" height="{height}" fill="#fff"/>"##)?;
        self.draw_squares(f)?;
        self.draw_pieces(f)?;
        self.marks.iter().try_for_each(|&mark| self.draw_mark(f, mark))?;
        if self.has_margin {
            self.draw_margin(f)?;
        }
        for (row, line) in (1..).zip(caption) {
            let y = BOARD + margin + f64::from(row) * CAPTION_LINE;
            writeln!(f, r#"<text x="{}" y="{y}" font-size="15">{}</text>"#, BOARD / 2.0, escape(&line))?;
        }
        writeln!(f, "</svg>")
    }
}

impl Diagram {
    fn corner(&self, square: Square) -> (f64, f64) {
        let (file, rank) = (f64::from(square.file()), f64::from(square.rank()));
        let (column, row) = if self.bottom == Color::White { (file, 7.0 - rank) } else { (7.0 - file, rank) };
        (column * SQUARE, row * SQUARE)
    }

    fn centre(&self, square: Square) -> (f64, f64) {
        let (x, y) = self.corner(square);
        (x + SQUARE / 2.0, y + SQUARE / 2.0)
    }

    /// The pieces in words, for a screen reader.
    fn in_words(&self) -> String {
        let side = |color| {
            let mut pieces: Vec<_> = self.position.pieces().filter(|(_, piece)| piece.color == color).collect();
            pieces.sort_by_key(|&(_, piece)| std::cmp::Reverse(piece.role as u8));
            let placed: Vec<String> = pieces.iter().map(|(square, piece)| format!("{} {square}", piece.role)).collect();
            format!("{color}: {}.", placed.join(", "))
        };
        Color::ALL.map(side).join(" ")
    }

    fn draw_squares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (light, dark) = if self.is_grey { ("#fff", "#c4c4c4") } else { ("#f0e0c0", "#bd9068") };
        write!(f, r#"<rect width="{BOARD}" height="{BOARD}" fill="{light}"/><path fill="{dark}" d=""#)?;
        for (x, y) in Square::ALL.into_iter().filter(|square| !square.is_light()).map(|square| self.corner(square)) {
            write!(f, "M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z")?;
        }
        writeln!(f, r##""/><rect width="{BOARD}" height="{BOARD}" fill="none" stroke="#000" stroke-width="1.5"/>"##)
    }

    fn draw_pieces(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let id = |piece: Piece| format!("{}-{}", piece.color.as_str(), piece.role);
        let kinds: BTreeMap<String, Piece> = self.position.pieces().map(|(_, piece)| (id(piece), piece)).collect();
        writeln!(f, "<defs>")?;
        for (id, piece) in kinds {
            writeln!(f, r#"<g id="{id}">{}</g>"#, piece_drawing(piece))?;
        }
        writeln!(f, "</defs>")?;
        self.position.pieces().try_for_each(|(square, piece)| {
            let (x, y) = self.corner(square);
            // Office programs know only the older `xlink:href`.
            writeln!(f, r##"<use xlink:href="#{}" x="{x}" y="{y}"/>"##, id(piece))
        })
    }

    fn draw_mark(&self, f: &mut Formatter<'_>, Mark { from, to }: Mark) -> fmt::Result {
        let (ink, (x, y)) = (if self.is_grey { "#333" } else { "#15781b" }, self.centre(from));
        let Some((to_x, to_y)) = to.map(|to| self.centre(to)) else {
            return writeln!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="20.5" fill="none" stroke="{ink}" stroke-width="3" opacity=".8"/>"#
            );
        };
        let (shaft, angle) = ((to_x - x).hypot(to_y - y) - 32.0, (to_y - y).atan2(to_x - x).to_degrees());
        writeln!(
            f,
            r#"<path d="M10 -3.5h{shaft:.1}v-7.5l17 11l-17 11v-7.5H10z" fill="{ink}" opacity=".75" transform="translate({x} {y}) rotate({angle:.1})"/>"#
        )
    }

    fn draw_margin(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<g font-size="12">"#)?;
        // The long diagonal has one square of each file and rank.
        for square in Square::ALL.into_iter().step_by(9) {
            let (name, (x, y)) = (square.to_string(), self.centre(square));
            let (file, rank) = name.split_at(1);
            writeln!(
                f,
                r#"<text x="{x}" y="{}">{file}</text><text x="-11" y="{}">{rank}</text>"#,
                BOARD + 15.0,
                y + 4.0
            )?;
        }
        let turn = self.position.turn();
        let (x, y) = (BOARD + 11.5, if turn == self.bottom { BOARD - 8.0 } else { 8.0 });
        writeln!(
            f,
            r##"</g><circle cx="{x}" cy="{y}" r="6.5" fill="{}" stroke="#000" stroke-width="1.5"/>"##,
            turn.as_str()
        )
    }
}

/// Breaks a caption into lines between words.
fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < CAPTION_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Escapes text for XML. Control characters become spaces, since XML cannot hold most of them even escaped.
fn escape(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
