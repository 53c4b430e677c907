//! The positions that drills start from. They are drawn at random, until one has the result and needs the idea.

use std::ops::RangeInclusive;

use touchmove_rules::{Color, Move, Position, Role};

use super::{
    Theme, goal,
    ideas::follows_philidor,
    pawn_ending::{Pawn, can_enter_square, is_opposition},
};
use crate::{
    endings::tablebases::{ExactMove, Tablebases},
    random,
    types::bitboard::{distance, squares},
};

/// Far more than any stage needs. It makes a stage that has no positions fail its test, instead of hanging.
const MAX_CANDIDATES: u64 = 20_000;

/// What makes a position worth playing, besides its result.
enum Need {
    /// Black's king must step into the square, and both kings are far from the pawn.
    EnterSquare,
    /// The pawn must run at once.
    Run,
    Opposition,
    /// One king move keeps the result, and White's king is so many steps from a key square.
    KeySquareAt(RangeInclusive<u8>),
    /// The win takes so many plies to its next capture, pawn move or mate.
    Plies(RangeInclusive<u32>),
    /// Philidor's move holds, and at most so many moves do.
    Philidor(usize),
}

/// The number of stages in each theme.
pub const STAGES: usize = 4;

/// Each has the side to move, and each man's letter with two corners of the area in which it stands.
#[rustfmt::skip]
fn stages(theme: Theme) -> [(Color, &'static str, Need); STAGES] {
    use Color::{Black, White};
    use Need::*;
    match theme {
        Theme::Square => [
            (Black, "Pa4c5 Ka1h1 kd2h7", EnterSquare),
            (White, "Pa4c5 Ka1h1 kd2h7", Run),
            (Black, "Pa2b3 Ke1h1 kd1h6", EnterSquare),
            (White, "Pa2b2 Ka1h1 kd1h6", Run),
        ],
        Theme::Opposition => [
            (White, "Pc3d4 Kb3e4 kb6e7", Opposition),
            (Black, "Pc3d4 Kb4e5 kb6e8", Opposition),
            (White, "Pb2d2 Ka1e2 ka4e5", Opposition),
            (Black, "Pb2d2 Ka3e3 ka5e6", Opposition),
        ],
        Theme::KeySquares => [
            (White, "Pc3d4 Ka3f5 ka6h8", KeySquareAt(1..=1)),
            (Black, "Pc3d4 Ka2g4 ka6h8", KeySquareAt(2..=3)),
            (White, "Pb3d4 Ka1g4 ka5h8", KeySquareAt(2..=3)),
            (White, "Pb3c4 Ka1g2 kd6h8", KeySquareAt(4..=5)),
        ],
        Theme::QueenAgainstPawn => [
            (White, "pd2d2 kc1e2 Ka5h6 Qa6h8", Plies(9..=30)),
            (White, "pb2b2 ka1c2 Kd6h8 Qa5h8", Plies(13..=40)),
            (White, "pc3c3 kb1d3 Ke6h8 Qa6h8", Plies(7..=40)),
            (White, "pa2a2 kb1b2 Ka4e5 Qa5h8", Plies(7..=30)),
        ],
        Theme::TwoBishops => [
            (White, "ka8b8 Kb6c6 Ba1h6 Ba1h6", Plies(3..=5)),
            (White, "kc8d8 Kc5e6 Ba1h6 Ba1h6", Plies(9..=13)),
            (White, "kb6d7 Kc3f5 Ba1h5 Ba1h5", Plies(17..=23)),
            (White, "kd4e5 Ka1h2 Ba1h2 Ba1h2", Plies(27..=40)),
        ],
        Theme::Lucena => [
            (White, "Pd7d7 Kd8d8 Rc1c3 kb6b8 re1e3", Plies(7..=40)),
            (White, "Pd7d7 Kd8d8 Re1e3 kf6f8 rc1c3", Plies(7..=40)),
            (White, "Pd7d7 Kd8d8 Rf1f3 kg6g8 rc1c3", Plies(5..=40)),
            (White, "Pd7d7 Kd8d8 Ra1h3 kf6f8 ra1h3", Plies(11..=40)),
        ],
        Theme::Philidor => [
            (Black, "Pd5d5 Kc5e5 Ra7h7 kd8d8 ra1h4", Philidor(16)),
            (Black, "Pd6d6 Kc5e5 Ra7h7 kd8d8 ra6h6", Philidor(8)),
            (Black, "Pd5d5 Kc4e5 Ra1h8 kc7e8 ra1h8", Philidor(8)),
            (Black, "Pd6d6 Kc5e6 Ra7h7 kc8e8 ra1h5", Philidor(3)),
        ],
    }
}

/// Returns `None` if there is no such stage.
pub fn find(theme: Theme, stage: usize, seed: u32) -> Option<Position> {
    let (turn, men, need) = stages(theme).into_iter().nth(stage)?;
    let mut candidates = (0..MAX_CANDIDATES).filter_map(|index| place(men, turn, random::nth(seed.into(), index)));
    let moves = |position: &Position| Tablebases::for_drills().moves(position, &[]).unwrap_or_default();
    candidates.find(|position| !position.is_check() && need.is_met(position, &moves(position)))
}

/// Puts each man somewhere in its area, and mirrors the board for half of the seeds. The result may be illegal.
pub fn place(men: &str, turn: Color, seed: u64) -> Option<Position> {
    let mut rows = [[b'1'; 8]; 8];
    for (index, man) in (0..).zip(men.split(' ')) {
        let &[letter, left, bottom, right, top] = man.as_bytes() else { return None };
        let pick = |from: u8, to: u8, draw| from + (random::nth(seed, draw) % u64::from(to - from + 1)) as u8;
        let (file, rank) = (pick(left, right, 2 * index) - b'a', pick(bottom, top, 2 * index + 1) - b'1');
        let square = &mut rows[usize::from(7 - rank)][usize::from(if seed & 1 == 0 { file } else { 7 - file })];
        if std::mem::replace(square, letter) != b'1' {
            return None;
        }
    }
    let row_text = |row: [u8; 8]| -> String {
        let runs = row.chunk_by(|&left, &right| left == b'1' && right == b'1');
        runs.map(|run| char::from(run[0] + run.len() as u8 - 1)).collect()
    };
    format!("{} {} - - 0 1", rows.map(row_text).join("/"), if turn == Color::White { 'w' } else { 'b' }).parse().ok()
}

impl Need {
    fn is_met(&self, position: &Position, moves: &[ExactMove]) -> bool {
        let Some(best) = moves.first().filter(|best| best.outcome == goal(position)) else { return false };
        let good: Vec<Move> =
            moves.iter().filter(|exact| exact.outcome == best.outcome).map(|exact| exact.legal).collect();
        if good.iter().any(|&legal| position.captured_by(legal).is_some()) {
            return false;
        }
        let after = position.play_unchecked(best.legal);
        let is_only_king_move = good.len() == 1 && best.legal.role() == Role::King && moves.len() > 2;
        match (self, Pawn::of(position)) {
            (Need::Plies(plies), _) => plies.contains(&best.plies),
            (Need::EnterSquare, Some(pawn)) => {
                let enters = |legal: &&Move| pawn.has_in_square(legal.to());
                !pawn.has_in_square(position.king(Color::Black))
                    && position.legal_moves().iter().filter(enters).count() == good.len()
                    && Color::ALL.into_iter().all(|color| distance(position.king(color), pawn.0) >= 3)
            }
            (Need::Run, _) => good.len() == 1 && best.legal.role() == Role::Pawn && !can_enter_square(&after),
            (Need::Opposition, _) => is_only_king_move && is_opposition(&after),
            (Need::KeySquareAt(steps), Some(pawn)) => {
                let nearest = squares(pawn.key_squares()).map(|key| distance(key, position.king(Color::White))).min();
                is_only_king_move && nearest.is_some_and(|nearest| steps.contains(&nearest)) && !is_opposition(&after)
            }
            (Need::Philidor(most), _) => {
                good.len() <= *most && good.iter().any(|&legal| follows_philidor(position, legal))
            }
            (_, None) => false,
        }
    }
}
