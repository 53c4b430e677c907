//! An opponent's games with one colour: their lines, and their sparring double.

mod openings;
#[cfg(test)]
mod tests;
mod usual;
mod worst;

use std::{cmp::Reverse, collections::BTreeMap};

use openings::Openings;
use touchmove_engine::Level;
use touchmove_protocol::{
    Color, GameFilter, NewDouble, OpponentGames, OpponentLine, PlayerId, Preparation, Spelling, UsualLine, WorstLine,
};
use touchmove_rules::{Position, pgn::GameTree};
use touchmove_session::{Bot, DOUBLE_PREFIX};

use super::{PreparationError, Preparer, view};
use crate::{analysis::Analyser, library::ReadGame};

const MAX_GAMES: usize = 2000;
const UNKNOWN_RATING: u32 = 1500;

/// The games of the chosen spellings, the newest first.
struct Opponent {
    color: Color,
    games: Vec<ReadGame>,
    spellings: Vec<Spelling>,
}

impl Preparer {
    pub async fn prepare(
        &self,
        analyser: &Analyser,
        reader: &PlayerId,
        asked: OpponentGames,
    ) -> Result<Preparation, PreparationError> {
        let search = search(&asked)?;
        let work = move |games, is_cut| Opponent::new(games, &asked).describe(is_cut);
        let (mut preparation, positions) = self.with_games(Some(reader), search, work).await?;

        let in_play = self.lists.closed_positions(analyser, Some(reader), &positions).await?;
        let in_play: Vec<String> = in_play.iter().map(Position::fen).collect();
        let is_open = |line: &OpponentLine| line.plies.iter().all(|ply| !in_play.contains(&ply.after.fen));
        let count = |preparation: &Preparation| preparation.usual.len() + preparation.worst.len();
        let before = count(&preparation);
        preparation.usual.retain(|usual| is_open(&usual.line));
        preparation.worst.retain(|worst| is_open(&worst.line));
        preparation.withheld = (before - count(&preparation)) as u32;
        Ok(preparation)
    }

    pub async fn double(&self, reader: Option<&PlayerId>, asked: NewDouble) -> Result<Bot, PreparationError> {
        let search = search(&asked.games)?;
        let work = move |games, _| Opponent::new(games, &asked.games).double(asked.rating);
        self.with_games(reader, search, work).await?.ok_or(PreparationError::NoGamesForDouble)
    }
}

fn search(asked: &OpponentGames) -> Result<(GameFilter, usize), PreparationError> {
    let OpponentGames { player, color, collections, since, until, .. } = asked.clone();
    // A search takes a blank name as anybody's.
    if !player.chars().any(char::is_alphanumeric) {
        return Err(PreparationError::NoName);
    }
    let filter =
        GameFilter { player: Some(player), color: Some(color), collections, since, until, ..Default::default() };
    Ok((filter, MAX_GAMES))
}

/// The value of a tag such as `WhiteElo`, for one side.
fn side_tag<'a>(game: &'a GameTree, color: Color, suffix: &str) -> &'a str {
    let side = if color == Color::White { "White" } else { "Black" };
    game.tag(&format!("{side}{suffix}")).unwrap_or_default()
}

impl Opponent {
    fn new(mut games: Vec<ReadGame>, asked: &OpponentGames) -> Opponent {
        let color = asked.color;
        games.retain(|ReadGame { tree, .. }| {
            // A game against their double is filed under a name that contains theirs.
            let is_double =
                side_tag(tree, color, "Type") == "program" && side_tag(tree, color, "").starts_with(DOUBLE_PREFIX);
            let has_usual_start = view::is_standard_chess(tree) && *tree.start() == Position::default();
            has_usual_start && !is_double && view::played_moves(tree).next().is_some()
        });
        let mut counts: BTreeMap<String, u32> = BTreeMap::new();
        for game in &games {
            *counts.entry(side_tag(&game.tree, color, "").into()).or_default() += 1;
        }
        let is_chosen = |name: &str| asked.spellings.as_ref().is_none_or(|chosen| chosen.iter().any(|it| it == name));
        let to_spelling = |(name, games): (String, u32)| Spelling { is_chosen: is_chosen(&name), name, games };
        let mut spellings: Vec<Spelling> = counts.into_iter().map(to_spelling).collect();
        spellings.sort_by_key(|spelling| Reverse(spelling.games));
        games.retain(|game| is_chosen(side_tag(&game.tree, color, "")));
        Opponent { color, games, spellings }
    }

    fn rating(&self) -> Option<u32> {
        let rating_in = |game: &ReadGame| side_tag(&game.tree, self.color, "Elo").trim().parse().ok();
        self.games.iter().filter_map(rating_in).find(|&rating| rating > 0)
    }

    fn double(&self, rating: Option<u32>) -> Option<Bot> {
        let name = &self.spellings.iter().find(|spelling| spelling.is_chosen)?.name;
        let games: Vec<Vec<_>> = self.games.iter().map(|game| view::played_moves(&game.tree).collect()).collect();
        let rating = rating.or(self.rating()).unwrap_or(UNKNOWN_RATING);
        Some(Bot::double(name, rating, games.iter().map(Vec::as_slice)))
    }

    /// Also returns every position of the lines.
    fn describe(self, is_cut: bool) -> (Preparation, Vec<Position>) {
        let openings = Openings::new(&self.games, self.color);
        let mut positions = Vec::new();
        let mut describe = |moves: &[_]| {
            positions.extend(view::positions(&Position::default(), moves));
            openings.describe(moves)
        };
        let usual = usual::lines(&openings).into_iter().map(|found| UsualLine {
            line: describe(&found.moves),
            depth: found.depth as u32,
            shared_plies: found.shared_plies as u32,
        });
        let usual = usual.collect();
        let worst = worst::lines(&openings)
            .into_iter()
            .map(|found| WorstLine { line: describe(&found.moves), is_beyond_chance: found.is_beyond_chance });
        let playable = |rating| Level::with_rating(rating).rating();
        let preparation = Preparation {
            cut_at: is_cut.then_some(MAX_GAMES as u32),
            tally: openings.tally(openings.start()),
            rating: self.rating(),
            double_rating: playable(self.rating().unwrap_or(UNKNOWN_RATING)),
            double_ratings: [0, u32::MAX].map(playable),
            usual,
            worst: worst.collect(),
            min_results: worst::MIN_RESULTS,
            withheld: 0,
            spellings: self.spellings,
        };
        (preparation, positions)
    }
}
