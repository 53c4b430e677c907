//! The row of each group in which a move counts.

use touchmove_engine::Reason;
use touchmove_protocol::WeaknessGroup;
use touchmove_rules::{Color, Position, Role};

use super::game::ReviewedGame;

pub const PHASES: [&str; 3] = ["opening", "middlegame", "endgame"];
/// Each with the least share of the starting time that is left in it.
pub const CLOCK_BANDS: [(&str, f64); 4] =
    [("over_half", 0.5), ("over_quarter", 0.25), ("over_tenth", 0.1), ("under_tenth", 0.0)];

const LAST_MOVE_OF_OPENING_PHASE: u32 = 12;
/// These two count both sides' pieces, without kings and pawns.
const MAX_PIECES_AFTER_OPENING: usize = 10;
const MAX_PIECES_IN_ENDGAME: usize = 6;
/// An opening's row also covers the early middlegame, whose plans follow from it.
const PLIES_OF_AN_OPENING: usize = 40;

/// What a row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic {
    pub group: WeaknessGroup,
    pub name: &'static str,
    /// For an opening, whether the player had White.
    pub as_white: Option<bool>,
}

impl Topic {
    pub const ALL: Topic = Topic::new(WeaknessGroup::All, "all");
    pub const UNWON: Topic = Topic::new(WeaknessGroup::Unwon, "unwon");

    pub const fn new(group: WeaknessGroup, name: &'static str) -> Topic {
        Topic { group, name, as_white: None }
    }

    /// Only openings can share a name.
    pub fn id(self) -> String {
        match self.as_white {
            Some(as_white) => format!("{}.{}", if as_white { "white" } else { "black" }, self.name),
            None => self.name.into(),
        }
    }
}

/// The rows in which the move at this ply counts. A theme is among them only if the move is an error.
pub fn topics_of(game: &ReviewedGame, ply: usize) -> impl Iterator<Item = Topic> {
    let as_white = Some(game.played.color == Color::White);
    let opening = game.findings.opening.filter(|_| ply < PLIES_OF_AN_OPENING);
    let band = game.played.time_left[ply].and_then(|left| CLOCK_BANDS.iter().find(|(_, least)| left >= *least));
    let topics = [
        Some(Topic::ALL),
        game.findings.error_at(ply).map(|error| Topic::new(WeaknessGroup::Theme, theme(error.reason.as_ref()))),
        Some(Topic::new(WeaknessGroup::Phase, phase(&game.played.line.positions[ply]))),
        opening.map(|name| Topic { group: WeaknessGroup::Opening, name, as_white }),
        band.map(|(name, _)| Topic::new(WeaknessGroup::Clock, name)),
    ];
    topics.into_iter().flatten()
}

pub fn phase(position: &Position) -> &'static str {
    let [opening, middlegame, endgame] = PHASES;
    let pieces = position.pieces().filter(|(_, piece)| !matches!(piece.role, Role::King | Role::Pawn)).count();
    if pieces <= MAX_PIECES_IN_ENDGAME {
        endgame
    } else if pieces <= MAX_PIECES_AFTER_OPENING || position.fullmove_number() > LAST_MOVE_OF_OPENING_PHASE {
        middlegame
    } else {
        opening
    }
}

/// The review's themes are too many for the errors of a hundred games, so those that are practised together share a row.
fn theme(reason: Option<&Reason>) -> &'static str {
    let Some(reason) = reason else { return "other" };
    let either = |allowed, missed| if reason.is_missed_chance() { missed } else { allowed };
    match reason.theme() {
        "mate" | "back_rank_mate" => either("allowed_mate", "missed_mate"),
        "hanging_piece" | "underdefended_piece" | "recapture" => either("allowed_capture", "missed_capture"),
        "fork" => either("allowed_fork", "missed_fork"),
        "pin" | "skewer" | "discovered_attack" => either("allowed_pin", "missed_pin"),
        "trapped_piece" | "removed_defender" | "bad_trade" | "material" => {
            either("allowed_material", "missed_material")
        }
        "promotion" | "passed_pawn" | "pawn_ending" => "passed_pawns",
        "stalemate" | "repetition" | "perpetual_check" | "fifty_moves" | "drawn_ending" => "draws",
        "mate_threat" | "exposed_king" | "castling" | "king_attack" => either("allowed_attack", "missed_attack"),
        "pawn_break" | "tempo" | "seventh_rank" | "bishop_pair" | "active_king" | "centre" | "activity" => "position",
        _ => "other",
    }
}
