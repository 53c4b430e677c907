//! What a player's seat needs beyond one game's log: who may be challenged, a pair's odds, their level, and a whole series.

use std::{collections::HashSet, sync::Arc};

use touchmove_protocol::{FollowingPlace, GameId, PlayerId, Seat};
use touchmove_session::{Command, CommandError, FIRST_PLACE, Occupant, Tuning};

use super::{GameCache, GameError, LoadedGame};
use crate::store::Store;

const MAX_OPEN_CHALLENGES: usize = 3;
/// The page claims each game that it holds, so a longer series loses nothing.
const MAX_GAMES_PER_CLAIM: usize = 200;

pub async fn check_challenge(store: &Store, host: &PlayerId, opponent: &PlayerId) -> Result<(), GameError> {
    match store.open_challenges(host, opponent).await? {
        None => Err(GameError::UnknownOpponent),
        Some(open) if open as usize >= MAX_OPEN_CHALLENGES => {
            Err(GameError::TooManyChallenges { max: MAX_OPEN_CHALLENGES })
        }
        Some(_) => Ok(()),
    }
}

/// Where the host and this guest last left their odds, if the game asks for that.
pub async fn recall_tuning(store: &Store, game: &LoadedGame, guest: &Occupant) -> Result<Option<Tuning>, GameError> {
    let host = game.with_session(|it| it.player_in(Seat::Host).filter(|_| it.awaits_tuning()).cloned()).await;
    let (Some(host), Some(player)) = (host, &guest.player) else { return Ok(None) };
    pair_tuning(store, &host, player, guest.name.as_deref()).await
}

/// Where these two last left their odds, from the host's side. On one device, the guest is known by name.
pub async fn pair_tuning(
    store: &Store,
    host: &PlayerId,
    guest: &PlayerId,
    guest_name: Option<&str>,
) -> Result<Option<Tuning>, GameError> {
    let Some(last) = store.last_tuned_game(host, guest, guest_name).await? else { return Ok(None) };
    Ok(last.tuning.map(|tuning| if last.players.host.as_ref() == Some(host) { tuning } else { tuning.mirrored() }))
}

/// Where the following level stands for this player, or where it starts for somebody who is none.
pub async fn following_place(store: &Store, player: Option<&PlayerId>) -> Result<FollowingPlace, GameError> {
    let Some(player) = player else { return Ok(FIRST_PLACE) };
    Ok(store.last_following_game(player).await?.and_then(|last| last.following).unwrap_or(FIRST_PLACE))
}

/// Makes the token's seat the player's, in this game and in the rest of its series. Do not drop this half way.
pub async fn claim_series(cache: &GameCache, first: &GameId, token: &str, player: &PlayerId) -> Result<(), GameError> {
    let mut seen = HashSet::from([first.clone()]);
    let mut waiting = claim(&cache.get(first).await?, token, player).await?;
    while let Some(id) = waiting.pop() {
        if seen.len() >= MAX_GAMES_PER_CLAIM || !seen.insert(id.clone()) {
            continue;
        }
        match async { claim(&cache.get(&id).await?, token, player).await }.await {
            Ok(neighbours) => waiting.extend(neighbours),
            Err(GameError::Command(CommandError::SeatClaimed) | GameError::CorruptLog | GameError::NoSuchGame) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Returns the games before and after this one.
async fn claim(game: &Arc<LoadedGame>, token: &str, player: &PlayerId) -> Result<Vec<GameId>, GameError> {
    let seat = game.seat_for(token).await?;
    game.perform(&Command::Claim { seat, player: player.clone() }).await?;
    Ok(game.with_session(|session| session.neighbours().cloned().collect()).await)
}
