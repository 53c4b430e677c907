//! What the terminal's tests need of a server's players, beside the helpers of the server's own tests.

use serde_json::Value;

use crate::{
    server::{Game, Node, Player},
    support::Home,
};

impl Node {
    pub fn personal_link(&self, player: &Player) -> String {
        format!("{}/#/me/{}", self.url, self.link(player).1)
    }

    /// A home folder in which the player is signed in.
    pub fn home_of(&self, player: &Player) -> Home {
        let home = Home::new();
        home.me(&["sign-in", &self.personal_link(player)], "").has(0, &[]);
        home
    }

    pub fn link_to(&self, game: &Game) -> String {
        format!("{}/#/game/{}", self.url, game.id)
    }

    /// The first game in the player's list.
    pub fn first_game(&self, player: &Player) -> Game {
        game_with_id(&self.games_of(player)[0]["id"])
    }
}

/// A game whose secrets are not known.
pub fn game_with_id(id: &Value) -> Game {
    Game { id: id.as_str().unwrap().into(), invite: String::new(), host: String::new(), guest: String::new() }
}
