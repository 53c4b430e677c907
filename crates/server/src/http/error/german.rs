use touchmove_rules::Language;

use super::Problem;

pub fn sentence(problem: &Problem, language: Language) -> String {
    match problem {
        Problem::Malformed(text) => text.clone(),
        Problem::NoToken => {
            "Dafür ist das Token eines Platzes nötig, gesendet als „Authorization: Bearer <token>“.".into()
        }
        Problem::WrongToken => "Dieses Token gehört zu keinem Platz in dieser Partie.".into(),
        Problem::WrongInvite => "Diese Einladung gilt nicht für diese Partie.".into(),
        Problem::GuestPicks => "Die Hand wählt der Gast, nicht wer die Bauern versteckt hat.".into(),
        Problem::NoSuchGame => "Diese Partie gibt es auf diesem Server nicht.".into(),
        Problem::NoMateToShow => {
            "Es gibt kein Matt zu zeigen: Die Partie wurde nicht durch Zeit oder Aufgabe gewonnen, \
             oder es wurde keins gefunden."
                .into()
        }
        Problem::NoSuchRoute => "Unter dieser Adresse gibt es nichts.".into(),
        Problem::WrongMethod => "Diese Adresse erlaubt diese Methode nicht.".into(),
        Problem::SeatTaken => "Der zweite Platz ist schon besetzt.".into(),
        Problem::StalePly { sent, current } => {
            format!("Das war für Halbzug {sent} gedacht, aber die Partie ist bei Halbzug {current}.")
        }
        Problem::StaleMove => "Inzwischen wurde ein Zug zurückgenommen.".into(),
        Problem::TooLarge(limit) => format!("Die Anfrage ist zu groß: Erlaubt sind höchstens {limit} Byte."),
        Problem::TooMuchPgn(..) => {
            "Diese PGN ist zu umfangreich. Der Befehl „touchmove pgn“ hat keine solche Grenze.".into()
        }
        Problem::NotText(_) => "Diese Datei ist ein Archiv oder ein Dokument, keine PGN: Entpack sie, \
             oder speichere sie als reinen Text (UTF-8)."
            .into(),
        Problem::BrokenArchive(_) => {
            "Diese gepackte Datei ist unvollständig oder beschädigt: Hol sie dir noch mal.".into()
        }
        Problem::Pgn(fault) => {
            format!("Zeile {}, Spalte {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Problem::Rules(inner) => inner.sentence_in(language),
        Problem::Fen(inner) => inner.sentence_in(language),
        Problem::Clock(inner) => inner.sentence_in(language),
        Problem::NotStarted => {
            "Die Partie beginnt erst, wenn beide Plätze besetzt und die Farben verteilt sind.".into()
        }
        Problem::GameOver => "Die Partie ist zu Ende.".into(),
        Problem::NothingToPick => "Gerade gibt es keine Hand zu wählen.".into(),
        Problem::NoRematchYet => "Eine Revanche gibt es erst, wenn zwei Personen ihre Partie beendet haben.".into(),
        Problem::NotAbandoned => {
            "Reklamieren kannst du erst, wenn dein Gegner weg ist und du auf der Seite der Partie gewartet hast.".into()
        }
        Problem::TooLong(limit) => {
            format!("Diese Partie hat die Grenze von {limit} Aktionen erreicht: Es bleibt nur Aufgeben oder Remis.")
        }
        Problem::NoSuchLevel(levels) => format!("Diese Stufe gibt es nicht: Die Stufen gehen von 1 bis {levels}."),
        Problem::NoSuchEngine => "Dieser Server hat keine Engine mit diesem Namen.".into(),
        Problem::NoHelp => {
            "Hilfe gibt es nur, wenn du am Zug bist: gegen den Computer oder wenn dein Gegner zugestimmt hat.".into()
        }
        Problem::HelpAlreadyAsked => "Nach dem nächsten Zug kannst du wieder vorschlagen, mit Hilfe zu spielen.".into(),
        Problem::InPlay => {
            "Diese Stellung wird gerade auf diesem Server gespielt. Analysieren kannst du sie nach der Partie.".into()
        }
        Problem::NotOver => "Diese Partie läuft noch. Auswerten kannst du sie, wenn sie zu Ende ist.".into(),
        Problem::TooManyMoves(limit) => {
            format!("Diese Partie ist zu lang für Auswertung und Analyse: Erlaubt sind höchstens {limit} Züge.")
        }
        Problem::NoChess960 => "Diese Engine spielt kein Chess960.".into(),
        Problem::ForeignOrigin => {
            "Die Anfrage kam von einer fremden Website oder über einen Proxy, der ihren Host-Header geändert hat."
                .into()
        }
        Problem::TooSlow => "Die Übertragung der Anfrage hat zu lange gedauert.".into(),
        Problem::TooMany(_) => "Zu viele Anfragen von dieser Adresse: Warte kurz und versuch es noch mal.".into(),
        Problem::Full(_) => "Der Server ist gerade voll: Versuch es später noch mal.".into(),
        Problem::OutOfTouch => "Der Server erreicht seine Datenbank gerade nicht: Versuch es noch mal.".into(),
        Problem::Storage(_) => {
            "Der Server kann seine Datenbank gerade nicht nutzen. Nichts ist bestätigt: Versuch es noch mal.".into()
        }
        Problem::Damaged => "Der Server kann die Aufzeichnung dieser Partie nicht lesen.".into(),
    }
}
