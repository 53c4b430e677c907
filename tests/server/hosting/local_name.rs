//! The name that `--lan` announces. It is tested in a network namespace, which no packet can leave.

use std::{
    env,
    io::{BufRead, BufReader},
    net::{IpAddr, UdpSocket},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use mdns_sd::{HostnameResolutionEvent, ServiceDaemon};

use crate::support::*;

const INSIDE: &str = "TOUCHMOVE_TEST_IN_NAMESPACE";

/// Whether this is the copy of the test that has a network of its own. If not, that copy has run and passed.
fn is_in_own_network() -> bool {
    if env::var_os(INSIDE).is_some() {
        let addresses = Command::new("ip").args(["-oneline", "address"]).output().unwrap().stdout;
        assert!(addresses.is_empty(), "this is a real network, which the test must not change");
        return true;
    }
    let in_namespace = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--net"]);
        command
    };
    let probe = in_namespace().args(["ip", "link", "add", "type", "veth"]).output();
    if !probe.is_ok_and(|output| output.status.success()) {
        eprintln!("skipped: this needs `unshare`, `ip` and the right to make a network namespace");
        return false;
    }
    let mut copy = in_namespace();
    copy.arg(env::current_exe().unwrap()).args(["--exact", thread::current().name().unwrap()]).env(INSIDE, "1");
    let output = copy.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
    false
}

fn ip(arguments: &str) {
    assert!(Command::new("ip").args(arguments.split(' ')).status().unwrap().success(), "{arguments}");
}

fn add_interface(name: &str, address: &str) {
    ip(&format!("link add {name} type veth peer name {name}-peer"));
    ip(&format!("address add {address}/24 dev {name}"));
    for link in ["lo", name, &format!("{name}-peer")] {
        ip(&format!("link set {link} up"));
    }
}

struct Host {
    process: Child,
    /// Both its output and its log.
    lines: mpsc::Receiver<String>,
    _database: Database,
}

impl Host {
    fn start(listen: &str) -> Host {
        let (database, (reader, writer)) = (Database::sqlite(), std::io::pipe().unwrap());
        let mut command = touchmove();
        command.args(["--lan", "--no-open", "--listen", listen, "--db", &database.location()]).stdin(Stdio::null());
        let process = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap())));
        Host { process, lines, _database: database }
    }

    #[track_caller]
    fn await_line(&self, words: &str) {
        while !self.lines.recv_timeout(TIMEOUT).expect(words).contains(words) {}
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The addresses that a device with an empty cache gets within a second, on all interfaces.
fn resolve(name: &str) -> Vec<IpAddr> {
    let daemon = ServiceDaemon::new().unwrap();
    let events = daemon.resolve_hostname(name, Some(1000)).unwrap();
    let mut found = Vec::new();
    while let Ok(event) = events.recv_timeout(Duration::from_secs(2)) {
        if let HostnameResolutionEvent::AddressesFound(_, addresses) = event {
            found.extend(addresses.iter().map(|address| address.to_ip_addr()));
        }
    }
    daemon.shutdown().unwrap();
    found.sort();
    found.dedup();
    found
}

#[track_caller]
fn assert_resolves(name: &str, address: &str) {
    let found = eventually(|| Some(resolve(name)).filter(|found| !found.is_empty()));
    assert_eq!(found, [address.parse::<IpAddr>().unwrap()]);
}

fn local_url(address: &str) -> serde_json::Value {
    answer(http_client().get(format!("http://{address}/api/server"))).1["local_url"].clone()
}

#[test]
fn the_name_follows_the_address_on_the_local_network_and_a_second_server_gets_another() {
    if !is_in_own_network() {
        return;
    }
    for (name, address) in [("eth0", "192.168.1.7"), ("wg0", "10.8.0.2"), ("docker0", "172.17.0.1")] {
        add_interface(name, address);
    }
    let first = Host::start("127.0.0.1:6464");
    first.await_line("can open http://192.168.1.7:6464/");
    first.await_line("http://touchmove.local:6464/");
    assert_resolves("touchmove.local.", "192.168.1.7");
    assert_eq!(local_url("192.168.1.7:6464"), "http://touchmove.local:6464/");

    ip("address del 192.168.1.7/24 dev eth0");
    ip("address add 192.168.1.8/24 dev eth0");
    first.await_line("http://touchmove.local:6464/");
    assert_resolves("touchmove.local.", "192.168.1.8");
    drop(first);

    ip("address add 192.168.1.9/24 dev eth0");
    let first = Host::start("192.168.1.8:6464");
    first.await_line("http://touchmove.local:6464/");
    let second = Host::start("192.168.1.9:6464");
    second.await_line("http://touchmove-2.local:6464/");
    assert_eq!(local_url("192.168.1.9:6464"), "http://touchmove-2.local:6464/");
    assert_resolves("touchmove.local.", "192.168.1.8");
    assert_resolves("touchmove-2.local.", "192.168.1.9");
}

#[test]
fn a_server_that_cannot_announce_says_so_and_serves() {
    if !is_in_own_network() {
        return;
    }
    add_interface("eth0", "192.168.1.7");
    let _holds_the_port = UdpSocket::bind("0.0.0.0:5353").unwrap();
    let host = Host::start("127.0.0.1:6464");
    host.await_line("touchmove.local cannot be announced");
    assert_eq!(local_url("192.168.1.7:6464"), serde_json::Value::Null);
}
