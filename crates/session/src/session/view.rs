//! A session as clients see it. No secret is ever part of a view.

use touchmove_protocol::{
    self as protocol, Board, BySeat, Clock, GameDetails, GameProgress, GameState, GameUpdate, LegalMoves, LiveBoard,
    Move, Ply, Seat, SeatInfo, SeatOptions, Status, Terms, Timestamp, Turn, WaysOut, castling_moves, whole_millis,
};
use touchmove_rules::{self as rules, Action, AnyPosition, Color, Ending, Game};

use super::GameSession;
use crate::{seated_game::SeatedGame, seats::Seats};

/// A win on time with this many pawns' worth of material or less surprises the loser, so the page offers to show a mate.
const MAX_SLIM_WIN_POINTS: u32 = 6;

/// A session at one moment.
pub struct View<'a> {
    session: &'a GameSession,
    seated: &'a SeatedGame,
    seats: &'a Seats,
    game: &'a Game<AnyPosition>,
    now: Timestamp,
}

impl View<'_> {
    pub fn new(session: &GameSession, now: Timestamp) -> View<'_> {
        let seated = &session.seated;
        View { session, seated, seats: seated.seats(), game: seated.game(), now }
    }

    pub fn state(&self, seat: Option<Seat>) -> GameState {
        GameState {
            details: self.details(),
            standing: GameProgress { turn: self.turn(), terms: self.terms() },
            moves: self.game.plies().iter().map(|ply| ply.before().uci(ply.played())).collect(),
            you: seat.and_then(|seat| self.seats.color_of(seat)).map(Into::into),
            seat,
        }
    }

    pub fn update(&self, known_plies: Option<usize>) -> GameUpdate {
        let keep = known_plies.unwrap_or(0).min(self.seated.plies());
        // Names and colours are settled before the first move, and the score changes only with the result.
        let are_details_known = keep > 0 && self.seated.is_in_play();
        GameUpdate {
            details: (!are_details_known).then(|| self.details()),
            standing: self.turn(),
            terms: Some(self.terms()),
            keep,
            plies: self.game.plies()[keep..]
                .iter()
                .map(|ply| Ply { offered_draw: ply.offered_draw(), ..Ply::new(ply.before(), ply.played()) })
                .collect(),
        }
    }

    pub fn live_board(&self) -> LiveBoard {
        let is_thinking = self.seated.is_in_play() && !self.seated.is_stopped();
        let turn_began = self.game.turn_began().map_or(self.session.setup.at, Timestamp::from_unix_time);
        LiveBoard {
            board: Board::new(self.game.position()),
            small_game: self.session.setup.small_game,
            last_move: self.game.plies().last().map(|ply| ply.before().uci(ply.played())),
            plies: self.seated.plies(),
            status: status(self.seated),
            hold: self.session.hold(),
            clock: self.clock(),
            at: self.now,
            thinking_since: is_thinking.then_some(turn_began),
        }
    }

    fn details(&self) -> GameDetails {
        let GameSession { id, setup, bot, .. } = self.session;
        GameDetails {
            id: id.clone(),
            created_at: setup.at,
            start: Board::new(self.game.start()),
            chess960: setup.chess960,
            small_game: setup.small_game,
            targets: self.game.position().small_game().map(Into::into),
            players: BySeat::from_fn(|seat| self.seat_info(seat)),
            bot: bot.as_ref().map(|bot| bot.view(self.seated, self.session.half_points(), self.session.following())),
            hands: self.seats.hidden_pawns(),
            game_number: setup.series.game_number,
            previous: setup.series.previous.clone(),
            days: setup.days,
            handicap: setup.handicap.clone(),
            assists: setup.assists,
            tuned: setup.tuning.is_some(),
            next_handicap: (setup.tuning.is_some() && self.seated.is_over()).then(|| setup.handicap_after(self.seated)),
            rated: self.session.shows_as_rated(),
            challenge: setup.challenged.is_some(),
            paired: self.session.paired().cloned(),
        }
    }

    fn seat_info(&self, seat: Seat) -> SeatInfo {
        SeatInfo {
            name: self.session.name_in(seat),
            player: self.session.profile_in(seat).cloned(),
            deleted: self.session.is_deleted(seat),
            color: self.seats.color_of(seat).map(Into::into),
            time_control: self.session.setup.time_controls().map(|controls| controls[seat]),
            score: f64::from(self.session.half_points()[seat]) / 2.0,
        }
    }

    fn turn(&self) -> Turn {
        let position = self.game.position();
        let in_play = self.seated.is_in_play();
        let with_kings = position.with_kings().filter(|_| in_play);
        let describe = |moves: Vec<rules::Move>| moves.into_iter().map(|legal| Move::new(position, legal)).collect();
        Turn {
            seq: self.session.seq,
            fen: position.fen(),
            turn: position.turn().into(),
            legal: LegalMoves(in_play.then_some(*position)),
            castling: with_kings.map(castling_moves).unwrap_or_default(),
            ways_out: with_kings.and_then(rules::Position::ways_out).map(|ways| WaysOut {
                king_moves: describe(ways.king_moves),
                block: describe(ways.blocks),
                capture: describe(ways.captures),
            }),
            claiming_moves: if in_play { describe(self.game.claiming_moves()) } else { Vec::new() },
            clock: self.clock(),
        }
    }

    fn terms(&self) -> Terms {
        let View { session, seated, game, .. } = *self;
        let outcome = game.outcome();
        Terms {
            status: status(seated),
            result: game.result().into(),
            winner: outcome.and_then(|outcome| outcome.winner()).map(Into::into),
            ended_by: outcome.and_then(|outcome| outcome.by()).filter(|_| seated.has_started()).map(Into::into),
            abandoned: self.has_ended_by(Ending::Abandonment),
            declined: session.is_declined,
            obstacle: outcome.and_then(|outcome| outcome.obstacle()).map(Into::into),
            slim_win: self.is_slim_win(),
            claims: if seated.is_in_play() { game.claims().into_iter().map(Into::into).collect() } else { Vec::new() },
            draw_offer: game.draw_offer().map(Into::into),
            takeback_request: game.takeback_request().map(Into::into),
            paused: game.is_paused(),
            pause_request: game.pause_request().map(Into::into),
            hold: session.hold(),
            correction: session.correction.filter(|_| seated.is_in_play()),
            bot_failure: session.bot.as_ref().and_then(|bot| bot.failure),
            opening: session.setup.bot.as_ref().and_then(|bot| Some(bot.lines.as_ref()?.progress(&game.to_chess()?))),
            help_allowed: session.has_advice(game.position().turn()),
            help_request: session.hints.requester(seated),
            may: BySeat::from_fn(|seat| self.options(seat)),
            rematch: session.rematch.asked_by,
            next: session.rematch.next.clone(),
            said: session.phrases.last,
        }
    }

    fn has_ended_by(&self, ending: Ending) -> bool {
        self.game.outcome().is_some_and(|outcome| outcome.ending() == ending)
    }

    fn is_slim_win(&self) -> bool {
        let Some(winner) = self.session.winner_by_forfeit() else { return false };
        let pieces = self.game.position().pieces().filter(|(_, piece)| piece.color == winner);
        let points: u32 = pieces.map(|(_, piece)| u32::from(piece.role.points())).sum();
        self.has_ended_by(Ending::Timeout) && !self.session.is_small_game() && points <= MAX_SLIM_WIN_POINTS
    }

    fn options(&self, seat: Seat) -> SeatOptions {
        let assists = self.session.assists(seat);
        let may = |asked, action| self.session.is_permitted(&asked) && self.seated.allows(seat, action, self.now);
        SeatOptions {
            hints: assists.hints,
            warnings: assists.warnings,
            free_takebacks: assists.takebacks,
            abort: may(protocol::Action::Abort, Action::Abort),
            take_back: may(protocol::Action::RequestTakeback, Action::RequestTakeback),
            offer_draw_in: self.seats.color_of(seat).map_or(0, |color| self.game.moves_until_draw_offer(color)),
        }
    }

    fn clock(&self) -> Option<Clock> {
        let left = |color| self.game.time_left(color, self.now.to_unix_time()).map(whole_millis);
        let running = self.game.deadline().map(|_| self.game.position().turn().into());
        Some(Clock { white_ms: left(Color::White)?, black_ms: left(Color::Black)?, running })
    }
}

pub fn status(seated: &SeatedGame) -> Status {
    match seated.game().outcome() {
        Some(outcome) => outcome.into(),
        None if seated.seats().occupant(Seat::Guest).is_none() => Status::Waiting,
        None if seated.has_started() => Status::Ongoing,
        None => Status::Picking,
    }
}
