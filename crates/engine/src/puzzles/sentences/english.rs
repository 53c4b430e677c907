//! Refutations in English.

use crate::puzzles::refutation::{
    Defence::{self, *},
    Standing,
};

pub fn defence(defence: Defence) -> String {
    match defence {
        KingLeavesCheck(square) => format!("The king gets out of check, to {square}."),
        BlocksCheck(role, square) => format!("The {role} blocks the check on {square}."),
        TakesChecker(role) => format!("The {role} takes the piece that gives check."),
        Recaptures(role, square) => format!("This is only a trade: the {role} takes back on {square}."),
        Exchanges(role, victim, square) => format!("The {role} takes your {victim} on {square}, and you take back."),
        Takes(role, victim, square) => format!("The {role} takes your {victim} on {square}."),
        AvoidsAttack(role, square) => format!("The {role} that you attack moves away, to {square}."),
        Escapes(role, square) => format!("This gives the {role} time to get away, to {square}."),
        AllowsSmallGain(role) => format!("This takes a {role}, and misses something bigger."),
        Other(role, square) => format!("This gives your opponent time to play the {role} to {square}."),
        None => "This ends the game in a draw.".into(),
    }
}

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::Worse => "Then your opponent stands better.",
        Standing::Level => "Then the game is about level.",
        Standing::Unclear => "There is a much stronger move.",
        Standing::Better => "You still stand better, but there is a much stronger move.",
    }
}
