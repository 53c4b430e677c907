//! Measures the small games: how fair each is, and how often a beginner beats the computer.

use std::{collections::HashMap, time::Duration};

use clap::Parser;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_rules::{Action, AnyPosition, Color, Game, Move, SmallGame};

/// The share of its turns in which the beginner looks for a win or a capture.
const ATTENTION: f64 = 0.2;

#[derive(Parser)]
struct Args {
    /// Games for each figure
    #[arg(long, default_value_t = 200)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    measurement: Measurement,
}

#[derive(clap::Subcommand)]
enum Measurement {
    /// Find who wins with best play, where a search to the end can tell
    Solve,
    /// Give White's score when one level plays another
    Levels {
        #[arg(value_parser = parse_level)]
        white: Level,
        #[arg(value_parser = parse_level)]
        black: Level,
    },
    /// Give a beginner's share of wins against a level, with White and with Black
    Beginner {
        #[arg(value_parser = parse_level)]
        level: Level,
        #[arg(long, default_value_t = ATTENTION)]
        attention: f64,
    },
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("there is no such level")
}

#[derive(Clone, Copy)]
enum Player {
    Level(Level),
    /// Moves at random, except in this share of its turns, when it wins or captures if it can.
    Beginner(f64),
}

impl Player {
    /// `None` to resign.
    fn choose(self, position: &AnyPosition, rng: &mut ChaCha8Rng) -> Option<Move> {
        match self {
            Player::Level(level) if level.resigns_small_game(position) => None,
            Player::Level(level) => level.choose_in_small_game(position, rng.random(), || false),
            Player::Beginner(attention) => {
                let (moves, is_looking) = (position.legal_moves(), rng.random_bool(attention));
                let appeal = |&legal: &Move| {
                    is_looking
                        .then(|| (position.play_unchecked(legal).is_lost(), position.captured_by(legal).is_some()))
                };
                let most = moves.iter().map(appeal).max()?;
                moves.iter().copied().filter(|legal| appeal(legal) == most).collect::<Vec<_>>().choose(rng).copied()
            }
        }
    }
}

/// The percentages that White and Black win, and the mean number of moves.
fn play(small: SmallGame, players: [Player; 2], args: &Args) -> ([f64; 2], f64) {
    let (mut rng, mut wins, mut moves) = (ChaCha8Rng::seed_from_u64(args.seed), [0, 0], 0);
    for _ in 0..args.games {
        let mut game = Game::small(small);
        while game.outcome().is_none() {
            let position = *game.position();
            let chosen = players[position.turn() as usize].choose(&position, &mut rng).map(|legal| position.uci(legal));
            let action = chosen.as_deref().map_or(Action::Resign, Action::Move);
            game.act(position.turn(), action, Duration::ZERO).expect("the move is legal");
        }
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
            wins[winner as usize] += 100;
        }
        moves += game.plies().len().div_ceil(2) as u32;
    }
    let mean = |sum: u32| f64::from(sum) / f64::from(args.games);
    (wins.map(mean), mean(moves))
}

/// Proves wins for White. Its key leaves out castling and en passant, so it remembers only positions without kings.
#[derive(Default)]
struct Solver(HashMap<u64, bool>);

impl Solver {
    /// Whether White, who has just moved, wins with at most `moves` more.
    fn has_won(&mut self, position: &AnyPosition, moves: u32) -> bool {
        if position.is_lost() || moves == 0 {
            return position.is_lost();
        }
        let replies = position.legal_moves();
        let after = || replies.iter().map(|&reply| position.play_unchecked(reply));
        !replies.is_empty() && !after().any(|next| next.is_lost()) && after().all(|next| self.wins(&next, moves))
    }

    fn wins(&mut self, position: &AnyPosition, moves: u32) -> bool {
        let key = position.pieces().fold(0, |key, (square, piece)| key ^ piece.key_on(square));
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut legal = position.legal_moves().to_vec();
        legal.sort_by_key(|&legal| position.captured_by(legal).is_none());
        let wins = legal.iter().any(|&legal| self.has_won(&position.play_unchecked(legal), moves - 1));
        if position.with_kings().is_none() {
            self.0.insert(key, wins);
        }
        wins
    }
}

fn solve(small: SmallGame) -> String {
    let moves = match small {
        SmallGame::PawnRace | SmallGame::CaptureFive => return "not solved".into(),
        SmallGame::FirstCheck => 5,
        // Eight pawns cannot make so many moves.
        _ => 50,
    };
    let (start, mut solver) = (AnyPosition::from(small), Solver::default());
    let mut first = start.legal_moves().to_vec();
    first.sort_by_key(|&legal| start.captured_by(legal).is_none());
    match first.into_iter().find(|&legal| solver.has_won(&start.play_unchecked(legal), moves - 1)) {
        Some(legal) => format!("White wins with {}", start.san(legal)),
        None => format!("White has no win in {moves} moves"),
    }
}

fn main() {
    let args = Args::parse();
    for small in SmallGame::ALL {
        let figures = match args.measurement {
            Measurement::Solve => solve(small),
            Measurement::Levels { white, black } => {
                let ([white, black], moves) = play(small, [white, black].map(Player::Level), &args);
                format!("{:.0}% in {moves:.0} moves", (100.0 + white - black) / 2.0)
            }
            Measurement::Beginner { level, attention } => Color::ALL
                .map(|color| {
                    let mut players = [Player::Level(level); 2];
                    players[color as usize] = Player::Beginner(attention);
                    let (wins, moves) = play(small, players, &args);
                    format!("{color} {:.0}% in {moves:.0} moves", wins[color as usize])
                })
                .join(", "),
        };
        println!("{:21} {figures}", small.name());
    }
}
