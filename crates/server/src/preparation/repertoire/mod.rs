//! Repertoires. Each is a collection of the library and a colour, with the player's progress by position.

mod book;
mod departures;
mod line;
mod schedule;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use book::{Book, MAX_POSITIONS};
use line::Drill;
use schedule::{Answer, Schedule};
use touchmove_protocol::{
    CollectionId, CollectionKind, Color, DepartureRequest, Departures, GameFilter, LineRequest, NewRepertoire,
    NextLine, PlayerId, Ply, Repertoire, RepertoireAttempt, RepertoireChange, RepertoireId, RepertoireList,
    RepertoireProgress, RepertoireVerdict,
};
use touchmove_rules::Position;
use touchmove_session::{clean_name, sha256_hex};

use super::{PreparationError, Preparer};
use crate::{
    analysis::{Analyser, AnalysisError},
    common::clock,
    library::{LibraryError, ReadGame},
    store::{LearnedMove, RepertoireRow, RepertoireWrite},
};

const MAX_REPERTOIRES: usize = 20;
const MAX_CHAPTERS: usize = 2000;
/// Progress is kept for positions that have left the repertoire, in case they come back.
const MAX_LEARNED: usize = 2 * MAX_POSITIONS;
const MAX_COMPARED_GAMES: usize = 500;
/// How many lines are tried while each passes through the position of a game in play.
const MAX_GUARDED_LINES: usize = 8;

type Outcome<T> = Result<T, PreparationError>;

impl Preparer {
    pub async fn repertoires(&self, player: &PlayerId) -> Outcome<RepertoireList> {
        let mut repertoires = Vec::new();
        for row in self.store.repertoires(player).await? {
            repertoires.push(self.describe(player, row).await?);
        }
        Ok(RepertoireList { repertoires })
    }

    pub async fn repertoire(&self, player: &PlayerId, id: &RepertoireId) -> Outcome<Repertoire> {
        self.describe(player, self.row(player, id).await?).await
    }

    pub async fn create_repertoire(&self, player: &PlayerId, new: NewRepertoire) -> Outcome<Repertoire> {
        let id = RepertoireId::from(sha256_hex(&format!("{player}:{}", new.key))[..16].to_owned());
        let row = RepertoireRow { id, name: name(&new.name)?, color: new.color, collection: Some(new.collection) };
        self.check_lines(player, &row).await?;
        check_write(self.store.add_repertoire(player, &row, clock::now(), MAX_REPERTOIRES).await?)?;
        self.repertoire(player, &row.id).await
    }

    pub async fn change_repertoire(
        &self,
        player: &PlayerId,
        id: &RepertoireId,
        change: RepertoireChange,
    ) -> Outcome<Repertoire> {
        let (row, name) = (self.row(player, id).await?, change.name.as_deref().map(name).transpose()?);
        if change.collection.is_some() {
            self.check_lines(player, &RepertoireRow { collection: change.collection.clone(), ..row }).await?;
        }
        check_write(self.store.change_repertoire(id, name.as_deref(), change.collection.as_ref()).await?)?;
        self.repertoire(player, id).await
    }

    /// Its collection stays in the library.
    pub async fn delete_repertoire(&self, player: &PlayerId, id: &RepertoireId) -> Outcome<()> {
        Ok(self.store.delete_repertoire(&self.row(player, id).await?.id).await?)
    }

    pub async fn next_line(
        &self,
        analyser: &Analyser,
        (player, id): (&PlayerId, &RepertoireId),
        request: LineRequest,
    ) -> Outcome<NextLine> {
        let row = self.row(player, id).await?;
        let target = request.fen.as_deref().map(read_fen).transpose()?;
        let (book, schedule) = self.scheduled_book(player, &row).await?;
        let mut drill = Drill { book: &book, schedule: &schedule, now: clock::now(), closed: HashSet::new() };
        let repertoire = view(row, Some(schedule.progress(&book, drill.now)));
        for _ in 0..MAX_GUARDED_LINES {
            let line = match target {
                Some(position) => book.find(&position).and_then(|index| drill.line_to(index)),
                None => drill.due_line().or_else(|| drill.new_line().filter(|_| request.may_learn == Some(true))),
            };
            let Some(line) = line else {
                if drill.closed.is_empty() {
                    return Ok(NextLine { repertoire, line: None });
                }
                break;
            };
            let mut positions = drill.positions(&line);
            positions.pop();
            let in_play = self.lists.closed_positions(analyser, Some(player), &positions).await?;
            if in_play.is_empty() {
                return Ok(NextLine { repertoire, line: Some(drill.describe(&line)) });
            }
            drill.closed.extend(in_play.iter().filter_map(|position| book.find(position)));
        }
        Err(AnalysisError::InPlay.into())
    }

    /// An illegal move is refused, and is no miss.
    pub async fn judge(
        &self,
        (player, id): (&PlayerId, &RepertoireId),
        attempt: RepertoireAttempt,
    ) -> Outcome<RepertoireVerdict> {
        let row = self.row(player, id).await?;
        let position = read_fen(&attempt.fen)?;
        let read_typed =
            |text| attempt.language.map_or_else(|| position.read_move(text), |it| it.read_move(position, text));
        let played = attempt.text.as_deref().map(read_typed).transpose().map_err(PreparationError::Rules)?;
        let right = attempt.right.iter().map(|text| position.read_move(text).map(|legal| position.uci(legal)));
        let right: Vec<String> = right.collect::<Result<_, _>>().map_err(PreparationError::Rules)?;
        let first = right.first().ok_or(PreparationError::EmptyRepertoire)?;

        let found = played.map(|legal| position.uci(legal)).filter(|uci| right.contains(uci));
        let answer = match (&found, attempt.was_shown) {
            (Some(_), true) => Some(Answer::Copied),
            (Some(_), false) => Some(Answer::Recalled),
            (None, false) => Some(Answer::Missed),
            (None, true) => None,
        };
        if let Some(answer) = answer {
            let (uci, now) = (found.as_ref().unwrap_or(first), clock::now());
            let change = |known: Option<LearnedMove>| {
                schedule::after(known.filter(|known| right.contains(&known.uci)), answer, uci, now)
            };
            if !self.store.change_learned_move(&row.id, position.key(), MAX_LEARNED, change).await? {
                return Err(PreparationError::TooMuchProgress { max: MAX_LEARNED });
            }
        }
        Ok(RepertoireVerdict { played: played.map(|legal| Ply::new(position, legal)), is_right: found.is_some() })
    }

    pub async fn departures(
        &self,
        analyser: &Analyser,
        (player, id): (&PlayerId, &RepertoireId),
        request: DepartureRequest,
    ) -> Outcome<Departures> {
        let row = self.row(player, id).await?;
        let book = self.book(player, &row).await?;
        let collection = match request.collection {
            Some(collection) => collection,
            None => self.library.own_collection(player, CollectionKind::Played).await?,
        };
        let filter = GameFilter { player: request.player, color: Some(row.color), ..only_in(collection) };
        let work = move |games: Vec<ReadGame>, is_cut| departures::find(&book, &games, is_cut);
        let (mut found, positions) = self.with_games(Some(player), (filter, MAX_COMPARED_GAMES), work).await?;

        let in_play: Vec<String> =
            self.lists.closed_positions(analyser, Some(player), &positions).await?.iter().map(Position::fen).collect();
        let withheld = found.departures.extract_if(.., |departure| in_play.contains(&departure.board.fen));
        found.withheld = withheld.map(|departure| departure.games.len() as u32).sum();
        Ok(found)
    }

    async fn row(&self, player: &PlayerId, id: &RepertoireId) -> Outcome<RepertoireRow> {
        let rows = self.store.repertoires(player).await?;
        rows.into_iter().find(|row| row.id == *id).ok_or(PreparationError::NoSuchRepertoire)
    }

    async fn describe(&self, player: &PlayerId, row: RepertoireRow) -> Outcome<Repertoire> {
        let progress = match self.scheduled_book(player, &row).await {
            Ok((book, schedule)) => Some(schedule.progress(&book, clock::now())),
            Err(
                PreparationError::NoSuchCollection
                | PreparationError::RepertoireTooLarge { .. }
                | PreparationError::Library(LibraryError::NoSuchCollection),
            ) => None,
            Err(error) => return Err(error),
        };
        Ok(view(row, progress))
    }

    async fn check_lines(&self, player: &PlayerId, row: &RepertoireRow) -> Outcome<()> {
        self.book(player, row).await?.asked().next().map(drop).ok_or(PreparationError::EmptyRepertoire)
    }

    async fn scheduled_book(&self, player: &PlayerId, row: &RepertoireRow) -> Outcome<(Book, Schedule)> {
        let book = self.book(player, row).await?;
        let schedule = Schedule::new(&book, &self.store.learned_moves(&row.id).await?);
        Ok((book, schedule))
    }

    /// It is read anew for each line, so that a change on the board counts at once.
    async fn book(&self, player: &PlayerId, row: &RepertoireRow) -> Outcome<Book> {
        let (collection, color) = (row.collection.clone().ok_or(PreparationError::NoSuchCollection)?, row.color);
        let work = move |games, is_cut: bool| if is_cut { None } else { read_book(games, color) };
        let book = self.with_games(Some(player), (only_in(collection), MAX_CHAPTERS), work).await?;
        book.ok_or(PreparationError::RepertoireTooLarge { max_games: MAX_CHAPTERS, max_positions: MAX_POSITIONS })
    }
}

/// `None` if it has too many positions.
fn read_book(mut games: Vec<ReadGame>, color: Color) -> Option<Book> {
    games.sort_by_key(|game| game.number);
    Book::new(games.iter().map(|game| &game.tree), color.into()).ok()
}

fn only_in(collection: CollectionId) -> GameFilter {
    GameFilter { collections: Some(vec![collection]), ..GameFilter::default() }
}

fn name(typed: &str) -> Outcome<String> {
    clean_name(Some(typed)).map_err(PreparationError::Name)?.ok_or(PreparationError::NoName)
}

fn read_fen(fen: &str) -> Outcome<Position> {
    fen.parse().map_err(PreparationError::Fen)
}

fn check_write(write: RepertoireWrite) -> Outcome<()> {
    match write {
        RepertoireWrite::Done => Ok(()),
        RepertoireWrite::NoSuchCollection => Err(PreparationError::NoSuchCollection),
        RepertoireWrite::TooMany => Err(PreparationError::TooManyRepertoires { max: MAX_REPERTOIRES }),
    }
}

fn view(
    RepertoireRow { id, name, color, collection }: RepertoireRow,
    progress: Option<RepertoireProgress>,
) -> Repertoire {
    Repertoire { id, name, color, collection, progress }
}
