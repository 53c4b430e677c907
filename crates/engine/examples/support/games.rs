//! The games to learn from and to test on: people's from PGN files, and the model-labelled ones that `label` writes.

use std::{
    collections::HashMap,
    fs::{self, File},
    io,
    ops::Range,
    path::{Path, PathBuf},
    time::Duration,
};

use touchmove_engine::training::{RootPosition, features::Occasion};
use touchmove_rules::{
    Move, Position,
    pgn::{GameTree, Node, Reader},
};

/// People play about as well online as over the board with a rating this much lower.
const FIDE_TO_LICHESS: u32 = 300;
const MIN_UNHURRIED_SECONDS: u32 = 180;
/// With less on the clock, people move at once, and their moves are left out.
const MIN_CLOCK: Duration = Duration::from_secs(30);
const MIN_BULLET_CLOCK: Duration = Duration::from_secs(12);
/// Of somebody who is in a great many games only this many count, or the network would learn their habits.
const MAX_GAMES_PER_PLAYER: u32 = 300;
/// One online game in this many is held back from training, and fewer of the others, which are not measured.
const HELD_BACK_ONLINE: usize = 5;
const HELD_BACK_OTHERS: usize = 100;
pub const OPENING_PLIES: u16 = 10;

pub struct Game {
    pub moves: Vec<Move>,
    /// White's and Black's, on lichess's scale.
    pub ratings: [u32; 2],
    pub occasion: Occasion,
    pub is_held_back: bool,
    /// The moves that count.
    pub turns: Vec<Turn>,
    /// In a model-labelled game, the probabilities of every turn's legal moves.
    labels: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub ply: u16,
    /// The player's time over the move in seconds, if it is known.
    pub seconds: Option<u16>,
    first_label: u16,
}

impl Game {
    pub fn root(&self, turn: Turn) -> RootPosition {
        RootPosition::after_moves(Position::default(), &self.moves[..turn.ply.into()])
    }

    /// Every position up to the turn's.
    pub fn positions(&self, turn: Turn) -> Vec<Position> {
        Position::default().walk(&self.moves[..=turn.ply.into()]).map(|(before, _)| before).collect()
    }

    pub fn rating(&self, turn: Turn) -> u32 {
        self.ratings[usize::from(turn.ply % 2)]
    }

    pub fn played(&self, turn: Turn) -> Move {
        self.moves[usize::from(turn.ply)]
    }

    /// The probabilities to learn for the turn's legal moves.
    pub fn targets(&self, turn: Turn, moves: &[Move]) -> Vec<f32> {
        if self.labels.is_empty() {
            return moves.iter().map(|&legal| f32::from(legal == self.played(turn))).collect();
        }
        let labels = self.labels[turn.first_label.into()..][..moves.len()].iter().map(|&byte| decode_probability(byte));
        let total: f32 = labels.clone().sum();
        labels.map(|label| label / total).collect()
    }
}

/// Files of games to measure on.
#[derive(clap::Args)]
pub struct TestGames {
    /// PGN files that the network was not trained on
    unseen: Vec<PathBuf>,
    /// A PGN file that it was trained on. Only the games that were held back count
    #[arg(long)]
    trained_on: Vec<PathBuf>,
}

impl TestGames {
    pub fn read(&self) -> io::Result<Vec<Game>> {
        let mut games = Vec::new();
        for path in &self.unseen {
            games.extend(read(path)?);
        }
        for path in &self.trained_on {
            games.extend(read(path)?.into_iter().filter(|game| game.is_held_back));
        }
        Ok(games)
    }
}

/// The turns of players with these ratings in unhurried online games, after the opening.
pub fn test_turns<'a>(games: impl IntoIterator<Item = &'a Game>, ratings: Range<u32>) -> Vec<(&'a Game, Turn)> {
    let online = games.into_iter().filter(|game| game.occasion == Occasion::Online);
    let turns = online.flat_map(|game| game.turns.iter().map(move |&turn| (game, turn)));
    turns.filter(|&(game, turn)| turn.ply >= OPENING_PLIES && ratings.contains(&game.rating(turn))).collect()
}

/// Stores the square root, which gives the rare moves more precision.
pub fn encode_probability(probability: f32) -> u8 {
    (255.0 * probability.sqrt()).round() as u8
}

fn decode_probability(byte: u8) -> f32 {
    (f32::from(byte) / 255.0).powi(2)
}

/// Reads a PGN file, or model-labelled games from a file with any other extension.
pub fn read(path: &Path) -> io::Result<Vec<Game>> {
    if path.extension().is_some_and(|extension| extension == "pgn") {
        read_pgn(path)
    } else {
        let bytes = fs::read(path)?;
        let mut rest = bytes.as_slice();
        Ok(std::iter::from_fn(|| read_labelled(&mut rest)).collect())
    }
}

fn read_labelled(bytes: &mut &[u8]) -> Option<Game> {
    let mut number = || Some(u16::from_le_bytes(*bytes.split_off(..2)?.first_chunk()?));
    let (rating, plies) = (number()?, number()?);
    let (mut position, mut moves, mut turns, mut labels) = (Position::default(), Vec::new(), Vec::new(), Vec::new());
    for ply in 0..plies {
        let legal_moves = position.legal_moves();
        let played = *legal_moves.get(usize::from(*bytes.split_off_first()?))?;
        turns.push(Turn { ply, seconds: None, first_label: labels.len() as u16 });
        labels.extend(bytes.split_off(..legal_moves.len())?);
        moves.push(played);
        position = position.play_unchecked(played);
    }
    // Each of Maia's networks learnt from the hundred points above its name.
    let ratings = [u32::from(rating) + 50; 2];
    Some(Game { moves, ratings, occasion: Occasion::Model, is_held_back: false, turns, labels })
}

/// Leaves out games with a fault, without ratings, or from another start.
fn read_pgn(path: &Path) -> io::Result<Vec<Game>> {
    let (mut games, mut games_played) = (Vec::new(), HashMap::new());
    for (number, tree) in Reader::new(File::open(path)?).enumerate() {
        let Ok(tree) = tree? else { continue };
        let counts = ["White", "Black"].map(|tag| {
            let Some(name) = tree.tag(tag).filter(|&name| name != "?") else { return true };
            *games_played.entry(name.to_owned()).and_modify(|count| *count += 1).or_insert(1) <= MAX_GAMES_PER_PLAYER
        });
        games.extend(from_tree(&tree, number, counts));
    }
    Ok(games)
}

/// `counts` says whether White's and Black's moves count.
fn from_tree(tree: &GameTree, number: usize, counts: [bool; 2]) -> Option<Game> {
    if tree.has_other_rules() || *tree.start() != Position::default() {
        return None;
    }
    let control = tree.tag("TimeControl").and_then(|control| control.split_once('+'));
    let control: Option<(u32, u32)> =
        control.and_then(|(base, increment)| base.parse().ok().zip(increment.parse().ok()));
    let is_online = tree.tag("Site").is_some_and(|site| site.contains("lichess"));
    let occasion = match control {
        Some((base, _)) if is_online && base < MIN_UNHURRIED_SECONDS => Occasion::Bullet,
        _ if is_online && tree.tag("TimeControl").is_some() => Occasion::Online,
        // Tournaments that were held on lichess have no such tag, and FIDE's ratings.
        _ => Occasion::OverTheBoard,
    };
    let offset = if occasion == Occasion::OverTheBoard { FIDE_TO_LICHESS } else { 0 };
    let [white, black] = ["WhiteElo", "BlackElo"].map(|tag| Some(tree.tag(tag)?.parse::<u32>().ok()? + offset));
    let nodes = tree.main_line().nodes();
    let moves: Vec<Move> = nodes.iter().map_while(Node::played).collect();
    let min_clock = if occasion == Occasion::Bullet { MIN_BULLET_CLOCK } else { MIN_CLOCK };
    let turns = (0..moves.len()).filter(|ply| counts[ply % 2]).filter_map(|ply| {
        let before = ply.checked_sub(2).and_then(|earlier| nodes[earlier].clock());
        let seconds = before.zip(nodes[ply].clock()).zip(control).map(|((before, after), (_, increment))| {
            (before.as_secs() + u64::from(increment)).saturating_sub(after.as_secs()) as u16
        });
        before.is_none_or(|left| left >= min_clock).then_some(Turn { ply: ply as u16, seconds, first_label: 0 })
    });
    let is_held_back =
        number.is_multiple_of(if occasion == Occasion::Online { HELD_BACK_ONLINE } else { HELD_BACK_OTHERS });
    Some(Game { turns: turns.collect(), moves, ratings: [white?, black?], occasion, is_held_back, labels: Vec::new() })
}
