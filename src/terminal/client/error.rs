//! Why a request or an action failed.

use std::fmt::Display;

use touchmove_protocol::Refused;

use super::address::{Address, Link};
use crate::{process::error::CommandError, terminal::text::strip_controls};

#[derive(Clone, Debug, PartialEq)]
pub struct ClientError {
    /// The code of the server's refusal, or `None` if no valid response came.
    pub code: Option<String>,
    /// A sentence for the player.
    pub message: String,
}

impl ClientError {
    pub fn unreachable(server: &Address, cause: impl Display) -> ClientError {
        ClientError::no_response(&format!("Cannot reach {server}: {cause}."))
    }

    pub fn timed_out(server: &Address) -> ClientError {
        ClientError::unreachable(server, "it does not answer")
    }

    pub fn invalid_response(server: &Address, cause: impl Display) -> ClientError {
        ClientError::no_response(&format!("{server} does not answer as a Touchmove server does: {cause}."))
    }

    /// The server is from before it had this `feature`.
    pub fn too_old(server: &Address, feature: &str) -> ClientError {
        let message = format!("The Touchmove at {server} is too old for {feature}. Ask its host to update it.");
        ClientError { code: Some("too_old".into()), message }
    }

    pub fn small_game(link: &Link) -> ClientError {
        let message = format!("This is a small game, and the terminal plays only chess. Open it in a browser: {link}");
        ClientError { code: Some("only_in_chess".into()), message }
    }

    pub fn signed_out(server: &Address) -> ClientError {
        let advice = "Sign in again with touchmove me sign-in, or forget it with touchmove me sign-out.";
        let message = format!("Your sign-in at {server} has been revoked. {advice}");
        ClientError { code: Some("no_token".into()), message }
    }

    pub fn is_signed_out(&self) -> bool {
        self.code.as_deref() == Some("no_token")
    }

    /// Whether trying again later may succeed.
    pub fn is_transient(&self) -> bool {
        matches!(self.code.as_deref(), None | Some("unavailable" | "rate_limited"))
    }

    /// Strips control characters, since a cause may quote the other end, as a certificate's names do.
    fn no_response(message: &str) -> ClientError {
        ClientError { code: None, message: strip_controls(message) }
    }
}

impl From<Refused> for ClientError {
    fn from(refused: Refused) -> ClientError {
        ClientError { code: Some(refused.code.into()), message: refused.message }
    }
}

impl From<ClientError> for CommandError {
    fn from(error: ClientError) -> CommandError {
        CommandError::Usage(error.message)
    }
}
