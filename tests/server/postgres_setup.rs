//! Connecting to PostgreSQL: TLS, encodings and start-up parameters.

use std::{
    io::{Read, Write},
    net::TcpListener,
    process::Stdio,
};

use crate::support::*;

#[test]
fn a_request_for_tls_never_falls_back_to_plain_text_and_a_database_must_be_utf8() {
    let database = Database::postgres();
    let serve = |url: &str, mode: &str| {
        run(touchmove().env("PGSSLMODE", mode).args(["--no-open", "--listen", "127.0.0.1:0", "--db", url]))
    };
    for (query, mode, cause) in [
        ("?ssl=true", "", "does not support TLS"),
        ("?sslmod=require", "", "\"sslmod\""),
        ("?sslmode=requir", "", "sslmode"),
        ("", "requir", "PGSSLMODE"),
    ] {
        let (status, message) = serve(&(database.location() + query), mode);
        assert!(status == 2 && message.contains(cause) && !message.contains("hunter2"), "{message}");
    }

    database.column("CREATE DATABASE postgres_latin ENCODING 'LATIN1' TEMPLATE template0");
    let (status, message) = serve(&(database.location() + "_latin"), "");
    assert!(status == 2 && message.contains("LATIN1") && message.contains("UTF8"), "{message}");
}

#[test]
fn only_start_up_parameters_that_pgbouncer_accepts_are_sent() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = Database::url(listener.local_addr().unwrap().port());
    let mut process = touchmove().args(["export", "--db", &url]).stderr(Stdio::null()).spawn().unwrap();
    let mut stream = listener.accept().unwrap().0;
    let mut length = [0; 4];
    // The request for TLS, which is declined.
    stream.read_exact(&mut [0; 8]).unwrap();
    stream.write_all(b"N").unwrap();
    stream.read_exact(&mut length).unwrap();
    let mut message = vec![0; u32::from_be_bytes(length) as usize - 4];
    stream.read_exact(&mut message).unwrap();
    drop(stream);
    process.wait().unwrap();

    let names: Vec<&str> =
        str::from_utf8(&message[4..]).unwrap().trim_end_matches('\0').split('\0').step_by(2).collect();
    assert_eq!(names, ["user", "database", "DateStyle", "client_encoding", "TimeZone", "application_name"]);
}
