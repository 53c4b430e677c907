//! Announcing [`LOCAL_NAME`] by multicast DNS, so that links outlive a change of address.

use std::{
    future,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use mdns_sd::{DaemonEvent, DaemonStatus, IfKind, RRType, ServiceDaemon, ServiceInfo};
use tokio::{sync::watch, time};

use crate::http::address::{self, LOCAL_NAME, LocalName};

const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(3);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
enum AnnounceError {
    #[error("{0}")]
    Daemon(#[from] mdns_sd::Error),
    #[error("{0}")]
    Socket(String),
    #[error("the responder has stopped")]
    Stopped,
}

pub struct Announcer {
    listen: SocketAddr,
    name: watch::Sender<LocalName>,
    daemon: Option<ServiceDaemon>,
}

impl Announcer {
    pub fn new(listen: SocketAddr, name: watch::Sender<LocalName>) -> Announcer {
        Announcer { listen, name, daemon: None }
    }

    /// Announces until `stop` completes. On other addresses it starts afresh, since there the name may be taken or free.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) {
        let listen = self.listen;
        let follow_addresses = async {
            loop {
                let addresses = address::local_network_ips(listen);
                tokio::select! {
                    () = self.hold_name(&addresses) => {}
                    () = address_change(listen, &addresses) => {}
                }
                self.withdraw().await;
            }
        };
        tokio::select! {
            _ = follow_addresses => {}
            () = stop => {}
        }
        self.withdraw().await;
    }

    /// It never returns.
    async fn hold_name(&mut self, addresses: &[IpAddr]) {
        if !addresses.is_empty()
            && let Err(error) = self.announce(addresses).await
        {
            self.publish(LocalName::Failed(error.to_string()));
        }
        future::pending().await
    }

    async fn announce(&mut self, addresses: &[IpAddr]) -> Result<(), AnnounceError> {
        let daemon = self.daemon.insert(ServiceDaemon::new()?).clone();
        daemon.disable_interface(IfKind::All)?;
        daemon.enable_interface(addresses.iter().copied().map(IfKind::Addr).collect::<Vec<_>>())?;
        // The server is announced with IPv4 alone, but the daemon also starts with only an IPv6 socket.
        if let Ok(DaemonStatus::Running(state)) = daemon.status()?.recv_async().await
            && let Some(error) = state.ipv4_socket().bind_error()
        {
            return Err(AnnounceError::Socket(error.into()));
        }
        let events = daemon.monitor()?;
        let (mut host, port) = (format!("{LOCAL_NAME}."), self.listen.port());
        daemon.register(ServiceInfo::new("_http._tcp.local.", "Touchmove", &host, addresses, port, None)?)?;
        loop {
            match events.recv_async().await.map_err(|_| AnnounceError::Stopped)? {
                DaemonEvent::NameChange(change) if change.rr_type == RRType::A => host = change.new_name,
                // It comes only after the probes have shown that nobody else has the name.
                DaemonEvent::Announce(..) => {
                    let name = host.trim_end_matches('.').to_owned();
                    self.publish(LocalName::Announced { url: format!("http://{name}:{port}/"), name });
                }
                DaemonEvent::Error(error) => return Err(error.into()),
                _ => {}
            }
        }
    }

    /// Tells the network to forget the name.
    async fn withdraw(&mut self) {
        self.publish(LocalName::NotAnnounced);
        if let Some(Ok(stopped)) = self.daemon.take().map(|daemon| daemon.shutdown()) {
            let _ = time::timeout(GOODBYE_TIMEOUT, stopped.recv_async()).await;
        }
    }

    fn publish(&self, name: LocalName) {
        self.name.send_if_modified(|current| std::mem::replace(current, name.clone()) != name);
    }
}

async fn address_change(listen: SocketAddr, addresses: &[IpAddr]) {
    while address::local_network_ips(listen) == addresses {
        time::sleep(ADDRESS_CHECK_INTERVAL).await;
    }
}
