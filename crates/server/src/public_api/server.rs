//! Starting and running a server.

use std::{ffi::OsString, io, net::SocketAddr, num::NonZeroU32, sync::Arc};

use futures_util::future::OptionFuture;
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::{mpsc, watch},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    error::{Cause, Error},
    location::parse_location,
};
use crate::{
    analysis::Analyser,
    bots::{Bots, EngineConfig},
    clubs::Clubs,
    common::TimeoutScale,
    compute::Pool,
    games::{Alert, Games, RefusedMove},
    homework::HomeworkSets,
    http::{
        self, App, Imports, Limits, Proxies, Uploads,
        address::{self, LanAddress, LocalName},
    },
    hub::Peers,
    library::{DEFAULT_LIBRARY_MB, Library},
    lists::Lists,
    mdns::Announcer,
    meetings::Meetings,
    personal_data::PersonalData,
    players::{Devices, Players},
    preparation::Preparer,
    push::{self, Push},
    puzzles::Puzzles,
    ratings::Ratings,
    store::{Access, Location, Store},
    tournaments::Tournaments,
    weaknesses::WeaknessFinder,
};

const REFUSED_MOVES_QUEUE_LENGTH: usize = 4096;

/// How to serve. Start from [`Config::new`] and change the fields.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The SQLite file, which is created if it is missing, or a `postgres://` address.
    pub database: OsString,
    /// Whether the limits on each address and socket apply. They do by default.
    pub rate_limit: bool,
    /// The addresses or networks (`10.0.0.0/8`) of the proxies whose `X-Forwarded-*` headers are trusted.
    pub trusted_proxies: Vec<String>,
    /// UCI engines to offer as opponents.
    pub engines: Vec<EngineConfig>,
    /// Whether to announce [`LOCAL_NAME`](crate::LOCAL_NAME) on the local network. By default it does not.
    pub announce_name: bool,
    /// How many megabytes each player may store in the games library.
    pub library_mb: u32,
    /// For tests only: divides the time-outs for slow clients, absent players and idle games.
    #[doc(hidden)]
    pub timeout_divisor: NonZeroU32,
    /// For tests only: a push service on loopback that may be called with plain HTTP.
    #[doc(hidden)]
    pub test_push_service: Option<SocketAddr>,
}

impl Config {
    /// A configuration with the defaults.
    pub fn new(listen: SocketAddr, database: impl Into<OsString>) -> Config {
        Config {
            listen,
            database: database.into(),
            rate_limit: true,
            trusted_proxies: Vec::new(),
            engines: Vec::new(),
            announce_name: false,
            library_mb: DEFAULT_LIBRARY_MB,
            timeout_divisor: NonZeroU32::MIN,
            test_push_service: None,
        }
    }
}

/// A server that has its address and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    database: Location,
    store: Arc<Store>,
    games: Games,
    alerts: mpsc::Receiver<Alert>,
    refused_moves: mpsc::Receiver<RefusedMove>,
    announcer: Option<Announcer>,
    app: Arc<App>,
}

impl Server {
    /// Binds the address and opens the database. Connections wait until [`Server::run_until`] is called.
    pub async fn start(config: Config) -> Result<Server, Error> {
        let cannot_listen = |error| Error::new(Cause::Listen(config.listen, error));
        let listener = listen(config.listen).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let no_threads = |error| Error::new(Cause::Threads(error));
        let play_pool = Arc::new(Pool::for_spare_cores().map_err(no_threads)?);
        let proof_pool = Pool::with_threads(1).map_err(no_threads)?;
        let bots = Arc::new(Bots::start(&config.engines, play_pool.clone()).await?);

        let database = parse_location(&config.database)?;
        let cannot_open = |error| Error::new(Cause::Open(database.to_string(), error));
        let store = Arc::new(Store::open(&database, Access::Serve).await.map_err(cannot_open)?);
        if let Some(bus) = store.bus() {
            bus.sync_clock().await;
        }

        let shutdown = CancellationToken::new();
        let timeout_scale = TimeoutScale(config.timeout_divisor);
        let peers = Arc::new(Peers::new(store.bus(), shutdown.clone()));
        let (alert_sender, alerts) = mpsc::channel(push::QUEUE_LENGTH);
        let (refusal_sender, refused_moves) = mpsc::channel(REFUSED_MOVES_QUEUE_LENGTH);
        let games = Games::new(
            store.clone(),
            peers.clone(),
            bots.clone(),
            proof_pool,
            alert_sender,
            refusal_sender,
            timeout_scale,
            shutdown.clone(),
        );
        let analyser =
            Analyser::new(games.analysis_guard.clone(), store.clone(), play_pool.clone()).map_err(no_threads)?;
        let players = Arc::new(Players::new(store.clone(), peers.clone()));
        let lists = Arc::new(Lists::new(store.clone(), games.cache.clone()));
        let ratings = Arc::new(Ratings::new(store.clone()));
        let puzzles = Arc::new(Puzzles::new(store.clone(), play_pool.clone()));
        let library = Arc::new(Library::for_server(store.clone(), config.library_mb).map_err(no_threads)?);
        let personal_data = Arc::new(PersonalData {
            store: store.clone(),
            peers: peers.clone(),
            players: players.clone(),
            games: games.cache.clone(),
            lists: lists.clone(),
            ratings: ratings.clone(),
            puzzles: puzzles.clone(),
            library: library.clone(),
        });
        let clubs = Arc::new(Clubs::new(peers.clone(), personal_data.clone()));
        let tournaments = Arc::new(Tournaments::new(store.clone(), peers.clone(), clubs.clone(), games.cache.clone()));
        let meetings = Arc::new(Meetings::new(
            store.clone(),
            peers.clone(),
            players.clone(),
            clubs.clone(),
            games.cache.clone(),
            tournaments.clone(),
        ));
        let homework = HomeworkSets {
            store: store.clone(),
            peers: peers.clone(),
            puzzles: puzzles.clone(),
            pool: play_pool.clone(),
        };
        let preparer = Preparer::new(store.clone(), library.clone(), lists.clone()).map_err(no_threads)?;
        let (name_sender, local_name) = watch::channel(LocalName::NotAnnounced);
        let announcer = config.announce_name.then(|| Announcer::new(address, name_sender));
        let app = Arc::new(App {
            devices: Devices::new(players.clone()),
            players,
            lists,
            ratings,
            personal_data,
            clubs,
            tournaments,
            meetings,
            homework,
            library,
            imports: Imports::new().map_err(no_threads)?,
            preparer,
            push: Arc::new(Push::new(store.clone(), config.test_push_service, timeout_scale)),
            puzzles,
            weaknesses: WeaknessFinder::new(store.clone(), timeout_scale),
            topics: peers.topics().clone(),
            games: games.cache.clone(),
            analyser,
            bots,
            store: store.clone(),
            play_pool,
            address,
            local_name,
            proxies: Proxies::parse(&config.trusted_proxies)?,
            limits: Limits::new(config.rate_limit),
            timeout_scale,
            uploads: Uploads::default(),
            tasks: TaskTracker::new(),
            shutdown,
        });
        Ok(Server { listener, address, database, store, games, alerts, refused_moves, announcer, app })
    }

    /// Where the games are kept, without any password.
    pub fn database(&self) -> String {
        self.database.to_string()
    }

    /// The address of the page for a browser on this machine.
    pub fn url(&self) -> String {
        address::local_url(self.address)
    }

    /// Where other devices may find the page, the likeliest first. Empty if the server listens only on loopback.
    pub fn lan_addresses(&self) -> Vec<LanAddress> {
        address::lan_addresses(self.address)
    }

    /// Follows the announcement of the name, which begins with [`Server::run_until`] and takes about a second.
    pub fn local_name(&self) -> watch::Receiver<LocalName> {
        self.app.local_name.clone()
    }

    /// Serves until `stop` completes, then answers the requests under way and closes the database.
    pub async fn run_until(self, stop: impl Future<Output = ()> + Send + 'static) {
        let app = self.app.clone();
        let background = tokio::spawn(async move {
            tokio::join!(
                self.games.run(),
                app.ratings.run(),
                app.library.run(),
                app.weaknesses.run(),
                app.meetings.count_refusals(self.refused_moves),
                app.players.watch_revocations(),
                app.push.run(self.alerts)
            )
        });
        let stopping = self.app.shutdown.clone().cancelled_owned();
        let announce = OptionFuture::from(self.announcer.map(|announcer| tokio::spawn(announcer.run_until(stopping))));
        let _ = tokio::join!(http::serve(self.listener, self.app, stop), announce);
        background.abort();
        self.store.close().await;
    }
}

/// Uses a long backlog, since every page reconnects at once after a restart.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows the same option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}
