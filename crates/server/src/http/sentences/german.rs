//! The server's sentences in German.

use touchmove_library::Field;
use touchmove_protocol::Hold;
use touchmove_rules::Language;

use super::phrases::{LocationWords, alternatives, json_location};
use crate::{
    http::{
        close_reason::CloseReason,
        error::{ApiError, Capacity, Quantity, RateLimit},
        json_error::{JsonError, JsonErrorKind, JsonType},
    },
    pgn_import::PgnLimit,
};

pub fn refusal(error: &ApiError, language: Language) -> String {
    use ApiError::*;
    match error {
        BodyCutShort => "Der Inhalt der Anfrage kam unvollständig an.".into(),
        NotAJsonObject => "Die Anfrage muss ein JSON-Objekt sein.".into(),
        Json(inner) => json(inner, language),
        NotAWebSocket => "Diese Adresse nimmt nur einen WebSocket an.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        KeyTooShort { min } => format!("Ein Schlüssel muss aus mindestens {min} zufälligen Zeichen bestehen."),
        NameTooLong { max } => format!("Ein Name darf höchstens {max} Zeichen haben."),
        OddsWithFen => "Eine Vorgabe geht nicht zusammen mit einer FEN: Lass die Figur stattdessen darin weg.".into(),
        NotInSmallGame { option } => {
            format!("Ein kleines Spiel geht nicht zusammen mit „{option}“: Das gibt es nur im Schach.")
        }
        OddsWithoutBot => "Nur der Computer oder eine Engine gibt eine Vorgabe.".into(),
        OptionWithoutBot => "Nur dem Computer kannst du eine Eröffnung vorgeben oder das Aufgeben \
            erlauben.".into(),
        NoLines => "Die Eröffnung hat keine Züge. Gib welche an, etwa 1. e4 e5, oder ein PGN oder den \
            Namen einer Eröffnung aus der Liste.".into(),
        NoSuchOpening { known } => format!(
            "Keine Eröffnung der Liste heißt so. Gib ihre Züge an, oder wähle aus: {}.",
            known.join(", ")
        ),
        AmbiguousOpening { known } => {
            format!("Mehr als eine Eröffnung fängt so an. Zur Wahl stehen: {}.", known.join(", "))
        }
        LinesTooLong { max } => format!("Die Eröffnung hat mehr als die erlaubten {max} Stellungen. Lass \
            einige Partien oder Varianten weg."),
        LinesWithChess960 => "Eine Eröffnung passt nicht zu Chess960, denn dort beginnen die Figuren \
            auf anderen Feldern.".into(),
        LinesWithOdds => "Eine Eröffnung passt nicht zu einer Vorgabe, denn ihre Varianten brauchen \
            alle Figuren.".into(),
        LinesMissStart => "Keine Variante der Eröffnung geht von der Anfangsstellung dieser Partie \
            aus weiter. Beginn mit einer Stellung, die darin vorkommt.".into(),
        BotAndEngine => "Wähl eine Stufe oder eine Engine, nicht beides.".into(),
        GuestClockAlone => "Mit guest_clock braucht auch der Gastgeber eine Uhr (clock).".into(),
        NoGameInPgn => "Die Anfrage enthält keine Partie.".into(),
        NoToken => "Dafür ist das Token eines Platzes nötig, gesendet als „Authorization: Bearer <token>“.".into(),
        WrongToken => "Dieses Token gehört zu keinem Platz in dieser Partie.".into(),
        WrongInvite => "Diese Einladung gilt nicht für diese Partie.".into(),
        NotChallenged => "Diese Partie ist keine Herausforderung an dich.".into(),
        GuestPicks => "Die Hand wählt der Gast, nicht wer die Bauern versteckt hat.".into(),
        NoSuchTournament => "Dieses Turnier gibt es nicht.".into(),
        RoundsOutOfRange { min, max } => format!("Ein Turnier im Schweizer System braucht {min} bis {max} Runden."),
        UnknownTiebreak { code } => format!("Es gibt keine Feinwertung namens {code}."),
        BadAgeGroups { max } => format!("Eine Altersklasse muss zwischen 1 und {max} liegen."),
        NoSuchLesson => "Diese Lektion gibt es nicht.".into(),
        SeveralGames => "Diese PGN enthält mehrere Partien. Importiere sie stattdessen.".into(),
        MisplacedToken { index } => format!("Der Eintrag mit der Nummer {index} kann dort nicht stehen: Vor einer Variante muss ein Zug kommen, und im Schach setzt niemand aus."),
        NoSuchCollection => "Diese Sammlung gibt es nicht. Vielleicht wurde sie gelöscht oder wird nicht mehr geteilt.".into(),
        NoSuchLibraryGame => "Diese Partie ist nicht in der Sammlung. Vielleicht wurde sie gelöscht.".into(),
        NotYourCollection => "Diese Sammlung gehört jemand anderem. Speichere eine Kopie in einer eigenen.".into(),
        BuiltInCollection => "Diese Sammlung füllt sich von selbst und lässt sich weder umbenennen noch löschen.".into(),
        PgnOrDraft => "Gib die Partie entweder als `pgn` oder als `draft` an.".into(),
        NoRevision => "Gib die `revision` an, auf der die Änderung beruht.".into(),
        GameChanged => "Diese Partie wurde inzwischen woanders geändert.".into(),
        ImportInProgress => "Du liest gerade noch eine andere Datei ein. Warte, bis sie fertig ist.".into(),
        LibraryFull { max_mb } => format!("Dafür ist kein Platz: Deine Bibliothek fasst {max_mb} MB. Lösche zuerst eine Sammlung."),
        CollectionFull { max_mb } => format!("Eine Sammlung fasst {max_mb} MB an einzeln eingegebenen oder geänderten Partien. Speichere diese in einer anderen."),
        SearchTooLong => "Diese Suche ist zu lang. Lass etwas davon weg.".into(),
        BadSearch(Field::Date) => "Schreibe ein Datum als 2025, 2025-06 oder 2025-06-24.".into(),
        BadSearch(Field::Result) => "Ein Ergebnis ist 1-0, 0-1, 1/2-1/2 oder *.".into(),
        BadSearch(Field::Material) => "Schreibe die Figuren beider Seiten mit den englischen Buchstaben K, Q, R, B, N und P, etwa KRP v KR.".into(),
        LibraryDamaged => "Der Server kann einige dieser Partien nicht lesen. Versuche es noch einmal, und sag sonst der Person Bescheid, die ihn betreibt.".into(),
        NoSuchRepertoire => "Dieses Repertoire gibt es nicht. Vielleicht wurde es gelöscht.".into(),
        RepertoireWithoutLines => {
            "Die Sammlung des Repertoires ist nicht in deiner Bibliothek. Wähl eine andere oder ein PGN.".into()
        }
        EmptyRepertoire => "Diese Partien enthalten keinen Zug für deine Seite.".into(),
        RepertoireTooLarge { max_games, max_positions } => {
            format!("Ein Repertoire darf höchstens {max_games} Partien und {max_positions} Stellungen haben.")
        }
        NoGamesForDouble => {
            "Die Bibliothek hat keine Partie dieser Person mit dieser Farbe. Deshalb gibt es kein Double.".into()
        }
        NotWithDouble { option } => format!("Ein Double passt nicht zu „{option}“."),
        NoSuchHomework => "Diese Hausaufgabe gibt es nicht. Vielleicht wurde sie gelöscht.".into(),
        BadTaskCount { max } => format!("Eine Hausaufgabe braucht 1 bis {max} Aufgaben."),
        NothingToFind => "In dieser Stellung ist die Partie zu Ende, es gibt also keinen Zug zu finden.".into(),
        NoSuchPuzzle => "Diese Aufgabe gibt es nicht.".into(),
        NoSuchTheme { known } => format!("Dieses Thema gibt es nicht. Zur Wahl stehen: {}.", known.join(", ")),
        SystemFixed => "Nach dem Beginn des Turniers lässt sich der Modus nicht mehr ändern.".into(),
        NoPlaceLeft => "Dieses Rundenturnier hat begonnen und hat keinen freien Platz mehr.".into(),
        TableFixed => "Im Rundenturnier legt die Paarungstafel die Gegner fest. Nur die Farben an einem Brett lassen sich tauschen.".into(),
        FieldTooLarge { max } => format!("Ein Rundenturnier kann höchstens {max} Teilnehmende haben. Wähle stattdessen das Schweizer System."),
        TooFewPlayers => "Es sind zu wenige da. Hake zuerst ab, wer da ist.".into(),
        ResultsMissing { count } => format!("Bretter ohne Ergebnis: {count}. Trage zuerst ihre Ergebnisse ein."),
        NoMoreRounds => "Alle Runden sind gespielt.".into(),
        OutOfDate => "Das Turnier hat sich inzwischen geändert. Sieh es dir noch einmal an.".into(),
        TournamentFinished => "Das Turnier ist beendet. Öffne es zuerst wieder.".into(),
        TournamentTooLong => "Dieses Turnier ist zu lang geworden. Beende es und lege ein neues an.".into(),
        TooManyTournaments { max } => format!("Ein Club kann höchstens {max} Turniere behalten. Lösche zuerst ein altes."),
        StillAdjourned { count } => format!("Partien, die vertagt bleiben, weil jemand fehlt oder eine andere Partie spielt: {count}."),
        RoundUnderWay => "Diese Runde läuft schon, deshalb lässt sich ihr Beginn nicht zurücknehmen.".into(),
        NamedByCoach => "Dein Club verwaltet deinen Namen und dein Tier. Frag die Trainerin oder den Trainer.".into(),
        NothingShown => "Zeige zuerst dein Brett auf den Geräten.".into(),
        NoLegalMove => "In dieser Stellung gibt es keinen erlaubten Zug.".into(),
        QuestionClosed => "Diese Frage ist geschlossen.".into(),
        OwnGame => "Du spielst in dieser Partie mit, deshalb berät dich die Engine dazu nicht.".into(),
        NoSuchGame => "Diese Partie gibt es auf diesem Server nicht.".into(),
        NoMateToShow => "Es gibt kein Matt zu zeigen: Die Partie wurde nicht durch Zeit oder Aufgabe gewonnen, \
             oder es wurde keins gefunden."
            .into(),
        NoSuchRoute => "Unter dieser Adresse gibt es nichts.".into(),
        WrongMethod => "Diese Adresse erlaubt diese Methode nicht.".into(),
        SeatTaken => "Der zweite Platz ist schon besetzt.".into(),
        StalePly { sent, current } => {
            format!("Das war für Halbzug {sent} gedacht, aber die Partie ist bei Halbzug {current}.")
        }
        StaleMove => "Inzwischen wurde ein Zug zurückgenommen.".into(),
        BodyTooLarge { max_bytes } => format!("Die Anfrage ist zu groß: Erlaubt sind höchstens {max_bytes} Byte."),
        PgnTooLarge { max, limit } => format!(
            "Diese PGN überschreitet die Grenze von {max} {}. Der Befehl „touchmove pgn“ hat keine solche Grenze.",
            pgn_limit(*limit)
        ),
        Unpack(inner) => inner.sentence_in(language),
        Pgn(fault) => {
            format!("Zeile {}, Spalte {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Rules(inner) => inner.sentence_in(language),
        Fen(inner) => inner.sentence_in(language),
        Clock(inner) => inner.sentence_in(language),
        NotStarted => "Die Partie beginnt erst, wenn beide Plätze besetzt und die Farben verteilt sind.".into(),
        GameOver => "Die Partie ist zu Ende.".into(),
        NothingToPick => "Gerade gibt es keine Hand zu wählen.".into(),
        AlreadyOver => "In dieser Stellung ist die Partie schon zu Ende.".into(),
        Held(Hold::Paused) => "Der Trainer hat die Partie angehalten.".into(),
        Held(Hold::Adjourned) => "Der Trainer hat die Partie vertagt.".into(),
        NotInTournament => "Das ist in dieser Turnierpartie nicht erlaubt.".into(),
        NoPartner => {
            "Hier kann nur dein Gegner in einer Turnierpartie dazukommen, wenn er ein geheimes Bild hat.".into()
        }
        NoClocks => "Diese Partie wird ohne Uhr gespielt.".into(),
        TooMuchTime { max_seconds } => {
            format!("Es lassen sich höchstens {max_seconds} Sekunden auf einmal gutschreiben.")
        }
        NoRematchYet => "Eine Revanche gibt es erst, wenn zwei Personen ihre Partie beendet haben.".into(),
        OpponentDeleted => "Dein Gegenüber hat diesen Server verlassen, darum gibt es keine Revanche.".into(),
        NotAbandoned => {
            "Reklamieren kannst du erst, wenn dein Gegner weg ist und du auf der Seite der Partie gewartet hast.".into()
        }
        TooManyActions { max } => {
            format!("Diese Partie hat die Grenze von {max} Aktionen erreicht: Es bleibt nur Aufgeben oder Remis.")
        }
        NoSuchLevel { highest } => format!("Diese Stufe gibt es nicht: Die Stufen gehen von 0 bis {highest}."),
        NoSuchEngine => "Dieser Server hat keine Engine mit diesem Namen.".into(),
        NoHelp => {
            "Hilfe gibt es nur, wenn du am Zug bist: gegen den Computer oder wenn dein Gegner zugestimmt hat.".into()
        }
        HelpAlreadyAsked => "Nach dem nächsten Zug kannst du wieder vorschlagen, mit Hilfe zu spielen.".into(),
        InPlay => {
            "Diese Stellung wird gerade auf diesem Server gespielt. Analysieren kannst du sie nach der Partie.".into()
        }
        NotOver => "Diese Partie läuft noch. Auswerten kannst du sie, wenn sie zu Ende ist.".into(),
        TooManyMoves { max } => {
            format!("Diese Partie ist zu lang für Auswertung und Analyse: Erlaubt sind höchstens {max} Züge.")
        }
        NoChess960 => "Diese Engine spielt kein Chess960.".into(),
        BadQuery { name } => format!("Die Abfrage ist bei {name:?} nicht wie erwartet."),
        UnclearClock => {
            "Eine Uhr hat entweder Sekunden (`initial`) oder Tage pro Zug (`days`). Zu `days` gibt es weder \
             `increment` noch guest_clock."
                .into()
        }
        NotAgainstBot => "Eine Partie gegen den Computer kann weder gewertet noch angepasst werden und ist keine \
             Herausforderung."
            .into(),
        NoPieceToGive { piece } => format!(
            "{piece:?} kann nicht abgegeben werden. Nenn eine übrige Figur (`queen`, `rook`, `bishop`, \
             `knight`, `pawn`) oder ihr Feld aus der Sicht von Weiß."
        ),
        NothingLeftToPlay => "Ohne diese Figuren könnte niemand mattsetzen.".into(),
        NotRatable => {
            "Eine gewertete Partie läuft unter gleichen Bedingungen: ohne Vorgabe, Hilfe oder eigene Stellung.".into()
        }
        UnknownOpponent => "Herausfordern kannst du nur, gegen wen du schon gespielt hast. Schick allen anderen eine \
             Einladung."
            .into(),
        SeatClaimed => "Dieser Platz gehört schon jemand anderem.".into(),
        OnlyInChess => {
            "Die Engine kennt nur Schach. Darum gibt es in einem kleinen Spiel keine Tipps und keine Auswertung.".into()
        }
        NoHintsWhenRated => "In einer gewerteten Partie gibt es keine Hilfe.".into(),
        NotSignedIn => "Du bist nicht angemeldet: Dafür ist ein gültiges Spieler-Token nötig.".into(),
        Limited => "Dafür reicht das geheime Bild nicht. Melde dich mit deinem persönlichen Link an.".into(),
        WrongLink => "Dieser Link funktioniert hier nicht. Vielleicht ist er falsch abgetippt, widerrufen oder für \
             einen anderen Server."
            .into(),
        NotOnDevice => {
            "Diese Person ist auf diesem Gerät nicht eingetragen. Sie kann sich mit ihrem persönlichen Link \
             anmelden."
                .into()
        }
        WrongPicture => "Das ist nicht das richtige Bild.".into(),
        PictureLocked { minutes } => {
            format!("Zu viele falsche Bilder. Versuch es in {minutes} Min. wieder, oder nimm deinen persönlichen Link.")
        }
        DeviceInUse => "Auf diesem Gerät spielen noch andere, darum fragt es weiter, wer spielt.".into(),
        NoSuchAnimal { known } => format!("Von diesem Tier gibt es kein Bild. Zur Wahl stehen: {}.", known.join(", ")),
        NoSuchPicture { known } => format!("Das ist keins der geheimen Bilder. Zur Wahl stehen: {}.", known.join(", ")),
        NoSuchCredential => "Diesen Link oder dieses Gerät hast du nicht.".into(),
        BadProgressKey { max_bytes } => format!("Ein Schlüssel ist eine Zeile von höchstens {max_bytes} Byte."),
        BadPushEndpoint => "Benachrichtigungen gehen nur an eine öffentliche Adresse, die mit https beginnt.".into(),
        BadPushKeys => "Die Schlüssel des Browsers für Benachrichtigungen sind ungültig.".into(),
        NoSuchClub => "Diesen Club gibt es nicht, oder du gehörst nicht dazu.".into(),
        NotCoach => "Das kann nur, wer diesen Club trainiert.".into(),
        NoSuchMember => "Diese Person gehört nicht zu diesem Club.".into(),
        NotMadeHere => "Das geht nur bei Personen, die dieser Club angelegt hat und die niemanden trainieren.".into(),
        MadeHere => "Wen der Club angelegt hat, der kann ihn nicht trainieren. Die Person muss mit einem eigenen Profil beitreten.".into(),
        LastCoach => "Ein Club braucht jemanden, der ihn trainiert. Übertrage das zuerst einer anderen Person.".into(),
        WrongCode => "Dieser Code ist falsch, oder die Tür ist schon zu. Frag beim Training nach.".into(),
        CoachsDevice => "Dieses Gerät gehört jemandem, der einen Club trainiert. Darum kann es kein Club-Tablet werden.".into(),
        MembersOnly => "Das ist ein Club-Tablet. Darauf spielen nur Mitglieder, die den Club nicht trainieren.".into(),
        NoName => "Der Name darf nicht leer sein.".into(),
        LongNameInList { line, max } => format!("Der Name in Zeile {line} hat mehr als {max} Zeichen."),
        BadBirthYear { min, max } => format!("Ein Geburtsjahr muss zwischen {min} und {max} liegen."),
        BadRating { max } => format!("Eine Wertung kann höchstens {max} betragen."),
        TooMany { what, max } => too_many(*what, *max),
        ForeignOrigin => {
            "Die Anfrage kam von einer fremden Website oder über einen Proxy, der ihren Host-Header geändert hat."
                .into()
        }
        BodyTooSlow => "Die Übertragung der Anfrage hat zu lange gedauert.".into(),
        RateLimited(limit) => {
            format!("Zu viele {} von dieser Adresse: Warte kurz und versuch es noch mal.", rate_limit(*limit))
        }
        ServerFull(what) => {
            format!("Der Server hat keinen Platz für weitere {}: Versuch es später noch mal.", capacity(*what))
        }
        Disconnected => "Der Server erreicht seine Datenbank gerade nicht: Versuch es noch mal.".into(),
        Storage => {
            "Der Server kann seine Datenbank gerade nicht nutzen. Nichts ist bestätigt: Versuch es noch mal.".into()
        }
        CorruptLog => "Der Server kann die Aufzeichnung dieser Partie nicht lesen.".into(),
    }
}

pub fn close_reason(reason: CloseReason) -> String {
    match reason {
        CloseReason::Unavailable => "Der Server wird beendet oder erreicht seine Datenbank nicht.".into(),
        CloseReason::BinaryMessage => "Nachrichten müssen JSON-Text sein.".into(),
        CloseReason::TooManyMessages => "Zu viele Nachrichten.".into(),
        CloseReason::BadFrame { max_bytes } => {
            format!("Eine Nachricht muss wohlgeformt sein und darf höchstens {max_bytes} Byte haben.")
        }
    }
}

fn pgn_limit(limit: PgnLimit) -> &'static str {
    match limit {
        PgnLimit::Games => "Partien",
        PgnLimit::Tags => "Tags",
        PgnLimit::PliesInOneGame => "Halbzügen in einer Partie",
        PgnLimit::UnpackedBytes => "Byte nach dem Entpacken",
        PgnLimit::SecondsOfReading => "Sekunden Lesezeit",
    }
}

fn too_many(what: Quantity, max: usize) -> String {
    match what {
        Quantity::Credentials => format!("Du hast schon {max} Links und Geräte. Widerruf zuerst einige."),
        Quantity::PlayersOnDevice => format!("Auf diesem Gerät spielen schon {max} Personen."),
        Quantity::ProgressItems => format!("Es lassen sich höchstens {max} Aufgaben und Fehler speichern."),
        Quantity::Challenges => format!("Schon {max} deiner Herausforderungen warten auf diese Person."),
        Quantity::Members => format!("Ein Club kann höchstens {max} Mitglieder haben."),
        Quantity::Collections => format!("Man kann höchstens {max} Sammlungen haben."),
        Quantity::Repertoires => format!("Du hast schon {max} Repertoires. Lösche zuerst eines."),
        Quantity::LearnedMoves => format!("Ein Repertoire kann sich höchstens {max} Züge merken. Leg ein neues an."),
        Quantity::HomeworkSets => format!("Dieser Club hat schon {max} Hausaufgaben. Lösche zuerst einige."),
        Quantity::ClubDevices => format!("Dieser Club hat schon {max} Geräte. Entferne zuerst einige."),
        Quantity::Clubs => format!("Man kann höchstens {max} Clubs angehören."),
        Quantity::Invites => format!("Für diese Partie gibt es schon {max} Einladungen."),
        Quantity::Phrases => format!("Zwischen zwei Zügen kannst du höchstens {max} senden."),
    }
}

fn capacity(capacity: Capacity) -> &'static str {
    match capacity {
        Capacity::Connections => "Verbindungen",
        Capacity::Games => "Partien",
        Capacity::Analyses => "Analysen",
        Capacity::Reviews => "Auswertungen",
        Capacity::Exercises => "Übungen",
        Capacity::Searches => "Suchen",
        Capacity::Uploads => "Dateien zum Einlesen",
    }
}

fn rate_limit(limit: RateLimit) -> &'static str {
    match limit {
        RateLimit::Requests => "Anfragen",
        RateLimit::NewGames => "neue Partien",
        RateLimit::NewPlayers => "neue Spieler",
        RateLimit::TypedCodes => "eingetippte Codes",
        RateLimit::Connections => "Verbindungen",
        RateLimit::Sockets => "offene Partien",
        RateLimit::Messages => "Nachrichten",
    }
}

fn json(error: &JsonError, language: Language) -> String {
    use JsonErrorKind::*;
    let cause = match &error.kind {
        Truncated => "Es endet zu früh.".into(),
        Syntax => "Es hat einen Syntaxfehler.".into(),
        MissingField(name) => format!("Das Feld `{name}` fehlt."),
        DuplicateField(name) => format!("Das Feld `{name}` kommt doppelt vor."),
        UnknownField { name, known } => {
            format!("Das Feld `{name}` gibt es nicht. Möglich ist {}.", alternatives(known, "oder"))
        }
        UnknownVariant { name, known } => {
            format!("Den Wert `{name}` gibt es nicht. Möglich ist {}.", alternatives(known, "oder"))
        }
        WrongValue { found, expected } => format!("Erwartet wird {}, nicht {found}.", json_type(*expected)),
        InvalidSquare => "Ein Feld des Bretts besteht aus einem Buchstaben und einer Ziffer, etwa e4.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        Other => "Etwas darin ist ungültig.".into(),
    };
    let location = json_location(error, LocationWords { field: "Feld", line: "Zeile", column: "Spalte" });
    format!("Das JSON der Anfrage ist nicht wie erwartet{location}: {cause}")
}

fn json_type(expected: JsonType) -> String {
    match expected {
        JsonType::String => "eine Zeichenkette".into(),
        JsonType::Boolean => "true oder false".into(),
        JsonType::Number => "eine Zahl".into(),
        JsonType::Unsigned { max } => format!("eine ganze Zahl von 0 bis {max}"),
        JsonType::Array => "ein Array".into(),
        JsonType::Object => "ein Objekt".into(),
    }
}
