//! Reading and writing tournaments' logs.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
};

use touchmove_club::{ClubTournament, CorruptLogError, Entry, Refusal};
use touchmove_protocol::{Club, GameId, TournamentId};
use touchmove_session::{self as session, GameSession, PairedGame, paired_game};

use super::TournamentError;
use crate::{
    common::{clock, lock, metrics::METRICS, random::SecureRandom},
    hub::Peers,
    store::{Appended, GameRow, NewGame, Store, TournamentHead, TournamentStep},
};

pub struct TournamentLogs {
    store: Arc<Store>,
    peers: Arc<Peers>,
    /// The latest state of each tournament that somebody still holds, so that only newer steps are read.
    known: Mutex<HashMap<TournamentId, Weak<ClubTournament>>>,
}

impl TournamentLogs {
    pub fn new(store: Arc<Store>, peers: Arc<Peers>) -> TournamentLogs {
        TournamentLogs { store, peers, known: Mutex::default() }
    }

    pub async fn read(&self, head: &TournamentHead) -> Result<Arc<ClubTournament>, TournamentError> {
        // An id can be used again after its tournament is deleted.
        let known = lock(&self.known).get(&head.id).and_then(Weak::upgrade);
        let known = known.filter(|known| known.created_at == head.created_at);
        if let Some(current) = known.as_ref().filter(|known| known.seq >= head.seq) {
            return Ok(current.clone());
        }
        let steps = self.store.read_tournament_log(&head.id, known.as_ref().map_or(0, |known| known.seq)).await?;
        let mut tournament = known.as_deref().cloned();
        for step in &steps {
            let entries = Entry::decode(step).map_err(|error| report_corruption(&head.id, error))?;
            tournament = Some(after_step(&head.id, tournament, &entries)?);
        }
        Ok(self.remember(tournament.ok_or(TournamentError::NoSuchTournament)?))
    }

    /// Stores the step that follows `before`, or the first one, with the games that it starts. Returns the tournament
    /// after it, or `None` if another step has taken its place.
    pub async fn append(
        &self,
        club: &Club,
        id: &TournamentId,
        before: Option<&ClubTournament>,
        entries: &[Entry],
    ) -> Result<Option<Arc<ClubTournament>>, TournamentError> {
        let after = after_step(id, before.cloned(), entries)?;
        let games = after.new_games(entries, &club.id, &club.name);
        let counted = |entry: &Entry| match entry {
            Entry::GameEnded { round, board, .. } => after.board(*round, *board)?.game.clone(),
            _ => None,
        };
        let corrected = |entry: &Entry| match entry {
            Entry::ResultSet { round, board, .. } => after.board(*round, *board)?.game.clone(),
            _ => None,
        };
        let step = TournamentStep {
            club: &club.id,
            tournament: id,
            created_at: after.created_at,
            seq: after.seq - 1,
            entries: Entry::encode(entries),
            new_games: games.iter().map(|(id, game)| new_game(id, game)).collect::<Result<_, _>>()?,
            counted_games: entries.iter().filter_map(counted).collect(),
            corrected_games: entries.iter().filter_map(corrected).collect(),
        };
        let appended = self.store.append_to_tournament(&step).await;
        // A write that failed may have been stored.
        self.peers.notify_club(&club.id);
        for player in games.iter().flat_map(|(_, game)| [&game.white, &game.black]).flatten() {
            self.peers.notify_player(player);
        }
        if appended? == Appended::Conflict {
            return Ok(None);
        }
        METRICS.games_created.inc_by(games.len() as u64);
        Ok(Some(self.remember(after)))
    }

    fn remember(&self, tournament: ClubTournament) -> Arc<ClubTournament> {
        let (tournament, mut known) = (Arc::new(tournament), lock(&self.known));
        // Sweeping only before the map would grow keeps the cost constant on average.
        if known.len() == known.capacity() {
            known.retain(|_, held| held.strong_count() > 0);
        }
        known.insert(tournament.id.clone(), Arc::downgrade(&tournament));
        tournament
    }
}

fn after_step(
    id: &TournamentId,
    before: Option<ClubTournament>,
    entries: &[Entry],
) -> Result<ClubTournament, TournamentError> {
    let after = match before {
        Some(mut tournament) => tournament.apply(entries).map(|()| tournament),
        None => ClubTournament::open(id.clone(), entries),
    };
    after.map_err(|error| report_corruption(id, error))
}

fn new_game(id: &GameId, game: &PairedGame) -> Result<NewGame, TournamentError> {
    let now = clock::now();
    let first_step = paired_game(game, now, &mut SecureRandom).map_err(Refusal::Setup)?;
    let summary = GameSession::open(id.clone(), &first_step).map_err(|_| TournamentError::CorruptLog)?.summary();
    Ok(NewGame {
        id: id.clone(),
        first_step: session::Entry::encode(&first_step),
        row: GameRow::new(summary, false, now),
    })
}

fn report_corruption(id: &TournamentId, _: CorruptLogError) -> TournamentError {
    tracing::error!("tournament {id}: its log cannot be read");
    TournamentError::CorruptLog
}
