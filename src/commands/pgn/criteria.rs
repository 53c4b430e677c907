//! The conditions by which `pgn filter` selects games.

use touchmove_library::{Name, Period};
use touchmove_rules::{
    Game, Position,
    pgn::{GameTree, Node},
};

use crate::{
    commands::{arguments::VariantArgs, move_list::MoveList},
    process::error::CommandError,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions")]
pub struct Criteria {
    /// This player has either colour; give it twice for the games between two players
    #[arg(long, value_name = "NAME")]
    player: Vec<Name>,
    /// This player is White
    #[arg(long, value_name = "NAME")]
    white: Option<Name>,
    /// This player is Black
    #[arg(long, value_name = "NAME")]
    black: Option<Name>,
    /// The result is this one, or one of these
    #[arg(long, value_delimiter = ',')]
    result: Vec<GameResult>,
    /// It was played in this year, month or day, such as 2024, 2024-05 or 2024-05-17
    #[arg(long, conflicts_with_all = ["since", "until"])]
    date: Option<Period>,
    /// It was played in this year, month or day, or later
    #[arg(long, value_name = "DATE")]
    since: Option<Period>,
    /// It was played in this year, month or day, or earlier
    #[arg(long, value_name = "DATE")]
    until: Option<Period>,
    /// Both players are rated this or higher
    #[arg(long, value_name = "ELO")]
    min_rating: Option<u32>,
    /// Both players are rated this or lower
    #[arg(long, value_name = "ELO")]
    max_rating: Option<u32>,
    /// The main line reaches these pieces on these squares, with this side to move if the FEN says one
    #[arg(long, visible_alias = "position")]
    fen: Option<String>,
    /// The main line reaches the position after these moves, in any order
    #[arg(long, conflicts_with = "fen")]
    moves: Option<String>,
    #[command(flatten)]
    variant: VariantArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameResult {
    #[value(name = "1-0", alias = "white")]
    White,
    #[value(name = "0-1", alias = "black")]
    Black,
    #[value(name = "1/2-1/2", aliases = ["draw", "1/2", "½-½"])]
    Draw,
    #[value(name = "*", alias = "unfinished")]
    Unfinished,
}

impl GameResult {
    fn as_str(self) -> &'static str {
        match self {
            GameResult::White => "1-0",
            GameResult::Black => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unfinished => "*",
        }
    }
}

/// A placement of pieces that the main line must reach.
#[derive(Clone, Copy)]
struct PositionPattern {
    position: Position,
    /// Whether the side to move must match too.
    checks_turn: bool,
}

impl PositionPattern {
    fn is_reached_in(&self, game: &GameTree) -> bool {
        let mut positions = [*game.start()].into_iter().chain(game.main_line().nodes().iter().map(Node::after));
        positions.any(|position| {
            (!self.checks_turn || position.turn() == self.position.turn())
                && position.pieces().eq(self.position.pieces())
        })
    }
}

impl Criteria {
    /// A function that tests a game against every condition. It fails if `--fen` or `--moves` is not valid.
    pub fn predicate(&self) -> Result<impl Fn(&GameTree) -> bool + Sync, CommandError> {
        let pattern = self.position_pattern()?;
        Ok(move |game: &GameTree| {
            (self.result.is_empty() || self.result.iter().any(|result| result.as_str() == game.result()))
                && self.matches_players(game)
                && self.matches_date(game)
                && self.matches_ratings(game)
                && pattern.is_none_or(|pattern| pattern.is_reached_in(game))
        })
    }

    fn position_pattern(&self) -> Result<Option<PositionPattern>, CommandError> {
        if let Some(moves) = &self.moves {
            let mut game = Game::new(self.variant.read_fen(&Position::default().fen())?);
            MoveList::new(&game, &[moves], None)?.play(&mut game)?;
            return Ok(Some(PositionPattern { position: *game.position(), checks_turn: true }));
        }
        let Some(fen) = &self.fen else { return Ok(None) };
        if fen.split_whitespace().count() == 1 {
            // The FEN has only the pieces. Either king may be in check, so try both sides to move.
            for turn in ["w", "b"] {
                if let Ok(position) = format!("{fen} {turn} -").parse() {
                    return Ok(Some(PositionPattern { position, checks_turn: false }));
                }
            }
        }
        Ok(Some(PositionPattern { position: self.variant.read_fen(fen)?, checks_turn: true }))
    }

    fn matches_players(&self, game: &GameTree) -> bool {
        let (white, black) = (game.tag("White"), game.tag("Black"));
        self.player.iter().all(|name| name.matches(white) || name.matches(black))
            && self.white.as_ref().is_none_or(|name| name.matches(white))
            && self.black.as_ref().is_none_or(|name| name.matches(black))
    }

    /// A game whose date is partly unknown matches only if every date that it could be does.
    fn matches_date(&self, game: &GameTree) -> bool {
        let (since, until) = (self.since.or(self.date), self.until.or(self.date));
        let played = || Period::from_tags([game.tag("Date"), game.tag("UTCDate")]);
        since.or(until).is_none() || played().is_some_and(|played| played.is_within(since, until))
    }

    /// A rating of 0 counts as no rating, which is what some programs mean by it.
    fn matches_ratings(&self, game: &GameTree) -> bool {
        let allowed = self.min_rating.unwrap_or(1)..=self.max_rating.unwrap_or(u32::MAX);
        let rating = |name| game.tag(name)?.trim().trim_end_matches('?').parse::<u32>().ok();
        self.min_rating.or(self.max_rating).is_none()
            || ["WhiteElo", "BlackElo"].into_iter().all(|name| rating(name).is_some_and(|elo| allowed.contains(&elo)))
    }
}
