//! Notifications in French.

use crate::games::News;

pub fn title(news: News) -> &'static str {
    match news {
        News::Challenged => "Défi",
        News::Declined => "Défi refusé",
        News::YourMove => "À toi de jouer",
        News::Won => "Tu as gagné",
        News::Lost => "Tu as perdu",
        News::Drawn => "Partie nulle",
        News::Aborted => "Partie annulée",
    }
}

pub fn challenge(opponent: Option<&str>) -> String {
    format!("{} te lance un défi.", opponent.unwrap_or("Quelqu’un"))
}

pub fn game(opponent: Option<&str>) -> String {
    opponent.map_or_else(|| "Ta partie sur plusieurs jours".into(), |name| format!("Ta partie avec {name}"))
}
