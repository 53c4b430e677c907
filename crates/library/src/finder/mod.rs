//! Answers a query from the parts of some segments.

mod conditions;
mod parts;
mod positions;

use std::{cmp::Reverse, collections::BTreeMap};

use parts::Parts;
use positions::{Hit, Reach};
use touchmove_protocol::{self as protocol, Exploration, ExploredMove, GameOrder, ResultCounts};
use touchmove_rules::{
    Position,
    pgn::{PackedGame, PackedLine},
};

use crate::{
    query::Query,
    segment::{
        Damaged, GAMES_PER_LINE_BLOCK, Ordinal, Part, PartSource, Segment, columns::Column, popular::NextMove, slices,
    },
};

/// Where a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GamePlace {
    /// An index into the finder's segments.
    pub segment: u32,
    pub ordinal: Ordinal,
}

pub struct Found {
    /// How many games match.
    pub total: usize,
    pub places: Vec<GamePlace>,
}

pub struct Finder<'a, S> {
    parts: Parts<'a, S>,
}

impl<'a, S: PartSource> Finder<'a, S> {
    pub fn new(segments: &'a [Segment], source: S) -> Finder<'a, S> {
        Finder { parts: Parts { segments, source } }
    }

    /// The first `count` games that match.
    pub fn search(&mut self, query: &Query, order: GameOrder, count: usize) -> Result<Found, S::Error> {
        let mut reaches = query.positions.first().map(|position| self.parts.look_up(position)).transpose()?;
        let (mut total, mut ranked) = (0, Vec::new());
        let keep_first = |ranked: &mut Vec<_>| {
            if ranked.len() > count {
                ranked.select_nth_unstable(count);
                ranked.truncate(count);
            }
        };
        let others = self.parts.look_up_each(query.positions.get(1..).unwrap_or_default())?;
        for (index, segment) in self.parts.segments.iter().enumerate() {
            let mut hits = match &mut reaches {
                Some(reaches) => self.parts.hits(index, std::mem::take(&mut reaches[index]))?,
                None => {
                    (0..segment.layout.games()).map(|game| Hit::new(game as Ordinal, NextMove::default())).collect()
                }
            };
            self.parts.retain_matching(index, query, &others, &mut hits)?;
            total += hits.len();
            let column = match order {
                _ if hits.is_empty() => continue,
                GameOrder::Number => Vec::new(),
                GameOrder::Newest => self.parts.column(index, Column::Date)?,
                GameOrder::Rating => self.parts.column(index, Column::Ratings)?,
            };
            ranked.extend(hits.iter().map(|&Hit { game, .. }| {
                let (value, number) = (column.get(usize::from(game)).copied().unwrap_or(0), segment.number(game));
                let (rank, number) = match order {
                    GameOrder::Number => (0, number),
                    GameOrder::Newest => (value, !number),
                    GameOrder::Rating => ((value >> 16) + (value & 0xffff), number),
                };
                (Reverse(rank), segment.collection as u32, number, GamePlace { segment: index as u32, ordinal: game })
            }));
            if ranked.len() / 2 > count {
                keep_first(&mut ranked);
            }
        }
        keep_first(&mut ranked);
        ranked.sort_unstable();
        Ok(Found { total, places: ranked.into_iter().map(|(.., place)| place).collect() })
    }

    /// The moves of the query's first position, or of the usual start.
    pub fn explore(&mut self, query: &Query) -> Result<Exploration, S::Error> {
        let position = query.positions.first().copied().unwrap_or_default();
        let others = self.parts.look_up_each(query.positions.get(1..).unwrap_or_default())?;
        let mut by_move = BTreeMap::<NextMove, [u32; 4]>::new();
        let mut add = |next, counts: [u32; 4]| {
            by_move.entry(next).or_default().iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        };
        for (index, reach) in self.parts.look_up(&position)?.into_iter().enumerate() {
            if let Reach::Popular { branches, .. } = &reach
                && !query.has_other_conditions()
                && self.parts.segments[index].hidden.is_empty()
            {
                branches.iter().for_each(|branch| add(branch.next, branch.counts));
                continue;
            }
            let mut hits = self.parts.hits(index, reach)?;
            self.parts.retain_matching(index, query, &others, &mut hits)?;
            let needs_column = hits.iter().any(|hit| hit.result.is_none());
            let results = if needs_column { self.parts.column(index, Column::Result)? } else { Vec::new() };
            for same_move in hits.chunk_by(|one, other| one.next == other.next) {
                let mut counts = [0; 4];
                for hit in same_move {
                    counts[hit.result.map_or_else(|| results[usize::from(hit.game)] as usize % 4, usize::from)] += 1;
                }
                add(same_move[0].next, counts);
            }
        }
        Ok(exploration(&position, &by_move))
    }

    /// Visits the games at these places, in order.
    pub fn for_each_game(
        &mut self,
        places: &[GamePlace],
        mut visit: impl FnMut(GamePlace, PackedGame) -> Result<(), Damaged>,
    ) -> Result<(), S::Error> {
        for batch in batches(self.parts.segments, places) {
            batch.iter().zip(self.games(batch)?).try_for_each(|(&place, game)| visit(place, game))?;
        }
        Ok(())
    }

    /// Reads each block once.
    fn games(&mut self, places: &[GamePlace]) -> Result<Vec<PackedGame>, S::Error> {
        let mut games = vec![PackedGame { line: Vec::new(), details: Vec::new() }; places.len()];
        // For each block, the games that are wanted from it, and their places in it.
        let mut wanted = BTreeMap::<(usize, Part), Vec<(usize, usize)>>::new();
        for (index, place) in places.iter().enumerate() {
            let (segment, game) = (place.segment as usize, usize::from(place.ordinal));
            let (block, within) = self.parts.segments[segment].layout.details_of(place.ordinal);
            wanted.entry((segment, Part::Details(block))).or_default().push((index, within));
            let lines = Part::Lines(game / GAMES_PER_LINE_BLOCK);
            wanted.entry((segment, lines)).or_default().push((index, game % GAMES_PER_LINE_BLOCK));
        }
        self.parts.for_each(&wanted.keys().copied().collect::<Vec<_>>(), |segment, part, block| {
            let slices = slices(&block)?;
            for &(index, within) in &wanted[&(segment, part)] {
                let PackedGame { line, details } = &mut games[index];
                *(if matches!(part, Part::Lines(_)) { line } else { details }) =
                    slices.get(within).ok_or(Damaged)?.to_vec();
            }
            Ok(())
        })?;
        Ok(games)
    }

    /// Each game's [`Record::fingerprint`](crate::Record), whether or not it is hidden.
    pub fn fingerprints(&mut self, segment: usize) -> Result<Vec<u64>, S::Error> {
        let high = self.parts.column(segment, Column::FingerprintHigh)?;
        let low = self.parts.column(segment, Column::FingerprintLow)?;
        Ok(high.into_iter().zip(low).map(|(high, low)| u64::from(high) << 32 | u64::from(low)).collect())
    }
}

/// Splits places into runs that are in a few blocks, which bounds the memory that their games take.
pub fn batches<'a>(segments: &'a [Segment], mut places: &'a [GamePlace]) -> impl Iterator<Item = &'a [GamePlace]> {
    const MAX_BLOCKS: usize = 8;
    std::iter::from_fn(move || {
        let block =
            |place: &GamePlace| (place.segment, segments[place.segment as usize].layout.details_of(place.ordinal).0);
        let length = places.chunk_by(|one, other| block(one) == block(other)).take(MAX_BLOCKS).map(<[_]>::len).sum();
        places.split_off(..length).filter(|batch| !batch.is_empty())
    })
}

impl Query {
    /// How many plies of a game lead to the position, or else the material, that is asked for.
    pub fn ply_in(&self, game: &PackedGame) -> Option<u32> {
        let line = PackedLine::new(&game.line)?;
        match self.positions.first() {
            Some(position) => positions::Target::new(position).find_in(&line).map(|(ply, _)| ply),
            None => conditions::ply_with_material(&line, *self.materials.first()?),
        }
    }
}

fn exploration(position: &Position, by_move: &BTreeMap<NextMove, [u32; 4]>) -> Exploration {
    let results = |[white, draws, black, open]: [u32; 4]| ResultCounts {
        games: white + draws + black + open,
        white,
        draws,
        black,
    };
    let total = by_move.values().fold([0; 4], |sum, counts| std::array::from_fn(|index| sum[index] + counts[index]));
    let explored = |(next, &counts): (&NextMove, _)| {
        let legal = position.unpack_move(&mut next.packed())??;
        Some(ExploredMove { played: protocol::Move::new(*position, legal), results: results(counts) })
    };
    let mut moves: Vec<_> = by_move.iter().filter_map(explored).collect();
    moves.sort_by(|one, other| (other.results.games, &one.played.san).cmp(&(one.results.games, &other.played.san)));
    Exploration { results: results(total), moves }
}
