//! All that a club's pages follow, at one moment, and what each kind of page is sent of it.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use tokio::sync::watch;
use touchmove_club::{ClubTournament, PlacedBoard};
use touchmove_protocol::{
    AssignedBoard, Assignment, BoardMode, CoachUpdate, Color, Focus, FollowedTournament, GameId, Hold, HomeworkId,
    MemberUpdate, PairingSystem, PlayerId, Timestamp,
};

use super::focus::StoredFocus;
use crate::{
    store::{Store, StoreError, Visit},
    tournaments::ClubState,
};

/// How long a result, a bye or a refused move is news. It is longer than a meeting, and shorter than a night.
pub const ONE_MEETING: Duration = Duration::from_hours(8);
/// A member who has not been seen for this long has gone.
const HERE_FOR: Duration = Duration::from_mins(5);
/// How often a member who has a page open is recorded as seen.
const SEEN_INTERVAL: Duration = Duration::from_mins(2);

/// It is `None` until the first read, and closes when the club is deleted.
pub type Snapshots = watch::Receiver<Option<Arc<Snapshot>>>;

pub struct Snapshot {
    pub state: ClubState,
    /// As the coach sees it.
    pub focus: Option<Focus>,
    homework: Vec<HomeworkId>,
    visits: HashMap<PlayerId, Visit>,
    /// Each with the start of its round.
    assignments: HashMap<PlayerId, (Timestamp, Assignment)>,
    /// The illegal moves that each player has tried, by the id of the game.
    refusals: HashMap<String, HashMap<PlayerId, u32>>,
}

impl Snapshot {
    pub async fn read(store: &Store, state: ClubState) -> Result<Snapshot, StoreError> {
        let club = &state.club.id;
        let visits = store.visits(club).await?;
        let focus = StoredFocus::read(store, club).await?.and_then(|focus| focus.view(&visits));
        // A crash can leave games paused with no focus. The coach must then be offered to resume them.
        let has_paused_game = state.open_games.values().any(|hold| *hold == Some(Hold::Paused));
        let focus = focus.or(has_paused_game.then_some(Focus::Coach));
        let mut refusals: HashMap<String, HashMap<PlayerId, u32>> = HashMap::new();
        for count in store.refusal_counts(club, state.context.now - ONE_MEETING).await? {
            *refusals.entry(count.place).or_default().entry(count.player).or_default() += count.times;
        }
        let visits = visits.into_iter().map(|visit| (visit.player.clone(), visit)).collect();
        let homework = store.homework_ids(club).await?;
        Ok(Snapshot { assignments: assignments(&state), state, focus, homework, visits, refusals })
    }

    pub fn refusals(&self, game: &str, player: &PlayerId) -> u32 {
        self.refusals.get(game).and_then(|counts| counts.get(player)).copied().unwrap_or(0)
    }

    pub fn is_due_to_be_seen(&self, player: &PlayerId) -> bool {
        !self.was_seen_within(player, SEEN_INTERVAL)
    }

    fn was_seen_within(&self, player: &PlayerId, time: Duration) -> bool {
        self.visits.get(player).is_some_and(|visit| visit.seen_at + time > self.state.context.now)
    }

    /// A hand goes down when its player's next round starts.
    fn hand_raised_at(&self, player: &PlayerId) -> Option<Timestamp> {
        let started_at = self.assignments.get(player).map(|(at, _)| *at).unwrap_or_default();
        self.visits
            .get(player)?
            .hand_raised_at
            .filter(|&at| at >= started_at && at + ONE_MEETING > self.state.context.now)
    }

    /// Whether a game may end by itself.
    pub fn has_game_in_play(&self) -> bool {
        self.state.open_games.values().any(|hold| *hold != Some(Hold::Adjourned))
    }

    pub fn has_running_ladder(&self) -> bool {
        self.focus.is_none() && self.state.tournaments.iter().any(|tournament| tournament.is_running)
    }

    fn on_tablets(&self) -> impl Iterator<Item = &PlayerId> {
        self.state.club.devices.iter().filter_map(|device| device.player.as_ref())
    }

    fn here(&self) -> BTreeSet<&PlayerId> {
        let seen = self.visits.keys().filter(|player| self.was_seen_within(player, HERE_FOR));
        let mut here: BTreeSet<_> = seen.chain(self.on_tablets()).collect();
        // The second player on one device has no page of their own.
        let boards = here.iter().filter_map(|player| self.assignments.get(player)?.1.board.as_ref());
        let shared = boards.filter(|board| board.mode == BoardMode::OneDevice && !board.is_adjourned);
        let partners: Vec<_> = shared.filter_map(|board| Some(&board.opponent.as_ref()?.id)).collect();
        here.extend(partners);
        here
    }

    /// The adjourned games that can go on, and how many cannot. A clock must not run for a player who is not here, or
    /// who has another game.
    pub fn resumable_games(&self) -> (Vec<&GameId>, usize) {
        let (here, adjourned) = (self.here(), &self.state.context.adjourned);
        let tournaments = self.state.tournaments.iter().filter(|it| it.settings.system != PairingSystem::Practice);
        let boards = tournaments.flat_map(|tournament| tournament.boards()).map(|placed| placed.board);
        let games = boards.filter_map(|board| Some((board.open_game()?, board)));
        let (mut waiting, going_on): (Vec<_>, Vec<_>) = games.partition(|(game, _)| adjourned.contains(game));
        // Whoever is on a club's tablet is certainly in the room, and others may be at home.
        let on_tablets: BTreeSet<_> = self.on_tablets().collect();
        waiting.sort_by_key(|(_, board)| !board.players().all(|(_, player)| on_tablets.contains(player)));
        let mut busy: BTreeSet<_> = going_on.iter().flat_map(|(_, board)| board.players()).map(|(_, it)| it).collect();
        let mut resumable = Vec::new();
        for &(game, board) in &waiting {
            let players = || board.players().map(|(_, player)| player);
            let present = players().filter(|player| here.contains(player)).count();
            // On one device, the second player enters only once the game is open.
            let needed = if board.mode == BoardMode::OneDevice { 1 } else { players().count() };
            if present >= needed && players().all(|player| !busy.contains(player)) {
                busy.extend(players());
                resumable.push(game);
            }
        }
        let left = waiting.len() - resumable.len();
        (resumable, left)
    }

    pub fn for_coach(&self) -> CoachUpdate {
        let (club, here) = (&self.state.club, self.here().into_iter().cloned().collect());
        let members = || club.members.iter().map(|member| &member.profile.id);
        let mut hands: Vec<_> = members().filter(|player| self.hand_raised_at(player).is_some()).cloned().collect();
        hands.sort_by_key(|player| self.hand_raised_at(player));
        let tournaments = self.state.tournaments.iter();
        let tournaments = tournaments.map(|it| FollowedTournament { link: it.link(), revision: self.revision(it) });
        CoachUpdate { club: club.clone(), here, hands, focus: self.focus.clone(), tournaments: tournaments.collect() }
    }

    /// A tournament's view also shows what is not in its log: names, ratings, ages and adjournments.
    fn revision(&self, tournament: &ClubTournament) -> u32 {
        let (context, mut hasher) = (&self.state.context, DefaultHasher::new());
        tournament.seq.hash(&mut hasher);
        for person in tournament.players().map(|player| context.people.get(player)) {
            person.map(|it| (&it.profile.name, &it.profile.animal, it.birth_year, it.rating)).hash(&mut hasher);
        }
        for game in tournament.boards().filter_map(|placed| placed.board.open_game()) {
            context.adjourned.contains(game).hash(&mut hasher);
        }
        hasher.finish() as u32
    }

    /// `None` unless the player is a member.
    pub fn for_member(&self, player: &PlayerId) -> Option<MemberUpdate> {
        self.state.context.people.member(player)?;
        let (mut focus, mut answer) = (self.focus.clone(), None);
        if let Some(Focus::Board(board)) = &mut focus
            && let Some(question) = &mut board.question
        {
            let given = self.visits.get(player).and_then(|visit| visit.answer.as_ref());
            answer = given.filter(|(to, _)| *to == question.id).map(|(_, uci)| uci.clone());
            question.answers.retain(|_| question.is_revealed);
        }
        let tournaments = self.state.tournaments.iter().filter(|it| it.settings.system != PairingSystem::Practice);
        // A ladder's count of rounds would wake every page for every game.
        let link = |tournament: &Arc<ClubTournament>| {
            let mut link = tournament.link();
            if link.system == PairingSystem::Ladder {
                link.rounds_started = link.rounds_started.min(1);
            }
            link
        };
        Some(MemberUpdate {
            club: self.state.club.id.clone(),
            focus,
            answer,
            is_hand_raised: self.hand_raised_at(player).is_some(),
            assignment: self.assignments.get(player).map(|(_, assignment)| assignment.clone()),
            tournaments: tournaments.map(link).collect(),
            homework: self.homework.clone(),
        })
    }
}

/// Each member's place. A game to be played now comes first, a tournament's before practice, and then the latest round.
fn assignments(state: &ClubState) -> HashMap<PlayerId, (Timestamp, Assignment)> {
    let mut chosen: HashMap<&PlayerId, (_, Assignment)> = HashMap::new();
    let mut offer = |player, priority: (bool, bool, Timestamp), assignment: &dyn Fn() -> Assignment| {
        if chosen.get(player).is_none_or(|(best, _)| priority > *best) {
            chosen.insert(player, (priority, assignment()));
        }
    };
    let is_recent = |at: Timestamp| at + ONE_MEETING > state.context.now;
    for tournament in state.tournaments.iter().filter(|tournament| !tournament.is_finished) {
        let is_practice = tournament.settings.system == PairingSystem::Practice;
        for placed in tournament.boards().filter(|it| it.board.is_open() || is_recent(it.changed_at())) {
            let is_adjourned = placed.board.is_adjourned(&state.context.adjourned);
            let is_to_play = placed.board.is_open() && !is_adjourned;
            // A game on wood may just have been forgotten, so it gives way to whatever starts after it.
            let is_on_screen = is_to_play && placed.board.open_game().is_some();
            for (color, player) in placed.board.players() {
                let assignment = || to_assignment(state, tournament, placed, color);
                offer(player, (is_on_screen, is_on_screen && !is_practice, placed.started_at), &assignment);
            }
        }
        if let Some(round) = tournament.rounds.last()
            && let (Some(player), Some(at)) = (&round.bye, round.started_at.filter(|&at| is_recent(at)))
        {
            let (tournament, round) = (&tournament.id, tournament.next_round() - 1);
            offer(player, (false, false, at), &|| Assignment { tournament: tournament.clone(), round, board: None });
        }
    }
    chosen.into_iter().map(|(player, ((_, _, at), assignment))| (player.clone(), (at, assignment))).collect()
}

fn to_assignment(state: &ClubState, tournament: &ClubTournament, placed: PlacedBoard, color: Color) -> Assignment {
    let view = placed.board.view(&state.context.adjourned);
    let opponent = if color == Color::White { &view.black } else { &view.white };
    let opponent = opponent.as_ref().and_then(|opponent| state.context.people.get(opponent));
    let board = AssignedBoard {
        number: view.number,
        color,
        opponent: opponent.map(|person| person.profile.clone()),
        bot_level: view.bot_level,
        mode: view.mode,
        clock: tournament.settings.clock,
        game: view.game.filter(|_| !view.is_game_over || view.result.is_some()),
        result: view.result,
        is_adjourned: view.is_adjourned,
    };
    Assignment { tournament: tournament.id.clone(), round: placed.round, board: Some(board) }
}
