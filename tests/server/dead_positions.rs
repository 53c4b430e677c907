//! Games that end, or are drawn, because a side cannot mate.

use serde_json::json;

use crate::support::*;

/// Black cannot mate, which only the full test shows.
const SUBTLE: &str = "1b6/2b5/7p/5p1P/5p2/5PpK/6P1/b1b2k2 b";

#[test]
fn a_locked_position_ends_the_game_and_says_why_after_a_restart() {
    let database = Database::sqlite();
    let game = database.serve().game(json!({ "fen": "4k3/8/8/p1p1p1p1/2P1P1P1/8/P7/4K3 w" }), "a4");
    assert_has(
        &database.serve().state(&game),
        json!({ "status": "dead_position", "obstacle": "blockade", "legal": [] }),
    );
}

#[test]
fn a_resignation_and_a_flag_get_the_full_test() {
    let database = Database::sqlite();
    let node = database.serve();
    let drawn = json!({ "result": "1/2-1/2", "obstacle": "no_line", "ended_by": "white" });
    let resigned = node.game(json!({ "fen": SUBTLE }), "");
    assert_has(&node.ok(&resigned, &resigned.host, action("resign")), drawn.clone());
    assert_refused(answer(node.get(&resigned.path("/mate"))), (404, "not_found"), "no mate");

    let flagged = node.game(json!({ "fen": SUBTLE, "clock": { "initial": 1 }, "guest_clock": { "initial": 60 } }), "");
    for (ply, (token, text)) in
        [(&flagged.guest, "Bb6"), (&flagged.host, "Kh4"), (&flagged.guest, "b8a7")].into_iter().enumerate()
    {
        node.ok(&flagged, token, move_at(text, ply));
    }
    let ended = node.socket(&flagged).until(|message| message["standing"]["status"] == "timeout");
    assert_has(&ended["standing"], drawn);
}

#[test]
fn a_loss_on_time_to_a_lone_knight_comes_with_the_mate_that_was_possible() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "fen": "8/8/8/8/2n5/8/k6P/4K3 w", "clock": { "initial": 1 } }), "h4 Kb3");
    let lost = eventually(|| Some(node.state(&game)).filter(|state| state["status"] == "timeout"));
    assert_has(&lost, json!({ "result": "0-1", "obstacle": null, "slim_win": true }));

    let (_, mate) = answer(node.get(&game.path("/mate")));
    let mut replay = touchmove_rules::Game::new(lost["fen"].as_str().unwrap().parse().unwrap());
    for ply in mate["plies"].as_array().unwrap() {
        replay.play(ply["uci"].as_str().unwrap()).unwrap();
    }
    assert_eq!(replay.result(), "0-1");
}
