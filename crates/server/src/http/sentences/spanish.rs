//! The server's refusals in Spanish.

use touchmove_rules::Language;

use crate::http::error::ApiError;

pub fn sentence(error: &ApiError, language: Language) -> String {
    match error {
        ApiError::Malformed(text) => text.clone(),
        ApiError::KeyTooShort(min) => format!("Una clave debe tener al menos {min} caracteres aleatorios."),
        ApiError::NameTooLong(max) => format!("Un nombre puede tener como máximo {max} caracteres."),
        ApiError::OddsWithFen => "No se puede dar ventaja con un FEN: quita la pieza de la posición.".into(),
        ApiError::OddsWithoutBot => "Solo la máquina o un motor pueden dar ventaja.".into(),
        ApiError::BotAndEngine => "Elige un nivel o un motor, no los dos.".into(),
        ApiError::GuestClockAlone => "Con guest_clock, el anfitrión también necesita un reloj (clock).".into(),
        ApiError::NoGameInPgn => "El contenido de la petición no tiene ninguna partida.".into(),
        ApiError::NoToken => "Hace falta el token de un jugador, enviado como «Authorization: Bearer <token>».".into(),
        ApiError::WrongToken => "Ese token no es de ningún jugador de esta partida.".into(),
        ApiError::WrongInvite => "Esa invitación no es para esta partida.".into(),
        ApiError::GuestPicks => "La mano la elige el invitado, no quien escondió los peones.".into(),
        ApiError::NoSuchGame => "Esa partida no existe en este servidor.".into(),
        ApiError::NoMateToShow => {
            "No hay mate que mostrar: la partida no se ganó por tiempo ni por abandono, o no se encontró ninguno."
                .into()
        }
        ApiError::NoSuchRoute => "No hay nada en esta dirección.".into(),
        ApiError::WrongMethod => "Esta dirección no admite ese método.".into(),
        ApiError::SeatTaken => "Alguien ya ha ocupado el lugar del segundo jugador.".into(),
        ApiError::StalePly { sent, current } => {
            format!("Eso era para la media jugada {sent}, pero la partida va por la {current}.")
        }
        ApiError::StaleMove => "Se ha deshecho una jugada desde que elegiste esa.".into(),
        ApiError::BodyTooLarge(limit) => format!("La petición supera el límite de {limit} bytes."),
        ApiError::PgnTooLarge(limit, _) => {
            format!("Este PGN es demasiado grande (límite: {limit}). El comando «touchmove pgn» no tiene ese límite.")
        }
        ApiError::NotText(_) => "Este archivo es un paquete o un documento, no un PGN: descomprímelo, \
             o guárdalo como texto sin formato (UTF-8)."
            .into(),
        ApiError::BrokenArchive(_) => "Este archivo comprimido está incompleto o dañado: consíguelo de nuevo.".into(),
        ApiError::Pgn(fault) => {
            format!("Línea {}, columna {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        ApiError::Rules(inner) => inner.sentence_in(language),
        ApiError::Fen(inner) => inner.sentence_in(language),
        ApiError::Clock(inner) => inner.sentence_in(language),
        ApiError::NotStarted => {
            "La partida no ha empezado: tiene que haber dos jugadores, cada uno con su color.".into()
        }
        ApiError::GameOver => "La partida ha terminado.".into(),
        ApiError::NothingToPick => "Ahora no hay ninguna mano que elegir.".into(),
        ApiError::NoRematchYet => "Solo hay revancha cuando dos personas han terminado una partida.".into(),
        ApiError::NotAbandoned => {
            "Solo puedes reclamar la partida después de esperar en su página a un rival que se ha ido.".into()
        }
        ApiError::TooManyActions(limit) => {
            format!("Esta partida ha llegado al límite de {limit} acciones: solo queda rendirse o hacer tablas.")
        }
        ApiError::NoSuchLevel(highest) => format!("Ese nivel no existe: van del 1 al {highest}."),
        ApiError::NoSuchEngine => "Este servidor no tiene ningún motor con ese nombre.".into(),
        ApiError::NoHelp => {
            "Solo hay ayuda en tu turno, contra la máquina o contra alguien que la haya aceptado.".into()
        }
        ApiError::HelpAlreadyAsked => "Podrás volver a proponer jugar con ayuda después de la próxima jugada.".into(),
        ApiError::InPlay => {
            "Una partida de este servidor está ahora en esta posición. Podrás analizarla cuando termine.".into()
        }
        ApiError::NotOver => "Esta partida sigue en juego. Podrás revisarla cuando termine.".into(),
        ApiError::TooManyMoves(limit) => {
            format!("Esta partida supera el límite de {limit} jugadas para la revisión y el análisis.")
        }
        ApiError::NoChess960 => "Ese motor no juega Chess960.".into(),
        ApiError::ForeignOrigin => {
            "La petición viene de una página de otro sitio, o de un proxy que cambió su cabecera Host.".into()
        }
        ApiError::BodyTooSlow => "El contenido de la petición tardó demasiado en llegar.".into(),
        ApiError::RateLimited(_) => {
            "Demasiadas peticiones desde esta dirección: espera un momento e inténtalo de nuevo.".into()
        }
        ApiError::ServerFull(_) => "El servidor está lleno: inténtalo más tarde.".into(),
        ApiError::Disconnected => "El servidor ha perdido la conexión con su base de datos: inténtalo de nuevo.".into(),
        ApiError::Storage => {
            "El servidor no puede usar ahora su base de datos, y no se ha confirmado nada: inténtalo de nuevo.".into()
        }
        ApiError::CorruptLog => "El servidor no puede leer el registro de esta partida.".into(),
    }
}
