//! Several nodes on one PostgreSQL database.

use std::{thread, time::Duration};

use serde_json::json;

use crate::support::*;

/// Started at the same moment, so that they also race to create the tables.
fn two_nodes(database: &Database) -> [Node; 2] {
    thread::scope(|scope| [(); 2].map(|()| scope.spawn(|| database.serve())).map(|started| started.join().unwrap()))
}

#[test]
fn players_on_different_nodes_see_each_other_and_each_move() {
    let database = Database::postgres();
    let [first, second] = two_nodes(&database);
    let mut game = first.create(json!({ "color": "white" }));
    let mut host = first.seated_socket(&game, &game.host);
    second.join(&mut game);
    let mut guest = second.seated_socket(&game, &game.guest);
    for socket in [&mut host, &mut guest] {
        socket.until(|message| message["here"] == json!({ "host": true, "guest": true }));
    }
    first.play(&game, "e4");
    guest.until(|message| message["plies"][0]["san"] == "e4");
    second.play(&game, "e5");
    host.until(|message| message["plies"][0]["san"] == "e5");

    drop(second);
    host.until(|message| message["here"] == json!({ "host": true, "guest": false }));
    first.play(&game, "Nf3 Nc6");
}

#[test]
fn a_race_between_nodes_plays_one_move_and_starts_one_rematch() {
    let database = Database::postgres();
    let nodes = two_nodes(&database);
    let games: Vec<Game> = (0..20).map(|_| nodes[0].game(json!({}), "")).collect();
    let race = |game: &Game, actions: [serde_json::Value; 2]| {
        thread::scope(|scope| {
            let sent =
                nodes.iter().zip(actions).map(|(node, action)| scope.spawn(move || node.act(game, &game.host, action)));
            sent.collect::<Vec<_>>().into_iter().map(|sent| sent.join().unwrap()).collect::<Vec<_>>()
        })
    };
    // All the games at once, so that winning and losing rows share commits.
    thread::scope(|scope| {
        for game in &games {
            scope.spawn(|| {
                let mut answers = race(game, [move_at("e4", 0), move_at("d4", 0)]);
                answers.sort_by_key(|(status, _)| *status);
                assert_eq!([answers[0].0, answers[1].0], [200, 409]);
                for node in &nodes {
                    assert_eq!(node.state(game)["moves"], answers[0].1["moves"]);
                }
                nodes[1].ok(game, &game.guest, action("resign"));
                nodes[1].ok(game, &game.guest, action("rematch"));
                let answers = race(game, [action("rematch"), action("rematch")]);
                assert!(answers[0].1["next"].is_string() && answers[0].1["next"] == answers[1].1["next"]);
            });
        }
    });
}

#[test]
fn another_node_calls_the_flag_when_the_first_has_died() {
    let database = Database::postgres();
    let [first, _second] = two_nodes(&database);
    first.game(json!({ "clock": { "initial": 2 } }), "e4 e5");
    drop(first);
    eventually(|| database.column("SELECT entries FROM log").iter().any(|step| step.contains("timeout")).then_some(()));
}

#[test]
fn while_the_database_is_down_nothing_is_acknowledged_and_nobody_is_charged() {
    let database = Database::postgres();
    let (node, postgres) = (database.serve(), database.server.as_ref().unwrap());
    let game = node.game(json!({ "clock": { "initial": 5 } }), "e4 e5");
    let mut socket = node.socket(&game);
    postgres.crash();
    assert_eq!(socket.close_code(), Some(1012));
    assert_refused(node.act(&game, &game.host, move_at("Nf3", 2)), (503, "unavailable"), "database");
    assert_eq!(node.get("/healthz").send().unwrap().status(), 503);
    thread::sleep(Duration::from_secs(5));

    postgres.start();
    let (status, state) =
        eventually(|| Some(node.act(&game, &game.host, move_at("d4", 2))).filter(|(status, _)| *status != 503));
    assert_eq!((status, &state["moves"]), (200, &json!(["e2e4", "e7e5", "d2d4"])));
    eventually(|| (node.get("/healthz").send().unwrap().status() == 200).then_some(()));
    assert!(!node.stop().contains("hunter2"));
}

#[test]
fn a_node_that_is_cut_off_hangs_up_rather_than_show_an_old_position() {
    let database = Database::postgres();
    let proxy = Proxy::start(database.server.as_ref().unwrap().port);
    let (healthy, cut_off) = (database.serve(), Node::start(touchmove().args(["--db", &Database::url(proxy.port)])));
    let game = healthy.game(json!({}), "");
    let mut socket = cut_off.socket(&game);
    proxy.set_stalled(true);
    healthy.play(&game, "e4");
    assert_eq!(socket.close_code(), Some(1012));
    assert_refused(answer(cut_off.get(&game.path(""))), (503, "unavailable"), "database");

    proxy.set_stalled(false);
    eventually(|| tungstenite::connect(cut_off.socket_url(&game)).ok());
    assert_eq!(cut_off.socket(&game).next("game")["plies"][0]["san"], "e4");
}

#[test]
fn a_database_that_cannot_be_reached_is_named_without_its_password() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let output =
        touchmove().args(["--no-open", "--listen", "127.0.0.1:0", "--db", &Database::url(closed)]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains(&format!("postgres://127.0.0.1:{closed}/postgres: Connection refused")), "{message}");
}
