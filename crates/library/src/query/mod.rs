//! A filter, read into the conditions that a game must meet.

mod search_text;

use std::ops::RangeInclusive;

use touchmove_protocol::{GameFilter, SearchTerm};
use touchmove_rules::{
    Color, FenError, Position, Variant,
    pgn::{Fault, PackedGame},
};

use crate::{
    heading::Heading,
    record::RESULTS,
    text::{Material, Name, Period},
};

/// For each field of a filter. A whole game's moves fit.
pub const SEARCH_TEXT_MAX_CHARS: usize = 2000;
/// Each term of a search text costs a pass over the games.
const MAX_TERMS: usize = 8;

#[derive(Debug)]
pub enum QueryError {
    TooLong,
    /// The field has text that it cannot take.
    Unreadable(Field),
    Fen(FenError),
    /// A list of moves has a fault.
    Moves(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Date,
    Result,
    Material,
}

/// Each list's conditions must all hold.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Words that may be in any of a game's names.
    pub(crate) words: Option<Name>,
    /// Whether they were typed as a person's name is, with a comma.
    pub(crate) words_have_comma: bool,
    pub(crate) player: Option<Name>,
    pub(crate) color: Option<Color>,
    pub(crate) opponent: Option<Name>,
    pub(crate) event: Option<Name>,
    pub(crate) opening: Option<Name>,
    /// In lower case.
    pub(crate) eco: Vec<RangeInclusive<String>>,
    /// Each is since and until.
    pub(crate) periods: Vec<[Option<Period>; 2]>,
    pub(crate) ratings: Option<RangeInclusive<u16>>,
    /// Places in [`RESULTS`].
    pub(crate) results: Vec<u8>,
    pub(crate) materials: Vec<Material>,
    /// The first is the one that is explored.
    pub positions: Vec<Position>,
    /// How the search text was read.
    pub terms: Vec<SearchTerm>,
}

impl Query {
    pub fn new(filter: &GameFilter) -> Result<Query, QueryError> {
        let GameFilter { text, player, opponent, event, since, until, result, opening, fen, material, .. } = filter;
        let fields = [text, player, opponent, event, since, until, result, opening, fen, material];
        if fields.iter().copied().flatten().any(|text| text.chars().count() > SEARCH_TEXT_MAX_CHARS) {
            return Err(QueryError::TooLong);
        }
        let [text, player, opponent, event, since, until, result, opening, fen, material] =
            fields.map(|field| field.as_deref().map(str::trim).filter(|text| !text.is_empty()));
        let [player, opponent, event] = [player, opponent, event].map(|name| name.map(name_or_nobody));
        let (min, max) = (filter.min_rating, filter.max_rating);
        let mut query = Query {
            player,
            color: filter.color.map(Color::from),
            opponent,
            event,
            ratings: min.or(max).map(|_| min.unwrap_or(1).max(1)..=max.unwrap_or(u16::MAX)),
            ..Query::default()
        };
        if since.or(until).is_some() {
            let in_words = |text: &str| Period::from_words(&text.split_whitespace().collect::<Vec<_>>());
            let date = |text: &str| Period::from_any_order(text).or_else(|| in_words(text));
            query.periods.push([read(since, Field::Date, date)?, read(until, Field::Date, date)?]);
        }
        query.results.extend(read(result, Field::Result, |text| read_result(text).or((text == "*").then_some(3)))?);
        query.materials.extend(read(material, Field::Material, Material::parse)?);
        if let Some(opening) = opening {
            let mut words = Vec::new();
            for word in opening.split_whitespace() {
                match read_eco(word) {
                    Some(range) => query.eco.push(range),
                    None => words.push(word),
                }
            }
            query.opening = (!words.is_empty()).then(|| name_or_nobody(&words.join(" ")));
        }
        let variant = filter.chess960.filter(|&is_set| is_set).map(|_| Variant::Chess960);
        query.positions.extend(fen.map(|fen| Position::from_fen(fen, variant)).transpose().map_err(QueryError::Fen)?);
        text.map_or(Ok(()), |text| query.add_search_text(text))?;
        if query.terms.len() > MAX_TERMS {
            return Err(QueryError::TooLong);
        }
        Ok(query)
    }

    /// The colour of the player that it names, in a game that it has found.
    pub fn color_in(&self, game: &PackedGame) -> Option<Color> {
        let heading = Heading::new(game.tags());
        let plays = |name: &Name, color: Color| name.matches(Some(heading.players[color as usize]));
        let (player, opponent) = (self.player.as_ref()?, self.opponent.as_ref());
        let fits = |&color: &Color| plays(player, color) && opponent.is_none_or(|name| plays(name, !color));
        self.color.or_else(|| Color::ALL.into_iter().find(fits))
    }

    /// Whether it asks for more than one position.
    pub(crate) fn has_other_conditions(&self) -> bool {
        [&self.words, &self.player, &self.opponent, &self.event, &self.opening].iter().any(|name| name.is_some())
            || self.color.is_some()
            || self.ratings.is_some()
            || self.eco.len() + self.periods.len() + self.results.len() + self.materials.len() > 0
            || self.positions.len() > 1
    }
}

/// A name with no letter or digit must find no game, rather than all.
fn name_or_nobody(text: &str) -> Name {
    text.parse().unwrap_or_else(|_| Name::nobody())
}

fn read<T>(text: Option<&str>, field: Field, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, QueryError> {
    text.map(|text| parse(text).ok_or(QueryError::Unreadable(field))).transpose()
}

fn with_plain_dashes(text: &str) -> String {
    text.replace(['–', '—', '−', '‐', '‑'], "-")
}

fn read_result(text: &str) -> Option<u8> {
    let text = with_plain_dashes(text).replace(':', "-").replace('½', "1/2");
    let text = if text == "1/2" { RESULTS[1] } else { &text };
    RESULTS[..3].iter().position(|&result| result == text).map(|place| place as u8)
}

/// Reads `B20`, `B20-B99` or `B20-99`.
fn read_eco(text: &str) -> Option<RangeInclusive<String>> {
    let is_code = |code: &str| matches!(code.as_bytes(), [b'a'..=b'e', b'0'..=b'9', b'0'..=b'9']);
    let text = with_plain_dashes(text).to_ascii_lowercase();
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    let last = if last.len() == 2 { format!("{}{last}", first.get(..1)?) } else { last.to_owned() };
    (is_code(first) && is_code(&last)).then(|| first.to_owned()..=last)
}
