//! The players whom one has played, and so may challenge.

use touchmove_protocol::{Opponent, PlayerId};

use super::text::list;

/// How to say which server a challenge is for, where there are several.
pub const SERVER_FLAG: &str = "touchmove play --challenge NAME --host SERVER";

const NOBODY: &str = "You can challenge a player once you have played them. To invite one, run: touchmove play --host";

/// A line for each opponent, which begins with `prefix` and their number.
pub fn numbered(opponents: &[Opponent], prefix: &str) -> String {
    let lines = (1..).zip(opponents).map(|(number, Opponent { profile, wins, draws, losses, .. })| {
        format!("{prefix}{number}: {}. You won {wins}, drew {draws} and lost {losses}.", profile.shown_name())
    });
    list(lines, "\n", NOBODY)
}

/// Finds an opponent by their number in the list, or by a name that only one has. The error is for the player.
pub fn find(opponents: &[Opponent], wanted: &str) -> Result<PlayerId, String> {
    // The number comes first, since anybody can call themselves "2".
    if let Some(opponent) = wanted.parse().ok().and_then(|number: usize| opponents.get(number.checked_sub(1)?)) {
        return Ok(opponent.profile.id.clone());
    }
    let is_named = |opponent: &Opponent| opponent.profile.shown_name().to_lowercase() == wanted.trim().to_lowercase();
    match (1..).zip(opponents).filter(|(_, opponent)| is_named(opponent)).collect::<Vec<_>>()[..] {
        [(_, only)] => Ok(only.profile.id.clone()),
        [] if opponents.is_empty() => Err(NOBODY.into()),
        [] => {
            let latest = opponents.iter().take(5).map(|opponent| opponent.profile.shown_name());
            Err(format!("You have not played {wanted:?}. Your latest opponents are: {}.", list(latest, ", ", "")))
        }
        ref several => {
            let numbers = list(several.iter().map(|(number, _)| format!("{number}")), " or ", "");
            Err(format!("Several of your opponents are called {wanted:?}. Give one's number: {numbers}."))
        }
    }
}

#[cfg(test)]
mod tests {
    use touchmove_protocol::Profile;

    use super::*;

    #[test]
    fn a_name_must_be_only_one_opponents_and_cannot_stand_in_for_a_number() {
        let names = [("a", Some("Kim")), ("b", Some("kim")), ("c", Some("1")), ("d", None)];
        let opponents = names.map(|(id, name)| {
            let profile = Profile { id: id.to_owned().into(), name: name.map(String::from), animal: "fox".into() };
            Opponent { profile, wins: 0, draws: 0, losses: 0, last_played_at: Default::default() }
        });
        let find = |wanted| find(&opponents, wanted).map(|id| id.to_string());
        assert_eq!((find("1"), find("2"), find("FOX")), (Ok("a".into()), Ok("b".into()), Ok("d".into())));
        assert!(find("Kim").unwrap_err().ends_with("Give one's number: 1 or 2."));
        assert!(find("0").is_err() && find("5").is_err());
    }
}
