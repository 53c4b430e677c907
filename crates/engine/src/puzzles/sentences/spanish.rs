//! Refutations in Spanish.

use touchmove_rules::sentences::grammar::{
    capitalize,
    spanish::{a, noun, the},
};

use crate::puzzles::refutation::{
    Defence::{self, *},
    Standing,
};

pub fn defence(defence: Defence) -> String {
    let subject = |role| capitalize(the(role));
    match defence {
        KingLeavesCheck(square) => format!("El rey sale del jaque y va a {square}."),
        BlocksCheck(role, square) => format!("{} tapa el jaque en {square}.", subject(role)),
        TakesChecker(role) => format!("{} captura la pieza que da jaque.", subject(role)),
        Recaptures(role, square) => format!("Es solo un cambio: {} recaptura en {square}.", the(role)),
        Exchanges(role, victim, square) => {
            format!("{} captura tu {} en {square}, y tú recapturas.", subject(role), noun(victim))
        }
        Takes(role, victim, square) => format!("{} captura tu {} en {square}.", subject(role), noun(victim)),
        AvoidsAttack(role, square) => format!("{} que atacas se va a {square}.", subject(role)),
        Escapes(role, square) => format!("Así {} tiene tiempo de escapar a {square}.", the(role)),
        AllowsSmallGain(role) => format!("Capturas {}, pero había mucho más que ganar.", a(role)),
        Other(role, square) => format!("Así tu rival tiene tiempo de llevar {} a {square}.", the(role)),
        None => "Así la partida termina en tablas.".into(),
    }
}

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::Worse => "Después, tu rival está mejor.",
        Standing::Level => "Después, la partida está más o menos igualada.",
        Standing::Unclear => "Hay una jugada mucho más fuerte.",
        Standing::Better => "Sigues estando mejor, pero hay una jugada mucho más fuerte.",
    }
}
