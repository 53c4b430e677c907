//! Games on a server, against a player on its HTTP interface.

use std::{
    io::{Read, Write},
    net::TcpListener,
    process::Stdio,
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::Message;

use crate::{
    server::{Game, Node, Proxy, action, assert_has, eventually, move_at, touchmove},
    support::{Home, Terminal},
};

pub fn serve() -> (Node, TempDir) {
    let folder = TempDir::new().unwrap();
    (Node::start(touchmove().arg("--db").arg(folder.path().join("games.db"))), folder)
}

pub fn invite(url: &str, game: &Game) -> String {
    format!("{url}/#/game/{}/{}", game.id, game.invite)
}

pub fn await_moves(node: &Node, game: &Game, moves: &[&str]) {
    eventually(|| (node.state(game)["moves"] == json!(moves)).then_some(()));
}

/// The terminal has joined as Black, and the host has played e4.
fn joined(home: &Home, node: &Node, url: &str) -> (Game, Terminal) {
    let game = node.create(json!({ "color": "white", "name": "Host" }));
    let mut terminal = home.play(&[&invite(url, &game), "--name", "Guest"]);
    terminal.sees("You are Black.");
    node.ok(&game, &game.host, move_at("e4", 0));
    terminal.sees("White: pawn e2 to e4.").sees("Your move");
    (game, terminal)
}

#[test]
fn the_terminal_hosts_a_series() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let mut terminal = home.play(&["--host", node.address(), "--color", "white", "--clock", "60+1"]);
    terminal.sees("works only on this computer");
    let shown = terminal.screen().contents();
    let link = shown.split_whitespace().find(|word| word.starts_with("http")).unwrap();
    let (id, invite) = link.split_once("#/game/").unwrap().1.split_once('/').unwrap();
    let mut game = Game { id: id.into(), invite: invite.into(), host: String::new(), guest: String::new() };
    node.join(&mut game);

    terminal
        .sees("Your opponent has joined.")
        .enter("e4")
        .sees("Black to move")
        .enter("d4")
        .sees("It is not your turn.");
    terminal.click_square("g1").click_square("f3").sees("Premove g1f3");
    node.ok(&game, &game.guest, move_at("e5", 1));
    await_moves(&node, &game, &["e2e4", "e7e5", "g1f3"]);
    terminal.sees("Your opponent is not connected.");
    node.ok(&game, &game.guest, action("request_takeback"));
    terminal.sees("Black asks to take back pawn e7 to e5, and so the reply knight g1 to f3.");
    terminal.click_text("decline takeback").sees("The takeback was refused.");
    node.ok(&game, &game.guest, json!({ "type": "move", "move": "Nc6", "ply": 3, "offer_draw": true }));
    terminal.sees("Black offers a draw.").enter("accept").sees("The players agreed to a draw");

    terminal.enter("rematch").sees("You asked for a rematch.").click_text("rematch off").sees("The rematch is off.");
    assert_eq!(node.state(&game)["rematch"], json!(null));
    node.ok(&game, &game.guest, action("rematch"));
    terminal.sees("Your opponent wants a rematch.").click_text("decline rematch").sees("The rematch is off.");
    assert_eq!(node.state(&game)["rematch"], json!(null));
    node.ok(&game, &game.guest, action("rematch"));
    terminal.sees("Your opponent wants a rematch.").enter("rematch").sees("Game 2 begins. You are Black.");
    game.id = node.state(&game)["next"].as_str().unwrap().into();
    node.ok(&game, &game.guest, move_at("c4", 0));
    terminal.sees("1. c4").sees("score 0.5");
}

#[test]
fn hints_against_a_person_come_only_while_both_agree() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let (game, mut terminal) = joined(&home, &node, &node.url);
    node.ok(&game, &game.host, action("allow_help"));
    terminal.sees("Host asks to allow hints").click_text("decline hints").sees("goes on without hints");
    terminal.enter("hint").sees("again after the next move");

    terminal.enter("e5").sees("Host to move").enter("hint").sees("You asked to allow hints");
    node.ok(&game, &game.host, action("allow_help"));
    terminal.sees("Both players may now type hint").enter("hint").sees("only on your own turn");
    node.ok(&game, &game.host, move_at("Nf3", 2));
    terminal.sees("Your move").enter("hint").sees("Look at your").enter("hint off").sees("goes on without hints");
    assert_has(&node.state(&game), json!({ "help_allowed": false, "help_request": null }));

    terminal.enter("Nc6").sees("Host to move");
    node.ok(&game, &game.host, action("allow_help"));
    terminal.sees("Host asks to allow hints").enter("accept").sees("Both players may now type hint");
    assert_has(&node.state(&game), json!({ "help_allowed": true }));
}

#[test]
fn a_watcher_hears_of_requests_and_is_not_told_to_answer_them() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let game = node.game(json!({ "clock": { "initial": 3600 } }), "e4 e5");
    for request in ["pause", "allow_help"] {
        node.ok(&game, &game.host, action(request));
    }
    let output = home.pipe(&[&format!("{}/#/game/{}", node.url, game.id)], "").lines.concat();
    assert!(output.contains("for a pause") && output.contains("allow hints") && !output.contains("Type"), "{output}");
}

#[test]
fn the_guest_picks_a_hand_and_checks_the_seal() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let game = node.create(json!({}));
    let mut terminal = home.play(&[&invite(&node.url, &game)]);
    terminal.sees("Pick one").enter("e4").sees("First pick a hand").press("\x1b[C").sees("sealed in the right hand");
    let state = node.state(&game);
    let color = state["players"]["guest"]["color"].as_str().unwrap();
    terminal.sees(&format!("You picked the {color} pawn"));
    assert_eq!(state["hands"]["picked"], "right");
}

#[test]
fn a_move_made_while_the_server_is_down_is_played_when_it_is_back() {
    let (home, (mut node, folder)) = (Home::new(), serve());
    let (game, mut terminal) = joined(&home, &node, &node.url);
    node.process.kill().unwrap();
    node.process.wait().unwrap();
    terminal.sees("No connection to the server.").enter("Ke7").sees("you cannot capture your own pieces");
    terminal.enter("c5").sees("Your move will be sent as soon as it is back.");

    let mut again = touchmove();
    again.args(["--no-open", "--listen", node.address(), "--db"]).arg(folder.path().join("games.db"));
    node.process = again.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    terminal.sees("1. e4 c5");
    assert_has(&node.state(&game), json!({ "moves": ["e2e4", "c7c5"] }));
}

#[test]
fn a_connection_that_goes_silent_is_noticed_and_caught_up() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let proxy = Proxy::start(node.address().rsplit(':').next().unwrap().parse().unwrap());
    let (game, mut terminal) = joined(&home, &node, &format!("http://127.0.0.1:{}", proxy.port));
    terminal.enter("e5").sees("Host to move");
    proxy.set_stalled(true);
    node.ok(&game, &game.host, move_at("Nf3", 2));
    terminal.sees("No connection to the server.");
    proxy.set_stalled(false);
    terminal.sees("Connected again.").sees("2. Nf3");
}

#[test]
fn a_seat_is_kept_and_can_be_carried_to_another_device() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let (game, terminal) = joined(&home, &node, &node.url);
    drop(terminal);
    home.play(&[]).sees("Your game goes on.").enter("e5").sees("1. e4 e5");
    node.ok(&game, &game.host, move_at("Nf3", 2));
    let output = home.pipe(&[&invite(&node.url, &game)], "link seat").lines;
    let seat_link = output.last().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(Home::new().pipe(&[seat_link], "Nc6").status, 0);
    assert_has(&node.state(&game), json!({ "moves": ["e2e4", "e7e5", "g1f3", "b8c6"] }));
}

#[test]
fn a_latecomer_is_told_how_to_watch() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let game = node.game(json!({}), "e4");
    let refused = home.pipe(&[&invite(&node.url, &game)], "");
    assert!(refused.status == 2 && refused.err.contains("already taken"), "{}", refused.err);
    assert!(home.seat_files().is_empty());
    let mut terminal = home.play(&[refused.err.split('\'').nth(1).unwrap()]);
    terminal.sees("1. e4").enter("e5").sees("You are watching this game");
    node.play(&game, "d5");
    terminal.sees("1. e4 d5");
}

#[test]
fn a_script_plays_each_move_when_its_turn_comes() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let game = node.create(json!({ "color": "white" }));
    thread::scope(|scope| {
        let script = scope.spawn(|| home.pipe(&[&invite(&node.url, &game)], "e5\nQh4\n"));
        eventually(|| (node.state(&game)["status"] == "ongoing").then_some(()));
        node.ok(&game, &game.host, move_at("f3", 0));
        await_moves(&node, &game, &["f2f3", "e7e5"]);
        node.ok(&game, &game.host, move_at("g4", 2));
        let piped = script.join().unwrap();
        assert!(piped.status == 0 && piped.lines.last().unwrap().contains("You win! Checkmate"), "{:?}", piped.lines);
    });
}

/// Answers every request with one text, and greets every socket with these messages. Returns its address.
pub fn fake_server(answer: String, greeting: Vec<Value>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let mut sockets = Vec::new();
        for mut stream in listener.incoming().flatten() {
            let mut head = [0; 4096];
            let length = stream.peek(&mut head).unwrap();
            if String::from_utf8_lossy(&head[..length]).contains("/ws ") {
                let mut socket = tungstenite::accept(stream).unwrap();
                greeting.iter().for_each(|message| socket.send(Message::text(message.to_string())).unwrap());
                sockets.push(socket);
            } else {
                stream.read_exact(&mut head[..length]).unwrap();
                stream.write_all(answer.as_bytes()).unwrap();
            }
        }
    });
    url
}

#[test]
fn nothing_that_a_server_sends_reaches_the_terminal_as_a_code() {
    const ESCAPES: &str = "\x1b]0;x\x07\u{9b}2J\u{202e}";
    let has_trick = |text: &str| text.contains(['\x07', '\u{9b}', '\u{202e}']) || text.contains("\x1b]");
    let (home, (node, _folder)) = (Home::new(), serve());
    let mut update = node.socket(&node.game(json!({}), "")).next("game");
    update["details"]["players"]["host"]["name"] = json!(format!("A{ESCAPES}"));
    update["details"]["from_a_later_version"] = json!(true);
    let refusal = json!({ "code": "new", "message": format!("No{ESCAPES}more") });
    let greeting =
        vec![json!({ "type": "from_a_later_version" }), update, json!({ "type": "refused", "why": refusal })];
    let url = fake_server("HTTP/1.1 200 OK\r\n\r\n{\"status\": \"ongoing\", \"pgn\": \"\u{9b}\"}".into(), greeting);
    for flags in [&[][..], &["--plain"]] {
        let mut terminal = home.play(&[&[format!("{url}/#/game/abc").as_str()], flags].concat());
        terminal.sees("A ]0;x 2J to move").sees("No ]0;x 2J more").enter("pgn").sees("\"pgn\"");
        assert!(!has_trick(&String::from_utf8_lossy(&terminal.written)));
    }

    let url = fake_server(format!("HTTP/1.1 404 Not Found\r\n\r\n{refusal}"), Vec::new());
    let refused = home.pipe(&[&format!("{url}/#/game/abc")], "");
    assert!(refused.status == 2 && refused.err.contains("more") && !has_trick(&refused.err), "{}", refused.err);
}

#[test]
fn a_small_game_is_refused_before_its_seat_is_taken() {
    let (home, (node, _folder)) = (Home::new(), serve());
    let game = node.create(json!({ "small_game": "first_check" }));
    let link = invite(&node.url, &game);
    home.pipe(&[&link], "").has(2, &["the terminal plays only chess", &link]);
    assert_eq!(node.state(&game)["status"], "waiting");
}
