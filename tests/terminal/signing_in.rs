//! Signing in and out, where the token goes, and taking over the seats that were saved without a player.

use std::{
    fs,
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use crate::{
    online::{await_moves, fake_server, invite, serve},
    server::{Game, Node, answer, assert_has, move_at},
    support::Home,
};

fn stored_token(home: &Home) -> String {
    let file = fs::read_dir(home.data().join("sign-ins")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()["token"].as_str().unwrap().into()
}

fn is_accepted(node: &Node, token: &str) -> bool {
    answer(node.get("/api/me").bearer_auth(token)).0 == 200
}

/// Saves the host's seat as the version without players did.
fn save_released_seat(home: &Home, server: &str, game: &Game, title: &str) -> PathBuf {
    let folder = home.data().join("terminal").join(&game.id);
    fs::create_dir_all(&folder).unwrap();
    let seats = json!({
        "version": 1, "server": format!("{server}/"), "game": game.id, "earlier": [],
        "tokens": { "host": game.host, "guest": null }, "invite": game.invite, "key": null, "seal": null,
        "title": title, "is_over": false,
    });
    fs::write(folder.join("seats.json"), seats.to_string()).unwrap();
    folder.join("seats.json")
}

/// Another address of the node, and all that has been sent to it.
fn recorded_address(node: &Node) -> (String, Arc<Mutex<String>>) {
    let (listener, target) = (TcpListener::bind("127.0.0.1:0").unwrap(), node.address().to_owned());
    let (url, record) = (format!("http://{}", listener.local_addr().unwrap()), Arc::<Mutex<String>>::default());
    let written = record.clone();
    thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let Ok(mut server) = TcpStream::connect(&target) else { return };
            let (mut from, mut to, written) =
                (server.try_clone().unwrap(), client.try_clone().unwrap(), written.clone());
            thread::spawn(move || io::copy(&mut from, &mut to));
            thread::spawn(move || {
                let mut buffer = [0; 4096];
                while let Ok(length @ 1..) = client.read(&mut buffer) {
                    written.lock().unwrap().push_str(&String::from_utf8_lossy(&buffer[..length]));
                    let _ = server.write_all(&buffer[..length]);
                }
                server.shutdown(Shutdown::Both)
            });
        }
    });
    (url, record)
}

#[test]
fn a_player_is_made_in_a_terminal_signs_in_elsewhere_and_leaves_nothing_behind() {
    let (home, (node, _folder)) = (Home::new(), serve());
    home.me(&[], "").has(2, &["not signed in"]);
    let made = home.me(&["new", "--server", node.address(), "First"], "");
    let link = made.has(0, &["signed in as First", "/#/me/"]).lines.last().unwrap().clone();
    home.me(&["new", "--server", node.address()], "").has(2, &["already"]);
    home.me(&["name", "Second"], "").has(0, &["now called Second"]);
    home.pipe(&["--host", node.address()], "me\nlink seat").has(0, &["signed in as Second", "touchmove me link"]);

    let code = link.rsplit('/').next().unwrap();
    for (arguments, input) in [(&[][..], link.as_str()), (&[node.address()], code), (&[node.address(), code], "")] {
        let other = Home::new();
        other.me(&[&["sign-in"], arguments].concat(), input).has(0, &["signed in as Second"]);
        other.me(&["games"], "").has(0, &["Waiting for a second player"]);
    }
    Home::new().me(&["sign-in", node.address(), "aaaaa-aaaaa-aaaaa-aaaaa-aaaaa"], "").has(2, &["link"]);

    let token = stored_token(&home);
    assert!(is_accepted(&node, &token) && home.seat_files().len() == 1);
    home.me(&["sign-out"], "").has(0, &["signed out"]);
    assert!(!is_accepted(&node, &token));
    assert_eq!(home.files(), [] as [PathBuf; 0]);
}

#[test]
fn signing_in_as_another_player_signs_the_first_out() {
    let (node, _folder) = serve();
    let home = node.home_of(&node.player("First"));
    home.pipe(&["--host", node.address()], "").has(0, &[]);
    let token = stored_token(&home);
    home.me(&["sign-in"], &node.personal_link(&node.player("Second"))).has(0, &["now signed out", "as Second"]);
    assert!(!is_accepted(&node, &token) && home.seat_files().is_empty());
}

#[test]
fn signing_out_without_the_server_still_deletes_the_token() {
    let (node, _folder) = serve();
    let home = node.home_of(&node.player("First"));
    node.stop();
    home.me(&["sign-out"], "").has(2, &["deleted here, but not revoked"]);
    assert!(home.files().is_empty());
}

#[test]
fn the_token_goes_only_to_the_address_where_it_was_got() {
    let (node, _folder) = serve();
    let ((own, sent_to_own), (other, sent_to_other)) = (recorded_address(&node), recorded_address(&node));
    let (player, home) = (node.player("First"), Home::new());
    home.me(&["sign-in", &own, &node.personal_link(&player)], "").has(0, &[]);
    let token = stored_token(&home);
    assert!(sent_to_own.lock().unwrap().contains(&token));

    let game = node.create(json!({ "color": "black" }));
    home.pipe(&[&invite(&other, &game)], "e4\ngames").has(0, &["You are not signed in at"]);
    home.pipe(&["--host", &other], "").has(0, &["You are not signed in at"]);
    assert!(!sent_to_other.lock().unwrap().contains(&token) && node.games_of(&player).is_empty());

    sent_to_own.lock().unwrap().clear();
    home.pipe(&["--host", &format!("{own}/other")], "").has(2, &[]);
    let sent = sent_to_own.lock().unwrap();
    assert!(sent.contains("/other/api/games") && !sent.contains(&token));
}

#[test]
fn a_revoked_sign_in_says_so_and_never_plays_without_the_player() {
    let (node, _folder) = serve();
    let (player, other, home) = (node.player("First"), node.player("Other"), Home::new());
    let ((link_id, code), game) = (node.link(&player), node.between(&player, &other, json!({}), "e4 e5"));
    home.me(&["sign-in", node.address(), &code], "").has(0, &[]);
    let mut terminal = home.play(&[]);
    terminal.sees("Your move");
    node.must(&player, &format!("DELETE /api/me/credentials/{link_id}"), json!({}));
    terminal.sees("has been revoked").sees("Watching").enter("Nf3").sees("you cannot play");
    drop(terminal);

    home.me(&[], "").has(2, &["has been revoked", "touchmove me sign-in"]);
    home.play(&[]).sees("has been revoked").sees("touchmove play --new");
    for arguments in [&["--host", node.address()][..], &[&node.link_to(&game)]] {
        home.pipe(arguments, "").has(2, &["has been revoked"]);
    }
    home.me(&["sign-in", &node.personal_link(&player)], "").has(0, &[]);
    home.play(&[]).sees("Your move").enter("Nf3").sees("2. Nf3");
}

#[test]
fn saved_seats_are_taken_over_only_by_whoever_says_that_they_are_theirs() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let (player, other) = (node.player("First"), node.player("Other"));
    let [mine, theirs, taken] = ["e4 e5", "d4 d5", "c4 c5"].map(|moves| node.game(json!({}), moves));
    node.must(&other, "POST /api/me/seats", json!({ "game": taken.id, "token": taken.host }));
    let file = save_released_seat(&home, &node.url, &mine, "Mine");
    let (released, kept) = (fs::read(&file).unwrap(), save_released_seat(&home, &node.url, &theirs, "Theirs"));

    home.me(&["sign-in"], &node.personal_link(&player)).has(0, &["keeps 2 games", "touchmove me take-over"]);
    assert!(node.games_of(&player).is_empty());
    let mut terminal = home.in_terminal("me", &["sign-in"], &[]);
    terminal.sees("Paste your personal link").enter(&node.personal_link(&player)).sees("Which are yours");
    let number = if terminal.screen().contents().contains("1: Mine") { "1" } else { "2" };
    terminal.enter(number).sees("Taken over: Mine").sees("keeps 1 game");
    assert_eq!(terminal.wait_for_exit(), 0);
    assert_eq!((node.games_of(&player).len(), node.first_game(&player).id), (1, mine.id.clone()));
    assert_eq!(fs::read(&file).unwrap(), released);

    home.pipe(&[&node.link_to(&mine)], "Nf3\ngames").has(0, &["games 1: Theirs"]);
    home.pipe(&[&node.link_to(&theirs)], "c4").has(0, &[]);
    await_moves(&node, &mine, &["e2e4", "e7e5", "g1f3"]);
    assert_has(&node.state(&theirs), json!({ "moves": ["d2d4", "d7d5", "c2c4"] }));
    home.me(&["sign-out"], "").has(0, &[]);
    assert_eq!(home.seat_files(), [kept]);

    save_released_seat(&home, &node.url, &taken, "Taken");
    let signed_in = home.me(&["sign-in", "--take-over"], &node.personal_link(&player));
    signed_in.has(0, &["Taken over: ", "Left as it is: Taken", "another player's"]);
    assert_eq!(node.games_of(&player).len(), 2);
}

#[test]
fn seats_from_an_earlier_address_are_taken_over_on_request() {
    let (node, _folder) = serve();
    let (player, game) = (node.player("First"), node.game(json!({}), "e4 e5"));
    let (home, (earlier, sent_to_earlier)) = (node.home_of(&player), recorded_address(&node));
    save_released_seat(&home, &earlier, &game, "Mine");
    home.me(&["take-over", "--all"], "").has(0, &["keeps no games"]);
    home.me(&["take-over", "--all", "--from", &earlier], "").has(0, &["Taken over: Mine"]);
    home.play(&[]).sees("Your move").enter("Nf3").sees("2. Nf3");
    assert_eq!(*sent_to_earlier.lock().unwrap(), "");
}

#[test]
fn hosting_and_joining_make_the_seat_the_players_and_keep_no_token_for_it() {
    let (node, _folder) = serve();
    let player = node.player("First");
    let (home, game) = (node.home_of(&player), node.create(json!({ "color": "white" })));
    home.pipe(&[&invite(&node.url, &game)], "").has(0, &["You are Black"]);
    node.ok(&game, &game.host, move_at("e4", 0));
    home.pipe(&[&invite(&node.url, &game)], "e5").has(0, &[]);
    assert_has(&node.games_of(&player)[0], json!({ "id": game.id, "plies": 2 }));

    let hosted = home.pipe(&["--host", node.address()], "link");
    let invitation = hosted.lines.last().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(node.games_of(&player).len(), 2);
    for file in home.seat_files() {
        assert_has(
            &serde_json::from_slice(&fs::read(file).unwrap()).unwrap(),
            json!({ "tokens": { "host": null, "guest": null } }),
        );
    }
    // Somebody else at this computer takes up the invitation.
    home.pipe(&[invitation], "").has(0, &["You are Black"]);
    home.pipe(&[invitation], "").has(0, &["You are Black"]);
    assert!(node.games_of(&player).iter().all(|game| game["both_seats"] == false));
}

#[test]
fn a_server_without_players_is_named_as_too_old() {
    let refusal = json!({ "code": "not_found", "message": "There is nothing here." });
    let (home, url) = (Home::new(), fake_server(format!("HTTP/1.1 404 Not Found\r\n\r\n{refusal}"), Vec::new()));
    home.me(&["sign-in", &format!("{url}/#/me/code")], "").has(2, &["too old for players"]);
    home.me(&["new", "--server", &url], "").has(2, &["too old for players"]);
    assert!(home.files().is_empty());
}

#[test]
fn a_players_name_never_reaches_the_terminal_as_a_code() {
    let me = json!({
        "id": "a", "token": "player_a", "name": "A\x1b]0;x\x07B", "animal": "fox", "code": "c\x1bd",
        "has_picture": false, "shows_ratings": false, "mutes_stickers": false, "is_limited": false,
    });
    let url = fake_server(format!("HTTP/1.1 200 OK\r\n\r\n{me}"), Vec::new());
    Home::new().me(&["new", "--server", &url], "").has(0, &["as A ]0;x B", "#/me/c d"]);
}
