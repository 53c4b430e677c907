//! The server's sentences in Spanish.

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
        BodyCutShort => "El contenido de la petición llegó incompleto.".into(),
        NotAJsonObject => "La petición debe ser un objeto JSON.".into(),
        Json(inner) => json(inner, language),
        NotAWebSocket => "Esta dirección solo admite un WebSocket.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        KeyTooShort { min } => format!("Una clave debe tener al menos {min} caracteres aleatorios."),
        NameTooLong { max } => format!("Un nombre puede tener como máximo {max} caracteres."),
        OddsWithFen => "No se puede dar ventaja con un FEN: quita la pieza de la posición.".into(),
        NotInSmallGame { option } => format!("Un minijuego no admite «{option}», que es solo para el ajedrez."),
        OddsWithoutBot => "Solo la máquina o un motor pueden dar ventaja.".into(),
        OptionWithoutBot => "Solo a la máquina se le puede dar una apertura o permitirle rendirse.".into(),
        NoLines => "La apertura no tiene jugadas. Escribe algunas, como 1. e4 e5, o un PGN, o el \
            nombre de una apertura de la lista."
            .into(),
        NoSuchOpening { known } => format!(
            "Ninguna apertura de la lista se llama así. Escribe sus jugadas, o elige entre: {}.",
            known.join(", ")
        ),
        AmbiguousOpening { known } => {
            format!("Más de una apertura empieza así. Elige entre: {}.", known.join(", "))
        }
        LinesTooLong { max } => format!(
            "La apertura supera el límite de {max} posiciones. Quita algunas \
            partidas o variantes."
        ),
        LinesWithChess960 => "Una apertura no sirve en Chess960, donde las piezas empiezan en otras \
            casillas."
            .into(),
        LinesWithOdds => "Una apertura no sirve con ventaja de piezas, porque sus líneas las \
            necesitan todas."
            .into(),
        LinesMissStart => "Ninguna línea de la apertura sigue desde la posición inicial de esta \
            partida. Empieza en una posición a la que lleguen las líneas."
            .into(),
        BotAndEngine => "Elige un nivel o un motor, no los dos.".into(),
        GuestClockAlone => "Con guest_clock, el anfitrión también necesita un reloj (clock).".into(),
        NoGameInPgn => "El contenido de la petición no tiene ninguna partida.".into(),
        NoToken => "Hace falta el token de un jugador, enviado como «Authorization: Bearer <token>».".into(),
        WrongToken => "Ese token no es de ningún jugador de esta partida.".into(),
        WrongInvite => "Esa invitación no es para esta partida.".into(),
        NotChallenged => "Esta partida no es un desafío para ti.".into(),
        GuestPicks => "La mano la elige el invitado, no quien escondió los peones.".into(),
        NoSuchTournament => "No existe ese torneo.".into(),
        RoundsOutOfRange { min, max } => format!("Un torneo suizo necesita de {min} a {max} rondas."),
        UnknownTiebreak { code } => format!("No hay ningún desempate llamado {code}."),
        BadAgeGroups { max } => format!("Un grupo de edad debe estar entre 1 y {max}."),
        NoSuchLesson => "No existe esa lección.".into(),
        SeveralGames => "Este PGN tiene varias partidas. Impórtalo en su lugar.".into(),
        MisplacedToken { index } => format!("El elemento con el número {index} no puede ir ahí: una variante necesita una jugada antes, y nadie pasa en jaque."),
        NoSuchCollection => "No existe esa colección. Quizá se ha borrado o ya no se comparte.".into(),
        NoSuchLibraryGame => "La colección no tiene esa partida. Quizá se ha borrado.".into(),
        NotYourCollection => "Esta colección es de otra persona. Guarda una copia en una de las tuyas.".into(),
        BuiltInCollection => "Esta colección se llena sola, así que no se puede renombrar ni borrar.".into(),
        PgnOrDraft => "Envía la partida como `pgn` o como `draft`.".into(),
        NoRevision => "Indica la `revision` en la que se basa el cambio.".into(),
        GameChanged => "Mientras tanto, esta partida se ha cambiado en otro sitio.".into(),
        ImportInProgress => "Todavía tienes otra importación en marcha. Espera a que termine.".into(),
        LibraryFull { max_mb } => format!("No hay sitio: en tu biblioteca caben {max_mb} MB. Borra antes una colección."),
        CollectionFull { max_mb } => format!("En una colección caben {max_mb} MB de partidas introducidas o cambiadas una a una. Guarda esta en otra."),
        SearchTooLong => "Esta búsqueda es demasiado larga. Quita una parte.".into(),
        BadSearch(Field::Date) => "Escribe la fecha como 2025, 2025-06 o 2025-06-24.".into(),
        BadSearch(Field::Result) => "Un resultado es 1-0, 0-1, 1/2-1/2 o *.".into(),
        BadSearch(Field::Material) => "Escribe las piezas de ambos bandos con las letras inglesas K, Q, R, B, N y P, como en KRP v KR.".into(),
        LibraryDamaged => "El servidor no puede leer algunas de estas partidas. Vuelve a intentarlo y, si sigue igual, avisa a quien lo administra.".into(),
        NoSuchRepertoire => "No existe ese repertorio. Quizá se ha borrado.".into(),
        RepertoireWithoutLines => "La colección del repertorio no está en tu biblioteca. Elige otra, o un PGN.".into(),
        EmptyRepertoire => "Estas partidas no tienen ninguna jugada para tu bando.".into(),
        RepertoireTooLarge { max_games, max_positions } => {
            format!("Un repertorio puede tener como máximo {max_games} partidas y {max_positions} posiciones.")
        }
        NoGamesForDouble => {
            "La biblioteca no tiene partidas de esta persona con ese color, así que no puede haber un doble.".into()
        }
        NotWithDouble { option } => format!("Un doble no se puede combinar con «{option}»."),
        NoSuchHomework => "No existen esos deberes. Quizá se han borrado.".into(),
        BadTaskCount { max } => format!("Unos deberes necesitan de 1 a {max} ejercicios."),
        NothingToFind => "En esta posición la partida ha terminado, así que no hay jugada que buscar.".into(),
        NoSuchPuzzle => "No existe ese problema.".into(),
        NoSuchTheme { known } => format!("No existe ese tema. Elige entre: {}.", known.join(", ")),
        SystemFixed => "El sistema no se puede cambiar una vez empezado el torneo.".into(),
        NoPlaceLeft => "Esta liga ya ha empezado y no le queda ninguna plaza libre.".into(),
        TableFixed => {
            "En una liga, la tabla decide quién juega con quién. Solo se pueden cambiar los colores de un tablero."
                .into()
        }
        FieldTooLarge { max } => format!("Una liga puede tener como máximo {max} jugadores. Elige un torneo suizo."),
        TooFewPlayers => "Hay muy pocos jugadores presentes. Marca primero quién está.".into(),
        ResultsMissing { count } => format!("Tableros sin resultado: {count}. Anota primero sus resultados."),
        NoMoreRounds => "Ya se han jugado todas las rondas.".into(),
        OutOfDate => "El torneo ha cambiado mientras tanto. Vuelve a mirarlo.".into(),
        TournamentFinished => "El torneo ha terminado. Vuelve a abrirlo primero.".into(),
        TournamentTooLong => "Este torneo se ha hecho demasiado largo. Termínalo y crea otro.".into(),
        TooManyTournaments { max } => {
            format!("Un club puede guardar como máximo {max} torneos. Borra primero uno antiguo.")
        }
        StillAdjourned { count } => {
            format!("Partidas que siguen aplazadas, porque falta un jugador o tiene otra partida: {count}.")
        }
        RoundUnderWay => "Esta ronda ya está en marcha, así que no se puede deshacer su inicio.".into(),
        NamedByCoach => "Tu club decide tu nombre y tu animal. Pregunta a quien te entrena.".into(),
        NothingShown => "Muestra primero tu tablero en las tabletas.".into(),
        NoLegalMove => "En esta posición no hay ninguna jugada legal.".into(),
        QuestionClosed => "Esa pregunta está cerrada.".into(),
        OwnGame => "Juegas en esta partida, así que el motor no puede aconsejarte.".into(),
        NoSuchGame => "Esa partida no existe en este servidor.".into(),
        NoMateToShow => {
            "No hay mate que mostrar: la partida no se ganó por tiempo ni por abandono, o no se encontró ninguno."
                .into()
        }
        NoSuchRoute => "No hay nada en esta dirección.".into(),
        WrongMethod => "Esta dirección no admite ese método.".into(),
        SeatTaken => "Alguien ya ha ocupado el lugar del segundo jugador.".into(),
        StalePly { sent, current } => {
            format!("Eso era para la media jugada {sent}, pero la partida va por la {current}.")
        }
        StaleMove => "Se ha deshecho una jugada desde que elegiste esa.".into(),
        BodyTooLarge { max_bytes } => format!("La petición supera el límite de {max_bytes} bytes."),
        PgnTooLarge { max, limit } => format!(
            "Este PGN supera el límite de {max} {}. El comando «touchmove pgn» no tiene ese límite.",
            pgn_limit(*limit)
        ),
        Unpack(inner) => inner.sentence_in(language),
        Pgn(fault) => {
            format!("Línea {}, columna {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Rules(inner) => inner.sentence_in(language),
        Fen(inner) => inner.sentence_in(language),
        Clock(inner) => inner.sentence_in(language),
        NotStarted => "La partida no ha empezado: tiene que haber dos jugadores, cada uno con su color.".into(),
        GameOver => "La partida ha terminado.".into(),
        NothingToPick => "Ahora no hay ninguna mano que elegir.".into(),
        AlreadyOver => "En esa posición la partida ya ha terminado.".into(),
        Held(Hold::Paused) => "El entrenador ha pausado la partida.".into(),
        Held(Hold::Adjourned) => "El entrenador ha aplazado la partida.".into(),
        NotInTournament => "Eso no está permitido en esta partida de torneo.".into(),
        NoPartner => "Aquí solo puede unirse tu rival en una partida de torneo, si tiene una imagen secreta.".into(),
        NoClocks => "Esta partida se juega sin reloj.".into(),
        TooMuchTime { max_seconds } => format!("Se pueden añadir como máximo {max_seconds} segundos de una vez."),
        NoRematchYet => "Solo hay revancha cuando dos personas han terminado una partida.".into(),
        OpponentDeleted => "Tu rival ha dejado este servidor, así que no puede haber revancha.".into(),
        NotAbandoned => {
            "Solo puedes reclamar la partida después de esperar en su página a un rival que se ha ido.".into()
        }
        TooManyActions { max } => {
            format!("Esta partida ha llegado al límite de {max} acciones: solo queda rendirse o hacer tablas.")
        }
        NoSuchLevel { highest } => format!("Ese nivel no existe: van del 0 al {highest}."),
        NoSuchEngine => "Este servidor no tiene ningún motor con ese nombre.".into(),
        NoHelp => "Solo hay ayuda en tu turno, contra la máquina o contra alguien que la haya aceptado.".into(),
        HelpAlreadyAsked => "Podrás volver a proponer jugar con ayuda después de la próxima jugada.".into(),
        InPlay => "Una partida de este servidor está ahora en esta posición. Podrás analizarla cuando termine.".into(),
        NotOver => "Esta partida sigue en juego. Podrás revisarla cuando termine.".into(),
        TooManyMoves { max } => {
            format!("Esta partida supera el límite de {max} jugadas para la revisión y el análisis.")
        }
        NoChess960 => "Ese motor no juega Chess960.".into(),
        BadQuery { name } => format!("La consulta no es la esperada en {name:?}."),
        UnclearClock => {
            "Un reloj tiene segundos (`initial`) o días por jugada (`days`). Con `days` no hay `increment` ni \
             guest_clock."
                .into()
        }
        NotAgainstBot => {
            "Una partida contra la máquina no puede ser puntuada, ni ajustarse sola, ni ser un desafío.".into()
        }
        NoPieceToGive { piece } => format!(
            "No se puede ceder {piece:?}. Indica una pieza que quede (`queen`, `rook`, `bishop`, `knight`, \
             `pawn`) o su casilla vista por las blancas."
        ),
        NothingLeftToPlay => "Sin esas piezas, nadie podría dar mate.".into(),
        NotRatable => "Una partida puntuada se juega en igualdad: sin ventaja, ayuda ni posición elegida.".into(),
        UnknownOpponent => {
            "Solo puedes desafiar a alguien con quien hayas jugado. A los demás, envíales una invitación.".into()
        }
        SeatClaimed => "Ese lugar es de otro jugador.".into(),
        OnlyInChess => "El motor solo sabe ajedrez, así que un minijuego no tiene pistas ni revisión.".into(),
        NoHintsWhenRated => "En una partida puntuada no hay ayuda.".into(),
        NotSignedIn => "No has iniciado sesión: hace falta un token de jugador que siga siendo válido.".into(),
        Limited => "Para esto no basta la imagen secreta. Entra con tu enlace personal.".into(),
        WrongLink => "Ese enlace no funciona aquí. Puede estar mal escrito, revocado o ser de otro servidor.".into(),
        NotOnDevice => "Ese jugador no está en este dispositivo. Puede entrar con su enlace personal.".into(),
        WrongPicture => "Esa no es la imagen correcta.".into(),
        PictureLocked { minutes } => {
            format!("Demasiadas imágenes equivocadas. Vuelve a probar en {minutes} min o usa tu enlace personal.")
        }
        DeviceInUse => "Otros jugadores usan este dispositivo, así que seguirá preguntando quién juega.".into(),
        NoSuchAnimal { known } => format!("No hay ninguna imagen de ese animal. Elige entre: {}.", known.join(", ")),
        NoSuchPicture { known } => {
            format!("Esa no es una de las imágenes secretas. Elige entre: {}.", known.join(", "))
        }
        NoSuchCredential => "No tienes ese enlace ni ese dispositivo.".into(),
        BadProgressKey { max_bytes } => format!("Una clave es una línea de {max_bytes} bytes como máximo."),
        BadPushEndpoint => "Los avisos solo pueden ir a una dirección pública que empiece por https.".into(),
        BadPushKeys => "Las claves del navegador para los avisos no son válidas.".into(),
        NoSuchClub => "Ese club no existe, o no eres miembro.".into(),
        NotCoach => "Solo un entrenador de este club puede hacer eso.".into(),
        NoSuchMember => "Ese jugador no es miembro de este club.".into(),
        NotMadeHere => "Eso solo se puede hacer con un jugador creado por este club y que no sea entrenador.".into(),
        MadeHere => "Un jugador creado por el club no puede ser entrenador. Que entre con un jugador propio.".into(),
        LastCoach => "Un club necesita un entrenador. Nombra antes a otra persona.".into(),
        WrongCode => "Ese código no es correcto, o la puerta ya se ha cerrado. Pregunta a tu entrenador.".into(),
        CoachsDevice => "Un entrenador usa este dispositivo, así que no puede ser una tableta del club.".into(),
        MembersOnly => "Esta tableta es de un club. En ella solo juegan sus miembros, y ningún entrenador.".into(),
        NoName => "El nombre no puede estar vacío.".into(),
        LongNameInList { line, max } => format!("El nombre de la línea {line} tiene más de {max} caracteres."),
        BadBirthYear { min, max } => format!("El año de nacimiento debe estar entre {min} y {max}."),
        BadRating { max } => format!("La puntuación puede ser como mucho {max}."),
        TooMany { what, max } => too_many(*what, *max),
        ForeignOrigin => {
            "La petición viene de una página de otro sitio, o de un proxy que cambió su cabecera Host.".into()
        }
        BodyTooSlow => "El contenido de la petición tardó demasiado en llegar.".into(),
        RateLimited(limit) => {
            format!("{} desde esta dirección: espera un momento e inténtalo de nuevo.", rate_limit(*limit))
        }
        ServerFull(what) => format!("El servidor no tiene sitio para más {}: inténtalo más tarde.", capacity(*what)),
        Disconnected => "El servidor ha perdido la conexión con su base de datos: inténtalo de nuevo.".into(),
        Storage => {
            "El servidor no puede usar ahora su base de datos, y no se ha confirmado nada: inténtalo de nuevo.".into()
        }
        CorruptLog => "El servidor no puede leer el registro de esta partida.".into(),
    }
}

pub fn close_reason(reason: CloseReason) -> String {
    match reason {
        CloseReason::Unavailable => "El servidor se está deteniendo o ha perdido su base de datos.".into(),
        CloseReason::BinaryMessage => "Los mensajes deben ser texto JSON.".into(),
        CloseReason::TooManyMessages => "Demasiados mensajes.".into(),
        CloseReason::BadFrame { max_bytes } => {
            format!("Un mensaje debe estar bien formado y tener como máximo {max_bytes} bytes.")
        }
    }
}

fn pgn_limit(limit: PgnLimit) -> &'static str {
    match limit {
        PgnLimit::Games => "partidas",
        PgnLimit::Tags => "etiquetas",
        PgnLimit::PliesInOneGame => "medias jugadas en una partida",
        PgnLimit::UnpackedBytes => "bytes una vez descomprimido",
        PgnLimit::SecondsOfReading => "segundos de lectura",
    }
}

fn too_many(what: Quantity, max: usize) -> String {
    match what {
        Quantity::Credentials => format!("Ya tienes {max} enlaces y dispositivos. Revoca algunos primero."),
        Quantity::PlayersOnDevice => format!("Este dispositivo ya tiene {max} jugadores."),
        Quantity::ProgressItems => format!("Un jugador puede guardar como máximo {max} ejercicios y errores."),
        Quantity::Challenges => format!("Ya hay {max} desafíos tuyos esperando a este jugador."),
        Quantity::Members => format!("Un club puede tener como mucho {max} miembros."),
        Quantity::Collections => format!("Un jugador puede tener como mucho {max} colecciones."),
        Quantity::Repertoires => format!("Ya tienes {max} repertorios. Borra antes alguno."),
        Quantity::LearnedMoves => format!("Un repertorio puede recordar como máximo {max} jugadas. Crea uno nuevo."),
        Quantity::HomeworkSets => format!("Este club ya tiene {max} hojas de deberes. Borra antes alguna."),
        Quantity::ClubDevices => format!("Este club ya tiene {max} dispositivos. Quita antes alguno."),
        Quantity::Clubs => format!("Un jugador puede estar como mucho en {max} clubes."),
        Quantity::Invites => format!("Esta partida ya tiene {max} invitaciones."),
        Quantity::Phrases => format!("Puedes enviar como máximo {max} entre dos jugadas."),
    }
}

fn capacity(capacity: Capacity) -> &'static str {
    match capacity {
        Capacity::Connections => "conexiones",
        Capacity::Games => "partidas",
        Capacity::Analyses => "análisis",
        Capacity::Reviews => "revisiones",
        Capacity::Exercises => "ejercicios",
        Capacity::Searches => "búsquedas en curso",
        Capacity::Uploads => "archivos por leer",
    }
}

fn rate_limit(limit: RateLimit) -> &'static str {
    match limit {
        RateLimit::Requests => "Demasiadas peticiones",
        RateLimit::NewGames => "Demasiadas partidas nuevas",
        RateLimit::NewPlayers => "Demasiados jugadores nuevos",
        RateLimit::TypedCodes => "Demasiados códigos escritos",
        RateLimit::Connections => "Demasiadas conexiones",
        RateLimit::Sockets => "Demasiadas partidas abiertas",
        RateLimit::Messages => "Demasiados mensajes",
    }
}

fn json(error: &JsonError, language: Language) -> String {
    use JsonErrorKind::*;
    let cause = match &error.kind {
        Truncated => "termina antes de tiempo.".into(),
        Syntax => "tiene un error de sintaxis.".into(),
        MissingField(name) => format!("falta el campo `{name}`."),
        DuplicateField(name) => format!("el campo `{name}` está repetido."),
        UnknownField { name, known } => format!("el campo `{name}` no existe. Puede ser {}.", alternatives(known, "o")),
        UnknownVariant { name, known } => {
            format!("el valor `{name}` no existe. Puede ser {}.", alternatives(known, "o"))
        }
        WrongValue { found, expected } => format!("se esperaba {}, no {found}.", json_type(*expected)),
        InvalidSquare => "una casilla es una letra y una cifra, como e4.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        Other => "contiene algo que no es válido.".into(),
    };
    let location = json_location(error, LocationWords { field: "campo", line: "línea", column: "columna" });
    format!("El JSON de la petición no es el esperado{location}: {cause}")
}

fn json_type(expected: JsonType) -> String {
    match expected {
        JsonType::String => "una cadena".into(),
        JsonType::Boolean => "true o false".into(),
        JsonType::Number => "un número".into(),
        JsonType::Unsigned { max } => format!("un número entero de 0 a {max}"),
        JsonType::Array => "una lista".into(),
        JsonType::Object => "un objeto".into(),
    }
}
