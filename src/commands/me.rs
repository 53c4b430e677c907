//! `touchmove me`: sign in and out in the terminal, and see your player's games.

use std::io::{self, Write};

use crate::{
    process::{error::CommandError, runtime},
    terminal::{
        Address, DEFAULT_SERVER, SignIn,
        me::{self, Consent},
    },
};

/// Sign in as your player, so that the games of `touchmove play` follow you
///
/// With no command, it says who is signed in.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove me sign-in                            asks for your personal link
  touchmove me new --server 192.168.1.7:6464 Ada  if you have no player yet
  touchmove me games
  touchmove me sign-out")]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The server [default: the only one where you are signed in; for `new`, 127.0.0.1:6464]
    #[arg(long, global = true)]
    server: Option<Address>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Sign in with a personal link, or with a server and a code
    ///
    /// What you leave out is read from standard input, which keeps it out of your shell's history.
    SignIn {
        /// A personal link, or a server's address and then the code
        link: Vec<String>,
        #[command(flatten)]
        saved: SavedGames,
    },
    /// Make a new player, sign in as them, and print their personal link
    New {
        /// Your name [default: your animal's]
        name: Option<String>,
        #[command(flatten)]
        saved: SavedGames,
    },
    /// Revoke this computer's token, and delete all that it keeps of your player
    SignOut,
    /// List your games, each with the link that opens it in `touchmove play`
    Games {
        /// List every finished game, and not only the latest
        #[arg(long)]
        all: bool,
    },
    /// List the players whom you can challenge with `touchmove play --challenge`
    Opponents,
    /// Make a personal link, which signs you in on another device
    Link,
    /// Change your name
    Name { name: String },
    /// Choose which of the games that this computer keeps without a player are yours
    TakeOver {
        /// Take all of them, without asking
        #[arg(long)]
        all: bool,
        /// Look for games that were played at this other address of the same server
        #[arg(long, value_name = "SERVER")]
        from: Option<Address>,
    },
}

#[derive(clap::Args)]
struct SavedGames {
    /// Take over all the games that this computer keeps for that server without a player, instead of asking
    #[arg(long)]
    take_over: bool,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    runtime::start()?.block_on(perform(args))
}

async fn perform(Args { command, server }: Args) -> Result<(), CommandError> {
    let signed_in = || SignIn::choose(server.as_ref(), "--server");
    let consent = |is_given| if is_given { Consent::Given } else { Consent::Ask };
    match command {
        None => me::show(server.as_ref()).await,
        Some(Command::SignIn { link, saved }) => {
            let words: Vec<String> = server.iter().map(Address::to_string).chain(link).collect();
            me::sign_in(&words, consent(saved.take_over)).await
        }
        Some(Command::New { name, saved }) => {
            let server = server.unwrap_or_else(|| DEFAULT_SERVER.parse().expect("the default is an address"));
            let sign_in = me::create(server, name).await?;
            print_new_link(&sign_in).await?;
            me::offer_saved_games(&sign_in, consent(saved.take_over)).await
        }
        Some(Command::SignOut) => me::sign_out(&signed_in()?).await,
        Some(Command::Games { all }) => me::list_games(&signed_in()?, all).await,
        Some(Command::Opponents) => me::list_opponents(&signed_in()?).await,
        Some(Command::Link) => print_new_link(&signed_in()?).await,
        Some(Command::Name { name }) => me::rename(&signed_in()?, name).await,
        Some(Command::TakeOver { all, from }) => {
            let sign_in = signed_in()?;
            me::take_over(&sign_in, from.as_ref().unwrap_or(&sign_in.server), consent(all)).await
        }
    }
}

async fn print_new_link(sign_in: &SignIn) -> Result<(), CommandError> {
    let link = me::create_link(sign_in).await?;
    writeln!(
        io::stderr(),
        "Keep this link, and keep it to yourself: it signs you in anywhere, and is shown only once."
    )?;
    Ok(writeln!(io::stdout(), "{link}")?)
}
