//! Refutations in French.

use touchmove_rules::sentences::grammar::{
    capitalize,
    french::{a, the, your},
};

use crate::puzzles::refutation::{
    Defence::{self, *},
    Standing,
};

pub fn defence(defence: Defence) -> String {
    let subject = |role| capitalize(the(role));
    match defence {
        KingLeavesCheck(square) => format!("Le roi échappe à l’échec, en {square}."),
        BlocksCheck(role, square) => format!("{} s’interpose en {square}.", subject(role)),
        TakesChecker(role) => format!("{} prend la pièce qui fait échec.", subject(role)),
        Recaptures(role, square) => format!("Ce n’est qu’un échange\u{a0}: {} reprend en {square}.", the(role)),
        Exchanges(role, victim, square) => {
            format!("{} prend {} en {square}, et tu reprends.", subject(role), your(victim))
        }
        Takes(role, victim, square) => format!("{} prend {} en {square}.", subject(role), your(victim)),
        AvoidsAttack(role, square) => format!("{} que tu attaques s’en va en {square}.", subject(role)),
        Escapes(role, square) => format!("{} a alors le temps de s’échapper en {square}.", subject(role)),
        AllowsSmallGain(role) => format!("Ce coup prend {}, mais il y avait bien plus à gagner.", a(role)),
        Other(role, square) => format!("Ton adversaire a alors le temps de jouer {} en {square}.", the(role)),
        None => "Ce coup termine la partie par la nulle.".into(),
    }
}

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::Worse => "Ensuite, ton adversaire a l’avantage.",
        Standing::Level => "Ensuite, la position est à peu près égale.",
        Standing::Unclear => "Il y a un coup bien plus fort.",
        Standing::Better => "Tu gardes l’avantage, mais il y a un coup bien plus fort.",
    }
}
