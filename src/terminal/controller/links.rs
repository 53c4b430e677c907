//! The links to a game on a server that other people can reach.

use crate::terminal::{
    client::{Access, Address, Link, Token},
    game::{Game, Phase},
};

pub struct Links {
    /// The server's address as other people would reach it.
    pub server: Address,
    pub invite: Option<Token>,
    /// The seats' own tokens. A player's token never goes into a link.
    pub tokens: Vec<Token>,
}

impl Links {
    /// The link for the second player, while that seat is free.
    pub fn invitation(&self, game: &Game) -> Option<Invitation> {
        let invite = self.invite.clone().filter(|_| game.phase() == Phase::Waiting)?;
        Some(Invitation { link: self.link(game, Access::Invite(invite)) })
    }

    pub fn watch(&self, game: &Game) -> Link {
        self.link(game, Access::Watch)
    }

    /// The link that opens the seats held here on another device, unless they have only a player's token.
    pub fn seats(&self, game: &Game) -> Option<Link> {
        (!self.tokens.is_empty()).then(|| self.link(game, Access::Seats(self.tokens.clone())))
    }

    fn link(&self, game: &Game, access: Access) -> Link {
        Link { server: self.server.clone(), game: game.details.id.clone(), access }
    }
}

pub struct Invitation {
    pub link: Link,
}

impl Invitation {
    /// A sentence on who can open the link.
    pub fn reach(&self) -> &'static str {
        if self.link.server.is_loopback() {
            "It works only on this computer, unless the server is started with --lan."
        } else {
            "It opens in a browser, or with touchmove play."
        }
    }
}
