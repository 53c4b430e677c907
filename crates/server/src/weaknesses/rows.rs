//! Counts the errors of the reviewed games into rows.

use std::collections::BTreeMap;

use touchmove_protocol::{Color, ErrorRate, WeaknessGroup, WeaknessRow};

use super::{
    game::ReviewedGame,
    topics::{CLOCK_BANDS, PHASES, Topic, topics_of},
    verdict::{self, Count},
};

/// A rate is given from this many moves on, or this many games with a won position.
const MIN_MOVES: u32 = 100;
const MIN_WON_POSITIONS: u32 = 10;

/// For each topic, one side's count in every game.
struct Tally {
    by_topic: BTreeMap<Topic, Vec<Count>>,
    games: usize,
}

impl Tally {
    fn new(games: &[ReviewedGame], of_opponents: bool) -> Tally {
        let mut by_topic: BTreeMap<Topic, Vec<Count>> = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            let color = if of_opponents { !game.played.color } else { game.played.color };
            let mut add = |topic, is_error: bool| {
                let count = &mut by_topic.entry(topic).or_insert_with(|| vec![Count::default(); games.len()])[index];
                count.errors += u32::from(is_error);
                count.out_of += 1;
            };
            for ply in game.counted_plies(color) {
                topics_of(game, ply).for_each(|topic| add(topic, game.findings.error_at(ply).is_some()));
            }
            if game.last_won_position(color).is_some() {
                add(Topic::UNWON, game.lost_win(color).is_some());
            }
        }
        Tally { by_topic, games: games.len() }
    }

    /// Any move could have been an error of any theme.
    fn counts(&self, topic: Topic) -> Vec<Count> {
        let count = |topic, game: usize| self.by_topic.get(&topic).map_or_else(Count::default, |counts| counts[game]);
        let moves = if topic.group == WeaknessGroup::Theme { Topic::ALL } else { topic };
        (0..self.games).map(|game| Count { out_of: count(moves, game).out_of, ..count(topic, game) }).collect()
    }

    /// The moves in the other rows of the topic's group.
    fn rest_of_group(&self, topic: Topic) -> Vec<Count> {
        let group = || self.by_topic.iter().filter(|(other, _)| other.group == topic.group);
        let in_group = |game: usize| group().map(|(_, counts)| counts[game]).sum::<Count>();
        self.counts(topic).into_iter().enumerate().map(|(game, own)| in_group(game) - own).collect()
    }
}

pub fn rows(games: &[ReviewedGame]) -> Vec<WeaknessRow> {
    let (own, opponents) = (Tally::new(games, false), Tally::new(games, true));
    let mut rows: Vec<_> = own.by_topic.keys().map(|&topic| row(topic, games, &own, &opponents)).collect();
    // A rare opening with no error has nothing to say or to drill.
    rows.retain(|row| row.group != WeaknessGroup::Opening || row.own.errors > 0 || row.own.per_hundred.is_some());
    rows.sort_by(|one, other| one.group.cmp(&other.group).then(place(one).total_cmp(&place(other))));
    rows
}

fn row(topic: Topic, games: &[ReviewedGame], own: &Tally, opponents: &Tally) -> WeaknessRow {
    let (ours, theirs) = (own.counts(topic), opponents.counts(topic));
    let baseline = match topic.group {
        WeaknessGroup::Opening | WeaknessGroup::Clock => &own.rest_of_group(topic),
        // Everybody errs most in the middlegame, so a player's other phases are no measure.
        WeaknessGroup::All | WeaknessGroup::Theme | WeaknessGroup::Phase | WeaknessGroup::Unwon => &theirs,
    };
    let counted = || games.iter().zip(&ours).filter(|(_, count)| count.out_of > 0).map(|(game, _)| &game.played);
    let own = rate(topic, &ours);
    WeaknessRow {
        id: topic.id(),
        group: topic.group,
        name: topic.name,
        color: topic.as_white.map(|as_white| if as_white { Color::White } else { Color::Black }),
        games: counted().count() as u32,
        points: counted().map(|game| game.points(game.color)).sum(),
        verdict: own.per_hundred.and_then(|_| verdict::compare(&ours, baseline)),
        own,
        opponents: rate(topic, &theirs),
    }
}

fn rate(topic: Topic, counts: &[Count]) -> ErrorRate {
    let total: Count = counts.iter().copied().sum();
    let has_enough = total.out_of >= if topic == Topic::UNWON { MIN_WON_POSITIONS } else { MIN_MOVES };
    let per_hundred = has_enough.then(|| (100.0 * total.rate()) as f32);
    ErrorRate { errors: total.errors, out_of: total.out_of, per_hundred }
}

/// Phases and bands keep their own order. Other rows go by their rate, and those without one last, by their errors.
fn place(row: &WeaknessRow) -> f32 {
    let mut fixed = PHASES.into_iter().chain(CLOCK_BANDS.map(|(name, _)| name));
    match (fixed.position(|name| name == row.name), row.own.per_hundred) {
        (Some(place), _) => place as f32,
        // It names nothing to practise.
        _ if row.name == "other" => f32::INFINITY,
        (None, Some(rate)) => -rate,
        (None, None) => 1.0 / (row.own.errors + 1) as f32,
    }
}
