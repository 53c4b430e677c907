//! The full screen's own state: the cursor, the selected piece, and the last notice or page.

use touchmove_rules::{Position, Square};

use super::theme::Mark;
use crate::terminal::{
    controller::Controller,
    message::{Message, MessageKind, Topic},
    text::sentences,
};

/// A longer notice would not fit in three rows of an ordinary terminal, and is shown as a page.
const MAX_NOTICE_BYTES: usize = 200;

#[derive(Default)]
pub struct View {
    pub typed: String,
    /// The keyboard cursor, which appears with the first arrow key.
    pub cursor: Option<Square>,
    pub selected: Option<Square>,
    /// The from and to squares of a promotion whose piece has yet to be chosen.
    pub promotion: Option<(Square, Square)>,
    /// How many plies the board shows, or `None` to follow the game.
    pub viewing: Option<usize>,
    pub shows_ways_out: bool,
    pub notice: Option<Notice>,
    pub page: Option<Page>,
    /// The game's length and position at the last update, to detect a change.
    last_ply_count: usize,
    last_position: Position,
}

#[derive(Default)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
    squares: Vec<Square>,
}

pub struct Page {
    pub topic: Topic,
    pub text: String,
    pub scroll: usize,
}

impl Page {
    /// Whether the player is likely to select the text with the mouse.
    pub fn is_for_copying(&self) -> bool {
        matches!(self.topic, Topic::Link | Topic::Pgn | Topic::Fen)
    }

    pub fn title(&self) -> &'static str {
        match self.topic {
            Topic::Help => "Keys and commands",
            Topic::Levels => "The computer's levels",
            Topic::Openings => "Openings to practise",
            Topic::Games => "Your other games",
            Topic::Opponents => "Your recent opponents",
            Topic::Phrases => "Stickers and phrases",
            Topic::Review => "Review",
            Topic::Pgn => "PGN",
            Topic::Fen => "FEN",
            Topic::Link => "Link",
            Topic::LongNotice => "Touchmove",
        }
    }
}

impl View {
    pub fn shown_plies(&self, controller: &Controller) -> usize {
        self.viewing.unwrap_or(usize::MAX).min(controller.game.plies.len())
    }

    /// Clears the selection and the promotion, and closes the notice and the page.
    pub fn dismiss(&mut self) {
        self.selected = None;
        self.promotion = None;
        self.notice = None;
        self.page = None;
        self.shows_ways_out = false;
    }

    /// Takes the controller's messages, and drops whatever a change of position has made stale.
    pub fn update(&mut self, controller: &mut Controller) {
        let game = &controller.game;
        let (ply_count, position) = (game.plies.len(), game.position());
        if ply_count != self.last_ply_count || position != self.last_position {
            // The selected piece stays selected through the opponent's move, unless it was captured.
            let is_still_there = |square: &Square| position.piece_at(*square) == self.last_position.piece_at(*square);
            self.selected = self.selected.filter(|square| game.you().is_some() && is_still_there(square));
            // A player returns to the live position, but a watcher stays on an earlier one.
            self.viewing = self.viewing.filter(|&plies| game.seats.is_empty() && plies < ply_count);
            self.promotion = None;
            self.shows_ways_out = false;
            (self.last_ply_count, self.last_position) = (ply_count, position);
        }
        if !controller.is_busy() {
            self.show_messages(controller.take_messages());
        }
    }

    fn show_messages(&mut self, messages: Vec<Message>) {
        if messages.iter().any(|message| message.kind != MessageKind::Aside) {
            // Any new message clears the notice, except a refusal, which the player may still be acting on.
            self.notice.take_if(|notice| !notice.is_refusal);
        }
        let last_move = messages.iter().rposition(|message| message.kind == MessageKind::Move);
        let (mut texts, mut notice) = (Vec::new(), Notice::default());
        for (index, Message { text, kind }) in messages.into_iter().enumerate() {
            match kind {
                MessageKind::Notice => texts.push(text),
                MessageKind::Move if Some(index) == last_move => texts.push(text),
                MessageKind::Move | MessageKind::Status | MessageKind::Aside => {}
                MessageKind::WaysOut => {
                    self.shows_ways_out = self.last_position.is_check();
                    texts.push(text);
                }
                MessageKind::Page(topic) => self.page = Some(Page { topic, text, scroll: 0 }),
                MessageKind::Refusal(squares) => {
                    (notice.is_refusal, notice.squares) = (true, squares);
                    texts.push(text);
                }
            }
        }
        notice.text = if texts.len() == 1 { texts.concat() } else { sentences(texts) };
        if notice.text.len() > MAX_NOTICE_BYTES {
            self.page = Some(Page { topic: Topic::LongNotice, text: notice.text, scroll: 0 });
        } else if !notice.text.is_empty() {
            self.notice = Some(notice);
        }
    }

    /// The highlight of each square. Of two marks on one square, the one set later wins.
    pub fn marks(&self, controller: &Controller) -> [Option<Mark>; 64] {
        let (game, shown) = (&controller.game, self.shown_plies(controller));
        let position = game.position_after(shown);
        let mut marks = [None; 64];
        let mut mark =
            |mark: Mark, squares: &[Square]| squares.iter().for_each(|&square| marks[square as usize] = Some(mark));
        if let Some(last) = game.plies[..shown].last() {
            mark(Mark::LastMove, &[last.played.from(), last.played.to()]);
        }
        if position.is_check() {
            mark(Mark::Check, &[position.king(position.turn())]);
        }
        if self.viewing.is_some() {
            return marks;
        }
        mark(Mark::Planned, &controller.hint_squares);
        if let Some(uci) = controller.outbox.unconfirmed_move(game).or(controller.premove.as_deref()) {
            let squares = [0..2, 2..4].into_iter().filter_map(|part| Square::from_name(uci.get(part)?));
            mark(Mark::Planned, &squares.collect::<Vec<_>>());
        }
        if let Some((from, to)) = self.promotion {
            mark(Mark::Selected, &[from, to]);
        }
        if let Some(notice) = &self.notice {
            mark(Mark::Refused, &notice.squares);
        }
        // Typing a piece's square shows where it can go, as selecting it does.
        let is_movers =
            |square: &Square| position.piece_at(*square).is_some_and(|piece| piece.color == position.turn());
        let from = Square::from_name(self.typed.trim()).filter(is_movers).or(self.selected);
        mark(Mark::Selected, from.as_slice());
        if game.mover().is_some() {
            for legal in position
                .legal_moves()
                .iter()
                .filter(|legal| from.map_or(self.shows_ways_out, |from| legal.from() == from))
            {
                // In Chess960, mark the rook for castling, since the king's own square may be its destination.
                mark(Mark::Target, &[legal.castling_rook().filter(|_| position.is_chess960()).unwrap_or(legal.to())]);
            }
        }
        marks
    }
}
