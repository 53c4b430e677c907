//! Web Push: browsers' subscriptions, and telling them of a challenge, a turn or a result.

mod client;
mod courier;
mod destination;
mod encryption;
mod sentences;
mod vapid;

use std::{net::SocketAddr, sync::Arc};

use client::PushClient;
use courier::Courier;
use destination::Destinations;
use encryption::BrowserKeys;
use tokio::sync::mpsc;
use touchmove_protocol::PushSubscriptionRequest;
use touchmove_rules::Language;
use url::Url;
use vapid::Vapid;

use crate::{
    common::{TimeoutScale, clock},
    games::Alert,
    players::Caller,
    store::{PushSubscription, Store, StoreError},
};

/// Beyond this many waiting alerts, new ones are dropped.
pub const QUEUE_LENGTH: usize = 10_000;
const MAX_SUBSCRIPTIONS_PER_PLAYER: u32 = 10;
/// A host name has at most 253 bytes, and an origin adds a scheme and a port.
const MAX_SITE_BYTES: usize = 300;

#[derive(Debug, thiserror::Error)]
pub enum PushError {
    #[error("the endpoint is not a public HTTPS address")]
    BadEndpoint,
    #[error("the browser's keys cannot be read")]
    BadKeys,
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub struct Push {
    store: Arc<Store>,
    destinations: Destinations,
    vapid: Arc<Vapid>,
    courier: Arc<Courier>,
}

impl Push {
    /// `test_service` is the one address on loopback that may be called, with plain HTTP.
    pub fn new(store: Arc<Store>, test_service: Option<SocketAddr>, timeout_scale: TimeoutScale) -> Push {
        let destinations = Destinations::new(test_service);
        let vapid = Arc::new(Vapid::new(store.clone()));
        let client = PushClient::new(destinations, vapid.clone());
        let courier = Arc::new(Courier { store: store.clone(), client, timeout_scale });
        Push { store, destinations, vapid, courier }
    }

    /// The key that a browser subscribes with.
    pub async fn public_key(&self) -> Result<String, StoreError> {
        self.vapid.public_key().await
    }

    /// `origin` is that of the page that asks.
    pub async fn subscribe(
        &self,
        caller: &Caller,
        request: PushSubscriptionRequest,
        language: Language,
        origin: Option<&str>,
    ) -> Result<(), PushError> {
        let endpoint = self.destinations.check(&request.endpoint).ok_or(PushError::BadEndpoint)?;
        BrowserKeys::decode(&request.keys.p256dh, &request.keys.auth).ok_or(PushError::BadKeys)?;
        let page = origin.filter(|text| text.len() <= MAX_SITE_BYTES).and_then(|text| Url::parse(text).ok());
        let subscription = PushSubscription {
            endpoint: endpoint.into(),
            p256dh: request.keys.p256dh,
            auth: request.keys.auth,
            language: language.code().into(),
            site: page.filter(|page| page.scheme() == "https").map(|page| page.origin().ascii_serialization()),
        };
        Ok(self.store.save_subscription(caller, &subscription, MAX_SUBSCRIPTIONS_PER_PLAYER, clock::now()).await?)
    }

    pub async fn unsubscribe(&self, caller: &Caller) -> Result<(), StoreError> {
        self.store.remove_subscription(&caller.credential).await
    }

    /// Sends the alerts of the steps that this node stores.
    pub async fn run(&self, alerts: mpsc::Receiver<Alert>) {
        self.courier.run(alerts).await;
    }
}
