//! Starts servers, and talks to them over HTTP and WebSockets.

mod clubs;
mod database;
mod library;
mod players;
mod postgres;
mod proxy;
mod tournaments;

pub use clubs::Club;
pub use database::Database;
pub use library::{Collection, numbered_games};
pub use players::{Browser, Player};
pub use proxy::Proxy;
use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};
pub use tournaments::{Tournament, set_result};

use reqwest::{
    Method,
    blocking::{Client, RequestBuilder},
};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, stream::MaybeTlsStream};

/// How long a test waits for something that should happen. Only a failing test waits that long.
pub const TIMEOUT: Duration = Duration::from_secs(40);

/// A client for plain HTTP. reqwest is built with no TLS provider, so it needs TLS settings even so.
#[expect(deprecated, reason = "it picks ring, the only provider that is built")]
pub fn http_client() -> Client {
    let tls =
        rustls::ClientConfig::builder().with_root_certificates(rustls::RootCertStore::empty()).with_no_client_auth();
    Client::builder().tls_backend_preconfigured(tls).no_proxy().timeout(TIMEOUT).build().unwrap()
}

pub fn touchmove() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
    command.env_remove("TOUCHMOVE_DB");
    command
}

/// The binary, run so that file permissions apply even if the tests run as root.
pub fn unprivileged() -> Command {
    if !postgres::is_root() {
        return touchmove();
    }
    let mut command = Command::new("setpriv");
    command.args(["--bounding-set=-all", "--inh-caps=-all", env!("CARGO_BIN_EXE_touchmove")]);
    command
}

/// Returns the exit status, and the output or else the error.
pub fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(text).unwrap())
}

pub fn back_up(source: &Database, target: &Database) -> (i32, String) {
    run(touchmove().args(["backup", "--db", &source.location(), &target.location()]))
}

pub fn send_signal(process: &Child, name: &str) {
    assert!(Command::new("kill").args(["-s", name, &process.id().to_string()]).status().unwrap().success());
}

/// Polls until the result is `Some`, and fails the test on a time-out.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started_at = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(started_at.elapsed() < TIMEOUT, "it never happened");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A running server. Dropping it is `kill -9`.
pub struct Node {
    pub process: Child,
    pub url: String,
    client: Client,
}

impl Node {
    pub fn start(command: &mut Command) -> Node {
        Node::start_logging_to(command, Stdio::piped())
    }

    pub fn start_logging_to(command: &mut Command, log: impl Into<Stdio>) -> Node {
        command.args(["--no-open", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(log);
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().expect("the server starts").unwrap();
        let url = line.rsplit(' ').next().unwrap().trim_end_matches('/').to_owned();
        Node { process, url, client: http_client() }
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

    /// Creates a game that has no guest yet.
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

    /// Starts a game with the host as White, and plays the moves.
    pub fn game(&self, mut options: Value, moves: &str) -> Game {
        options["color"] = json!("white");
        let mut game = self.create(options);
        self.join(&mut game);
        self.play(&game, moves);
        game
    }

    /// Plays more moves in a game in which the host moved first.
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
        self.socket_at(&game.path("/ws"))
    }

    pub fn socket_at(&self, path: &str) -> Socket {
        let (socket, _) = tungstenite::connect(self.url.replacen("http", "ws", 1) + path).unwrap();
        if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
            stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        }
        Socket(socket, Value::Null)
    }

    /// Opens a socket and sends a seat's token on it.
    pub fn seated_socket(&self, game: &Game, token: &str) -> Socket {
        let mut socket = self.socket(game);
        socket.send(json!({ "type": "sit", "token": token }));
        socket
    }

    pub fn health(&self) -> u16 {
        self.get("/healthz").send().unwrap().status().as_u16()
    }

    pub fn metric(&self, name: &str) -> f64 {
        let text = self.get("/metrics").send().unwrap().text().unwrap();
        text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).unwrap()
    }

    pub fn signal(&self, name: &str) {
        send_signal(&self.process, name);
    }

    /// Stops it with SIGTERM, and returns its log.
    pub fn stop(mut self) -> String {
        self.signal("TERM");
        assert!(self.process.wait().unwrap().success());
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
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

/// A game's socket, and the game's current `standing`, merged from the updates so far.
pub struct Socket(pub WebSocket<MaybeTlsStream<TcpStream>>, pub Value);

impl Socket {
    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Answers the server's ping without reading it.
    pub fn send_pong(&mut self) {
        self.0.send(Message::Pong(Default::default())).unwrap();
    }

    /// Skips to the next message of a type.
    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    /// Reads until the server ends the socket, and returns the code with which it did, if any.
    pub fn close_code(&mut self) -> Option<u16> {
        let started_at = Instant::now();
        loop {
            assert!(started_at.elapsed() < TIMEOUT, "the socket stayed open");
            match self.0.read() {
                Ok(Message::Close(frame)) => return frame.map(|frame| frame.code.into()),
                Ok(_) => {}
                Err(_) => return None,
            }
        }
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let started_at = Instant::now();
        loop {
            assert!(started_at.elapsed() < TIMEOUT, "the message never came");
            if let Message::Text(text) = self.0.read().unwrap() {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "game" {
                    self.1 = standing_after(&self.1, &message);
                    message["standing"] = self.1.clone();
                }
                if is_wanted(&message) {
                    return message;
                }
            }
        }
    }
}

/// Merges an update into the previous `standing`, as the page does, since updates omit unchanged terms.
pub fn standing_after(before: &Value, update: &Value) -> Value {
    let parts = [before, &update["terms"], &update["standing"]];
    parts.into_iter().filter_map(Value::as_object).flat_map(|part| part.clone()).collect()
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

#[track_caller]
pub fn assert_refused((status, body): (u16, Value), expected: (u16, &str), cause: &str) {
    assert_eq!((status, body["code"].as_str().unwrap_or_default()), expected, "{body}");
    assert!(body["message"].as_str().unwrap().contains(cause), "{body}");
}
