//! Every legal move of every exercise is either right, or is given a reason that is true on the board.

use serde_json::{Value, json};
use touchmove_protocol::{self as protocol, AttemptResult, Goal, Miss, Verdict, WayOut};
use touchmove_rules::{Game, Move, Position, Role, Square};

use super::{all_attempts, attempt, exercises, position};

/// The material that these moves win, in pawns, for the side that moves first.
fn net_gain(start: &Position, line: &[Move]) -> i32 {
    let gains = start.walk(line).map(|(position, legal)| position.captured_by(legal).map_or(0, Role::points));
    gains.zip([1, -1].into_iter().cycle()).map(|(points, sign)| i32::from(points) * sign).sum()
}

/// What a move wins after the most costly reply, counting captures on any square and promotions.
fn sure_gain(before: &Position, played: Move) -> i32 {
    let replies = before.play_unchecked(played).legal_moves();
    let promoted = |reply: Move| reply.promotion().map_or(0, |role| i32::from(role.points()) - 1);
    replies.iter().map(|&reply| net_gain(before, &[played, reply]) - promoted(reply)).min().unwrap_or(i32::MAX)
}

/// What a capture wins on its square, if both sides take back with whichever piece suits them, or not at all.
fn exchange(before: &Position, capture: Move) -> i32 {
    let after = before.play_unchecked(capture);
    let replies = after.legal_moves();
    let losses = replies.iter().filter(|reply| reply.to() == capture.to()).map(|&reply| exchange(&after, reply));
    net_gain(before, &[capture]) - losses.fold(0, i32::max)
}

/// Which kind of answer to a check a legal move is.
fn way_of(checked: &Position, answer: Move) -> WayOut {
    match (checked.captured_by(answer), answer.role()) {
        (Some(_), _) => WayOut::Take,
        (None, Role::King) => WayOut::Flee,
        (None, _) => WayOut::Block,
    }
}

/// How many moves a knight has from this square on an otherwise empty board.
fn knight_reach(square: Square) -> u32 {
    let fen = super::with_square("k7/8/8/8/8/8/8/7K w", square, 'N');
    position(&fen).legal_moves().iter().filter(|legal| legal.role() == Role::Knight).map(|_| 1).sum()
}

fn has_mate(position: &Position) -> bool {
    position.legal_moves().iter().any(|&legal| position.play_unchecked(legal).is_checkmate())
}

fn is_development(before: &Position, played: Move) -> bool {
    let uci = before.uci(played);
    ["b1", "c1", "f1", "g1"].contains(&&uci[..2]) && played.role().points() == 3 && !uci[2..].starts_with(['a', 'h'])
}

fn is_miss_true(miss: &Miss, goal: &Goal, before: &Position, played: Move, reply: Option<Move>) -> bool {
    let after = before.play_unchecked(played);
    let (moved_role, target): (protocol::Role, protocol::Square) = (played.role().into(), played.to().into());
    let options = before.legal_moves();
    let victim = |position: &Position, legal| position.captured_by(legal).map(protocol::Role::from);
    let solves = |legal| attempt(&before.fen(), goal, &before.uci(legal)).verdict != Verdict::Wrong;
    match (miss, reply) {
        (&Miss::WrongPiece { moved, wanted }, None) => {
            moved == moved_role
                && moved != wanted
                && options.iter().any(|&legal| wanted == legal.role().into() && solves(legal))
        }
        (Miss::WrongSquare { role, square, wanted }, None) => {
            let is_open = |&square: &protocol::Square| {
                options.iter().any(|&legal| square == legal.to().into() && legal.role() == played.role())
            };
            (*role, *square) == (moved_role, target) && !wanted.contains(square) && wanted.iter().all(is_open)
        }
        (&Miss::FewerSquares { role, square, reach, best, best_reach }, None) => {
            let is_best = |legal: &Move| {
                (best, best_reach) == (legal.to().into(), knight_reach(legal.to())) && legal.from() == played.from()
            };
            (role, square, reach) == (protocol::Role::Knight, target, knight_reach(played.to()))
                && reach < best_reach
                && options.iter().any(is_best)
        }
        (&Miss::WrongPromotion { chosen, wanted }, None) => {
            played.promotion().map(Into::into) == Some(chosen) && chosen != wanted
        }
        (&Miss::NoCastling { moved }, None) => {
            moved == moved_role && matches!(played.role(), Role::King | Role::Rook) && played.castling().is_none()
        }
        (&Miss::NotEnPassant { from, to }, None) => {
            let is_named = |legal: &Move| (from, to) == (legal.from().into(), legal.to().into());
            !played.is_en_passant() && options.iter().any(|legal| is_named(legal) && legal.is_en_passant())
        }
        (Miss::NoCapture, None) => after.pieces().count() == before.pieces().count(),
        (&Miss::Defended { taken, lost }, Some(reply)) => {
            reply.to() == played.to() && (victim(before, played), victim(&after, reply)) == (Some(taken), Some(lost))
        }
        (&Miss::MoreToWin { role, square }, None) => options.iter().any(|&legal| {
            (victim(before, legal), square) == (Some(role), legal.to().into())
                && sure_gain(before, legal) > net_gain(before, &[played])
        }),
        (&Miss::InDanger { role, square }, Some(reply)) => {
            (victim(&after, reply), square) == (Some(role), reply.to().into()) && exchange(&after, reply) > 0
        }
        // `claims.rs` has the engine check the moves that are accepted instead.
        (Miss::TooLittle, _) => matches!(goal, Goal::Tactic { .. } | Goal::Gain { .. }) && !after.is_checkmate(),
        (Miss::AllowsMate, Some(reply)) => after.play_unchecked(reply).is_checkmate(),
        (Miss::NoDevelopment, None) => !is_development(before, played),
        (Miss::NoForcedMate, Some(reply)) => !has_mate(&after.play_unchecked(reply)),
        (Miss::NoCheck, None) => !after.is_check(),
        (&Miss::NoMate { way, square }, Some(reply)) => {
            after.is_check() && (way, square) == (way_of(&after, reply), reply.to().into())
        }
        (Miss::Stalemate, None) => after.is_stalemate(),
        (Miss::GivesCheck, None) => after.is_check(),
        (&Miss::HasMove { role, square }, Some(reply)) => (role, square) == (reply.role().into(), reply.to().into()),
        (&Miss::OtherWay { used, wanted }, None) => {
            used == way_of(before, played)
                && used != wanted
                && options.iter().any(|&legal| way_of(before, legal) == wanted && solves(legal))
        }
        (&Miss::StillAlive { role, square }, None) => {
            Game::new(after).outcome().is_none()
                && after.pieces().any(|(place, piece)| (role, square) == (piece.role.into(), place.into()))
        }
        (Miss::Allowed, None) => matches!(goal, Goal::Refusal { .. }),
        (&Miss::PieceLost { role }, Some(reply)) => reply.role() == Role::King && victim(&after, reply) == Some(role),
        _ => false,
    }
}

/// Whether an accepted move does what the exercise asks. It is worked out independently of `goals::judge`.
fn deserves_credit(goal: &Goal, before: &Position, played: Move) -> bool {
    let after = before.play_unchecked(played);
    let options = before.legal_moves();
    let is_safe = || !has_mate(&after) && after.legal_moves().iter().all(|&reply| exchange(&after, reply) <= 0);
    match goal {
        Goal::BestCapture => options.iter().all(|&legal| sure_gain(before, legal) <= sure_gain(before, played)),
        Goal::Protect => is_safe(),
        Goal::Develop => is_development(before, played) && is_safe(),
        &Goal::Gain { points } => after.is_checkmate() || net_gain(before, &[played]) >= points,
        Goal::BestSquare { .. } => knight_reach(played.to()) == 8,
        Goal::Mate | Goal::MateInTwo | Goal::Tactic { .. } | Goal::Hunt => after.is_checkmate(),
        Goal::Stalemate => after.is_stalemate(),
        _ => true,
    }
}

/// Checks each legal move, and returns the attempts that go on and the number that were wrong.
fn check_all_moves(name: &str, fen: &str, goal: &Goal) -> (Vec<AttemptResult>, usize) {
    let before = position(fen);
    let attempts = all_attempts(fen, goal);
    for result in &attempts {
        let san = &result.plies[0].played.san;
        let played = before.read_move(san).unwrap();
        let after = before.play_unchecked(played);
        let reply = result.plies.get(1).map(|ply| after.read_move(&ply.played.uci).unwrap());
        let holds = match (result.verdict, &result.miss) {
            (Verdict::Wrong, Some(miss)) => is_miss_true(miss, goal, &before, played, reply),
            (Verdict::Solved, None) => deserves_credit(goal, &before, played),
            // The learner is to move again, and has lost nothing unless it was a sacrifice.
            (Verdict::GoOn, None) => {
                position(&result.board.fen).turn() == before.turn()
                    && (matches!(goal, Goal::Tactic { .. } | Goal::MateInTwo)
                        || reply.is_none_or(|reply| after.captured_by(reply).is_none()))
            }
            _ => false,
        };
        assert!(holds, "{name}, {fen}: {san} is marked {:?}, {:?}", result.verdict, result.miss);
    }
    let wrong = attempts.iter().filter(|result| result.verdict == Verdict::Wrong).count();
    (attempts.into_iter().filter(|result| result.verdict == Verdict::GoOn).collect(), wrong)
}

#[test]
fn every_wrong_move_has_a_true_reason() {
    let mut wrong = 0;
    for (name, exercise) in exercises() {
        let Some(goal) = &exercise.goal else { continue };
        let (unfinished, count) = check_all_moves(&name, &exercise.fen, goal);
        wrong += count;
        // A second move as well, except where the computer would have to search each reply.
        for result in unfinished.iter().filter(|_| *goal != Goal::Hunt) {
            wrong += check_all_moves(&name, &result.board.fen, &result.goal).1;
        }
    }
    println!("{wrong} wrong moves");
    assert!(wrong > 1000, "{wrong}");
}

fn miss_and_reply(result: &AttemptResult) -> (Value, Option<&str>) {
    (json!(result.miss), result.plies.get(1).map(|ply| ply.played.san.as_str()))
}

#[test]
fn the_reason_fits_what_the_learner_tried() {
    let exercises = exercises();
    let knight_at_the_edge =
        json!({"type": "fewer_squares", "role": "knight", "square": "h3", "reach": 4, "best": "f3", "best_reach": 8});
    for (name, text, miss) in [
        ("centre 3", "Nh3", knight_at_the_edge),
        ("centre 3", "Nc3", Value::Null),
        ("centre 3", "Bc4", json!({"type": "wrong_piece", "moved": "bishop", "wanted": "knight"})),
        ("pawn 2", "d3", json!({"type": "wrong_square", "role": "pawn", "square": "d3", "wanted": ["d4"]})),
        ("rook 1", "Kg1", json!({"type": "wrong_piece", "moved": "king", "wanted": "rook"})),
        ("promotion 1", "e8=B", Value::Null),
        ("promotion 3", "e8=Q", json!({"type": "wrong_promotion", "chosen": "queen", "wanted": "knight"})),
        ("castling 1", "Rf1", json!({"type": "no_castling", "moved": "rook"})),
        ("passant 2", "c6", json!({"type": "not_en_passant", "from": "f5", "to": "g6"})),
        ("escape 1", "Be3", json!({"type": "other_way", "used": "block", "wanted": "flee"})),
        ("worth 2", "Bxg5", json!({"type": "more_to_win", "role": "rook", "square": "d6"})),
        ("stalemate 2", "Qd8+", json!({"type": "gives_check"})),
    ] {
        let exercise = &exercises[name];
        let result = attempt(&exercise.fen, exercise.goal.as_ref().unwrap(), text);
        assert_eq!(miss_and_reply(&result), (miss, None), "{name}: {text}");
    }
}

#[test]
fn a_wrong_move_comes_with_the_reply_that_shows_it() {
    let visit = Goal::Visit { role: protocol::Role::Queen, squares: vec![Square::H5.into()] };
    for (fen, goal, text, miss, reply) in [
        ("4k3/8/2p5/3p4/n7/8/8/3QK3 w", Goal::BestCapture, "Qxd5", "defended", Some("cxd5")),
        ("4k3/8/8/3r4/8/3N4/8/7K w", Goal::Protect, "Kh2", "in_danger", Some("Rxd3")),
        ("6k1/5pp1/7p/8/8/8/8/R5K1 w", Goal::Mate, "Ra8", "no_mate", Some("Kh7")),
        ("8/8/8/4k3/8/8/8/K2R4 w", Goal::Hunt, "Rd5", "piece_lost", Some("Kxd5")),
        ("7k/R7/8/8/8/8/8/K7 w - - 98 50", Goal::Hunt, "Kb1", "fifty_moves", Some("Kg8")),
        ("k7/8/8/8/8/8/8/1Q5K w", visit.clone(), "Qb7", "piece_lost", Some("Kxb7")),
        ("k7/8/8/8/8/8/8/1Q5K w", visit, "Qb6", "stalemate", None),
        ("r5k1/5ppp/8/8/8/8/5PPP/2R3K1 w", Goal::Tactic { points: 5 }, "Rc8", "in_danger", Some("Rxc8")),
        ("6k1/5ppp/8/8/8/1p6/r7/2B3K1 w", Goal::MateInTwo, "Bb2", "no_forced_mate", Some("Rxb2")),
        ("k7/4P3/8/8/8/8/4P3/7K w", Goal::Promote { role: None }, "e4", "no_promotion", None),
    ] {
        let result = attempt(fen, &goal, text);
        let (found, shown) = miss_and_reply(&result);
        assert_eq!((found["type"].as_str(), shown), (Some(miss), reply), "{fen}: {text}");
    }
}
