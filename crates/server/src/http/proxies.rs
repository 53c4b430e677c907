//! The trusted proxies, and what their headers say about a request.

use std::net::IpAddr;

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

/// The proxies whose `X-Forwarded-*` headers are trusted.
pub struct Proxies(Vec<IpNet>);

/// Holds the text of a trusted proxy that is neither an address nor a network.
#[derive(Debug)]
pub struct InvalidProxyError(pub String);

impl Proxies {
    /// Parses addresses and networks, such as `10.0.0.0/8`.
    pub fn parse(given: &[String]) -> Result<Proxies, InvalidProxyError> {
        let parse = |text: &String| text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        let networks = given.iter().map(|text| parse(text).map_err(|_| InvalidProxyError(text.clone())));
        networks.collect::<Result<_, _>>().map(Proxies)
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address))
    }

    /// The client's address. Each proxy appends its peer's address to `X-Forwarded-For`, and a client can forge the rest,
    /// so this reads from the end and stops at the first address that is not a trusted proxy.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut client = peer;
        while self.trusts(client)
            && let Some(Ok(earlier)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>())
        {
            client = earlier.to_canonical();
        }
        client
    }

    /// Whether `Origin` matches the host. Browsers send it with a socket, and with any method but GET and HEAD.
    /// A request without it passes.
    pub(super) fn is_same_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some((scheme, origin_host)) = origin.to_str().ok().and_then(|origin| origin.split_once("://")) else {
            return false;
        };
        let forwarded = headers.get("x-forwarded-host").filter(|_| self.trusts(peer));
        let host = forwarded.or(headers.get(header::HOST)).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let default_port = if scheme == "https" { ":443" } else { ":80" };
        host.strip_suffix(default_port).unwrap_or(host).eq_ignore_ascii_case(origin_host)
    }
}
