use std::{fs, path::PathBuf};

use sqlx::{ConnectOptions, Connection, PgConnection, Row, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{Node, postgres::Postgres, touchmove};

/// A database that lasts as long as the test.
pub struct Database {
    /// First, so that it stops before its folder goes.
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

    /// A name that would not survive being read as a URL.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("a folder?").join("games %41.db")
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

    /// Runs SQL behind the server's back, and returns the first column as text.
    pub fn column(&self, sql: &'static str) -> Vec<String> {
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
            fs::create_dir_all(self.file().parent().unwrap()).unwrap();
            let mut connection =
                SqliteConnectOptions::new().filename(self.file()).create_if_missing(true).connect().await.unwrap();
            let rows = sqlx::raw_sql(sql).fetch_all(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            rows.iter().map(|row| row.get(0)).collect()
        })
    }
}
