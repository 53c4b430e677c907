//! `touchmove pgn filter`: select games, and drop duplicates.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
};

use touchmove_library::words;
use touchmove_rules::pgn::{Batch, Fault, GameTree, Node};

use super::{convert::Format, criteria::Criteria};
use crate::{
    format::plural,
    pgn_files::{FaultOutput, Input, Origin},
    process::error::CommandError,
};

/// Two players may well play the same short game twice, or forfeit twice. So games with fewer plies than this are
/// duplicates only if their date, round and result match too.
const SHORT_GAME_PLIES: usize = 40;

/// Write the games that meet every condition given
///
/// A faulty game is reported on standard error and left out. The exit status is then 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove pgn filter --player \"Vera Menchik\" --since 1930 --until 1935-06 archive.pgn
  touchmove pgn filter --min-rating 2400 --result 0-1 --moves \"e4 c5 Nf3 d6\" twic*.pgn
  touchmove pgn filter --unique old.pgn new.pgn > merged.pgn")]
pub struct Args {
    #[command(flatten)]
    criteria: Criteria,
    /// Drop a game whose players and moves are those of an earlier one
    #[arg(long)]
    unique: bool,
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    to: Format,
    #[command(flatten)]
    input: Input,
}

/// A game that meets the conditions.
struct Selected {
    text: String,
    fingerprint: Option<u128>,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let is_wanted = args.criteria.predicate()?;
    let select = |game: GameTree| {
        let selected = || Selected { text: args.to.text(&game), fingerprint: args.unique.then(|| fingerprint(&game)) };
        is_wanted(&game).then(selected)
    };
    let (mut seen, mut kept, mut duplicates) = (HashSet::new(), 0, 0);
    let write = |out: &mut dyn Write, game: Result<Option<Selected>, &Fault>, _: Origin| {
        let Ok(Some(Selected { text, fingerprint })) = game else { return Ok(()) };
        if fingerprint.is_some_and(|fingerprint| !seen.insert(fingerprint)) {
            duplicates += 1;
            return Ok(());
        }
        kept += 1;
        out.write_all(text.as_bytes())
    };
    let read = |batch: &Batch| batch.games().map(|game| game.map(select)).collect();
    let totals = args.input.for_each_game(FaultOutput::Stderr, read, write)?;
    let dropped = if args.unique {
        format!(", and dropped {}", plural(duplicates, "duplicate", "duplicates"))
    } else {
        "".into()
    };
    let _ = writeln!(io::stderr(), "Kept {kept} of {}{dropped}.", plural(totals.games, "game", "games"));
    totals.status()
}

/// A hash that is the same for copies of one game. It leaves out what copies often differ in: comments, most tags
/// and first names.
fn fingerprint(game: &GameTree) -> u128 {
    let surname = |side| {
        let name = game.tag(side).unwrap_or_default();
        match name.split_once(',') {
            Some((surname, _)) => words(surname).pop(),
            // The number in "Player 2" is not a surname.
            None if name.contains(|letter: char| letter.is_ascii_digit()) => Some(words(name).concat()),
            None => words(name).into_iter().rfind(|word| word.chars().nth(1).is_some()).or(words(name).pop()),
        }
    };
    let nodes = game.main_line().nodes();
    let known = |name| words(game.tag(name).unwrap_or_default());
    let occasion = (nodes.len() < SHORT_GAME_PLIES).then(|| (known("Date"), known("Round"), game.result()));
    let moves: Vec<_> = nodes.iter().map(Node::played).collect();
    let identity = (surname("White"), surname("Black"), game.start(), moves, occasion);
    // Two salted hashes make 128 bits. With only 64, a collision might drop one of a hundred million games.
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, &identity).hash(&mut hasher);
        u128::from(hasher.finish())
    };
    half(0) << 64 | half(1)
}
