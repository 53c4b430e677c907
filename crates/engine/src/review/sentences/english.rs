//! The reasons in English.

use touchmove_rules::{
    Role,
    sentences::grammar::{english::plural, list},
};

use super::numbers::number;
use crate::review::reason::{Advantage::*, Draw, Explanation, Motif::*, Trade};

pub fn sentence(explanation: Explanation) -> String {
    match explanation {
        Explanation::Stalemates => "This is stalemate: your opponent has no move, so the game is drawn.".into(),
        Explanation::BadTrade(trade) => format!("This trade gives {}.", traded(trade)),
        Explanation::Allows(motif) => match motif {
            Mate { moves, on_back_rank } => format!("This allows {}.", mate(moves, on_back_rank)),
            Promotion => "This lets a pawn promote.".into(),
            Fork(one, other) => format!("This allows a fork of {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("This loses the {role} on {square} to a pin against your {behind}.")
            }
            Skewer(front, behind) => {
                format!("This allows a skewer: your {front} moves, and the {behind} behind it falls.")
            }
            LongMate => "This allows a forced mate.".into(),
            DiscoveredCheck(role) => format!("This allows a discovered check that wins your {role}."),
            Trapped((role, square)) => format!("This lets your {role} be trapped on {square}."),
            RemovedDefender(defender, (role, square)) => {
                format!("This loses the {role} on {square}, once the {defender} that defends it is removed.")
            }
            DiscoveredAttack(role) => format!("This allows a discovered attack on your {role}."),
            Undefended((role, square)) => format!("This leaves the {role} on {square} undefended."),
            Outnumbered((role, square)) => format!("This loses the {role} on {square}."),
            Material(trade) => format!("This loses {}.", traded(trade)),
        },
        Explanation::Misses(motif) => match motif {
            Mate { moves, on_back_rank } => format!("You had {}.", mate(moves, on_back_rank)),
            Promotion => "You could have promoted a pawn.".into(),
            Fork(one, other) => format!("You could have forked {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("You could have won the {role} on {square} by a pin against the {behind}.")
            }
            Skewer(front, behind) => {
                format!("You had a skewer: the {front} moves, and the {behind} behind it falls.")
            }
            LongMate => "You had a forced mate.".into(),
            DiscoveredCheck(role) => format!("You had a discovered check that wins the {role}."),
            Trapped((role, square)) => format!("You could have trapped the {role} on {square}."),
            RemovedDefender(defender, (role, square)) => {
                format!("You could have won the {role} on {square} by removing the {defender} that defends it.")
            }
            DiscoveredAttack(role) => format!("You had a discovered attack on the {role}."),
            Undefended((role, square)) => format!("You could have taken the undefended {role} on {square}."),
            Outnumbered((role, square)) => {
                format!("You could have won the {role} on {square}.")
            }
            Material(trade) => format!("You could have won {}.", traded(trade)),
        },
        Explanation::FallsShort(trade) => format!("Compared with the best move, this loses {}.", traded(trade)),
        Explanation::MissesRecapture((role, square)) => format!("You could have recaptured the {role} on {square}."),
        Explanation::AllowsDraw(draw) => format!("This allows {}.", drawn(draw)),
        Explanation::MissesDraw(draw) => format!("You had {}.", drawn(draw)),
        Explanation::LosesPawnEnding => "This leaves you with a lost pawn ending.".into(),
        Explanation::MissesPawnEnding => "You had a won pawn ending.".into(),
        Explanation::Concedes(advantage) => match advantage {
            MateThreat(square) => format!("This lets your opponent threaten mate on {square}."),
            Checks => "This leaves your king open to checks.".into(),
            NoCastling => "This lets your king be drawn out before it has castled.".into(),
            KingAttack(one, other) => format!("This lets {} bear down on your king.", pair(one, other)),
            PassedPawn(square) => format!("This lets a passed pawn advance to {square}."),
            RookOnSeventh(square) => format!("This lets a rook into your position, on {square}."),
            BishopPair => "This gives up the pair of bishops.".into(),
            PawnBreak(square) => format!("This allows the pawn break on {square}."),
            Tempo((role, square)) => format!("This lets your opponent gain time by chasing your {role} from {square}."),
            ActiveKing(square) => format!("This lets the other king come into play, on {square}."),
            Activity((role, square)) => {
                format!("This lets your opponent's pieces become more active, above all the {role} on {square}.")
            }
            Centre(square) => format!("This lets a pawn take space in the centre, on {square}."),
        },
        Explanation::Forgoes(advantage) => match advantage {
            MateThreat(square) => format!("You could have threatened mate on {square}."),
            Checks => "You could have gone after the king with checks.".into(),
            NoCastling => "You could have drawn the king out before it had castled.".into(),
            KingAttack(one, other) => format!("You could have had {} bear down on the king.", pair(one, other)),
            PassedPawn(square) => format!("You could have advanced a passed pawn to {square}."),
            RookOnSeventh(square) => format!("You could have broken in with a rook, on {square}."),
            BishopPair => "You could have won the pair of bishops.".into(),
            PawnBreak(square) => format!("You missed the pawn break on {square}."),
            Tempo((role, square)) => format!("You could have gained time by chasing the {role} from {square}."),
            ActiveKing(square) => format!("You could have brought your king into play, on {square}."),
            Activity((role, square)) => {
                format!("You could have made your pieces more active, above all the {role} on {square}.")
            }
            Centre(square) => format!("You could have taken space in the centre, with a pawn on {square}."),
        },
    }
}

const NUMBERS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

fn drawn(draw: Draw) -> &'static str {
    match draw {
        Draw::Threefold => "a draw by repetition: the same position comes a third time",
        Draw::Repetition => "a draw by repetition",
        Draw::PerpetualCheck => "a draw by perpetual check",
        Draw::FiftyMoves => "a draw by the fifty-move rule",
        Draw::Stalemate => "a draw by stalemate",
        Draw::Dead => "a draw in which neither side can mate any more",
        Draw::PawnEnding => "a drawn pawn ending",
        Draw::BookEnding => "an ending that is a known draw",
    }
}

fn pieces(counts: [u8; 6]) -> String {
    let name = |role: Role| match counts[role as usize] {
        0 => None,
        1 => Some(format!("{} {role}", if role == Role::Queen { "the" } else { "a" })),
        several => Some(format!("{} {}", number(several.into(), NUMBERS), plural(role))),
    };
    list(Role::ALL.into_iter().rev().filter_map(name), "and")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { format!("two {}", plural(one)) } else { format!("{one} and {other}") }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let number = number(moves, NUMBERS);
    format!("{}mate in {number}", if on_back_rank { "a back-rank " } else { "" })
}

fn traded(trade: Trade) -> String {
    let Trade { taken, given } = trade;
    if given == [0; 6] { pieces(taken) } else { format!("{} for {}", pieces(taken), pieces(given)) }
}
