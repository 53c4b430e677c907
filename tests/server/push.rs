//! Web Push, against a push service of the test's own on loopback.

use std::{
    fs,
    io::ErrorKind,
    net::TcpListener,
    process::Command,
    sync::{Arc, Mutex, mpsc},
    time::SystemTime,
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode},
    routing::post,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use reqwest::Method;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use web_push_native::p256::SecretKey;

use crate::support::*;

on_both_databases!(
    a_player_hears_of_challenges_turns_and_results_and_of_nothing_else,
    a_subscription_has_one_player_and_ends_when_it_should,
);

// The browser's keys in the example of RFC 8291.
const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";
const SECRET: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const PUBLIC: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";

struct Service {
    address: String,
    requests: mpsc::Receiver<(String, HeaderMap, Bytes)>,
    /// The next answers, the last first, each with its `Location`. After them it answers 201.
    answers: Arc<Mutex<Vec<(u16, String)>>>,
    _runtime: tokio::runtime::Runtime,
}

/// A push that was properly signed and encrypted.
struct Received {
    browser: String,
    message: Value,
    topic: String,
    key: String,
    contact: Value,
}

impl Service {
    fn start() -> Service {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (sender, requests) = mpsc::channel();
        let answers = Arc::<Mutex<Vec<(u16, String)>>>::default();
        let planned = answers.clone();
        let take = async move |axum::extract::Path(browser), headers, body| {
            let (status, location) = planned.lock().unwrap().pop().unwrap_or((201, "/message".into()));
            let _ = sender.send((browser, headers, body));
            (StatusCode::from_u16(status).unwrap(), [("location", location)])
        };
        runtime.spawn(axum::serve(listener, Router::new().route("/{browser}", post(take))).into_future());
        Service { address, requests, answers, _runtime: runtime }
    }

    fn command(&self, database: &Database) -> Command {
        let mut command = touchmove();
        command.args(["--db", &database.location()]).env("TOUCHMOVE_TEST_PUSH_SERVICE", &self.address);
        command
    }

    fn endpoint(&self, browser: &str) -> String {
        format!("http://{}/{browser}", self.address)
    }

    fn answer_next_with(&self, status: u16, location: &str) {
        self.answers.lock().unwrap().insert(0, (status, location.into()));
    }

    #[track_caller]
    fn receive(&self) -> Received {
        let (browser, headers, body) = self.requests.recv_timeout(TIMEOUT).expect("a push arrives");
        let header = |name: &str| headers[name].to_str().unwrap().to_owned();
        let decode = |text: &str| BASE64.decode(text).unwrap();
        let to_json = |bytes: Vec<u8>| serde_json::from_slice::<Value>(&bytes).unwrap();

        let authorization = header("authorization");
        let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let verifier = UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, decode(key));
        verifier.verify(signed.as_bytes(), &decode(signature)).unwrap();
        let (head, claims) = signed.split_once('.').unwrap();
        assert_eq!(to_json(decode(head)), json!({ "typ": "JWT", "alg": "ES256" }));
        let claims = to_json(decode(claims));
        assert_eq!(claims["aud"], format!("http://{}", self.address));
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert!((now..now + 24 * 3600).contains(&claims["exp"].as_u64().unwrap()));

        assert_eq!([header("content-encoding"), header("ttl")], ["aes128gcm", "1209600"]);
        let topic = header("topic");
        assert!(topic.len() <= 32 && BASE64.decode(&topic).is_ok(), "{topic}");
        let auth: [u8; 16] = decode(AUTH).try_into().unwrap();
        let secret = SecretKey::from_slice(&decode(SECRET)).unwrap();
        let message = to_json(web_push_native::decrypt(body.into(), &secret, &auth.into()).unwrap());
        Received { browser, message, topic, key: key.into(), contact: claims["sub"].clone() }
    }

    /// Checks the very next push, so one that should not have been sent fails the test here.
    #[track_caller]
    fn expect(&self, browser: &str, game: &Game, title: &str) -> Received {
        let push = self.receive();
        assert_eq!(
            (push.browser.as_str(), &push.message["game"], &push.message["title"]),
            (browser, &json!(game.id), &json!(title))
        );
        push
    }
}

struct Player {
    id: String,
    token: String,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Player {
    fn new(node: &Node, name: &str) -> Player {
        let (_, made) = answer(node.post("/api/players", &json!({ "name": name })));
        Player { id: text(&made["id"]), token: text(&made["token"]) }
    }

    #[track_caller]
    fn post(&self, node: &Node, path: &str, body: Value) -> Value {
        let (status, result) = answer(node.post(path, &body).bearer_auth(&self.token));
        assert!(status < 300, "{result}");
        result
    }

    #[track_caller]
    fn subscribe(&self, node: &Node, endpoint: &str) {
        self.post(node, "/api/me/push", subscription(endpoint));
    }

    fn subscriptions(&self, node: &Node) -> Vec<Value> {
        let (_, export) = answer(node.get("/api/me/export").bearer_auth(&self.token));
        export["push_subscriptions"].as_array().unwrap().clone()
    }

    /// The player is White, and has three days for each move unless the options have a `clock`.
    fn create(&self, node: &Node, mut options: Value, guest: &Player) -> Game {
        options["color"] = json!("white");
        options.as_object_mut().unwrap().entry("clock").or_insert(json!({ "days": 3 }));
        let created = self.post(node, "/api/games", options);
        let (id, invite) = (text(&created["id"]), text(&created["invite"]));
        Game { id, invite, host: self.token.clone(), guest: guest.token.clone() }
    }

    fn start(&self, node: &Node, options: Value, guest: &Player) -> Game {
        let game = self.create(node, options, guest);
        guest.post(node, &game.path("/join"), json!({ "invite": game.invite }));
        game
    }
}

fn subscription(endpoint: &str) -> Value {
    json!({ "endpoint": endpoint, "keys": { "p256dh": PUBLIC, "auth": AUTH } })
}

fn a_player_hears_of_challenges_turns_and_results_and_of_nothing_else(database: Database) {
    let service = Service::start();
    let node = Node::start(&mut service.command(&database));
    let other_node = database.server.as_ref().map(|_| Node::start(&mut service.command(&database)));
    let (white, black) = (Player::new(&node, "Fox"), Player::new(&node, "Owl"));
    white.subscribe(&node, &service.endpoint("white"));
    let in_german = node.post("/api/me/push", &subscription(&service.endpoint("black"))).bearer_auth(&black.token);
    let site = format!("https://{}", node.address());
    assert_eq!(answer(in_german.header("Accept-Language", "de").header("Origin", &site)), (200, json!({})));

    // Nothing for a game in one sitting, on one device, or against the computer.
    node.play(&white.start(&node, json!({ "clock": null }), &black), "f3 e5 g4 Qh4");
    node.play(&white.start(&node, json!({}), &white), "f3 e5 g4 Qh4");
    let against_bot = white.create(&node, json!({ "bot": 1 }), &white);
    node.play(&against_bot, "e4");
    eventually(|| node.state(&against_bot)["moves"].get(1).cloned());

    let game = white.create(&node, json!({ "opponent": black.id, "clock": { "days": 3 } }), &black);
    let _follower = other_node.as_ref().map(|other| other.socket(&game));
    let challenge = service.expect("black", &game, "Herausforderung");
    assert_eq!([&challenge.message["body"], &challenge.contact], ["Fox fordert dich heraus.", &site]);
    assert_eq!(answer(other_node.as_ref().unwrap_or(&node).get("/api/push")).1["key"], challenge.key);
    black.post(&node, &game.path("/accept"), json!({}));
    assert_eq!(service.expect("white", &game, "Your move").message["body"], "Your game with Owl");
    node.play(&game, "f3");
    assert_eq!(service.expect("black", &game, "Du bist am Zug").topic, challenge.topic);
    node.ok(&game, &game.host, json!({ "type": "say", "phrase": "good_game" }));
    node.ok(&game, &game.host, action("request_takeback"));
    node.ok(&game, &game.guest, action("decline_takeback"));
    for (played, browser, title) in
        [("e5", "white", "Your move"), ("g4", "black", "Du bist am Zug"), ("Qh4", "white", "You lost")]
    {
        other_node.as_ref().unwrap_or(&node).play(&game, played);
        service.expect(browser, &game, title);
    }

    let declined = white.create(&node, json!({ "opponent": black.id }), &black);
    assert_ne!(service.expect("black", &declined, "Herausforderung").topic, challenge.topic);
    black.post(&node, &declined.path("/decline"), json!({}));
    service.expect("white", &declined, "Challenge declined");

    let resigned = white.start(&node, json!({ "assists": { "host": { "takebacks": true } } }), &black);
    service.expect("white", &resigned, "Your move");
    node.play(&resigned, "e4");
    service.expect("black", &resigned, "Du bist am Zug");
    node.ok(&resigned, &resigned.host, action("request_takeback"));
    node.play(&resigned, "d4");
    service.expect("black", &resigned, "Du bist am Zug");
    node.play(&resigned, "d5");
    service.expect("white", &resigned, "Your move");
    node.ok(&resigned, &resigned.host, action("resign"));
    service.expect("black", &resigned, "Du hast gewonnen");

    let last = white.create(&node, json!({ "opponent": black.id, "clock": null }), &black);
    service.expect("black", &last, "Herausforderung");
}

#[test]
fn both_hear_of_a_loss_on_time_from_a_restored_backup() {
    let (service, database, restored) = (Service::start(), Database::sqlite(), Database::sqlite());
    let node = Node::start(&mut service.command(&database));
    let (white, black) = (Player::new(&node, "Fox"), Player::new(&node, "Owl"));
    let game = white.start(&node, json!({}), &black);
    node.play(&game, "e4 e5");
    let key = answer(node.get("/api/push")).1["key"].clone();
    node.stop();
    // A week ago.
    database.column(
        "UPDATE log SET entries = json_set(entries, '$[0].played.at', (entries ->> '$[0].played.at') - 604800000)
            WHERE entries ->> '$[0].played.type' = 'moved'",
    );
    for (player, browser) in [(&white, "white"), (&black, "black")] {
        database.column(&format!(
            "INSERT INTO push_subscriptions SELECT id, '{}', '{PUBLIC}', '{AUTH}', 'fr', NULL, 0
                FROM credentials WHERE player = '{}'",
            service.endpoint(browser),
            player.id
        ));
    }
    database.column("UPDATE games SET deadline = 1");
    assert_eq!(back_up(&database, &restored).0, 0);

    let _node = Node::start(&mut service.command(&restored));
    let mut pushes = [service.receive(), service.receive()];
    pushes.sort_by_key(|push| push.browser.clone());
    assert_eq!(key, pushes[0].key);
    assert_eq!(pushes.map(|push| text(&push.message["title"])), ["Tu as gagné", "Tu as perdu"]);
}

fn a_subscription_has_one_player_and_ends_when_it_should(database: Database) {
    let service = Service::start();
    let node = Node::start(service.command(&database).env("TOUCHMOVE_TIMEOUT_DIVISOR", "4"));
    let (white, black) = (Player::new(&node, "Fox"), Player::new(&node, "Owl"));
    white.subscribe(&node, &service.endpoint("tablet"));
    black.subscribe(&node, &service.endpoint("replaced"));
    black.subscribe(&node, &service.endpoint("tablet#again"));
    assert!(white.subscriptions(&node).is_empty());
    let [exported] = &black.subscriptions(&node)[..] else { panic!("one subscription") };
    assert_has(exported, json!({ "service": "127.0.0.1", "language": "en" }));

    service.answer_next_with(503, "/");
    service.answer_next_with(410, "/");
    let game = white.start(&node, json!({}), &black);
    node.play(&game, "e4");
    for _ in 0..2 {
        assert_eq!(service.expect("tablet", &game, "Your move").message["body"], "Your game with Fox");
    }
    eventually(|| black.subscriptions(&node).is_empty().then_some(()));

    let link = black.post(&node, "/api/me/links", json!({}));
    for number in 0..12 {
        let (_, session) = answer(node.post("/api/sessions", &json!({ "link": link["code"] })));
        let browser = Player { id: black.id.clone(), token: text(&session["token"]) };
        browser.subscribe(&node, &service.endpoint(&number.to_string()));
    }
    black.subscribe(&node, &service.endpoint("phone"));
    assert_eq!(black.subscriptions(&node).len(), 10);
    for (path, left) in [(format!("/api/me/credentials/{}", text(&link["id"])), 1), ("/api/me/push".into(), 0)] {
        assert_eq!(answer(node.request(Method::DELETE, &path).bearer_auth(&black.token)).0, 200);
        assert_eq!(black.subscriptions(&node).len(), left);
    }
}

#[test]
fn only_a_player_with_full_rights_and_real_keys_can_subscribe() {
    let (service, database) = (Service::start(), Database::sqlite());
    let node = Node::start(&mut service.command(&database));
    let player = Player::new(&node, "Fox");
    let mut body = subscription(&service.endpoint("phone"));
    let attempt = |body: &Value, token: &str| answer(node.post("/api/me/push", body).bearer_auth(token));
    assert_refused(attempt(&body, "player_unknown"), (401, "no_token"), "");
    body["keys"]["p256dh"] = json!(SECRET);
    assert_refused(attempt(&body, &player.token), (400, "malformed"), "keys");
    database.column("UPDATE credentials SET is_limited = TRUE");
    assert_refused(attempt(&subscription(&service.endpoint("phone")), &player.token), (403, "limited"), "");
}

/// Every address here is that of the test's own listener, to which nothing may connect.
#[test]
fn no_literal_name_redirect_or_proxy_leads_to_a_private_address() {
    let bystander = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = bystander.local_addr().unwrap().port();
    let plain = format!("http://127.0.0.1:{port}/secret");
    let (service, database, log) = (Service::start(), Database::sqlite(), NamedTempFile::new().unwrap());
    let mut command = service.command(&database);
    command.envs(["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"].map(|name| (name, &plain)));
    command.env_remove("NO_PROXY").env_remove("no_proxy");
    let node = Node::start_logging_to(&mut command, log.reopen().unwrap());
    let await_log = |words: &str, times| {
        eventually(|| (fs::read_to_string(log.path()).unwrap().matches(words).count() == times).then_some(()));
    };
    let (white, black) = (Player::new(&node, "Fox"), Player::new(&node, "Owl"));
    for origin in ["http://127.0.0.1", "https://127.0.0.1", "https://2130706433", "https://[::ffff:127.0.0.1]"] {
        let request = node.post("/api/me/push", &subscription(&format!("{origin}:{port}/secret")));
        assert_refused(answer(request.bearer_auth(&white.token)), (400, "malformed"), "public address");
    }

    // What a name stands for is known only on connecting.
    white.subscribe(&node, &format!("https://localhost:{port}/secret"));
    white.start(&node, json!({}), &black);
    await_log("no public address", 1);

    database.column(&format!("UPDATE push_subscriptions SET endpoint = '{plain}'"));
    white.start(&node, json!({}), &black);
    await_log("no public address", 2);

    white.subscribe(&node, &service.endpoint("secret"));
    service.answer_next_with(307, &plain);
    white.start(&node, json!({}), &black);
    await_log("answered 307", 1);

    bystander.set_nonblocking(true).unwrap();
    assert_eq!(bystander.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(!fs::read_to_string(log.path()).unwrap().contains("secret"));
}
