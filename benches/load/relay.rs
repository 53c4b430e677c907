//! The baseline: axum passing each message to the other socket of its pair, with no rules and no disk.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::WebSocket},
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use tokio::net::TcpListener;

type Waiting = Arc<Mutex<HashMap<u32, WebSocket>>>;

pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("http://{}/", listener.local_addr().unwrap());
    let router = Router::new().route("/{pair}", get(upgrade)).with_state(Waiting::default());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}

async fn upgrade(State(waiting): State<Waiting>, Path(pair): Path<u32>, upgrade: WebSocketUpgrade) -> Response {
    // The same buffer as Touchmove's: the default of 128 KiB would slow the relay down.
    upgrade.read_buffer_size(256).on_upgrade(async move |mut second| {
        let mut first = {
            let mut waiting = waiting.lock().unwrap();
            let Some(first) = waiting.remove(&pair) else { return drop(waiting.insert(pair, second)) };
            first
        };
        loop {
            let passed = tokio::select! {
                Some(Ok(message)) = first.recv() => second.send(message).await,
                Some(Ok(message)) = second.recv() => first.send(message).await,
                else => return,
            };
            if passed.is_err() {
                return;
            }
        }
    })
}
