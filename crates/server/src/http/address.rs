//! The addresses at which people can reach the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// The name that a server with `--lan` announces, which stays when its address changes.
pub const LOCAL_NAME: &str = "touchmove.local";

/// The names of VPN interfaces. Even if one holds the default route, a phone on the local network cannot reach it.
const TUNNEL_PREFIXES: [&str; 11] =
    ["cscotun", "ipsec", "nordlynx", "ppp", "proton", "tailscale", "tap", "tun", "utun", "wg", "zt"];
/// The names of interfaces that lead only to local containers and virtual machines, unless they hold the default route.
const VIRTUAL_PREFIXES: [&str; 16] = [
    "br-",
    "bridge",
    "cali",
    "cni",
    "docker",
    "dummy",
    "flannel",
    "incus",
    "lxc",
    "lxd",
    "podman",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
];

/// An address at which other devices may reach the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanAddress {
    /// Such as `http://192.168.1.7:6464/`.
    pub url: String,
    /// The name of the network interface, such as `wlan0`.
    pub interface: String,
}

/// How far the server has got with announcing [`LOCAL_NAME`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LocalName {
    /// It was not asked to, has no local network, or is still finding out whether the name is free.
    NotAnnounced,
    /// Other devices can use it.
    Announced {
        /// [`LOCAL_NAME`], or one such as `touchmove-2.local` if another computer has that.
        name: String,
        /// The page's address under that name.
        url: String,
    },
    /// It cannot, for this reason.
    Failed(String),
}

#[derive(Clone, Copy)]
struct Interface<'a> {
    name: &'a str,
    ip: IpAddr,
    is_up: bool,
}

impl Interface<'_> {
    fn from_system(found: &if_addrs::Interface) -> Interface<'_> {
        Interface { name: &found.name, ip: found.ip(), is_up: found.is_oper_up() }
    }

    fn is_named(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.name.to_lowercase().starts_with(prefix))
    }
}

/// The page's address for a browser on this machine.
pub fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    url(address)
}

/// The page's addresses for other devices, with the one most likely to work first.
pub fn lan_addresses(address: SocketAddr) -> Vec<LanAddress> {
    if address.ip().is_loopback() {
        return Vec::new();
    }
    if !address.ip().is_unspecified() {
        return vec![LanAddress { url: url(address), interface: String::new() }];
    }
    let found = if_addrs::get_if_addrs().unwrap_or_default();
    let interfaces = found.iter().map(Interface::from_system);
    let reachable = reachable(interfaces.collect(), default_route_ip()).into_iter();
    reachable.map(|it| LanAddress { url: url((it.ip, address.port()).into()), interface: it.name.into() }).collect()
}

/// Those of the server's IP addresses that a phone on the same network can reach, in order.
pub fn local_network_ips(address: SocketAddr) -> Vec<IpAddr> {
    let found = if_addrs::get_if_addrs().unwrap_or_default();
    let local = on_local_network(found.iter().map(Interface::from_system).collect(), default_route_ip());
    let is_served = |ip: &IpAddr| address.ip().is_unspecified() || address.ip() == *ip;
    let mut ips: Vec<_> = local.iter().map(|it| it.ip).filter(is_served).collect();
    ips.sort();
    ips
}

fn on_local_network(interfaces: Vec<Interface>, default_route: Option<IpAddr>) -> Vec<Interface> {
    let mut interfaces = reachable(interfaces, default_route);
    interfaces.retain(|it| {
        !it.is_named(&TUNNEL_PREFIXES) && (Some(it.ip) == default_route || !it.is_named(&VIRTUAL_PREFIXES))
    });
    interfaces
}

fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// This machine's address on the default route.
///
/// Connecting a UDP socket sends nothing, but makes the system choose a route. The target is reserved (RFC 5737).
fn default_route_ip() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(203, 0, 113, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The usable interfaces, best first. A network with no internet access may have no default route.
fn reachable(mut interfaces: Vec<Interface>, default_route: Option<IpAddr>) -> Vec<Interface> {
    interfaces.retain(|it| it.is_up && it.ip.is_ipv4() && !it.ip.is_loopback());
    interfaces.sort_by_key(|it| {
        let is_default = Some(it.ip) == default_route && !it.is_named(&TUNNEL_PREFIXES);
        let is_self_assigned = matches!(it.ip, IpAddr::V4(ip) if ip.is_link_local());
        let is_private = matches!(it.ip, IpAddr::V4(ip) if ip.is_private());
        // The tests in order of weight. `false` sorts first.
        (!is_default, it.is_named(&VIRTUAL_PREFIXES), it.is_named(&TUNNEL_PREFIXES), is_self_assigned, !is_private)
    });
    interfaces
}

#[cfg(test)]
mod tests {
    use super::*;

    type Choice = fn(Vec<Interface<'static>>, Option<IpAddr>) -> Vec<Interface<'static>>;

    fn order(default_route: Option<&str>) -> Vec<&'static str> {
        chosen(reachable, default_route)
    }

    fn chosen(choose: Choice, default_route: Option<&str>) -> Vec<&'static str> {
        let interfaces = [
            ("lo", "127.0.0.1", true),
            ("eth1", "192.168.9.9", false),
            ("lxdbr0", "10.0.3.1", true),
            ("wg0", "10.8.0.2", true),
            ("eth0", "169.254.3.4", true),
            ("wlan0", "192.168.1.7", true),
            ("bridge0", "10.1.1.1", true),
        ];
        let interfaces = interfaces.map(|(name, ip, is_up)| Interface { name, ip: ip.parse().unwrap(), is_up });
        choose(interfaces.into(), default_route.map(|ip| ip.parse().unwrap())).iter().map(|it| it.name).collect()
    }

    #[test]
    fn without_a_default_route_physical_interfaces_come_first_and_those_that_are_down_are_left_out() {
        assert_eq!(order(None), ["wlan0", "eth0", "wg0", "lxdbr0", "bridge0"]);
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_vpn_or_down() {
        assert_eq!(order(Some("10.1.1.1"))[..2], ["bridge0", "wlan0"]);
        assert_eq!(order(Some("10.8.0.2"))[0], "wlan0");
        assert_eq!(order(Some("192.168.9.9"))[0], "wlan0");
    }

    #[test]
    fn the_local_network_has_no_vpn_and_only_a_bridge_that_holds_the_default_route() {
        assert_eq!(chosen(on_local_network, Some("10.8.0.2")), ["wlan0", "eth0"]);
        assert_eq!(chosen(on_local_network, Some("10.1.1.1")), ["bridge0", "wlan0", "eth0"]);
    }

    #[test]
    fn loopback_has_no_address_for_other_devices() {
        assert_eq!(lan_addresses("127.0.0.1:6464".parse().unwrap()), []);
        assert_eq!(local_url("0.0.0.0:6464".parse().unwrap()), "http://127.0.0.1:6464/");
    }
}
