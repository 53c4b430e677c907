//! Counts each connection against the limits.

use std::net::IpAddr;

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
    _server_permit: OwnedSemaphorePermit,
    _address_permit: Option<AddressPermit>,
}

impl Connection {
    pub fn admit(peer: IpAddr, limits: &Limits, proxies: &Proxies) -> Result<Connection, ApiError> {
        // A trusted proxy carries many clients, so the limit for one address does not apply to it.
        let address_permit = if proxies.trusts(peer) { None } else { limits.count_connection(peer)? };
        let server_permit = limits.acquire_connection_permit()?;
        METRICS.connections.inc();
        Ok(Connection { peer, _server_permit: server_permit, _address_permit: address_permit })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        METRICS.connections.dec();
    }
}
