//! The reasons in French.

use touchmove_rules::{
    Role,
    sentences::grammar::{
        french::{a, plural, the, your},
        list,
    },
};

use super::numbers::number;
use crate::review::reason::{Advantage::*, Draw, Explanation, Motif::*, Trade};

pub fn sentence(explanation: Explanation) -> String {
    match explanation {
        Explanation::Stalemates => {
            "C’est pat\u{a0}: ton adversaire ne peut plus jouer, donc la partie est nulle.".into()
        }
        Explanation::BadTrade(trade) => format!("Dans cet échange, tu donnes {}.", traded(trade)),
        Explanation::Allows(motif) => match motif {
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
            LongMate => "Ce coup permet un mat forcé.".into(),
            DiscoveredCheck(role) => format!("Ce coup permet un échec à la découverte qui gagne {}.", your(role)),
            Trapped((role, square)) => format!("Ce coup permet d’enfermer {} en {square}.", your(role)),
            RemovedDefender(defender, (role, square)) => {
                format!(
                    "Ce coup perd {} en {square}, après l’élimination de son défenseur, {}.",
                    the(role),
                    the(defender)
                )
            }
            DiscoveredAttack(role) => format!("Ce coup permet une attaque à la découverte sur {}.", your(role)),
            Undefended((role, square)) => format!("Ce coup laisse {} en {square} sans défense.", the(role)),
            Outnumbered((role, square)) => format!("Ce coup perd {} en {square}.", the(role)),
            Material(trade) => format!("Ce coup perd {}.", traded(trade)),
        },
        Explanation::Misses(motif) => match motif {
            Mate { moves, on_back_rank } => format!("Tu avais {}.", mate(moves, on_back_rank)),
            Promotion => "Tu pouvais promouvoir un pion.".into(),
            Fork(one, other) => format!("Tu avais une fourchette sur {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("Tu pouvais gagner {} en {square} grâce à un clouage sur {}.", the(role), the(behind))
            }
            Skewer(front, behind) => {
                format!("Tu avais une enfilade\u{a0}: {} s’écarte, et tu gagnes {} derrière.", the(front), the(behind))
            }
            LongMate => "Tu avais un mat forcé.".into(),
            DiscoveredCheck(role) => format!("Tu avais un échec à la découverte qui gagnait {}.", the(role)),
            Trapped((role, square)) => format!("Tu pouvais enfermer {} en {square}.", the(role)),
            RemovedDefender(defender, (role, square)) => {
                format!("Tu pouvais gagner {} en {square} en éliminant son défenseur, {}.", the(role), the(defender))
            }
            DiscoveredAttack(role) => format!("Tu avais une attaque à la découverte sur {}.", the(role)),
            Undefended((role, square)) => format!("Tu pouvais prendre {} sans défense en {square}.", the(role)),
            Outnumbered((role, square)) => format!("Tu pouvais gagner {} en {square}.", the(role)),
            Material(trade) => format!("Tu pouvais gagner {}.", traded(trade)),
        },
        Explanation::FallsShort(trade) => format!("Par rapport au meilleur coup, tu perds {}.", traded(trade)),
        Explanation::MissesRecapture((role, square)) => format!("Tu pouvais reprendre {} en {square}.", the(role)),
        Explanation::AllowsDraw(draw) => format!("Ce coup permet {}.", drawn(draw)),
        Explanation::MissesDraw(draw) => format!("Tu avais {}.", drawn(draw)),
        Explanation::LosesPawnEnding => "Ce coup te laisse une finale de pions perdue.".into(),
        Explanation::MissesPawnEnding => "Tu avais une finale de pions gagnée.".into(),
        Explanation::Concedes(advantage) => match advantage {
            MateThreat(square) => format!("Ce coup permet une menace de mat en {square}."),
            Checks => "Ce coup expose ton roi aux échecs.".into(),
            NoCastling => "Ce coup permet de déloger ton roi avant qu’il ait roqué.".into(),
            KingAttack(one, other) => format!("Ce coup laisse {} viser ton roi.", pair(one, other)),
            PassedPawn(square) => format!("Ce coup laisse un pion passé avancer en {square}."),
            RookOnSeventh(square) => format!("Ce coup laisse une tour entrer dans ton camp, en {square}."),
            BishopPair => "Ce coup cède la paire de fous.".into(),
            PawnBreak(square) => format!("Ce coup permet la rupture de pion en {square}."),
            Tempo((role, square)) => {
                format!("Ton adversaire peut gagner un temps en chassant {} de la case {square}.", your(role))
            }
            ActiveKing(square) => format!("Ce coup laisse le roi adverse s’activer, en {square}."),
            Activity((role, square)) => {
                format!("Ce coup rend les pièces adverses plus actives, surtout {} en {square}.", the(role))
            }
            Centre(square) => format!("Ce coup laisse un pion gagner de l’espace au centre, en {square}."),
        },
        Explanation::Forgoes(advantage) => match advantage {
            MateThreat(square) => format!("Tu pouvais menacer de mater en {square}."),
            Checks => "Tu pouvais poursuivre le roi par des échecs.".into(),
            NoCastling => "Tu pouvais déloger le roi avant qu’il ait roqué.".into(),
            KingAttack(one, other) => format!("Tu pouvais diriger {} contre le roi.", pair(one, other)),
            PassedPawn(square) => format!("Tu pouvais avancer un pion passé en {square}."),
            RookOnSeventh(square) => format!("Tu pouvais entrer avec une tour, en {square}."),
            BishopPair => "Tu pouvais gagner la paire de fous.".into(),
            PawnBreak(square) => format!("Tu as manqué la rupture de pion en {square}."),
            Tempo((role, square)) => {
                format!("Tu pouvais gagner un temps en chassant {} de la case {square}.", the(role))
            }
            ActiveKing(square) => format!("Tu pouvais activer ton roi, en {square}."),
            Activity((role, square)) => {
                format!("Tu pouvais rendre tes pièces plus actives, surtout {} en {square}.", the(role))
            }
            Centre(square) => format!("Tu pouvais gagner de l’espace au centre, avec un pion en {square}."),
        },
    }
}

const NUMBERS: [&str; 6] = ["un", "deux", "trois", "quatre", "cinq", "six"];

fn drawn(draw: Draw) -> &'static str {
    match draw {
        Draw::Threefold => "une nulle par répétition\u{a0}: la même position revient une troisième fois",
        Draw::Repetition => "une nulle par répétition",
        Draw::PerpetualCheck => "une nulle par échec perpétuel",
        Draw::FiftyMoves => "une nulle par la règle des cinquante coups",
        Draw::Stalemate => "une nulle par pat",
        Draw::Dead => "une nulle où plus personne ne peut mater",
        Draw::PawnEnding => "une finale de pions nulle",
        Draw::BookEnding => "une finale théoriquement nulle",
    }
}

fn pieces(counts: [u8; 6]) -> String {
    let name = |role: Role| match counts[role as usize] {
        0 => None,
        1 if role == Role::Queen => Some(the(role)),
        1 => Some(a(role)),
        several => Some(format!("{} {}", number(several.into(), NUMBERS), plural(role))),
    };
    list(Role::ALL.into_iter().rev().filter_map(name), "et")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { format!("deux {}", plural(one)) } else { format!("{} et {}", the(one), the(other)) }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let kind = if on_back_rank { "mat du couloir" } else { "mat" };
    format!("un {kind} en {} {}", number(moves, NUMBERS), if moves < 2 { "coup" } else { "coups" })
}

fn traded(trade: Trade) -> String {
    let Trade { taken, given } = trade;
    if given == [0; 6] { pieces(taken) } else { format!("{} contre {}", pieces(taken), pieces(given)) }
}
