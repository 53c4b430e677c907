//! Taking connections, with a bound on how many there are and on how long a slow one can stay.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{Router, http::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::{interval, sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::{app::App, connection::Connection, routes::router};

const MAX_HEAD_BYTES: usize = 32 * 1024;
/// For a request's head to arrive, counted from the connection or the answer before.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
/// After this a connection takes no further request, and after as long again it is cut. Sockets are exempt.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(60);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(8);
const REFUSAL_TIMEOUT: Duration = Duration::from_millis(200);

/// Serves until `stop` completes, then finishes what is under way.
pub async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    let (router, mut stop, mut eviction) = (router(app.clone()), pin!(stop), interval(CONNECTION_LIFETIME));
    // Refusing takes a descriptor too, so only a few are refused politely at a time.
    let refusing = Arc::new(tokio::sync::Semaphore::new(16));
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
            // Most likely there are no descriptors left, and asking again at once would spin.
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        match Connection::admit(peer.ip().to_canonical(), &app.limits, &app.proxies) {
            Ok(connection) => {
                app.tasks.spawn(serve_connection(stream, connection, router.clone(), app.shutdown.clone()));
            }
            Err(error) => {
                let (answer, permit) = (error.to_raw_response(), refusing.clone().try_acquire_owned());
                if let Ok(permit) = permit {
                    tokio::spawn(async move { (timeout(REFUSAL_TIMEOUT, refuse(stream, answer)).await, permit) });
                }
            }
        }
    }
    drop(listener);
    app.shutdown.cancel();
    app.tasks.close();
    let _ = timeout(DRAIN_TIMEOUT, app.tasks.wait()).await;
}

async fn serve_connection(stream: TcpStream, connection: Connection, router: Router, shutdown: CancellationToken) {
    let _ = stream.set_nodelay(true);
    let connection = Arc::new(connection);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_header_size(MAX_HEAD_BYTES);
    // Room to see that a head is too long, and little more.
    http.max_buf_size(MAX_HEAD_BYTES + 1);
    let mut serving = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut serving => return,
        _ = timeout(CONNECTION_LIFETIME, shutdown.cancelled()) => serving.as_mut().graceful_shutdown(),
    }
    let _ = timeout(CONNECTION_LIFETIME, serving).await;
}

async fn refuse(mut stream: TcpStream, answer: String) -> io::Result<u64> {
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and the answer could be lost.
    io::copy(&mut stream, &mut io::sink()).await
}
