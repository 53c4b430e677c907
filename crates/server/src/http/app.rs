//! The state that every route shares.

use std::{net::SocketAddr, sync::Arc};

use tokio::sync::watch;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{address::LocalName, imports::Imports, limits::Limits, proxies::Proxies, upload::Uploads};
use crate::{
    analysis::Analyser,
    bots::Bots,
    clubs::Clubs,
    common::TimeoutScale,
    compute::Pool,
    games::GameCache,
    homework::HomeworkSets,
    hub::Topics,
    library::Library,
    lists::Lists,
    meetings::Meetings,
    personal_data::PersonalData,
    players::{Devices, Players},
    preparation::Preparer,
    push::Push,
    puzzles::Puzzles,
    ratings::Ratings,
    store::Store,
    tournaments::Tournaments,
    weaknesses::WeaknessFinder,
};

/// The parts of the server that routes call. It has no behaviour: a handler passes on only the parts that are needed.
pub struct App {
    pub games: Arc<GameCache>,
    pub players: Arc<Players>,
    pub devices: Devices,
    pub lists: Arc<Lists>,
    pub ratings: Arc<Ratings>,
    pub personal_data: Arc<PersonalData>,
    pub clubs: Arc<Clubs>,
    pub tournaments: Arc<Tournaments>,
    pub meetings: Arc<Meetings>,
    pub homework: HomeworkSets,
    pub library: Arc<Library>,
    pub imports: Imports,
    pub preparer: Preparer,
    pub push: Arc<Push>,
    pub puzzles: Arc<Puzzles>,
    pub weaknesses: WeaknessFinder,
    pub topics: Arc<Topics>,
    pub analyser: Analyser,
    pub bots: Arc<Bots>,
    pub store: Arc<Store>,
    /// The pool for bots, hints and exercises.
    pub play_pool: Arc<Pool>,
    /// The address that the server listens on.
    pub address: SocketAddr,
    pub local_name: watch::Receiver<LocalName>,
    pub proxies: Proxies,
    pub limits: Limits,
    pub timeout_scale: TimeoutScale,
    pub uploads: Uploads,
    /// The connections, sockets and actions in progress. A server that is stopping waits for them.
    pub tasks: TaskTracker,
    /// Cancelled when the server begins to stop. That ends every socket and every bot's search.
    pub shutdown: CancellationToken,
}
