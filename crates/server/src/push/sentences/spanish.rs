//! Notifications in Spanish.

use crate::games::News;

pub fn title(news: News) -> &'static str {
    match news {
        News::Challenged => "Reto",
        News::Declined => "Reto rechazado",
        News::YourMove => "Te toca",
        News::Won => "Has ganado",
        News::Lost => "Has perdido",
        News::Drawn => "Tablas",
        News::Aborted => "Partida anulada",
    }
}

pub fn challenge(opponent: Option<&str>) -> String {
    format!("{} te reta.", opponent.unwrap_or("Alguien"))
}

pub fn game(opponent: Option<&str>) -> String {
    opponent.map_or_else(|| "Tu partida de varios días".into(), |name| format!("Tu partida con {name}"))
}
