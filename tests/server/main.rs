//! The real binary, served on loopback and used through its public interface.

mod customs;
mod refusals;
mod sockets;
mod storage;
mod support;
