//! The server's refusals in German.

use touchmove_rules::Language;

use crate::http::error::ApiError;

pub fn sentence(error: &ApiError, language: Language) -> String {
    match error {
        ApiError::Malformed(text) => text.clone(),
        ApiError::KeyTooShort(min) => format!("Ein Schlüssel muss aus mindestens {min} zufälligen Zeichen bestehen."),
        ApiError::NameTooLong(max) => format!("Ein Name darf höchstens {max} Zeichen haben."),
        ApiError::OddsWithFen => {
            "Eine Vorgabe geht nicht zusammen mit einer FEN: Lass die Figur stattdessen darin weg.".into()
        }
        ApiError::OddsWithoutBot => "Nur der Computer oder eine Engine gibt eine Vorgabe.".into(),
        ApiError::BotAndEngine => "Wähl eine Stufe oder eine Engine, nicht beides.".into(),
        ApiError::GuestClockAlone => "Mit guest_clock braucht auch der Gastgeber eine Uhr (clock).".into(),
        ApiError::NoGameInPgn => "Die Anfrage enthält keine Partie.".into(),
        ApiError::NoToken => {
            "Dafür ist das Token eines Platzes nötig, gesendet als „Authorization: Bearer <token>“.".into()
        }
        ApiError::WrongToken => "Dieses Token gehört zu keinem Platz in dieser Partie.".into(),
        ApiError::WrongInvite => "Diese Einladung gilt nicht für diese Partie.".into(),
        ApiError::GuestPicks => "Die Hand wählt der Gast, nicht wer die Bauern versteckt hat.".into(),
        ApiError::NoSuchGame => "Diese Partie gibt es auf diesem Server nicht.".into(),
        ApiError::NoMateToShow => {
            "Es gibt kein Matt zu zeigen: Die Partie wurde nicht durch Zeit oder Aufgabe gewonnen, \
             oder es wurde keins gefunden."
                .into()
        }
        ApiError::NoSuchRoute => "Unter dieser Adresse gibt es nichts.".into(),
        ApiError::WrongMethod => "Diese Adresse erlaubt diese Methode nicht.".into(),
        ApiError::SeatTaken => "Der zweite Platz ist schon besetzt.".into(),
        ApiError::StalePly { sent, current } => {
            format!("Das war für Halbzug {sent} gedacht, aber die Partie ist bei Halbzug {current}.")
        }
        ApiError::StaleMove => "Inzwischen wurde ein Zug zurückgenommen.".into(),
        ApiError::BodyTooLarge(limit) => format!("Die Anfrage ist zu groß: Erlaubt sind höchstens {limit} Byte."),
        ApiError::PgnTooLarge(..) => {
            "Diese PGN ist zu umfangreich. Der Befehl „touchmove pgn“ hat keine solche Grenze.".into()
        }
        ApiError::NotText(_) => "Diese Datei ist ein Archiv oder ein Dokument, keine PGN: Entpack sie, \
             oder speichere sie als reinen Text (UTF-8)."
            .into(),
        ApiError::BrokenArchive(_) => {
            "Diese gepackte Datei ist unvollständig oder beschädigt: Hol sie dir noch mal.".into()
        }
        ApiError::Pgn(fault) => {
            format!("Zeile {}, Spalte {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        ApiError::Rules(inner) => inner.sentence_in(language),
        ApiError::Fen(inner) => inner.sentence_in(language),
        ApiError::Clock(inner) => inner.sentence_in(language),
        ApiError::NotStarted => {
            "Die Partie beginnt erst, wenn beide Plätze besetzt und die Farben verteilt sind.".into()
        }
        ApiError::GameOver => "Die Partie ist zu Ende.".into(),
        ApiError::NothingToPick => "Gerade gibt es keine Hand zu wählen.".into(),
        ApiError::NoRematchYet => "Eine Revanche gibt es erst, wenn zwei Personen ihre Partie beendet haben.".into(),
        ApiError::NotAbandoned => {
            "Reklamieren kannst du erst, wenn dein Gegner weg ist und du auf der Seite der Partie gewartet hast.".into()
        }
        ApiError::TooManyActions(limit) => {
            format!("Diese Partie hat die Grenze von {limit} Aktionen erreicht: Es bleibt nur Aufgeben oder Remis.")
        }
        ApiError::NoSuchLevel(levels) => format!("Diese Stufe gibt es nicht: Die Stufen gehen von 1 bis {levels}."),
        ApiError::NoSuchEngine => "Dieser Server hat keine Engine mit diesem Namen.".into(),
        ApiError::NoHelp => {
            "Hilfe gibt es nur, wenn du am Zug bist: gegen den Computer oder wenn dein Gegner zugestimmt hat.".into()
        }
        ApiError::HelpAlreadyAsked => {
            "Nach dem nächsten Zug kannst du wieder vorschlagen, mit Hilfe zu spielen.".into()
        }
        ApiError::InPlay => {
            "Diese Stellung wird gerade auf diesem Server gespielt. Analysieren kannst du sie nach der Partie.".into()
        }
        ApiError::NotOver => "Diese Partie läuft noch. Auswerten kannst du sie, wenn sie zu Ende ist.".into(),
        ApiError::TooManyMoves(limit) => {
            format!("Diese Partie ist zu lang für Auswertung und Analyse: Erlaubt sind höchstens {limit} Züge.")
        }
        ApiError::NoChess960 => "Diese Engine spielt kein Chess960.".into(),
        ApiError::ForeignOrigin => {
            "Die Anfrage kam von einer fremden Website oder über einen Proxy, der ihren Host-Header geändert hat."
                .into()
        }
        ApiError::BodyTooSlow => "Die Übertragung der Anfrage hat zu lange gedauert.".into(),
        ApiError::RateLimited(_) => "Zu viele Anfragen von dieser Adresse: Warte kurz und versuch es noch mal.".into(),
        ApiError::ServerFull(_) => "Der Server ist gerade voll: Versuch es später noch mal.".into(),
        ApiError::Disconnected => "Der Server erreicht seine Datenbank gerade nicht: Versuch es noch mal.".into(),
        ApiError::Storage => {
            "Der Server kann seine Datenbank gerade nicht nutzen. Nichts ist bestätigt: Versuch es noch mal.".into()
        }
        ApiError::CorruptLog => "Der Server kann die Aufzeichnung dieser Partie nicht lesen.".into(),
    }
}
