//! The server inside this process, which runs the games at one keyboard and against the computer.

use std::{net::Ipv4Addr, path::Path};

use tempfile::TempDir;
use tokio::{sync::oneshot, task::JoinHandle};
use touchmove_server::{Config, Server};

use crate::{process::error::CommandError, terminal::client::Address};

/// It holds one series, so the clocks of every other stand still, and any number of terminals can play at once.
pub struct LocalServer {
    pub address: Address,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
    _scratch: Option<TempDir>,
}

impl LocalServer {
    /// Without a folder, the games last only as long as the server.
    pub async fn start(folder: Option<&Path>) -> Result<LocalServer, CommandError> {
        let (database, scratch) = match folder {
            Some(folder) => (folder.to_owned(), None),
            None => {
                let no_room =
                    |error| CommandError::Usage(format!("Cannot make a temporary folder for the game: {error}."));
                let scratch = TempDir::with_prefix("touchmove-").map_err(no_room)?;
                (scratch.path().to_owned(), Some(scratch))
            }
        };
        let mut config = Config::new((Ipv4Addr::LOCALHOST, 0).into(), database.join("games.db"));
        config.rate_limit = false;
        let server = Server::start(config).await?;
        let address = server.url().parse().expect("a server's own address is one");
        let (stop, stopped) = oneshot::channel();
        let serving = tokio::spawn(server.run_until(async { stopped.await.unwrap_or_default() }));
        Ok(LocalServer { address, stop, serving, _scratch: scratch })
    }

    pub async fn close(self) {
        drop(self.stop);
        let _ = self.serving.await;
    }
}
