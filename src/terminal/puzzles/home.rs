//! Where a solver's rating is kept: at the server where they are signed in, or else on this computer.

use serde::{Deserialize, Serialize};

use crate::{
    process::error::CommandError,
    terminal::{
        client::{Address, Client, Token},
        data_folder,
        series::LocalServer,
        sign_in::SignIn,
    },
};

const FOLDER: &str = "puzzles";
const PLAYER_FILE: &str = "player.json";
const VERSION: u32 = 1;

/// The one player in this computer's database of puzzles.
#[derive(Serialize, Deserialize)]
struct LocalPlayer {
    version: u32,
    token: Token,
}

pub struct Home {
    pub client: Client,
    local_server: Option<LocalServer>,
}

impl Home {
    pub async fn open(server: Option<Address>, is_local: bool) -> Result<Home, CommandError> {
        if !is_local && (server.is_some() || !SignIn::all().is_empty()) {
            return Ok(Home { client: SignIn::choose(server.as_ref(), "--server")?.client(), local_server: None });
        }
        let cannot_keep =
            |error| CommandError::Usage(format!("Cannot keep your puzzles in your data folder: {error}."));
        let folder = data_folder::path(FOLDER).map_err(cannot_keep)?;
        data_folder::create_private(&folder).map_err(cannot_keep)?;
        let local_server = LocalServer::start(Some(&folder)).await?;
        let (address, file) = (local_server.address.clone(), folder.join(PLAYER_FILE));
        let player: LocalPlayer = if file.exists() {
            data_folder::read(&file, VERSION).map_err(CommandError::Usage)?
        } else {
            let (_, token) = Client::new(address.clone()).create_player(None).await?;
            let player = LocalPlayer { version: VERSION, token };
            data_folder::write(&folder, PLAYER_FILE, &player).map_err(cannot_keep)?;
            player
        };
        Ok(Home { client: Client::for_player(address, player.token), local_server: Some(local_server) })
    }

    pub async fn close(self) {
        if let Some(server) = self.local_server {
            server.close().await;
        }
    }
}
