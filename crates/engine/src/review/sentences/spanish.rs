use touchmove_rules::Role;

use super::{Device::*, Story, Trade};

pub fn tell(story: Story) -> String {
    match story {
        Story::Stalemates => "Esto ahoga al rey: tu rival no puede mover, así que son tablas.".into(),
        Story::BadTrade(trade) => format!("Con este cambio entregas {}.", spoils(Some(trade))),
        Story::Allows(device) => match device {
            Mate { moves, on_back_rank } => format!("Esto permite {}.", mate(moves, on_back_rank)),
            Promotion => "Esto permite que un peón corone.".into(),
            Fork(one, other) => format!("Esto permite un ataque doble a {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Así pierdes {} de {square} por una clavada contra tu {}.", the(role), noun(behind))
            }
            Skewer(front, behind) => {
                format!("Esto permite una enfilada: tu {} se aparta y cae {} de detrás.", noun(front), the(behind))
            }
            Discovery(Role::King) => "Esto permite un jaque a la descubierta que gana material.".into(),
            Discovery(role) => format!("Esto permite un ataque a la descubierta contra tu {}.", noun(role)),
            Undefended((role, square)) => format!("Así dejas sin defensa {} de {square}.", the(role)),
            Outnumbered((role, square)) => format!("Así pierdes {} de {square}.", the(role)),
            Material(trade) => format!("Así pierdes {}.", spoils(trade)),
        },
        Story::Misses(device) => match device {
            Mate { moves, on_back_rank } => format!("Tenías {}.", mate(moves, on_back_rank)),
            Promotion => "Podías coronar un peón.".into(),
            Fork(one, other) => format!("Tenías un ataque doble a {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Podías ganar {} de {square} con una clavada contra {}.", the(role), the(behind))
            }
            Skewer(front, behind) => {
                format!("Tenías una enfilada: {} se aparta y cae {} de detrás.", the(front), the(behind))
            }
            Discovery(Role::King) => "Tenías un jaque a la descubierta que ganaba material.".into(),
            Discovery(role) => format!("Tenías un ataque a la descubierta contra {}.", the(role)),
            Undefended((role, square)) => format!("Podías capturar {} de {square}, que no tenía defensa.", the(role)),
            Outnumbered((role, square)) => format!("Podías ganar {} de {square}.", the(role)),
            Material(trade) => format!("Podías ganar {}.", spoils(trade)),
        },
    }
}

fn noun(role: Role) -> &'static str {
    match role {
        Role::Pawn => "peón",
        Role::Knight => "caballo",
        Role::Bishop => "alfil",
        Role::Rook => "torre",
        Role::Queen => "dama",
        Role::King => "rey",
    }
}

fn the(role: Role) -> String {
    format!("{} {}", if matches!(role, Role::Rook | Role::Queen) { "la" } else { "el" }, noun(role))
}

fn two(role: Role) -> &'static str {
    match role {
        Role::Pawn => "dos peones",
        Role::Knight => "dos caballos",
        Role::Bishop => "dos alfiles",
        Role::Rook => "dos torres",
        Role::Queen => "dos damas",
        Role::King => "dos reyes",
    }
}

fn pieces(counts: [u8; 6]) -> String {
    let name = |role: Role| match (counts[role as usize], role) {
        (0, _) => None,
        (1, Role::Queen) => Some(the(role)),
        (1, Role::Rook) => Some(format!("una {}", noun(role))),
        (1, _) => Some(format!("un {}", noun(role))),
        _ => Some(two(role).into()),
    };
    Role::ALL.into_iter().rev().filter_map(name).collect::<Vec<_>>().join(" y ")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { two(one).into() } else { format!("{} y {}", noun(one), noun(other)) }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let number =
        ["una", "dos", "tres", "cuatro", "cinco", "seis"].get(moves - 1).map_or(moves.to_string(), |&word| word.into());
    let kind = if on_back_rank { "un mate del pasillo" } else { "mate" };
    format!("{kind} en {number} {}", if moves == 1 { "jugada" } else { "jugadas" })
}

fn spoils(trade: Option<Trade>) -> String {
    match trade {
        Some(Trade { taken, given }) if given == [0; 6] => pieces(taken),
        Some(Trade { taken, given }) => format!("{} por {}", pieces(taken), pieces(given)),
        None => "material".into(),
    }
}
