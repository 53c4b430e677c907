//! `touchmove serve`: run the server, print its addresses and open the browser.

use std::{
    env, future,
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    thread,
};

use tokio::sync::watch;
use touchmove_server::{Config, DEFAULT_LIBRARY_MB, LOCAL_NAME, LanAddress, LocalName, Server};

use super::{
    arguments::{DatabaseArgs, SyzygyArgs},
    engines::EngineArgs,
    qr_code,
};
use crate::process::{error::CommandError, logging::Log, runtime, signals::Signals};

pub const DEFAULT_PORT: u16 = 6464;

/// Serve the game and open it in the browser (the default)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove serve --lan
  touchmove serve --listen 127.0.0.1:8000 --db club.db --no-open
  touchmove serve --engine stockfish --engine-option 'Skill Level=5' --engine 'GNU Chess=gnuchess --uci'")]
pub struct Args {
    /// The address to listen on; port 0 picks a free one [default: 127.0.0.1:6464]
    #[arg(long, value_name = "ADDR:PORT", value_parser = parse_address)]
    listen: Option<SocketAddr>,
    /// Let other devices on the local network play: show the address as a QR code, and announce touchmove.local
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    database: DatabaseArgs,
    #[command(flatten)]
    tables: SyzygyArgs,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Lift the limits on each address: its requests, new games and connections
    #[arg(long)]
    no_rate_limit: bool,
    /// Believe X-Forwarded-For and X-Forwarded-Host from this address or network (may be repeated)
    #[arg(long, value_name = "ADDR[/BITS]", value_delimiter = ',')]
    trust_proxy: Vec<String>,
    /// How many megabytes each player may keep in the games library
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_LIBRARY_MB)]
    library_mb: u32,
    #[command(flatten)]
    engines: EngineArgs,
}

/// Resolves a host and port, preferring IPv4.
fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let addresses = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    addresses.ok_or_else(|| "give an address and a port, such as 127.0.0.1:6464".to_owned())
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let mut listen = args.listen.unwrap_or((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into());
    if args.lan && listen.ip().is_loopback() {
        listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let mut config = Config::new(listen, args.database.location()?);
    config.trusted_proxies = args.trust_proxy;
    config.announce_name = args.lan;
    config.library_mb = args.library_mb;
    config.engines = args.engines.0;
    config.rate_limit = !args.no_rate_limit;
    // For tests. They are not flags, because shell completions list even hidden flags.
    if let Some(divisor) = env::var("TOUCHMOVE_TIMEOUT_DIVISOR").ok().and_then(|text| text.parse().ok()) {
        config.timeout_divisor = divisor;
    }
    config.test_push_service = env::var("TOUCHMOVE_TEST_PUSH_SERVICE").ok().and_then(|text| text.parse().ok());

    let syzygy_files = args.tables.load()?;
    let log = Log::start();
    if let Some(files) = syzygy_files {
        log.note(&files.to_string());
    }
    runtime::start()?.block_on(async {
        let mut signals = Signals::listen()?;
        let server = Server::start(config).await.map_err(start_error)?;
        // Keep serving even if standard output is closed.
        let _ = announce(&server, listen, &log);
        log.note(&format!("Games are kept in {}. Press Ctrl+C to stop.", server.database()));
        if !args.no_open {
            open_browser(server.url());
        }
        let names = report_local_name(server.local_name(), &log);
        tokio::select! {
            () = server.run_until(async move { signals.recv().await }) => {}
            () = names => {}
        }
        Ok(())
    })
}

fn start_error(error: touchmove_server::Error) -> CommandError {
    let advice = " If Touchmove is not already running, choose another port, as in --listen 127.0.0.1:6465.";
    CommandError::Usage(format!(
        "{error}{}",
        if error.io_kind() == Some(io::ErrorKind::AddrInUse) { advice } else { "" }
    ))
}

/// Prints the addresses at which the server can be reached.
fn announce(server: &Server, listen: SocketAddr, log: &Log) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Touchmove is ready at {}", server.url())?;
    match &server.lan_addresses()[..] {
        [] if listen.ip().is_loopback() => {
            log.note("Only this computer can reach it. Start with --lan to let others in.");
        }
        [] => log.note("This computer has no network address yet, so others cannot reach it."),
        [LanAddress { url, .. }, others @ ..] => {
            writeln!(
                out,
                "Other devices on this network can open {url}\n\n{}\n",
                qr_code::draw(url, out.is_terminal())
            )?;
            for LanAddress { url, interface } in others {
                writeln!(out, "On the network of {interface}, they can open {url}")?;
            }
        }
    }
    Ok(())
}

/// Says which name the server has won, each time that it joins a network. It never returns.
async fn report_local_name(mut names: watch::Receiver<LocalName>, log: &Log) {
    while names.changed().await.is_ok() {
        log.note(&match &*names.borrow_and_update() {
            LocalName::NotAnnounced => continue,
            LocalName::Announced { name, url } if name == LOCAL_NAME => {
                format!("Most devices on this network can also open {url}, even after this computer's address changes.")
            }
            LocalName::Announced { url, .. } => {
                format!("Another computer on this network is {LOCAL_NAME}, so this one is {url}")
            }
            LocalName::Failed(why) => {
                format!("The name {LOCAL_NAME} cannot be announced ({why}). The address with numbers still works.")
            }
        });
    }
    future::pending().await
}

fn open_browser(url: String) {
    // Without a desktop, a text browser would take over the terminal, and could not show the board.
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"]
        .iter()
        .any(|name| std::env::var_os(name).is_some());
    if cfg!(target_os = "linux") && !has_desktop {
        return;
    }
    thread::spawn(move || {
        if webbrowser::open(&url).is_err() {
            tracing::warn!("No browser could be started: open the address yourself.");
        }
    });
}
