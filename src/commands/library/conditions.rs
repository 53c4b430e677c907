//! The conditions by which the library's commands select games.

use touchmove_library::{Field, Query, QueryError};
use touchmove_protocol::{Color, GameFilter};
use touchmove_rules::Game;

use crate::{
    commands::{
        arguments::{DatabaseArgs, StartArgs},
        move_list::MoveList,
    },
    process::error::CommandError,
};

#[derive(clap::Args)]
pub struct Conditions {
    /// Anything that the page's search box takes: names, an event, an opening, an ECO code, a date, a result, material or moves
    #[arg(value_name = "TEXT")]
    text: Vec<String>,
    #[command(flatten)]
    pub database: DatabaseArgs,
    /// Use this collection, by its id in `library list`, and not the host's (may be repeated)
    #[arg(long, value_name = "ID")]
    collection: Vec<String>,
    /// This player has either colour; give it twice for the games between two players
    #[arg(long, value_name = "NAME", help_heading = "Conditions")]
    player: Vec<String>,
    /// This player is White
    #[arg(long, value_name = "NAME", help_heading = "Conditions")]
    white: Option<String>,
    /// This player is Black
    #[arg(long, value_name = "NAME", help_heading = "Conditions")]
    black: Option<String>,
    /// The event or the site has these words
    #[arg(long, help_heading = "Conditions")]
    event: Option<String>,
    /// It was played in this year, month or day, such as 2024, 2024-05 or 2024-05-17
    #[arg(long, conflicts_with_all = ["since", "until"], help_heading = "Conditions")]
    date: Option<String>,
    /// It was played in this year, month or day, or later
    #[arg(long, value_name = "DATE", help_heading = "Conditions")]
    since: Option<String>,
    /// It was played in this year, month or day, or earlier
    #[arg(long, value_name = "DATE", help_heading = "Conditions")]
    until: Option<String>,
    /// Both players are rated this or higher
    #[arg(long, value_name = "ELO", help_heading = "Conditions")]
    min_rating: Option<u16>,
    /// Both players are rated this or lower
    #[arg(long, value_name = "ELO", help_heading = "Conditions")]
    max_rating: Option<u16>,
    /// 1-0, 0-1, 1/2-1/2 or *
    #[arg(long, help_heading = "Conditions")]
    result: Option<String>,
    /// The moves make it this opening: a name, an ECO code, or a range such as B20-B99
    #[arg(long, visible_alias = "eco", help_heading = "Conditions")]
    opening: Option<String>,
    /// The sides have these pieces at some point, such as "KRP v KR"
    #[arg(long, help_heading = "Conditions")]
    material: Option<String>,
    /// The main line reaches this position ("-" reads it from standard input)
    #[arg(long, visible_alias = "position", help_heading = "Conditions")]
    fen: Option<String>,
    /// The main line reaches the position after these moves, in any order. They start from --fen if that is given
    #[arg(long, help_heading = "Conditions")]
    moves: Option<String>,
    /// Castle as in Chess960, where the FEN alone does not show that
    #[arg(long, help_heading = "Conditions")]
    chess960: bool,
}

impl Conditions {
    /// Fails if a condition cannot be read, before any database is opened.
    pub fn filter(&self) -> Result<GameFilter, CommandError> {
        let mut game = Game::new(StartArgs::new(self.fen.clone(), self.chess960).position()?);
        if let Some(moves) = &self.moves {
            MoveList::new(&game, &[moves], None)?.play(&mut game)?;
        }
        let sides = [(&self.white, Color::White), (&self.black, Color::Black)];
        let with_color = sides.into_iter().filter_map(|(name, color)| Some((name.clone()?, Some(color))));
        let mut players = with_color.chain(self.player.iter().map(|name| (name.clone(), None)));
        let (player, color) = players.next().map_or((None, None), |(name, color)| (Some(name), color));
        let opponent = players.next().map(|(name, _)| name);
        if players.next().is_some() {
            return Err(CommandError::Usage("A game has two players, so name at most two.".into()));
        }
        let filter = GameFilter {
            collections: (!self.collection.is_empty())
                .then(|| self.collection.iter().cloned().map(Into::into).collect()),
            text: Some(self.text.join(" ")),
            player,
            color,
            opponent,
            event: self.event.clone(),
            since: self.since.clone().or(self.date.clone()),
            until: self.until.clone().or(self.date.clone()),
            min_rating: self.min_rating,
            max_rating: self.max_rating,
            result: self.result.clone(),
            opening: self.opening.clone(),
            fen: (self.fen.is_some() || self.moves.is_some()).then(|| game.position().fen()),
            chess960: Some(game.position().is_chess960()),
            material: self.material.clone(),
        };
        let usage = |message: &str| Err(CommandError::Usage(message.into()));
        match Query::new(&filter) {
            Ok(_) => Ok(filter),
            Err(QueryError::TooLong) => usage("The search is too long."),
            Err(QueryError::Unreadable(Field::Date)) => usage("Write a date as 2024, 2024-05 or 2024-05-17."),
            Err(QueryError::Unreadable(Field::Result)) => usage("A result is 1-0, 0-1, 1/2-1/2 or *."),
            Err(QueryError::Unreadable(Field::Material)) => {
                usage("Write material as the two sides' pieces, such as \"KRP v KR\".")
            }
            Err(QueryError::Fen(error)) => Err(error.into()),
            Err(QueryError::Moves(fault)) => Err(CommandError::Chess(format!("{}: {fault}", fault.token()))),
        }
    }
}
