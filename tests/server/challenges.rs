//! Challenges to known opponents, further invites, and stickers.

use serde_json::json;

use crate::support::*;

on_both_databases!(only_a_known_opponent_can_be_challenged_and_only_they_can_accept);

fn only_a_known_opponent_can_be_challenged_and_only_they_can_accept(database: Database) {
    let node = database.serve();
    let (ada, ben, eve) = (node.player("Ada"), node.player("Ben"), node.player("Eve"));
    let challenge = |id: &str| node.send(&ada, "POST /api/games", json!({ "opponent": id }));
    assert_refused(challenge(&ben.id), (403, "unknown_opponent"), "played");
    assert_eq!([challenge("nobody"), challenge(&ada.id)], [challenge(&ben.id), challenge(&ben.id)]);

    node.beat(&ben, &ada, json!({}));
    let [accepted, declined, withdrawn] = [(); 3].map(|()| node.host(&ada, json!({ "opponent": ben.id })));
    assert_refused(challenge(&ben.id), (422, "too_many"), "3 of your challenges");
    let post = |player, game: &Game, route| node.send(player, &format!("POST {}", game.path(route)), json!({}));
    assert_eq!(
        node.send(&eve, &format!("POST {}", accepted.path("/join")), json!({ "invite": accepted.invite })).0,
        403
    );
    assert_eq!([post(&ada, &accepted, "/accept").0, node.act(&accepted, &ben.token, action("abort")).0], [403, 403]);

    for _ in 0..2 {
        assert_has(&post(&ben, &accepted, "/accept").1, json!({ "status": "ongoing", "you": "black" }));
        assert_eq!(post(&ben, &declined, "/decline").0, 200);
    }
    assert_eq!(post(&ben, &accepted, "/decline").0, 409);
    assert_has(&node.state(&declined), json!({ "status": "aborted", "declined": true }));
    assert_has(&node.ok(&withdrawn, &ada.token, action("abort")), json!({ "status": "aborted", "declined": false }));
    assert_refused(post(&ben, &withdrawn, "/accept"), (422, "game_over"), "over");
    assert_eq!(node.games_of(&ben).len(), 2);
    assert_has(&node.games_of(&ada)[2], json!({ "id": declined.id, "declined": true, "opponent_name": "Ben" }));
}

#[test]
fn a_host_gets_another_invite_and_the_first_still_works() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    for uses_new_invite in [false, true] {
        let mut game = node.host(&ada, json!({}));
        let invite = node.must(&ada, &format!("POST {}", game.path("/invite")), json!({}))["invite"].clone();
        assert_ne!(invite, game.invite);
        if uses_new_invite {
            game.invite = invite.as_str().unwrap().into();
        }
        node.join(&mut game);
        assert_eq!(node.send(&ada, &format!("POST {}", game.path("/invite")), json!({})).0, 409);
    }
}

#[test]
fn only_set_phrases_can_be_sent_and_only_three_between_two_moves() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "");
    let say = |token, phrase| node.act(&game, token, json!({ "type": "say", "phrase": phrase }));
    assert_refused(say(&game.host, "you are bad"), (400, "malformed"), "good_game");
    assert_eq!(["hello", "wave", "good_luck"].map(|phrase| say(&game.host, phrase).0), [200; 3]);
    assert_refused(say(&game.host, "hello"), (422, "too_many"), "at most 3");
    let (_, state) = say(&game.guest, "thanks");
    assert_has(&state["said"]["host"], json!({ "phrase": "good_luck", "ply": 0 }));
    assert_has(&state["said"]["guest"], json!({ "phrase": "thanks", "seq": state["seq"] }));

    node.play(&game, "f3 e5 g4 Qh4#");
    assert_eq!(say(&game.host, "good_game").1["said"]["host"]["phrase"], "good_game");
}
