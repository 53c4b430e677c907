//! Applies a query's conditions to the games of one segment, the cheapest first.

use memchr::memmem;
use touchmove_rules::{Color, pgn::PackedLine};

use super::{parts::Parts, positions::Hit};
use crate::{
    query::Query,
    segment::{
        GAMES_PER_LINE_BLOCK, Ordinal, Part, PartSource,
        columns::{Column, Dictionary},
    },
    text::{Material, MenLeft, Name, Period},
};

/// For each line of a dictionary, the mask of the name's words that it has.
struct Masks(Vec<u64>);

impl Masks {
    /// Only the lines that contain one of the words are looked at, since most do not.
    fn new(dictionary: &str, name: &Name, by_initial: u64) -> Masks {
        let ends: Vec<usize> = memchr::memchr_iter(b'\n', dictionary.as_bytes()).collect();
        let mut masks = vec![0; ends.len()];
        for word in name.words() {
            let starts_word = |&at: &usize| at == 0 || matches!(dictionary.as_bytes()[at - 1], b' ' | b'\n');
            for at in memmem::find_iter(dictionary.as_bytes(), word).filter(starts_word) {
                let line = ends.partition_point(|&end| end < at);
                let start = line.checked_sub(1).map_or(0, |before| ends[before] + 1);
                if masks.get(line) == Some(&0) {
                    masks[line] = name.found_in(&dictionary[start..ends[line]], by_initial);
                }
            }
        }
        Masks(masks)
    }

    fn of(&self, line: u32) -> u64 {
        self.0.get(line as usize).copied().unwrap_or(0)
    }
}

/// The first ply at which a game has the material. It must last for a move or end the game, so that the middle of an
/// exchange does not count.
pub fn ply_with_material(line: &PackedLine, material: Material) -> Option<u32> {
    let (mut replay, men, mut first) = (line.replay(), material.men(), None);
    for ply in 0.. {
        let position = replay.position();
        let left = (position.color_bits(Color::White) | position.color_bits(Color::Black)).count_ones();
        match (left == men && material.is_in(position), first) {
            (true, Some(_)) => break,
            (is_there, _) => first = is_there.then_some(ply),
        }
        if left < men || !replay.advance() {
            break;
        }
    }
    first
}

impl<S: PartSource> Parts<'_, S> {
    /// `others` has the games of each segment that reach each of the query's positions after the first.
    pub fn retain_matching(
        &mut self,
        segment: usize,
        query: &Query,
        others: &[Vec<Vec<Ordinal>>],
        hits: &mut Vec<Hit>,
    ) -> Result<(), S::Error> {
        let stored = &self.segments[segment];
        if !stored.hidden.is_empty() {
            hits.retain(|hit| !stored.is_hidden(hit.game));
        }
        for games in others {
            hits.retain(|hit| games[segment].binary_search(&hit.game).is_ok());
        }
        for &result in &query.results {
            self.retain_by(segment, Column::Result, hits, |value| value == u32::from(result))?;
        }
        for &[since, until] in &query.periods {
            let is_within = |code| Period::from_code(code).is_some_and(|date| date.is_within(since, until));
            self.retain_by(segment, Column::Date, hits, is_within)?;
        }
        if let Some(allowed) = &query.ratings {
            let are_allowed = |both: u32| allowed.contains(&((both >> 16) as u16)) && allowed.contains(&(both as u16));
            self.retain_by(segment, Column::Ratings, hits, are_allowed)?;
        }
        self.retain_by_opening(segment, query, hits)?;
        if let Some(event) = query.event.as_ref().filter(|_| !hits.is_empty()) {
            let masks = Masks::new(&self.dictionary(segment, Dictionary::Events)?, event, 0);
            self.retain_by(segment, Column::Event, hits, |line| masks.of(line) == event.all())?;
        }
        self.retain_by_players(segment, query, hits)?;
        self.retain_by_words(segment, query, hits)?;
        query.materials.iter().try_for_each(|&material| self.retain_by_material(segment, material, hits))
    }

    fn retain_by(
        &mut self,
        segment: usize,
        column: Column,
        hits: &mut Vec<Hit>,
        keeps: impl Fn(u32) -> bool,
    ) -> Result<(), S::Error> {
        if !hits.is_empty() {
            let values = self.column(segment, column)?;
            hits.retain(|hit| keeps(values[usize::from(hit.game)]));
        }
        Ok(())
    }

    fn retain_by_opening(&mut self, segment: usize, query: &Query, hits: &mut Vec<Hit>) -> Result<(), S::Error> {
        if hits.is_empty() || (query.opening.is_none() && query.eco.is_empty()) {
            return Ok(());
        }
        let fits = |line: &str| {
            let code = line.get(..3).unwrap_or_default();
            query.eco.iter().all(|range| range.start().as_str() <= code && code <= range.end().as_str())
                && query.opening.as_ref().is_none_or(|name| name.found_in(line, 0) == name.all())
        };
        let fitting: Vec<bool> = self.dictionary(segment, Dictionary::Openings)?.lines().map(fits).collect();
        self.retain_by(segment, Column::Opening, hits, |line| fitting.get(line as usize) == Some(&true))
    }

    fn retain_by_players(&mut self, segment: usize, query: &Query, hits: &mut Vec<Hit>) -> Result<(), S::Error> {
        let stored = &self.segments[segment];
        if query.player.is_none() && query.color.is_some() {
            hits.retain(|hit| stored.owners_color(hit.game) == query.color);
        }
        if hits.is_empty() || (query.player.is_none() && query.opponent.is_none()) {
            return Ok(());
        }
        let names = self.dictionary(segment, Dictionary::Players)?;
        let [player, opponent] = [&query.player, &query.opponent]
            .map(|name| name.as_ref().map(|name| (Masks::new(&names, name, name.all()), name.all())));
        if [&player, &opponent].into_iter().flatten().any(|(masks, all)| !masks.0.contains(all)) {
            hits.clear();
            return Ok(());
        }
        let sides = [self.column(segment, Column::White)?, self.column(segment, Column::Black)?];
        hits.retain(|hit| {
            let plays = |who: &Option<(Masks, u64)>, color: Color| {
                who.as_ref().is_none_or(|(masks, all)| masks.of(sides[color as usize][usize::from(hit.game)]) == *all)
            };
            let fits = |color| {
                query.color.is_none_or(|only| only == color) && plays(&player, color) && plays(&opponent, !color)
            };
            Color::ALL.into_iter().any(fits)
        });
        Ok(())
    }

    fn retain_by_words(&mut self, segment: usize, query: &Query, hits: &mut Vec<Hit>) -> Result<(), S::Error> {
        let Some(words) = query.words.as_ref().filter(|_| !hits.is_empty()) else { return Ok(()) };
        let union = |masks: &Masks| masks.0.iter().fold(0, |union, mask| union | mask);
        let openings = Masks::new(&self.dictionary(segment, Dictionary::Openings)?, words, 0);
        // In "Smith Sicilian", the second word is not the first name of "Smith,S".
        let by_initial = if query.words_have_comma { words.all() } else { !union(&openings) };
        let players = Masks::new(&self.dictionary(segment, Dictionary::Players)?, words, by_initial);
        let events = Masks::new(&self.dictionary(segment, Dictionary::Events)?, words, 0);
        let mut found = vec![0; hits.len()];
        let fields = [
            (Column::White, &players),
            (Column::Black, &players),
            (Column::Event, &events),
            (Column::Opening, &openings),
        ];
        for (column, masks) in fields.into_iter().filter(|(_, masks)| union(masks) != 0) {
            let lines = self.column(segment, column)?;
            found.iter_mut().zip(hits.iter()).for_each(|(found, hit)| *found |= masks.of(lines[usize::from(hit.game)]));
        }
        let mut found = found.into_iter();
        hits.retain(|_| found.next() == Some(words.all()));
        Ok(())
    }

    fn retain_by_material(&mut self, segment: usize, material: Material, hits: &mut Vec<Hit>) -> Result<(), S::Error> {
        let either = material.men_left();
        let may_pass = |end: u32| either.iter().any(|men| men.can_become(MenLeft(end.to_le_bytes())));
        self.retain_by(segment, Column::MenLeft, hits, may_pass)?;
        let mut is_kept = vec![false; usize::from(Ordinal::MAX) + 1];
        hits.iter().for_each(|hit| is_kept[usize::from(hit.game)] = true);
        let blocks = is_kept.chunks(GAMES_PER_LINE_BLOCK).enumerate().filter(|(_, games)| games.contains(&true));
        let blocks: Vec<_> = blocks.map(|(block, _)| (segment, Part::Lines(block))).collect();
        self.for_each_line(&blocks, |_, game, line| {
            let is_kept = &mut is_kept[usize::from(game)];
            *is_kept = *is_kept && ply_with_material(line, material).is_some();
        })?;
        hits.retain(|hit| is_kept[usize::from(hit.game)]);
        Ok(())
    }
}
