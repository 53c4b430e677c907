use touchmove_rules::Language;

use super::Problem;

pub fn sentence(problem: &Problem, language: Language) -> String {
    match problem {
        Problem::Malformed(text) => text.clone(),
        Problem::NoToken => "Hace falta el token de un jugador, enviado como «Authorization: Bearer <token>».".into(),
        Problem::WrongToken => "Ese token no es de ningún jugador de esta partida.".into(),
        Problem::WrongInvite => "Esa invitación no es para esta partida.".into(),
        Problem::GuestPicks => "La mano la elige el invitado, no quien escondió los peones.".into(),
        Problem::NoSuchGame => "Esa partida no existe en este servidor.".into(),
        Problem::NoMateToShow => {
            "No hay mate que mostrar: la partida no se ganó por tiempo ni por abandono, o no se encontró ninguno."
                .into()
        }
        Problem::NoSuchRoute => "No hay nada en esta dirección.".into(),
        Problem::WrongMethod => "Esta dirección no admite ese método.".into(),
        Problem::SeatTaken => "Alguien ya ha ocupado el lugar del segundo jugador.".into(),
        Problem::StalePly { sent, current } => {
            format!("Eso era para la media jugada {sent}, pero la partida va por la {current}.")
        }
        Problem::StaleMove => "Se ha deshecho una jugada desde que elegiste esa.".into(),
        Problem::TooLarge(limit) => format!("La petición supera el límite de {limit} bytes."),
        Problem::TooMuchPgn(limit, _) => {
            format!("Este PGN es demasiado grande (límite: {limit}). El comando «touchmove pgn» no tiene ese límite.")
        }
        Problem::NotText(_) => "Este archivo es un paquete o un documento, no un PGN: descomprímelo, \
             o guárdalo como texto sin formato (UTF-8)."
            .into(),
        Problem::BrokenArchive(_) => "Este archivo comprimido está incompleto o dañado: consíguelo de nuevo.".into(),
        Problem::Pgn(fault) => {
            format!("Línea {}, columna {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Problem::Rules(inner) => inner.sentence_in(language),
        Problem::Fen(inner) => inner.sentence_in(language),
        Problem::Clock(inner) => inner.sentence_in(language),
        Problem::NotStarted => {
            "La partida no ha empezado: tiene que haber dos jugadores, cada uno con su color.".into()
        }
        Problem::GameOver => "La partida ha terminado.".into(),
        Problem::NothingToPick => "Ahora no hay ninguna mano que elegir.".into(),
        Problem::NoRematchYet => "Solo hay revancha cuando dos personas han terminado una partida.".into(),
        Problem::NotAbandoned => {
            "Solo puedes reclamar la partida después de esperar en su página a un rival que se ha ido.".into()
        }
        Problem::TooLong(limit) => {
            format!("Esta partida ha llegado al límite de {limit} acciones: solo queda rendirse o hacer tablas.")
        }
        Problem::NoSuchLevel(highest) => format!("Ese nivel no existe: van del 1 al {highest}."),
        Problem::NoSuchEngine => "Este servidor no tiene ningún motor con ese nombre.".into(),
        Problem::NoHelp => {
            "Solo hay ayuda en tu turno, contra la máquina o contra alguien que la haya aceptado.".into()
        }
        Problem::HelpAlreadyAsked => "Podrás volver a proponer jugar con ayuda después de la próxima jugada.".into(),
        Problem::InPlay => {
            "Una partida de este servidor está ahora en esta posición. Podrás analizarla cuando termine.".into()
        }
        Problem::NotOver => "Esta partida sigue en juego. Podrás revisarla cuando termine.".into(),
        Problem::TooManyMoves(limit) => {
            format!("Esta partida supera el límite de {limit} jugadas para la revisión y el análisis.")
        }
        Problem::NoChess960 => "Ese motor no juega Chess960.".into(),
        Problem::ForeignOrigin => {
            "La petición viene de una página de otro sitio, o de un proxy que cambió su cabecera Host.".into()
        }
        Problem::TooSlow => "El contenido de la petición tardó demasiado en llegar.".into(),
        Problem::TooMany(_) => {
            "Demasiadas peticiones desde esta dirección: espera un momento e inténtalo de nuevo.".into()
        }
        Problem::Full(_) => "El servidor está lleno: inténtalo más tarde.".into(),
        Problem::OutOfTouch => "El servidor ha perdido la conexión con su base de datos: inténtalo de nuevo.".into(),
        Problem::Storage(_) => {
            "El servidor no puede usar ahora su base de datos, y no se ha confirmado nada: inténtalo de nuevo.".into()
        }
        Problem::Damaged => "El servidor no puede leer el registro de esta partida.".into(),
    }
}
