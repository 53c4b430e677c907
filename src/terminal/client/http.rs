//! The requests that the terminal makes outside a game's socket.

use std::{error::Error, fmt::Display, time::Duration};

use http_body_util::{BodyExt, Full, Limited};
use hyper::{Request, Response, StatusCode, body::Bytes, client::conn::http1, header};
use hyper_util::rt::TokioIo;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Address, transport,
    wire::{self, NewGame, Played, Refused, Seat, Token},
};
use crate::terminal::text::strip_controls;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Several times the longest game that the Laws allow.
const MAX_RESPONSE_BYTES: usize = 4 << 20;

#[derive(Deserialize)]
pub struct Created {
    pub id: Token,
    pub token: Token,
    pub invite: Token,
}

#[derive(Deserialize)]
pub struct GameSummary {
    pub status: String,
    /// The token's.
    pub seat: Option<Seat>,
}

impl Address {
    pub async fn create(&self, game: &NewGame) -> Result<Created, Refused> {
        self.ask("games", None, Some(json!(game))).await
    }

    /// Returns the guest's token, which is the same each time for one key.
    pub async fn join(&self, game: &Token, invite: &Token, name: Option<&str>, key: &Token) -> Result<Token, Refused> {
        #[derive(Deserialize)]
        struct Joined {
            token: Token,
        }
        let body = json!({ "invite": invite, "name": name, "key": key });
        self.ask(&format!("games/{game}/join"), None, Some(body)).await.map(|joined: Joined| joined.token)
    }

    pub async fn summary(&self, game: &Token, token: Option<&Token>) -> Result<GameSummary, Refused> {
        self.ask(&format!("games/{game}"), token, None).await
    }

    pub async fn hint(&self, game: &Token, token: Option<&Token>) -> Result<Option<Played>, Refused> {
        #[derive(Deserialize)]
        struct Help {
            hint: Option<Played>,
        }
        self.ask(&format!("games/{game}/help"), token, None).await.map(|help: Help| help.hint)
    }

    pub async fn pgn(&self, game: &Token) -> Result<String, Refused> {
        let pgn = self.fetch(&format!("games/{game}/pgn"), None, None).await?;
        Ok(String::from_utf8_lossy(&pgn).lines().map(|line| strip_controls(line) + "\n").collect())
    }

    /// The address to give to others: for a server on this computer, its address on the network if it has one.
    pub async fn public_address(&self) -> Address {
        #[derive(Deserialize)]
        struct Info {
            lan_url: Option<Address>,
        }
        let info = if self.is_loopback() { self.ask::<Info>("server", None, None).await.ok() } else { None };
        info.and_then(|info| info.lan_url).unwrap_or_else(|| self.clone())
    }

    async fn ask<T: DeserializeOwned>(
        &self,
        route: &str,
        token: Option<&Token>,
        body: Option<Value>,
    ) -> Result<T, Refused> {
        wire::read(&self.fetch(route, token, body).await?).map_err(|error| self.strange(error))
    }

    async fn fetch(&self, route: &str, token: Option<&Token>, body: Option<Value>) -> Result<Bytes, Refused> {
        let answer = tokio::time::timeout(REQUEST_TIMEOUT, self.exchange(route, token, body)).await;
        let answer = answer.map_err(|_| self.silent())?.map_err(|error| self.unreachable(error))?;
        if answer.status().is_success() {
            Ok(answer.into_body())
        } else {
            Err(self.refusal(answer.status(), answer.body()))
        }
    }

    async fn exchange(
        &self,
        route: &str,
        token: Option<&Token>,
        body: Option<Value>,
    ) -> Result<Response<Bytes>, Box<dyn Error + Send + Sync>> {
        let mut request = Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(format!("{}api/{route}", self.0.path()))
            .header(header::HOST, self.0.authority())
            .header(header::CONTENT_TYPE, "application/json");
        if let Some(token) = token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request.body(Full::<Bytes>::from(body.map(|body| body.to_string()).unwrap_or_default()))?;
        let (mut sender, connection) = http1::handshake(TokioIo::new(transport::connect(self).await?)).await?;
        tokio::spawn(connection);
        let (head, body) = sender.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, Limited::new(body, MAX_RESPONSE_BYTES).collect().await?.to_bytes()))
    }

    pub(super) fn refusal(&self, status: StatusCode, body: &[u8]) -> Refused {
        let advice = if status.is_redirection() && self.0.scheme() == "http" { ", so try https://" } else { "" };
        wire::read(body).unwrap_or_else(|_| self.strange(format!("it said {status}{advice}")))
    }

    pub(super) fn unreachable(&self, cause: impl Display) -> Refused {
        Refused::unanswered(format!("Cannot reach {self}: {cause}."))
    }

    pub(super) fn silent(&self) -> Refused {
        self.unreachable("it does not answer")
    }

    pub(super) fn strange(&self, cause: impl Display) -> Refused {
        Refused::unanswered(format!("{self} does not answer as a Touchmove server does: {cause}."))
    }
}
