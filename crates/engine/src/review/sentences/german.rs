use touchmove_rules::Role;

use super::{Device::*, Story, Trade};

pub fn tell(story: Story) -> String {
    match story {
        Story::Stalemates => "Das ist Patt: Dein Gegner kann nicht ziehen, also ist die Partie remis.".into(),
        Story::BadTrade(trade) => format!("Bei diesem Tausch gibst du {} her.", spoils(Some(trade))),
        Story::Allows(device) => match device {
            Mate { moves, on_back_rank } => format!("Das erlaubt {}.", mate(moves, on_back_rank)),
            Promotion => "So kann dein Gegner einen Bauern umwandeln.".into(),
            Fork(one, other) => format!("Das erlaubt eine Gabel auf {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Das verliert {} auf {square} durch eine Fesselung an {}.", the(role), your(behind))
            }
            Skewer(front, behind) => format!(
                "Das erlaubt einen Spieß: {} {} zieht weg, und {} dahinter fällt.",
                gendered(front, "Dein", "Deine"),
                name(front),
                subject(behind)
            ),
            Discovery(Role::King) => "Das erlaubt ein Abzugsschach, das Material gewinnt.".into(),
            Discovery(role) => format!("Das erlaubt einen Abzugsangriff auf {}.", your(role)),
            Undefended((role, square)) => format!("Das lässt {} auf {square} ungedeckt.", the(role)),
            Outnumbered((role, square)) => format!("Das verliert {} auf {square}.", the(role)),
            Material(trade) => format!("Das verliert {}.", spoils(trade)),
        },
        Story::Misses(device) => match device {
            Mate { moves, on_back_rank } => format!("Du hattest {}.", mate(moves, on_back_rank)),
            Promotion => "Du hättest einen Bauern umwandeln können.".into(),
            Fork(one, other) => format!("Du hattest eine Gabel auf {}.", pair(one, other)),
            Pin((role, square), behind) => format!(
                "Du hättest {} auf {square} durch eine Fesselung an {} gewinnen können.",
                the(role),
                the(behind)
            ),
            Skewer(front, behind) => format!(
                "Du hattest einen Spieß: {} {} zieht weg, und {} dahinter fällt.",
                gendered(front, "Der", "Die"),
                name(front),
                subject(behind)
            ),
            Discovery(Role::King) => "Du hattest ein Abzugsschach, das Material gewinnt.".into(),
            Discovery(role) => format!("Du hattest einen Abzugsangriff auf {}.", the(role)),
            Undefended((role, square)) => format!(
                "Du hättest {} auf {square} schlagen können.",
                accusative(role, "den ungedeckten", "die ungedeckte")
            ),
            Outnumbered((role, square)) => format!("Du hättest {} auf {square} gewinnen können.", the(role)),
            Material(trade) => format!("Du hättest {} gewinnen können.", spoils(trade)),
        },
    }
}

fn name(role: Role) -> &'static str {
    ["Bauer", "Springer", "Läufer", "Turm", "Dame", "König"][role as usize]
}

fn two(role: Role) -> String {
    format!("zwei {}", ["Bauern", "Springer", "Läufer", "Türme", "Damen", "Könige"][role as usize])
}

fn gendered(role: Role, masculine: &'static str, feminine: &'static str) -> &'static str {
    if role == Role::Queen { feminine } else { masculine }
}

fn subject(role: Role) -> String {
    format!("{} {}", gendered(role, "der", "die"), name(role))
}

/// A piece after an article, of which both genders are given.
fn accusative(role: Role, masculine: &'static str, feminine: &'static str) -> String {
    format!("{} {}", gendered(role, masculine, feminine), if role == Role::Pawn { "Bauern" } else { name(role) })
}

fn the(role: Role) -> String {
    accusative(role, "den", "die")
}

fn your(role: Role) -> String {
    accusative(role, "deinen", "deine")
}

fn pieces(counts: [u8; 6]) -> String {
    let named = |role: Role| match counts[role as usize] {
        0 => None,
        1 => Some(accusative(role, "einen", "die")),
        _ => Some(two(role)),
    };
    Role::ALL.into_iter().rev().filter_map(named).collect::<Vec<_>>().join(" und ")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { two(one) } else { format!("{} und {}", name(one), name(other)) }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let number = ["einem", "zwei", "drei", "vier", "fünf", "sechs"]
        .get(moves - 1)
        .map_or(moves.to_string(), |&word| word.into());
    let kind = if on_back_rank { "Grundreihenmatt" } else { "Matt" };
    format!("ein {kind} in {number} {}", if moves == 1 { "Zug" } else { "Zügen" })
}

fn spoils(trade: Option<Trade>) -> String {
    match trade {
        Some(Trade { taken, given }) if given == [0; 6] => pieces(taken),
        Some(Trade { taken, given }) => format!("{} für {}", pieces(taken), pieces(given)),
        None => "Material".into(),
    }
}
