//! Accepts connections, and limits their number and how long a slow one can stay.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{Router, http::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{interval, sleep, timeout},
};
use tower::ServiceExt;

use super::{app::App, connection::Connection, routes::router};

/// Sending a refusal holds a file descriptor, so further connections over the limit are closed with no response.
const MAX_CONCURRENT_REFUSALS: usize = 16;
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// How long a request's head may take to arrive, from the start of the connection or from the previous response.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
/// After this long a connection takes no more requests, and after twice as long it is closed. WebSockets are
/// exempt, and so are the library's imports and downloads while they make progress.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(60);
/// How long a server that is stopping waits for the work in progress.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(8);
const REFUSAL_TIMEOUT: Duration = Duration::from_millis(200);

/// Serves until `stop` completes, then finishes the work in progress.
pub async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    let router = router(app.clone());
    let mut stop = pin!(stop);
    let mut eviction = interval(CONNECTION_LIFETIME);
    let refusing = Arc::new(Semaphore::new(MAX_CONCURRENT_REFUSALS));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = eviction.tick() => {
                app.limits.evict_idle_addresses();
                continue;
            }
            () = &mut stop => break,
        };
        let Ok((stream, peer)) = accepted else {
            // The likely cause is that no file descriptor is left, so retrying at once would spin.
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        match Connection::admit(peer.ip().to_canonical(), &app.limits, &app.proxies) {
            Ok(connection) => {
                app.tasks.spawn(serve_connection(stream, connection, router.clone(), app.clone()));
            }
            Err(error) => {
                let response = error.to_raw_response();
                if let Ok(permit) = refusing.clone().try_acquire_owned() {
                    tokio::spawn(async move {
                        let _ = timeout(REFUSAL_TIMEOUT, refuse(stream, response)).await;
                        drop(permit);
                    });
                }
            }
        }
    }
    drop(listener);
    app.shutdown.cancel();
    app.tasks.close();
    let _ = timeout(DRAIN_TIMEOUT, app.tasks.wait()).await;
}

async fn serve_connection(stream: TcpStream, connection: Connection, router: Router, app: Arc<App>) {
    let _ = stream.set_nodelay(true);
    let connection = Arc::new(connection);
    let for_requests = connection.clone();
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(for_requests.clone());
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(app.timeout_scale.apply(HEAD_TIMEOUT))
        .max_header_size(MAX_HEAD_BYTES);
    // The smallest buffer that can detect a head that is too long.
    http.max_buf_size(MAX_HEAD_BYTES + 1);
    let mut serving = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut serving => return,
        _ = timeout(CONNECTION_LIFETIME, app.shutdown.cancelled()) => serving.as_mut().graceful_shutdown(),
    }
    while timeout(CONNECTION_LIFETIME, &mut serving).await.is_err() && connection.take_progress() {}
}

async fn refuse(mut stream: TcpStream, response: String) -> io::Result<u64> {
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and the response could be lost.
    io::copy(&mut stream, &mut io::sink()).await
}
