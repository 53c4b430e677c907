//! The sentences in Spanish. None has "vosotros" or "ustedes", so that they suit Spain and the Americas alike.

use super::{
    grammar::{
        capitalize, count,
        spanish::{a, gendered, no, noun, side, the},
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

const SPANISH: Language = Language::from_code(b"es");

#[rustfmt::skip]
const LANGUAGE_NAMES: LanguageNames = [
    "inglés", "alemán", "francés", "español", "portugués", "neerlandés", "ruso", "ucraniano", "polaco", "checo",
    "húngaro", "rumano", "finés", "islandés", "estonio", "turco", "griego", "búlgaro", "italiano", "catalán", "danés",
    "noruego", "sueco", "croata", "serbio", "esloveno", "eslovaco",
];

const PROMOTIONS: &str = "dama, torre, alfil o caballo";

pub fn refusal(refusal: &Refusal) -> String {
    use Reason::*;
    let letters = refusal.letters().unwrap_or(SPANISH);
    match refusal.reason() {
        Unreadable { typed } => {
            let example = letters.respell("Nf3");
            format!("«{typed}» no parece una jugada: prueba con e4, {example}, O-O o e2e4.")
        }
        Ambiguous { to, spellings, .. } => {
            let moves = alternatives(spellings, letters, " o ");
            format!("Más de una de tus piezas puede ir a {to}, así que indica cuál: {moves}.")
        }
        AmbiguousCapture { spellings, .. } => {
            let moves = alternatives(spellings, letters, " o ");
            format!("Más de uno de tus peones puede capturar así, de modo que indica cuál: {moves}.")
        }
        AmbiguousCastling => {
            "Puedes enrocar por los dos lados: escribe O-O para el enroque corto y O-O-O para el largo.".into()
        }
        EmptySquare(square) => format!("No hay ninguna pieza en {square}."),
        NoSuchPiece(role) => format!("No tienes {} en el tablero.", no(*role)),
        NoSuchPieceThere(role) => format!("No tienes {} donde empieza esa jugada.", no(*role)),
        OtherPieceThere { named, found } => {
            format!("En {} tienes {}, no {}.", found.square, a(found.role), a(*named))
        }
        NoPawnReaches(to) => format!("No tienes ningún peón que pueda ir a {to} de esa forma."),
        NoSuchVictim { named, to } => format!("Tu rival no tiene {} que capturar en {to}.", no(*named)),
        NotYourPiece { piece, turn } => {
            format!("{} es de {}, y ahora juegan {}.", capitalize(the_placed(piece)), side(!*turn), side(*turn))
        }
        OwnPieceOnTarget { piece, .. } => {
            format!("En {} ya está tu {}, y no puedes capturar tus propias piezas.", piece.square, noun(piece.role))
        }
        StaysPut(piece) => format!("Tu {} tiene que ir a otra casilla.", placed(piece)),
        WrongPattern { piece, .. } => how_it_moves(piece.role).into(),
        PawnBackwards { .. } => "El peón solo avanza: nunca va hacia atrás ni hacia los lados.".into(),
        PawnCaptureSpelling { from, to } => {
            format!("Para capturar con un peón, escribe primero su columna: {}x{to}.", from.file_letter())
        }
        PawnCapturesAhead { to, .. } => {
            format!("En {to} no hay nada que capturar, y los peones solo capturan en diagonal.")
        }
        EnPassantLanding { to, .. } => {
            format!("Para capturar ese peón al paso, pon el tuyo detrás de él, en {to}.")
        }
        FromAnotherPosition(piece) => {
            format!("Esa jugada es de otra posición y no vale para tu {}.", placed(piece))
        }
        CastleIntoCheck { to, attacker } => {
            format!("No puedes enrocar y quedar en jaque: {} atacaría a tu rey en {to}.", the_placed(attacker))
        }
        PawnTooFar { .. } => "El peón avanza una casilla, o dos en su primer movimiento.".into(),
        CastleOntoRook { rook, .. } => format!("Para enrocar en Chess960, pon tu rey sobre la torre de {rook}."),
        CastleSpelling { wing, .. } => {
            format!("Tu rey no puede ir solo hasta ahí: para enrocar, escribe {}.", wing.pick("O-O", "O-O-O"))
        }
        PathBlocked { piece, blocker } => {
            format!("Tu {} no puede saltar sobre {}.", noun(piece.role), the_placed(blocker))
        }
        PawnBlocked { blocker, is_enemy: true, .. } => {
            format!("Tu peón está bloqueado por {}: los peones solo capturan en diagonal.", the_placed(blocker))
        }
        PawnBlocked { blocker, .. } => format!("Tu peón no puede saltar sobre tu {}.", placed(blocker)),
        PawnNothingToCapture { to, .. } => {
            format!("El peón solo va en diagonal para capturar, y en {to} no hay nada que capturar.")
        }
        PawnDoubleStepUsed { .. } => "El peón solo puede avanzar dos casillas en su primer movimiento.".into(),
        EnPassantExpired { victim, .. } => {
            format!("Solo puedes capturar al paso el peón de {victim} justo después de que avance dos casillas.")
        }
        PromotionRequired { to, .. } => {
            format!("Elige en qué se convierte tu peón al coronar en {to}: {PROMOTIONS}.")
        }
        PromotionTo { role: Role::Pawn, .. } => format!("Tu peón tiene que coronar: elige {PROMOTIONS}."),
        PromotionTo { role, .. } => format!("Un peón no puede convertirse en {}: elige {PROMOTIONS}.", noun(*role)),
        PromotionTooEarly { .. } => "El peón solo corona cuando llega a la última fila.".into(),
        PromotionOfPiece(piece) => format!("Solo un peón puede coronar, no {}.", a(piece.role)),
        CastleWithoutKing => "En este juego no hay rey, así que no hay enroque.".into(),
        CastleKingMoved { .. } => "No puedes enrocar porque tu rey ya se ha movido.".into(),
        CastleRookMissing { wing, .. } => format!(
            "No puedes hacer el enroque {}: esa torre ya se ha movido o ha sido capturada.",
            wing.pick("corto", "largo")
        ),
        CastleRightLost { rook, king_is_unmoved: true, .. } => {
            format!("No puedes enrocar con la torre de {rook} porque ya se ha movido.")
        }
        CastleRightLost { rook, .. } => format!("No puedes enrocar: ya has movido tu rey o la torre de {rook}."),
        CastlePathBlocked { blocker } => format!("No puedes enrocar mientras {} esté en medio.", the_placed(blocker)),
        CastleInCheck { attacker, .. } => {
            format!("No puedes enrocar mientras {} esté dando jaque a tu rey.", the_placed(attacker))
        }
        CastleThroughCheck { crossed, attacker } => {
            format!("No puedes enrocar: tu rey pasaría por {crossed}, y {} ataca esa casilla.", the_placed(attacker))
        }
        KingIntoCheck { to, attacker } if attacker.role == Role::King => {
            format!("Tu rey no puede ir a {to}: los dos reyes nunca pueden estar juntos.")
        }
        KingIntoCheck { to, attacker } => {
            format!("Tu rey no puede ir a {to}: allí lo atacaría {}.", the_placed(attacker))
        }
        KingTakesGuarded { victim, guard } => format!(
            "Tu rey no puede capturar {}: {} defiende {}.",
            the_placed(victim),
            gendered(victim.role, "lo", "la"),
            the_placed(guard)
        ),
        Pinned { piece, attacker, .. } => format!(
            "Tu {} está {}: {} atacaría a tu rey.",
            noun(piece.role),
            gendered(piece.role, "clavado", "clavada"),
            the_placed(attacker)
        ),
        EnPassantExposes { attacker, .. } => {
            format!("Aquí no puedes capturar al paso: {} atacaría a tu rey.", the_placed(attacker))
        }
        CheckNotAnswered { attacker, .. } => {
            format!("{} da jaque a tu rey, y esta jugada no lo salva.", capitalize(the_placed(attacker)))
        }
        DoubleCheck { attackers: [first, second], .. } => format!(
            "{} y {} dan jaque a la vez, así que tienes que mover el rey.",
            capitalize(the_placed(first)),
            the_placed(second)
        ),
        GameOver => "La partida ha terminado.".into(),
        NotYourTurn => "No es tu turno.".into(),
        NoDrawOffer => "Tu rival no ha ofrecido tablas.".into(),
        DrawOfferTooSoon { moves } => {
            format!("Podrás volver a ofrecer tablas dentro de {}.", count(*moves, "jugada", "jugadas"))
        }
        AgreementTooEarly => "Solo se pueden acordar tablas cuando los dos jugadores ya han movido.".into(),
        WrongClaim { occurrences, quiet_moves } => format!(
            "Para reclamar tablas necesitas la misma posición 3 veces (llevas {occurrences}) \
             o 50 jugadas sin capturas ni movimientos de peón (llevas {quiet_moves})."
        ),
        NothingToTakeBack => "Todavía no tienes ninguna jugada que deshacer.".into(),
        TakebackAlreadyAsked => "En este turno ya se ha pedido deshacer una jugada.".into(),
        NoTakebackRequest => "Tu rival no ha pedido deshacer ninguna jugada.".into(),
        Paused => "La partida está en pausa hasta que los dos jugadores quieran seguir.".into(),
        NoClockRunning => "No hay ningún reloj en marcha, así que tómate tu tiempo.".into(),
        PauseAlreadyAsked => "Ya has pedido una pausa en este turno.".into(),
        TooLateToAbort => "Los dos jugadores han movido, así que ya no se puede anular la partida.".into(),
    }
}

pub fn fen(kind: &FenErrorKind) -> String {
    use FenErrorKind::*;
    match kind {
        Empty => "El FEN está vacío.".into(),
        TooLong => format!("El FEN es demasiado largo: el límite es de {MAX_FEN_BYTES} bytes."),
        RankCount(ranks) => format!("Un FEN necesita 8 filas separadas por «/», pero este tiene {ranks}."),
        RankLength { rank, squares } => {
            let length = if *squares < 8 { "corta" } else { "larga" };
            let squares = count(*squares as usize, "casilla", "casillas");
            format!("La fila {rank} es demasiado {length}: tiene {squares} en vez de 8.")
        }
        PieceLetter { rank, found } => format!(
            "En la fila {rank} aparece «{found}», que no es la letra de una pieza en inglés (KQRBNP, \
             kqrbnp) ni un número del 1 al 8."
        ),
        Turn(found) => format!("El turno debe ser «w» (blancas) o «b» (negras), no «{found}»."),
        Castling(found) => format!(
            "Los derechos de enroque deben ser letras de KQkq, las columnas de las torres o «-», \
             no «{found}»."
        ),
        EnPassant(found) => format!("El campo de captura al paso debe ser una casilla o «-», no «{found}»."),
        BadCounter { counter, found } => {
            let name = match counter {
                Counter::HalfmoveClock => "El contador de medias jugadas",
                Counter::MoveNumber => "El número de jugada",
            };
            format!("{name} debe ser un entero entre 0 y {}, no «{found}».", u32::MAX)
        }
        TrailingText(found) => format!("Un FEN termina con el número de jugada, pero este sigue con «{found}»."),
        Impossible(cause) => setup(cause),
    }
}

fn setup(cause: &SetupError) -> String {
    use SetupError::*;
    match *cause {
        NoKing(color) => format!("{} no tienen rey.", capitalize(side(color))),
        SeveralKings(color, kings) => {
            format!("{} tienen {kings} reyes, y deben tener solo uno.", capitalize(side(color)))
        }
        PawnOnEndRank(square) => {
            format!("Hay un peón en {square}, pero no puede haber peones en la primera fila ni en la última.")
        }
        KingsTouch(one, other) => format!(
            "Los reyes están juntos, en {one} y {other}, \
             así que el bando que no tiene el turno está en jaque."
        ),
        WaitingSideInCheck { waiting, checker } => {
            format!("La pieza de {checker} da jaque a {}, pero les toca jugar a {}.", side(waiting), side(!waiting))
        }
    }
}

pub fn pgn(kind: &FaultKind) -> String {
    use FaultKind::*;
    match kind {
        Move { turn, number, refusal, language } => {
            let verdict = match refusal.code() {
                Code::Unreadable => "no se entiende",
                Code::Ambiguous => "es ambigua",
                _ => "es ilegal",
            };
            let name = language.name_in(&LANGUAGE_NAMES);
            let letters = unless_english(*language, format!(" (con las letras de las piezas en {name})"));
            let cause = refusal.sentence_in(SPANISH);
            format!("La jugada {number} de {} {verdict}{letters}. {cause}", side(*turn))
        }
        PassInCheck(color) => format!("{} están en jaque y no pueden pasar el turno.", capitalize(side(*color))),
        MissingMove(Color::White, number) => format!("Antes de esta jugada falta la {number} de las blancas."),
        MissingMove(Color::Black, number) => {
            format!("Antes de este número falta la jugada {number} de las negras.")
        }
        CutShort => "La partida se corta después de este número de jugada.".into(),
        KnightOrNovelty => "Esto puede ser una jugada de caballo, o un signo de novedad y una jugada de peón: \
             quita el espacio o escribe $146."
            .into(),
        TwoLanguages(one, other) => format!(
            "Las jugadas son legales con las letras de las piezas en {} y en {}, \
             pero dan partidas distintas: indica el idioma.",
            one.name_in(&LANGUAGE_NAMES),
            other.name_in(&LANGUAGE_NAMES)
        ),
        OpenComment => "Falta cerrar este comentario con «}».".into(),
        OpenCommentOrQuotation => {
            "Este comentario llega hasta otra partida. Ciérralo con «}» o, si la cita, termina la \
             cita y esta partida con su resultado."
                .into()
        }
        OpenVariation => "Falta cerrar esta variante con «)».".into(),
        NoVariation => "Aquí se cierra una variante, pero no hay ninguna abierta.".into(),
        EarlyVariation => "Una variante debe ir después de la jugada a la que sustituye.".into(),
        Glyph => "Un signo de anotación se escribe con «$» y un número del 0 al 255.".into(),
        Tag => "Esta etiqueta está incompleta: debe tener la forma [Nombre \"valor\"].".into(),
        Fen(error) => {
            format!("La etiqueta FEN no es una posición que se pueda jugar. {}", error.sentence_in(SPANISH))
        }
        Variant => "Esta modalidad tiene otras reglas: \
             solo se pueden leer partidas de ajedrez normal y de Chess960."
            .into(),
        TwoResults { marker, tag } => {
            format!("Las jugadas terminan con {marker}, pero la etiqueta Result dice {tag}.")
        }
        NoGame => "Aquí no hay ninguna partida: un PGN tiene etiquetas como [Event \"…\"] o jugadas como 1. e4.".into(),
        ZeroBytes => "Este texto tiene bytes nulos. Guárdalo como UTF-8 \
                      o indica su codificación, por ejemplo utf-16le."
            .into(),
        TooManyPlies(limit) => {
            format!("Esta partida supera el límite de {limit} medias jugadas, con sus variantes.")
        }
        LongGame => format!("Esta partida supera el límite de {MAX_GAME_MIB} MiB."),
        LongComment => format!("Este comentario no se cierra dentro del límite de {MAX_COMMENT_MIB} MiB."),
        LongTag => format!("Esta etiqueta supera el límite de {MAX_TAG_KIB} KiB."),
        LongWord => format!("Esta palabra supera el límite de {MAX_WORD_BYTES} bytes."),
        DeepVariation => format!("Las variantes anidadas superan el límite de {MAX_VARIATION_DEPTH} niveles."),
    }
}

pub fn time_control(kind: TimeControlErrorKind) -> String {
    match kind {
        TimeControlErrorKind::Initial => "El tiempo inicial debe estar entre 1 segundo y 3 horas.".into(),
        TimeControlErrorKind::Days => "Los días por jugada deben ser un número entero de 1 a 14.".into(),
        TimeControlErrorKind::Increment => "El incremento debe estar entre 0 segundos y 3 horas.".into(),
    }
}

pub fn unknown_language(typed: &str, codes: &str) -> String {
    format!("«{typed}» no es un idioma conocido. Los códigos son: {codes}.")
}

pub fn unknown_encoding(typed: &str, examples: &str) -> String {
    format!("«{typed}» no es una codificación conocida. Algunas que sí lo son: {examples}.")
}

pub fn replay(ply: usize, kind: &ReplayErrorKind) -> String {
    let cause = match kind {
        ReplayErrorKind::GameOver(_) => "ya ha terminado".into(),
        ReplayErrorKind::IllegalMove { uci } => format!("la jugada {uci:?} es ilegal"),
    };
    format!("Un evento no encaja en la partida en la media jugada {ply}: {cause}.")
}

pub fn unpack(error: &UnpackError) -> String {
    use FileFormat::*;
    use UnpackError::*;
    let sentence = match error {
        WrongFormat(Zip) => {
            "Este archivo es un zip o un documento de oficina: descomprímelo, o guárdalo como texto sin formato."
        }
        WrongFormat(Bzip2) => "Este archivo está comprimido con bzip2: descomprímelo primero.",
        WrongFormat(Xz) => "Este archivo está comprimido con xz: descomprímelo primero.",
        WrongFormat(SevenZip) => "Este archivo es un paquete 7z: descomprímelo primero.",
        WrongFormat(Rar) => "Este archivo es un paquete rar: descomprímelo primero.",
        WrongFormat(Rtf) => "Este archivo es de texto enriquecido (RTF): guárdalo como texto sin formato.",
        WrongFormat(Office) => "Este archivo es un documento de oficina: guárdalo como texto sin formato.",
        WrongFormat(Pdf) => "Este archivo es un PDF: copia su texto en un archivo de texto sin formato.",
        WrongFormat(Utf32) => "Este archivo está en UTF-32: guárdalo como UTF-8.",
        Truncated => "Este archivo comprimido está incompleto: consíguelo de nuevo.",
        Corrupt(_) => "Este archivo comprimido está dañado: consíguelo de nuevo.",
    };
    sentence.into()
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => "El peón avanza de frente y captura en diagonal, una casilla hacia delante.",
        Role::Knight => "El caballo se mueve en forma de L: dos casillas en línea recta y una hacia un lado.",
        Role::Bishop => "El alfil solo se mueve en diagonal.",
        Role::Rook => "La torre solo se mueve en línea recta: hacia delante, hacia atrás o hacia los lados.",
        Role::Queen => "La dama se mueve en línea recta o en diagonal, sin girar.",
        Role::King => "El rey se mueve solo una casilla, en cualquier dirección.",
    }
}

/// A piece and its square, such as "alfil de b4".
fn placed(piece: &PlacedPiece) -> String {
    format!("{} de {}", noun(piece.role), piece.square)
}

/// A piece and its square with the article, such as "el alfil de b4". Do not put it after "a" or "de".
fn the_placed(piece: &PlacedPiece) -> String {
    format!("{} de {}", the(piece.role), piece.square)
}
