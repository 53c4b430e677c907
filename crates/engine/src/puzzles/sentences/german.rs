//! Refutations in German.

use touchmove_rules::sentences::grammar::{
    capitalize,
    german::{
        Case::{Accusative, Dative, Nominative},
        a, gendered, the, your,
    },
};

use crate::puzzles::refutation::{
    Defence::{self, *},
    Standing,
};

pub fn defence(defence: Defence) -> String {
    let subject = |role| capitalize(the(Nominative, role));
    match defence {
        KingLeavesCheck(square) => format!("Der König zieht aus dem Schach, nach {square}."),
        BlocksCheck(role, square) => format!("{} zieht auf {square} dazwischen.", subject(role)),
        TakesChecker(role) => format!("{} schlägt die Figur, die Schach gibt.", subject(role)),
        Recaptures(role, square) => format!("Das ist nur ein Tausch: {} schlägt auf {square} zurück.", subject(role)),
        Exchanges(role, victim, square) => {
            format!("{} schlägt {} auf {square}, und du schlägst zurück.", subject(role), your(Accusative, victim))
        }
        Takes(role, victim, square) => format!("{} schlägt {} auf {square}.", subject(role), your(Accusative, victim)),
        AvoidsAttack(role, square) => {
            format!("{}, {} du angreifst, zieht einfach nach {square}.", subject(role), gendered(role, "den", "die"))
        }
        Escapes(role, square) => format!("Das gibt {} Zeit, nach {square} zu entkommen.", the(Dative, role)),
        AllowsSmallGain(role) => format!("Das schlägt {} und verpasst etwas Größeres.", a(Accusative, role)),
        Other(role, square) => format!("So hat dein Gegner Zeit, {} nach {square} zu ziehen.", the(Accusative, role)),
        None => "Damit endet die Partie remis.".into(),
    }
}

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::Worse => "Dann steht dein Gegner besser.",
        Standing::Level => "Dann steht es etwa gleich.",
        Standing::Unclear => "Es gibt einen viel stärkeren Zug.",
        Standing::Better => "Du stehst noch besser, aber es gibt einen viel stärkeren Zug.",
    }
}
