//! The sentences in German.

use super::{
    grammar::{
        capitalize, count,
        german::{
            Case::{self, Accusative, Dative, Nominative},
            a, gendered, no, side, the, your,
        },
    },
    phrases::{MAX_COMMENT_MIB, MAX_GAME_MIB, MAX_TAG_KIB, alternatives, unless_english},
};
use crate::{
    arbiter::{Code, PlacedPiece, Reason, Refusal},
    board::{Color, Role},
    game::{ReplayErrorKind, TimeControlErrorKind},
    notation::{Counter, FenErrorKind, Language, LanguageNames, MAX_FEN_BYTES},
    pgn::{
        FaultKind, FileFormat, UnpackError,
        limits::{MAX_VARIATION_DEPTH, MAX_WORD_BYTES},
    },
    position::SetupError,
};

const GERMAN: Language = Language::from_code(b"de");

/// The languages as adjectives in the dative, as in "mit deutschen Figurenbuchstaben".
#[rustfmt::skip]
const LANGUAGE_NAMES: LanguageNames = [
    "englischen", "deutschen", "französischen", "spanischen", "portugiesischen", "niederländischen", "russischen",
    "ukrainischen", "polnischen", "tschechischen", "ungarischen", "rumänischen", "finnischen", "isländischen",
    "estnischen", "türkischen", "griechischen", "bulgarischen", "italienischen", "katalanischen", "dänischen",
    "norwegischen", "schwedischen", "kroatischen", "serbischen", "slowenischen", "slowakischen",
];

const PROMOTIONS: &str = "Dame, Turm, Läufer oder Springer";

pub fn refusal(refusal: &Refusal) -> String {
    use Reason::*;
    let letters = refusal.letters().unwrap_or(GERMAN);
    match refusal.reason() {
        Unreadable { typed } => {
            let example = letters.respell("Nf3");
            format!("„{typed}“ sieht nicht wie ein Zug aus: Versuch es mit e4, {example}, e2e4 oder O-O.")
        }
        Ambiguous { to, spellings, .. } => {
            let moves = alternatives(spellings, letters, " oder ");
            format!("Mehrere deiner Figuren können nach {to} ziehen. Sag, welche du meinst: {moves}.")
        }
        AmbiguousCapture { spellings, .. } => {
            let moves = alternatives(spellings, letters, " oder ");
            format!("Mehrere deiner Bauern können so schlagen. Sag, welchen du meinst: {moves}.")
        }
        AmbiguousCastling => "Du kannst kurz oder lang rochieren. Sag, was du meinst: O-O oder O-O-O.".into(),
        EmptySquare(square) => format!("Auf {square} steht keine Figur."),
        NoSuchPiece(role) => format!("Du hast {} auf dem Brett.", no(Accusative, *role)),
        NoSuchPieceThere(role) => {
            format!("Dort, wo dieser Zug beginnt, hast du {}.", no(Accusative, *role))
        }
        OtherPieceThere { named, found } => {
            format!("Auf {} steht {}, {}.", found.square, your(Nominative, found.role), no(Nominative, *named))
        }
        NoPawnReaches(to) => format!("Keiner deiner Bauern kann so nach {to} ziehen."),
        NoSuchVictim { named, to } => format!("Auf {to} ist {} zu schlagen.", no(Nominative, *named)),
        NotYourPiece { piece, turn } => format!(
            "{} gehört {}, aber {} ist am Zug.",
            capitalize(the_placed(Nominative, piece)),
            side(!*turn),
            side(*turn)
        ),
        OwnPieceOnTarget { piece, .. } => format!(
            "Auf {} steht schon {}, und deine eigenen Figuren kannst du nicht schlagen.",
            piece.square,
            your(Nominative, piece.role)
        ),
        StaysPut(piece) => format!(
            "{} auf {} muss auf ein anderes Feld ziehen.",
            capitalize(your(Nominative, piece.role)),
            piece.square
        ),
        WrongPattern { piece, .. } => how_it_moves(piece.role).into(),
        PawnBackwards { .. } => "Ein Bauer zieht nur vorwärts, nie rückwärts oder zur Seite.".into(),
        PawnCaptureSpelling { from, to } => {
            format!("Wenn ein Bauer schlägt, schreib zuerst seine Linie: {}x{to}.", from.file_letter())
        }
        PawnCapturesAhead { to, .. } => {
            format!("Auf {to} gibt es nichts zu schlagen, und Bauern schlagen nur schräg.")
        }
        EnPassantLanding { to, .. } => {
            format!("Um diesen Bauern en passant zu schlagen, zieh deinen Bauern hinter ihn, nach {to}.")
        }
        FromAnotherPosition(piece) => format!(
            "Dieser Zug stammt aus einer anderen Stellung und gilt nicht für {} auf {}.",
            your(Accusative, piece.role),
            piece.square
        ),
        CastleIntoCheck { to, attacker } => format!(
            "Du darfst nicht ins Schach rochieren: {} würde deinen König auf {to} angreifen.",
            capitalize(the_placed(Nominative, attacker))
        ),
        PawnTooFar { .. } => "Ein Bauer zieht ein Feld vor, bei seinem ersten Zug auch zwei.".into(),
        CastleOntoRook { rook, .. } => {
            format!("Für die Rochade im Chess960 ziehst du deinen König auf den Turm auf {rook}.")
        }
        CastleSpelling { wing, .. } => {
            format!("Allein kommt dein König nicht dorthin: Schreib {} für die Rochade.", wing.pick("O-O", "O-O-O"))
        }
        PathBlocked { piece, blocker } => format!(
            "{} kann nicht über {} springen.",
            capitalize(your(Nominative, piece.role)),
            the_placed(Accusative, blocker)
        ),
        PawnBlocked { blocker, is_enemy: true, .. } => format!(
            "{} blockiert deinen Bauern: Bauern schlagen nur schräg.",
            capitalize(the_placed(Nominative, blocker))
        ),
        PawnBlocked { blocker, .. } => {
            format!("Dein Bauer kann nicht über {} auf {} springen.", your(Accusative, blocker.role), blocker.square)
        }
        PawnNothingToCapture { to, .. } => {
            format!("Ein Bauer zieht nur schräg, wenn er schlägt, und auf {to} gibt es nichts zu schlagen.")
        }
        PawnDoubleStepUsed { .. } => "Ein Bauer darf nur bei seinem allerersten Zug zwei Felder vorziehen.".into(),
        EnPassantExpired { victim, .. } => {
            format!("Den Bauern auf {victim} darfst du nur direkt nach seinem Doppelschritt en passant schlagen.")
        }
        PromotionRequired { to, .. } => {
            format!("Wähle, was dein Bauer auf {to} werden soll: {PROMOTIONS}.")
        }
        PromotionTo { role: Role::Pawn, .. } => format!("Du musst deinen Bauern umwandeln: Wähle {PROMOTIONS}."),
        PromotionTo { role, .. } => {
            format!("Ein Bauer kann {} werden: Wähle {PROMOTIONS}.", no(Nominative, *role))
        }
        PromotionTooEarly { .. } => "Ein Bauer wird erst umgewandelt, wenn er die letzte Reihe erreicht.".into(),
        PromotionOfPiece(piece) => {
            format!("Nur ein Bauer kann umgewandelt werden, {} nicht.", a(Nominative, piece.role))
        }
        CastleWithoutKing => "In diesem Spiel gibt es keinen König und darum keine Rochade.".into(),
        CastleKingMoved { .. } => "Du darfst nicht rochieren, weil dein König schon gezogen hat.".into(),
        CastleRookMissing { wing, .. } => format!(
            "Du darfst nicht {} rochieren: Der Turm hat schon gezogen oder wurde geschlagen.",
            wing.pick("kurz", "lang")
        ),
        CastleRightLost { rook, king_is_unmoved: true, .. } => {
            format!("Mit dem Turm auf {rook} darfst du nicht rochieren, weil er schon gezogen hat.")
        }
        CastleRightLost { rook, .. } => {
            format!("Du darfst nicht rochieren: Dein König oder der Turm auf {rook} hat schon gezogen.")
        }
        CastlePathBlocked { blocker } => {
            format!("Du kannst nicht rochieren, solange {} im Weg steht.", the_placed(Nominative, blocker))
        }
        CastleInCheck { attacker, .. } => {
            format!("Du darfst nicht rochieren, solange {} Schach gibt.", the_placed(Nominative, attacker))
        }
        CastleThroughCheck { crossed, attacker } => format!(
            "Du darfst nicht rochieren: Dein König müsste über {crossed} ziehen, \
             und {} greift dieses Feld an.",
            the_placed(Nominative, attacker)
        ),
        KingIntoCheck { to, attacker } if attacker.role == Role::King => {
            format!("Dein König darf nicht nach {to}: Die beiden Könige dürfen nie nebeneinanderstehen.")
        }
        KingIntoCheck { to, attacker } => {
            format!("Dein König darf nicht nach {to}: Dort würde ihn {} angreifen.", the_placed(Nominative, attacker))
        }
        KingTakesGuarded { victim, guard } => format!(
            "Dein König darf {} nicht schlagen: {} ist von {} gedeckt.",
            the_placed(Accusative, victim),
            gendered(victim.role, "Er", "Sie"),
            the_placed(Dative, guard)
        ),
        Pinned { piece, attacker, .. } => format!(
            "{} ist gefesselt: {} würde deinen König angreifen.",
            capitalize(your(Nominative, piece.role)),
            capitalize(the_placed(Nominative, attacker))
        ),
        EnPassantExposes { attacker, .. } => format!(
            "Hier darfst du nicht en passant schlagen: {} würde deinen König angreifen.",
            capitalize(the_placed(Nominative, attacker))
        ),
        CheckNotAnswered { attacker, .. } => format!(
            "{} gibt Schach, und dieser Zug rettet deinen König nicht.",
            capitalize(the_placed(Nominative, attacker))
        ),
        DoubleCheck { attackers: [first, second], .. } => format!(
            "{} und {} geben beide Schach, also muss dein König ziehen.",
            capitalize(the_placed(Nominative, first)),
            the_placed(Nominative, second)
        ),
        GameOver => "Die Partie ist zu Ende.".into(),
        NotYourTurn => "Du bist nicht am Zug.".into(),
        NoDrawOffer => "Dein Gegner hat kein Remis angeboten.".into(),
        DrawOfferTooSoon { moves } => {
            format!("Du kannst erst in {} wieder Remis anbieten.", count(*moves, "Zug", "Zügen"))
        }
        AgreementTooEarly => "Auf Remis könnt ihr euch erst einigen, wenn ihr beide gezogen habt.".into(),
        WrongClaim { occurrences, quiet_moves } => format!(
            "Für ein Remis brauchst du 3-mal dieselbe Stellung (bisher {occurrences}-mal) \
             oder 50 Züge ohne Schlagen und ohne Bauernzug (bisher {quiet_moves})."
        ),
        NothingToTakeBack => "Du hast noch keinen Zug gemacht, den du zurücknehmen könntest.".into(),
        TakebackAlreadyAsked => "Bei diesem Zug wurde schon um eine Rücknahme gebeten.".into(),
        NoTakebackRequest => "Dein Gegner hat nicht darum gebeten, einen Zug zurückzunehmen.".into(),
        Paused => "Die Partie ist unterbrochen, bis ihr beide weiterspielen wollt.".into(),
        NoClockRunning => "Es läuft keine Uhr, also lass dir ruhig Zeit.".into(),
        PauseAlreadyAsked => "Du hast bei diesem Zug schon um eine Pause gebeten.".into(),
        TooLateToAbort => "Ihr habt beide schon gezogen, deshalb lässt sich die Partie nicht mehr abbrechen.".into(),
    }
}

pub fn fen(kind: &FenErrorKind) -> String {
    use FenErrorKind::*;
    match kind {
        Empty => "Die FEN ist leer.".into(),
        TooLong => format!("Die FEN ist zu lang: Erlaubt sind höchstens {MAX_FEN_BYTES} Byte."),
        RankCount(ranks) => format!("Eine FEN braucht 8 Reihen mit „/“ dazwischen, aber diese hat {ranks}."),
        RankLength { rank, squares } => {
            let length = if *squares < 8 { "kurz" } else { "lang" };
            let squares = count(*squares as usize, "Feld", "Felder");
            format!("Die {rank}. Reihe ist zu {length}: Sie hat {squares} statt 8.")
        }
        PieceLetter { rank, found } => format!(
            "In der {rank}. Reihe steht „{found}“. Das ist weder ein englischer Figurenbuchstabe (KQRBNP, \
             kqrbnp) noch eine Zahl von 1 bis 8."
        ),
        Turn(found) => format!("Für die Seite am Zug muss „w“ (Weiß) oder „b“ (Schwarz) stehen, nicht „{found}“."),
        Castling(found) => format!(
            "Für die Rochaderechte müssen Buchstaben aus KQkq, die Linien der Türme oder „-“ stehen, \
             nicht „{found}“."
        ),
        EnPassant(found) => format!("Die En-passant-Angabe muss ein Feld oder „-“ sein, nicht „{found}“."),
        BadCounter { counter, found } => {
            let name = match counter {
                Counter::HalfmoveClock => "Der Halbzugzähler",
                Counter::MoveNumber => "Die Zugnummer",
            };
            format!("{name} muss eine ganze Zahl von 0 bis {} sein, nicht „{found}“.", u32::MAX)
        }
        TrailingText(found) => format!("Eine FEN endet mit der Zugnummer, aber diese geht mit „{found}“ weiter."),
        Impossible(cause) => setup(cause),
    }
}

fn setup(cause: &SetupError) -> String {
    use SetupError::*;
    match *cause {
        NoKing(color) => format!("{} hat keinen König.", side(color)),
        SeveralKings(color, kings) => format!("{} hat {kings} Könige, muss aber genau einen haben.", side(color)),
        PawnOnEndRank(square) => {
            format!("Auf {square} steht ein Bauer, aber auf der ersten und der letzten Reihe darf keiner stehen.")
        }
        KingsTouch(one, other) => format!(
            "Die Könige stehen auf {one} und {other} nebeneinander. So steht die Seite im Schach, \
             die nicht am Zug ist."
        ),
        WaitingSideInCheck { waiting, checker } => {
            format!("Die Figur auf {checker} gibt Schach, aber am Zug ist {}, nicht {}.", side(!waiting), side(waiting))
        }
    }
}

pub fn pgn(kind: &FaultKind) -> String {
    use FaultKind::*;
    match kind {
        Move { turn, number, refusal, language } => {
            let verdict = match refusal.code() {
                Code::Unreadable => "nicht lesbar",
                Code::Ambiguous => "nicht eindeutig",
                _ => "nicht erlaubt",
            };
            let name = language.name_in(&LANGUAGE_NAMES);
            let letters = unless_english(*language, format!(" (mit {name} Figurenbuchstaben gelesen)"));
            format!("Der {number}. Zug von {} ist {verdict}{letters}. {}", side(*turn), refusal.sentence_in(GERMAN))
        }
        PassInCheck(color) => format!("{} steht im Schach und darf nicht aussetzen.", side(*color)),
        MissingMove(Color::White, number) => format!("Vor diesem Zug fehlt der {number}. Zug von Weiß."),
        MissingMove(Color::Black, number) => format!("Vor dieser Zugnummer fehlt der {number}. Zug von Schwarz."),
        CutShort => "Die Partie bricht nach dieser Zugnummer ab.".into(),
        KnightOrNovelty => "Das kann ein Springerzug sein oder das Zeichen für eine Neuerung und ein Bauernzug: \
             Lösch das Leerzeichen oder schreib $146."
            .into(),
        TwoLanguages(one, other) => format!(
            "Die Züge sind mit {} und mit {} Figurenbuchstaben möglich, ergeben aber verschiedene Partien: \
             Gib die Sprache an.",
            one.name_in(&LANGUAGE_NAMES),
            other.name_in(&LANGUAGE_NAMES)
        ),
        OpenComment => "Dieser Kommentar wird nicht mit „}“ geschlossen.".into(),
        OpenCommentOrQuotation => "Dieser Kommentar reicht in eine andere Partie hinein. Schließ ihn mit „}“. Wenn er \
             die Partie zitiert, beende das Zitat und diese Partie mit ihrem Ergebnis."
            .into(),
        OpenVariation => "Diese Variante wird nicht mit „)“ geschlossen.".into(),
        NoVariation => "Hier wird eine Variante geschlossen, aber es ist keine offen.".into(),
        EarlyVariation => "Eine Variante muss nach dem Zug stehen, den sie ersetzt.".into(),
        Glyph => "Ein Kommentarzeichen besteht aus „$“ und einer Zahl von 0 bis 255.".into(),
        Tag => "Diese Kopfzeile ist unvollständig. So sollte sie aussehen: [Name \"Wert\"].".into(),
        Fen(error) => format!("Die Kopfzeile FEN enthält keine spielbare Stellung. {}", error.sentence_in(GERMAN)),
        Variant => "Diese Schachvariante hat andere Regeln: Nur normales Schach und Chess960 lassen sich lesen.".into(),
        TwoResults { marker, tag } => {
            format!("Die Züge enden mit {marker}, aber in der Kopfzeile Result steht {tag}.")
        }
        NoGame => "Hier steht keine Partie: PGN hat Kopfzeilen wie [Event \"…\"] oder Züge wie 1. e4.".into(),
        ZeroBytes => "Dieser Text enthält Nullbytes. Speichere ihn als UTF-8 \
                      oder gib seine Kodierung an, etwa utf-16le."
            .into(),
        TooManyPlies(limit) => format!("Diese Partie hat samt Varianten mehr als die erlaubten {limit} Halbzüge."),
        LongGame => format!("Diese Partie ist zu lang: Erlaubt sind höchstens {MAX_GAME_MIB} MiB."),
        LongComment => {
            format!("Dieser Kommentar wird nicht innerhalb der Grenze von {MAX_COMMENT_MIB} MiB geschlossen.")
        }
        LongTag => format!("Diese Kopfzeile ist zu lang: Erlaubt sind höchstens {MAX_TAG_KIB} KiB."),
        LongWord => format!("Dieses Wort ist zu lang: Erlaubt sind höchstens {MAX_WORD_BYTES} Byte."),
        DeepVariation => {
            format!("Die Varianten sind zu tief verschachtelt: Erlaubt sind höchstens {MAX_VARIATION_DEPTH} Ebenen.")
        }
    }
}

pub fn time_control(kind: TimeControlErrorKind) -> String {
    match kind {
        TimeControlErrorKind::Initial => "Die Bedenkzeit muss zwischen 1 Sekunde und 3 Stunden liegen.".into(),
        TimeControlErrorKind::Days => "Die Tage pro Zug müssen eine ganze Zahl von 1 bis 14 sein.".into(),
        TimeControlErrorKind::Increment => {
            "Die Zeitgutschrift pro Zug muss zwischen 0 Sekunden und 3 Stunden liegen.".into()
        }
    }
}

pub fn unknown_language(typed: &str, codes: &str) -> String {
    format!("„{typed}“ ist keine bekannte Sprache. Es gibt diese Kürzel: {codes}.")
}

pub fn unknown_encoding(typed: &str, examples: &str) -> String {
    format!("„{typed}“ ist keine bekannte Kodierung. Es gibt zum Beispiel diese: {examples}.")
}

pub fn replay(ply: usize, kind: &ReplayErrorKind) -> String {
    let cause = match kind {
        ReplayErrorKind::GameOver(_) => "Sie ist schon zu Ende".into(),
        ReplayErrorKind::IllegalMove { uci } => format!("Der Zug {uci:?} ist nicht erlaubt"),
    };
    format!("Ein Ereignis passt bei Halbzug {ply} nicht zur Partie: {cause}.")
}

pub fn unpack(error: &UnpackError) -> String {
    use FileFormat::*;
    use UnpackError::*;
    let sentence = match error {
        WrongFormat(Zip) => {
            "Diese Datei ist ein Zip-Archiv oder ein Office-Dokument: Entpack sie, oder speichere sie als reinen Text."
        }
        WrongFormat(Bzip2) => "Diese Datei ist mit bzip2 gepackt: Entpack sie zuerst.",
        WrongFormat(Xz) => "Diese Datei ist mit xz gepackt: Entpack sie zuerst.",
        WrongFormat(SevenZip) => "Diese Datei ist ein 7z-Archiv: Entpack sie zuerst.",
        WrongFormat(Rar) => "Diese Datei ist ein Rar-Archiv: Entpack sie zuerst.",
        WrongFormat(Rtf) => "Diese Datei enthält formatierten Text (RTF): Speichere sie als reinen Text.",
        WrongFormat(Office) => "Diese Datei ist ein Office-Dokument: Speichere sie als reinen Text.",
        WrongFormat(Pdf) => "Diese Datei ist ein PDF: Kopiere ihren Text in eine reine Textdatei.",
        WrongFormat(Utf32) => "Diese Datei ist in UTF-32 kodiert: Speichere sie als UTF-8.",
        Truncated => "Diese gepackte Datei ist unvollständig: Hol sie dir noch mal.",
        Corrupt(_) => "Diese gepackte Datei ist beschädigt: Hol sie dir noch mal.",
    };
    sentence.into()
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => "Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.",
        Role::Knight => "Ein Springer zieht wie ein L: zwei Felder geradeaus, dann eins zur Seite.",
        Role::Bishop => "Ein Läufer zieht nur diagonal.",
        Role::Rook => "Ein Turm zieht nur gerade: vorwärts, rückwärts oder zur Seite.",
        Role::Queen => "Eine Dame zieht gerade oder diagonal, ohne abzubiegen.",
        Role::King => "Ein König zieht nur ein Feld weit, egal in welche Richtung.",
    }
}

/// A piece and its square, such as "den Bauern auf e2".
fn the_placed(case: Case, piece: &PlacedPiece) -> String {
    format!("{} auf {}", the(case, piece.role), piece.square)
}
