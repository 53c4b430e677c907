//! The HTTP requests that the terminal makes, including the upgrade to a game's WebSocket.

use std::{error::Error, iter, time::Duration};

use reqwest::{
    RequestBuilder, Response, StatusCode, Upgraded,
    header::{SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY},
    redirect,
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{client::IntoClientRequest, handshake::derive_accept_key, protocol::Role},
};
use touchmove_protocol::{
    CreatedGame, GameId, Hints, JoinRequest, JoinResult, Move, NewGame, Refused, Seat, ServerInfo, Status,
};

use super::{address::Address, decode, error::ClientError, tls, token::Token};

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

pub type WebSocket = WebSocketStream<Upgraded>;

/// A client for one server.
#[derive(Clone)]
pub struct Client {
    pub address: Address,
    http: reqwest::Client,
}

impl Client {
    pub fn new(address: Address) -> Client {
        let http = reqwest::Client::builder()
            .tls_backend_preconfigured(tls::config(address.0.scheme()))
            // A proxy from the environment could reach neither the in-process server nor one on the LAN.
            .no_proxy()
            // A redirect could carry a token or an invite to another host.
            .redirect(redirect::Policy::none())
            // Requests are rare, and an idle connection may have died unnoticed by the time of the next.
            .pool_max_idle_per_host(0)
            .timeout(REQUEST_TIMEOUT)
            .build()
            .expect("the TLS settings are from the rustls that reqwest uses");
        Client { address, http }
    }

    pub async fn create(&self, game: &NewGame) -> Result<HostedGame, ClientError> {
        let CreatedGame { id, token, invite } = self.fetch_json(self.post("games").json(game)).await?;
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
        let request = JoinRequest { invite: invite.to_string(), name, key: Some(key.to_string()), rated: None };
        let JoinResult { token } = self.fetch_json(self.post(&format!("games/{game}/join")).json(&request)).await?;
        self.parse_token(token)
    }

    pub async fn summary(&self, game: &GameId, token: Option<&Token>) -> Result<GameSummary, ClientError> {
        self.fetch_json(self.get(&format!("games/{game}"), token)).await
    }

    pub async fn hint(&self, game: &GameId, token: Option<&Token>) -> Result<Option<Move>, ClientError> {
        let Hints { hint, .. } = self.fetch_json(self.get(&format!("games/{game}/help"), token)).await?;
        Ok(hint)
    }

    pub async fn pgn(&self, game: &GameId) -> Result<String, ClientError> {
        Ok(decode::text(&self.fetch(self.get(&format!("games/{game}/pgn"), None)).await?))
    }

    /// The address to give to others. For a server on this computer, that is its network address if it has one.
    pub async fn public_address(&self) -> Address {
        if self.address.is_loopback()
            && let Ok(ServerInfo { lan_url: Some(url), .. }) = self.fetch_json(self.get("server", None)).await
            && let Ok(address) = url.parse()
        {
            return address;
        }
        self.address.clone()
    }

    /// Opens a game's WebSocket. It is upgraded from an ordinary request, so it shares the settings and errors.
    pub async fn websocket(&self, game: &GameId) -> Result<WebSocket, ClientError> {
        let url = self.url(&format!("games/{game}/ws"));
        let handshake =
            url.as_str().into_client_request().map_err(|error| ClientError::unreachable(&self.address, error))?;
        let response = self.send(self.http.get(url).headers(handshake.headers().clone())).await?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(self.refusal(response).await);
        }
        let accept_key = derive_accept_key(handshake.headers()[SEC_WEBSOCKET_KEY].as_bytes());
        if response.headers().get(SEC_WEBSOCKET_ACCEPT).is_none_or(|key| *key != accept_key) {
            return Err(ClientError::invalid_response(&self.address, "its WebSocket handshake is wrong"));
        }
        let stream = response.upgrade().await.map_err(|error| self.network_error(&error))?;
        Ok(WebSocketStream::from_raw_socket(stream, Role::Client, None).await)
    }

    fn url(&self, route: &str) -> String {
        format!("{}api/{route}", self.address)
    }

    fn get(&self, route: &str, token: Option<&Token>) -> RequestBuilder {
        let request = self.http.get(self.url(route));
        match token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    fn post(&self, route: &str) -> RequestBuilder {
        self.http.post(self.url(route))
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response, ClientError> {
        request.send().await.map_err(|error| self.network_error(&error))
    }

    /// Sends a request, and returns the body of a successful response.
    async fn fetch(&self, request: RequestBuilder) -> Result<Vec<u8>, ClientError> {
        let response = self.send(request).await?;
        if response.status().is_success() { self.read_body(response).await } else { Err(self.refusal(response).await) }
    }

    async fn fetch_json<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ClientError> {
        decode::json(&self.fetch(request).await?).map_err(|error| ClientError::invalid_response(&self.address, error))
    }

    async fn read_body(&self, mut response: Response) -> Result<Vec<u8>, ClientError> {
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.network_error(&error))? {
            if body.len() + chunk.len() > MAX_RESPONSE_BYTES {
                return Err(ClientError::unreachable(&self.address, "length limit exceeded"));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    }

    fn parse_token(&self, text: String) -> Result<Token, ClientError> {
        Token::try_from(text).map_err(|error| ClientError::invalid_response(&self.address, error))
    }

    /// The error for an unsuccessful response: the server's own refusal if the body holds one.
    async fn refusal(&self, response: Response) -> ClientError {
        let status = response.status();
        let body = match self.read_body(response).await {
            Ok(body) => body,
            Err(error) => return error,
        };
        if let Ok(refused) = decode::json::<Refused>(&body) {
            return refused.into();
        }
        let advice =
            if status.is_redirection() && self.address.0.scheme() == "http" { ", so try https://" } else { "" };
        ClientError::invalid_response(&self.address, format!("it said {status}{advice}"))
    }

    /// Reports the root cause, since reqwest's own message says only "error sending request".
    fn network_error(&self, error: &reqwest::Error) -> ClientError {
        if error.is_timeout() {
            return ClientError::timed_out(&self.address);
        }
        let cause = iter::successors(error.source(), |&cause| cause.source()).last().unwrap_or(error);
        match tls::certificate_error(cause) {
            Some(why) => {
                ClientError::unreachable(&self.address, format!("this computer does not trust its certificate ({why})"))
            }
            None => ClientError::unreachable(&self.address, cause),
        }
    }
}

#[cfg(test)]
mod tests {
    use axum::{Router, response::Redirect, routing::get};
    use tokio::net::TcpListener;

    use super::*;

    /// Serves `routes` on a free loopback port, and returns a client for it.
    async fn serve(routes: Router) -> Client {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string().parse().unwrap();
        tokio::spawn(axum::serve(listener, routes).into_future());
        Client::new(address)
    }

    fn id(text: &str) -> GameId {
        text.to_owned().try_into().unwrap()
    }

    #[tokio::test]
    async fn a_redirect_is_not_followed() {
        let routes = Router::new()
            .route("/moved", get(async || r#"{ "status": "ongoing" }"#))
            .fallback(async || Redirect::temporary("/moved"));
        let client = serve(routes).await;
        let request = client.summary(&id("abc"), Some(&Token::random())).await.err().unwrap();
        let upgrade = client.websocket(&id("abc")).await.err().unwrap();
        for error in [request, upgrade] {
            assert!(error.message.ends_with("it said 307 Temporary Redirect, so try https://."), "{error:?}");
        }
    }

    #[tokio::test]
    async fn a_response_may_reach_the_size_limit_but_not_exceed_it() {
        let routes = Router::new()
            .route("/api/games/full/pgn", get(async || "x".repeat(MAX_RESPONSE_BYTES)))
            .route("/api/games/over/pgn", get(async || "x".repeat(MAX_RESPONSE_BYTES + 1)));
        let client = serve(routes).await;
        assert!(client.pgn(&id("full")).await.is_ok());
        assert!(client.pgn(&id("over")).await.unwrap_err().message.ends_with("length limit exceeded."));
    }

    #[tokio::test]
    async fn a_refused_upgrade_gives_the_servers_reason() {
        let refuse = async || (StatusCode::NOT_FOUND, r#"{ "code": "no_game", "message": "There is no such game." }"#);
        let error = serve(Router::new().fallback(refuse)).await.websocket(&id("abc")).await.err().unwrap();
        assert_eq!(error, ClientError { code: Some("no_game".into()), message: "There is no such game.".into() });
    }
}
