//! What `touchmove me` does: signing in and out, and all else about a player that needs no board.

mod take_over;

use std::io::{self, Write};

pub use take_over::{Consent, offer_saved_games, take_over};
use touchmove_protocol::PlayerChange;

use super::{
    client::{Access, Address, Client, Link, PersonalLink},
    describe, opponents, prompt,
    series::SavedSeries,
    sign_in::{NOT_SIGNED_IN, SignIn},
};
use crate::process::error::CommandError;

/// Says who is signed in at each server, or at the given one. It fails unless every sign-in still works.
pub async fn show(server: Option<&Address>) -> Result<(), CommandError> {
    let sign_ins = if server.is_some() { vec![SignIn::choose(server, "")?] } else { SignIn::all() };
    if sign_ins.is_empty() {
        return Err(CommandError::Usage(NOT_SIGNED_IN.into()));
    }
    let mut outcome = Ok(());
    for sign_in in sign_ins {
        match sign_in.client().me().await {
            Ok(me) => say(&describe::signed_in_line(&me.profile, &sign_in.server))?,
            Err(error) => outcome = warn(&error.message).and(Err(CommandError::UsageReported)),
        }
    }
    outcome
}

/// `words` are a personal link, or a server and a code. What is missing is read from standard input.
pub async fn sign_in(words: &[String], consent: Consent) -> Result<(), CommandError> {
    let mut given = words.iter().map(String::as_str).filter(|&word| word != "-").collect::<Vec<_>>().join(" ");
    if given.is_empty() {
        given = prompt::ask("Paste your personal link, or type the server's address.").await?.unwrap_or_default();
    }
    if PersonalLink::lacks_only_code(&given) {
        given = format!("{given} {}", prompt::ask("Type your code.").await?.unwrap_or_default());
    }
    let PersonalLink { server, code } = given.parse().map_err(|advice: &str| CommandError::Usage(advice.into()))?;
    let (player, token) = Client::new(server.clone()).sign_in(code).await?;
    let (previous, sign_in) = (SignIn::at(&server).ok().flatten(), SignIn::new(server, player, token));
    keep(&sign_in).await?;
    if let Some(previous) = previous {
        // Its file has been replaced, so no copy of the token is left if this fails.
        let _ = previous.client().sign_out().await;
        if previous.player != sign_in.player {
            forget_games(&previous)?;
            say("The player who was signed in there before is now signed out.")?;
        }
    }
    show(Some(&sign_in.server)).await?;
    offer_saved_games(&sign_in, consent).await
}

/// Makes a player, and signs them in.
pub async fn create(server: Address, name: Option<String>) -> Result<SignIn, CommandError> {
    if SignIn::at(&server)?.is_some() {
        let advice = format!("A player is signed in at {server} already. First run: touchmove me sign-out");
        return Err(CommandError::Usage(advice));
    }
    let (player, token) = Client::new(server.clone()).create_player(name).await?;
    let sign_in = SignIn::new(server, player, token);
    keep(&sign_in).await?;
    show(Some(&sign_in.server)).await?;
    Ok(sign_in)
}

/// Makes a personal link, at the address that other devices would use.
pub async fn create_link(sign_in: &SignIn) -> Result<PersonalLink, CommandError> {
    let client = sign_in.client();
    Ok(PersonalLink { code: client.create_link().await?, server: client.public_address().await })
}

/// The files go even if the server cannot be told, since the next person at this computer must not find them.
pub async fn sign_out(sign_in: &SignIn) -> Result<(), CommandError> {
    let revoked = sign_in.client().sign_out().await;
    sign_in.delete().map_err(|error| CommandError::Usage(format!("Cannot delete your sign-in: {error}.")))?;
    forget_games(sign_in)?;
    say(&format!(
        "You are signed out of {}. Your games stay there, and your link signs you in again.",
        sign_in.server
    ))?;
    revoked.map_err(|error| {
        let advice = "The token is deleted here, but not revoked. You can revoke it in your profile on the page.";
        CommandError::Usage(format!("{} {advice}", error.message))
    })
}

pub async fn rename(sign_in: &SignIn, name: String) -> Result<(), CommandError> {
    let me = sign_in.client().change_me(&PlayerChange { name: Some(name), ..PlayerChange::default() }).await?;
    say(&format!("You are now called {}.", me.profile.shown_name()))
}

/// Prints a line for each game, which ends with the link that opens it.
pub async fn list_games(sign_in: &SignIn, is_all: bool) -> Result<(), CommandError> {
    let client = sign_in.client();
    let mut list = client.my_games(None).await?;
    if list.games.is_empty() {
        return say("You have no games yet.");
    }
    loop {
        for game in list.games {
            let link = Link { server: sign_in.server.clone(), game: game.id.clone(), access: Access::Watch };
            say(&format!("{}. {link}", describe::summary_line(&game)))?;
        }
        match list.next {
            Some(next) if is_all => list = client.my_games(Some(&next)).await?,
            Some(_) => return warn("For older games, add --all."),
            None => return Ok(()),
        }
    }
}

pub async fn list_opponents(sign_in: &SignIn) -> Result<(), CommandError> {
    say(&opponents::numbered(&sign_in.client().opponents().await?, ""))
}

/// Saves a new sign-in. One that cannot be saved is revoked, since nobody could use it.
async fn keep(sign_in: &SignIn) -> Result<(), CommandError> {
    let Err(error) = sign_in.save() else { return Ok(()) };
    let _ = sign_in.client().sign_out().await;
    Err(CommandError::Usage(format!("Cannot keep your sign-in in your data folder: {error}.")))
}

/// Deletes what this computer has saved of a player's series. The server has all of them.
fn forget_games(sign_in: &SignIn) -> Result<(), CommandError> {
    for saved in SavedSeries::all().into_iter().filter(|saved| saved.owner() == Some(sign_in.owner())) {
        saved
            .delete()
            .map_err(|error| CommandError::Usage(format!("Cannot delete {}: {error}.", saved.path.display())))?;
    }
    Ok(())
}

fn say(line: &str) -> Result<(), CommandError> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn warn(line: &str) -> Result<(), CommandError> {
    Ok(writeln!(io::stderr(), "{line}")?)
}
