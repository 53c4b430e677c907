//! Games over days, odds, assists and stickers.

use serde_json::{Value, json};

use crate::{
    online::{invite, serve},
    server::{action, assert_has, move_at},
    support::Home,
};

fn say(phrase: &str) -> Value {
    json!({ "type": "say", "phrase": phrase })
}

#[test]
fn a_game_over_days_opens_with_the_last_move_and_counts_in_days() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    let game = node.between(&player, &other, json!({ "clock": { "days": 3 } }), "e4 c5");
    node.ok(&game, &other.token, say("good_luck"));
    let home = node.home_of(&player);
    home.play(&[])
        .sees("Black: pawn c7 to c5. Other says: Good luck!")
        .sees("Touchmove · 3 days a move")
        .sees("2d 23h");
    let texts = ["3 days a move. Black: pawn c7 to c5.", "White has 2 days 23 hours for this move. Black has 3 days"];
    home.pipe(&[&node.link_to(&game)], "time").has(0, &texts);
}

#[test]
fn odds_stay_with_the_person_and_tune_themselves() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    node.beat(&player, &other, json!({}));
    let home = node.home_of(&player);
    let mut terminal = home.play(&["--challenge", "1", "--color", "white", "--give", "queen", "--tuned"]);
    terminal.sees("You play without the queen.").sees("The odds tune themselves.");
    let game = node.first_game(&other);
    node.must(&other, &format!("POST {}", game.path("/accept")), json!({}));
    terminal.sees("Your move").sees_on("d1", "").enter("e4").sees("Other to move");
    node.ok(&game, &other.token, move_at("e5", 1));
    node.ok(&game, &other.token, action("resign"));
    terminal.sees("In the next game, you play without");
    node.ok(&game, &other.token, action("rematch"));
    terminal.enter("rematch").sees("You are Black. You play without").sees_on("d1", "♛");
}

#[test]
fn two_at_one_keyboard_can_give_odds_and_help() {
    let flags = ["--give", "H1,pawn", "--opponent-gives", "knight", "--assist-opponent", "hints,takebacks"];
    let texts = [
        "Player 1 plays without a rook and a pawn. Player 2 plays without a knight.",
        "Player 2 has hints and free takebacks.",
        "r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBN1",
        "Look at your",
    ];
    let played = Home::new().pipe(&flags, "fen\ne4\nhint\ne5\nNf3");
    assert!(played.has(0, &texts).lines.iter().all(|line| !line.contains("Both players") && !line.contains("goes on")));
    Home::new().pipe(&["--give", "king"], "").has(2, &["king"]);
    Home::new().pipe(&["--days", "3"], "").has(2, &["--host or --challenge"]);
}

#[test]
fn a_seat_with_warnings_is_asked_before_it_loses_a_piece() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let game =
        node.create(json!({ "color": "white", "assists": { "guest": { "warnings": true, "takebacks": true } } }));
    let mut terminal = home.play(&[&invite(&node.url, &game)]);
    terminal.sees("You have warnings and free takebacks.");
    node.ok(&game, &game.host, move_at("Nf3", 0));
    terminal.sees("Your move").enter("e6").sees("White to move");
    node.ok(&game, &game.host, move_at("a3", 2));
    terminal.sees("Your move").enter("Qh4").sees("the reply could be knight f3 takes queen on h4").enter("no");
    terminal.sees("The game goes on.").enter("Qg5").sees("Play it anyway?").enter("yes").sees("2. a3 Qg5");
    terminal.enter("takeback").sees("The move was taken back.");
    assert_has(&node.state(&game), json!({ "moves": ["g1f3", "e7e6", "a2a3"] }));
}

#[test]
fn stickers_are_put_in_words_and_can_be_muted() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    let (game, home) = (node.between(&player, &other, json!({}), "e4 e5"), node.home_of(&player));
    let mut terminal = home.play(&["--plain"]);
    terminal.sees("Your move").enter("say you are bad").sees("There is no free chat.");
    terminal.enter("say Good luck!").sees("You say: Good luck!");
    assert_eq!(node.state(&game)["said"]["host"]["phrase"], "good_luck");
    node.ok(&game, &other.token, say("thumbs_up"));
    terminal.sees("Other sends a thumbs-up.").enter("mute").sees("are muted");
    assert_has(&node.read(&player, "/api/me"), json!({ "mutes_stickers": true }));

    node.ok(&game, &other.token, say("heart"));
    node.must(&other, "PATCH /api/me", json!({ "name": "Renamed" }));
    terminal.sees("Other is now called Renamed.");
    let reopened = home.pipe(&[&node.link_to(&game)], "").lines.concat();
    assert!(!terminal.screen().contents().contains("heart") && !reopened.contains("heart"), "{reopened}");
}
