//! Taking alerts from the queue to each of their player's browsers.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::{sync::mpsc, task::JoinSet};
use tokio_util::sync::CancellationToken;

use super::{
    client::{Failure, PushClient},
    sentences,
};
use crate::{
    common::{TimeoutScale, clock},
    games::Alert,
    store::{PushSubscription, Store, StoreError},
};

const MAX_ALERTS_UNDER_WAY: usize = 32;
const RETRY_DELAYS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(10)];

pub struct Courier {
    pub store: Arc<Store>,
    pub client: PushClient,
    pub timeout_scale: TimeoutScale,
}

impl Courier {
    pub async fn run(self: &Arc<Self>, mut alerts: mpsc::Receiver<Alert>) {
        let mut tasks = JoinSet::new();
        // A token is cancelled when its alert is done, or when there is later news of the game.
        let mut latest = HashMap::<_, CancellationToken>::new();
        while let Some(alert) = alerts.recv().await {
            while tasks.len() >= MAX_ALERTS_UNDER_WAY {
                tasks.join_next().await;
            }
            latest.retain(|_, token| !token.is_cancelled());
            let (courier, outdated) = (self.clone(), CancellationToken::new());
            if let Some(earlier) = latest.insert((alert.game.clone(), alert.player.clone()), outdated.clone()) {
                earlier.cancel();
            }
            tasks.spawn(async move {
                let _done = outdated.drop_guard_ref();
                if let Err(error) = courier.deliver(&alert, &outdated).await {
                    tracing::warn!("a push was not delivered: {error}");
                }
            });
        }
    }

    async fn deliver(&self, alert: &Alert, outdated: &CancellationToken) -> Result<(), StoreError> {
        let subscriptions = self.store.subscriptions(&alert.player, clock::now()).await?;
        if subscriptions.is_empty() {
            return Ok(());
        }
        let opponent = match (&alert.opponent_name, &alert.opponent) {
            (None, Some(player)) => self.store.profile(player).await?.and_then(|profile| profile.name),
            (name, _) => name.clone(),
        };
        let sends = subscriptions.iter().map(|to| self.deliver_to(to, alert, opponent.as_deref(), outdated));
        join_all(sends).await.into_iter().collect()
    }

    async fn deliver_to(
        &self,
        subscription: &PushSubscription,
        alert: &Alert,
        opponent: Option<&str>,
        outdated: &CancellationToken,
    ) -> Result<(), StoreError> {
        let message = sentences::message(alert, opponent, subscription.language.parse().unwrap_or_default());
        let mut delays = RETRY_DELAYS.into_iter();
        loop {
            let Err(failure) = self.client.send(subscription, &message).await else { return Ok(()) };
            if let Failure::Gone = failure {
                return self.store.remove_endpoint(&subscription.endpoint).await;
            }
            let Some(delay) = delays.next().filter(|_| failure.may_pass()) else {
                tracing::warn!("a push was not delivered: {failure}");
                return Ok(());
            };
            if outdated.run_until_cancelled(tokio::time::sleep(self.timeout_scale.apply(delay))).await.is_none() {
                return Ok(());
            }
        }
    }
}
