//! The commands that take a while, and so run as background tasks while the game goes on.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tokio::task::spawn_blocking;
use touchmove_engine::Level;
use touchmove_protocol::{GameId, PlayerChange};
use touchmove_rules::{Position, pgn::Reader};

use crate::{
    format,
    process::error::CommandError,
    terminal::{
        client::{Address, Client, SeatAction, Token},
        controller::{ChallengeAnswer, TaskOutput},
        describe,
        game::Ply,
        message::{Message, Topic},
        opponents,
        sign_in::{NOT_SIGNED_IN, SignIn},
        text::sentences,
    },
};

pub async fn fetch_hint(
    client: Client,
    game: GameId,
    token: Option<Token>,
    position: Position,
) -> Result<TaskOutput, CommandError> {
    let hint = client.help(&game, token.as_ref()).await?.hint;
    match hint.and_then(|hint| position.read_move(&hint.uci).ok()) {
        Some(played) => Ok(TaskOutput::Hint(Ply { before: position, played })),
        None => Err(CommandError::Usage("There is no hint here.".into())),
    }
}

/// Looks for a reply that wins a piece after `ply`. If the server cannot say, the move goes without a warning.
pub async fn check_move(
    client: Client,
    game: GameId,
    token: Option<Token>,
    action: SeatAction,
    ply: Ply,
) -> Result<TaskOutput, CommandError> {
    let risks = client.help(&game, token.as_ref()).await.map(|help| help.risks).unwrap_or_default();
    let risk =
        risks.into_iter().find(|risk| ply.before.read_move(&risk.risky.uci).is_ok_and(|risky| risky == ply.played));
    let before = ply.after();
    let reply = risk.and_then(|risk| before.read_move(&risk.reply.uci).ok()).map(|played| Ply { before, played });
    Ok(TaskOutput::CheckedMove { action, reply })
}

pub async fn answer_challenge(
    client: Client,
    game: GameId,
    answer: ChallengeAnswer,
) -> Result<TaskOutput, CommandError> {
    match answer {
        ChallengeAnswer::Accept { is_rated } => client.accept_challenge(&game, is_rated).await?,
        ChallengeAnswer::Decline => client.decline_challenge(&game).await?,
    }
    Ok(TaskOutput::ChallengeAnswered)
}

pub async fn list_opponents(server: Option<Address>) -> Result<TaskOutput, CommandError> {
    let recent = SignIn::choose(server.as_ref(), opponents::SERVER_FLAG)?.client().opponents().await?;
    Ok(TaskOutput::Message(Message::page(Topic::Opponents, opponents::numbered(&recent, "challenge "))))
}

pub async fn mute(client: Client, mutes: bool) -> Result<TaskOutput, CommandError> {
    if client.player_token().is_some() {
        client.change_me(&PlayerChange { mutes_stickers: Some(mutes), ..PlayerChange::default() }).await?;
    }
    Ok(TaskOutput::Muted(mutes))
}

pub async fn show_sign_ins() -> Result<TaskOutput, CommandError> {
    let mut lines = Vec::new();
    for sign_in in SignIn::all() {
        lines.push(match sign_in.client().me().await {
            Ok(me) => describe::signed_in_line(&me.profile, &sign_in.server),
            Err(error) => error.message,
        });
    }
    Ok(TaskOutput::Message(Message::notice(if lines.is_empty() { NOT_SIGNED_IN.into() } else { sentences(lines) })))
}

pub async fn fetch_pgn(client: Client, game: GameId) -> Result<TaskOutput, CommandError> {
    Ok(TaskOutput::Message(Message::page(Topic::Pgn, client.pgn(&game).await?)))
}

pub async fn save_pgn(client: Client, game: GameId, file_name: String) -> Result<TaskOutput, CommandError> {
    let (pgn, file) = (client.pgn(&game).await?, expand_path(&file_name));
    let verb = match append_pgn(&file, &pgn) {
        Ok(Written::NewFile) => "Saved the game as",
        Ok(Written::Appended) => "Added the game to the end of",
        Err(error) => return Err(CommandError::Usage(format!("Cannot save to {}: {error}.", file.display()))),
    };
    Ok(TaskOutput::Message(Message::notice(format!("{verb} {}", file.display()))))
}

/// Fetches the game's PGN, and reviews it with the engine in this process.
pub async fn review(
    client: Client,
    game: GameId,
    chosen: Option<u32>,
    opponent: Option<Level>,
) -> Result<TaskOutput, CommandError> {
    let pgn = client.pgn(&game).await?;
    let Some(Ok(Ok(game))) = Reader::new(pgn.as_bytes()).next() else {
        return Err(CommandError::Usage("The server's PGN of this game cannot be read.".into()));
    };
    let rating = chosen.or(settled_rating(&client).await).or(opponent.map(Level::rating));
    let reviewed = spawn_blocking(move || {
        let review = format::review::review_main_line(&game, rating);
        TaskOutput::Review { report: format::review::write(&game, &review), review: Box::new(review) }
    });
    // It fails only by a panic, which has printed its own message.
    reviewed.await.map_err(|_| CommandError::UsageReported)
}

/// The signed-in player's rating, unless it is provisional. A review can do without it, so a failure is not reported.
async fn settled_rating(client: &Client) -> Option<u32> {
    client.player_token()?;
    let own = client.rating().await.ok()?;
    (!own.is_provisional).then_some(own.rating.round() as u32)
}

/// Removes quotes and expands `~/`, as a shell would have.
fn expand_path(name: &str) -> PathBuf {
    let name = name.trim_matches(['"', '\'']);
    match (name.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

enum Written {
    NewFile,
    Appended,
}

/// Writes a game without overwriting anything: it is appended to an existing `.pgn` file, and any other is refused.
fn append_pgn(file: &Path, pgn: &str) -> io::Result<Written> {
    let exists = fs::exists(file)?;
    if exists && !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
        return Err(io::Error::other("it exists, and games are added only to files whose names end in .pgn"));
    }
    let mut out = File::options().append(true).create(true).open(file)?;
    out.write_all(format!("{}{pgn}", if exists { "\n" } else { "" }).as_bytes())?;
    out.sync_all()?;
    Ok(if exists { Written::Appended } else { Written::NewFile })
}
