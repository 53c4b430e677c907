//! A board that is printed between lines of text.

use anstyle::{Ansi256Color, Style};
use touchmove_rules::{Color, Piece, Square};

use crate::terminal::{describe::position, game::Ply, screen::pieces};

#[derive(Clone, Copy, PartialEq)]
pub enum BoardStyle {
    /// Each side's pieces in a sentence.
    Words,
    /// White's in capitals, with no colours.
    Letters,
    Figures,
}

const LIGHT_SQUARE: u8 = 180;
const DARK_SQUARE: u8 = 137;
const LAST_MOVE: u8 = 143;
const WHITE_PIECE: u8 = 231;
const BLACK_PIECE: u8 = 16;

/// The position after `last`, with the side to move at the bottom.
pub fn show(last: &Ply, style: BoardStyle) -> String {
    let now = last.after();
    if style == BoardStyle::Words {
        return position::board(&now);
    }
    // See https://no-color.org.
    let has_colors = style == BoardStyle::Figures && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let cell = |square: Square| {
        let piece = now.piece_at(square);
        if !has_colors {
            return format!(" {} ", piece.map_or('.', Piece::letter));
        }
        let plain = if square.is_light() { LIGHT_SQUARE } else { DARK_SQUARE };
        let background = if [last.played.from(), last.played.to()].contains(&square) { LAST_MOVE } else { plain };
        let ink = if piece.is_some_and(|piece| piece.color == Color::White) { WHITE_PIECE } else { BLACK_PIECE };
        let colors =
            Style::new().bg_color(Some(Ansi256Color(background).into())).fg_color(Some(Ansi256Color(ink).into()));
        format!("{colors} {} {colors:#}", piece.map_or(" ", |piece| pieces::solid(piece.role)))
    };
    let mut squares = Square::ALL;
    squares.sort_by_key(|square| (7 - square.rank(), square.file()));
    if now.turn() == Color::Black {
        squares.reverse();
    }
    let ranks = squares
        .chunks(8)
        .map(|rank| format!("{} {}\n", rank[0].rank() + 1, String::from_iter(rank.iter().map(|&it| cell(it)))));
    let files = squares[..8].iter().map(|square| format!("  {}", char::from(b'a' + square.file())));
    ranks.chain([" ".into()]).chain(files).collect()
}
