use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use reqwest::{
    Method,
    blocking::{Client, RequestBuilder},
};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, stream::MaybeTlsStream};

pub const PATIENCE: Duration = Duration::from_secs(20);

pub fn touchmove() -> Command {
    Command::new(env!("CARGO_BIN_EXE_touchmove"))
}

/// A database that lasts as long as the test.
pub struct Database(TempDir);

impl Database {
    pub fn new() -> Database {
        Database(TempDir::new().unwrap())
    }

    pub fn file(&self) -> PathBuf {
        self.0.path().join("a folder?").join("games %41.db")
    }

    pub fn serve(&self) -> Node {
        Node::start(touchmove().arg("--db").arg(self.file()))
    }
}

/// A running server. Dropping it is `kill -9`.
pub struct Node {
    process: Child,
    pub url: String,
    client: Client,
}

impl Node {
    pub fn start(command: &mut Command) -> Node {
        command.args(["--no-open", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().expect("the server starts").unwrap();
        let url = line.rsplit(' ').next().unwrap().trim_end_matches('/').to_owned();
        Node { process, url, client: Client::builder().no_proxy().timeout(PATIENCE).build().unwrap() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.url))
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.request(Method::GET, path)
    }

    pub fn post(&self, path: &str, body: &Value) -> RequestBuilder {
        self.request(Method::POST, path).json(body)
    }

    /// A game that waits for its guest.
    pub fn create(&self, options: Value) -> Game {
        let (status, created) = answer(self.post("/api/games", &options));
        assert_eq!(status, 201, "{created}");
        let field = |name: &str| created[name].as_str().unwrap().to_owned();
        Game { id: field("id"), host: field("token"), invite: field("invite"), guest: String::new() }
    }

    pub fn join(&self, game: &mut Game) {
        let (status, joined) = answer(self.post(&game.path("/join"), &json!({ "invite": game.invite })));
        assert_eq!(status, 200, "{joined}");
        game.guest = joined["token"].as_str().unwrap().to_owned();
    }

    /// A game in play, with the host as White, after the moves.
    pub fn game(&self, mut options: Value, moves: &str) -> Game {
        options["color"] = json!("white");
        let mut game = self.create(options);
        self.join(&mut game);
        self.play(&game, moves);
        game
    }

    /// Plays on in a game whose host moved first.
    pub fn play(&self, game: &Game, moves: &str) {
        let played = self.state(game)["moves"].as_array().unwrap().len();
        for (ply, text) in (played..).zip(moves.split_whitespace()) {
            self.ok(game, game.mover(ply), move_at(text, ply));
        }
    }

    pub fn act(&self, game: &Game, token: &str, action: Value) -> (u16, Value) {
        answer(self.post(&game.path("/actions"), &action).bearer_auth(token))
    }

    #[track_caller]
    pub fn ok(&self, game: &Game, token: &str, action: Value) -> Value {
        let (status, state) = self.act(game, token, action);
        assert_eq!(status, 200, "{state}");
        state
    }

    /// The game as a watcher sees it.
    pub fn state(&self, game: &Game) -> Value {
        let (status, state) = answer(self.get(&game.path("")));
        assert_eq!(status, 200, "{state}");
        state
    }

    pub fn socket(&self, game: &Game) -> Socket {
        let (socket, _) = tungstenite::connect(self.socket_url(game)).unwrap();
        if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
        }
        Socket(socket)
    }

    pub fn socket_url(&self, game: &Game) -> String {
        self.url.replacen("http", "ws", 1) + &game.path("/ws")
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[derive(Clone)]
pub struct Game {
    pub id: String,
    pub host: String,
    pub guest: String,
    pub invite: String,
}

impl Game {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    pub fn mover(&self, ply: usize) -> &str {
        if ply.is_multiple_of(2) { &self.host } else { &self.guest }
    }
}

pub struct Socket(pub WebSocket<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Skips to the next message of a type.
    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "the message never came");
            if let Message::Text(text) = self.0.read().unwrap() {
                let message: Value = serde_json::from_str(&text).unwrap();
                if is_wanted(&message) {
                    return message;
                }
            }
        }
    }
}

pub fn answer(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().unwrap();
    (response.status().as_u16(), response.json().unwrap())
}

pub fn move_at(text: &str, ply: usize) -> Value {
    json!({ "type": "move", "move": text, "ply": ply })
}

pub fn action(kind: &str) -> Value {
    json!({ "type": kind })
}

/// Asserts that each named field of a JSON object has the given value.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "{field} in {actual}");
    }
}
