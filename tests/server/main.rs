//! The real binary, served on loopback and used through its public interface.

/// Runs each of these functions as two tests, one on SQLite and one on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(crate::support::Database::sqlite()) })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(crate::support::Database::postgres()) })*
        }
    };
}

mod analysis;
mod backup;
mod bots;
mod dead_positions;
mod engines;
mod faults;
mod games;
mod hints;
mod hosting;
mod languages;
mod nodes;
mod pgn_import;
mod postgres_setup;
mod refusals;
mod restore;
mod salvage;
mod schema;
mod sockets;
mod storage;
mod support;
