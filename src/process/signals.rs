//! The signals that ask for a graceful shutdown: Ctrl+C, a closed terminal, and a request from the system.

use std::io;

use super::error::CommandError;

impl Signals {
    /// Installs the handlers. It must be called inside the async runtime.
    pub fn listen() -> Result<Signals, CommandError> {
        Signals::register().map_err(|error| CommandError::Usage(format!("Cannot listen for signals: {error}.")))
    }
}

#[cfg(unix)]
pub struct Signals(Vec<tokio::signal::unix::Signal>);

#[cfg(unix)]
impl Signals {
    fn register() -> io::Result<Signals> {
        use tokio::signal::unix::{SignalKind, signal};
        // With a handler for SIGXFSZ, exceeding a file size limit is a write error instead of killing the process.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
        // Under nohup the command is meant to outlive its terminal.
        let hangup = (!is_ignored(libc::SIGHUP)).then(SignalKind::hangup);
        let kinds = [SignalKind::interrupt(), SignalKind::quit(), SignalKind::terminate()].into_iter().chain(hangup);
        kinds.map(signal).collect::<io::Result<_>>().map(Signals)
    }

    /// Waits for any of the signals.
    pub async fn recv(&mut self) {
        futures_util::future::select_all(self.0.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads the present one into it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
use tokio::signal::windows;

#[cfg(windows)]
pub struct Signals(windows::CtrlC, windows::CtrlBreak, windows::CtrlClose, windows::CtrlShutdown);

#[cfg(windows)]
impl Signals {
    fn register() -> io::Result<Signals> {
        Ok(Signals(windows::ctrl_c()?, windows::ctrl_break()?, windows::ctrl_close()?, windows::ctrl_shutdown()?))
    }

    /// Waits for any of the signals.
    pub async fn recv(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
            _ = self.2.recv() => {}
            _ = self.3.recv() => {}
        }
    }
}
