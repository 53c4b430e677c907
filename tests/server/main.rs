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

mod access;
mod analysis;
mod backup;
mod bots;
mod challenges;
mod club_devices;
mod clubs;
mod days;
mod dead_positions;
mod devices;
mod drills;
mod engines;
mod fairness;
mod faults;
mod filing;
mod games;
mod hints;
mod homework;
mod hosting;
mod languages;
mod library;
mod lists;
mod meetings;
mod nodes;
mod opponents;
mod paired_games;
mod personal_data;
mod pgn_import;
mod players;
mod postgres_setup;
mod preparation;
mod push;
mod puzzles;
mod ratings;
mod refusals;
mod restore;
mod salvage;
mod schema;
mod small_games;
mod sockets;
mod storage;
mod support;
mod tournaments;
mod weaknesses;
