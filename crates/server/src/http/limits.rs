//! How much one visitor may ask. A class of forty behind one address stays far inside every limit.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex},
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use touchmove_protocol::Action;

use super::error::{ApiError, Capacity};
use crate::common::lock;

/// In bytes, for the body of a request and for a message on a socket.
pub const MAX_BODY_BYTES: usize = 8 * 1024;

const REQUESTS: Quota = quota(200, 2000);
const NEW_GAMES: Quota = quota(1, 400);
/// For each socket, not each address, so that one flood cannot hold up a classmate's move.
const MESSAGES: Quota = quota(20, 200);
const CONNECTIONS_PER_ADDRESS: u32 = 1000;
const SOCKETS_PER_ADDRESS: u32 = 400;
const MAX_CONNECTIONS: u64 = 250_000;
/// File descriptors that visitors may not take, so that the database always has some.
const SPARE_FILES: u64 = 64;

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

pub struct Limits {
    room: Arc<Semaphore>,
    per_address: Option<PerAddress>,
}

struct PerAddress {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    connections: Arc<Tally>,
    sockets: Arc<Tally>,
}

impl Limits {
    pub fn new(limit_addresses: bool) -> Limits {
        let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + SPARE_FILES).unwrap_or(1024);
        let per_address = limit_addresses.then(|| PerAddress {
            requests: RateLimiter::keyed(REQUESTS),
            new_games: RateLimiter::keyed(NEW_GAMES),
            connections: Arc::default(),
            sockets: Arc::default(),
        });
        Limits {
            room: Arc::new(Semaphore::new(files.saturating_sub(SPARE_FILES).clamp(1, MAX_CONNECTIONS) as usize)),
            per_address,
        }
    }

    pub fn count_request(&self, from: IpAddr) -> Result<(), ApiError> {
        let is_over =
            self.per_address.as_ref().is_some_and(|limits| limits.requests.check_key(&network(from)).is_err());
        if is_over { Err(ApiError::TooMany("requests")) } else { Ok(()) }
    }

    pub fn count_new_game(&self, from: IpAddr) -> Result<(), ApiError> {
        let is_over =
            self.per_address.as_ref().is_some_and(|limits| limits.new_games.check_key(&network(from)).is_err());
        if is_over { Err(ApiError::TooMany("new games")) } else { Ok(()) }
    }

    /// A rematch is a new game too.
    pub fn count_action(&self, from: IpAddr, action: &Action) -> Result<(), ApiError> {
        if let Action::Rematch = action { self.count_new_game(from) } else { Ok(()) }
    }

    pub fn take_room(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        self.room.clone().try_acquire_owned().map_err(|_| ApiError::Full(Capacity::Connections))
    }

    pub fn count_connection(&self, from: IpAddr) -> Result<Option<Counted>, ApiError> {
        self.per_address
            .as_ref()
            .map(|limits| limits.connections.add(from, CONNECTIONS_PER_ADDRESS, "connections"))
            .transpose()
    }

    pub fn count_socket(&self, from: IpAddr) -> Result<Option<Counted>, ApiError> {
        self.per_address.as_ref().map(|limits| limits.sockets.add(from, SOCKETS_PER_ADDRESS, "open games")).transpose()
    }

    pub fn message_limiter(&self) -> Option<DefaultDirectRateLimiter> {
        self.per_address.as_ref().map(|_| RateLimiter::direct(MESSAGES))
    }

    pub fn forget_quiet_addresses(&self) {
        for limiter in self.per_address.iter().flat_map(|limits| [&limits.requests, &limits.new_games]) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// One household has a whole IPv6 /64, so that counts as one address.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// How many of something each address holds.
#[derive(Default)]
struct Tally(Mutex<HashMap<IpAddr, u32>>);

/// Counts against an address until it is dropped.
pub struct Counted(Arc<Tally>, IpAddr);

impl Tally {
    fn add(self: &Arc<Self>, from: IpAddr, most: u32, what: &'static str) -> Result<Counted, ApiError> {
        let mut counts = lock(&self.0);
        let count = counts.entry(network(from)).or_default();
        if *count >= most {
            return Err(ApiError::TooMany(what));
        }
        *count += 1;
        Ok(Counted(self.clone(), network(from)))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = lock(&self.0.0);
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}
