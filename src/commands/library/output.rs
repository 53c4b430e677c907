//! Writes what the library's commands have found.

use std::io::{self, Write};

use serde::Serialize;
use touchmove_protocol::{CollectionKind, Exploration, ResultCounts, SearchResult};
use touchmove_server::ListedCollection;

use crate::format::{
    plural,
    table::{
        Align::{Left, Right},
        Table,
    },
};

const MAX_CELL_CHARS: usize = 32;

pub fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn moves(out: &mut impl Write, found: &Exploration) -> io::Result<()> {
    if found.results.games == 0 {
        return writeln!(out, "No game reaches this position.");
    }
    let mut table = Table::new([("Move", Left), ("Games", Right), ("White", Right), ("Draw", Right), ("Black", Right)]);
    let rows = found.moves.iter().map(|explored| (explored.played.san.as_str(), explored.results));
    for (name, ResultCounts { games, white, draws, black }) in rows.chain([("All", found.results)]) {
        let finished = white + draws + black;
        let share = |count| match finished {
            0 => "-".into(),
            _ => format!("{:.0}%", 100.0 * f64::from(count) / f64::from(finished)),
        };
        table.push([name.into(), games.to_string(), share(white), share(draws), share(black)]);
    }
    table.write(out)
}

pub fn games(out: &mut impl Write, found: &SearchResult) -> io::Result<()> {
    let (number, text) = (|heading| (heading, Right), |heading| (heading, Left));
    let players = [number("No."), text("White"), number("Elo"), text("Black"), number("Elo")];
    let mut table = Table::new(players.into_iter().chain(["Result", "Date", "ECO", "Event"].map(text)));
    for game in &found.games {
        let rating = |rating: Option<u16>| rating.map(|rating| rating.to_string()).unwrap_or_default();
        let cut = |text: Option<&str>| text.unwrap_or("?").chars().take(MAX_CELL_CHARS).collect();
        table.push([
            game.number.to_string(),
            cut(game.white.as_deref()),
            rating(game.white_rating),
            cut(game.black.as_deref()),
            rating(game.black_rating),
            game.result.into(),
            cut(game.date.as_deref()),
            game.eco.unwrap_or_default().into(),
            cut(game.event.as_deref()),
        ]);
    }
    if !found.games.is_empty() {
        table.write(out)?;
    }
    let total = plural(found.total.into(), "game matches", "games match");
    match found.games.len() {
        shown if shown < found.total as usize => {
            writeln!(out, "{total}. The first {shown} are listed: --limit gives more.")
        }
        _ => writeln!(out, "{total}."),
    }
}

pub fn collections(out: &mut impl Write, collections: &[ListedCollection]) -> io::Result<()> {
    let mut table = Table::new([("Id", Left), ("Games", Right), ("MB", Right), ("Owner", Left), ("Name", Left)]);
    for collection in collections {
        let name = match collection.kind {
            CollectionKind::Named => &collection.name,
            CollectionKind::Played => "(played games)",
            CollectionKind::Analysis => "(analysis)",
            CollectionKind::Host if collection.is_open => "(the host's, shared)",
            CollectionKind::Host => "(the host's, private)",
        };
        let (megabytes, owner) = (collection.bytes as f64 / 1e6, collection.owner.clone().unwrap_or_default());
        table.push([
            collection.id.to_string(),
            collection.games.to_string(),
            format!("{megabytes:.1}"),
            owner,
            name.into(),
        ]);
    }
    table.write(out)
}
