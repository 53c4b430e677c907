//! Showing a table. No secret is ever part of a view.

use std::time::Duration;

use touchmove_protocol::{
    Board, BySeat, Clock, GameDetails, GameProgress, GameState, GameUpdate, Hand, HiddenPawns, LegalMoves, Move, Ply,
    Seat, SeatInfo, SeatOptions, Status, Terms, TimeControl, Timestamp, Turn, WaysOut, castling_moves, whole_millis,
};
use touchmove_rules::{self as rules, Action, Color};

use super::GameSession;
use crate::{entry::Colors, hash::sha256_hex};

/// With this many pawns' worth or fewer, a win on time surprises the loser.
const MAX_SLIM_WIN_POINTS: u32 = 6;

impl GameSession {
    pub fn state(&self, seat: Option<Seat>, now: Timestamp) -> GameState {
        GameState {
            details: self.details(),
            standing: GameProgress { turn: self.turn(now), terms: self.terms(now) },
            moves: self.game.plies().iter().map(|ply| ply.before().uci(ply.played())).collect(),
            you: seat.and_then(|seat| self.color_of(seat)).map(Into::into),
            seat,
        }
    }

    /// The update for a client that has the first `known` plies, or for one that has nothing.
    pub fn update(&self, known: Option<usize>, now: Timestamp) -> GameUpdate {
        let keep = known.unwrap_or(0).min(self.plies());
        // Names and colours are settled before the first move, and the score changes with the result.
        let details_are_known = known.is_some() && keep > 0 && self.is_in_play();
        GameUpdate {
            details: (!details_are_known).then(|| self.details()),
            standing: self.turn(now),
            terms: Some(self.terms(now)),
            keep,
            plies: self.game.plies()[keep..]
                .iter()
                .map(|made| Ply { offered_draw: made.offered_draw(), ..Ply::new(made.before(), made.played()) })
                .collect(),
        }
    }

    fn details(&self) -> GameDetails {
        GameDetails {
            id: self.id.clone(),
            created_at: self.setup.at,
            start: Board::new(self.game.start()),
            chess960: self.setup.chess960,
            players: BySeat::from_fn(|seat| self.player(seat)),
            bot: self.seated_bot(),
            hands: self.hands(),
            game_number: self.setup.series.game_number,
            previous: self.setup.series.previous.clone(),
        }
    }

    fn player(&self, seat: Seat) -> SeatInfo {
        SeatInfo {
            name: self.occupant(seat).and_then(|occupant| occupant.name.clone()),
            color: self.color_of(seat).map(Into::into),
            time_control: self.setup.clocks.map(|clocks| TimeControl {
                initial: clocks[seat].initial().as_secs_f64(),
                increment: clocks[seat].increment().as_secs_f64(),
            }),
            score: f64::from(self.half_points(seat)) / 2.0,
        }
    }

    fn hands(&self) -> Option<HiddenPawns> {
        let Colors::Hidden { white_in, nonce } = &self.setup.colors else { return None };
        let side = if *white_in == Hand::Left { "left" } else { "right" };
        Some(HiddenPawns {
            commitment: sha256_hex(&format!("{side}:{nonce}")),
            white_in: self.picked.map(|_| *white_in),
            nonce: self.picked.map(|_| nonce.clone()),
            picked: self.picked,
        })
    }

    fn turn(&self, now: Timestamp) -> Turn {
        let (position, in_play) = (self.game.position(), self.is_in_play());
        let describe = |moves: Vec<rules::Move>| moves.into_iter().map(|legal| Move::new(position, legal)).collect();
        Turn {
            seq: self.seq,
            fen: position.fen(),
            turn: position.turn().into(),
            legal: LegalMoves(in_play.then_some(*position)),
            castling: if in_play { castling_moves(position) } else { Vec::new() },
            ways_out: position.ways_out().filter(|_| in_play).map(|ways| WaysOut {
                king_moves: describe(ways.king_moves),
                block: describe(ways.blocks),
                capture: describe(ways.captures),
            }),
            claiming_moves: if in_play { describe(self.game.claiming_moves()) } else { Vec::new() },
            clock: self.clock(now),
        }
    }

    fn terms(&self, now: Timestamp) -> Terms {
        let (game, outcome) = (&self.game, self.game.outcome());
        Terms {
            status: self.status(),
            result: game.result().into(),
            winner: outcome.and_then(|outcome| outcome.winner()).map(Into::into),
            ended_by: outcome.and_then(|outcome| outcome.by()).filter(|_| self.has_started()).map(Into::into),
            abandoned: outcome.is_some_and(|outcome| outcome.ending() == rules::Ending::Abandonment),
            obstacle: outcome.and_then(|outcome| outcome.obstacle()).map(Into::into),
            slim_win: self.is_slim_win(),
            claims: game.claims().into_iter().filter(|_| self.is_in_play()).map(Into::into).collect(),
            draw_offer: game.draw_offer().map(Into::into),
            takeback_request: game.takeback_request().map(Into::into),
            paused: game.is_paused(),
            pause_request: game.pause_request().map(Into::into),
            bot_failure: self.bot_failure,
            help_allowed: self.are_hints_allowed(),
            help_request: self.help_request(),
            may: BySeat::from_fn(|seat| self.options(seat, now)),
            rematch: self.rematch,
            next: self.next.clone(),
        }
    }

    fn is_slim_win(&self) -> bool {
        let Some(winner) = self
            .winner_by_forfeit()
            .filter(|_| self.game.outcome().is_some_and(|outcome| outcome.ending() == rules::Ending::Timeout))
        else {
            return false;
        };
        let points = self
            .position()
            .pieces()
            .filter(|(_, piece)| piece.color == winner)
            .map(|(_, piece)| u32::from(piece.role.points()));
        points.sum::<u32>() <= MAX_SLIM_WIN_POINTS
    }

    fn status(&self) -> Status {
        match self.game.outcome() {
            Some(outcome) => outcome.into(),
            None if self.guest.is_none() => Status::Waiting,
            None if self.has_started() => Status::Ongoing,
            None => Status::Picking,
        }
    }

    fn options(&self, seat: Seat, now: Timestamp) -> SeatOptions {
        let allows = |action| self.judge_play(seat, action, now, Duration::ZERO).is_ok();
        SeatOptions {
            abort: allows(Action::Abort),
            take_back: allows(Action::RequestTakeback),
            offer_draw_in: self.color_of(seat).map_or(0, |color| self.game.moves_until_draw_offer(color)),
        }
    }

    fn clock(&self, now: Timestamp) -> Option<Clock> {
        let left = |color| self.game.time_left(color, now.to_unix_time()).map(whole_millis);
        let running = self.game.deadline().map(|_| self.game.position().turn().into());
        Some(Clock { white_ms: left(Color::White)?, black_ms: left(Color::Black)?, running })
    }
}
