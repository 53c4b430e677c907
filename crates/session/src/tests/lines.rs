//! A chosen opening: reading its lines, following them, and leaving them.

use touchmove_engine::{KnownOpening, Opening};
use touchmove_protocol::{Color, Odds};
use touchmove_rules::{Position, pgn::Reader};

use super::*;
use crate::SetupError;

const REPERTOIRE: &str = "1. e4 e5 (1... c5 2. c3) 2. Nf3 {main} Nc6 (2... d6) *

[Event \"Another move order\"]

1. Nf3 Nc6 2. e4 e5 3. Bb5 *";

fn with_opening(text: &str) -> Fixture {
    Fixture::against_level(3, NewGame { opening: Some(text.into()), ..untimed() })
}

fn moves_after(text: &str, played: &str) -> Vec<String> {
    let mut game = with_opening(text);
    game.play(played);
    game.session.opening_moves().into_iter().map(|legal| game.session.position().san(legal)).collect()
}

fn progress(game: &Fixture) -> (Option<u32>, Option<Color>, Vec<String>) {
    let opening = game.terms().opening.unwrap();
    (opening.ended_at_move, opening.left_by, opening.expected.into_iter().map(|expected| expected.san).collect())
}

#[test]
fn variations_games_and_transpositions_are_one_set_of_lines() {
    assert_eq!(moves_after(REPERTOIRE, ""), ["e4", "Nf3"]);
    assert_eq!(moves_after(REPERTOIRE, "e4"), ["e5", "c5"]);
    assert_eq!(moves_after(REPERTOIRE, "e4 e5 Nf3 Nc6"), ["Bb5"]);
    assert_eq!(moves_after("1. e4 e5\n1. d4 d5", ""), ["e4", "d4"]);
    assert_eq!(moves_after("e4 e5 Sf3 Sc6", "e4 e5 Nf3"), ["Nc6"]);
}

#[test]
fn the_state_says_who_left_the_lines_until_a_takeback_or_a_transposition_returns_to_them() {
    let mut game = with_opening(REPERTOIRE);
    game.play("e4 e5 Bc4 Nf6");
    assert_eq!(progress(&game), (Some(2), Some(Color::White), vec!["Nf3".into()]));
    game.act(Seat::Host, Action::RequestTakeback).unwrap();
    assert_eq!(progress(&game), (None, None, vec![]));
    game.play("Nf3 d6 d4");
    assert_eq!(progress(&game), (Some(2), None, vec![]));

    let mut game = with_opening("1. d4 e6 2. e4 d5");
    game.play("e4 e6");
    assert_eq!(progress(&game).0, Some(1));
    game.play("d4");
    assert_eq!((progress(&game).0, game.session.bots_turn(game.now).unwrap().opening_moves.len()), (None, 1));
}

#[test]
fn a_rematch_keeps_the_lines_and_the_colours() {
    let mut game = with_opening("1. e4 c6 2. d4 d5 3. e5 (3. Nc3)");
    game.act(Seat::Host, Action::Resign).unwrap();
    game.rematch();
    assert_eq!((game.details().game_number, game.details().players.host.color), (2, Some(Color::White)));
    assert_eq!(game.terms().opening.unwrap().name.as_deref(), Some("Caro-Kann Defense"));
}

#[test]
fn lines_that_a_game_cannot_follow_are_refused() {
    let refusal = |text: &str, request: NewGame| {
        let lines = match Lines::read(text, "de".parse().unwrap()) {
            Ok(lines) => Some(lines),
            Err(error) => return Some(error),
        };
        let (bot, host) = (Bot { lines, ..Bot::new(BotKind::Level(1)) }, new_occupant(None, "token").unwrap());
        first_game(&request, Some(bot), host, "invite", START, &mut FixedRandom::default()).err()
    };
    let after_e4 = || NewGame { fen: Some("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq".into()), ..untimed() };
    assert!(refusal("e4 c5", after_e4()).is_none());
    assert!(matches!(refusal("d4 d5", after_e4()), Some(SetupError::LinesMissStart)));
    assert!(matches!(refusal("e4", after_e4()), Some(SetupError::LinesMissStart)));
    assert!(matches!(
        refusal("e4", NewGame { chess960: Some(true), ..untimed() }),
        Some(SetupError::LinesWithChess960)
    ));
    assert!(matches!(refusal("e4", NewGame { odds: Some(Odds::Rook), ..untimed() }), Some(SetupError::LinesWithOdds)));
    assert!(matches!(refusal(" ", untimed()), Some(SetupError::NoLines)));
    assert!(matches!(refusal("Najdorf", untimed()), Some(SetupError::NoSuchOpening { .. })));
    for text in ["1. e4 e5 2. Sf4", "1. e4 e5 2. Nf4"] {
        let Some(SetupError::Pgn(fault)) = refusal(text, untimed()) else { panic!("{text} is read") };
        assert!(fault.to_string().contains("knight"), "{fault}");
    }
    assert!(matches!(refusal("e4 e5 (1... Ke7)", untimed()), Some(SetupError::Pgn(fault)) if fault.token() == "Ke7"));

    // Three plies reach 5,362 positions.
    let sequels = |(position, line): (Position, String)| {
        let extended = |&legal| (position.play_unchecked(legal), format!("{line} {}", position.san(legal)));
        position.legal_moves().iter().map(extended).collect::<Vec<_>>()
    };
    let lines = sequels((Position::default(), "1.".into())).into_iter().flat_map(sequels).flat_map(sequels);
    let all: String = lines.map(|(_, line)| line + " *\n").collect();
    assert!(matches!(refusal(&all, untimed()), Some(SetupError::LinesTooLong { max_positions: 5000 })));
}

#[test]
fn each_known_opening_is_legal_and_has_the_catalogues_name_where_its_lines_part() {
    for known in KnownOpening::all() {
        let game = Reader::new(known.lines.as_bytes()).next().unwrap().unwrap().unwrap();
        let nodes = game.main_line().nodes();
        let fork = nodes.iter().position(|node| !node.variations().is_empty()).unwrap();
        let shared: Vec<Position> = nodes[..=fork].iter().map(|node| *node.before()).collect();
        let name = Opening::reached(&shared).map_or("", |opening| opening.name);
        assert!(name.contains(known.name), "{} is {name}", known.name);
        assert_eq!(with_opening(&known.name.to_lowercase()).terms().opening.unwrap().name.unwrap(), known.name);
    }
}

#[test]
fn the_start_of_one_name_is_enough() {
    let names =
        ["french defence", "kings ind", "ruy"].map(|it| with_opening(it).terms().opening.unwrap().name.unwrap());
    assert_eq!(names, ["French Defense", "King's Indian Defense", "Ruy Lopez"]);
}
