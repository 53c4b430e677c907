//! A sparring double: the shares of its moves, its name, and the size of its log.

use touchmove_protocol::Color;
use touchmove_rules::{Game, Move, Position};

use super::*;

fn moves(text: &str) -> Vec<Move> {
    let mut game = Game::default();
    for word in text.split(' ') {
        game.play(word).unwrap();
    }
    game.plies().iter().map(|ply| ply.played()).collect()
}

fn against(games: &[Vec<Move>]) -> Fixture {
    Fixture::create(untimed(), Some(Bot::double("Player,A", 2010, games.iter().map(Vec::as_slice))))
}

fn choices(game: &Fixture) -> Vec<(String, u32)> {
    let turn = game.session.bots_turn(game.now).unwrap();
    turn.opening_moves.into_iter().map(|(legal, count)| (game.session.position().san(legal), count)).collect()
}

#[test]
fn a_move_weighs_as_many_games_as_played_it_by_any_order_of_moves() {
    let games = ["d4 Nf6 c4 e6", "c4 Nf6 d4 g6", "d4 Nf6 c4 g6", "Nf3 Nf6 Ng1 Ng8 d4 Nf6 c4 g6"].map(moves);
    let mut game = against(&games);
    assert!(game.session.opening_moves().is_empty(), "a hint must not come from these games");
    game.play("c4 Nf6 d4");
    assert_eq!(choices(&game), [("g6".into(), 3), ("e6".into(), 1)]);
    assert_eq!(game.session.bots_turn(game.now).unwrap().level.unwrap().rating(), 2010);
    game.play("e6");
    let opening = game.terms().opening.unwrap();
    assert_eq!((opening.ended_at_move, opening.left_by), (Some(2), None));

    let mut game = against(&games);
    game.play("e4");
    assert_eq!((choices(&game), game.terms().opening.unwrap().left_by), (vec![], Some(Color::White)));
}

#[test]
fn the_state_the_list_and_the_pgn_name_the_double_and_a_rematch_keeps_it() {
    let mut game = against(&[moves("e4 c5")]);
    game.play("e4 c5");
    game.act(Seat::Host, Action::Resign).unwrap();
    assert!(game.session.pgn().contains("[Black \"Double of Player,A (Touchmove at 2010)\"]"));
    assert_eq!(game.session.summary().double_of.as_deref(), Some("Player,A"));
    game.rematch();
    assert_eq!(game.details().bot.unwrap().double.unwrap().rating, 2010);
    game.play("e4");
    assert_eq!(choices(&game), [("c5".into(), 1)]);
}

#[test]
fn many_games_make_a_small_log_that_keeps_every_first_move() {
    let game_number = |number: usize| {
        let mut position = Position::default();
        let next_move = |ply: usize| {
            let legal_moves = position.legal_moves();
            let chosen = *legal_moves.get((number / (ply + 1) + ply * 7) % legal_moves.len().max(1))?;
            position = position.play_unchecked(chosen);
            Some(chosen)
        };
        (0..40).map_while(next_move).collect()
    };
    let games: Vec<Vec<Move>> = (0..2000).map(game_number).collect();
    assert!(against(&games).log[0].len() < 100_000);
    let bot = Bot::double(&"long name ".repeat(20), 9999, games.iter().map(Vec::as_slice));
    assert_eq!(
        bot.lines.as_ref().unwrap().weighted_moves(&Position::default()).iter().map(|it| it.1).sum::<u32>(),
        2000
    );
    assert_eq!(Fixture::create(untimed(), Some(bot)).details().bot.unwrap().double.unwrap().rating, 3000);
}
