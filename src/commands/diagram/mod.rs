//! `touchmove diagram`: draw a position as SVG.

mod svg;

use std::io::{self, Write};

use svg::{Diagram, Mark};
use touchmove_rules::{Color, Game, Language};

use super::{
    arguments::{StartArgs, read_arguments},
    move_list::MoveList,
};
use crate::process::error::CommandError;

/// Draw a position as SVG, for a worksheet
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove diagram --fen \"6k1/5ppp/8/8/8/8/8/R3K3 w\" --caption \"Mate in one\" > puzzle.svg
  touchmove diagram --grey --mark c4f7,f7 e4 e5 Bc4 > bishop.svg")]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// Moves to play first ("-" reads them from standard input)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The language of their piece letters [default: found out from the moves]
    #[arg(long, visible_alias = "lang")]
    language: Option<Language>,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Ring a square (e4) or draw an arrow (e2e4); several may be given, with commas
    #[arg(long, value_delimiter = ',')]
    mark: Vec<Mark>,
    /// A line of text under the board, of up to 200 characters
    #[arg(long, value_name = "TEXT", value_parser = parse_caption)]
    caption: Option<String>,
    /// Use only greys, for a printer or a photocopier
    #[arg(long, alias = "gray")]
    grey: bool,
    /// Leave out the coordinates and the dot that shows whose move it is
    #[arg(long)]
    bare: bool,
    /// The width in pixels
    #[arg(long, default_value_t = 400, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=16384))]
    size: u32,
}

const MAX_CAPTION_CHARS: usize = 200;

fn parse_caption(text: &str) -> Result<String, &'static str> {
    if text.chars().count() <= MAX_CAPTION_CHARS {
        Ok(text.into())
    } else {
        Err("a caption has at most 200 characters")
    }
}

pub fn run(args: Args) -> Result<(), CommandError> {
    // A FEN has seven slashes, and no move has.
    if args.moves.first().is_some_and(|first| first.matches('/').count() >= 7) {
        return Err(CommandError::Usage("Give a FEN after --fen, and in quotes.".into()));
    }
    let mut game = Game::new(args.start.position()?);
    MoveList::new(&game, &read_arguments(args.moves)?, args.language)?.play(&mut game)?;
    let diagram = Diagram {
        position: *game.position(),
        bottom: if args.flip { Color::Black } else { Color::White },
        marks: args.mark,
        caption: args.caption,
        is_grey: args.grey,
        has_margin: !args.bare,
        width: args.size,
    };
    Ok(write!(io::stdout().lock(), "{diagram}")?)
}
