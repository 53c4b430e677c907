//! Notifications in English.

use crate::games::News;

pub fn title(news: News) -> &'static str {
    match news {
        News::Challenged => "Challenge",
        News::Declined => "Challenge declined",
        News::YourMove => "Your move",
        News::Won => "You won",
        News::Lost => "You lost",
        News::Drawn => "Draw",
        News::Aborted => "Game called off",
    }
}

pub fn challenge(opponent: Option<&str>) -> String {
    format!("{} challenges you.", opponent.unwrap_or("Somebody"))
}

pub fn game(opponent: Option<&str>) -> String {
    opponent.map_or_else(|| "Your game over days".into(), |name| format!("Your game with {name}"))
}
