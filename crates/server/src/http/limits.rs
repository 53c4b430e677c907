//! Rate limits and connection limits. A club of 500 behind one address stays well within each of them.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex},
};

use axum::http::{HeaderMap, header};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use touchmove_protocol::Action;

use super::error::{ApiError, Capacity, RateLimit};
use crate::common::lock;

/// Applies to a request's body and to a message on a socket.
pub const MAX_BODY_BYTES: usize = 8 * 1024;
/// A pasted list of names, or a round's pairings.
const MAX_CLUB_BODY_BYTES: usize = 128 * 1024;
/// A new game can hold the PGN of an opening.
const MAX_NEW_GAME_BYTES: usize = 256 * 1024;

const REQUEST_QUOTA: Quota = quota(200, 6000);
/// The page's own files are cheap to send, and each new device fetches dozens.
const PAGE_FILE_QUOTA: Quota = quota(200, 40_000);
const NEW_GAME_QUOTA: Quota = quota(1, 400);
const NEW_PLAYER_QUOTA: Quota = quota(1, 400);
/// The players that clubs make, who come a whole list at a time.
const NEW_MEMBER_QUOTA: Quota = quota(1, 2000);
/// The boards that clubs pair, which come a whole round at a time.
const NEW_BOARD_QUOTA: Quota = quota(2, 10_000);
/// A class types a door's code at once. Guessing for as long as a door is open tries 1 code in 200,000.
const TYPED_CODE_QUOTA: Quota = quota(2, 100);
/// Per socket and not per address, so that one client's flood cannot delay a classmate's move.
const MESSAGE_QUOTA: Quota = quota(20, 200);
const MAX_CONNECTIONS_PER_ADDRESS: u32 = 4000;
const MAX_SOCKETS_PER_ADDRESS: u32 = 1200;
const MAX_CONNECTIONS: u64 = 250_000;
/// File descriptors that clients may not take, so that the database always has some.
const RESERVED_FILE_DESCRIPTORS: u64 = 64;

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

pub struct Limits {
    connection_permits: Arc<Semaphore>,
    /// It guards the clubs' rosters, so it is never switched off.
    typed_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// `None` if rate limits are switched off.
    per_address: Option<PerAddress>,
}

struct PerAddress {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    page_files: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    new_players: DefaultKeyedRateLimiter<IpAddr>,
    new_members: DefaultKeyedRateLimiter<IpAddr>,
    new_boards: DefaultKeyedRateLimiter<IpAddr>,
    connections: Arc<AddressCounts>,
    sockets: Arc<AddressCounts>,
}

impl Limits {
    /// Also raises the process's limit on open files, as far as the system allows.
    pub fn new(limit_addresses: bool) -> Limits {
        let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + RESERVED_FILE_DESCRIPTORS).unwrap_or(1024);
        let per_address = limit_addresses.then(|| PerAddress {
            requests: RateLimiter::keyed(REQUEST_QUOTA),
            page_files: RateLimiter::keyed(PAGE_FILE_QUOTA),
            new_games: RateLimiter::keyed(NEW_GAME_QUOTA),
            new_players: RateLimiter::keyed(NEW_PLAYER_QUOTA),
            new_members: RateLimiter::keyed(NEW_MEMBER_QUOTA),
            new_boards: RateLimiter::keyed(NEW_BOARD_QUOTA),
            connections: Arc::default(),
            sockets: Arc::default(),
        });
        let max_connections = files.saturating_sub(RESERVED_FILE_DESCRIPTORS).clamp(1, MAX_CONNECTIONS);
        Limits {
            connection_permits: Arc::new(Semaphore::new(max_connections as usize)),
            typed_codes: RateLimiter::keyed(TYPED_CODE_QUOTA),
            per_address,
        }
    }

    pub fn count_request(&self, from: IpAddr, path: &str) -> Result<(), ApiError> {
        let Some(limits) = &self.per_address else { return Ok(()) };
        let limiter = if path.starts_with("/assets/") { &limits.page_files } else { &limits.requests };
        limiter.check_key(&network(from)).map_err(|_| ApiError::RateLimited(RateLimit::Requests))
    }

    pub fn count_new_game(&self, from: IpAddr) -> Result<(), ApiError> {
        let Some(limits) = &self.per_address else { return Ok(()) };
        limits.new_games.check_key(&network(from)).map_err(|_| ApiError::RateLimited(RateLimit::NewGames))
    }

    pub fn count_new_player(&self, from: IpAddr) -> Result<(), ApiError> {
        let Some(limits) = &self.per_address else { return Ok(()) };
        limits.new_players.check_key(&network(from)).map_err(|_| ApiError::RateLimited(RateLimit::NewPlayers))
    }

    pub fn count_new_members(&self, from: IpAddr, count: usize) -> Result<(), ApiError> {
        let Some(limits) = &self.per_address else { return Ok(()) };
        count_several(&limits.new_members, from, count, RateLimit::NewPlayers)
    }

    pub fn count_new_boards(&self, from: IpAddr, count: usize) -> Result<(), ApiError> {
        let Some(limits) = &self.per_address else { return Ok(()) };
        count_several(&limits.new_boards, from, count, RateLimit::NewGames)
    }

    pub fn count_typed_code(&self, from: IpAddr) -> Result<(), ApiError> {
        self.typed_codes.check_key(&network(from)).map_err(|_| ApiError::RateLimited(RateLimit::TypedCodes))
    }

    /// Counts a rematch as a new game.
    pub fn count_action(&self, from: IpAddr, action: &Action) -> Result<(), ApiError> {
        if let Action::Rematch = action { self.count_new_game(from) } else { Ok(()) }
    }

    pub fn acquire_connection_permit(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        self.connection_permits.clone().try_acquire_owned().map_err(|_| ApiError::ServerFull(Capacity::Connections))
    }

    pub fn count_connection(&self, from: IpAddr) -> Result<Option<AddressPermit>, ApiError> {
        let Some(limits) = &self.per_address else { return Ok(None) };
        limits.connections.add(from, MAX_CONNECTIONS_PER_ADDRESS, RateLimit::Connections).map(Some)
    }

    pub fn count_socket(&self, from: IpAddr) -> Result<Option<AddressPermit>, ApiError> {
        let Some(limits) = &self.per_address else { return Ok(None) };
        limits.sockets.add(from, MAX_SOCKETS_PER_ADDRESS, RateLimit::Sockets).map(Some)
    }

    pub fn message_limiter(&self) -> Option<DefaultDirectRateLimiter> {
        self.per_address.as_ref().map(|_| RateLimiter::direct(MESSAGE_QUOTA))
    }

    pub fn evict_idle_addresses(&self) {
        let limiters = self.per_address.iter().flat_map(|it| {
            [&it.requests, &it.page_files, &it.new_games, &it.new_players, &it.new_members, &it.new_boards]
        });
        for limiter in limiters.chain([&self.typed_codes]) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn count_several(
    limiter: &DefaultKeyedRateLimiter<IpAddr>,
    from: IpAddr,
    count: usize,
    what: RateLimit,
) -> Result<(), ApiError> {
    match NonZeroU32::new(count as u32).map(|count| limiter.check_key_n(&network(from), count)) {
        None | Some(Ok(Ok(()))) => Ok(()),
        Some(_) => Err(ApiError::RateLimited(what)),
    }
}

/// The key under which an address is counted. A household has a whole IPv6 /64, so that counts as one address.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// How many connections, or sockets, each address has open.
#[derive(Default)]
struct AddressCounts(Mutex<HashMap<IpAddr, u32>>);

/// Counts against an address until it is dropped.
pub struct AddressPermit {
    counts: Arc<AddressCounts>,
    network: IpAddr,
}

impl AddressCounts {
    fn add(self: &Arc<Self>, from: IpAddr, max: u32, what: RateLimit) -> Result<AddressPermit, ApiError> {
        let mut counts = lock(&self.0);
        let count = counts.entry(network(from)).or_default();
        if *count >= max {
            return Err(ApiError::RateLimited(what));
        }
        *count += 1;
        Ok(AddressPermit { counts: self.clone(), network: network(from) })
    }
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts.0);
        if let Some(count) = counts.remove(&self.network)
            && count > 1
        {
            counts.insert(self.network, count - 1);
        }
    }
}

pub fn max_body_bytes(path: &str) -> usize {
    match path {
        "/api/games" => MAX_NEW_GAME_BYTES,
        _ if path.starts_with("/api/clubs") => MAX_CLUB_BODY_BYTES,
        _ => MAX_BODY_BYTES,
    }
}

/// Refuses a body whose declared length is over the limit, before any of it is read.
pub fn check_content_length(headers: &HeaderMap, limit: usize) -> Result<(), ApiError> {
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if announced.is_some_and(|length: usize| length > limit) {
        Err(ApiError::BodyTooLarge { max_bytes: limit })
    } else {
        Ok(())
    }
}
