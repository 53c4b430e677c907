//! Finds the games that reach a position. The index only says where to look: each hit is compared with the position itself.

use touchmove_rules::{Position, pgn::PackedLine};

use super::parts::Parts;
use crate::{
    outline::{pawns, structure_key},
    record::result_code,
    segment::{
        Damaged, GAMES_PER_LINE_BLOCK, Ordinal, Part, PartSource, entries,
        popular::{self, Branch, NextMove},
        slices,
    },
    text::MenLeft,
};

/// A game that is still in question.
#[derive(Clone, Copy)]
pub struct Hit {
    pub game: Ordinal,
    /// Its move in the position that was looked up.
    pub next: NextMove,
    /// Known if its line has been read.
    pub result: Option<u8>,
}

impl Hit {
    pub fn new(game: Ordinal, next: NextMove) -> Hit {
        Hit { game, next, result: None }
    }
}

/// The games of one segment that reach a position.
pub enum Reach {
    Popular { page: usize, branches: Vec<Branch> },
    Listed(Vec<Hit>),
}

impl Default for Reach {
    fn default() -> Reach {
        Reach::Listed(Vec::new())
    }
}

/// White's second rank, and Black's. No pawn returns there.
const HOME_RANKS: [u64; 2] = [0xff << 8, 0xff << 48];

/// A position to look for in games.
pub struct Target {
    position: Position,
    pawns: [u64; 2],
    men_left: MenLeft,
}

impl Target {
    pub fn new(position: &Position) -> Target {
        Target { position: *position, pawns: pawns(position), men_left: MenLeft::of(position) }
    }

    /// The first ply at which a game has the position, and the move that is played there.
    pub fn find_in(&self, line: &PackedLine) -> Option<(u32, NextMove)> {
        let at_home = |pawns: [u64; 2]| pawns[0] & HOME_RANKS[0] | pawns[1] & HOME_RANKS[1];
        let (mut replay, home) = (line.replay(), at_home(self.pawns));
        for ply in 0.. {
            let (position, standing) = (replay.position(), pawns(replay.position()));
            if standing == self.pawns && position.repeats(&self.position) {
                return Some((ply, NextMove::new(replay.next_move())));
            }
            // Counting the men takes about as long as a move, so it is done only now and then.
            let is_past =
                home & !at_home(standing) != 0 || (ply % 8 == 7 && !MenLeft::of(position).can_become(self.men_left));
            if is_past || !replay.advance() {
                break;
            }
        }
        None
    }
}

impl<S: PartSource> Parts<'_, S> {
    /// Gives an answer for each segment. All segments are asked together, so that it takes three reads in all.
    pub fn look_up(&mut self, position: &Position) -> Result<Vec<Reach>, S::Error> {
        let (segments, target) = (self.segments, Target::new(position));
        let keys = [position.key() as u32, structure_key(target.pawns)];
        let mut reaches: Vec<Reach> = segments.iter().map(|_| Reach::default()).collect();

        let popular_page = |segment: usize| popular::page(keys[0], segments[segment].layout.popular_pages);
        let pages: Vec<_> =
            (0..segments.len()).map(|segment| (segment, Part::Popular(popular_page(segment)))).collect();
        let mut entry_pages = Vec::new();
        self.for_each(&pages, |segment, _, page| {
            match popular::find(&page, position)? {
                Some(branches) => reaches[segment] = Reach::Popular { page: popular_page(segment), branches },
                None => entry_pages.extend(
                    keys.map(|key| (segment, Part::Entries(entries::page(key, segments[segment].layout.entry_pages)))),
                ),
            }
            Ok(())
        })?;

        entry_pages.dedup();
        let mut blocks = Vec::new();
        self.for_each(&entry_pages, |segment, part, page| {
            let count = segments[segment].layout.entry_pages;
            for key in keys.into_iter().filter(|&key| part == Part::Entries(entries::page(key, count))) {
                blocks
                    .extend(entries::blocks(&page, key, count).into_iter().map(|block| (segment, Part::Lines(block))));
            }
            Ok(())
        })?;

        blocks.sort_unstable();
        blocks.dedup();
        self.for_each_line(&blocks, |segment, game, line| {
            if let (Reach::Listed(hits), false) = (&mut reaches[segment], line.has_other_rules()) {
                hits.extend(target.find_in(line).map(|(_, next)| Hit { game, next, result: Some(result_code(line)) }));
            }
        })?;
        Ok(reaches)
    }

    /// For each of the positions and each segment, the games that reach it, in order.
    pub fn look_up_each(&mut self, positions: &[Position]) -> Result<Vec<Vec<Vec<Ordinal>>>, S::Error> {
        let mut by_position = Vec::new();
        for position in positions {
            let mut by_segment = Vec::new();
            for (segment, reach) in self.look_up(position)?.into_iter().enumerate() {
                let mut games: Vec<Ordinal> = self.hits(segment, reach)?.iter().map(|hit| hit.game).collect();
                games.sort_unstable();
                by_segment.push(games);
            }
            by_position.push(by_segment);
        }
        Ok(by_position)
    }

    /// Those with the same move are together if there are many.
    pub fn hits(&mut self, segment: usize, reach: Reach) -> Result<Vec<Hit>, S::Error> {
        match reach {
            Reach::Listed(hits) => Ok(hits),
            Reach::Popular { page, branches } => {
                let (postings, mut hits) = (self.one(segment, Part::Postings(page))?, Vec::new());
                for branch in branches {
                    branch.for_each_game(&postings, |game| hits.push(Hit::new(game, branch.next)))?;
                }
                Ok(hits)
            }
        }
    }

    /// Visits each game of these [`Part::Lines`].
    pub fn for_each_line(
        &mut self,
        blocks: &[(usize, Part)],
        mut visit: impl FnMut(usize, Ordinal, &PackedLine),
    ) -> Result<(), S::Error> {
        self.for_each(blocks, |segment, part, block| {
            let Part::Lines(index) = part else { return Err(Damaged) };
            for (line, game) in slices(&block)?.into_iter().zip(index * GAMES_PER_LINE_BLOCK..) {
                visit(segment, game as Ordinal, &PackedLine::new(line).ok_or(Damaged)?);
            }
            Ok(())
        })
    }
}
