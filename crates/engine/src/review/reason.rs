//! Saying why a move is bad, but only where a line proves it.

use std::fmt::{self, Display, Formatter};

use touchmove_rules::{Language, Move, Position};

use super::{
    Judgement, sentences,
    tactics::{self, Device, Run, Trade},
};

/// A drop that a pawn cannot explain: past it, a pawn that is lost along the way is not the story.
const MORE_THAN_A_PAWN: f64 = 30.0;

/// A line that wins more than this beyond what the scores show has stopped short of winning it back.
const UNSCORED_PAWNS: i32 = 2;

/// Quiet lines are full of pawns that are lent for a while, so one explains a small slip only if it falls this soon.
const PROMPT_PLIES: usize = 4;

/// What a move gave up, by the scores before and after it.
pub struct Cost {
    pub chance: f64,
    pub pawns: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Allows(Device),
    Misses(Device),
    /// As the opponent sees it.
    BadTrade(Trade),
    Stalemates,
}

/// Why a move is bad. It displays as an English sentence, to the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    story: Story,
    line: Vec<Move>,
}

impl Reason {
    /// The moves that prove it, from the position before the move: its punishment, or the chance that was missed.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Whether the line shows what the player could have done, and so does not begin with their move.
    pub fn is_missed_chance(&self) -> bool {
        matches!(self.story, Story::Misses(_))
    }

    /// A name for the theme: `mate`, `back_rank_mate`, `stalemate`, `promotion`, `fork`, `pin`, `skewer`,
    /// `discovered_attack`, `hanging_piece`, `bad_trade` or `material`. Later versions may add others.
    pub fn theme(&self) -> &'static str {
        match self.story {
            Story::Stalemates => "stalemate",
            Story::BadTrade(..) => "bad_trade",
            Story::Allows(device) | Story::Misses(device) => match device {
                Device::Mate { on_back_rank: true, .. } => "back_rank_mate",
                Device::Mate { .. } => "mate",
                Device::Promotion => "promotion",
                Device::Fork(..) => "fork",
                Device::Pin(..) => "pin",
                Device::Skewer(..) => "skewer",
                Device::Discovery(_) => "discovered_attack",
                Device::Undefended(_) | Device::Outnumbered(_) => "hanging_piece",
                Device::Material(_) => "material",
            },
        }
    }

    /// The sentence in German, Spanish or French, and in English for any other language.
    pub fn sentence_in(&self, language: Language) -> String {
        sentences::tell(self.story, language)
    }

    /// A short mate that the best line gives.
    pub(super) fn missed_mate(before: &Position, best: &[Move]) -> Option<Reason> {
        tactics::mate(before, best).map(|mate| Reason { story: Story::Misses(mate), line: best.to_vec() })
    }

    /// Both lines begin in `before`: one with the move that was played, and one with the best.
    pub(super) fn find(before: &Position, played: &[Move], best: &[Move], cost: Cost) -> Option<Reason> {
        let after = before.play_unchecked(played[0]);
        let told = |story, line: &[Move]| Some(Reason { story, line: line.to_vec() });
        if after.is_stalemate() {
            return told(Story::Stalemates, played);
        } else if let Some(mate) = tactics::mate(&after, &played[1..]) {
            return told(Story::Allows(mate), played);
        } else if let Some(missed) = Reason::missed_mate(before, best) {
            return Some(missed);
        }
        let us = before.turn();
        let (actual, possible) = (Run::new(before, played).trimmed(us), Run::new(before, best).trimmed(us));
        let (lost, missed) = (-actual.gain(us), possible.gain(us));
        // What the best line loses too, or the move played wins too, is not this move's doing.
        let pawns = lost.max(missed).min(lost + missed);
        if pawns < if cost.chance > MORE_THAN_A_PAWN { 2 } else { 1 }
            || pawns > cost.pawns.saturating_add(UNSCORED_PAWNS)
        {
            return None;
        }
        let plies = if missed > lost { possible.plies.len() } else { actual.plies.len() };
        if pawns == 1 && plies > PROMPT_PLIES && Judgement::of(cost.chance) < Some(Judgement::Blunder) {
            return None;
        } else if missed > lost {
            return told(Story::Misses(possible.device(0)), &best[..possible.plies.len()]);
        }
        let is_exchange = before.captured_by(played[0]).is_some() && actual.is_on_one_square(0);
        let trade = actual.trade(!us).filter(|_| is_exchange).map(Story::BadTrade);
        told(trade.unwrap_or_else(|| Story::Allows(actual.device(1))), &played[..actual.plies.len()])
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence_in(Language::default()))
    }
}
