//! A checked sequence of moves, which is the input of every analysis and review.

use touchmove_protocol::MoveLine;
use touchmove_rules::{
    AnyPosition, Game, Move, Position, Variant,
    pgn::{GameTree, Node},
};
use touchmove_session::sha256_hex;

use super::error::AnalysisError;

/// Several times the length of the longest tournament game. A line this long takes about a minute to review.
const MAX_PLIES: usize = 1000;

/// Legal moves, and the positions that they pass through.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Move>,
    /// One more than there are moves.
    pub positions: Vec<Position>,
}

/// Unless `chess960` is set, `KQkq` means standard castling, and rights that need Chess960 are dropped. Rights that are
/// written as file letters always mean Chess960.
pub fn parse_position(fen: &str, chess960: bool) -> Result<Position, AnalysisError> {
    Ok(Position::from_fen(fen, Some(if chess960 { Variant::Chess960 } else { Variant::Standard }))?)
}

impl Line {
    pub fn parse(move_line: &MoveLine) -> Result<Line, AnalysisError> {
        let mut line = Line::with_room_for(parse_position(&move_line.fen, move_line.chess960)?, move_line.moves.len())?;
        for text in &move_line.moves {
            line.push(line.end().read_move(text)?);
        }
        Ok(line)
    }

    pub fn from_game(game: &Game<AnyPosition>) -> Result<Line, AnalysisError> {
        let mut line =
            Line::with_room_for(*game.start().chess().ok_or(AnalysisError::OnlyInChess)?, game.plies().len())?;
        for ply in game.plies() {
            line.push(ply.played());
        }
        Ok(line)
    }

    /// The main line, up to any null move.
    pub fn from_tree(tree: &GameTree) -> Result<Line, AnalysisError> {
        if tree.has_other_rules() {
            return Err(AnalysisError::OnlyInChess);
        }
        let moves: Vec<Move> = tree.main_line().nodes().iter().map_while(Node::played).collect();
        let mut line = Line::with_room_for(*tree.start(), moves.len())?;
        moves.into_iter().for_each(|legal| line.push(legal));
        Ok(line)
    }

    /// An empty line, or an error if the `plies` that are to be added are too many.
    fn with_room_for(start: Position, plies: usize) -> Result<Line, AnalysisError> {
        let line = Line { moves: Vec::new(), positions: vec![start] };
        if plies <= MAX_PLIES { Ok(line) } else { Err(AnalysisError::TooManyMoves { max: MAX_PLIES / 2 }) }
    }

    pub fn push(&mut self, legal: Move) {
        self.positions.push(self.end().play_unchecked(legal));
        self.moves.push(legal);
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The key under which the line's review is stored. Changing it would orphan every stored review.
    pub fn key(&self) -> String {
        let MoveLine { fen, chess960, moves } = self.to_move_line();
        sha256_hex(&format!("{fen} {chess960} {}", moves.join(" ")))
    }

    pub fn to_move_line(&self) -> MoveLine {
        let moves = self.start().walk(&self.moves).map(|(before, legal)| before.uci(legal)).collect();
        MoveLine { fen: self.start().x_fen(), chess960: self.start().is_chess960(), moves }
    }
}
