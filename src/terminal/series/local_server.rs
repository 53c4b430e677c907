//! The server inside this process, which runs the games at one keyboard and against the computer.

use std::{net::Ipv4Addr, path::Path};

use tempfile::TempDir;
use tokio::{sync::oneshot, task::JoinHandle};
use touchmove_server::{Config, Server};

use crate::{process::error::CommandError, terminal::client::Address};

/// A server for one series, with its own database. So the other series' clocks stay stopped, and any number of
/// terminals can play at once.
pub struct LocalServer {
    pub address: Address,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
    _temporary_folder: Option<TempDir>,
}

impl LocalServer {
    /// Starts it on a free loopback port. Without a `folder`, the games last only as long as the server.
    pub async fn start(folder: Option<&Path>) -> Result<LocalServer, CommandError> {
        let (database, temporary) = match folder {
            Some(folder) => (folder.to_owned(), None),
            None => {
                let to_error =
                    |error| CommandError::Usage(format!("Cannot make a temporary folder for the game: {error}."));
                let temporary = TempDir::with_prefix("touchmove-").map_err(to_error)?;
                (temporary.path().to_owned(), Some(temporary))
            }
        };
        let mut config = Config::new((Ipv4Addr::LOCALHOST, 0).into(), database.join("games.db"));
        config.rate_limit = false;
        let server = Server::start(config).await?;
        let address = server.url().parse().expect("a server's own URL is a valid address");
        let (stop, stopped) = oneshot::channel();
        let serving = tokio::spawn(server.run_until(async { stopped.await.unwrap_or_default() }));
        Ok(LocalServer { address, stop, serving, _temporary_folder: temporary })
    }

    pub async fn close(self) {
        drop(self.stop);
        let _ = self.serving.await;
    }
}
