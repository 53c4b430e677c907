//! The requests that the terminal makes outside a game's socket.

use std::{error::Error, time::Duration};

use http_body_util::{BodyExt, Full, Limited};
use hyper::{Request, Response, StatusCode, body::Bytes, client::conn::http1, header};
use hyper_util::rt::TokioIo;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use touchmove_protocol::{
    CreatedGame, GameId, Hints, JoinRequest, JoinResult, Move, NewGame, Refused, Seat, ServerInfo, Status,
};

use super::{address::Address, decode, error::ClientError, token::Token, transport};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Several times the size of the longest game that the Laws allow.
const MAX_RESPONSE_BYTES: usize = 4 << 20;

/// A game that has just been created, with its secrets checked.
pub struct HostedGame {
    pub id: GameId,
    pub token: Token,
    pub invite: Token,
}

/// The two fields of a game's state that are needed to open a link.
#[derive(Deserialize)]
pub struct GameSummary {
    pub status: Status,
    /// The seat of the token that was sent.
    pub seat: Option<Seat>,
}

/// A client for one server.
#[derive(Clone)]
pub struct Client {
    pub address: Address,
}

impl Client {
    pub fn new(address: Address) -> Client {
        Client { address }
    }

    pub async fn create(&self, game: &NewGame) -> Result<HostedGame, ClientError> {
        let CreatedGame { id, token, invite } = self.request_json("games", None, Some(json!(game))).await?;
        Ok(HostedGame { id, token: self.parse_token(token)?, invite: self.parse_token(invite)? })
    }

    /// Takes the guest's seat, and returns its token. Joining again with the same `key` gives the same token.
    pub async fn join(
        &self,
        game: &GameId,
        invite: &Token,
        name: Option<String>,
        key: &Token,
    ) -> Result<Token, ClientError> {
        let request = JoinRequest { invite: invite.to_string(), name, key: Some(key.to_string()) };
        let JoinResult { token } = self.request_json(&format!("games/{game}/join"), None, Some(json!(request))).await?;
        self.parse_token(token)
    }

    pub async fn summary(&self, game: &GameId, token: Option<&Token>) -> Result<GameSummary, ClientError> {
        self.request_json(&format!("games/{game}"), token, None).await
    }

    pub async fn hint(&self, game: &GameId, token: Option<&Token>) -> Result<Option<Move>, ClientError> {
        let Hints { hint, .. } = self.request_json(&format!("games/{game}/help"), token, None).await?;
        Ok(hint)
    }

    pub async fn pgn(&self, game: &GameId) -> Result<String, ClientError> {
        Ok(decode::text(&self.fetch(&format!("games/{game}/pgn"), None, None).await?))
    }

    /// The address to give to others. For a server on this computer, that is its network address if it has one.
    pub async fn public_address(&self) -> Address {
        if self.address.is_loopback()
            && let Ok(ServerInfo { lan_url: Some(url), .. }) = self.request_json("server", None, None).await
            && let Ok(address) = url.parse()
        {
            return address;
        }
        self.address.clone()
    }

    fn parse_token(&self, text: String) -> Result<Token, ClientError> {
        Token::try_from(text).map_err(|error| ClientError::invalid_response(&self.address, error))
    }

    async fn request_json<T: DeserializeOwned>(
        &self,
        route: &str,
        token: Option<&Token>,
        body: Option<Value>,
    ) -> Result<T, ClientError> {
        decode::json(&self.fetch(route, token, body).await?)
            .map_err(|error| ClientError::invalid_response(&self.address, error))
    }

    async fn fetch(&self, route: &str, token: Option<&Token>, body: Option<Value>) -> Result<Bytes, ClientError> {
        let answer = tokio::time::timeout(REQUEST_TIMEOUT, self.exchange(route, token, body)).await;
        let answer = answer
            .map_err(|_| ClientError::timed_out(&self.address))?
            .map_err(|error| ClientError::unreachable(&self.address, error))?;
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
            .uri(format!("{}api/{route}", self.address.0.path()))
            .header(header::HOST, self.address.0.authority())
            .header(header::CONTENT_TYPE, "application/json");
        if let Some(token) = token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request.body(Full::<Bytes>::from(body.map(|body| body.to_string()).unwrap_or_default()))?;
        let (mut sender, connection) = http1::handshake(TokioIo::new(transport::connect(&self.address).await?)).await?;
        tokio::spawn(connection);
        let (head, body) = sender.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, Limited::new(body, MAX_RESPONSE_BYTES).collect().await?.to_bytes()))
    }

    pub(super) fn refusal(&self, status: StatusCode, body: &[u8]) -> ClientError {
        let advice =
            if status.is_redirection() && self.address.0.scheme() == "http" { ", so try https://" } else { "" };
        match decode::json::<Refused>(body) {
            Ok(refused) => refused.into(),
            Err(_) => ClientError::invalid_response(&self.address, format!("it said {status}{advice}")),
        }
    }
}
