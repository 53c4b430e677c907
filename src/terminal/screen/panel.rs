//! Beside the board: the players with their clocks and captures, and the moves between them.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::Widget,
};
use touchmove_engine::Judgement;
use touchmove_rules::{Color, Piece, Role};

use super::{
    drawing::{Drawing, Target},
    pieces,
};
use crate::{
    format::review::judgement_sign,
    terminal::{
        client::wire::Seat,
        describe::{self, clock_face},
        game::Phase,
        text::truncate,
    },
};

/// Room for "exd8=Q+??" and a gap.
const MOVE_WIDTH: u16 = 10;

impl Drawing<'_> {
    pub(super) fn panel(&mut self, area: Rect) {
        let row = |from_top: u16| Rect { y: area.y + from_top, height: 1, ..area };
        let (near, last) = (self.controller.orientation(), area.height - 1);
        for (color, [name, captures, rule]) in [(!near, [0, 1, 2]), (near, [last, last - 1, last - 2])] {
            self.player(color, row(name));
            self.captures(color, row(captures));
            Line::styled("─".repeat(area.width.into()), self.theme.faint()).render(row(rule), &mut self.cells);
        }
        self.moves(Rect { y: area.y + 3, height: area.height - 6, ..area });
    }

    /// Until the colours are settled, this player's seat is the near one.
    fn seat_at(&self, color: Color) -> Seat {
        let near = self.controller.game.you().unwrap_or(Seat::Host);
        self.controller.game.seat_of(color).unwrap_or(if color == self.controller.orientation() { near } else { !near })
    }

    fn player(&mut self, color: Color, row: Rect) {
        let (game, theme, seat) = (&self.controller.game, self.theme, self.seat_at(color));
        let level = game.details.bot.as_ref().and_then(|bot| bot.level).filter(|_| seat == Seat::Guest);
        let note = match level {
            _ if self.controller.alerts.is_away(game, seat) => Span::styled("  away", theme.alert()),
            Some(level) => Span::styled(format!("  level {level}"), theme.faint()),
            None => {
                Span::styled(game.color_of(seat).map(|color| format!("  {color}")).unwrap_or_default(), theme.faint())
            }
        };
        let clock = self.clock(color).filter(|_| game.color_of(seat).is_some()).unwrap_or_default();
        let room = usize::from(row.width).saturating_sub(clock.width() + note.width() + 3);
        let (marker, style) =
            if game.is_live() && game.turn() == color { ("• ", theme.accent()) } else { ("  ", theme.strong()) };
        let name = Span::styled(format!("{marker}{}", truncate(&describe::label(game, seat), room)), style);
        Line::from(vec![name, note]).render(row, &mut self.cells);
        clock.into_right_aligned_line().render(row, &mut self.cells);
    }

    pub(super) fn clock(&self, color: Color) -> Option<Span<'static>> {
        let game = &self.controller.game;
        let style = match (game.is_low_on_time(color), game.running_clock() == Some(color)) {
            (true, true) => self.theme.alert().add_modifier(Modifier::REVERSED),
            (true, false) => self.theme.alert(),
            (false, true) => self.theme.accent().add_modifier(Modifier::REVERSED),
            (false, false) => self.theme.strong(),
        };
        Some(Span::styled(format!(" {} ", clock_face(game.time_left(color)?)), style))
    }

    fn captures(&mut self, color: Color, row: Rect) {
        let (game, shown) = (&self.controller.game, self.view.shown_plies(self.controller));
        let own_plies = game.plies[..shown].iter().filter(|ply| ply.before.turn() == color);
        let taken: Vec<Role> = own_plies.filter_map(|ply| ply.before.captured_by(ply.played)).collect();
        let mut text = String::from("  ");
        for role in Role::ALL.into_iter().rev() {
            let sign: String = match self.theme.has_figurines() {
                true => pieces::solid(role).into(),
                false => Piece { color: !color, role }.letter().to_string(),
            };
            if let count @ 1.. = taken.iter().filter(|&&victim| victim == role).count() {
                text += &(sign.repeat(count) + " ");
            }
        }
        let worth = |piece: Piece| i32::from(piece.role.points()) * if piece.color == color { 1 } else { -1 };
        let lead: i32 = game.position_after(shown).pieces().map(|(_, piece)| worth(piece)).sum();
        if lead > 0 {
            text += &format!("+{lead}");
        }
        Line::styled(text, self.theme.faint()).render(row, &mut self.cells);
        if game.details.round > 1 || game.phase() == Phase::Over {
            let score = game.details.players[self.seat_at(color)].score;
            Span::styled(format!("score {score} "), self.theme.faint())
                .into_right_aligned_line()
                .render(row, &mut self.cells);
        }
    }

    /// As many as fit, with the one on the board among them.
    fn moves(&mut self, area: Rect) {
        let (game, shown) = (&self.controller.game, self.view.shown_plies(self.controller));
        let skipped = usize::from(game.start.turn() == Color::Black);
        let row_of = |ply: usize| (ply + skipped) / 2;
        let has_result = game.terms.result != "*";
        let rows = row_of(game.plies.len() + 1) + usize::from(has_result);
        let height = usize::from(area.height);
        let first = rows.saturating_sub(height).min(row_of(shown.saturating_sub(1)).saturating_sub(height / 2));
        let y_of = |row: usize| row.checked_sub(first).filter(|&down| down < height).map(|down| area.y + down as u16);
        for (index, ply) in game.plies.iter().enumerate() {
            let Some(y) = y_of(row_of(index)) else { continue };
            self.cells.set_stringn(area.x, y, format!("{:>3}.", ply.before.fullmove_number()), 5, self.theme.faint());
            let judgement = self.controller.review.as_ref().and_then(|review| review.moves.get(index)?.judgement);
            let mut style = match judgement {
                Some(Judgement::Mistake | Judgement::Blunder) => self.theme.alert(),
                _ => Style::new(),
            };
            if index + 1 == shown {
                style =
                    style.add_modifier(if self.view.viewing.is_some() { Modifier::REVERSED } else { Modifier::BOLD });
            }
            let text = format!(" {}{} ", ply.san(), judgement.map_or("", judgement_sign));
            let place = Rect::new(area.x + 5 + MOVE_WIDTH * ply.before.turn() as u16, y, MOVE_WIDTH, 1);
            self.cells.set_stringn(place.x, y, text, MOVE_WIDTH.into(), style);
            self.targets.push((place, Target::Plies(index + 1)));
        }
        if let Some(y) = y_of(rows.saturating_sub(1)).filter(|_| has_result) {
            self.cells.set_stringn(area.x + 6, y, &game.terms.result, MOVE_WIDTH.into(), self.theme.accent());
        } else if game.plies.is_empty() {
            self.cells.set_string(area.x + 2, area.y, "No moves yet", self.theme.faint());
        }
    }
}
