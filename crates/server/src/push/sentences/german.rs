//! Notifications in German.

use crate::games::News;

pub fn title(news: News) -> &'static str {
    match news {
        News::Challenged => "Herausforderung",
        News::Declined => "Herausforderung abgelehnt",
        News::YourMove => "Du bist am Zug",
        News::Won => "Du hast gewonnen",
        News::Lost => "Du hast verloren",
        News::Drawn => "Remis",
        News::Aborted => "Partie abgebrochen",
    }
}

pub fn challenge(opponent: Option<&str>) -> String {
    format!("{} fordert dich heraus.", opponent.unwrap_or("Jemand"))
}

pub fn game(opponent: Option<&str>) -> String {
    opponent.map_or_else(|| "Deine Partie über Tage".into(), |name| format!("Deine Partie mit {name}"))
}
