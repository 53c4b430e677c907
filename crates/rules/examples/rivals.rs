//! Runs other chess crates on the work that `cargo bench --bench rules` times. That benchmark builds it for the native
//! CPU.
//!
//! `rivals count|play CRATE DEPTH FEN` prints a perft count, and `rivals pgn FILE` the number of legal plies.

use std::{env, fs::File, hint::black_box, ops::ControlFlow};

use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

trait Rival: Sized {
    fn count_moves(&self) -> u64;
    /// Calls `below` on the position after each move, and sums the results.
    fn sum_children(&mut self, below: impl FnMut(&mut Self) -> u64) -> u64;
}

/// Perft that counts the last ply without playing it.
fn count(board: &mut impl Rival, depth: u32) -> u64 {
    if depth == 1 { board.count_moves() } else { board.sum_children(|child| count(child, depth - 1)) }
}

/// Perft that plays the last ply too.
fn play(board: &mut impl Rival, depth: u32) -> u64 {
    if depth > 1 {
        return board.sum_children(|child| play(child, depth - 1));
    }
    board.sum_children(|leaf| {
        black_box(leaf);
        1
    })
}

impl Rival for Chess {
    fn count_moves(&self) -> u64 {
        self.legal_moves().len() as u64
    }

    fn sum_children(&mut self, mut below: impl FnMut(&mut Self) -> u64) -> u64 {
        let after = |&legal| {
            let mut child = self.clone();
            child.play_unchecked(legal);
            below(&mut child)
        };
        self.legal_moves().iter().map(after).sum()
    }
}

impl Rival for cozy_chess::Board {
    fn count_moves(&self) -> u64 {
        let mut total = 0;
        self.generate_moves(|group| {
            total += group.len() as u64;
            false
        });
        total
    }

    fn sum_children(&mut self, mut below: impl FnMut(&mut Self) -> u64) -> u64 {
        let mut total = 0;
        self.generate_moves(|group| {
            for legal in group {
                let mut child = self.clone();
                child.play_unchecked(legal);
                total += below(&mut child);
            }
            false
        });
        total
    }
}

impl Rival for chess::Board {
    fn count_moves(&self) -> u64 {
        chess::MoveGen::new_legal(self).len() as u64
    }

    fn sum_children(&mut self, mut below: impl FnMut(&mut Self) -> u64) -> u64 {
        let mut child = *self;
        let after = |legal| {
            self.make_move(legal, &mut child);
            below(&mut child)
        };
        chess::MoveGen::new_legal(self).map(after).sum()
    }
}

impl Rival for gigachess::Board {
    fn count_moves(&self) -> u64 {
        self.legal_moves().len() as u64
    }

    fn sum_children(&mut self, mut below: impl FnMut(&mut Self) -> u64) -> u64 {
        let moves = self.legal_moves();
        let after = |&legal| {
            let undo = self.make_move_unchecked(legal);
            let total = below(self);
            self.unmake_move(legal, undo);
            total
        };
        moves.iter().map(after).sum()
    }
}

fn from_fen(fen: &[u8]) -> Option<Chess> {
    Fen::from_ascii(fen).ok()?.into_position(CastlingMode::Chess960).ok()
}

/// Plays main lines alone. A game's output is its length, or `None` at a fault.
struct MainLines;

impl pgn_reader::Visitor for MainLines {
    type Tags = Option<Chess>;
    type Movetext = (Chess, u64);
    type Output = Option<u64>;

    fn begin_tags(&mut self) -> ControlFlow<Option<u64>, Option<Chess>> {
        ControlFlow::Continue(Some(Chess::default()))
    }

    fn tag(
        &mut self,
        start: &mut Option<Chess>,
        name: &[u8],
        value: pgn_reader::RawTag<'_>,
    ) -> ControlFlow<Option<u64>> {
        if name == b"FEN" {
            *start = from_fen(value.as_bytes());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<Option<u64>, (Chess, u64)> {
        start.map_or(ControlFlow::Break(None), |start| ControlFlow::Continue((start, 0)))
    }

    fn san(&mut self, (board, plies): &mut (Chess, u64), word: pgn_reader::SanPlus) -> ControlFlow<Option<u64>> {
        *plies += 1;
        word.san.to_move(board).map_or(ControlFlow::Break(None), |legal| {
            board.play_unchecked(legal);
            ControlFlow::Continue(())
        })
    }

    fn end_game(&mut self, (_, plies): (Chess, u64)) -> Option<u64> {
        Some(plies)
    }
}

fn perft(mode: &str, mut board: impl Rival, depth: u32) -> u64 {
    if mode == "count" { count(&mut board, depth) } else { play(&mut board, depth) }
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let total = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["pgn", path] => {
            let mut reader = pgn_reader::Reader::new(File::open(path).expect("the file opens"));
            std::iter::from_fn(|| reader.read_game(&mut MainLines).expect("the file reads")).flatten().sum()
        }
        [mode @ ("count" | "play"), name, depth, fen] => {
            let depth = depth.parse().expect("the depth is a number");
            match name {
                "shakmaty" => perft(mode, from_fen(fen.as_bytes()).unwrap(), depth),
                "cozy-chess" => perft(mode, fen.parse::<cozy_chess::Board>().unwrap(), depth),
                "chess" => perft(mode, fen.parse::<chess::Board>().unwrap(), depth),
                // Its own perft has a lighter way to play a move than its public one.
                "gigachess" if mode == "count" => gigachess::fen::parse_fen(fen).unwrap().perft(depth),
                "gigachess" => perft(mode, gigachess::fen::parse_fen(fen).unwrap(), depth),
                _ => panic!("no crate is called {name}"),
            }
        }
        _ => panic!("usage: rivals count|play CRATE DEPTH FEN, or rivals pgn FILE"),
    };
    println!("{total}");
}
