//! Who is at a game, on this node or another. None of it is stored.

use std::sync::Arc;

use touchmove_protocol::{BySeat, Seat};

use super::LoadedGame;
use crate::{common::lock, hub::NodeId};

#[derive(Default)]
pub(super) struct Presence {
    sockets: BySeat<u32>,
    elsewhere: Vec<(NodeId, Seat)>,
}

/// Keeps a seat counted as here for as long as it is held.
pub struct PresenceGuard {
    game: Arc<LoadedGame>,
    seat: Seat,
}

impl Drop for PresenceGuard {
    fn drop(&mut self) {
        self.game.count_socket(self.seat, -1);
    }
}

impl LoadedGame {
    pub fn sit(self: &Arc<Self>, seat: Seat) -> PresenceGuard {
        self.count_socket(seat, 1);
        PresenceGuard { game: self.clone(), seat }
    }

    /// Tells the other nodes which seats are here.
    pub fn announce_seats(&self) {
        let presence = lock(&self.presence);
        for seat in Seat::BOTH.into_iter().filter(|&seat| presence.sockets[seat] > 0) {
            self.services.peers.publish_seat(&self.id, seat, true);
        }
    }

    pub fn set_elsewhere(&self, node: NodeId, seat: Seat, is_there: bool) {
        self.change_presence(|presence| {
            presence.elsewhere.retain(|&known| known != (node, seat));
            presence.elsewhere.extend(is_there.then_some((node, seat)));
        });
    }

    pub fn retain_nodes(&self, is_alive: impl Fn(NodeId) -> bool) {
        self.change_presence(|presence| presence.elsewhere.retain(|&(node, _)| is_alive(node)));
    }

    fn count_socket(&self, seat: Seat, change: i32) {
        self.change_presence(|presence| {
            let before = presence.sockets[seat];
            presence.sockets[seat] = before.saturating_add_signed(change);
            if before == 0 || presence.sockets[seat] == 0 {
                self.services.peers.publish_seat(&self.id, seat, before == 0);
            }
        });
    }

    fn change_presence(&self, change: impl FnOnce(&mut Presence)) {
        let mut presence = lock(&self.presence);
        change(&mut presence);
        let is_elsewhere = |seat| presence.elsewhere.iter().any(|&(_, known)| known == seat);
        self.show_presence(BySeat::from_fn(|seat| presence.sockets[seat] > 0 || is_elsewhere(seat)));
    }
}
