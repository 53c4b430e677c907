//! Who is asking: their address, their language, and the page that they ask from.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, Method, header},
    middleware::Next,
    response::Response,
};
use ipnet::IpNet;

use super::{App, error::ApiError, language, listen::Connection};

/// The visitor's address: the peer's, or the one that a trusted proxy passed on.
#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

/// The proxies whose `X-Forwarded-*` headers are trusted.
pub struct Proxies(Vec<IpNet>);

/// Holds a trusted proxy that is neither an address nor a network.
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

    /// Each proxy appends the address that it was reached from, so the list is believed only from its end.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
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

    /// Browsers name the page behind a socket or a POST. Other programs name none, and pass.
    fn is_same_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some((scheme, asking)) = origin.to_str().ok().and_then(|origin| origin.split_once("://")) else {
            return false;
        };
        let forwarded = headers.get("x-forwarded-host").filter(|_| self.trusts(peer));
        let host = forwarded.or(headers.get(header::HOST)).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let usual_port = if scheme == "https" { ":443" } else { ":80" };
        host.strip_suffix(usual_port).unwrap_or(host).eq_ignore_ascii_case(asking)
    }
}

pub async fn set_language(request: Request, next: Next) -> Response {
    language::scope(language::from_headers(request.headers()), next.run(request)).await
}

pub async fn admit(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (peer, headers) = (connection.peer, request.headers());
    let client = app.proxies.client(peer, headers);
    // A busy visitor at the balancer's address must not make the node look dead.
    if request.uri().path() != "/healthz" {
        app.limits.count_request(client)?;
    }
    let can_act = request.method() == Method::POST || headers.contains_key(header::UPGRADE);
    if can_act && !app.proxies.is_same_origin(peer, headers) {
        return Err(ApiError::ForeignOrigin);
    }
    request.extensions_mut().insert(ClientAddress(client));
    Ok(next.run(request).await)
}
