//! The state that every route shares.

use std::{net::SocketAddr, sync::Arc};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{limits::Limits, proxies::Proxies, upload::Uploads};
use crate::{analysis::Analyser, bots::Bots, compute::Pool, games::GameCache, store::Store};

/// The parts of the server that the routes call.
pub struct Backend {
    pub games: Arc<GameCache>,
    /// Cancelled when the server begins to stop. That ends every socket and every bot's search.
    pub shutdown: CancellationToken,
    pub analyser: Arc<Analyser>,
    pub bots: Arc<Bots>,
    pub store: Arc<Store>,
    /// The pool for bots, hints and exercises.
    pub play_pool: Arc<Pool>,
}

/// The state that every route shares.
pub struct App {
    pub(super) games: Arc<GameCache>,
    /// Cancelled when the server begins to stop. That ends every socket and every bot's search.
    pub(super) shutdown: CancellationToken,
    pub(super) analyser: Arc<Analyser>,
    pub(super) bots: Arc<Bots>,
    pub(super) store: Arc<Store>,
    pub(super) play_pool: Arc<Pool>,
    pub(super) address: SocketAddr,
    pub(super) proxies: Proxies,
    pub(super) limits: Limits,
    pub(super) uploads: Uploads,
    /// Connections, sockets and actions under way, which a stopping server waits for.
    pub(super) tasks: TaskTracker,
}

impl App {
    pub fn new(backend: Backend, address: SocketAddr, proxies: Proxies, limits: Limits) -> App {
        let Backend { games, shutdown, analyser, bots, store, play_pool } = backend;
        let (uploads, tasks) = (Uploads::default(), TaskTracker::new());
        App { games, shutdown, analyser, bots, store, play_pool, address, proxies, limits, uploads, tasks }
    }

    /// Runs work in its own task, so that a client that hangs up cannot stop it between storing and telling.
    pub(super) async fn run_to_completion<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> T {
        match self.tasks.spawn(work).await.map_err(|error| error.try_into_panic()) {
            Ok(outcome) => outcome,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // The runtime is shutting down, and will drop this task too.
            Err(Err(_)) => std::future::pending().await,
        }
    }
}
