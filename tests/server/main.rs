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

mod archive;
mod bots;
mod customs;
mod damage;
mod dead_positions;
mod engines;
mod faults;
mod help;
mod hosting;
mod languages;
mod nodes;
mod postgres_setup;
mod records;
mod refusals;
mod restore;
mod sockets;
mod storage;
mod study;
mod support;
