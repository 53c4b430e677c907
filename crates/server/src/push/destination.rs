//! Where a push may go. Any visitor chooses an endpoint, so it must never lead into the host's own network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use ipnet::{Ipv4Net, Ipv6Net};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

/// PostgreSQL cannot index much more.
const MAX_ENDPOINT_BYTES: usize = 2048;

/// IANA's special-purpose blocks that are not globally reachable, with multicast and the reserved rest.
const SPECIAL_V4: [Ipv4Net; 14] = [
    v4([0, 0, 0, 0], 8),
    v4([10, 0, 0, 0], 8),
    v4([100, 64, 0, 0], 10),
    v4([127, 0, 0, 0], 8),
    v4([169, 254, 0, 0], 16),
    v4([172, 16, 0, 0], 12),
    v4([192, 0, 0, 0], 24),
    v4([192, 0, 2, 0], 24),
    v4([192, 88, 99, 0], 24),
    v4([192, 168, 0, 0], 16),
    v4([198, 18, 0, 0], 15),
    v4([198, 51, 100, 0], 24),
    v4([203, 0, 113, 0], 24),
    v4([224, 0, 0, 0], 3),
];
const GLOBAL_UNICAST: Ipv6Net = v6([0x2000, 0], 3);
/// The blocks within it for protocols (Teredo among them), for documentation and for 6to4.
const SPECIAL_V6: [Ipv6Net; 4] =
    [v6([0x2001, 0], 23), v6([0x2001, 0xdb8], 32), v6([0x2002, 0], 16), v6([0x3fff, 0], 20)];
/// Where a network with only IPv6 finds the IPv4 internet.
const NAT64: Ipv6Net = v6([0x64, 0xff9b], 96);

const fn v4([a, b, c, d]: [u8; 4], bits: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, d), bits)
}

const fn v6([a, b]: [u16; 2], bits: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), bits)
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => !SPECIAL_V4.iter().any(|block| block.contains(&ip)),
        IpAddr::V6(ip) if NAT64.contains(&ip) => is_public(Ipv4Addr::from_bits(ip.to_bits() as u32).into()),
        IpAddr::V6(ip) => GLOBAL_UNICAST.contains(&ip) && !SPECIAL_V6.iter().any(|block| block.contains(&ip)),
    }
}

#[derive(Clone, Copy)]
pub struct Destinations {
    test_service: Option<SocketAddr>,
}

impl Destinations {
    /// `test_service` is ignored unless it is on loopback.
    pub fn new(test_service: Option<SocketAddr>) -> Destinations {
        Destinations { test_service: test_service.filter(|address| address.ip().is_loopback()) }
    }

    /// The endpoint in its one spelling, if it may be called. A host's name is left to [`PublicResolver`].
    pub fn check(self, endpoint: &str) -> Option<Url> {
        let mut url = Url::parse(endpoint).ok()?;
        url.set_fragment(None);
        let ip = match url.host()? {
            Host::Domain(_) => None,
            Host::Ipv4(ip) => Some(IpAddr::from(ip)),
            Host::Ipv6(ip) => Some(IpAddr::from(ip)),
        };
        let is_allowed = match url.scheme() {
            "https" => ip.is_none_or(is_public),
            "http" => self.test_service == Some(SocketAddr::new(ip?, url.port_or_known_default()?)),
            _ => false,
        };
        let has_credentials = !url.username().is_empty() || url.password().is_some();
        (is_allowed && !has_credentials && url.as_str().len() <= MAX_ENDPOINT_BYTES).then_some(url)
    }
}

/// Gives a connection only public addresses. A check before connecting would not do, since a name's answer can change.
pub struct PublicResolver;

#[derive(Debug, thiserror::Error)]
#[error("the name has no public address")]
pub struct NotPublic;

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move { Ok(only_public(tokio::net::lookup_host((name.as_str(), 0)).await?)?) })
    }
}

fn only_public(found: impl Iterator<Item = SocketAddr>) -> Result<Addrs, NotPublic> {
    let public: Vec<_> = found.filter(|address| is_public(address.ip())).collect();
    if public.is_empty() { Err(NotPublic) } else { Ok(Box::new(public.into_iter())) }
}

/// Nothing here looks up a name or opens a connection.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_globally_routable_addresses_are_public() {
        let special = "0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.255.0.9 169.254.3.4 172.16.0.0
            172.31.255.255 192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 198.19.255.255 198.51.100.1
            203.0.113.1 224.0.0.251 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:192.168.1.1
            ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b::127.0.0.1 64:ff9b:1::1 100::1 2001::1 2001:2::1 2001:db8::1
            2002:c0a8:101::1 3fff::1 5f00::1 fc00::1 fd12::1 fe80::1 fec0::1 ff02::fb";
        for address in special.split_whitespace() {
            assert!(!is_public(address.parse().unwrap()), "{address}");
        }
        let public = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 198.20.0.0
            223.255.255.255 ::ffff:11.0.0.1 64:ff9b::11.0.0.1 2001:200::1 2003::1 2a00::1";
        for address in public.split_whitespace() {
            assert!(is_public(address.parse().unwrap()), "{address}");
        }
    }

    #[test]
    fn an_endpoint_is_https_without_credentials_and_no_spelling_hides_a_private_address() {
        let check = |endpoint: &str| Destinations::new(None).check(endpoint).map(String::from);
        assert_eq!(check("HTTPS://Push.Example:443/a?b#c").unwrap(), "https://push.example/a?b");
        assert!(check("https://11.0.0.1:8443/a").is_some());
        let hosts =
            "127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 127.0.0.1. %31%32%37.0.0.1 １２７。0。0。1 0 [::1]
            [::ffff:7f00:1] [64:ff9b::a00:1] [2002:a00:1::] [fe80::1%25eth0] me@push.example :secret@push.example";
        for host in hosts.split_whitespace() {
            assert_eq!(check(&format!("https://{host}/a")), None, "{host}");
        }
        let too_long = format!("https://push.example/{}", "a".repeat(MAX_ENDPOINT_BYTES));
        for endpoint in ["", "push.example", "http://push.example/", "http://11.0.0.1/", "file:///a", &too_long] {
            assert_eq!(check(endpoint), None, "{endpoint}");
        }
    }

    #[test]
    fn a_test_may_allow_one_origin_and_only_on_loopback() {
        let allows = |service: &str, endpoint| Destinations::new(service.parse().ok()).check(endpoint).is_some();
        assert!(allows("127.0.0.1:9000", "http://127.0.0.1:9000/a"));
        for other in
            ["http://127.0.0.1:9001/", "http://127.0.0.2:9000/", "https://127.0.0.1:9000/", "http://localhost:9000/"]
        {
            assert!(!allows("127.0.0.1:9000", other), "{other}");
        }
        assert!(!allows("10.0.0.1:9000", "http://10.0.0.1:9000/"));
    }

    #[test]
    fn a_name_with_mixed_addresses_keeps_only_the_public_ones() {
        let kept = |found: &[&str]| only_public(found.iter().map(|it| it.parse().unwrap())).ok().map(Vec::from_iter);
        assert_eq!(kept(&["10.0.0.1:0", "11.0.0.1:0", "[::1]:0"]), Some(vec!["11.0.0.1:0".parse().unwrap()]));
        assert_eq!(kept(&["10.0.0.1:0"]), None);
    }
}
