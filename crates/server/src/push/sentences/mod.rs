//! The words of a notification, in a file for each language.

mod english;
mod french;
mod german;
mod spanish;

use touchmove_protocol::PushMessage;
use touchmove_rules::{Language, translate};

use crate::games::{Alert, News};

/// `opponent` is their name, if they have one.
pub fn message(alert: &Alert, opponent: Option<&str>, language: Language) -> PushMessage {
    let body = match alert.news {
        News::Challenged => translate!(language, challenge(opponent)),
        _ => translate!(language, game(opponent)),
    };
    PushMessage { title: translate!(language, title(alert.news)).into(), body, game: alert.game.clone() }
}
