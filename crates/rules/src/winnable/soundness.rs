//! Tests that no proof is false. `SOUNDNESS_ROUNDS=100` runs them on a hundred times as many positions.

use std::str::FromStr;

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{Winnability, abstraction, mating_squares, mobility};
use crate::{
    board::{Color, Piece, Role, Square},
    position::{Move, Position, Setup},
};

fn scale() -> usize {
    std::env::var("SOUNDNESS_ROUNDS").map_or(1, |scale| scale.parse().unwrap())
}

/// A wall of pawns, perhaps with a hole, and a few pieces, mostly bishops. The kings are often shut in.
fn blockade(rng: &mut impl Rng) -> Option<Position> {
    let mut board = [None; 64];
    let mut put = |file: u8, rank: u8, color, role| {
        board[Square::at(file, rank) as usize].get_or_insert(Piece { color, role });
    };
    for color in Color::ALL {
        let (file, rank) = if rng.random_bool(0.4) {
            (*[0, 0, 1, 7].choose(rng)?, rng.random_range(0..8))
        } else {
            (rng.random_range(0..8), color.rank(rng.random_range(0..3)))
        };
        put(file, rank, color, Role::King);
    }
    let (mut rank, is_sparse) = (rng.random_range(1..6_u8), rng.random_bool(0.4));
    for file in 0..8 {
        let has_pawns = if is_sparse { file % 2 == 0 } else { rng.random_bool(0.9) };
        if has_pawns {
            put(file, rank, Color::White, Role::Pawn);
            put(file, rank + 1, Color::Black, Role::Pawn);
        }
        if !is_sparse {
            rank = if rng.random() { rank + 1 } else { rank - 1 }.clamp(1, 5);
        }
    }
    for _ in 0..rng.random_range(0..6) {
        use Role::*;
        let role =
            *[Pawn, Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Bishop, Bishop, Knight, Rook, Queen].choose(rng)?;
        put(rng.random_range(0..8), rng.random_range(0..8), *Color::ALL.choose(rng)?, role);
    }
    let pieces = Square::ALL.into_iter().filter_map(|square| Some((square, board[square as usize]?))).collect();
    let turn = *Color::ALL.choose(rng)?;
    Setup { pieces, turn, castling: Vec::new(), skipped: None, halfmove_clock: 0, fullmove_number: 1 }
        .validate(None)
        .ok()
}

fn blockades(seed: u64, count: usize) -> impl Iterator<Item = (Position, Color)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let positions = std::iter::repeat_with(move || blockade(&mut rng)).flatten().take(count * scale());
    positions.flat_map(|position| Color::ALL.map(|winner| (position, winner)))
}

/// Asks each prover separately, because the full test would find the mate first and hide a false proof.
fn assert_no_false_proof(start: &Position, line: &[Move], winner: Color, every: usize) {
    let mut path = vec![*start];
    for &legal in line {
        path.push(path[path.len() - 1].play(legal).unwrap());
    }
    let mate = path.pop().unwrap();
    assert!(mate.is_checkmate() && mate.turn() != winner, "{start:?}");
    assert_eq!(mate.obstacle_to_mate(winner), None, "{mate:?}");
    for (back, position) in path.iter().rev().enumerate() {
        assert_eq!(position.obstacle_to_mate(winner), None, "{winner} in {position:?}");
        let has_mating_square = mobility::analyse(position, winner)
            .is_none_or(|sides| mating_squares::find(&sides, winner).next().is_some());
        assert!(has_mating_square, "{winner} in {position:?}");
        for abstracted_sides in [&Color::ALL[..], &[winner], &[!winner]].into_iter().filter(|_| back % every == 0) {
            assert_ne!(
                abstraction::prove_no_mate(position, winner, abstracted_sides, &mut 3000, usize::MAX),
                abstraction::Proof::Proved,
                "{winner} in {position:?}"
            );
        }
    }
}

#[test]
fn chasolver_finds_no_mate_in_a_blockade_that_we_call_unwinnable() {
    let (mut proved, mut unknown) = (0, 0);
    for (position, winner) in blockades(1, 1000) {
        let Ok(board) = chess::Board::from_str(&position.fen()) else { continue };
        let (theirs, full) = (chess::ALL_COLORS[winner as usize], position.winnability(winner, 300_000));
        unknown += usize::from(full == Winnability::Unknown);
        if position.obstacle_to_mate(winner).is_some() || matches!(full, Winnability::Unwinnable(_)) {
            proved += 1;
            let found = chasolver::winnability(&board, theirs);
            assert!(!matches!(found, Some(chasolver::Winnability::Winnable { .. })), "{winner} in {position:?}");
        }
    }
    assert!(proved > 100 * scale() && unknown < 10 * scale(), "{proved} proved, {unknown} unknown");
}

#[test]
fn no_position_on_the_way_out_of_a_blockade_is_unwinnable() {
    let mut mates = 0;
    for (position, winner) in blockades(2, 600) {
        if let Winnability::Winnable(line) = position.winnability(winner, 100_000) {
            mates += 1;
            assert_no_false_proof(&position, &line, winner, 12);
        }
    }
    assert!(mates > 500 * scale(), "{mates}");
}

#[test]
fn no_position_on_the_way_to_a_mate_in_a_random_game_is_unwinnable() {
    let (mut rng, mut mates) = (ChaCha8Rng::seed_from_u64(3), 0);
    let starts = (0..300 * scale())
        .map(|number| Position::chess960((number * 7 % 960) as u16).filter(|_| number % 2 == 0).unwrap_or_default());
    for start in starts.chain(blockades(4, 1000).map(|(position, _)| position)) {
        let (mut position, mut line) = (start, Vec::new());
        while let Some(&legal) = position.legal_moves().choose(&mut rng).filter(|_| line.len() < 250) {
            position = position.play_unchecked(legal);
            line.push(legal);
        }
        if position.is_checkmate() {
            mates += 1;
            assert_no_false_proof(&start, &line, !position.turn(), 50);
        }
    }
    assert!(mates > 100 * scale(), "{mates}");
}

#[test]
fn no_piece_leaves_the_squares_that_mobility_gives_it() {
    let (mut rng, mut analysed) = (ChaCha8Rng::seed_from_u64(5), 0);
    for (start, winner) in blockades(6, 2000) {
        let Some(sides) = mobility::analyse(&start, winner) else { continue };
        analysed += 1;
        let mut position = start;
        for _ in 0..300 {
            let Some(&legal) = position.legal_moves().choose(&mut rng) else { break };
            let side = &sides[position.turn()];
            let is_allowed = if legal.role == Role::King {
                side.king.contains(legal.to)
            } else {
                side.pieces.iter().any(|piece| piece.reach.contains(legal.from) && piece.reach.contains(legal.to))
            };
            assert!(is_allowed, "{legal:?} in {position:?}, from {start:?}");
            position = position.play_unchecked(legal);
        }
    }
    assert!(analysed > 200 * scale(), "{analysed}");
}
