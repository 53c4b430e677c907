//! A puzzle's themes, by lichess's names. The tactical ones are the motifs that the review proves.

use touchmove_rules::{Move, Position, Role};

use super::puzzle::Puzzle;
use crate::{
    review::reason::{Line, Motif, capture_gain, material_balance, motifs, piece_points, points},
    types::bitboard::{bit, forward, king_attacks, occupied, sideways, squares},
};

/// The themes by which puzzles can be chosen. Stored puzzles have a bit for each, so add new ones at the end.
pub const THEMES: [&str; 20] = [
    "mateIn1",
    "mateIn2",
    "mateIn3",
    "backRankMate",
    "smotheredMate",
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "doubleCheck",
    "trappedPiece",
    "capturingDefender",
    "deflection",
    "sacrifice",
    "promotion",
    "opening",
    "middlegame",
    "endgame",
    "mate",
];

const MATES: [&str; 5] = ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"];
const LENGTHS: [&str; 4] = ["oneMove", "short", "long", "veryLong"];
const MAX_ENDGAME_PIECES: u32 = 6;
const MIN_OPENING_PIECES: u32 = 11;
const MAX_OPENING_MOVES: u32 = 12;

/// In alphabetical order. Besides [`THEMES`], there are the lengths of the solution and of long mates.
pub fn themes(puzzle: &Puzzle) -> Vec<&'static str> {
    let (line, steps) = (with_last_exchange(puzzle), puzzle.steps());
    let mut themes = vec![phase(puzzle.start()), LENGTHS[steps.min(LENGTHS.len()) - 1]];
    themes.extend(motifs(&line).into_iter().filter_map(|(ply, motif)| motif_theme(&line, ply, motif)));
    if puzzle.is_mate() {
        themes.extend(["mate", MATES[steps.min(MATES.len()) - 1]]);
        themes.extend(is_smothered(&line).then_some("smotheredMate"));
    }
    let lead = |ply: usize| points(material_balance(&line.positions[ply], puzzle.start().turn()));
    for ply in (0..puzzle.solution().len()).step_by(2) {
        let (legal, after) = (line.moves[ply], &line.positions[ply + 1]);
        let checkers = after.attacker_bits(after.king(after.turn()), !after.turn(), occupied(after));
        let has_given_material = ply > 0 && lead(ply + 1) <= lead(0) - 2 && line.moves[ply - 1].promotion().is_none();
        let found = [
            ("promotion", legal.promotion().is_some()),
            ("doubleCheck", checkers.count_ones() > 1),
            ("discoveredAttack", checkers & !bit(legal.to()) != 0 && legal.castling().is_none()),
            ("pin", relies_on_pin(legal, after)),
            ("sacrifice", has_given_material),
        ];
        themes.extend(found.into_iter().filter_map(|(theme, applies)| applies.then_some(theme)));
    }
    themes.sort_unstable();
    themes.dedup();
    themes
}

/// The solution, and the recaptures that follow its last move, so that the material can be counted.
fn with_last_exchange(puzzle: &Puzzle) -> Line {
    let (mut moves, mut position) = (puzzle.solution().to_vec(), *puzzle.line().end());
    let square = moves[moves.len() - 1].to();
    while capture_gain(&position, Some(square)) > 0 {
        let legal = position.legal_moves();
        let captures = legal.iter().filter(|legal| legal.to() == square);
        let Some(&cheapest) = captures.min_by_key(|legal| piece_points(legal.role())) else { break };
        moves.push(cheapest);
        position = position.play_unchecked(cheapest);
    }
    Line::new(puzzle.start(), &moves)
}

fn motif_theme(line: &Line, ply: usize, motif: Motif) -> Option<&'static str> {
    Some(match motif {
        Motif::Mate { on_back_rank: true, .. } if is_walled_in(line.end()) => "backRankMate",
        Motif::Fork(_, taken) if taken != Role::Pawn => "fork",
        Motif::Pin(..) => "pin",
        Motif::Skewer(..) => "skewer",
        Motif::DiscoveredAttack(_) | Motif::DiscoveredCheck(_) => "discoveredAttack",
        Motif::Trapped(_) => "trappedPiece",
        Motif::RemovedDefender(_, (_, target)) => {
            let before = &line.positions[ply];
            let defenders = before.attacker_bits(target, !before.turn(), occupied(before));
            if defenders == bit(line.moves[ply].to()) { "capturingDefender" } else { "deflection" }
        }
        Motif::Undefended((role, _)) if role != Role::Pawn => "hangingPiece",
        _ => return None,
    })
}

/// Whether the piece that moved would be lost, but for a pin to the king.
fn relies_on_pin(legal: Move, after: &Position) -> bool {
    let attackers = after.attacker_bits(legal.to(), after.turn(), occupied(after)) & !after.role_bits(Role::King);
    let replies = after.legal_moves();
    // A piece that is pinned only by the one that moved may take it, so that is no such pin.
    let is_held = |square| {
        let lifted = occupied(after) ^ bit(square);
        let pinners = after.attacker_bits(after.king(after.turn()), !after.turn(), lifted)
            & !after.attacker_bits(after.king(after.turn()), !after.turn(), occupied(after));
        pinners & !bit(legal.to()) != 0
    };
    squares(attackers).any(is_held) && replies.iter().all(|reply| reply.to() != legal.to())
}

/// Whether the mated king's own men fill all the squares in front of it. The review asks for only two.
fn is_walled_in(end: &Position) -> bool {
    let king = bit(end.king(end.turn()));
    forward(end.turn(), king | sideways(king)) & !end.color_bits(end.turn()) == 0
}

fn is_smothered(line: &Line) -> bool {
    let end = line.end();
    let is_by_knight = line.moves.last().is_some_and(|last| last.role() == Role::Knight);
    is_by_knight && king_attacks(bit(end.king(end.turn()))) & !end.color_bits(end.turn()) == 0
}

fn phase(position: &Position) -> &'static str {
    let pieces = (occupied(position) & !position.role_bits(Role::Pawn) & !position.role_bits(Role::King)).count_ones();
    if pieces <= MAX_ENDGAME_PIECES {
        "endgame"
    } else if pieces >= MIN_OPENING_PIECES && position.fullmove_number() <= MAX_OPENING_MOVES {
        "opening"
    } else {
        "middlegame"
    }
}
