//! Help for the person who is to move: a hint, warnings, and who controls each square.

use touchmove_engine::Level;
use touchmove_rules::{Color, Game, Move, Position, Square};

use crate::{
    captures::{best_capture, gain},
    protocol::{Control, Help, Risk},
    table::view,
};

/// Strong enough for any hint, in about 40 milliseconds.
const ADVISER: u32 = 12;
/// In pawns. A warning about every pawn would soon be ignored.
const LOSS_WORTH_A_WARNING: i32 = 2;

/// For the side to move.
pub fn help(game: &Game) -> Help {
    let (position, legal) = (game.position(), game.position().legal_moves());
    let hint = Level::new(ADVISER).and_then(|level| level.choose(game, 0, || false)).map(|choice| choice.chosen);
    // The best move may be a sacrifice, or the least of several losses.
    let risks = legal.iter().filter(|&&legal| Some(legal) != hint).filter_map(|&legal| risk(position, legal));
    let occupied = position.color_bits(Color::White) | position.color_bits(Color::Black);
    let control = |square| {
        let [white, black] = Color::ALL.map(|color| position.attacker_bits(square, color, occupied).count_ones());
        (white + black > 0).then(|| Control { square: square.into(), white, black })
    };
    Help {
        fen: position.fen(),
        hint: hint.map(|hint| view::described(position, hint)),
        risks: risks.collect(),
        control: Square::ALL.into_iter().filter_map(control).collect(),
    }
}

fn risk(position: &Position, legal: Move) -> Option<Risk> {
    let (after, taken) =
        (position.play_unchecked(legal), position.captured_by(legal).map_or(0, |role| i32::from(role.points())));
    let reply = best_capture(&after).filter(|&reply| gain(&after, reply) - taken >= LOSS_WORTH_A_WARNING)?;
    Some(Risk { risky: view::described(position, legal), reply: view::described(&after, reply) })
}
