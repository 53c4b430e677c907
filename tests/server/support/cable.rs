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

/// A link to a port on loopback that can go silent without closing, as a pulled cable does.
pub struct Cable {
    pub port: u16,
    is_pulled: Arc<AtomicBool>,
}

impl Cable {
    pub fn to(target: u16) -> Cable {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Cable { port: listener.local_addr().unwrap().port(), is_pulled: Arc::default() };
        let is_pulled = cable.is_pulled.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(("127.0.0.1", target)) else { continue };
                carry(near.try_clone().unwrap(), far.try_clone().unwrap(), is_pulled.clone());
                carry(far, near, is_pulled.clone());
            }
        });
        cable
    }

    pub fn set_pulled(&self, is_pulled: bool) {
        self.is_pulled.store(is_pulled, Ordering::Relaxed);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, is_pulled: Arc<AtomicBool>) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        to.set_nodelay(true).unwrap();
        loop {
            let length = from.read(&mut buffer).unwrap_or(0);
            while is_pulled.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(20));
            }
            if length == 0 || to.write_all(&buffer[..length]).is_err() {
                return drop(to.shutdown(Shutdown::Both));
            }
        }
    });
}
