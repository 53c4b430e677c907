//! Many games played through a bad network, dying nodes and a crashing database.
//!
//! The seed fixes each player's choice of faults. The timing of threads does not, so runs differ in detail.

use std::{
    net::TcpStream,
    sync::{
        RwLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::*;

on_both_databases! { every_acknowledged_move_is_stored_once_and_both_players_agree }

const SEED: u64 = 3;
const GAMES: usize = 30;
const PLIES: usize = 40;
const CRASHES: usize = 6;
const RESEND_AFTER: Duration = Duration::from_millis(150);

fn every_acknowledged_move_is_stored_once_and_both_players_agree(database: Database) {
    let serve = || database.serve_with(&["--no-rate-limit"]);
    let mut nodes: Vec<Node> = (0..if database.server.is_some() { 2 } else { 1 }).map(|_| serve()).collect();
    let games: Vec<Game> = (0..GAMES).map(|_| nodes[0].game(json!({ "clock": { "initial": 3600 } }), "")).collect();
    let addresses = RwLock::new(nodes.iter().map(|node| node.address().to_owned()).collect::<Vec<_>>());
    let acknowledged = AtomicUsize::new(0);

    let players: Vec<Player> = thread::scope(|scope| {
        let seats = games.iter().flat_map(|game| [(game, 0), (game, 1)]).zip(SEED * 1000..);
        let playing: Vec<_> = seats
            .map(|((game, side), seed)| {
                let (addresses, acknowledged) = (&addresses, &acknowledged);
                scope.spawn(move || Player::new(game, side, seed).play(addresses, acknowledged))
            })
            .collect();
        // Crashes follow the count of moves, not the time, so that each comes in the middle of play.
        for crash in 1..=CRASHES {
            eventually(|| (acknowledged.load(Relaxed) > crash * GAMES * PLIES / (CRASHES + 4)).then_some(()));
            if let Some(postgres) = database.server.as_ref().filter(|_| crash % 3 == 0) {
                postgres.crash();
                postgres.start();
            } else {
                drop(nodes.remove(0));
                nodes.push(serve());
                *addresses.write().unwrap() = nodes.iter().map(|node| node.address().to_owned()).collect();
            }
        }
        playing.into_iter().map(|player| player.join().unwrap()).collect()
    });

    drop(nodes);
    let fresh = serve();
    let mut total = 0;
    for (game, pair) in games.iter().zip(players.chunks(2)) {
        let state = fresh.state(game);
        total += state["moves"].as_array().unwrap().len();
        for player in pair {
            assert_eq!(json!(player.moves), state["moves"]);
            assert_has(&player.standing, json!({ "fen": state["fen"], "status": state["status"] }));
            for (ply, uci) in &player.acknowledged {
                assert_eq!(state["moves"][ply], *uci);
            }
        }
    }
    let stored = database.column("SELECT entries FROM log").iter().filter(|step| step.contains(r#""moved""#)).count();
    assert_eq!((stored, acknowledged.into_inner()), (total, total));
    assert!(players.iter().all(|player| player.connections > 1));
}

/// Follows the socket's protocol as the page does, over a connection that misbehaves.
struct Player<'a> {
    game: &'a Game,
    side: usize,
    rng: StdRng,
    moves: Vec<Value>,
    standing: Value,
    unconfirmed: Option<(usize, Value)>,
    acknowledged: Vec<(usize, Value)>,
    connections: usize,
}

impl<'a> Player<'a> {
    fn new(game: &'a Game, side: usize, seed: u64) -> Player<'a> {
        let rng = StdRng::seed_from_u64(seed);
        Player {
            game,
            side,
            rng,
            moves: Vec::new(),
            standing: Value::Null,
            unconfirmed: None,
            acknowledged: Vec::new(),
            connections: 0,
        }
    }

    fn play(mut self, addresses: &RwLock<Vec<String>>, count: &AtomicUsize) -> Player<'a> {
        let started_at = Instant::now();
        while !self.is_done() {
            assert!(started_at.elapsed() < 4 * TIMEOUT, "stuck at ply {}", self.moves.len());
            let address = addresses.read().unwrap().choose(&mut self.rng).unwrap().clone();
            if self.play_on_one_connection(&address, count).is_none() {
                thread::sleep(Duration::from_millis(30));
            }
        }
        self
    }

    fn is_done(&self) -> bool {
        let is_over = self.standing["status"].as_str().is_some_and(|status| status != "ongoing");
        self.unconfirmed.is_none() && (is_over || self.moves.len() >= PLIES)
    }

    /// Returns `None` when the connection is lost. It never reconnects just because of silence, which would hide a lost update.
    fn play_on_one_connection(&mut self, address: &str, count: &AtomicUsize) -> Option<()> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://{address}{}", self.game.path("/ws")), stream).ok()?;
        socket.get_ref().set_read_timeout(Some(RESEND_AFTER)).unwrap();
        socket.send(Message::text(json!({ "type": "sit", "token": self.game.mover(self.side) }).to_string())).ok()?;
        self.connections += 1;
        let (mut sent_at, mut moved_at) = (None::<Instant>, Instant::now());
        while !self.is_done() {
            assert!(moved_at.elapsed() < TIMEOUT, "no news at ply {}", self.moves.len());
            let ply = self.moves.len();
            if self.unconfirmed.is_none() && ply % 2 == self.side && !self.standing.is_null() {
                self.unconfirmed =
                    Some((ply, self.standing["legal"].as_array().unwrap().choose(&mut self.rng).unwrap().clone()));
                (sent_at, moved_at) = (None, Instant::now());
            }
            if self.unconfirmed.is_some() && sent_at.is_none_or(|at| at.elapsed() > RESEND_AFTER) {
                sent_at = Some(Instant::now());
                self.send_badly(&mut socket)?;
            }
            match socket.read() {
                Ok(Message::Text(text)) => self.receive(&serde_json::from_str(&text).unwrap(), count)?,
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {}
                Err(_) => return None,
            }
        }
        Some(())
    }

    fn send_badly(&mut self, socket: &mut WebSocket<TcpStream>) -> Option<()> {
        let act = |(ply, uci): &(usize, Value)| {
            let (seat, action) = (["host", "guest"][self.side], move_at(uci.as_str().unwrap(), *ply));
            Message::text(json!({ "type": "act", "id": ply, "seat": seat, "action": action }).to_string())
        };
        let message = act(self.unconfirmed.as_ref()?);
        match self.rng.random_range(0..12) {
            // Dropped.
            0 => return Some(()),
            // Delayed.
            1 => thread::sleep(Duration::from_millis(self.rng.random_range(0..100))),
            // Repeated.
            2 => socket.send(message.clone()).ok()?,
            // An old one arrives again.
            3 => socket.send(self.acknowledged.choose(&mut self.rng).map_or(message.clone(), act)).ok()?,
            // The connection goes before the answer comes.
            4 => return socket.send(message).ok().and(None),
            _ => {}
        }
        socket.send(message).ok()
    }

    fn receive(&mut self, message: &Value, count: &AtomicUsize) -> Option<()> {
        match message["type"].as_str().unwrap() {
            "game" => {
                assert!(
                    message["standing"]["seq"].as_u64() >= self.standing["seq"].as_u64(),
                    "the game went backwards"
                );
                self.moves.truncate(message["keep"].as_u64().unwrap() as usize);
                self.moves.extend(message["plies"].as_array().unwrap().iter().map(|ply| ply["uci"].clone()));
                self.standing = crate::support::standing_after(&self.standing, message);
            }
            // The acknowledgement itself is dropped now and then.
            "done" if self.rng.random_ratio(11, 12) => {
                if let Some(confirmed) = self.unconfirmed.take_if(|(ply, _)| message["id"] == *ply) {
                    self.acknowledged.push(confirmed);
                    count.fetch_add(1, Relaxed);
                }
            }
            "refused" => {
                assert_eq!(message["why"]["code"], "unavailable", "{message}");
                // A refusal with no id is for the token. This socket then has no seat, so reconnect.
                message["id"].as_u64()?;
            }
            _ => {}
        }
        Some(())
    }
}
