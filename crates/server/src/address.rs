//! The addresses at which people can reach the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;

/// Interfaces of containers, virtual machines and VPNs, which a phone in the room cannot reach.
const VIRTUAL_PREFIXES: [&str; 10] =
    ["br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet"];

pub fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    url(address)
}

pub fn lan_url(address: SocketAddr) -> Option<String> {
    let ip = match address.ip() {
        ip if ip.is_loopback() => return None,
        ip if ip.is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().ok()?;
            likeliest_ip(interfaces.iter().map(|interface| (interface.name.as_str(), Interface::ip(interface))))?
        }
        ip => ip,
    };
    Some(url(SocketAddr::new(ip, address.port())))
}

fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// Reads the interfaces rather than asking for a route, since the network may have no way out.
fn likeliest_ip<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let ranked = interfaces.filter_map(|(name, ip)| {
        let IpAddr::V4(v4) = ip else { return None };
        let is_virtual = VIRTUAL_PREFIXES.iter().any(|prefix| name.to_ascii_lowercase().starts_with(prefix));
        (!v4.is_loopback()).then_some(((is_virtual, v4.is_link_local(), !v4.is_private()), ip))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wireless_address_beats_virtual_and_self_assigned_ones() {
        let interfaces =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.4"), ("wlan0", "192.168.1.7")];
        let pick = |count| likeliest_ip(interfaces.iter().take(count).map(|&(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(pick(4), "192.168.1.7".parse().ok());
        assert_eq!(pick(1), None);
    }

    #[test]
    fn loopback_has_no_address_for_other_devices() {
        assert_eq!(lan_url("127.0.0.1:6464".parse().unwrap()), None);
        assert_eq!(local_url("0.0.0.0:6464".parse().unwrap()), "http://127.0.0.1:6464/");
    }
}
