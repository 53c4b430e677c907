//! The small games: between people, against the computer, and as a club's round.

use serde_json::json;

use crate::{bots::after_plies, support::*};

on_both_databases!(a_game_without_kings_outlasts_a_restart_and_is_listed_and_exported);

fn a_game_without_kings_outlasts_a_restart_and_is_listed_and_exported(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let game = node.between(&ada, &ben, json!({ "small_game": "pawn_race" }), "a4 b5 axb5 h5 b6 h4 b7 h3");
    drop(node);

    let node = database.serve();
    let refused = node.post(&game.path("/actions"), &move_at("h2h4", 8)).bearer_auth(&game.host);
    assert_refused(answer(refused.header("Accept-Language", "de")), (422, "pawn_blocked"), "Bauer");
    let ended = node.ok(&game, &game.host, move_at("b7b8", 8));
    let fen = "1P6/p1ppppp1/8/8/8/7p/1PPPPPPP/8 b - - 0 5";
    assert_has(&ended, json!({ "status": "far_side", "result": "1-0", "fen": fen, "small_game": "pawn_race" }));
    assert_has(&node.games_of(&ben)[0], json!({ "status": "far_side", "small_game": "pawn_race" }));
    let pgn = node.get(&game.path("/pgn")).send().unwrap().text().unwrap();
    assert!(pgn.ends_with("[Variant \"Pawn race\"]\n\n1. a4 b5 2. axb5 h5 3. b6 h4 4. b7 h3 5. b8 1-0\n\n"), "{pgn}");
}

#[test]
fn the_computer_plays_and_what_is_only_for_chess_is_refused() {
    let database = Database::sqlite();
    let node = database.serve();
    let options = json!({ "small_game": "pawn_race", "chess960": true });
    assert_refused(answer(node.post("/api/games", &options)), (400, "malformed"), "chess960");

    let game = node.create(json!({ "small_game": "capture_five", "bot": 0, "color": "black" }));
    let state = after_plies(&node, &game, 1);
    assert_eq!(state["targets"]["black"], json!({ "type": "captures", "count": 5 }));
    let get = |path| answer(node.get(&game.path(path)).bearer_auth(&game.host));
    assert_refused(get("/help"), (422, "only_in_chess"), "small game");
    assert_has(&node.ok(&game, &game.host, action("resign")), json!({ "result": "1-0" }));
    assert_refused(get("/review"), (422, "only_in_chess"), "small game");
    assert_eq!(get("/mate").0, 404);
}

#[test]
fn a_clubs_round_counts_a_small_game_and_exports_a_corrected_result() {
    let database = Database::sqlite();
    let node = database.serve();
    let club = node.club(2);
    let tournament = club.tournament(&node, "cup", json!({ "small_game": "queen_against_pawns" }));
    node.play(&tournament.start(&node, 1)[0], "Qd6 cxd6");
    eventually(|| (tournament.view(&node)["rounds"][0]["boards"][0]["result"] == "black_wins").then_some(()));

    tournament
        .must(&node, json!({ "type": "set_result", "round": 1, "board": 1, "result": "draw", "was": "black_wins" }));
    let pgn = tournament.file(&node, "games.pgn");
    assert!(pgn.contains("[Result \"1/2-1/2\"]\n") && pgn.ends_with(" 1/2-1/2\n\n") && !pgn.contains("0-1"), "{pgn}");
    let terminations: Vec<_> = pgn.lines().filter(|line| line.starts_with("[Termination")).collect();
    assert_eq!(terminations, ["[Termination \"adjudication\"]"]);
}
