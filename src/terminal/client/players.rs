//! The requests about a player. Those that act for one need a client with [their token](Client::for_player).

use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, de::DeserializeOwned};
use touchmove_protocol::{
    Acceptance, ChosenPuzzle, CreatedLink, GameId, GameList, JoinRequest, Me, NewPlayer, Opponent, OpponentList,
    PlayerChange, PlayerId, PlayerToken, PuzzleChoice, PuzzleRequest, PuzzleResult, Rating, SeatClaim, SignIn,
};
use url::form_urlencoded::byte_serialize;

use super::{error::ClientError, http::Client, token::Token};

impl Client {
    pub async fn create_player(&self, name: Option<String>) -> Result<(PlayerId, Token), ClientError> {
        let request = self.request(Method::POST, "players", None).json(&NewPlayer { name, animal: None });
        let PlayerToken { id, token } = self.fetch_about_player(request).await?;
        Ok((id, self.parse_token(token)?))
    }

    /// Exchanges a personal link's code for a token.
    pub async fn sign_in(&self, code: String) -> Result<(PlayerId, Token), ClientError> {
        let request = self.request(Method::POST, "sessions", None).json(&SignIn { link: code });
        let PlayerToken { id, token } = self.fetch_about_player(request).await?;
        Ok((id, self.parse_token(token)?))
    }

    /// Revokes the player's token. It succeeds if that has been revoked already.
    pub async fn sign_out(&self) -> Result<(), ClientError> {
        match self.fetch(self.as_player(Method::DELETE, "sessions/current")).await {
            Err(error) if !error.is_signed_out() => Err(error),
            _ => Ok(()),
        }
    }

    pub async fn me(&self) -> Result<Me, ClientError> {
        self.fetch_about_player(self.as_player(Method::GET, "me")).await
    }

    pub async fn change_me(&self, change: &PlayerChange) -> Result<Me, ClientError> {
        self.fetch_about_player(self.as_player(Method::PATCH, "me").json(change)).await
    }

    /// Makes a personal link, and returns its code.
    pub async fn create_link(&self) -> Result<String, ClientError> {
        let CreatedLink { code, .. } = self.fetch_about_player(self.as_player(Method::POST, "me/links")).await?;
        Ok(code)
    }

    /// The open games and the latest finished ones or, given a list's `next`, the finished ones after those.
    pub async fn my_games(&self, before: Option<&str>) -> Result<GameList, ClientError> {
        let query = before.map(|before| format!("?before={}", byte_serialize(before.as_bytes()).collect::<String>()));
        self.fetch_about_player(self.as_player(Method::GET, &format!("me/games{}", query.unwrap_or_default()))).await
    }

    pub async fn opponents(&self) -> Result<Vec<Opponent>, ClientError> {
        let OpponentList { opponents } = self.fetch_about_player(self.as_player(Method::GET, "me/opponents")).await?;
        Ok(opponents)
    }

    pub async fn rating(&self) -> Result<Rating, ClientError> {
        self.fetch_about_player(self.as_player(Method::GET, "me/rating")).await
    }

    /// Makes the seat of `token` the player's, in its whole series.
    pub async fn claim_seat(&self, game: &GameId, token: &Token) -> Result<(), ClientError> {
        let claim = SeatClaim { game: game.clone(), token: token.to_string() };
        self.fetch(self.as_player(Method::POST, "me/seats").json(&claim)).await.map(drop)
    }

    /// Takes the guest's seat for the player. It can be repeated.
    pub async fn join_as_player(
        &self,
        game: &GameId,
        invite: &Token,
        name: Option<String>,
        is_rated: bool,
    ) -> Result<(), ClientError> {
        let request = JoinRequest { invite: invite.to_string(), name, key: None, rated: Some(is_rated) };
        self.fetch(self.as_player(Method::POST, &format!("games/{game}/join")).json(&request)).await.map(drop)
    }

    pub async fn accept_challenge(&self, game: &GameId, is_rated: bool) -> Result<(), ClientError> {
        let request = self.as_player(Method::POST, &format!("games/{game}/accept"));
        self.fetch(request.json(&Acceptance { rated: Some(is_rated) })).await.map(drop)
    }

    pub async fn decline_challenge(&self, game: &GameId) -> Result<(), ClientError> {
        self.fetch(self.as_player(Method::POST, &format!("games/{game}/decline"))).await.map(drop)
    }

    /// One more invite to a game that the player hosts.
    pub async fn create_invite(&self, game: &GameId) -> Result<Token, ClientError> {
        #[derive(Deserialize)]
        struct NewInvite {
            invite: Token,
        }
        let request = self.as_player(Method::POST, &format!("games/{game}/invite"));
        Ok(self.fetch_json::<NewInvite>(request).await?.invite)
    }

    pub async fn choose_puzzle(&self, choice: &PuzzleChoice) -> Result<ChosenPuzzle, ClientError> {
        match self.fetch_json(self.as_player(Method::POST, "me/puzzles/next").json(choice)).await {
            Err(error) if error.code.as_deref() == Some("not_found") && choice.id.is_none() => {
                Err(ClientError::too_old(&self.address, "puzzles"))
            }
            chosen => chosen,
        }
    }

    pub async fn play_puzzle(&self, request: &PuzzleRequest) -> Result<PuzzleResult, ClientError> {
        self.fetch_json(self.as_player(Method::POST, "me/puzzles/move").json(request)).await
    }

    fn as_player(&self, method: Method, route: &str) -> RequestBuilder {
        self.request(method, route, self.player_token())
    }

    /// For the routes that name no game, where "not found" can only mean that the server lacks the route.
    async fn fetch_about_player<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ClientError> {
        self.fetch_json(request).await.map_err(|error| match error.code.as_deref() {
            Some("not_found" | "wrong_method") => ClientError::too_old(&self.address, "players"),
            _ => error,
        })
    }
}
