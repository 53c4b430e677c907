//! Who is signed in: at most one player for each server, in a file of their own.

use std::{fs, io};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use touchmove_protocol::PlayerId;

use super::{
    client::{Address, Client, Token},
    data_folder,
    text::list,
};
use crate::process::error::CommandError;

const FOLDER: &str = "sign-ins";
const VERSION: u32 = 1;

pub const NOT_SIGNED_IN: &str =
    "You are not signed in. Run touchmove me sign-in with your personal link, or touchmove me new if you have none.";

/// A player of one server.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub server: Address,
    pub player: PlayerId,
}

/// This is the format of a sign-in's file, so its serialised names must not change.
#[derive(Clone, Serialize, Deserialize)]
pub struct SignIn {
    version: u32,
    pub server: Address,
    pub player: PlayerId,
    /// Private, so that the only way to use it is a client for `server`.
    token: Token,
}

impl SignIn {
    pub fn new(server: Address, player: PlayerId, token: Token) -> SignIn {
        SignIn { version: VERSION, server, player, token }
    }

    /// Every readable sign-in, in the order of the servers' addresses.
    pub fn all() -> Vec<SignIn> {
        let files = data_folder::path(FOLDER).and_then(fs::read_dir).into_iter().flatten().flatten();
        let files = files.map(|file| file.path()).filter(|file| file.extension().is_some_and(|it| it == "json"));
        let mut all: Vec<SignIn> = files.filter_map(|file| data_folder::read(&file, VERSION).ok()).collect();
        all.sort_by_key(|sign_in| sign_in.server.to_string());
        all
    }

    /// The sign-in at exactly this address. Another scheme, host, port or path may be somebody else's server.
    pub fn at(server: &Address) -> Result<Option<SignIn>, CommandError> {
        let file = data_folder::path(FOLDER).map(|folder| folder.join(file_name(server)));
        let Some(file) = file.ok().filter(|file| file.is_file()) else { return Ok(None) };
        data_folder::read(&file, VERSION).map(Some).map_err(CommandError::Usage)
    }

    /// The sign-in at the given server, or else the only one. `flag` is how the command names a server.
    pub fn choose(server: Option<&Address>, flag: &str) -> Result<SignIn, CommandError> {
        if let Some(sign_in) = server.map(SignIn::at).transpose()?.flatten() {
            return Ok(sign_in);
        }
        let mut all = SignIn::all();
        let servers = list(all.iter().map(|sign_in| sign_in.server.to_string()), " and ", "");
        Err(CommandError::Usage(match (server, all.len()) {
            (_, 0) => NOT_SIGNED_IN.into(),
            (None, 1) => return Ok(all.remove(0)),
            (None, _) => format!("You are signed in at {servers}. Name one with {flag}."),
            (Some(server), _) => format!("You are not signed in at {server}, but at {servers}."),
        }))
    }

    pub fn owner(&self) -> Owner {
        Owner { server: self.server.clone(), player: self.player.clone() }
    }

    /// A client that acts as the player.
    pub fn client(&self) -> Client {
        Client::for_player(self.server.clone(), self.token.clone())
    }

    /// Replaces any earlier sign-in at the same server.
    pub fn save(&self) -> io::Result<()> {
        let folder = data_folder::path(FOLDER)?;
        data_folder::create_private(&folder)?;
        data_folder::write(&folder, &file_name(&self.server), self)
    }

    pub fn delete(&self) -> io::Result<()> {
        let folder = data_folder::path(FOLDER)?;
        fs::remove_file(folder.join(file_name(&self.server)))?;
        // This removes the folder only if it is empty.
        let _ = fs::remove_dir(folder);
        Ok(())
    }
}

impl Owner {
    /// This player's sign-in, if they are still signed in.
    pub fn sign_in(&self) -> Option<SignIn> {
        SignIn::at(&self.server).ok()?.filter(|sign_in| sign_in.player == self.player)
    }
}

/// A client for the server, which acts as the player who is signed in there if there is one.
pub fn client_for(server: &Address) -> Result<Client, CommandError> {
    Ok(SignIn::at(server)?.map_or_else(|| Client::new(server.clone()), |sign_in| sign_in.client()))
}

/// An address has characters that a file's name cannot.
fn file_name(server: &Address) -> String {
    format!("{}.json", hex::encode(&Sha256::digest(server.to_string())[..16]))
}
