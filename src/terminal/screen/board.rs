//! Draws the board, in the sizes and styles that the terminal supports.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Cell, Rect, Size},
    style::{Modifier, Style},
};
use touchmove_rules::{Color, Piece, Position, Square};

use super::{
    canvas::Canvas,
    pieces::{self, SpriteSheet},
    theme::{ColorDepth, Mark, Theme},
};

/// One size of board, and how it is drawn.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The distance from one square to the next, in cells.
    pitch: Size,
    edges: Edges,
    piece_style: PieceStyle,
}

#[derive(Clone, Copy, PartialEq)]
enum Edges {
    /// Squares meet at the edges of cells.
    Flush,
    /// Squares meet in the middle of a row, so that a square two rows high has its piece in the centre.
    HalfCell,
    /// Grid lines separate the squares, for terminals without colours.
    Ruled,
}

#[derive(Clone, Copy)]
enum PieceStyle {
    Characters,
    Outlines,
    Pixels(SpriteSheet),
}

impl Scale {
    /// The scales that suit a theme, the smallest first.
    pub fn all(theme: Theme) -> Vec<Scale> {
        use {Edges::*, PieceStyle::*};
        let scale = |width, height, edges, piece_style| Scale { pitch: Size { width, height }, edges, piece_style };
        let mut scales = vec![scale(3, 1, Flush, Characters)];
        if theme.colors == ColorDepth::None {
            scales.extend([scale(4, 2, Ruled, Characters), scale(8, 4, Ruled, Outlines)]);
            return scales;
        }
        scales.push(scale(5, 2, if theme.has_half_cells() { HalfCell } else { Flush }, Characters));
        scales.push(scale(7, 3, Flush, Characters));
        if theme.has_half_cells() && theme.colors == ColorDepth::Ansi256 {
            let sheets = [(9, 4, pieces::SMALL), (11, 5, pieces::MEDIUM), (13, 6, pieces::LARGE)];
            scales.extend(sheets.map(|(width, height, sheet)| scale(width, height, Flush, Pixels(sheet))));
        } else {
            scales.extend([scale(9, 4, Flush, Outlines), scale(11, 5, Flush, Outlines)]);
        }
        scales
    }

    /// The board's size in cells, without its coordinates.
    pub fn size(self) -> Size {
        let Size { width, height } = self.pitch;
        Size::new(8 * width + u16::from(self.edges == Edges::Ruled), 8 * height + u16::from(self.edges != Edges::Flush))
    }
}

pub struct Board {
    pub theme: Theme,
    pub scale: Scale,
    pub corner: Cell,
    pub orientation: Color,
    pub position: Position,
    pub marks: [Option<Mark>; 64],
    pub cursor: Option<Square>,
}

impl Board {
    pub fn area_of(&self, square: Square) -> Rect {
        let (file, rank) = (u16::from(square.file()), u16::from(square.rank()));
        let (column, row) = if self.orientation == Color::White { (file, 7 - rank) } else { (7 - file, rank) };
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
            Edges::Ruled => self.draw_grid(cells),
            _ => self.draw_colored(cells),
        }
        for square in Square::ALL {
            self.draw_characters(cells, square);
            let (centre, name) = (self.centre_of(square), square.to_string());
            let (file, rank) = name.split_at(1);
            cells.set_string(self.corner.x - 2, centre.y, rank, self.theme.faint());
            cells.set_string(centre.x, self.corner.y + self.scale.size().height, file, self.theme.faint());
        }
    }

    /// The mark that colours a square. An empty square that can be moved to keeps its colour, and gets a dot instead.
    fn background_mark(&self, square: Square) -> Option<Mark> {
        self.marks[square as usize].filter(|&mark| mark != Mark::Target || self.position.piece_at(square).is_some())
    }

    fn draw_colored(&self, cells: &mut Buffer) {
        let mut canvas = Canvas::new(Rect::from((self.corner, self.scale.size())));
        for square in Square::ALL {
            let Rect { x, y, width, height } = self.area_of(square);
            let top = 2 * y + u16::from(self.scale.edges == Edges::HalfCell);
            canvas.fill(
                Rect::new(x, top, width, 2 * height),
                self.theme.square(square.is_light(), self.background_mark(square)),
            );
            let PieceStyle::Pixels(sheet) = self.scale.piece_style else { continue };
            if let Some(piece) = self.position.piece_at(square) {
                for (right, down, is_shaded) in pieces::pixels(sheet, piece.role) {
                    canvas.fill(Rect::new(x + right, top + down, 1, 1), self.theme.piece_pixel(piece.color, is_shaded));
                }
            } else if self.marks[square as usize] == Some(Mark::Target) {
                let dot = Rect::new(x + width / 2 - 1, top + height - 1, 3, 2);
                canvas.fill(dot, self.theme.dot());
            }
            if self.cursor == Some(square) {
                // An L of three pixels in each corner.
                let (right, bottom) = (x + width - 1, top + 2 * height - 1);
                for (corner_x, bar_x) in [(x, x), (right, right - 1)] {
                    for (corner_y, bar_y) in [(top, top), (bottom, bottom - 1)] {
                        canvas.fill(Rect::new(bar_x, corner_y, 2, 1), self.theme.cursor());
                        canvas.fill(Rect::new(corner_x, bar_y, 1, 2), self.theme.cursor());
                    }
                }
            }
        }
        canvas.draw(cells);
    }

    fn draw_grid(&self, cells: &mut Buffer) {
        let (size, pitch) = (self.scale.size(), self.scale.pitch);
        // 0 for the first grid line, 1 for an inner one, and 2 for the last.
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
            cells[(self.corner.x + x, self.corner.y + y)].set_char(line).set_style(self.theme.faint());
        }
        for square in Square::ALL.into_iter().filter(|&square| !square.is_light()) {
            if self.position.piece_at(square).is_none() && self.marks[square as usize].is_none() {
                let Rect { x, y, width, height } = self.area_of(square);
                for inside in Rect::new(x + 1, y + 1, width - 1, height - 1).positions() {
                    cells[inside].set_char('░').set_style(self.theme.faint());
                }
            }
        }
    }

    /// Draws the parts of a square that are characters: its piece or dot, and any brackets.
    fn draw_characters(&self, cells: &mut Buffer, square: Square) {
        let (theme, Cell { x, y }) = (self.theme, self.centre_of(square));
        let (piece, mark) = (self.position.piece_at(square), self.marks[square as usize]);
        // The number of columns from the centre to each bracket.
        let reach = match self.scale.piece_style {
            PieceStyle::Pixels(_) => return,
            PieceStyle::Outlines => 3,
            PieceStyle::Characters => 1 + u16::from(self.scale.pitch.width >= 5),
        };
        match (piece, self.scale.piece_style) {
            (Some(piece), PieceStyle::Outlines) => {
                for (right, down, sign) in pieces::outline(piece) {
                    cells[(x - 2 + right, y - 1 + down)].set_char(sign).set_style(self.letter_style(piece));
                }
            }
            (Some(piece), _) if theme.has_figurines() => {
                // With sixteen colours, bright white is unreadable on a light square. So White's pieces are drawn
                // hollow and black, as in a printed diagram.
                let is_hollow = piece.color == Color::White && theme.colors == ColorDepth::Ansi16;
                let figurine = if is_hollow { pieces::hollow(piece.role) } else { pieces::solid(piece.role) };
                cells[(x, y)].set_symbol(figurine).set_fg(theme.side(if is_hollow {
                    Color::Black
                } else {
                    piece.color
                }));
            }
            (Some(piece), _) => {
                let width = usize::from(2 * reach - 1);
                cells.set_string(x + 1 - reach, y, format!("{:^width$}", piece.letter()), self.letter_style(piece));
            }
            (None, _) if mark == Some(Mark::Target) => _ = cells[(x, y)].set_char('•').set_fg(theme.dot()),
            (None, _) if theme.colors == ColorDepth::None && self.scale.edges == Edges::Flush => {
                cells[(x, y)].set_char('.').set_style(theme.faint());
            }
            (None, _) => {}
        }
        let brackets = match self.background_mark(square) {
            _ if self.cursor == Some(square) => ['[', ']'],
            Some(mark) if theme.colors == ColorDepth::None => mark.brackets(),
            _ => return,
        };
        for (x, bracket) in [x - reach, x + reach].into_iter().zip(brackets) {
            cells[(x, y)].set_char(bracket).set_fg(theme.cursor()).modifier = Modifier::empty();
        }
    }

    /// A piece's letter has its side's colour as its background.
    fn letter_style(&self, piece: Piece) -> Style {
        match self.theme.colors {
            ColorDepth::None if piece.color == Color::White => self.theme.strong(),
            _ => Style::new().fg(self.theme.side(!piece.color)).bg(self.theme.side(piece.color)),
        }
    }
}
