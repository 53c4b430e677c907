//! Players and browsers, as a test drives them.

use reqwest::{Method, header};
use serde_json::{Value, json};

use super::{Game, Node, Socket, action, answer};

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
}

impl Node {
    pub fn player(&self, name: &str) -> Player {
        Player::from(answer(self.post("/api/players", &json!({ "name": name }))))
    }

    pub fn sign_in(&self, link: &str) -> Player {
        Player::from(answer(self.post("/api/sessions", &json!({ "link": link }))))
    }

    /// `request` is a method and a path, such as `GET /api/me`.
    pub fn send(&self, player: &Player, request: &str, body: Value) -> (u16, Value) {
        let (method, path) = request.split_once(' ').unwrap();
        answer(self.request(method.parse::<Method>().unwrap(), path).json(&body).bearer_auth(&player.token))
    }

    #[track_caller]
    pub fn must(&self, player: &Player, request: &str, body: Value) -> Value {
        let (status, body) = self.send(player, request, body);
        assert!(status < 300, "{request}: {status} {body}");
        body
    }

    #[track_caller]
    pub fn read(&self, player: &Player, path: &str) -> Value {
        self.must(player, &format!("GET {path}"), json!({}))
    }

    pub fn games_of(&self, player: &Player) -> Vec<Value> {
        self.read(player, "/api/me/games")["games"].as_array().unwrap().clone()
    }

    /// The id and the code of a new personal link.
    pub fn link(&self, player: &Player) -> (String, String) {
        let link = self.must(player, "POST /api/me/links", json!({}));
        (link["id"].as_str().unwrap().into(), link["code"].as_str().unwrap().into())
    }

    /// A game in which the host is White, and acts with the player's token.
    pub fn host(&self, host: &Player, mut options: Value) -> Game {
        options["color"] = json!("white");
        let created = self.must(host, "POST /api/games", options);
        let field = |name: &str| created[name].as_str().unwrap().to_owned();
        Game { id: field("id"), invite: field("invite"), host: host.token.clone(), guest: String::new() }
    }

    /// The guest agrees to a rated game, if the options ask for one.
    pub fn between(&self, host: &Player, guest: &Player, options: Value, moves: &str) -> Game {
        let mut game = self.host(host, options);
        self.must(guest, &format!("POST {}", game.path("/join")), json!({ "invite": game.invite, "rated": true }));
        game.guest.clone_from(&guest.token);
        self.play(&game, moves);
        game
    }

    /// A game that the guest has resigned.
    pub fn beat(&self, host: &Player, guest: &Player, options: Value) -> Game {
        let game = self.between(host, guest, options, "e3 e6");
        self.ok(&game, &game.guest, action("resign"));
        game
    }

    /// A socket that follows the player and no game.
    pub fn follow(&self, player: &Player) -> Socket {
        let mut socket = self.socket_at("/api/me/ws");
        socket.send(json!({ "type": "follow", "token": player.token }));
        socket
    }
}

impl From<(u16, Value)> for Player {
    fn from((status, body): (u16, Value)) -> Player {
        assert_eq!(status, 201, "{body}");
        Player { id: body["id"].as_str().unwrap().into(), token: body["token"].as_str().unwrap().into() }
    }
}

/// Keeps the device's cookie, and the token of whoever entered last.
#[derive(Clone, Default)]
pub struct Browser {
    /// The last `Set-Cookie` header.
    pub set_cookie: String,
    token: String,
}

impl Browser {
    pub fn post(&mut self, node: &Node, route: &str, body: Value) -> (u16, Value) {
        let cookie = format!("other=1; {}", self.set_cookie.split(';').next().unwrap());
        let request = node.post(&format!("/api/device/{route}"), &body).header(header::COOKIE, cookie);
        let response = request.bearer_auth(&self.token).send().unwrap();
        if let Some(cookie) = response.headers().get(header::SET_COOKIE) {
            self.set_cookie = cookie.to_str().unwrap().into();
        }
        let (status, device): (u16, Value) = (response.status().as_u16(), response.json().unwrap());
        if let Some(token) = device["entered"]["token"].as_str() {
            self.token = token.into();
        }
        (status, device)
    }

    /// The player whom the request enters.
    #[track_caller]
    pub fn enter(&mut self, node: &Node, route: &str, body: Value) -> Player {
        let (_, device) = self.post(node, route, body);
        let id = device["entered"]["me"]["id"].as_str().unwrap_or_else(|| panic!("nobody entered: {device}"));
        Player { id: id.into(), token: self.token.clone() }
    }
}
