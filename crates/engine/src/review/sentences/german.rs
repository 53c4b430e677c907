//! The reasons in German.

use touchmove_rules::{
    Role,
    sentences::grammar::{
        capitalize,
        german::{
            Case::{Accusative, Nominative},
            a, gendered, noun, plural, the, your,
        },
        list,
    },
};

use super::numbers::number;
use crate::review::reason::{Advantage::*, Draw, Explanation, Motif::*, Trade};

pub fn sentence(explanation: Explanation) -> String {
    match explanation {
        Explanation::Stalemates => "Das ist Patt: Dein Gegner kann nicht ziehen, also ist die Partie remis.".into(),
        Explanation::BadTrade(trade) => format!("Bei diesem Tausch gibst du {} her.", traded(trade)),
        Explanation::Allows(motif) => match motif {
            Mate { moves, on_back_rank } => format!("Das erlaubt {}.", mate(moves, on_back_rank)),
            Promotion => "So kann dein Gegner einen Bauern umwandeln.".into(),
            Fork(one, other) => format!("Das erlaubt eine Gabel auf {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!(
                    "Das verliert {} auf {square} durch eine Fesselung an {}.",
                    the(Accusative, role),
                    your(Accusative, behind)
                )
            }
            Skewer(front, behind) => format!(
                "Das erlaubt einen Spieß: {} zieht weg, und {} dahinter fällt.",
                capitalize(your(Nominative, front)),
                the(Nominative, behind)
            ),
            LongMate => "Das erlaubt ein erzwungenes Matt.".into(),
            DiscoveredCheck(role) => format!("Das erlaubt ein Abzugsschach, das {} gewinnt.", your(Accusative, role)),
            Trapped((role, square)) => format!("So kann dein Gegner {} auf {square} fangen.", your(Accusative, role)),
            RemovedDefender(defender, (role, square)) => format!(
                "Das verliert {} auf {square}, sobald {} als Verteidiger ausgeschaltet ist.",
                the(Accusative, role),
                the(Nominative, defender)
            ),
            DiscoveredAttack(role) => format!("Das erlaubt einen Abzugsangriff auf {}.", your(Accusative, role)),
            Undefended((role, square)) => format!("Das lässt {} auf {square} ungedeckt.", the(Accusative, role)),
            Outnumbered((role, square)) => format!("Das verliert {} auf {square}.", the(Accusative, role)),
            Material(trade) => format!("Das verliert {}.", traded(trade)),
        },
        Explanation::Misses(motif) => match motif {
            Mate { moves, on_back_rank } => format!("Du hattest {}.", mate(moves, on_back_rank)),
            Promotion => "Du hättest einen Bauern umwandeln können.".into(),
            Fork(one, other) => format!("Du hattest eine Gabel auf {}.", pair(one, other)),
            Pin((role, square), behind) => format!(
                "Du hättest {} auf {square} durch eine Fesselung an {} gewinnen können.",
                the(Accusative, role),
                the(Accusative, behind)
            ),
            Skewer(front, behind) => format!(
                "Du hattest einen Spieß: {} zieht weg, und {} dahinter fällt.",
                capitalize(the(Nominative, front)),
                the(Nominative, behind)
            ),
            LongMate => "Du hattest ein erzwungenes Matt.".into(),
            DiscoveredCheck(role) => format!("Du hattest ein Abzugsschach, das {} gewinnt.", the(Accusative, role)),
            Trapped((role, square)) => format!("Du hättest {} auf {square} fangen können.", the(Accusative, role)),
            RemovedDefender(defender, (role, square)) => format!(
                "Du hättest {} als Verteidiger ausschalten und {} auf {square} gewinnen können.",
                the(Accusative, defender),
                the(Accusative, role)
            ),
            DiscoveredAttack(role) => format!("Du hattest einen Abzugsangriff auf {}.", the(Accusative, role)),
            Undefended((role, square)) => format!(
                "Du hättest {} {} auf {square} schlagen können.",
                gendered(role, "den ungedeckten", "die ungedeckte"),
                noun(Accusative, role)
            ),
            Outnumbered((role, square)) => {
                format!("Du hättest {} auf {square} gewinnen können.", the(Accusative, role))
            }
            Material(trade) => format!("Du hättest {} gewinnen können.", traded(trade)),
        },
        Explanation::FallsShort(trade) => format!("Im Vergleich zum besten Zug verliert das {}.", traded(trade)),
        Explanation::MissesRecapture((role, square)) => {
            format!("Du hättest zurückschlagen und {} auf {square} nehmen können.", the(Accusative, role))
        }
        Explanation::AllowsDraw(draw) => format!("Das erlaubt {}.", drawn(draw)),
        Explanation::MissesDraw(draw) => format!("Du hattest {}.", drawn(draw)),
        Explanation::LosesPawnEnding => "So bleibt dir ein verlorenes Bauernendspiel.".into(),
        Explanation::MissesPawnEnding => "Du hattest ein gewonnenes Bauernendspiel.".into(),
        Explanation::Concedes(advantage) => match advantage {
            MateThreat(square) => format!("So kann dein Gegner Matt auf {square} drohen."),
            Checks => "Das setzt deinen König Schachgeboten aus.".into(),
            NoCastling => "So muss dein König ziehen, bevor er rochiert hat.".into(),
            KingAttack(one, other) => format!("So können {} auf deinen König zielen.", pair(one, other)),
            PassedPawn(square) => format!("So kann ein Freibauer nach {square} vorrücken."),
            RookOnSeventh(square) => format!("So kann ein Turm auf {square} in deine Stellung eindringen."),
            BishopPair => "Das gibt das Läuferpaar auf.".into(),
            PawnBreak(square) => format!("Das erlaubt den Bauernhebel auf {square}."),
            Tempo((role, square)) => {
                format!("So kann dein Gegner {} mit Tempo von {square} vertreiben.", your(Accusative, role))
            }
            ActiveKing(square) => format!("So wird der gegnerische König auf {square} aktiv."),
            Activity((role, square)) => {
                format!("So werden die gegnerischen Figuren aktiver, vor allem {} auf {square}.", the(Nominative, role))
            }
            Centre(square) => format!("So gewinnt ein Bauer auf {square} Raum im Zentrum."),
        },
        Explanation::Forgoes(advantage) => match advantage {
            MateThreat(square) => format!("Du hättest Matt auf {square} drohen können."),
            Checks => "Du hättest den König mit Schachgeboten jagen können.".into(),
            NoCastling => "Du hättest dem König die Rochade verderben können.".into(),
            KingAttack(one, other) => format!("Du hättest {} auf den König richten können.", pair(one, other)),
            PassedPawn(square) => format!("Du hättest einen Freibauern nach {square} vorschieben können."),
            RookOnSeventh(square) => format!("Du hättest mit einem Turm auf {square} eindringen können."),
            BishopPair => "Du hättest dir das Läuferpaar sichern können.".into(),
            PawnBreak(square) => format!("Du hast den Bauernhebel auf {square} verpasst."),
            Tempo((role, square)) => {
                format!("Du hättest {} mit Tempo von {square} vertreiben können.", the(Accusative, role))
            }
            ActiveKing(square) => format!("Du hättest deinen König auf {square} aktivieren können."),
            Activity((role, square)) => {
                format!(
                    "Du hättest deine Figuren aktiver stellen können, vor allem {} auf {square}.",
                    the(Accusative, role)
                )
            }
            Centre(square) => format!("Du hättest mit einem Bauern auf {square} Raum im Zentrum gewinnen können."),
        },
    }
}

const NUMBERS: [&str; 6] = ["einem", "zwei", "drei", "vier", "fünf", "sechs"];

fn drawn(draw: Draw) -> &'static str {
    match draw {
        Draw::Threefold => "ein Remis durch Wiederholung: Dieselbe Stellung entsteht zum dritten Mal",
        Draw::Repetition => "ein Remis durch Wiederholung",
        Draw::PerpetualCheck => "ein Remis durch Dauerschach",
        Draw::FiftyMoves => "ein Remis nach der 50-Züge-Regel",
        Draw::Stalemate => "ein Remis durch Patt",
        Draw::Dead => "ein Remis, bei dem niemand mehr mattsetzen kann",
        Draw::PawnEnding => "ein Bauernendspiel, das remis ist",
        Draw::BookEnding => "ein Endspiel, das theoretisch remis ist",
    }
}

fn several(count: u8, role: Role) -> String {
    format!("{} {}", number(count.into(), NUMBERS), plural(role))
}

fn pieces(counts: [u8; 6]) -> String {
    let named = |role: Role| match counts[role as usize] {
        0 => None,
        1 if role == Role::Queen => Some(the(Accusative, role)),
        1 => Some(a(Accusative, role)),
        count => Some(several(count, role)),
    };
    list(Role::ALL.into_iter().rev().filter_map(named), "und")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { several(2, one) } else { format!("{} und {}", noun(Nominative, one), noun(Nominative, other)) }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let number = number(moves, NUMBERS);
    let kind = if on_back_rank { "Grundreihenmatt" } else { "Matt" };
    format!("ein {kind} in {number} {}", if moves == 1 { "Zug" } else { "Zügen" })
}

fn traded(trade: Trade) -> String {
    let Trade { taken, given } = trade;
    if given == [0; 6] { pieces(taken) } else { format!("{} für {}", pieces(taken), pieces(given)) }
}
