//! The moves of a game, and the rulings that depend only on them.

use std::{sync::OnceLock, time::Duration};

use super::{AnyPosition, Claim, Ending, GamePosition, Outcome, clock::Reading};
use crate::{
    board::Color,
    position::{Move, Position},
    winnable::Obstacle,
};

/// One move by one side, as it was played in a game.
#[derive(Clone, Debug)]
pub struct Ply<P = Position> {
    before: P,
    played: Move,
    clock: Option<Reading>,
    pub(super) offered_draw: bool,
}

impl<P: GamePosition> Ply<P> {
    /// The position in which the move was made.
    pub fn before(&self) -> &P {
        &self.before
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The position that the move led to.
    pub fn after(&self) -> P {
        self.before.play_unchecked(self.played)
    }

    /// What the mover's clock showed after the move, with the increment, if the game has clocks.
    pub fn time_left(&self) -> Option<Duration> {
        self.clock.map(|reading| Duration::from_millis(reading.left))
    }

    /// Whether the move came with a draw offer.
    pub fn offered_draw(&self) -> bool {
        self.offered_draw
    }
}

/// The counts that decide a draw by repetition or by the 50- and 75-move rules.
#[derive(Clone, Copy)]
pub(super) struct DrawCounters {
    pub occurrences: usize,
    pub quiet_plies: u32,
}

impl DrawCounters {
    pub fn claims(self) -> Vec<Claim> {
        let mut claims = Vec::new();
        if self.occurrences >= 3 {
            claims.push(Claim::ThreefoldRepetition);
        }
        if self.quiet_plies >= 100 {
            claims.push(Claim::FiftyMoves);
        }
        claims
    }
}

#[derive(Clone, Debug)]
pub(super) struct History<P> {
    plies: Vec<Ply<P>>,
    position: P,
    /// The cached ruling on the first position. Every action before the first move needs it.
    first_outcome: OnceLock<Option<Outcome>>,
}

impl History<AnyPosition> {
    pub fn to_chess(&self) -> Option<History<Position>> {
        let position = *self.position.chess()?;
        let convert = |&Ply::<AnyPosition> { before, played, clock, offered_draw }| {
            Some(Ply { before: *before.chess()?, played, clock, offered_draw })
        };
        let plies = self.plies.iter().map(convert).collect::<Option<_>>()?;
        Some(History { plies, position, first_outcome: self.first_outcome.clone() })
    }
}

impl<P: GamePosition> History<P> {
    pub fn new(start: P) -> History<P> {
        History { plies: Vec::new(), position: start, first_outcome: OnceLock::new() }
    }

    pub fn start(&self) -> &P {
        self.plies.first().map_or(&self.position, Ply::before)
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn plies(&self) -> &[Ply<P>] {
        &self.plies
    }

    pub fn last_mut(&mut self) -> Option<&mut Ply<P>> {
        self.plies.last_mut()
    }

    pub fn push(&mut self, played: Move, clock: Option<Reading>) {
        self.plies.push(Ply { before: self.position, played, clock, offered_draw: false });
        self.position = self.position.play_unchecked(played);
    }

    /// Goes back to when `length` plies had been played.
    pub fn truncate(&mut self, length: usize) {
        if let Some(first_undone) = self.plies.get(length) {
            self.position = first_undone.before;
            self.plies.truncate(length);
        }
    }

    /// A copy with only the last `length` plies.
    pub fn tail(&self, length: usize) -> History<P> {
        History {
            plies: self.plies[self.plies.len().saturating_sub(length)..].to_vec(),
            position: self.position,
            first_outcome: OnceLock::new(),
        }
    }

    /// The index of a side's latest move.
    pub fn last_ply_of(&self, color: Color) -> Option<usize> {
        self.plies.iter().rposition(|ply| ply.before.turn() == color)
    }

    /// What a side's clock showed after its latest move.
    pub fn last_reading_of(&self, color: Color) -> Option<Reading> {
        self.plies[self.last_ply_of(color)?].clock
    }

    pub fn counters(&self) -> DrawCounters {
        counters(self.position.into(), self.earlier_positions())
    }

    pub fn counters_after(&self, legal: Move) -> DrawCounters {
        counters(self.after(legal), [self.position.into()].into_iter().chain(self.earlier_positions()))
    }

    pub fn claiming_moves(&self) -> Vec<Move> {
        let position: AnyPosition = self.position.into();
        let Some(position) = position.with_kings() else { return Vec::new() };
        // A third occurrence takes eight plies without a capture or pawn move.
        if position.halfmove_clock() < 7 {
            return Vec::new();
        }
        // Test for a dead position by material only. Running the quick test for every move would be too slow.
        let by_material =
            |position: &Position, winner| position.lacks_mating_material(winner).then_some(Obstacle::Material);
        let claims = |&legal: &Move| {
            let counters = self.counters_after(legal);
            !counters.claims().is_empty() && outcome(self.after(legal), counters, by_material).is_none()
        };
        position.legal_moves().iter().copied().filter(claims).collect()
    }

    /// The outcome if no move has been played and the first position is already final.
    pub fn first_outcome(&self) -> Option<Outcome> {
        let rule = || outcome(self.position.into(), self.counters(), Position::obstacle_to_mate);
        if self.plies.is_empty() { *self.first_outcome.get_or_init(rule) } else { None }
    }

    pub fn outcome_after(&self, legal: Move) -> Option<Outcome> {
        outcome(self.after(legal), self.counters_after(legal), Position::obstacle_to_mate)
    }

    fn after(&self, legal: Move) -> AnyPosition {
        self.position.play_unchecked(legal).into()
    }

    /// The earlier positions, latest first.
    fn earlier_positions(&self) -> impl Iterator<Item = AnyPosition> {
        self.plies.iter().rev().map(|ply| ply.before.into())
    }
}

fn counters(position: AnyPosition, earlier: impl Iterator<Item = AnyPosition>) -> DrawCounters {
    // Without kings, one side has only pawns, so nothing repeats.
    let Some(position) = position.with_kings() else { return DrawCounters { occurrences: 1, quiet_plies: 0 } };
    let (repetition_state, quiet_plies) = (Some(position.repetition_state()), position.halfmove_clock());
    // Only positions since the last capture or pawn move, with the same side to move, can be repetitions.
    let candidates = earlier.take(quiet_plies as usize).skip(1).step_by(2);
    DrawCounters {
        occurrences: 1 + candidates
            .filter(|other| other.with_kings().map(Position::repetition_state) == repetition_state)
            .count(),
        quiet_plies,
    }
}

/// The automatic ending of a position, if it has one. `test` says why a side cannot mate.
fn outcome(
    position: AnyPosition,
    counters: DrawCounters,
    test: impl Fn(&Position, Color) -> Option<Obstacle>,
) -> Option<Outcome> {
    if let Some(ending) = position.loss() {
        return Some(Outcome { ending, winner: Some(!position.turn()), by: None, obstacle: None });
    }
    let ending = if position.with_kings().is_some_and(Position::is_stalemate) {
        Ending::Stalemate
    } else if let Some(position) = position.chess()
        && let Some(for_white) = test(position, Color::White)
        && let Some(for_black) = test(position, Color::Black)
    {
        // Report the obstacle that takes more to prove.
        let obstacle = for_white.max(for_black);
        return Some(Outcome { obstacle: Some(obstacle), ..Outcome::without_winner(Ending::DeadPosition, None) });
    } else if counters.occurrences >= 5 {
        Ending::FivefoldRepetition
    } else if counters.quiet_plies >= 150 {
        Ending::SeventyFiveMoves
    } else {
        return None;
    };
    Some(Outcome::without_winner(ending, None))
}
