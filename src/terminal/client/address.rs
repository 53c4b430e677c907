//! A server's address, and the page's links to a game or a player on it.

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
            ["me", ..] => return Err("this is a personal link, so use it with: touchmove me sign-in"),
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

/// What signs a player in.
pub struct PersonalLink {
    pub server: Address,
    pub code: String,
}

impl PersonalLink {
    /// Whether the text is a server's address alone.
    pub fn lacks_only_code(text: &str) -> bool {
        !text.contains([' ', '#']) && !is_code(text) && text.parse::<Address>().is_ok()
    }
}

/// Whether the text is five groups of five letters or digits, however they are spaced.
fn is_code(text: &str) -> bool {
    let signs: Vec<char> = text.chars().filter(|&c| c != '-' && !c.is_whitespace()).collect();
    signs.len() == 25 && signs.iter().all(char::is_ascii_alphanumeric)
}

impl FromStr for PersonalLink {
    type Err = &'static str;

    /// Reads a link, or a server's address followed by a code or by a link to another of its addresses.
    fn from_str(text: &str) -> Result<PersonalLink, Self::Err> {
        const ADVICE: &str = "Give a whole personal link, such as http://192.168.1.7:6464/#/me/CODE, \
                              or a server's address and then the code.";
        let text = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '[');
        // A code alone would be taken for a host's name, and sent to a name server.
        if is_code(text) {
            return Err(ADVICE);
        }
        let server = text.split([' ', '#']).next().unwrap_or_default();
        let rest = &text[server.len()..];
        let code = rest.rsplit_once("#/me/").map_or(rest, |(_, code)| code).trim();
        if code.is_empty() || code.contains(['/', '#']) {
            return Err(ADVICE);
        }
        Ok(PersonalLink { server: server.parse().map_err(|_| ADVICE)?, code: code.into() })
    }
}

impl fmt::Display for PersonalLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#/me/{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_personal_link_is_read_whole_or_as_a_server_and_a_code() {
        const CODE: &str = "abcde-fghij-klmno-pqrst-uvwxy";
        for given in [
            format!("<https://club.example/chess/#/me/{CODE}>."),
            format!("https://club.example/chess {CODE}"),
            format!("https://club.example/chess/ http://10.0.0.2:6464/#/me/{CODE}"),
        ] {
            let link = given.parse::<PersonalLink>().unwrap();
            assert_eq!(link.to_string(), format!("https://club.example/chess/#/me/{CODE}"));
        }
        for wrong in ["", CODE, &CODE.replace('-', " "), "club.example", "club.example/#/game/abc"] {
            assert!(wrong.parse::<PersonalLink>().is_err(), "{wrong}");
        }
        assert!(PersonalLink::lacks_only_code("club.example") && !PersonalLink::lacks_only_code(CODE));
    }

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
