//! Searching, exploring and exporting.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};
use touchmove_library::{Damaged, Query, Record, Segment, batches};
use touchmove_protocol::{CollectionId, Exploration, FoundGame, GameFilter, GameOrder, PlayerId, SearchResult};
use touchmove_rules::{Color, pgn::GameTree};

use super::{Library, LibraryError, Reader};
use crate::compute::spare_cores;

/// For the trees that [`Library::games`] gives, as far as their packed size lets it be estimated.
const MAX_TREE_BYTES: usize = 256 << 20;

pub struct ReadGame {
    pub collection: CollectionId,
    pub number: u32,
    pub tree: GameTree,
    /// The colour of the filter's player, or else the owner's in a game played here.
    pub color: Option<Color>,
}

/// A filter, with the collections that it covers.
pub struct Search {
    pub query: Arc<Query>,
    aliases: Arc<[CollectionId]>,
    segments: Arc<[Segment]>,
}

impl Library {
    /// Reads the filter, and checks that its collections may be read.
    pub async fn prepare(&self, reader: Reader<'_>, filter: &GameFilter) -> Result<Search, LibraryError> {
        let query = Arc::new(Query::new(filter)?);
        let readable = self.readable(reader, filter.collections.as_deref()).await?;
        let segments = self.segments(&readable.iter().map(|it| &it.row).collect::<Vec<_>>()).await?;
        Ok(Search { query, aliases: readable.into_iter().map(|it| it.alias).collect(), segments })
    }

    pub async fn search(
        &self,
        search: Search,
        order: GameOrder,
        offset: usize,
        limit: usize,
    ) -> Result<SearchResult, LibraryError> {
        let Search { query, aliases, segments } = search;
        self.find(&segments, move |finder, segments| {
            let (found, mut games) = (finder.search(&query, order, offset.saturating_add(limit))?, Vec::new());
            finder.for_each_game(found.places.get(offset..).unwrap_or_default(), |place, game| {
                let (segment, ply) = (&segments[place.segment as usize], query.ply_in(&game));
                let record = Record::new(game).ok_or(Damaged)?;
                games.push(summary(&record, aliases[segment.collection].clone(), segment.number(place.ordinal), ply));
                Ok(())
            })?;
            Ok(SearchResult { total: found.total as u32, games, terms: query.terms.clone() })
        })
        .await
    }

    pub async fn explore(&self, search: Search) -> Result<Exploration, LibraryError> {
        self.find(&search.segments, move |finder, _| finder.explore(&search.query)).await
    }

    /// Up to `limit` matching games, the newest first.
    pub async fn games(
        &self,
        reader: Option<&PlayerId>,
        filter: &GameFilter,
        limit: usize,
    ) -> Result<Vec<ReadGame>, LibraryError> {
        Ok(self.games_and_total(reader, filter, limit).await?.0)
    }

    /// The same, with how many match. Very large games can make it give fewer than `limit` of those.
    pub async fn games_and_total(
        &self,
        reader: Option<&PlayerId>,
        filter: &GameFilter,
        limit: usize,
    ) -> Result<(Vec<ReadGame>, usize), LibraryError> {
        let Search { query, aliases, segments } = self.prepare(reader.into(), filter).await?;
        self.find(&segments, move |finder, segments| {
            let (found, mut games, mut bytes) = (finder.search(&query, GameOrder::Newest, limit)?, Vec::new(), 0);
            finder.for_each_game(&found.places, |place, game| {
                bytes += 100 * game.line.len() + 20 * game.details.len();
                if bytes <= MAX_TREE_BYTES {
                    let segment = &segments[place.segment as usize];
                    games.push(ReadGame {
                        collection: aliases[segment.collection].clone(),
                        number: segment.number(place.ordinal),
                        color: query.color_in(&game).or(segment.owners_color(place.ordinal)),
                        tree: game.unpack().ok_or(Damaged)?,
                    });
                }
                Ok(())
            })?;
            Ok((games, found.total))
        })
        .await
    }

    /// The matching games as PGN, in the order in which they were added, a few thousand at a time.
    pub async fn export(
        self: &Arc<Self>,
        search: Search,
    ) -> Result<impl Stream<Item = Result<String, LibraryError>> + use<>, LibraryError> {
        let Search { query, segments, .. } = search;
        let found = self.find(&segments, move |finder, _| finder.search(&query, GameOrder::Number, usize::MAX)).await?;
        let all: Vec<Vec<_>> = batches(&segments, &found.places).map(<[_]>::to_vec).collect();
        let (library, threads) = (self.clone(), if self.is_serving { 1 } else { spare_cores() as usize + 1 });
        let write = move |places: Vec<_>| {
            let (library, segments) = (library.clone(), segments.clone());
            async move {
                let written = library.find(&segments, move |finder, _| {
                    let mut pgn = String::new();
                    finder.for_each_game(&places, |_, game| {
                        game.unpack().map(|tree| pgn += &tree.to_string()).ok_or(Damaged)
                    })?;
                    Ok(pgn)
                });
                written.await
            }
        };
        Ok(stream::iter(all).map(write).buffered(threads))
    }
}

fn summary(record: &Record, collection: CollectionId, number: u32, ply: Option<u32>) -> FoundGame {
    let heading = record.heading();
    let text = |tag: &str| Some(tag.to_owned()).filter(|tag| !tag.is_empty());
    let ([white, black], [white_rating, black_rating]) =
        (heading.players.map(text), heading.ratings.map(|rating| (rating > 0).then_some(rating)));
    FoundGame {
        collection,
        number,
        white,
        black,
        white_rating,
        black_rating,
        event: text(heading.event),
        date: heading.date.map(|date| date.to_string()),
        result: record.result(),
        plies: record.plies(),
        eco: record.opening().map(|opening| opening.code),
        opening: record.opening().map(|opening| opening.name),
        is_annotated: record.is_annotated(),
        ply,
    }
}
