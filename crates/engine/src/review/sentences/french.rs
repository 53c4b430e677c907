use touchmove_rules::Role;

use super::{Device::*, Story, Trade};

pub fn tell(story: Story) -> String {
    match story {
        Story::Stalemates => "C’est pat\u{a0}: ton adversaire ne peut plus jouer, donc la partie est nulle.".into(),
        Story::BadTrade(trade) => format!("Dans cet échange, tu donnes {}.", spoils(Some(trade))),
        Story::Allows(device) => match device {
            Mate { moves, on_back_rank } => format!("Ce coup permet {}.", mate(moves, on_back_rank)),
            Promotion => "Ce coup laisse un pion aller à la promotion.".into(),
            Fork(one, other) => format!("Ce coup permet une fourchette sur {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Ce coup perd {} en {square}, à cause d’un clouage sur {}.", the(role), your(behind))
            }
            Skewer(front, behind) => {
                format!(
                    "Ce coup permet une enfilade\u{a0}: {} s’écarte, et tu perds {} derrière.",
                    your(front),
                    the(behind)
                )
            }
            Discovery(Role::King) => "Ce coup permet un échec à la découverte qui gagne du matériel.".into(),
            Discovery(role) => format!("Ce coup permet une attaque à la découverte sur {}.", your(role)),
            Undefended((role, square)) => format!("Ce coup laisse {} en {square} sans défense.", the(role)),
            Outnumbered((role, square)) => format!("Ce coup perd {} en {square}.", the(role)),
            Material(trade) => format!("Ce coup perd {}.", spoils(trade)),
        },
        Story::Misses(device) => match device {
            Mate { moves, on_back_rank } => format!("Tu avais {}.", mate(moves, on_back_rank)),
            Promotion => "Tu pouvais promouvoir un pion.".into(),
            Fork(one, other) => format!("Tu avais une fourchette sur {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Tu pouvais gagner {} en {square} grâce à un clouage sur {}.", the(role), the(behind))
            }
            Skewer(front, behind) => {
                format!("Tu avais une enfilade\u{a0}: {} s’écarte, et tu gagnes {} derrière.", the(front), the(behind))
            }
            Discovery(Role::King) => "Tu avais un échec à la découverte qui gagnait du matériel.".into(),
            Discovery(role) => format!("Tu avais une attaque à la découverte sur {}.", the(role)),
            Undefended((role, square)) => format!("Tu pouvais prendre {} sans défense en {square}.", the(role)),
            Outnumbered((role, square)) => format!("Tu pouvais gagner {} en {square}.", the(role)),
            Material(trade) => format!("Tu pouvais gagner {}.", spoils(trade)),
        },
    }
}

fn noun(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pion",
        Role::Knight => "cavalier",
        Role::Bishop => "fou",
        Role::Rook => "tour",
        Role::Queen => "dame",
        Role::King => "roi",
    }
}

fn after(masculine: &str, feminine: &str, role: Role) -> String {
    format!("{} {}", if matches!(role, Role::Rook | Role::Queen) { feminine } else { masculine }, noun(role))
}

fn the(role: Role) -> String {
    after("le", "la", role)
}

fn your(role: Role) -> String {
    after("ton", "ta", role)
}

fn number(number: usize) -> String {
    let words = ["zéro", "un", "deux", "trois", "quatre", "cinq", "six"];
    words.get(number).map_or(number.to_string(), |&word| word.into())
}

fn pieces(counts: [u8; 6]) -> String {
    let name = |role: Role| match counts[role as usize] {
        0 => None,
        1 if role == Role::Queen => Some(the(role)),
        1 => Some(after("un", "une", role)),
        several => Some(format!("{} {}s", number(several.into()), noun(role))),
    };
    Role::ALL.into_iter().rev().filter_map(name).collect::<Vec<_>>().join(" et ")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { format!("deux {}s", noun(one)) } else { format!("{} et {}", the(one), the(other)) }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let kind = if on_back_rank { "mat du couloir" } else { "mat" };
    format!("un {kind} en {} {}", number(moves), if moves < 2 { "coup" } else { "coups" })
}

fn spoils(trade: Option<Trade>) -> String {
    match trade {
        Some(Trade { taken, given }) if given == [0; 6] => pieces(taken),
        Some(Trade { taken, given }) => format!("{} contre {}", pieces(taken), pieces(given)),
        None => "du matériel".into(),
    }
}
