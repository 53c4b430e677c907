//! A temporary SQLite or PostgreSQL database.

use std::{fs, path::PathBuf};

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, Row, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{Node, postgres::Postgres, run, touchmove};

/// A database that lasts as long as the test.
pub struct Database {
    /// Declared first, so that the server stops before its folder is deleted.
    pub server: Option<Postgres>,
    folder: TempDir,
}

impl Database {
    pub fn sqlite() -> Database {
        Database { server: None, folder: TempDir::new().unwrap() }
    }

    pub fn postgres() -> Database {
        let folder = TempDir::new().unwrap();
        Database { server: Some(Postgres::create_in(folder.path())), folder }
    }

    /// The SQLite file. Its name breaks any code that treats a path as a URL.
    pub fn file(&self) -> PathBuf {
        self.folder().join("games %41.db")
    }

    /// The SQLite file's folder, which is not created in advance.
    pub fn folder(&self) -> PathBuf {
        self.folder.path().join("a folder?")
    }

    /// Replaces the file's contents, as `cp` does.
    pub fn write(&self, bytes: &[u8]) {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.file(), bytes).unwrap();
    }

    pub fn location(&self) -> String {
        self.server
            .as_ref()
            .map_or_else(|| self.file().to_str().unwrap().to_owned(), |server| Database::url(server.port))
    }

    pub fn url(port: u16) -> String {
        format!("postgres://touchmove:hunter2@127.0.0.1:{port}/postgres")
    }

    pub fn serve(&self) -> Node {
        self.serve_with(&[])
    }

    pub fn serve_with(&self, flags: &[&str]) -> Node {
        Node::start(touchmove().args(["--db", &self.location()]).args(flags))
    }

    /// Serves with the time-outs for slow clients, absent players and idle games divided by `divisor`.
    pub fn serve_with_short_timeouts(&self, divisor: u32) -> Node {
        Node::start(touchmove().args(["--db", &self.location()]).env("TOUCHMOVE_TIMEOUT_DIVISOR", divisor.to_string()))
    }

    #[track_caller]
    pub fn assert_not_served(&self, cause: &str) {
        let (status, message) =
            run(touchmove().args(["--no-open", "--listen", "127.0.0.1:0", "--db", &self.location()]));
        assert!(status == 2 && message.contains(cause), "{status}: {message}");
    }

    /// Runs SQL on the file, and returns the write-ahead log that a crash just after it would have left.
    pub fn wal_after(&self, sql: &'static str) -> Vec<u8> {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut connection = SqliteConnectOptions::new().filename(self.file()).connect().await.unwrap();
            sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
            let wal = fs::read(self.location() + "-wal").unwrap();
            connection.close().await.unwrap();
            wal
        })
    }

    /// Runs SQL on the database directly, and returns the first column as text.
    pub fn column(&self, sql: &str) -> Vec<String> {
        let sql = AssertSqlSafe(sql);
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            if self.server.is_some() {
                let mut connection = PgConnection::connect(&self.location()).await.unwrap();
                return sqlx::raw_sql(sql)
                    .fetch_all(&mut connection)
                    .await
                    .unwrap()
                    .iter()
                    .map(|row| row.get(0))
                    .collect();
            }
            fs::create_dir_all(self.folder()).unwrap();
            let mut connection =
                SqliteConnectOptions::new().filename(self.file()).create_if_missing(true).connect().await.unwrap();
            let rows = sqlx::raw_sql(sql).fetch_all(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            rows.iter().map(|row| row.get(0)).collect()
        })
    }
}
