//! Review, retry and analysis: their results, their storage, and their refusal of games in play.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    thread,
};

use serde_json::{Value, json};

use crate::support::*;

on_both_databases! {
    a_finished_game_is_reviewed_with_progress_and_the_review_is_stored,
    a_restart_guards_the_games_of_the_last_hour_and_no_others,
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SCHOLARS_MATE: &str = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7";
/// These moves leave the named openings.
const ODD_MOVES: &str = "a3 h6 h3 a6 Ra2 Rh7 Rh2 Ra7";
const ODD_FEN: &str = "1nbqkbn1/rpppppp1/p6p/8/8/P6P/RPPPPPP1/1NBQKBN1 w - - 0 1";
const BEFORE_NF6: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

fn move_line(moves: &str) -> Value {
    json!({ "fen": START, "chess960": false, "moves": moves.split_whitespace().collect::<Vec<_>>(), "effort": 0 })
}

fn ask(node: &Node, route: &str, moves: &str) -> (u16, Value) {
    answer(node.post(&format!("/api/{route}"), &move_line(moves)))
}

fn analyse(node: &Node, fen: &str) -> (u16, Value) {
    answer(node.post("/api/analysis", &json!({ "fen": fen, "chess960": false, "moves": [], "effort": 0 })))
}

fn retry(node: &Node, fen: &str, [mistake, best]: [&str; 2], tried: &str) -> (u16, Value) {
    let best = Some(best).filter(|best| !best.is_empty());
    answer(
        node.post(
            "/api/retry",
            &json!({ "fen": fen, "chess960": false, "move": tried, "mistake": mistake, "best": best }),
        ),
    )
}

/// The answer to `/help` in a new game against the computer, in which the person is White.
fn help_from(node: &Node, fen: &str) -> (u16, Value) {
    let game = node.create(json!({ "fen": fen, "bot": 1, "color": "white" }));
    answer(node.get(&game.path("/help")).bearer_auth(&game.host))
}

#[track_caller]
fn assert_guarded(answer: (u16, Value)) {
    assert_refused(answer, (422, "in_play"), "once that game is over");
}

fn sans(plies: &Value) -> Vec<&str> {
    plies.as_array().unwrap().iter().map(|ply| ply["san"].as_str().unwrap()).collect()
}

/// Polls a review, and returns every answer up to the final one.
fn follow(ask: impl Fn() -> (u16, Value)) -> Vec<Value> {
    let mut answers = Vec::new();
    eventually(|| {
        let (status, reviewed) = ask();
        assert_eq!(status, 200, "{reviewed}");
        answers.push(reviewed);
        answers.last().filter(|last| last["is_final"] == true).map(drop)
    });
    answers
}

fn a_finished_game_is_reviewed_with_progress_and_the_review_is_stored(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), SCHOLARS_MATE);
    let review = |node: &Node| answer(node.get(&game.path("/review")));
    let answers = follow(|| review(&node));
    let progress: Vec<f64> = answers.iter().map(|one| one["progress"].as_f64().unwrap()).collect();
    assert!(progress.is_sorted() && progress.last() == Some(&1.0), "{progress:?}");
    let last = answers.last().unwrap();
    let blunder = &last["review"]["moves"][5];
    assert_has(blunder, json!({ "judgement": "blunder", "is_best": false }));
    assert_eq!(blunder["reason"]["message"], "This allows mate in one.");
    assert_eq!(blunder["reason"]["line"][1]["san"], "Qxf7#");

    eventually(|| database.column("SELECT notes FROM reviews").pop());
    drop(node);
    let copy = Database::sqlite();
    assert!(
        touchmove().args(["backup", "--db", &database.location(), &copy.location()]).output().unwrap().status.success()
    );
    for node in [database.serve(), copy.serve()] {
        assert_eq!(&review(&node).1, last, "it is whole at the first asking");
        assert_eq!(&ask(&node, "review", SCHOLARS_MATE).1, last, "the same moves have the same review");
    }
}

#[test]
fn a_stored_review_is_read_as_it_was_written_and_a_damaged_one_is_made_again() {
    let database = Database::sqlite();
    let node = database.serve();
    let key = format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(format!("{START} false e2e4")));
    database.column(format!("INSERT INTO reviews VALUES ('{key}', '20 -300 d2d4 d7d5\n#9 ? e7e5')").leak());
    let stored = &ask(&node, "review", "e4").1["review"]["moves"][0];
    assert_has(stored, json!({ "judgement": "blunder", "is_withheld": false }));
    assert_eq!((&stored["evaluation"]["mate"], &stored["better"][1]["san"]), (&json!(-9), &json!("d5")));

    // It has no alternatives to the blunder, so they are added.
    let completed = &follow(|| ask(&node, "review", "e4")).pop().unwrap()["review"]["moves"][0];
    assert_eq!((&completed["evaluation"], &completed["better"]), (&stored["evaluation"], &stored["better"]));
    eventually(|| database.column("SELECT notes FROM reviews").pop().filter(|notes| notes.contains(" | ")));

    drop(node);
    database.column("UPDATE reviews SET notes = 'nonsense'");
    let node = database.serve();
    let again = follow(|| ask(&node, "review", "e4")).pop().unwrap();
    assert_eq!(again["review"]["moves"][0]["judgement"], Value::Null);
}

#[test]
fn mistakes_are_compared_with_the_chosen_rating_or_the_games_or_the_readers_own() {
    let database = Database::sqlite();
    let node = database.serve();
    let [ada, ben] = ["Ada", "Ben"].map(|name| node.player(name));
    let game = node.beat(&ada, &ben, json!({ "rated": true }));
    let against_level = node.create(json!({ "bot": 5, "color": "white", "fen": "7k/8/6K1/8/8/8/8/R7 w" }));
    node.ok(&against_level, &against_level.host, move_at("Ra8", 0));
    let ratings = |player, path: String| node.read(player, &path)["ratings"].clone();
    let imported = |query: &str, tags: Value| {
        let body = json!({ "fen": ODD_FEN, "chess960": false, "moves": [], "ratings": tags });
        node.must(&ada, &format!("POST /api/review{query}"), body)["ratings"].clone()
    };
    let bots = answer(node.get("/api/bots")).1;
    let level = bots["levels"].as_array().unwrap().iter().find(|level| level["level"] == 5).unwrap();

    assert_eq!(node.read(&ada, "/api/me/rating")["history"].as_array().unwrap().len(), 1);
    assert_eq!(ratings(&ada, game.path("/review")), json!([1200, 1200]), "a provisional rating is not used");
    assert_eq!(ratings(&ada, against_level.path("/review")), json!([level["rating"], level["rating"]]));
    database.column(format!("UPDATE ratings SET rating = 1730, deviation = 60 WHERE player = '{}'", ada.id).leak());
    for path in [game.path("/review"), against_level.path("/review")] {
        assert_eq!(ratings(&ada, path), json!([1730, 1730]));
    }
    assert_eq!(ratings(&ben, game.path("/review")), json!([1200, 1200]), "it is private");
    assert_eq!(ratings(&ada, game.path("/review?rating=800")), json!([800, 800]));
    assert_eq!(imported("", json!([null, null])), json!([1730, 1730]));
    assert_eq!(imported("", json!([1000, 2100])), json!([1000, 2100]));
    assert_eq!(imported("?rating=800", json!([1000, 2100])), json!([800, 800]));
    assert_eq!(answer(node.get(&game.path("/review?rating=high"))).0, 400);
}

#[test]
fn an_easier_move_is_shown_with_its_line_except_where_a_game_is_in_play() {
    let database = Database::sqlite();
    let node = database.serve();
    // The best move of these notes is to put the rook in its corner, and any model prefers to push a centre pawn.
    let key = format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(format!("{ODD_FEN} false g2g4 a6a5 b2b3 b7b6")));
    let notes = "version 2\n0 ? a2a1 | -10 e2e4 e7e5\n900 ? a6a5\n-900 ? b2b3\n900 ? b7b6\n-900 ?";
    database.column(format!("INSERT INTO reviews VALUES ('{key}', '{notes}')").leak());
    let body = json!({ "fen": ODD_FEN, "chess960": false, "moves": ["g4", "a5", "b3", "b6"], "has_result": true });
    let blunder = || answer(node.post("/api/review", &body)).1["review"]["moves"][0].take();
    assert_eq!(sans(&blunder()["easier"]), ["e4", "e5"]);
    node.game(json!({ "fen": ODD_FEN }), "");
    assert_has(&blunder(), json!({ "easier": [], "slip": null, "is_withheld": true }));
}

#[test]
fn a_game_in_play_gets_no_review_and_no_analysis_from_any_node() {
    let database = Database::postgres();
    let (first, second) = (database.serve(), database.serve());
    let game = first.game(json!({}), ODD_MOVES);
    let _open_page = first.socket(&game);
    let further = format!("{ODD_MOVES} b3 b6");
    let is_refused = |(_, body): (u16, Value)| (body["code"] == "in_play").then_some(());
    for node in [&first, &second] {
        for (route, moves) in [("analysis", ODD_MOVES), ("analysis", &further), ("analysis", "h3 a6 a3 h6 Ra2 Rh7")] {
            eventually(|| is_refused(ask(node, route, moves)));
        }
        assert_eq!(ask(node, "spot", ODD_MOVES).0, 200, "the rules are no secret");
    }
    assert_refused(
        ask(&first, "review", &format!("{further} c3 c6 d3 d6")),
        (422, "in_play"),
        "once that game is over",
    );
    assert_refused(answer(first.get(&game.path("/review"))), (422, "in_play"), "still being played");

    first.ok(&game, &game.host, action("resign"));
    assert_eq!(answer(second.get(&game.path("/review"))).0, 200);
    assert_eq!(ask(&second, "analysis", ODD_MOVES).0, 200);
}

#[test]
fn games_in_play_keep_nobody_from_a_named_opening_or_from_a_finished_game() {
    let database = Database::sqlite();
    let node = database.serve();
    let [_, _, finished] = ["e4 e5", ODD_MOVES, ODD_MOVES].map(|moves| node.game(json!({}), moves));
    node.ok(&finished, &finished.host, action("resign"));
    assert_eq!(answer(node.get(&finished.path("/review"))).0, 200);
    assert_eq!(ask(&node, "analysis", "e4 e5").1["candidates"].as_array().unwrap().len(), 3);
    assert_refused(ask(&node, "review", "e4 e5"), (422, "in_play"), "at this position");
}

#[test]
fn a_position_is_guarded_whatever_its_rights_turn_and_counters() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "a3 h6 e4 a6 e5 d5");
    let pieces = "rnbqkbnr/1pp1ppp1/p6p/3pP3/8/P7/1PPP1PPP/RNBQKBNR";
    let fens = ["w KQkq d6 0 4", "w KQkq - 0 4", "w - -", "w Kq - 37 90", "w HAha d6", "b KQkq -"]
        .map(|rest| format!("{pieces} {rest}"));
    for fen in &fens {
        assert_guarded(analyse(&node, fen));
        assert_guarded(answer(node.post("/api/review", &json!({ "fen": fen, "chess960": true, "moves": [] }))));
    }
    node.ok(&game, &game.host, action("resign"));
    fens.iter().for_each(|fen| assert_eq!(analyse(&node, fen).0, 200));
}

#[test]
fn a_first_position_is_guarded_from_analysis_retry_and_hints_on_every_node() {
    let database = Database::postgres();
    let (first, second) = (database.serve(), database.serve());
    let _usual = first.game(json!({}), "");
    let _waiting = first.create(json!({ "fen": ODD_FEN }));
    assert_eq!([analyse(&second, START).0, help_from(&second, START).0, analyse(&second, ODD_FEN).0], [200; 3]);
    assert_eq!([help_from(&first, ODD_FEN).0, help_from(&second, ODD_FEN).0], [200; 2], "both may have hints");

    let game = first.game(json!({ "fen": ODD_FEN }), "");
    for node in [&first, &second] {
        assert_guarded(analyse(node, ODD_FEN));
        assert_guarded(help_from(node, ODD_FEN));
        assert_guarded(retry(node, ODD_FEN, ["g4", "e4"], "d4"));
        assert_guarded(retry(node, ODD_FEN, ["g4", ""], "g4"));
    }
    first.ok(&game, &game.host, action("allow_help"));
    first.ok(&game, &game.guest, action("allow_help"));
    assert_eq!(
        [answer(first.get(&game.path("/help")).bearer_auth(&game.host)).0, help_from(&second, ODD_FEN).0],
        [200; 2]
    );
}

#[test]
fn a_game_stays_guarded_when_its_node_dies() {
    let database = Database::postgres();
    let (first, second) = (database.serve(), database.serve());
    // Until the nodes have listened for a while, they read the log instead of asking each other.
    thread::sleep(std::time::Duration::from_secs(2));
    assert_eq!(ask(&second, "analysis", ODD_MOVES).0, 200);
    let game = first.game(json!({}), ODD_MOVES);
    assert_guarded(ask(&second, "analysis", ODD_MOVES));
    drop(first);
    assert_guarded(ask(&second, "analysis", ODD_MOVES));
    second.ok(&game, &game.host, action("resign"));
    assert_eq!(ask(&second, "analysis", ODD_MOVES).0, 200);
}

fn a_restart_guards_the_games_of_the_last_hour_and_no_others(database: Database) {
    let node = database.serve();
    let [old, moved, offered, over] = ["a3 a6 Ra2", "a3 h6 Ra2", "h3 a6 Rh2", "h3 h6 Rh2"];
    node.game(json!({}), old);
    // A time that has lost its first digit is decades ago.
    database.column(r#"UPDATE log SET entries = replace(entries, '"at":1', '"at":')"#);
    let [_, offering, resigning] = [moved, offered, over].map(|moves| node.game(json!({}), moves));
    node.ok(&offering, &offering.guest, action("allow_help"));
    node.ok(&resigning, &resigning.host, action("resign"));
    node.game(json!({ "fen": ODD_FEN }), "");
    drop(node);

    let node = database.serve();
    assert_eq!([old, moved, offered, over].map(|moves| ask(&node, "analysis", moves).0), [200, 422, 422, 200]);
    assert_guarded(help_from(&node, ODD_FEN));
}

#[test]
fn a_finished_scholars_mate_is_reviewed_whole_wherever_other_games_stand() {
    let database = Database::sqlite();
    let node = database.serve();
    let moves: Vec<&str> = SCHOLARS_MATE.split(' ').collect();
    (0..moves.len()).for_each(|plies| drop(node.game(json!({}), &moves[..plies].join(" "))));
    let last = follow(|| ask(&node, "review", SCHOLARS_MATE)).pop().unwrap();
    let blunder = &last["review"]["moves"][5];
    assert_has(blunder, json!({ "judgement": "blunder", "is_withheld": false }));
    assert!(!sans(&blunder["better"]).is_empty(), "{blunder}");
}

#[test]
fn a_finished_copy_of_a_game_in_play_shows_no_engine_moves_there_until_that_game_is_over() {
    let database = Database::sqlite();
    let node = database.serve();
    let fen = "r3k3/pp3ppp/7n/3N4/8/8/PP3PPP/5RK1 w - - 0 1";
    let moves = "g3 Kd7 a3 a6";
    let [playing, copy] = ["", moves].map(|moves| node.game(json!({ "fen": fen }), moves));
    node.ok(&copy, &copy.host, action("resign"));
    let import =
        |moves: &str, has_result| {
            let moves: Vec<&str> = moves.split(' ').collect();
            answer(node.post(
                "/api/review",
                &json!({ "fen": fen, "chess960": false, "moves": moves, "has_result": has_result }),
            ))
        };
    assert_guarded(import(moves, false));
    assert_guarded(import("g3", true));
    let first_moves = || {
        let answers = [follow(|| answer(node.get(&copy.path("/review")))), follow(|| import(moves, true))];
        answers.map(|mut answers| answers.pop().unwrap()["review"]["moves"][0].take())
    };
    for missed_fork in first_moves() {
        assert_has(&missed_fork, json!({ "judgement": "blunder", "better": [], "reason": null, "is_withheld": true }));
    }
    node.ok(&playing, &playing.host, action("resign"));
    for missed_fork in first_moves() {
        assert_eq!((&missed_fork["better"][0]["san"], &missed_fork["is_withheld"]), (&json!("Nc7+"), &json!(false)));
    }
}

#[test]
fn a_retry_accepts_any_move_that_holds_and_refutes_the_rest() {
    let database = Database::sqlite();
    let node = database.serve();
    for known in [["Nf6", "g6"], ["Nf6", ""]] {
        for tried in ["g6", "Qe7", "Qf6"] {
            let (_, body) = retry(&node, BEFORE_NF6, known, tried);
            assert_has(&body, json!({ "holds": true, "is_best": tried == known[1] }));
        }
        for tried in ["Nf6", "d6"] {
            let (_, body) = retry(&node, BEFORE_NF6, known, tried);
            assert_has(&body, json!({ "holds": false, "reason": "This allows mate in one." }));
            assert_eq!(sans(&body["plies"]), [tried, "Qxf7#"]);
        }
    }
    assert_eq!(retry(&node, BEFORE_NF6, ["Nf6", "g6"], "Nf5").0, 422);

    let (_, missed) = retry(&node, "r3k3/pp3ppp/7n/3N4/8/8/PP3PPP/5RK1 w", ["g3", "Nc7"], "h3");
    assert_has(&missed, json!({ "holds": false, "reason": null }));
    assert!(sans(&missed["plies"]).len() > 1 && missed["chances"][0].as_f64() > missed["chances"][1].as_f64());

    let judged = |tried| retry(&node, "7k/8/5K2/8/8/8/8/6Q1 w", ["Qg6", "Kf7"], tried).1["holds"].clone();
    assert_eq!(["Qg7", "Qg2", "Qg6", "Qg8"].map(judged), [true, true, false, false], "mate, slower, stalemate, a loss");
    assert_eq!(retry(&node, START, ["d4", "e4"], "d4").1["holds"], false, "the mistake itself is never the answer");
}

#[test]
fn a_retry_accepts_what_the_review_suggested_whatever_another_search_says() {
    let database = Database::sqlite();
    let node = database.serve();
    let judged = |tried| {
        let body = json!({ "fen": BEFORE_NF6, "chess960": false, "move": tried, "mistake": "Nf6", "best": "g6", "easier": ["d6"] });
        answer(node.post("/api/retry", &body)).1
    };
    assert_has(&judged("d7d6"), json!({ "holds": true, "is_best": false }));
    assert_has(&judged("a6"), json!({ "holds": false }));
}

#[test]
fn a_retry_that_is_a_close_call_is_searched_deeper() {
    let database = Database::sqlite();
    // A short search underrates Re3, which makes Rd2 look nearly as good.
    let (_, body) =
        retry(&database.serve(), "6k1/5p1p/3p2p1/2pP4/3nNPP1/1r6/4RK1P/8 w - - 1 30", ["Nf6+", "Re3"], "Rd2");
    assert_has(&body, json!({ "holds": false }));
    assert_eq!(sans(&body["plies"])[..2], ["Rd2", "Rf3+"]);
}

#[test]
fn a_chess960_flag_keeps_castling_rights_that_ordinary_chess_drops() {
    let database = Database::sqlite();
    let node = database.serve();
    let castling = |chess960| {
        let spot = json!({ "fen": "4k3/8/8/8/8/8/8/3K3R w K - 0 1", "chess960": chess960, "moves": [] });
        let (_, spot) = answer(node.post("/api/spot", &spot));
        json!([spot["chess960"], spot["castling"]])
    };
    assert_eq!([false, true].map(castling), [json!([false, []]), json!([true, ["d1h1"]])]);
}

#[test]
fn of_many_reviews_asked_at_once_none_is_finished_while_another_has_no_results() {
    let database = Database::sqlite();
    let node = database.serve();
    let games: Vec<String> = ["a3", "a4", "b3", "b4", "g3", "g4"]
        .iter()
        .flat_map(|first| ["h6", "h5", "e6", "e5"].map(|reply| format!("{first} {reply} Nf3 Nc6")))
        .collect();
    let (is_one_final, with_results) = (AtomicBool::new(false), AtomicUsize::new(0));
    let watch = |moves: &str| {
        let mut has_results = false;
        eventually(|| {
            let was_one_final = is_one_final.load(SeqCst);
            let (status, reviewed) = ask(&node, "review", moves);
            assert_eq!(status, 200, "{reviewed}");
            assert!(reviewed["review"].is_object() || !(was_one_final || has_results), "{moves} has no results");
            is_one_final.fetch_or(reviewed["is_final"] == true, SeqCst);
            if reviewed["review"].is_object() && !std::mem::replace(&mut has_results, true) {
                with_results.fetch_add(1, SeqCst);
            }
            (with_results.load(SeqCst) == games.len()).then_some(())
        });
    };
    thread::scope(|scope| games.iter().for_each(|moves| drop(scope.spawn(|| watch(moves)))));

    // The last review was restarted after waiting for the others. Its result must equal that of an undisturbed one.
    let (alone, last) = (Database::sqlite(), games.last().unwrap());
    let alone = alone.serve();
    assert_eq!(follow(|| ask(&node, "review", last)).pop(), follow(|| ask(&alone, "review", last)).pop());
}

#[test]
fn a_line_that_is_illegal_or_too_long_is_refused() {
    let database = Database::sqlite();
    let node = database.serve();
    for route in ["spot", "analysis", "review"] {
        assert_refused(ask(&node, route, "e4 e5 Bc5"), (422, "wrong_pattern"), "bishop");
        assert_refused(ask(&node, route, &"Nf3 Nf6 Ng1 Ng8 ".repeat(251)), (413, "too_large"), "500 moves");
    }
    assert_has(&ask(&node, "analysis", SCHOLARS_MATE).1, json!({ "candidates": [], "is_final": true }));
}

#[test]
fn people_have_help_only_while_both_agree() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "");
    let help = |node: &Node, token: &str| answer(node.get(&game.path("/help")).bearer_auth(token)).0;
    let asked = node.ok(&game, &game.host, action("allow_help"));
    assert_has(&asked, json!({ "help_request": "host", "help_allowed": false }));
    assert_eq!(node.ok(&game, &game.host, action("allow_help"))["seq"], asked["seq"], "nobody agrees with themselves");
    assert_eq!(help(&node, &game.host), 422);

    node.play(&game, "e4 e5");
    assert_eq!(node.state(&game)["help_request"], Value::Null, "a move is a refusal");
    assert_refused(node.act(&game, &game.host, action("allow_help")), (422, "help_already_asked"), "next move");
    node.play(&game, "Nf3");
    node.ok(&game, &game.host, action("allow_help"));
    node.ok(&game, &game.guest, action("allow_help"));
    drop(node);

    let node = database.serve();
    assert_eq!([help(&node, &game.guest), help(&node, &game.host)], [200, 422], "only on one's own turn");
    assert_eq!(node.ok(&game, &game.host, action("refuse_help"))["help_allowed"], false);
    assert_eq!(help(&node, &game.guest), 422);
}

#[test]
fn a_win_in_the_tables_names_its_winner_unless_it_comes_too_late() {
    let database = Database::sqlite();
    let node = database.serve();
    let winner = |fen| analyse(&node, fen).1["candidates"][0]["evaluation"]["winner"].clone();
    let fens = ["4k3/8/4K3/4P3/8/8/8/8 b - - 0 1", "8/8/8/4k3/8/8/8/KBN5 w - - 80 60", START];
    assert_eq!(fens.map(winner), [json!("white"), Value::Null, Value::Null]);
}
