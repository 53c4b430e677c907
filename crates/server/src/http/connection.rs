//! Counts each connection against the limits.

use std::{
    net::IpAddr,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use tokio::sync::OwnedSemaphorePermit;

use super::{
    error::ApiError,
    limits::{AddressPermit, Limits},
    proxies::Proxies,
};
use crate::common::metrics::METRICS;

/// An open connection, which holds its permits until it is dropped. A WebSocket keeps it after the upgrade.
pub struct Connection {
    pub peer: IpAddr,
    has_progressed: AtomicBool,
    _server_permit: OwnedSemaphorePermit,
    _address_permit: Option<AddressPermit>,
}

impl Connection {
    pub fn admit(peer: IpAddr, limits: &Limits, proxies: &Proxies) -> Result<Connection, ApiError> {
        // A trusted proxy carries many clients, so the limit for one address does not apply to it.
        let address_permit = if proxies.trusts(peer) { None } else { limits.count_connection(peer)? };
        let server_permit = limits.acquire_connection_permit()?;
        METRICS.connections.inc();
        Ok(Connection {
            peer,
            has_progressed: false.into(),
            _server_permit: server_permit,
            _address_permit: address_permit,
        })
    }

    /// Keeps it open past its usual lifetime, for as long as a large import or download goes on.
    pub fn note_progress(&self) {
        self.has_progressed.store(true, Relaxed);
    }

    /// Whether progress has been noted since the last call.
    pub fn take_progress(&self) -> bool {
        self.has_progressed.swap(false, Relaxed)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        METRICS.connections.dec();
    }
}
