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

use super::error::{ApiError, Capacity, RateLimit};
use crate::common::lock;

/// In bytes, for the body of a request and for a message on a socket.
pub const MAX_BODY_BYTES: usize = 8 * 1024;

const REQUEST_QUOTA: Quota = quota(200, 2000);
const NEW_GAME_QUOTA: Quota = quota(1, 400);
/// For each socket, not each address, so that one flood cannot hold up a classmate's move.
const MESSAGE_QUOTA: Quota = quota(20, 200);
const MAX_CONNECTIONS_PER_ADDRESS: u32 = 1000;
const MAX_SOCKETS_PER_ADDRESS: u32 = 400;
const MAX_CONNECTIONS: u64 = 250_000;
/// File descriptors that visitors may not take, so that the database always has some.
const RESERVED_FILE_DESCRIPTORS: u64 = 64;

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

pub struct Limits {
    connection_permits: Arc<Semaphore>,
    per_address: Option<PerAddress>,
}

struct PerAddress {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    connections: Arc<AddressCounts>,
    sockets: Arc<AddressCounts>,
}

impl Limits {
    pub fn new(limit_addresses: bool) -> Limits {
        let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + RESERVED_FILE_DESCRIPTORS).unwrap_or(1024);
        let per_address = limit_addresses.then(|| PerAddress {
            requests: RateLimiter::keyed(REQUEST_QUOTA),
            new_games: RateLimiter::keyed(NEW_GAME_QUOTA),
            connections: Arc::default(),
            sockets: Arc::default(),
        });
        Limits {
            connection_permits: Arc::new(Semaphore::new(
                files.saturating_sub(RESERVED_FILE_DESCRIPTORS).clamp(1, MAX_CONNECTIONS) as usize,
            )),
            per_address,
        }
    }

    pub fn count_request(&self, from: IpAddr) -> Result<(), ApiError> {
        let is_over =
            self.per_address.as_ref().is_some_and(|limits| limits.requests.check_key(&network(from)).is_err());
        if is_over { Err(ApiError::RateLimited(RateLimit::Requests)) } else { Ok(()) }
    }

    pub fn count_new_game(&self, from: IpAddr) -> Result<(), ApiError> {
        let is_over =
            self.per_address.as_ref().is_some_and(|limits| limits.new_games.check_key(&network(from)).is_err());
        if is_over { Err(ApiError::RateLimited(RateLimit::NewGames)) } else { Ok(()) }
    }

    /// A rematch is a new game too.
    pub fn count_action(&self, from: IpAddr, action: &Action) -> Result<(), ApiError> {
        if let Action::Rematch = action { self.count_new_game(from) } else { Ok(()) }
    }

    pub fn acquire_connection_permit(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        self.connection_permits.clone().try_acquire_owned().map_err(|_| ApiError::ServerFull(Capacity::Connections))
    }

    pub fn count_connection(&self, from: IpAddr) -> Result<Option<AddressPermit>, ApiError> {
        self.per_address
            .as_ref()
            .map(|limits| limits.connections.add(from, MAX_CONNECTIONS_PER_ADDRESS, RateLimit::Connections))
            .transpose()
    }

    pub fn count_socket(&self, from: IpAddr) -> Result<Option<AddressPermit>, ApiError> {
        self.per_address
            .as_ref()
            .map(|limits| limits.sockets.add(from, MAX_SOCKETS_PER_ADDRESS, RateLimit::Sockets))
            .transpose()
    }

    pub fn message_limiter(&self) -> Option<DefaultDirectRateLimiter> {
        self.per_address.as_ref().map(|_| RateLimiter::direct(MESSAGE_QUOTA))
    }

    pub fn evict_idle_addresses(&self) {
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
struct AddressCounts(Mutex<HashMap<IpAddr, u32>>);

/// Counts against an address until it is dropped.
pub struct AddressPermit(Arc<AddressCounts>, IpAddr);

impl AddressCounts {
    fn add(self: &Arc<Self>, from: IpAddr, max: u32, what: RateLimit) -> Result<AddressPermit, ApiError> {
        let mut counts = lock(&self.0);
        let count = counts.entry(network(from)).or_default();
        if *count >= max {
            return Err(ApiError::RateLimited(what));
        }
        *count += 1;
        Ok(AddressPermit(self.clone(), network(from)))
    }
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.0.0);
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}
