//! Makes the seats that this computer has saved without a player into a player's own.
//!
//! A seat cannot be given back, and several people may share one account on a computer. So none is taken unasked.

use std::io::{self, IsTerminal};

use super::{say, warn};
use crate::{
    process::error::CommandError,
    terminal::{
        client::Address,
        prompt,
        series::{SavedSeries, Seats},
        sign_in::SignIn,
        text::count,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Consent {
    /// All the saved seats are this player's.
    Given,
    /// Ask which are, if a person is typing.
    Ask,
}

/// Takes over the seats that were saved at the address `from`, which the player says is the same server.
pub async fn take_over(sign_in: &SignIn, from: &Address, consent: Consent) -> Result<(), CommandError> {
    match unowned(from) {
        found if found.is_empty() => say(&format!("This computer keeps no games at {from} without a player.")),
        found => claim_chosen(sign_in, found, consent).await,
    }
}

/// Offers the seats that were saved at the address of a new sign-in, if there are any.
pub async fn offer_saved_games(sign_in: &SignIn, consent: Consent) -> Result<(), CommandError> {
    let found = unowned(&sign_in.server);
    if found.is_empty() { Ok(()) } else { claim_chosen(sign_in, found, consent).await }
}

fn unowned(server: &Address) -> Vec<(SavedSeries, Seats)> {
    let mut found = SavedSeries::readable();
    found.retain(|(saved, seats)| {
        seats.server.as_ref() == Some(server) && !seats.held_tokens().is_empty() && saved.owner().is_none()
    });
    found
}

async fn claim_chosen(
    sign_in: &SignIn,
    found: Vec<(SavedSeries, Seats)>,
    consent: Consent,
) -> Result<(), CommandError> {
    let chosen = if consent == Consent::Given { (1..=found.len()).collect() } else { choose(&found).await? };
    let mut outcome = Ok(());
    for (saved, seats) in chosen.iter().map(|number| &found[number - 1]) {
        match claim(sign_in, saved, seats).await {
            Ok(()) => say(&format!("Taken over: {}.", saved.describe(seats)))?,
            Err(Failure::Lasting(why)) => warn(&format!("Left as it is: {}. {why}", saved.describe(seats)))?,
            Err(Failure::Passing(why)) => {
                outcome = Err(CommandError::Usage(format!("{why} For the rest, run: touchmove me take-over")));
                break;
            }
        }
    }
    if let left @ 1.. = found.len() - chosen.len() {
        let games = count(left as u64, "game");
        say(&format!(
            "This computer keeps {games} there without a player. To choose yours, run: touchmove me take-over"
        ))?;
    }
    outcome
}

/// The numbers of the series that the player says are theirs, counted from 1.
async fn choose(found: &[(SavedSeries, Seats)]) -> Result<Vec<usize>, CommandError> {
    if !io::stdin().is_terminal() {
        return Ok(Vec::new());
    }
    warn("These games were played from this computer without a player:")?;
    for (number, (saved, seats)) in (1..).zip(found) {
        warn(&format!("{number}: {}.", saved.describe(seats)))?;
    }
    loop {
        let answer = prompt::ask("Which are yours, for good? Type all, none, or their numbers.").await?;
        if let Some(chosen) = parse_choice(answer.as_deref().unwrap_or("none"), found.len()) {
            return Ok(chosen);
        }
    }
}

fn parse_choice(answer: &str, offered: usize) -> Option<Vec<usize>> {
    match answer.to_lowercase().as_str() {
        "" => None,
        "all" => Some((1..=offered).collect()),
        "none" | "no" => Some(Vec::new()),
        numbers => {
            let words = numbers.split([' ', ',']).filter(|word| !word.is_empty());
            let numbers = words.map(|word| word.parse().ok().filter(|number| (1..=offered).contains(number)));
            let mut chosen: Vec<usize> = numbers.collect::<Option<_>>()?;
            chosen.sort_unstable();
            chosen.dedup();
            Some(chosen)
        }
    }
}

enum Failure {
    /// This series cannot be taken over, but the others may be.
    Lasting(String),
    Passing(String),
}

async fn claim(sign_in: &SignIn, saved: &SavedSeries, seats: &Seats) -> Result<(), Failure> {
    for token in seats.held_tokens() {
        sign_in.client().claim_seat(&seats.game, &token).await.map_err(|error| match error.code.as_deref() {
            Some("seat_taken") => Failure::Lasting("It is another player's.".into()),
            Some("not_found" | "wrong_token" | "damaged") => Failure::Lasting(error.message),
            _ => Failure::Passing(error.message),
        })?;
    }
    let marked = saved.set_owner(&sign_in.owner());
    marked.map_err(|error| Failure::Passing(format!("Cannot write in {}: {error}.", saved.path.display())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unclear_answer_chooses_nothing_and_is_asked_again() {
        assert_eq!(parse_choice("3, 1 1", 3), Some(vec![1, 3]));
        assert_eq!((parse_choice("ALL", 2), parse_choice("none", 2)), (Some(vec![1, 2]), Some(vec![])));
        for unclear in ["", "0", "4", "1 x", "yes"] {
            assert_eq!(parse_choice(unclear, 3), None, "{unclear}");
        }
    }
}
