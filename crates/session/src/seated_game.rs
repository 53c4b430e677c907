//! A game of chess together with its seats. The rules know only colours, and a session's clients are seats.

use std::time::Duration;

use touchmove_protocol::{BySeat, Hand, Handicap, PieceLetters, PlayerId, Seat, Timestamp};
use touchmove_rules::{
    Action, AnyPosition, Color, Event, Game, Intervention, Position, Role, SmallGame, TimeControl, Variant,
};

use crate::{
    entry::{Entry, GameSetup, Occupant},
    error::{CommandError, CorruptLogError},
    handicap,
    seats::Seats,
};

/// The bounds of [`RunningClock::abandonment_timeout`].
const MIN_ABANDONMENT_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_ABANDONMENT_TIMEOUT: Duration = Duration::from_mins(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunningClock {
    pub seat: Seat,
    /// How long that seat may be away before the opponent can claim the game.
    ///
    /// It is a quarter of the seat's initial time, since a phone drops its socket when it sleeps during a long think.
    pub abandonment_timeout: Duration,
}

#[derive(Clone, Debug)]
pub struct SeatedGame {
    seats: Seats,
    game: Game<AnyPosition>,
    /// The start position, before any piece is given up.
    whole_start: AnyPosition,
    clocks: Option<BySeat<TimeControl>>,
    /// The piece that a bot plays without.
    odds: Option<Role>,
    handicap: Handicap,
}

impl SeatedGame {
    pub fn new(setup: &GameSetup) -> Result<SeatedGame, CorruptLogError> {
        let variant = if setup.chess960 { Variant::Chess960 } else { Variant::Standard };
        let whole_start = match setup.small_game {
            Some(game) => SmallGame::from(game).into(),
            None => Position::from_fen(&setup.fen, Some(variant))?.into(),
        };
        let mut seated = SeatedGame {
            seats: Seats::new(setup),
            game: Game::starting_at(whole_start),
            whole_start,
            clocks: setup.clocks_for_rules()?,
            handicap: setup.handicap.clone(),
            odds: setup.bot.as_ref().and_then(|bot| bot.odds).map(Role::from),
        };
        seated.set_up_board()?;
        Ok(seated)
    }

    pub fn seat_guest(&mut self, guest: Occupant) {
        self.seats.seat_guest(guest);
    }

    pub fn claim(&mut self, seat: Seat, player: PlayerId) {
        self.seats.claim(seat, player);
    }

    pub fn set_handicap(&mut self, handicap: Handicap) -> Result<(), CorruptLogError> {
        self.handicap = handicap;
        self.set_up_board()
    }

    pub fn pick(&mut self, hand: Hand) -> Result<(), CorruptLogError> {
        self.seats.pick(hand);
        self.set_up_board()
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), CorruptLogError> {
        Ok(self.game.apply(event)?)
    }

    /// Clocks and odds belong to seats, so this runs again once the seats have colours.
    fn set_up_board(&mut self) -> Result<(), CorruptLogError> {
        let start = match self.whole_start.chess() {
            Some(&whole) => self.at_odds(whole)?.into(),
            None => self.whole_start,
        };
        let mut game = Game::starting_at(start);
        if let Some(clocks) = self.clocks {
            let white = self.seats.seat_of(Color::White).unwrap_or(Seat::Host);
            game = game.with_clocks(clocks[white], clocks[!white]);
        }
        self.game = game;
        Ok(())
    }

    fn at_odds(&self, mut start: Position) -> Result<Position, CorruptLogError> {
        if let Some(host_color) = self.seats.color_of(Seat::Host) {
            start = handicap::apply(start, &self.handicap, host_color).map_err(|_| CorruptLogError::NoPieceForOdds)?;
        }
        if let (Some(role), Some(giver)) = (self.odds, self.seats.color_of(Seat::Guest)) {
            start = start.giving_odds(giver, role).ok_or(CorruptLogError::NoPieceForOdds)?;
        }
        Ok(start)
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn game(&self) -> &Game<AnyPosition> {
        &self.game
    }

    pub fn plies(&self) -> usize {
        self.game.plies().len()
    }

    pub fn has_started(&self) -> bool {
        self.seats.are_ready()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether the game is over and counts, as an aborted one does not.
    pub fn has_result(&self) -> bool {
        self.game.result() != "*"
    }

    pub fn is_in_play(&self) -> bool {
        self.has_started() && !self.is_over()
    }

    /// Whether the players or a coach have stopped the game.
    pub fn is_stopped(&self) -> bool {
        self.game.is_paused() || self.game.is_suspended()
    }

    /// `None` unless the game is in play.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.seats.seat_of(self.game.position().turn()).filter(|_| self.is_in_play())
    }

    pub fn flag_time(&self) -> Option<Timestamp> {
        self.game.deadline().map(Timestamp::from_unix_time)
    }

    /// `None` in a game over days, from which nobody can be away.
    pub fn running_clock(&self) -> Option<RunningClock> {
        self.flag_time()?;
        let seat = self.seats.seat_of(self.game.position().turn())?;
        let quarter = Some(self.clocks?[seat]).filter(|control| !control.is_per_move())?.initial() / 4;
        Some(RunningClock {
            seat,
            abandonment_timeout: quarter.clamp(MIN_ABANDONMENT_TIMEOUT, MAX_ABANDONMENT_TIMEOUT),
        })
    }

    /// The half points that the seat has earned in this game.
    pub fn half_points(&self, seat: Seat) -> u32 {
        if !self.has_result() {
            return 0;
        }
        match self.game.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if self.seats.color_of(seat) == Some(winner) => 2,
            Some(_) => 0,
            None => 1,
        }
    }

    pub fn judge_join(&self, guest: &Occupant) -> Result<Vec<Entry>, CommandError> {
        match self.seats.occupant(Seat::Guest) {
            Some(seated) if seated.token == guest.token => Ok(Vec::new()),
            Some(seated) if seated.player.is_some() && seated.player == guest.player => Ok(Vec::new()),
            Some(_) => Err(CommandError::SeatTaken),
            None if self.is_over() => Err(CommandError::GameOver),
            None => Ok(vec![Entry::Joined(guest.clone())]),
        }
    }

    pub fn judge_pick(&self, seat: Seat, hand: Hand) -> Result<Vec<Entry>, CommandError> {
        if seat != self.seats.picker() {
            Err(CommandError::GuestPicks)
        } else if self.seats.picked() == Some(hand) {
            Ok(Vec::new())
        } else if self.has_started() || self.is_over() {
            Err(CommandError::NothingToPick)
        } else {
            Ok(vec![Entry::HandPicked(hand)])
        }
    }

    /// Passes a seat's action to the rules.
    pub fn judge(
        &self,
        seat: Seat,
        action: Action<'_>,
        now: Timestamp,
        lag: Duration,
    ) -> Result<Vec<Entry>, CommandError> {
        let color = match self.seats.color_of(seat) {
            Some(color) if self.has_started() => color,
            // A game can be aborted before it has colours. The view then leaves out who ended it.
            color if action == Action::Abort => color.unwrap_or(Color::White),
            _ if self.is_over() => return Err(CommandError::GameOver),
            _ => return Err(CommandError::NotStarted),
        };
        let events = self.game.judge_with_lag(color, action, now.to_unix_time(), lag)?;
        Ok(events.into_iter().map(Entry::Played).collect())
    }

    pub fn intervene(&self, intervention: Intervention, now: Timestamp) -> Result<Vec<Entry>, CommandError> {
        let events = self.game.judge_intervention(intervention, now.to_unix_time())?;
        Ok(events.into_iter().map(Entry::Played).collect())
    }

    /// The entries of a seat's request, followed by those of the other seat's consent.
    pub fn grant(
        &self,
        seat: Seat,
        request: Action<'_>,
        consent: Action<'_>,
        now: Timestamp,
    ) -> Result<Vec<Entry>, CommandError> {
        let mut entries = self.judge(seat, request, now, Duration::ZERO)?;
        let mut after_request = self.clone();
        for event in entries.iter().filter_map(Entry::event) {
            after_request.apply(event).map_err(|_| CommandError::CorruptLog)?;
        }
        entries.extend(after_request.judge(!seat, consent, now, Duration::ZERO)?);
        Ok(entries)
    }

    pub fn allows(&self, seat: Seat, action: Action<'_>, now: Timestamp) -> bool {
        self.judge(seat, action, now, Duration::ZERO).is_ok()
    }

    /// Translates a move for this ply from a language's piece letters to UCI.
    pub fn translate_move(
        &self,
        seat: Seat,
        text: &str,
        ply: usize,
        letters: PieceLetters,
    ) -> Result<String, CommandError> {
        let position = self.game.plies().get(ply).map_or(self.game.position(), |played| played.before());
        let may_move = ply == self.plies() && self.seat_to_move() == Some(seat) && !self.is_stopped();
        match letters.read_move(position, text) {
            Ok(legal) => Ok(position.uci(legal)),
            Err(refusal) if may_move => Err(refusal.into()),
            // Let the later checks report "not your turn" or "game over" instead.
            Err(_) => Ok(String::new()),
        }
    }

    /// Whether this seat made this move at that ply.
    pub fn was_played(&self, seat: Seat, text: &str, ply: usize) -> bool {
        let Some(ply) = self.game.plies().get(ply) else { return false };
        self.seats.color_of(seat) == Some(ply.before().turn()) && ply.before().read_move(text) == Ok(ply.played())
    }
}
