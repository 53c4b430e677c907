//! Checks the arrows and squares that the lessons mark, and what their questions say about the position.

use touchmove_protocol::{self as protocol, Goal, Verdict};
use touchmove_rules::{Color, Game, Piece, Position, Role, Square};

use super::{attempt, exercises, is_reached_by, position};

#[test]
fn each_arrow_solves_its_exercise_and_each_last_move_was_legal() {
    for (name, exercise) in exercises() {
        let fen = &exercise.fen;
        let is_right = match (&exercise.goal, &exercise.arrow) {
            (Some(Goal::Refusal { code }), Some(arrow)) => {
                position(fen).read_move(arrow).is_err_and(|refusal| refusal.code().as_str() == code)
            }
            (Some(goal), Some(arrow)) => attempt(fen, goal, arrow).verdict == Verdict::Solved,
            // After a legal move the page names the arrow's squares, so a `Refusal` goal needs an arrow.
            (Some(Goal::Refusal { .. }), None) | (None, Some(_)) => false,
            (_, None) => true,
        };
        assert!(is_right, "{name}: the arrow");
        assert!(exercise.last.is_none_or(|last| is_reached_by(fen, &last)), "{name}: the last move");
    }
}

#[test]
fn an_exercise_that_teaches_a_refusal_has_a_move_that_meets_it() {
    for (name, exercise) in exercises() {
        let Some(code) = exercise.teaches else { continue };
        let shown = position(&exercise.fen);
        let meets = |text| shown.read_move(text).is_err_and(|refusal| refusal.code().as_str() == code);
        assert!(["O-O", "O-O-O"].into_iter().any(meets), "{name}");
    }
}

#[test]
fn the_squares_to_tap_are_those_that_are_asked_for() {
    let start = Position::default();
    let home = |role| {
        let pieces = start.pieces().filter(|&(_, piece)| piece == Piece { color: Color::White, role });
        pieces.map(|(square, _)| square).collect()
    };
    let light_corner = [Square::A1, Square::H1].into_iter().filter(|square| square.is_light()).collect();
    let expected: [(&str, Vec<Square>); 5] = [
        ("aim 1", home(Role::King)),
        ("board 1", light_corner),
        ("board 2", vec![Square::E4]),
        ("board 3", home(Role::Knight)),
        ("board 4", home(Role::Queen)),
    ];
    let expected = expected.map(|(name, squares)| (name.to_owned(), squares.into_iter().map(Into::into).collect()));
    let found: Vec<(String, Vec<protocol::Square>)> =
        exercises().into_iter().filter_map(|(name, exercise)| Some((name, exercise.squares?))).collect();
    assert_eq!(found, expected);
    for (name, exercise) in exercises() {
        let Some(role) = exercise.piece else { continue };
        let squares = start.pieces().filter(|(_, piece)| piece.color == Color::White && role == piece.role.into());
        assert_eq!(exercise.squares, Some(squares.map(|(square, _)| square.into()).collect()), "{name}");
    }
}

#[test]
fn each_questions_answer_is_true_of_its_position() {
    for (name, exercise) in exercises().into_iter().filter(|(_, exercise)| exercise.answer.is_some()) {
        let shown = position(&exercise.fen);
        let moves = shown.legal_moves();
        let is_in_play = Game::new(shown).outcome().is_none();
        let moves_from = |square| moves.iter().filter(|legal| legal.from() == square).count();
        let holds = match name.as_str() {
            "aim 2" => shown.is_checkmate(),
            "turns 1" => shown.fen() == Position::default().fen(),
            "stalemate 1" => shown.is_stalemate() && shown.turn() == Color::Black,
            "material 2" => shown.lacks_mating_material(Color::White) && !is_in_play,
            "material 3" => !shown.lacks_mating_material(Color::White),
            "draws 1" => is_perpetual_check(shown, ["Qe8", "Kh7", "Qh5", "Kg8"]),
            "draws 3" => shown.lacks_mating_material(Color::Black),
            "centre 1" => (moves_from(Square::H1), moves_from(Square::D4)) == (2, 8),
            // The rest are about agreeing or claiming a draw, which makes no sense if there is a mate in one.
            _ => is_in_play && !moves.iter().any(|&legal| shown.play_unchecked(legal).is_checkmate()),
        };
        assert!(holds, "{name}");
    }
}

/// Whether each reply is the only answer to a check, and the line comes back to where it began.
fn is_perpetual_check(start: Position, line: [&str; 4]) -> bool {
    let end = line.iter().try_fold(start, |position, text| {
        let is_forced = position.turn() == start.turn() || (position.is_check() && position.legal_moves().len() == 1);
        position.read_move(text).ok().filter(|_| is_forced).map(|legal| position.play_unchecked(legal))
    });
    end.is_some_and(|end| end.pieces().eq(start.pieces()))
}
