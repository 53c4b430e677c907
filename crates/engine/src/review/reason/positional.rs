//! Finds advantages other than material. One is a reason only if a side gets it in one line and not in the other.

use touchmove_rules::{Color, Position, Role, Square};

use super::{
    evidence::Evidence,
    explanation::{Advantage, Explanation, Reason},
    line::{Line, PieceOnSquare, capture_gain, piece_points, pieces_on_squares},
};
use crate::types::bitboard::{
    bit, forward, king_attacks, occupied, pawn_attacks, pieces_of, relative_rank, sideways, squares,
};

/// An advantage that a side gets in a line, and the number of plies that show it.
type Finding = Option<(Advantage, usize)>;
type Finder = fn(&Line, Color) -> Finding;

/// In order of priority.
const FINDERS: &[Finder] = &[
    mate_threat,
    checks,
    no_castling,
    king_attack,
    passed_pawn,
    pawn_break,
    tempo,
    rook_on_seventh,
    bishop_pair,
    active_king,
    centre,
    activity,
];

pub fn find(evidence: &Evidence) -> Option<Reason> {
    let (us, Evidence { played, best, .. }) = (evidence.side(), evidence);
    FINDERS.iter().find_map(|finder| {
        let only_in = |line, other, side, explanation: fn(Advantage) -> Explanation| {
            let (advantage, end) = finder(line, side).filter(|_| finder(other, side).is_none())?;
            Some(Reason::new(explanation(advantage), line, end))
        };
        let found =
            [only_in(played, best, !us, Explanation::Concedes), only_in(best, played, us, Explanation::Forgoes)];
        found.into_iter().flatten().min_by_key(|reason| reason.line.len())
    })
}

/// The side's moves among the first `plies`, except those whose piece is taken at once.
fn safe_plies(line: &Line, side: Color, plies: usize) -> impl Iterator<Item = usize> {
    (0..line.len().saturating_sub(1).min(plies))
        .filter(move |&ply| line.positions[ply].turn() == side && line.moves[ply + 1].to() != line.moves[ply].to())
}

/// The result of `find` at the first quiet ply, within `plies`, where it succeeds and still does at the quiet plies
/// just after.
fn lasting<T>(line: &Line, plies: usize, find: impl Fn(usize) -> Option<T>) -> Option<(T, usize)> {
    let quiet = |from: usize, to: usize| (from..=line.len().min(to)).filter(|&ply| line.is_quiet(ply));
    quiet(1, plies).find_map(|ply| {
        let found = find(ply)?;
        quiet(ply + 1, ply + 3).all(|later| find(later).is_some()).then_some((found, ply))
    })
}

/// The starting square of the piece that stands on `square` after `plies`.
fn origin(line: &Line, plies: usize, square: Square) -> Square {
    (0..plies).rev().fold(square, |square, ply| {
        let changes = line.positions[ply].changes(line.moves[ply]);
        match changes.also_placed.zip(changes.also_lifted) {
            _ if changes.placed.0 == square => changes.lifted.0,
            Some((castled, lifted)) if castled.0 == square => lifted.0,
            _ => square,
        }
    })
}

fn mate_threat(line: &Line, side: Color) -> Finding {
    safe_plies(line, side, 6).find_map(|ply| {
        let passed = line.positions[ply + 1].pass()?;
        let mate = passed.mating_move()?;
        Some((Advantage::MateThreat(mate.to()), ply + 1))
    })
}

fn checks(line: &Line, side: Color) -> Finding {
    let second = safe_plies(line, side, 8).filter(|&ply| line.gives_check(ply)).nth(1)?;
    Some((Advantage::Checks, second + 1))
}

fn no_castling(line: &Line, side: Color) -> Finding {
    let is_driven_out = |&ply: &usize| {
        let (before, legal) = (&line.positions[ply], line.moves[ply]);
        before.turn() != side
            && before.castling_bits() & before.color_bits(!side) != 0
            && legal.role() == Role::King
            && (before.is_check() || line.victim(ply).is_some())
    };
    Some((Advantage::NoCastling, (0..line.len().min(8)).find(is_driven_out)? + 1))
}

fn king_attack(line: &Line, side: Color) -> Finding {
    let attackers = |position: &Position| {
        let king = bit(position.king(!side));
        let all = squares(king_attacks(king) | king)
            .fold(0, |all, square| all | position.attacker_bits(square, side, occupied(position)));
        all & !position.role_bits(Role::Pawn) & !position.role_bits(Role::King)
    };
    let at_first = attackers(&line.positions[0]);
    lasting(line, 6, |ply| {
        let position = &line.positions[ply];
        let now = attackers(position);
        if now.count_ones() <= at_first.count_ones() {
            return None;
        }
        let pieces = || pieces_on_squares(position, side).filter(|&(_, square)| now & bit(square) != 0);
        let has_joined = |&(_, square): &PieceOnSquare| {
            let from = origin(line, ply, square);
            from != square && at_first & bit(from) == 0
        };
        let newcomer = pieces().filter(has_joined).max_by_key(|&(role, _)| role as u8)?;
        let other = pieces().filter(|&piece| piece != newcomer).max_by_key(|&(role, _)| role as u8)?;
        let [larger, smaller] = if other.0 as u8 > newcomer.0 as u8 { [other, newcomer] } else { [newcomer, other] };
        Some(Advantage::KingAttack(larger.0, smaller.0))
    })
}

fn passed_pawn(line: &Line, side: Color) -> Finding {
    safe_plies(line, side, 8).find_map(|ply| {
        let (legal, after) = (line.moves[ply], &line.positions[ply + 1]);
        let next = forward(side, bit(legal.to()) | sideways(bit(legal.to())));
        let is_passed = next & pieces_of(after, !side, Role::Pawn) == 0;
        (legal.role() == Role::Pawn && matches!(relative_rank(side, legal.to()), 5 | 6) && is_passed)
            .then_some((Advantage::PassedPawn(legal.to()), ply + 1))
    })
}

fn rook_on_seventh(line: &Line, side: Color) -> Finding {
    safe_plies(line, side, 6).find_map(|ply| {
        let legal = line.moves[ply];
        (legal.role() == Role::Rook && relative_rank(side, legal.to()) == 6 && relative_rank(side, legal.from()) < 6)
            .then_some((Advantage::RookOnSeventh(legal.to()), ply + 1))
    })
}

fn bishop_pair(line: &Line, side: Color) -> Finding {
    let bishops =
        |position: &Position| [side, !side].map(|color| pieces_of(position, color, Role::Bishop).count_ones());
    if bishops(&line.positions[0]) != [2, 2] {
        return None;
    }
    lasting(line, 6, |ply| (bishops(&line.positions[ply]) == [2, 1]).then_some(Advantage::BishopPair))
}

fn pawn_break(line: &Line, side: Color) -> Finding {
    let ply = usize::from(line.positions[0].turn() != side);
    let legal = *line.moves.get(ply)?;
    let strikes = pawn_attacks(side, bit(legal.to())) & pieces_of(&line.positions[ply], !side, Role::Pawn) != 0;
    (legal.role() == Role::Pawn && line.victim(ply).is_none() && strikes)
        .then_some((Advantage::PawnBreak(legal.to()), ply + 1))
}

fn tempo(line: &Line, side: Color) -> Finding {
    safe_plies(line, side, 4).find_map(|ply| {
        let (legal, reply, after) = (line.moves[ply], line.moves[ply + 1], &line.positions[ply + 1]);
        let is_chased = piece_points(reply.role()) > 1
            && reply.role() != Role::King
            && line.victim(ply + 1).is_none()
            && after.attacker_bits(reply.from(), side, occupied(after)) & bit(legal.to()) != 0
            && capture_gain(&after.pass()?, Some(reply.from())) > 0;
        is_chased.then_some((Advantage::Tempo((reply.role(), reply.from())), ply + 2))
    })
}

fn active_king(line: &Line, side: Color) -> Finding {
    let start = &line.positions[0];
    let from_centre = |square: Square| square.file().max(7 - square.file()) + square.rank().max(7 - square.rank());
    let pieces = pieces_on_squares(start, !side).filter(|&(role, _)| !matches!(role, Role::Pawn | Role::King));
    let is_ending = pieces.map(|(role, _)| piece_points(role)).sum::<i32>() <= 8;
    if !is_ending {
        return None;
    }
    lasting(line, 8, |ply| {
        let king = line.positions[ply].king(side);
        (from_centre(king) + 2 <= from_centre(start.king(side))).then_some(Advantage::ActiveKing(king))
    })
}

fn centre(line: &Line, side: Color) -> Finding {
    let ply = safe_plies(line, side, 2).next()?;
    let legal = line.moves[ply];
    let is_central = matches!(legal.to().file(), 3 | 4) && matches!(relative_rank(side, legal.to()), 3 | 4);
    let is_ending = occupied(&line.positions[0]).count_ones() < 20;
    (legal.role() == Role::Pawn && line.victim(ply).is_none() && is_central && !is_ending)
        .then_some((Advantage::Centre(legal.to()), ply + 1))
}

fn activity(line: &Line, side: Color) -> Finding {
    const SQUARES_GAINED: i32 = 6;
    let lead = |position: &Position| {
        let total = |color| mobility(position, color).map(|(_, squares_attacked)| squares_attacked).sum::<i32>();
        total(side) - total(!side)
    };
    let start = &line.positions[0];
    let at_first = lead(start);
    lasting(line, 6, |ply| {
        let position = &line.positions[ply];
        let gains = mobility(position, side).filter_map(|((role, square), squares_attacked)| {
            // Count only what the piece's own move gains, so that it is not credited with lines that others open.
            let arrival = (0..ply).rev().find(|&ply| line.moves[ply].to() == square)?;
            let mobility_at = |ply: usize, square| {
                mobility(&line.positions[ply], side).find(|&((_, at), _)| at == square).map(|(_, count)| count)
            };
            let by_its_move = mobility_at(arrival + 1, square)? - mobility_at(arrival, line.moves[arrival].from())?;
            Some(((role, square), by_its_move.min(squares_attacked - mobility_at(0, origin(line, ply, square))?)))
        });
        let (piece, gain) = gains.max_by_key(|&(_, gain)| gain)?;
        (gain > 1 && lead(position) >= at_first + SQUARES_GAINED).then_some(Advantage::Activity(piece))
    })
}

/// Each knight, bishop, rook and queen of a side, with the number of squares that it attacks and its own side does not
/// occupy.
fn mobility(position: &Position, side: Color) -> impl Iterator<Item = (PieceOnSquare, i32)> {
    let mut counts = [0; 64];
    for target in squares(!position.color_bits(side)) {
        squares(position.attacker_bits(target, side, occupied(position))).for_each(|from| counts[from as usize] += 1);
    }
    let pieces = pieces_on_squares(position, side).filter(|(role, _)| !matches!(role, Role::Pawn | Role::King));
    pieces.map(move |(role, square)| ((role, square), counts[square as usize]))
}
