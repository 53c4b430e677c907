//! A signed-in player's games and challenges.

use serde_json::json;

use crate::{
    online::{await_moves, invite, serve},
    players::game_with_id,
    server::{action, assert_has, move_at},
};

#[test]
fn the_list_has_your_move_first_and_opens_games_from_other_devices() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    let finished = node.beat(&player, &other, json!({}));
    let waiting = node.between(&player, &other, json!({ "clock": { "days": 3 } }), "d4 d5");
    for token in [&player.token, &other.token] {
        node.ok(&finished, token, action("rematch"));
    }
    let rematch = game_with_id(&node.state(&finished)["next"]);
    node.ok(&rematch, &other.token, move_at("c4", 0));
    node.ok(&rematch, &player.token, move_at("c5", 1));
    node.host(&other, json!({ "opponent": player.id, "handicap": { "host": ["queen"] } }));
    let home = node.home_of(&player);

    let listed = home.me(&["games"], "");
    listed.has(0, &["Your move against Other, 3 days a move, 2 days 23 hours left", "Won against Other"]);
    assert!(listed.lines[0].ends_with(&node.link_to(&waiting)));

    let mut terminal = home.play(&["--new"]);
    terminal.sees("Who is White?").enter("games").sees("games 1 Your move against Other");
    terminal.sees("games 2 Other challenges you, they give up the queen. games 3 Playing Other. games 4 Won against");
    terminal.enter("games 4").sees("1. e3 e6").sees("The series went on").enter("rematch").sees("Game 2").sees("1. c4");
    terminal.enter("games 1").sees("Black: pawn d7 to d5.").enter("c4");
    await_moves(&node, &waiting, &["d2d4", "d7d5", "c2c4"]);
}

#[test]
fn an_open_game_from_another_device_gets_an_invitation_that_works() {
    let (node, _folder) = serve();
    let player = node.player("First");
    let mut game = node.host(&player, json!({}));
    let shown = node.home_of(&player).pipe(&[&node.link_to(&game)], "link");
    game.invite = shown.has(0, &["joins at"]).lines.last().unwrap().rsplit('/').next().unwrap().into();
    node.join(&mut game);
}

#[test]
fn a_challenge_is_mentioned_during_a_game_and_accepted_as_rated() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    node.beat(&player, &other, json!({}));
    node.between(&player, &other, json!({}), "d4 d5");
    let (second_home, home) = (node.home_of(&player), node.home_of(&player));
    let (mut terminal, mut lines) = (home.play(&[]), second_home.play(&["--plain"]));
    terminal.sees("Black: pawn d7 to d5.");
    lines.sees("Your move");
    let challenge = node.host(&other, json!({ "opponent": player.id, "rated": true, "clock": { "initial": 3600 } }));
    lines.sees("Other challenges you. Type games.");
    terminal.sees("Black: pawn d7 to d5. Other challenges you.").click_text(" games ").sees("rated if both agree");
    terminal
        .enter("games 1")
        .sees("60 min each.")
        .sees("Rated, if both agree.")
        .enter("e4")
        .sees("First answer the challenge");
    terminal.enter("accept").sees("Say whether the game may be rated").click_text("accept rated  ");
    terminal.sees("This game is rated.");
    node.ok(&challenge, &other.token, move_at("e4", 0));
    terminal.sees("Your move").enter("e5").sees("1. e4 e5");
    assert_has(&node.state(&challenge), json!({ "rated": true, "moves": ["e2e4", "e7e5"] }));
}

#[test]
fn a_challenge_is_accepted_unrated_declined_or_answered_elsewhere() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    node.beat(&player, &other, json!({}));
    let (home, terms) = (node.home_of(&player), json!({ "opponent": player.id, "rated": true }));

    let game = node.host(&other, terms.clone());
    home.pipe(&[&node.link_to(&game)], "accept unrated\nsay hello")
        .has(0, &["This game is not rated.", "You say: Hello!"]);
    assert_has(&node.state(&game), json!({ "rated": false, "status": "ongoing" }));

    let game = node.host(&other, terms.clone());
    home.pipe(&[&node.link_to(&game)], "decline\nrematch").has(0, &["You declined", "This challenge is over."]);
    assert_has(&node.state(&game), json!({ "declined": true }));

    let game = node.host(&other, terms.clone());
    let mut terminal = home.play(&[&node.link_to(&game)]);
    terminal.sees("Other challenges you.");
    node.must(&player, &format!("POST {}", game.path("/accept")), json!({}));
    node.ok(&game, &other.token, move_at("d4", 0));
    terminal.sees("Your move").enter("d5").sees("1. d4 d5");

    let game = node.host(&other, terms);
    let mut terminal = home.play(&[&node.link_to(&game), "--plain"]);
    terminal.sees("Other challenges you.");
    node.ok(&game, &other.token, action("abort"));
    terminal.sees("The challenge was called off.");
}

#[test]
fn a_recent_opponent_is_challenged_by_name_or_by_number() {
    let (node, _folder) = serve();
    let (player, other) = (node.player("First"), node.player("Other"));
    let home = node.home_of(&player);
    home.pipe(&["--challenge", "Other"], "").has(2, &["once you have played them"]);
    node.beat(&player, &other, json!({}));
    home.me(&["opponents"], "").has(0, &["1: Other. You won 1, drew 0 and lost 0."]);

    let mut terminal = home.play(&["--challenge", "other", "--days", "2", "--rated"]);
    terminal.sees("You have challenged Other.");
    assert_has(&node.games_of(&other)[0], json!({ "challenges_you": true, "days": 2, "rated": true }));
    node.must(&other, &format!("POST {}", node.first_game(&other).path("/decline")), json!({}));
    terminal.sees("Other declined the challenge.").enter("challenge").sees("challenge 1 Other.");
    terminal.enter("challenge 1").sees("You have challenged Other.");
    assert_has(&node.games_of(&other)[0], json!({ "challenges_you": true, "days": 2, "rated": false }));
    node.must(&other, &format!("POST {}", node.first_game(&other).path("/accept")), json!({}));
    terminal.sees("Other has accepted.");
}

#[test]
fn an_invitation_is_rated_only_with_the_guests_word() {
    let (node, _folder) = serve();
    let (home, other) = (node.home_of(&node.player("First")), node.player("Other"));
    let invited = || node.host(&other, json!({ "rated": true }));
    for (flags, is_rated) in [(&[][..], false), (&["--rated"], true)] {
        let game = invited();
        home.pipe(&[&[invite(&node.url, &game).as_str()], flags].concat(), "").has(0, &[]);
        assert_has(&node.state(&game), json!({ "status": "ongoing", "rated": is_rated }));
    }
    for (answer, is_rated) in [("no", false), ("yes", true)] {
        let game = invited();
        home.play(&[&invite(&node.url, &game)]).sees("Do you agree?").enter(answer).sees("Other to move");
        assert_has(&node.state(&game), json!({ "rated": is_rated }));
    }
}
