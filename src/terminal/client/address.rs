//! A server's address, and the page's links to a game on it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use touchmove_protocol::GameId;
use url::{Host, Url};

use super::token::Token;

/// The URL of a server's page. It may include a path, and always ends in a slash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address(pub(super) Url);

impl Address {
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Address, Self::Err> {
        const ADVICE: &str = "give a server's address, such as http://192.168.1.7:6464 or https://chess.example.org";
        let scheme = if text.contains("://") { "" } else { "http://" };
        let given = Url::parse(&format!("{scheme}{}", text.trim())).map_err(|_| ADVICE)?;
        if !matches!(given.scheme(), "http" | "https") {
            return Err(ADVICE);
        }
        let path = given.path().trim_end_matches("index.html").trim_end_matches('/');
        Url::parse(&format!("{}{path}/", given.origin().ascii_serialization())).map(Address).map_err(|_| ADVICE)
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Address, Self::Error> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> String {
        address.0.into()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A link to a game, in the form that the page uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub server: Address,
    pub game: GameId,
    pub access: Access,
}

/// What a link lets its holder do.
#[derive(Clone, Debug, PartialEq)]
pub enum Access {
    Watch,
    Invite(Token),
    Seats(Vec<Token>),
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Link, Self::Err> {
        const ADVICE: &str = "give the whole link to a game, such as http://192.168.1.7:6464/#/game/ID/INVITE";
        // A link that is copied from a message may come with brackets or a full stop.
        let (server, route) = text.trim_matches(|c: char| !c.is_alphanumeric()).split_once("#/").ok_or(ADVICE)?;
        let token = |text: &str| Token::try_from(text.to_owned()).map_err(|_| ADVICE);
        let (game, access) = match route.split('/').collect::<Vec<_>>()[..] {
            ["game", game] => (game, Access::Watch),
            ["game", game, invite] => (game, Access::Invite(token(invite)?)),
            ["seat", game, tokens] => {
                (game, Access::Seats(tokens.splitn(2, '.').map(token).collect::<Result<_, _>>()?))
            }
            _ => return Err(ADVICE),
        };
        Ok(Link { server: server.parse()?, game: game.to_owned().try_into().map_err(|_| ADVICE)?, access })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Link { server, game, access } = self;
        match access {
            Access::Watch => write!(f, "{server}#/game/{game}"),
            Access::Invite(invite) => write!(f, "{server}#/game/{game}/{invite}"),
            Access::Seats(tokens) => {
                write!(f, "{server}#/seat/{game}/{}", tokens.iter().map(Token::to_string).collect::<Vec<_>>().join("."))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_read_as_people_paste_them() {
        for (pasted, meant) in [
            ("<https://club.example/chess/#/game/abc/Xy1>.", "https://club.example/chess/#/game/abc/Xy1"),
            ("192.168.1.7:6464/#/game/abc", "http://192.168.1.7:6464/#/game/abc"),
            ("http://[::1]:80/index.html?from=chat#/seat/abc/one.two", "http://[::1]/#/seat/abc/one.two"),
        ] {
            assert_eq!(pasted.parse::<Link>().unwrap().to_string(), meant);
        }
        for wrong in ["http://club.example/", "ftp://club.example/#/game/abc", "club.example/#/game/../x", "a/#/learn"]
        {
            assert!(wrong.parse::<Link>().is_err(), "{wrong}");
        }
    }
}
