//! Touchmove's server: the HTTP interface, live games, their storage and the embedded page.
//!
//! ```no_run
//! # async fn serve() -> Result<(), touchmove_server::Error> {
//! use touchmove_server::{Config, Server};
//!
//! let server = Server::start(Config::new(([127, 0, 0, 1], 6464).into(), "games.db")).await?;
//! println!("{}", server.url());
//! server.run_until(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

mod address;
mod http;
mod live;
mod problem;
mod protocol;
mod secret;
mod store;
mod table;
mod time;

use std::{ffi::OsString, io, net::SocketAddr, sync::Arc};

use tokio::net::TcpListener;

use crate::{live::Games, store::Store};

/// How to serve. Start from [`Config::new`] and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The SQLite file, which is created if it is missing.
    pub database: OsString,
    /// Whether each address's rate of requests is limited. It is by default.
    pub rate_limit: bool,
}

impl Config {
    /// A configuration with the defaults.
    pub fn new(listen: SocketAddr, database: impl Into<OsString>) -> Config {
        Config { listen, database: database.into(), rate_limit: true }
    }
}

/// Why the server cannot start. It displays as a sentence that names the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("Cannot listen on {0}: {1}.")]
    Listen(SocketAddr, io::Error),
    #[error("Cannot open the database {0}: {1}.")]
    Database(String, store::OpenError),
}

impl Error {
    /// Whether another program is listening on the address.
    pub fn is_address_in_use(&self) -> bool {
        matches!(&self.0, Cause::Listen(_, error) if error.kind() == io::ErrorKind::AddrInUse)
    }
}

/// A server that has its address and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<http::App>,
}

impl Server {
    /// Takes the address and opens the database. Visitors wait until [`Server::run_until`] is called.
    pub async fn start(config: Config) -> Result<Server, Error> {
        let cannot_listen = |error| Error(Cause::Listen(config.listen, error));
        let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let cannot_open = |error| Error(Cause::Database(config.database.display().to_string(), error));
        let store = Store::open(&config.database).await.map_err(cannot_open)?;
        let app = http::App::new(Games::new(store), address::lan_url(address), &config);
        Ok(Server { listener, address, app: Arc::new(app) })
    }

    /// The address of the page for a browser on this machine.
    pub fn url(&self) -> String {
        address::local_url(self.address)
    }

    /// The address of the page for other devices, if the server listens beyond loopback and has one.
    pub fn lan_url(&self) -> Option<&str> {
        self.app.lan_url.as_deref()
    }

    /// Serves until `stop` completes, then answers the requests under way and closes the database.
    pub async fn run_until(self, stop: impl Future<Output = ()> + Send + 'static) {
        let games = self.app.games.clone();
        tokio::select! {
            () = http::serve(self.listener, self.app, stop) => {}
            () = games.keep_time() => {}
        }
        games.close().await;
    }
}
