//! The routes that read a PGN for the page.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use flate2::{Compression, write::GzEncoder};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Database, Node, answer, assert_has, assert_refused};

fn send(node: &Node, route: &str, pgn: impl Into<Vec<u8>>) -> (u16, Value) {
    answer(node.request(Method::POST, &format!("/api/pgn/{route}")).body(pgn.into()))
}

#[test]
fn a_listing_has_each_game_or_its_fault() {
    let database = Database::sqlite();
    let node = database.serve();
    let (status, listing) = send(&node, "games", b"[White \"Wei\xdf\"] 1. Sf3 1-0\r[White \"B\"]\r1. e4 e4 *");
    assert_eq!(status, 200);
    let [read, faulty] = &listing["games"].as_array().unwrap()[..] else { panic!("{listing}") };
    assert_has(read, json!({ "tags": [["White", "Weiß"]], "result": "1-0", "plies": 1, "fault": null }));
    assert!(read["pgn"].as_str().unwrap().ends_with("\n1. Nf3 1-0\n\n"));
    assert_has(&faulty["fault"], json!({ "line": 3, "column": 7, "token": "e4", "before": "1. e4 ", "after": " *" }));
    assert!(send(&node, "games?language=hu", "1. e4 e5 2. Hf3").1["games"][0]["pgn"].to_string().contains("Nf3"));
    assert_refused(send(&node, "games?language=xx", ""), (400, "malformed"), "not a known language");
}

#[test]
fn a_game_comes_with_every_position() {
    let database = Database::sqlite();
    let node = database.serve();
    let (_, game) = send(&node, "game", "{Hi} 1. e4! {[%clk 0:01:00] [%eval #2]} (1. d4 --) *");
    let first = &game["line"]["plies"][0];
    assert_has(first, json!({ "glyphs": [1], "clock_ms": 60_000, "mate": 2, "number": 1, "color": "white" }));
    let pass = &first["variations"][0]["plies"][1];
    assert_eq!((&game["line"]["preface"], &pass["played"]), (&json!(["Hi"]), &Value::Null));
    assert_eq!(pass["after"]["fen"], "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 1 2");
    assert_refused(send(&node, "game", "1. e4 Nf7"), (422, "bad_pgn"), "Line 1, column 7");
    assert_refused(send(&node, "game", ""), (400, "malformed"), "no game");

    let deepest = format!("1. e4 {}{}", "(1. d4 ".repeat(255), ")".repeat(255));
    assert_eq!(node.request(Method::POST, "/api/pgn/game").body(deepest).send().unwrap().status(), 200);
}

#[test]
fn a_compressed_file_is_unpacked_within_the_limit() {
    let database = Database::sqlite();
    let node = database.serve();
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(b"1. e4 e5 1-0").unwrap();
    let gzip = encoder.finish().unwrap();
    assert_has(&send(&node, "games", &gzip[..]).1["games"][0], json!({ "result": "1-0", "plies": 2 }));
    assert_eq!(send(&node, "game", &gzip[..]).1["result"], "1-0");
    assert_refused(send(&node, "games", &gzip[..gzip.len() - 9]), (400, "malformed"), "cut short");
    assert_refused(send(&node, "games", "%PDF-1.7"), (400, "malformed"), "it is a PDF");
    let mut wrong_checksum = gzip.clone();
    wrong_checksum[gzip.len() - 8] ^= 1;
    for (language, causes) in [
        ("fr", ["incomplet", "abîmé", "est un PDF"]),
        ("de", ["unvollständig", "beschädigt", "ist ein PDF"]),
        ("es", ["incompleto", "dañado", "es un PDF"]),
    ] {
        for (file, cause) in [&gzip[..gzip.len() / 2], &wrong_checksum, b"%PDF-1.7"].into_iter().zip(causes) {
            let request = node.request(Method::POST, "/api/pgn/games").header("Accept-Language", language);
            assert_refused(answer(request.body(file.to_vec())), (400, "malformed"), cause);
        }
    }
    let large = zstd::encode_all(&vec![b' '; (16 << 20) + 1][..], 1).unwrap();
    assert_refused(send(&node, "games", large), (413, "too_large"), "unpacked");
}

#[test]
fn a_game_with_too_many_variations_is_listed_as_a_fault() {
    let database = Database::sqlite();
    let node = database.serve();
    let (_, listing) = send(&node, "games", format!("1. e4 {} *\n1. d4 *", "(d4) ".repeat(25_000)));
    assert!(listing["games"][0]["fault"]["message"].as_str().unwrap().contains("25000 plies"));
    assert_eq!(listing["games"][1]["plies"], 1);
}

#[test]
fn too_much_is_refused() {
    let database = Database::sqlite();
    let node = database.serve();
    assert_refused(send(&node, "games", "[Event \"\"]\n*\n".repeat(25_001)), (413, "too_large"), "25000 games");
    assert_refused(send(&node, "game", "Nf3 Nf6 Ng1 Ng8 ".repeat(6251)), (413, "too_large"), "25000 plies");

    let mut large = TcpStream::connect(node.address()).unwrap();
    write!(large, "POST /api/pgn/games HTTP/1.1\r\nHost: here\r\nContent-Length: {}\r\n\r\n", (16 << 20) + 1).unwrap();
    let mut status = [0; 12];
    large.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn an_upload_that_stalls_keeps_nobody_waiting() {
    let database = Database::sqlite();
    let node = database.serve();
    let stall = |_| {
        let mut slow = TcpStream::connect(node.address()).unwrap();
        write!(slow, "POST /api/pgn/games HTTP/1.1\r\nHost: here\r\nContent-Length: 16000000\r\n\r\n1. e4").unwrap();
        slow
    };
    let _stalled: Vec<TcpStream> = (0..20).map(stall).collect();
    assert_eq!(send(&node, "games", "1. d4").0, 200);
}
