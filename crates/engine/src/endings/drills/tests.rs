use touchmove_rules::{Game, Square};

use super::{pawn_ending::Pawn, starts::STAGES, *};
use crate::{endings::piece_count, random, types::bitboard::squares};

const THEMES: [Theme; 7] = [
    Theme::Square,
    Theme::Opposition,
    Theme::KeySquares,
    Theme::QueenAgainstPawn,
    Theme::TwoBishops,
    Theme::Lucena,
    Theme::Philidor,
];

fn drills(seeds: u32) -> impl Iterator<Item = Drill> {
    let stages = THEMES.into_iter().flat_map(|theme| (0..STAGES).map(move |stage| (theme, stage)));
    stages.flat_map(move |(theme, stage)| (0..seeds).map(move |seed| Drill::new(theme, stage, seed).unwrap()))
}

/// Answers the last of `moves`, which are both sides'.
fn answer(theme: Theme, fen: &str, moves: &str) -> (Answer, Position) {
    let mut positions: Vec<Position> = vec![fen.parse().unwrap()];
    let mut last = None;
    for text in moves.split(' ') {
        let position = positions[positions.len() - 1];
        last = Some(position.read_move(text).unwrap());
        positions.extend(last.map(|legal| position.play_unchecked(legal)));
    }
    let after = positions.pop().unwrap();
    (Drill { theme, start: positions[0] }.answer(&positions, last.unwrap()).unwrap(), after)
}

/// Follows the hints to the end.
fn play_out(drill: &Drill) -> (Success, Position) {
    let mut positions = vec![drill.start];
    loop {
        let hint = drill.hint(&positions).unwrap();
        let Answer { reply, end } = drill.answer(&positions, hint).unwrap();
        for legal in [hint].into_iter().chain(reply) {
            positions.push(positions[positions.len() - 1].play_unchecked(legal));
        }
        assert!(positions.len() < 100, "{} does not end", drill.start.fen());
        if let Some(end) = end {
            return (end.unwrap(), positions[positions.len() - 1]);
        }
    }
}

fn outcome(position: &Position) -> Option<Outcome> {
    Tablebases::for_drills().outcome(position)
}

#[test]
fn each_stage_has_varied_positions_that_are_the_same_for_a_seed() {
    for theme in THEMES {
        for stage in 0..STAGES {
            let fen = |seed| Drill::new(theme, stage, seed).unwrap().start.fen();
            let fens: std::collections::HashSet<_> = (0..8).map(fen).collect();
            assert!(fens.len() >= 4 && fens.contains(&fen(0)), "{theme:?} {stage}: {fens:?}");
        }
        assert!(Drill::new(theme, STAGES, 0).is_none());
    }
}

#[test]
fn the_hints_reach_the_goal_of_every_stage() {
    for drill in drills(2) {
        let (success, end) = play_out(&drill);
        let fen = drill.start.fen();
        assert!(Game::new(drill.start).outcome().is_none() && drill.idea(&drill.start).is_some(), "{fen}");
        if drill.is_to_win() {
            assert_eq!((end.turn(), outcome(&end)), (Color::Black, Some(Outcome::Loss)), "{fen}");
            assert_eq!(success == Success::Checkmate, end.is_checkmate(), "{fen}");
            assert!(drill.theme != Theme::TwoBishops || end.is_checkmate(), "{fen}");
        } else {
            assert_eq!(outcome(&end), Some(Outcome::Draw), "{fen}");
        }
    }
}

#[test]
fn a_move_is_stopped_exactly_if_it_gives_the_result_away_and_the_reply_keeps_the_new_one() {
    let mut mistakes = 0;
    for drill in drills(1) {
        let start = drill.start;
        for played in start.legal_moves() {
            let after = start.play_unchecked(played);
            let result = !outcome(&after).unwrap();
            let Answer { reply, end } = drill.answer(&[start], played).unwrap();
            let context = format!("{} {}", start.fen(), start.san(played));
            if let Some(next) = reply.and_then(|reply| outcome(&after.play_unchecked(reply))) {
                assert_eq!(next, result, "{context}");
            }
            assert_eq!(matches!(end, Some(Err(_))), result < goal(&start), "{context}");
            if let Some(Err(Mistake { loses, better, .. })) = end {
                assert_eq!(loses, result == Outcome::Loss, "{context}");
                assert_eq!(outcome(&start.play_unchecked(better.unwrap())), Some(!goal(&start)), "{context}");
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 100);
}

#[test]
fn each_fault_is_named_where_it_is_the_reason() {
    use Fault::*;
    use Square::*;
    #[rustfmt::skip]
    let cases = [
        ("8/8/8/2P5/4k3/8/8/5K2 b", "Kd3", OutsideSquare([C5, C8, F8, F5]), "c6"),
        ("8/8/8/8/1k6/8/7P/K7 b", "Kb5", OutsideSquare([H3, H8, C8, C3]), "h4"),
        ("8/8/8/2P5/4k3/8/8/5K2 w", "Ke1", LetIntoSquare([C5, C8, F8, F5]), "Kd5"),
        ("8/2k5/8/8/2K5/2P5/8/8 w", "Kb4", Opposition([B6, B4]), "Kb6"),
        ("8/3k4/8/5K2/4P3/8/8/8 w", "Kf4", KeySquaresDenied(vec![D6, E6, F6]), "Ke6"),
        ("8/8/5k2/8/4K3/4P3/8/8 b", "Kg5", KeySquaresReached(vec![D5, E5, F5]), "Kd5"),
        ("8/8/KPk5/8/8/8/8/8 w", "Ka5", Blockade(B7), "Kb7"),
        ("8/1KPk4/8/8/8/8/8/8 w", "Ka6", Falls(Role::Pawn, 1), "Kxc7"),
        ("8/1KPk4/8/8/8/8/8/8 w", "c8=B", CannotMate(Role::Bishop), ""),
        ("8/8/8/3K4/8/4n3/1Q6/3k4 w", "Ke5", Falls(Role::Queen, 2), "Nc4+"),
        ("8/8/8/8/8/2QK4/8/3kn3 w", "Qxe1", Falls(Role::Queen, 1), "Kxe1"),
        ("8/8/8/8/8/K7/2Q5/kq6 w", "Qa4", Mated(1), "Qb2#"),
        ("1Q6/8/4K3/8/8/8/4p3/3k4 w", "Kd5", Promotes(1), "e1=Q"),
        ("KQ6/8/8/8/8/5p2/8/4k3 w", "Ka7", StalematePawn, "f2"),
        ("4r3/2k1P1K1/8/5R2/8/8/8/8 w", "Rf7", KingReturns(D7), "Kd7"),
        ("4k3/6R1/8/4PK2/2r5/8/8/8 b", "Rd4", KingAdvances(E6), "Ke6"),
        ("4k3/6R1/2r1P3/5K2/8/8/8/8 b", "Kd8", LeftPawnsPath, "Kf6"),
        ("4k3/6R1/2r1P3/5K2/8/8/8/8 b", "Ra6", PassiveRook, "Kf6"),
        ("4k3/R7/4PK2/8/8/8/8/2r5 b", "Rd1", ForcedTrade(2), "Ra8+"),
        ("3k4/8/2R4r/2KP4/8/8/8/8 b", "Rxc6+", RookTrade, "Kxc6"),
        ("k7/8/2K5/8/8/3B4/7B/8 w", "Kb6", Stalemate, ""),
        ("k7/8/2K5/8/8/3B4/7B/8 w - - 96 60", "Be2", FiftyMoves, ""),
        ("8/8/8/3k4/8/8/5K1B/3B4 w", "Be2 Ke4 Bd1 Kd5 Be2 Ke4 Bd1", Repetition, "Kd5"),
    ];
    for (fen, moves, fault, reply) in cases {
        let (answer, after) = answer(Theme::Opposition, fen, moves);
        let found = answer.end.and_then(Result::err).map(|mistake| mistake.fault);
        let found_reply = answer.reply.map(|reply| after.san(reply)).unwrap_or_default();
        assert_eq!((found, found_reply.as_str()), (Some(fault), reply), "{fen} {moves}");
    }
}

#[test]
fn the_attacker_in_a_drawn_ending_sets_a_problem_and_keeps_its_pawn() {
    // After Kd4 or Kf4 only one move draws. A step back, or e4 at once, would let Black off more lightly.
    let (answer, after) = answer(Theme::Opposition, "8/8/5k2/8/4K3/4P3/8/8 b", "Ke6");
    assert!(["Kd4", "Kf4"].contains(&after.san(answer.reply.unwrap()).as_str()));
    let drill = Drill { theme: Theme::Opposition, start: "8/8/5k2/8/4K3/4P3/8/8 b".parse().unwrap() };
    let (_, end) = play_out(&drill);
    assert!(Pawn::of(&end).is_some_and(|pawn| pawn.0.rank() >= 5), "{}", end.fen());
}

#[test]
fn a_king_on_a_key_square_wins_unless_the_pawn_can_be_taken() {
    let mut checked = 0;
    for pawn in Square::ALL[8..56].iter().copied().filter(|square| square.file() < 4) {
        for (king, other) in squares(Pawn(pawn).key_squares()).flat_map(|key| Square::ALL.map(|other| (key, other))) {
            for turn in Color::ALL {
                let men = format!("P{pawn}{pawn} K{king}{king} k{other}{other}");
                let Some(position) = starts::place(&men, turn, 0) else { continue };
                if turn == Color::White || position.legal_moves().iter().all(|legal| legal.to() != pawn) {
                    let win = if turn == Color::White { Outcome::Win } else { Outcome::Loss };
                    assert_eq!(outcome(&position), Some(win), "{}", position.fen());
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 5000);
}

/// The solver has its own move generator, so this holds the file to the rules crate's moves.
#[test]
fn each_result_and_distance_of_the_rook_tables_follows_from_those_after_one_move() {
    let tables = Tablebases::for_drills();
    let positions = (0..600)
        .filter_map(|index| starts::place("Pd5e7 Kb4g8 Ra1h8 kb4g8 ra1h8", Color::Black, random::nth(1, index)));
    let mut results = Vec::new();
    for position in positions {
        let (stored, derived) = (tables.verdict(&position).unwrap(), tables.verdict_of_best_move(&position).unwrap());
        assert_eq!(piece_count(&position), 5);
        assert!(stored == derived || (stored.0, derived.0) == (Outcome::Win, Outcome::Win), "{}", position.fen());
        results.push(stored.0);
    }
    assert!([Outcome::Loss, Outcome::Draw, Outcome::Win].iter().all(|result| results.contains(result)));
}
