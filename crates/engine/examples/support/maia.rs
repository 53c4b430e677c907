//! Asks Maia's networks for their probabilities. `maia.py` runs them; this puts positions and moves in lc0's terms.
//!
//! A request has the rating and the numbers of positions and moves (4 bytes each), each position's planes (8 bytes each),
//! each position's halfmove clock (1), and each move's index among all the outputs (4). The answer has each move's logit.

use std::{
    io::{self, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use touchmove_rules::{Color, Move, Position, Role, Square, Wing};

pub const RATINGS: [u16; 9] = [1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1900];

const PAST_POSITIONS: usize = 8;
const PLANES_PER_POSITION: usize = 13;
const OUTPUTS: usize = 80 * 64;
// As files and ranks, in the order of the output planes.
const DIRECTIONS: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const KNIGHT_MOVES: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[derive(Debug)]
pub enum Precision {
    /// As lc0 computes it.
    Exact,
    /// In 8 bits, which is about twice as quick, and moves about 3% of the probability.
    Quick,
}

pub struct Maia(Child);

impl Maia {
    pub fn start(folder: &Path, precision: Precision) -> io::Result<Maia> {
        let mut command = Command::new("python3");
        command.arg("-c").arg(include_str!("maia.py")).arg(folder).arg(format!("{precision:?}"));
        Ok(Maia(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?))
    }

    /// The likeliest move in a game's last position, which is what lc0 plays on `go nodes 1`.
    pub fn likeliest(&mut self, rating: u16, game: &[Position]) -> io::Result<Move> {
        let moves = game[game.len() - 1].legal_moves();
        let likeliest =
            self.logits(rating, &[game])?.into_iter().zip(moves.iter()).max_by(|one, other| one.0.total_cmp(&other.0));
        likeliest.map(|(_, &legal)| legal).ok_or(io::Error::other("there is no legal move"))
    }

    /// Each game is its positions so far. Returns a logit for each legal move in each game's last position.
    pub fn logits(&mut self, rating: u16, games: &[&[Position]]) -> io::Result<Vec<f32>> {
        let (mut boards, mut clocks, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        for (number, game) in games.iter().enumerate() {
            let position = &game[game.len() - 1];
            boards.extend(planes(game).into_iter().flat_map(u64::to_le_bytes));
            clocks.push(position.halfmove_clock().min(100) as u8);
            for &legal in position.legal_moves().iter() {
                indices.extend(((number * OUTPUTS + output_index(position.turn(), legal)) as u32).to_le_bytes());
            }
        }
        let header = [rating.into(), games.len() as u32, indices.len() as u32 / 4].map(u32::to_le_bytes).concat();
        let mut answer = vec![0; indices.len()];
        self.0.stdin.as_mut().expect("it is piped").write_all(&[header, boards, clocks, indices].concat())?;
        self.0.stdout.as_mut().expect("it is piped").read_exact(&mut answer)?;
        Ok(answer.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }
}

fn planes(game: &[Position]) -> Vec<u64> {
    let position = &game[game.len() - 1];
    let (us, all_if) = (position.turn(), |is_set: bool| if is_set { u64::MAX } else { 0 });
    let mut planes = Vec::new();
    for (index, past) in game.iter().enumerate().rev().take(PAST_POSITIONS) {
        for color in [us, !us] {
            let sets = Role::ALL.map(|role| past.color_bits(color) & past.role_bits(role));
            planes.extend(sets.map(|set| if us == Color::White { set } else { set.swap_bytes() }));
        }
        let mut reversible = game[..index].iter().rev().take(past.halfmove_clock() as usize);
        planes.push(all_if(reversible.any(|earlier| earlier.key() == past.key())));
    }
    planes.resize(PAST_POSITIONS * PLANES_PER_POSITION, 0);
    for color in [us, !us] {
        planes.extend(
            [Wing::Queenside, Wing::Kingside].map(|wing| all_if(position.castling_rook(color, wing).is_some())),
        );
    }
    // The clock's plane is filled in later, and the next is unused.
    planes.extend([all_if(us == Color::Black), 0, 0, u64::MAX]);
    planes
}

fn output_index(us: Color, legal: Move) -> usize {
    let seen = |square: Square| square as i8 ^ if us == Color::Black { 56 } else { 0 };
    let (from, to) = (seen(legal.from()), seen(legal.castling_rook().unwrap_or(legal.to())));
    let (files, ranks) = (to % 8 - from % 8, to / 8 - from / 8);
    // A promotion to a knight counts as the plain move.
    let promotion = [Role::Rook, Role::Bishop, Role::Queen].iter().position(|&role| legal.promotion() == Some(role));
    let plane = if let Some(promotion) = promotion {
        64 + 3 * (files + 1) as usize + promotion
    } else if let Some(jump) = KNIGHT_MOVES.iter().position(|&jump| jump == (files, ranks)) {
        56 + jump
    } else {
        let direction = DIRECTIONS.iter().position(|&direction| direction == (files.signum(), ranks.signum()));
        7 * direction.expect("a move changes square") + files.abs().max(ranks.abs()) as usize - 1
    };
    64 * plane + from as usize
}
