//! The reasons in Spanish.

use touchmove_rules::{
    Role,
    sentences::grammar::{
        list,
        spanish::{a, noun, plural, the},
    },
};

use super::numbers::number;
use crate::review::reason::{Advantage::*, Draw, Explanation, Motif::*, Trade};

pub fn sentence(explanation: Explanation) -> String {
    match explanation {
        Explanation::Stalemates => "Esto ahoga al rey: tu rival no puede mover, así que son tablas.".into(),
        Explanation::BadTrade(trade) => format!("Con este cambio entregas {}.", traded(trade)),
        Explanation::Allows(motif) => match motif {
            Mate { moves, on_back_rank } => format!("Esto permite {}.", mate(moves, on_back_rank)),
            Promotion => "Esto permite que un peón corone.".into(),
            Fork(one, other) => format!("Esto permite un ataque doble a {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Así pierdes {} de {square} por una clavada contra tu {}.", the(role), noun(behind))
            }
            Skewer(front, behind) => {
                format!("Esto permite una enfilada: tu {} se aparta y cae {} de detrás.", noun(front), the(behind))
            }
            LongMate => "Esto permite un mate forzado.".into(),
            DiscoveredCheck(role) => format!("Esto permite un jaque a la descubierta que gana tu {}.", noun(role)),
            Trapped((role, square)) => format!("Esto permite atrapar tu {} en {square}.", noun(role)),
            RemovedDefender(defender, (role, square)) => {
                format!("Así pierdes {} de {square}, tras la eliminación de su defensor, {}.", the(role), the(defender))
            }
            DiscoveredAttack(role) => format!("Esto permite un ataque a la descubierta contra tu {}.", noun(role)),
            Undefended((role, square)) => format!("Así dejas sin defensa {} de {square}.", the(role)),
            Outnumbered((role, square)) => format!("Así pierdes {} de {square}.", the(role)),
            Material(trade) => format!("Así pierdes {}.", traded(trade)),
        },
        Explanation::Misses(motif) => match motif {
            Mate { moves, on_back_rank } => format!("Tenías {}.", mate(moves, on_back_rank)),
            Promotion => "Podías coronar un peón.".into(),
            Fork(one, other) => format!("Tenías un ataque doble a {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Podías ganar {} de {square} con una clavada contra {}.", the(role), the(behind))
            }
            Skewer(front, behind) => {
                format!("Tenías una enfilada: {} se aparta y cae {} de detrás.", the(front), the(behind))
            }
            LongMate => "Tenías un mate forzado.".into(),
            DiscoveredCheck(role) => format!("Tenías un jaque a la descubierta que ganaba {}.", the(role)),
            Trapped((role, square)) => format!("Podías atrapar {} en {square}.", the(role)),
            RemovedDefender(defender, (role, square)) => {
                format!("Podías ganar {} de {square} eliminando a su defensor, {}.", the(role), the(defender))
            }
            DiscoveredAttack(role) => format!("Tenías un ataque a la descubierta contra {}.", the(role)),
            Undefended((role, square)) => format!("Podías capturar {} de {square}, que no tenía defensa.", the(role)),
            Outnumbered((role, square)) => format!("Podías ganar {} de {square}.", the(role)),
            Material(trade) => format!("Podías ganar {}.", traded(trade)),
        },
        Explanation::FallsShort(trade) => format!("En comparación con la mejor jugada, pierdes {}.", traded(trade)),
        Explanation::MissesRecapture((role, square)) => format!("Podías recapturar {} de {square}.", the(role)),
        Explanation::AllowsDraw(draw) => format!("Esto permite {}.", drawn(draw)),
        Explanation::MissesDraw(draw) => format!("Tenías {}.", drawn(draw)),
        Explanation::LosesPawnEnding => "Así te queda un final de peones perdido.".into(),
        Explanation::MissesPawnEnding => "Tenías un final de peones ganado.".into(),
        Explanation::Concedes(advantage) => match advantage {
            MateThreat(square) => format!("Esto permite una amenaza de mate en {square}."),
            Checks => "Así dejas a tu rey expuesto a jaques.".into(),
            NoCastling => "Así tu rey tiene que moverse antes de enrocar.".into(),
            KingAttack(one, other) => format!("Esto permite que {} apunten a tu rey.", pair(one, other)),
            PassedPawn(square) => format!("Esto permite que un peón pasado avance a {square}."),
            RookOnSeventh(square) => format!("Esto permite que una torre entre en tu posición, por {square}."),
            BishopPair => "Así cedes la pareja de alfiles.".into(),
            PawnBreak(square) => format!("Esto permite la ruptura de peón en {square}."),
            Tempo((role, square)) => {
                format!("Tu rival puede ganar un tiempo expulsando tu {} de {square}.", noun(role))
            }
            ActiveKing(square) => format!("Esto permite que el rey rival se active, en {square}."),
            Activity((role, square)) => {
                format!("Esto da más actividad a las piezas rivales, como {} en {square}.", the(role))
            }
            Centre(square) => format!("Esto permite que un peón gane espacio en el centro, en {square}."),
        },
        Explanation::Forgoes(advantage) => match advantage {
            MateThreat(square) => format!("Podías amenazar mate en {square}."),
            Checks => "Podías perseguir al rey con jaques.".into(),
            NoCastling => "Podías dejar al rey sin enroque.".into(),
            KingAttack(one, other) => format!("Podías dirigir {} contra el rey.", pair(one, other)),
            PassedPawn(square) => format!("Podías avanzar un peón pasado a {square}."),
            RookOnSeventh(square) => format!("Podías entrar con una torre, por {square}."),
            BishopPair => "Podías quedarte con la pareja de alfiles.".into(),
            PawnBreak(square) => format!("Tenías la ruptura de peón en {square}."),
            Tempo((role, square)) => format!("Podías ganar un tiempo expulsando {} de {square}.", the(role)),
            ActiveKing(square) => format!("Podías activar tu rey, en {square}."),
            Activity((role, square)) => {
                format!("Podías dar más actividad a tus piezas, como {} en {square}.", the(role))
            }
            Centre(square) => format!("Podías ganar espacio en el centro, con un peón en {square}."),
        },
    }
}

const NUMBERS: [&str; 6] = ["una", "dos", "tres", "cuatro", "cinco", "seis"];

fn drawn(draw: Draw) -> &'static str {
    match draw {
        Draw::Threefold => "tablas por repetición: la misma posición se da por tercera vez",
        Draw::Repetition => "tablas por repetición",
        Draw::PerpetualCheck => "tablas por jaque perpetuo",
        Draw::FiftyMoves => "tablas por la regla de las cincuenta jugadas",
        Draw::Stalemate => "tablas por ahogado",
        Draw::Dead => "unas tablas en las que ya nadie puede dar mate",
        Draw::PawnEnding => "un final de peones que es tablas",
        Draw::BookEnding => "un final que es tablas teóricas",
    }
}

fn several(count: u8, role: Role) -> String {
    format!("{} {}", number(count.into(), NUMBERS), plural(role))
}

fn pieces(counts: [u8; 6]) -> String {
    let name = |role: Role| match (counts[role as usize], role) {
        (0, _) => None,
        (1, Role::Queen) => Some(the(role)),
        (1, _) => Some(a(role)),
        (count, _) => Some(several(count, role)),
    };
    list(Role::ALL.into_iter().rev().filter_map(name), "y")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { several(2, one) } else { format!("{} y {}", noun(one), noun(other)) }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let number = number(moves, NUMBERS);
    let kind = if on_back_rank { "un mate del pasillo" } else { "mate" };
    format!("{kind} en {number} {}", if moves == 1 { "jugada" } else { "jugadas" })
}

fn traded(trade: Trade) -> String {
    let Trade { taken, given } = trade;
    if given == [0; 6] { pieces(taken) } else { format!("{} por {}", pieces(taken), pieces(given)) }
}
