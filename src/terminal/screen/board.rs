//! Drawing the board, at the sizes and in the manner that the terminal allows.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Cell, Rect, Size},
    style::{Color as Paint, Modifier, Style},
};
use touchmove_rules::{Color, Piece, Position, Square};

use super::{
    look::{Colors, Look, Mark},
    pieces::{self, Sheet},
};

/// A size of board.
#[derive(Clone, Copy)]
pub struct Scale {
    /// From one square to the next, in cells.
    pitch: Size,
    edges: Edges,
    figures: Figures,
}

#[derive(Clone, Copy, PartialEq)]
enum Edges {
    Flush,
    /// They run through the middle of a row, so that a square two rows high has its piece in the centre.
    Halved,
    Ruled,
}

#[derive(Clone, Copy)]
enum Figures {
    Characters,
    Outlines,
    Pixels(Sheet),
}

impl Scale {
    /// The smallest first.
    pub fn all(look: Look) -> Vec<Scale> {
        use {Edges::*, Figures::*};
        let scale = |width, height, edges, figures| Scale { pitch: Size { width, height }, edges, figures };
        let mut scales = vec![scale(3, 1, Flush, Characters)];
        if look.colors == Colors::None {
            scales.extend([scale(4, 2, Ruled, Characters), scale(8, 4, Ruled, Outlines)]);
            return scales;
        }
        scales.push(scale(5, 2, if look.has_half_cells() { Halved } else { Flush }, Characters));
        scales.push(scale(7, 3, Flush, Characters));
        if look.has_half_cells() && look.colors == Colors::Many {
            let sheets = [(9, 4, pieces::SMALL), (11, 5, pieces::MEDIUM), (13, 6, pieces::LARGE)];
            scales.extend(sheets.map(|(width, height, sheet)| scale(width, height, Flush, Pixels(sheet))));
        } else {
            scales.extend([scale(9, 4, Flush, Outlines), scale(11, 5, Flush, Outlines)]);
        }
        scales
    }

    /// Without the coordinates.
    pub fn size(self) -> Size {
        let Size { width, height } = self.pitch;
        Size::new(8 * width + u16::from(self.edges == Edges::Ruled), 8 * height + u16::from(self.edges != Edges::Flush))
    }
}

pub struct Board {
    pub look: Look,
    pub scale: Scale,
    pub corner: Cell,
    pub facing: Color,
    pub position: Position,
    pub marks: [Option<Mark>; 64],
    pub cursor: Option<Square>,
}

impl Board {
    pub fn area_of(&self, square: Square) -> Rect {
        let (file, rank) = (u16::from(square.file()), u16::from(square.rank()));
        let (column, row) = if self.facing == Color::White { (file, 7 - rank) } else { (7 - file, rank) };
        let Size { width, height } = self.scale.pitch;
        Rect::new(self.corner.x + column * width, self.corner.y + row * height, width, height)
    }

    fn centre_of(&self, square: Square) -> Cell {
        let area = self.area_of(square);
        Cell::new(area.x + area.width / 2, area.y + area.height / 2)
    }

    /// The ranks' numbers go two columns to the left of the corner, and the files' letters in the row below.
    pub fn draw(&self, cells: &mut Buffer) {
        match self.scale.edges {
            Edges::Ruled => self.rule(cells),
            _ => self.paint(cells),
        }
        for square in Square::ALL {
            self.label(cells, square);
            let (centre, name) = (self.centre_of(square), square.to_string());
            let (file, rank) = name.split_at(1);
            cells.set_string(self.corner.x - 2, centre.y, rank, self.look.faint());
            cells.set_string(centre.x, self.corner.y + self.scale.size().height, file, self.look.faint());
        }
    }

    /// An empty square that can be moved to gets a dot, and keeps its colour.
    fn tint(&self, square: Square) -> Option<Mark> {
        self.marks[square as usize].filter(|&mark| mark != Mark::Target || self.position.piece_at(square).is_some())
    }

    fn paint(&self, cells: &mut Buffer) {
        let mut canvas = Canvas::new(Rect::from((self.corner, self.scale.size())));
        for square in Square::ALL {
            let Rect { x, y, width, height } = self.area_of(square);
            let top = 2 * y + u16::from(self.scale.edges == Edges::Halved);
            canvas.fill(Rect::new(x, top, width, 2 * height), self.look.square(square.is_light(), self.tint(square)));
            let Figures::Pixels(sheet) = self.scale.figures else { continue };
            if let Some(piece) = self.position.piece_at(square) {
                for (right, down, is_shaded) in pieces::pixels(sheet, piece.role) {
                    canvas.fill(
                        Rect::new(x + right, top + down, 1, 1),
                        self.look.side(piece.color)[usize::from(is_shaded)],
                    );
                }
            } else if self.marks[square as usize] == Some(Mark::Target) {
                let dot = Rect::new(x + width / 2 - 1, top + height - 1, 3, 2);
                canvas.fill(dot, self.look.dot());
            }
            if self.cursor == Some(square) {
                let (right, bottom) = (x + width - 1, top + 2 * height - 1);
                for ((x, short_x), (y, short_y)) in [(x, x), (right, right - 1)]
                    .into_iter()
                    .flat_map(|side| [(side, (top, top)), (side, (bottom, bottom - 1))])
                {
                    canvas.fill(Rect::new(short_x, y, 2, 1), self.look.cursor());
                    canvas.fill(Rect::new(x, short_y, 1, 2), self.look.cursor());
                }
            }
        }
        canvas.draw(cells);
    }

    fn rule(&self, cells: &mut Buffer) {
        let (size, pitch) = (self.scale.size(), self.scale.pitch);
        let place = |at: u16, length: u16| usize::from(at > 0) + usize::from(at == length - 1);
        for Cell { x, y } in Rect::from((Cell::ORIGIN, size)).positions() {
            let line = match (x % pitch.width, y % pitch.height) {
                (0, 0) => {
                    [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][place(y, size.height)][place(x, size.width)]
                }
                (0, _) => '│',
                (_, 0) => '─',
                _ => continue,
            };
            cells[(self.corner.x + x, self.corner.y + y)].set_char(line).set_style(self.look.faint());
        }
        for square in Square::ALL.into_iter().filter(|&square| !square.is_light()) {
            if self.position.piece_at(square).is_none() && self.marks[square as usize].is_none() {
                let Rect { x, y, width, height } = self.area_of(square);
                for inside in Rect::new(x + 1, y + 1, width - 1, height - 1).positions() {
                    cells[inside].set_char('░').set_style(self.look.faint());
                }
            }
        }
    }

    /// Whatever on a square is written in characters.
    fn label(&self, cells: &mut Buffer, square: Square) {
        let (look, Cell { x, y }) = (self.look, self.centre_of(square));
        let (piece, mark) = (self.position.piece_at(square), self.marks[square as usize]);
        // From the centre to the brackets.
        let reach = match self.scale.figures {
            Figures::Pixels(_) => return,
            Figures::Outlines => 3,
            Figures::Characters => 1 + u16::from(self.scale.pitch.width >= 5),
        };
        match (piece, self.scale.figures) {
            (Some(piece), Figures::Outlines) => {
                for (right, down, sign) in pieces::outline(piece) {
                    cells[(x - 2 + right, y - 1 + down)].set_char(sign).set_style(self.chip(piece));
                }
            }
            (Some(piece), _) if look.has_figurines() => {
                // Bright white cannot be read on the light squares of sixteen colours, so those follow a printed diagram.
                let is_hollow = piece.color == Color::White && look.colors == Colors::Sixteen;
                let figurine = if is_hollow { pieces::hollow(piece.role) } else { pieces::solid(piece.role) };
                cells[(x, y)]
                    .set_symbol(figurine)
                    .set_fg(look.side(if is_hollow { Color::Black } else { piece.color })[0]);
            }
            (Some(piece), _) => {
                let width = usize::from(2 * reach - 1);
                cells.set_string(x + 1 - reach, y, format!("{:^width$}", piece.letter()), self.chip(piece));
            }
            (None, _) if mark == Some(Mark::Target) => _ = cells[(x, y)].set_char('•').set_fg(look.dot()),
            (None, _) if look.colors == Colors::None && self.scale.edges == Edges::Flush => {
                cells[(x, y)].set_char('.').set_style(look.faint());
            }
            (None, _) => {}
        }
        let brackets = match self.tint(square) {
            _ if self.cursor == Some(square) => ['[', ']'],
            Some(mark) if look.colors == Colors::None => mark.brackets(),
            _ => return,
        };
        for (x, bracket) in [x - reach, x + reach].into_iter().zip(brackets) {
            cells[(x, y)].set_char(bracket).set_fg(look.cursor()).modifier = Modifier::empty();
        }
    }

    /// Letters stand on a ground of their side's colour.
    fn chip(&self, piece: Piece) -> Style {
        match self.look.colors {
            Colors::None if piece.color == Color::White => self.look.strong(),
            _ => Style::new().fg(self.look.side(!piece.color)[0]).bg(self.look.side(piece.color)[0]),
        }
    }
}

/// Two pixels to a cell, one above the other.
pub struct Canvas {
    area: Rect,
    pixels: Vec<[Paint; 2]>,
}

impl Canvas {
    pub fn new(area: Rect) -> Canvas {
        Canvas { area, pixels: vec![[Paint::Reset; 2]; area.area() as usize] }
    }

    /// It counts from the corner of the screen, in pixels.
    pub fn fill(&mut self, pixels: Rect, paint: Paint) {
        for Cell { x, y } in pixels.positions() {
            let cell = usize::from(y / 2 - self.area.y) * usize::from(self.area.width) + usize::from(x - self.area.x);
            self.pixels[cell][usize::from(y % 2)] = paint;
        }
    }

    pub fn draw(self, cells: &mut Buffer) {
        for (place, halves) in self.area.positions().zip(self.pixels) {
            // The terminal's own background can only be a cell's background.
            let (symbol, ink, ground) = match halves {
                [upper, lower] if upper == lower => (' ', Paint::Reset, upper),
                [upper, Paint::Reset] => ('▀', upper, Paint::Reset),
                [upper, lower] => ('▄', lower, upper),
            };
            cells[place].reset();
            cells[place].set_char(symbol).set_fg(ink).set_bg(ground);
        }
    }
}
