//! What a player's copy of a game says.

use std::{collections::HashMap, mem};

use touchmove_club::{ClubTournament, People, export::board_pgn};
use touchmove_engine::Level;
use touchmove_protocol::{PlayerId, Profile, RatingChange, TournamentId};
use touchmove_rules::{
    Color,
    pgn::{GameTree, PackedGame, Reader},
};
use touchmove_session::GameSession;

use crate::store::{FiledCopy, FiledGame, UnfiledGame};

pub struct Source {
    pub unfiled: UnfiledGame,
    /// `None` if the game's log is damaged.
    pub session: Option<GameSession>,
}

/// Some of one player's games, with all else that their copies depend on.
pub struct Sources {
    pub player: PlayerId,
    pub games: Vec<Source>,
    /// Of those of the games' players who have not been deleted.
    pub profiles: Vec<Profile>,
    /// The player's own, if they show them. Nobody else's are used, since ratings are private.
    pub ratings: Vec<RatingChange>,
    pub tournaments: HashMap<TournamentId, Option<ClubTournament>>,
}

impl Sources {
    pub fn into_filed(mut self) -> Vec<FiledGame> {
        let games = mem::take(&mut self.games);
        let to_filed = |Source { unfiled, session }| FiledGame {
            game: session.and_then(|session| self.new_copy(session, unfiled.copy.as_ref())),
            unfiled,
        };
        games.into_iter().map(to_filed).collect()
    }

    /// `None` if there is nothing to store.
    fn new_copy(&self, mut session: GameSession, old: Option<&FiledCopy>) -> Option<(PackedGame, Color)> {
        let mut is_opponent_deleted = false;
        for player in session.players() {
            let profile = self.profiles.iter().find(|profile| profile.id == player).cloned();
            is_opponent_deleted |= profile.is_none();
            let profile = profile.map(|profile| Profile { name: Some(profile.shown_name()), ..profile });
            session.set_profile(player, profile);
        }
        let Some(old) = old else {
            return self.tree(&session, None).map(|(tree, color)| (PackedGame::new(&tree), color));
        };
        let old_game = old.game.as_ref()?;
        if old.is_edited {
            return is_opponent_deleted.then(|| without_opponent(old))?.map(|game| (game, old.color));
        }
        let (tree, color) = self.tree(&session, old_game.unpack())?;
        Some((PackedGame::new(&tree), color)).filter(|(game, _)| game != old_game)
    }

    /// The game with the player's colour, which on one device is the host's. `None` for a small game.
    fn tree(&self, session: &GameSession, old: Option<GameTree>) -> Option<(GameTree, Color)> {
        let summary = session.summary();
        let color: Color =
            summary.colors[summary.seat_of(&self.player)?].filter(|_| summary.small_game.is_none())?.into();
        let tournament = session.tournament().and_then(|id| self.tournaments.get(id)?.as_ref());
        let board = tournament.and_then(|it| it.boards().find(|it| it.board.game.as_ref() == Some(session.id())));
        let pgn = match tournament.zip(board) {
            // With the game's own PGN, it needs no site and no names.
            Some((tournament, board)) => board_pgn(tournament, board, Some(&session.pgn()), "", &People::default()),
            None => session.pgn(),
        };
        let mut tree = Reader::new(pgn.as_bytes()).next()?.ok()?.ok()?;
        if let Some(old) = old.filter(|_| session.tournament().is_some() && board.is_none()) {
            keep_correction(&mut tree, &old);
        }

        let own_rating = self.ratings.iter().find(|it| it.game == *session.id()).map(|it| it.rating - it.change);
        // A double has its rating in its name.
        let level = summary.bot_level.filter(|_| summary.double_of.is_none()).and_then(Level::new);
        let levels_rating = level.map(|level| f64::from(level.rating()));
        for (side, rating) in [(color, own_rating), (!color, levels_rating)] {
            if let Some(rating) = rating {
                tree.set_tag(&format!("{}Elo", name_tag(side)), &format!("{rating:.0}"));
            }
        }
        Some((tree, color))
    }
}

/// For a game whose tournament has been deleted since the `old` copy was made.
fn keep_correction(tree: &mut GameTree, old: &GameTree) {
    let winner = [("1-0", Color::White), ("0-1", Color::Black)].into_iter().find(|(result, _)| *result == old.result());
    tree.set_result(winner.map(|(_, color)| color));
    for name in ["Event", "Termination"] {
        if let Some(value) = old.tag(name) {
            tree.set_tag(name, value);
        }
    }
}

/// The copy with no name for its owner's opponent. `None` if it has none already.
pub fn without_opponent(copy: &FiledCopy) -> Option<PackedGame> {
    let (mut tree, tag) = (copy.game.as_ref()?.unpack()?, name_tag(!copy.color));
    tree.tag(tag).filter(|&name| name != "?")?;
    tree.set_tag(tag, "?");
    Some(PackedGame::new(&tree))
}

fn name_tag(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}
