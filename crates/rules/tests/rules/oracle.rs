//! Random games, compared with shakmaty at every move.

use proptest::{prelude::*, sample::Index};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, san::SanPlus, uci::UciMove};
use touchmove_rules::{Color, MoveList, Position, Variant};

use crate::{position, seeded, sorted_uci};

fn oracle(position: &Position) -> Chess {
    let mode = CastlingMode::from_chess960(position.is_chess960());
    position.fen().parse::<Fen>().unwrap().into_position(mode).unwrap()
}

fn assert_agrees_at_each_move(mut ours: Position, choices: &[Index]) {
    let mut theirs = oracle(&ours);
    let mode = theirs.castles().mode();
    for choice in choices {
        let fen = ours.fen();
        let their_fen = Fen::from_position(&theirs, EnPassantMode::Legal);
        if ours.is_chess960() {
            // The two choose differently between KQkq and file letters, so compare what the texts mean.
            assert_eq!(fen.parse::<Fen>().unwrap(), their_fen);
        } else {
            assert_eq!(fen, their_fen.to_string());
        }
        let mut their_moves: Vec<String> = theirs.legal_moves().iter().map(|m| m.to_uci(mode).to_string()).collect();
        their_moves.sort();
        assert_eq!(sorted_uci(&ours), their_moves, "{fen}");
        assert_eq!(
            (ours.is_check(), ours.is_checkmate(), ours.is_stalemate()),
            (theirs.is_check(), theirs.is_checkmate(), theirs.is_stalemate()),
            "{fen}"
        );
        assert_eq!(
            Color::ALL.map(|color| ours.lacks_mating_material(color)),
            shakmaty::Color::ALL.map(|color| theirs.has_insufficient_material(color)),
            "{fen}"
        );
        let mut captures = MoveList::default();
        ours.list_captures(&mut captures);
        let their_captures = theirs.legal_moves().iter().filter(|m| m.is_capture() || m.is_promotion()).count();
        assert_eq!(captures.len(), their_captures, "{fen}");
        assert!(captures.iter().all(|&m| ours.captured_by(m).or(m.promotion()).is_some()), "{fen}");
        if their_moves.is_empty() {
            return;
        }
        let uci = choice.get(&their_moves);
        let our_move = ours.read_move(uci).unwrap();
        let their_move = uci.parse::<UciMove>().unwrap().to_move(&theirs).unwrap();
        let san = SanPlus::from_move_and_play_unchecked(&mut theirs, their_move).to_string();
        assert_eq!(ours.san(our_move), san, "{fen}");
        assert_eq!(ours.read_move(&san), Ok(our_move), "{fen}");
        ours = ours.play(our_move).unwrap();
    }
}

fn choices(plies: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), plies)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn standard_games(choices in choices(400)) {
        assert_agrees_at_each_move(Position::default(), &choices);
    }

    #[test]
    fn chess960_games(number in 0..960u16, choices in choices(200)) {
        assert_agrees_at_each_move(Position::chess960(number).unwrap(), &choices);
    }

    /// With only kings, rooks and queens, castling is possible at once and often crosses attacked squares.
    #[test]
    fn chess960_castling(number in 0..960u16, choices in choices(12)) {
        let start = Position::chess960(number).unwrap().fen();
        let black = start[..8].replace(['n', 'b', 'q'], "1");
        let fen = format!("{black}/8/7q/8/8/Q7/8/{} w KQkq", black.to_uppercase());
        if let Ok(bare) = Position::from_fen(&fen, Some(Variant::Chess960)) {
            assert_agrees_at_each_move(bare, &choices);
        }
    }

    #[test]
    fn pawn_races_with_en_passant_pins(choices in choices(40)) {
        assert_agrees_at_each_move(position("1b6/p1p1p1p1/8/KP1P1P1r/R1p1p1pk/8/1P1P1P1P/4B3 w"), &choices);
    }
}

#[test]
fn the_960_starting_positions_are_distinct_and_follow_the_guidelines() {
    let ranks: std::collections::HashSet<String> =
        (0..960).map(|number| Position::chess960(number).unwrap().fen()[..8].to_owned()).collect();
    assert_eq!(ranks.len(), 960);
    for rank in ranks {
        assert_eq!(rank.replace(['n', 'b', 'q'], ""), "rkr");
        assert_eq!((rank.find('b').unwrap() + rank.rfind('b').unwrap()) % 2, 1, "{rank}");
    }
    assert_eq!(Position::chess960(518), Some(Position::default().into_chess960()));
}
