//! A TCP proxy for cutting a node off from its database.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

/// Forwards to a port on loopback. While it is stalled, connections stay open and nothing gets through.
pub struct Proxy {
    pub port: u16,
    is_stalled: Arc<AtomicBool>,
}

impl Proxy {
    pub fn start(target: u16) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Proxy { port: listener.local_addr().unwrap().port(), is_stalled: Arc::default() };
        let is_stalled = proxy.is_stalled.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(("127.0.0.1", target)) else { continue };
                forward(near.try_clone().unwrap(), far.try_clone().unwrap(), is_stalled.clone());
                forward(far, near, is_stalled.clone());
            }
        });
        proxy
    }

    pub fn set_stalled(&self, is_stalled: bool) {
        self.is_stalled.store(is_stalled, Ordering::Relaxed);
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, is_stalled: Arc<AtomicBool>) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        to.set_nodelay(true).unwrap();
        loop {
            let length = from.read(&mut buffer).unwrap_or(0);
            while is_stalled.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(20));
            }
            if length == 0 || to.write_all(&buffer[..length]).is_err() {
                return drop(to.shutdown(Shutdown::Both));
            }
        }
    });
}
