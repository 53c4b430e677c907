//! The HTTP requests that the terminal makes, including the upgrade to a game's WebSocket.

use std::{error::Error, iter, time::Duration};

use reqwest::{
    Method, RequestBuilder, Response, StatusCode, Upgraded,
    header::{SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY},
    redirect,
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{client::IntoClientRequest, handshake::derive_accept_key, protocol::Role},
};
use touchmove_protocol::{
    BySeat, CreatedGame, GameId, Hints, JoinRequest, JoinResult, NewGame, PlayerId, Refused, Seat, SeatInfo,
    ServerInfo, Status,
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

/// The fields of a game's state that are needed to open a link.
#[derive(Deserialize)]
pub struct GamePreview {
    pub status: Status,
    /// The seat of the token that was sent.
    pub seat: Option<Seat>,
    #[serde(default)]
    pub rated: bool,
    #[serde(default)]
    pub challenge: bool,
    /// As text, so that one from a newer server counts too.
    pub small_game: Option<String>,
    players: Option<BySeat<SeatInfo>>,
}

impl GamePreview {
    /// The seats that this player holds, or is challenged to.
    pub fn seats_of(&self, id: &PlayerId) -> Vec<Seat> {
        let player_in = |seat| Some(&self.players.as_ref()?[seat].player.as_ref()?.id);
        Seat::BOTH.into_iter().filter(|&seat| player_in(seat) == Some(id)).collect()
    }
}

pub type WebSocket = WebSocketStream<Upgraded>;

/// A client for one server.
#[derive(Clone)]
pub struct Client {
    pub address: Address,
    /// The token of the player who is signed in at `address`.
    player: Option<Token>,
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
        Client { address, player: None, http }
    }

    pub fn for_player(address: Address, token: Token) -> Client {
        Client { player: Some(token), ..Client::new(address) }
    }

    pub fn player_token(&self) -> Option<&Token> {
        self.player.as_ref()
    }

    /// The host's seat is the player's, if there is one.
    pub async fn create(&self, game: &NewGame) -> Result<HostedGame, ClientError> {
        let request = self.request(Method::POST, "games", self.player_token()).json(game);
        let CreatedGame { id, token, invite } = match self.fetch_json(request).await {
            // An older server refuses the options that it does not know as malformed.
            Err(error) if error.code.as_deref() == Some("malformed") && self.is_too_old_for(game).await => {
                return Err(ClientError::too_old(&self.address, "a game with these terms"));
            }
            created => created?,
        };
        Ok(HostedGame { id, token: self.parse_token(token)?, invite: self.parse_token(invite)? })
    }

    /// Takes the guest's seat without a player, and returns its token. The same `key` always gives the same token.
    pub async fn join(
        &self,
        game: &GameId,
        invite: &Token,
        name: Option<String>,
        key: &Token,
    ) -> Result<Token, ClientError> {
        let request = JoinRequest { invite: invite.to_string(), name, key: Some(key.to_string()), rated: None };
        let request = self.request(Method::POST, &format!("games/{game}/join"), None).json(&request);
        let JoinResult { token } = self.fetch_json(request).await?;
        self.parse_token(token)
    }

    pub async fn preview(&self, game: &GameId, token: Option<&Token>) -> Result<GamePreview, ClientError> {
        self.fetch_json(self.get(&format!("games/{game}"), token)).await
    }

    pub async fn help(&self, game: &GameId, token: Option<&Token>) -> Result<Hints, ClientError> {
        self.fetch_json(self.get(&format!("games/{game}/help"), token)).await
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

    /// Days, handicaps and assists came to the server together with players.
    async fn is_too_old_for(&self, game: &NewGame) -> bool {
        let is_over_days = game.clock.is_some_and(|clock| clock.days.is_some());
        let needs_players = is_over_days || game.handicap.is_some() || game.assists.is_some() || game.tuned.is_some();
        needs_players && self.me().await.is_err_and(|error| error.code.as_deref() == Some("too_old"))
    }

    fn url(&self, route: &str) -> String {
        format!("{}api/{route}", self.address)
    }

    pub(super) fn request(&self, method: Method, route: &str, token: Option<&Token>) -> RequestBuilder {
        let request = self.http.request(method, self.url(route));
        match token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    fn get(&self, route: &str, token: Option<&Token>) -> RequestBuilder {
        self.request(Method::GET, route, token)
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response, ClientError> {
        request.send().await.map_err(|error| self.network_error(&error))
    }

    /// Sends a request, and returns the body of a successful response.
    pub(super) async fn fetch(&self, request: RequestBuilder) -> Result<Vec<u8>, ClientError> {
        let response = self.send(request).await?;
        if response.status().is_success() { self.read_body(response).await } else { Err(self.refusal(response).await) }
    }

    pub(super) async fn fetch_json<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ClientError> {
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

    pub(super) fn parse_token(&self, text: String) -> Result<Token, ClientError> {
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
            let error = ClientError::from(refused);
            let is_revoked = error.is_signed_out() && self.player.is_some();
            return if is_revoked { ClientError::signed_out(&self.address) } else { error };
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
        let request = client.preview(&id("abc"), Some(&Token::random())).await.err().unwrap();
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
    async fn a_server_is_called_too_old_for_a_games_terms_only_if_it_has_no_players() {
        let refusal = |status, code: &str| (status, format!(r#"{{ "code": "{code}", "message": "No." }}"#));
        let game = NewGame { tuned: Some(true), ..NewGame::default() };
        for (status, code, expected) in
            [(StatusCode::NOT_FOUND, "not_found", "too_old"), (StatusCode::UNAUTHORIZED, "no_token", "malformed")]
        {
            let routes = Router::new()
                .route("/api/me", get(async move || refusal(status, code)))
                .fallback(async move || refusal(StatusCode::BAD_REQUEST, "malformed"));
            assert_eq!(serve(routes).await.create(&game).await.err().unwrap().code.unwrap(), expected);
        }
    }

    #[tokio::test]
    async fn a_refused_upgrade_gives_the_servers_reason() {
        let refuse = async || (StatusCode::NOT_FOUND, r#"{ "code": "no_game", "message": "There is no such game." }"#);
        let error = serve(Router::new().fallback(refuse)).await.websocket(&id("abc")).await.err().unwrap();
        assert_eq!(error, ClientError { code: Some("no_game".into()), message: "There is no such game.".into() });
    }
}
