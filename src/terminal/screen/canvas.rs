//! A pixel canvas made of half-block characters.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Color,
};

/// An area of the screen with two pixels to a cell, one above the other.
pub struct Canvas {
    area: Rect,
    /// The upper and lower pixel of each cell.
    pixels: Vec<[Color; 2]>,
}

impl Canvas {
    pub fn new(area: Rect) -> Canvas {
        Canvas { area, pixels: vec![[Color::Reset; 2]; area.area() as usize] }
    }

    /// Fills a rectangle that is given in pixels from the screen's top left corner.
    pub fn fill(&mut self, pixels: Rect, color: Color) {
        for Position { x, y } in pixels.positions() {
            let cell = usize::from(y / 2 - self.area.y) * usize::from(self.area.width) + usize::from(x - self.area.x);
            self.pixels[cell][usize::from(y % 2)] = color;
        }
    }

    pub fn draw(self, cells: &mut Buffer) {
        for (place, halves) in self.area.positions().zip(self.pixels) {
            // `Reset` gives the terminal's background only when used as a background, which decides the block to use.
            let (symbol, foreground, background) = match halves {
                [upper, lower] if upper == lower => (' ', Color::Reset, upper),
                [upper, Color::Reset] => ('▀', upper, Color::Reset),
                [upper, lower] => ('▄', lower, upper),
            };
            cells[place].reset();
            cells[place].set_char(symbol).set_fg(foreground).set_bg(background);
        }
    }
}
