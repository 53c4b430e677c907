//! Which seats of a game have a socket open, on this node or another. None of it is stored.

use std::sync::{Arc, Mutex};

use touchmove_protocol::{BySeat, GameId, Seat};

use super::feed::Feed;
use crate::{
    common::lock,
    hub::{NodeId, PeerMessage, Peers},
};

pub struct Presence {
    game: GameId,
    seats: Mutex<BySeat<Connections>>,
    feed: Arc<Feed>,
    peers: Arc<Peers>,
}

#[derive(Default)]
struct Connections {
    local_sockets: u32,
    other_nodes: Vec<NodeId>,
}

impl Presence {
    pub(super) fn new(game: GameId, feed: Arc<Feed>, peers: Arc<Peers>) -> Presence {
        Presence { game, seats: Mutex::default(), feed, peers }
    }

    pub(super) fn add_socket(&self, seat: Seat) {
        self.change(|seats| {
            seats[seat].local_sockets += 1;
            if seats[seat].local_sockets == 1 {
                self.publish(seat, &seats[seat]);
            }
        });
    }

    pub(super) fn remove_socket(&self, seat: Seat) {
        self.change(|seats| {
            seats[seat].local_sockets -= 1;
            if seats[seat].local_sockets == 0 {
                self.publish(seat, &seats[seat]);
            }
        });
    }

    /// Publishes every seat that has a socket on this node.
    pub fn publish_all(&self) {
        let seats = lock(&self.seats);
        for seat in Seat::BOTH {
            if seats[seat].local_sockets > 0 {
                self.publish(seat, &seats[seat]);
            }
        }
    }

    /// Records what another node has published about a seat.
    pub fn set_remote(&self, node: NodeId, seat: Seat, is_present: bool) {
        self.change(|seats| {
            seats[seat].other_nodes.retain(|&known| known != node);
            if is_present {
                seats[seat].other_nodes.push(node);
            }
        });
    }

    /// Forgets the sockets of the nodes that are not alive.
    pub fn retain_nodes(&self, is_alive: impl Fn(NodeId) -> bool) {
        self.change(|seats| {
            for seat in Seat::BOTH {
                seats[seat].other_nodes.retain(|&node| is_alive(node));
            }
        });
    }

    fn publish(&self, seat: Seat, connections: &Connections) {
        self.peers.publish(PeerMessage::Seat(self.game.clone(), seat, connections.local_sockets > 0));
    }

    /// The lock is held throughout, so that the feed and the other nodes get the changes in order.
    fn change(&self, change: impl FnOnce(&mut BySeat<Connections>)) {
        let mut seats = lock(&self.seats);
        change(&mut seats);
        let is_present = |seat| seats[seat].local_sockets > 0 || !seats[seat].other_nodes.is_empty();
        self.feed.set_presence(BySeat::from_fn(is_present));
    }
}
