//! A whole game: its moves, clocks, offers and result.

mod action;
mod any_position;
mod clock;
mod event;
mod export;
mod history;
mod intervention;
mod outcome;
mod small;

use std::time::Duration;

pub use action::Action;
pub use any_position::{AnyPosition, GamePosition};
pub(crate) use clock::TimeControlErrorKind;
use clock::{Clock, Millis, to_millis};
pub use clock::{TimeControl, TimeControlError};
pub(crate) use event::ReplayErrorKind;
pub use event::{Event, ReplayError};
use history::History;
pub use history::Ply;
pub use intervention::Intervention;
pub use outcome::{Claim, Ending, Outcome};
pub use small::{SmallGame, Target};

use crate::{
    arbiter::Refusal,
    board::{ByColor, Color},
    position::{Move, Position},
    winnable::Winnability,
};

/// A game from its first position to its result.
///
/// For a game without clocks or offers, [`Game::play`] is all that is needed:
///
/// ```
/// use touchmove_rules::{Color, Ending, Game};
///
/// let mut game = Game::default();
/// for text in ["f3", "e5", "g4", "Qh4"] {
///     game.play(text)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.ending(), outcome.winner()), (Ending::Checkmate, Some(Color::Black)));
/// # Ok::<(), touchmove_rules::Refusal>(())
/// ```
///
/// Everything else goes through [`Game::act`], or through its two halves: [`Game::judge`], a pure function
/// from an action and the time to events, and [`Game::apply`]. A server stores the events in between.
///
/// A game never reads a clock. Each `now` is the time since any origin that the caller keeps fixed, and
/// counts to the millisecond.
///
/// A `Game` is chess. A `Game<AnyPosition>` may also be a [`SmallGame`], with the same clocks, offers and events.
#[derive(Clone, Debug)]
pub struct Game<P = Position> {
    history: History<P>,
    clock: Option<Clock>,
    outcome: Option<Outcome>,
    draw_offer: Option<Color>,
    /// How many plies must have been played before each side may offer a draw again.
    next_offer_ply: ByColor<usize>,
    takeback_request: Option<Color>,
    /// Whether each side has asked for a takeback since the last move.
    has_asked_takeback: ByColor<bool>,
    is_paused: bool,
    pause_request: Option<Color>,
    /// Whether each side has asked for a pause since the last move, without getting one.
    has_asked_pause: ByColor<bool>,
    is_suspended: bool,
    /// When play last went on: after a move, a takeback or a stop of any kind.
    turn_began: Option<Millis>,
}

impl Game {
    /// The node budget for [`Position::winnability`] at a resignation or a flag. It takes about half a second at worst.
    pub const RULING_NODES: u64 = 2_500_000;

    /// A game without clocks. If the position is already final, such as stalemate, the game is over.
    pub fn new(start: Position) -> Game {
        let mut game = Game::for_replay(start);
        game.outcome = game.history.first_outcome();
        game
    }

    /// Like [`Game::new`], but makes no ruling on the first position until [`Game::observe`] is called.
    ///
    /// Use it for games that are stored as events, so that every ruling is in the log and a later
    /// version of the rules cannot change an old result.
    pub fn for_replay(start: Position) -> Game {
        Game::starting_at(start)
    }
}

impl Game<AnyPosition> {
    /// A small game without clocks.
    pub fn small(game: SmallGame) -> Game<AnyPosition> {
        Game::starting_at(game.into())
    }

    /// A copy for what knows only chess, or `None` for a small game.
    pub fn to_chess(&self) -> Option<Game> {
        Some(self.with_history(self.history.to_chess()?))
    }
}

impl<P: GamePosition> Game<P> {
    /// Like [`Game::for_replay`], from either type of position.
    pub fn starting_at(start: P) -> Game<P> {
        Game {
            history: History::new(start),
            clock: None,
            outcome: None,
            draw_offer: None,
            next_offer_ply: ByColor::default(),
            takeback_request: None,
            has_asked_takeback: ByColor::default(),
            is_paused: false,
            pause_request: None,
            has_asked_pause: ByColor::default(),
            is_suspended: false,
            turn_began: None,
        }
    }

    /// Gives a new game clocks. They start once each side has moved.
    ///
    /// ```
    /// use std::time::Duration;
    /// use touchmove_rules::{Action, Color, Game, TimeControl};
    ///
    /// let seconds = Duration::from_secs;
    /// let blitz = TimeControl::new(seconds(180), seconds(2))?;
    /// let mut game = Game::default().with_clocks(blitz, blitz);
    /// game.act(Color::White, Action::Move("e4"), seconds(60))?;
    /// game.act(Color::Black, Action::Move("e5"), seconds(100))?;
    /// game.act(Color::White, Action::Move("Nf3"), seconds(110))?;
    /// assert_eq!(game.time_left(Color::White, seconds(115)), Some(seconds(172)));
    /// assert_eq!(game.time_left(Color::Black, seconds(115)), Some(seconds(175)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_clocks(mut self, white: TimeControl, black: TimeControl) -> Game<P> {
        self.clock = Some(Clock::new(ByColor::new(white, black)));
        self
    }

    /// Plays a move for the side to move, taking no time. The text is read by [`Position::read_move`].
    pub fn play(&mut self, text: &str) -> Result<Move, Refusal> {
        let now = self.clock.as_ref().and_then(Clock::running_since).unwrap_or(0);
        self.act(self.position().turn(), Action::Move(text), Duration::from_millis(now))?;
        Ok(self.plies().last().expect("a move was just played").played())
    }

    /// Judges an action and applies it. A flag that has fallen by `now` ends the game first.
    ///
    /// A resignation or a flag gets the full test of whether the other side could still mate.
    pub fn act(&mut self, by: Color, action: Action<'_>, now: Duration) -> Result<(), Refusal> {
        if let Some(ending) = self.observe(now) {
            self.apply_with_full_test(ending);
        }
        for event in self.judge(by, action, now)? {
            self.apply_with_full_test(event);
        }
        Ok(())
    }

    /// Applies an event, after turning a win by forfeit into a draw if the winner cannot mate.
    fn apply_with_full_test(&mut self, mut event: Event) {
        if let Some(winner) = event.winner_by_forfeit()
            && let Some(position) = self.board().chess()
            && let Winnability::Unwinnable(obstacle) = position.winnability(winner, Game::RULING_NODES)
        {
            event.draw_forfeit(obstacle);
        }
        self.apply(&event).expect("an event fits the game that ruled it");
    }

    /// The position in which the game began.
    pub fn start(&self) -> &P {
        self.history.start()
    }

    /// The position on the board.
    pub fn position(&self) -> &P {
        self.history.position()
    }

    /// The moves so far, without those that were taken back.
    pub fn plies(&self) -> &[Ply<P>] {
        self.history.plies()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The result as PGN writes it: `1-0`, `0-1`, `1/2-1/2`, or `*` for a game in play or aborted.
    pub fn result(&self) -> &'static str {
        self.outcome.map_or("*", Outcome::result)
    }

    /// The draws that the player to move may claim in the position on the board.
    pub fn claims(&self) -> Vec<Claim> {
        if self.outcome.is_some() { Vec::new() } else { self.history.counters().claims() }
    }

    /// The moves with which the player to move could claim a draw, by declaring one as intended.
    pub fn claiming_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() { Vec::new() } else { self.history.claiming_moves() }
    }

    /// The side whose draw offer stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.draw_offer
    }

    /// How many more moves a side must make before one of them may carry a draw offer.
    pub fn moves_until_draw_offer(&self, color: Color) -> usize {
        let own_ply = self.plies().len() + usize::from(self.position().turn() != color);
        self.next_offer_ply[color].saturating_sub(own_ply).div_ceil(2)
    }

    /// The side whose takeback request has not been answered yet.
    pub fn takeback_request(&self) -> Option<Color> {
        self.takeback_request
    }

    /// Whether the players have agreed to stop the clocks.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The side that has asked to pause or, in a pause, to resume.
    pub fn pause_request(&self) -> Option<Color> {
        self.pause_request
    }

    /// The time of the last move, takeback, resumption or restart, or the end of an interruption if that is later.
    pub fn turn_began(&self) -> Option<Duration> {
        self.turn_began.map(Duration::from_millis)
    }

    /// A side's time control, if the game has clocks.
    pub fn time_control(&self, color: Color) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control(color))
    }

    /// What a side's clock shows at `now`, if the game has clocks.
    pub fn time_left(&self, color: Color, now: Duration) -> Option<Duration> {
        self.clock.as_ref().map(|clock| Duration::from_millis(clock.left(color, to_millis(now))))
    }

    /// When the flag of the side to move will fall, if its clock is running.
    ///
    /// For a player with lag, that is a little after the clock shows zero.
    pub fn deadline(&self) -> Option<Duration> {
        self.deadline_millis().map(Duration::from_millis)
    }

    fn board(&self) -> AnyPosition {
        (*self.position()).into()
    }

    /// A copy with other moves.
    fn with_history<Q>(&self, history: History<Q>) -> Game<Q> {
        Game {
            history,
            clock: self.clock.clone(),
            outcome: self.outcome,
            draw_offer: self.draw_offer,
            next_offer_ply: self.next_offer_ply,
            takeback_request: self.takeback_request,
            has_asked_takeback: self.has_asked_takeback,
            is_paused: self.is_paused,
            pause_request: self.pause_request,
            has_asked_pause: self.has_asked_pause,
            is_suspended: self.is_suspended,
            turn_began: self.turn_began,
        }
    }

    fn deadline_millis(&self) -> Option<Millis> {
        self.clock.as_ref()?.deadline()
    }

    fn both_have_moved(&self) -> bool {
        self.plies().len() >= 2
    }
}

/// A game from the usual starting position, without clocks.
impl Default for Game {
    fn default() -> Game {
        Game::new(Position::default())
    }
}
