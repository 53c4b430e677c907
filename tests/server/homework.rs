//! Homework: making a set, solving it, the coach's report, and who sees what.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(a_coach_sees_each_childs_tries_until_the_first_solution);

const BACK_RANK: &str = "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1";

fn prepare(node: &Node, club: &Club, source: Value) -> (u16, Value) {
    node.send(&club.coach, &format!("POST {}", club.path("/tasks")), source)
}

fn position(fen: &str, solution: &[&str]) -> Value {
    json!({ "type": "position", "fen": fen, "chess960": false, "solution": solution })
}

fn give(node: &Node, club: &Club, tasks: Value) -> (u16, Value) {
    node.send(
        &club.coach,
        &format!("POST {}", club.path("/homework")),
        json!({ "id": "week1", "title": "Mates", "tasks": tasks }),
    )
}

fn attempt(node: &Node, club: &Club, child: &Player, moves: &[&str], tried: Option<&str>) -> (u16, Value) {
    let request = json!({ "task": 0, "attempt": { "moves": moves, "move": tried } });
    node.send(child, &format!("POST {}", club.path("/homework/week1/attempt")), request)
}

fn a_coach_sees_each_childs_tries_until_the_first_solution(database: Database) {
    let node = database.serve();
    let club = node.club(2);
    let [ada, ben] = [&club.children[0], &club.children[1]];
    let own = prepare(&node, &club, position(BACK_RANK, &[])).1[0]["task"].clone();
    assert_eq!(own["solution"], json!(["e2e8", "d8e8", "e1e8"]));
    let tasks = json!([own, { "type": "lesson", "lesson": "rook", "index": 1 }]);
    assert_eq!([give(&node, &club, tasks.clone()).0, give(&node, &club, tasks).0], [200; 2]);

    let set = node.read(ada, &club.path("/homework/week1"));
    assert!(set["tasks"][0]["start"]["turn"]["board"]["fen"] == BACK_RANK && !set.to_string().contains("solution"));
    let status = |child, moves, tried| attempt(&node, &club, child, moves, tried).1["status"]["type"].clone();
    assert_eq!([status(ada, &[], Some("h3")), status(ada, &[], Some("h3"))], ["wrong"; 2]);
    assert_eq!(status(ada, &["Re8+"], None), "hint");
    assert_eq!([status(ada, &["Re8+"], Some("Rxe8")), status(ben, &["Re8+"], Some("Rxe8"))], ["solved"; 2]);
    assert_eq!(status(ben, &[], Some("h3")), "wrong");
    let lesson = json!({ "wrong": [{ "type": "answer", "index": 1 }], "hints": [], "is_solved": true });
    let report_lesson = |task| {
        node.send(
            ada,
            &format!("POST {}", club.path("/homework/week1/lesson")),
            json!({ "task": task, "tries": lesson }),
        )
        .0
    };
    assert_eq!([1, 0, 2].map(report_lesson), [200, 400, 404]);

    let tries_of = |child: &Player, task: u32| {
        let results = node.read(&club.coach, &club.path("/homework/week1/report"))["results"].clone();
        let found = results.as_array().unwrap().iter().find(|it| it["player"] == child.id && it["task"] == task);
        found.map(|result| result["tries"].clone())
    };
    let wrong = json!([{ "type": "move", "step": 0, "san": "h3" }]);
    assert_eq!(tries_of(ada, 0), Some(json!({ "wrong": wrong, "hints": [1], "is_solved": true })));
    assert_eq!(tries_of(ben, 0), Some(json!({ "wrong": [], "hints": [], "is_solved": true })));
    assert_eq!([tries_of(ada, 1), tries_of(ben, 1)], [Some(lesson.clone()), None]);
    let listed = |player| node.read(player, &club.path("/homework"))["sets"].clone();
    assert_has(&listed(ben)[0], json!({ "tasks": 2, "solved": 1, "finished": null }));
    assert!(listed(&club.coach)[0]["finished"] == 1 && listed(&club.coach)[1].is_null());

    for request in ["GET /homework/week1/report", "DELETE /homework/week1"] {
        let (method, path) = request.split_once(' ').unwrap();
        assert_eq!(node.send(ben, &format!("{method} {}", club.path(path)), json!({})).0, 403);
    }
    let other = node.club(0);
    assert_eq!(node.send(&other.coach, &format!("GET {}", other.path("/homework/week1/report")), json!({})).0, 404);
    node.must(&club.coach, &format!("DELETE {}", club.path(&format!("/members/{}", ben.id))), json!({}));
    assert_eq!(tries_of(ben, 0), None);
    node.must(&club.coach, &format!("DELETE {}", club.path("/homework/week1")), json!({}));
    assert_refused(attempt(&node, &club, ada, &[], None), (404, "not_found"), "deleted");
}

#[test]
fn tasks_come_from_a_theme_and_a_coachs_own_solution_is_checked() {
    let database = Database::sqlite();
    let node = database.serve();
    let club = node.club(0);
    let (_, drawn) = prepare(&node, &club, json!({ "type": "theme", "theme": "mateIn1", "rating": 600, "count": 8 }));
    let mut fens: Vec<String> = drawn.as_array().unwrap().iter().map(|it| it["task"]["fen"].to_string()).collect();
    fens.sort();
    fens.dedup();
    assert!(fens.len() == 8 && drawn[7]["solution"][0]["san"].as_str().unwrap().ends_with('#'));

    let hanging = "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";
    assert_eq!(prepare(&node, &club, position(hanging, &["h3"])).1[0]["better"]["san"], "Rxd8#");
    assert_eq!(prepare(&node, &club, position(hanging, &["Rxd8"])).1[0]["better"], Value::Null);
    assert_eq!(prepare(&node, &club, position(hanging, &["Rd9"])).0, 422);
    let passing = prepare(&node, &club, position("8/8/8/3pP3/8/8/k7/7K w - d6 0 1", &["exd6"])).1;
    assert_eq!(passing[0]["start"]["setup"]["uci"], "d7d5");
    assert_eq!(prepare(&node, &club, position("7k/8/6K1/8/8/8/8/8 w - - 0 1", &[])).1["code"], "game_over");
    let mated = position("3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1", &[]);
    assert_refused(prepare(&node, &club, mated), (422, "game_over"), "no move to find");
    assert_refused(give(&node, &club, json!([])), (400, "malformed"), "from 1 to 60");
}

#[test]
fn homework_gives_no_advice_for_a_game_in_play() {
    let database = Database::sqlite();
    let node = database.serve();
    let club = node.club(1);
    let task = json!({ "type": "puzzle", "fen": BACK_RANK, "chess960": false, "solution": ["h3"] });
    assert_eq!(give(&node, &club, json!([task])).0, 200);
    node.game(json!({ "fen": "3r3k/5ppp/8/8/8/8/4RPPP/4R2K w - - 0 1" }), "Kg1 Kg8");
    assert_eq!(prepare(&node, &club, position(BACK_RANK, &[])).1["code"], "in_play");
    assert_eq!(attempt(&node, &club, &club.children[0], &[], Some("Re8+")).1["code"], "in_play");
}
