//! Running a command, and answering those that only ask.

use touchmove_engine::Level;
use touchmove_rules::{Color, Move};

use super::{
    Controller,
    command::{Command, HELP, Query},
};
use crate::{
    format::scoresheet,
    terminal::{
        client::Access,
        describe::{Message, MessageKind, Topic, position},
        game::Phase,
        series::SavedSeries,
        text::{count, list, sentences, strip_controls},
    },
};

const MAX_GAMES_LISTED: usize = 20;

impl Controller {
    pub(super) fn run(&mut self, command: Command) {
        // Anything but a yes is a no.
        let question = self.question.take();
        match command {
            Command::GameCommand(act) => self.act(act),
            Command::Confirm(is_yes) => self.confirm(question, is_yes),
            Command::Query(read) => self.messages.push(self.answer(read)),
            Command::Review => self.fetch_review(),
            Command::Pgn => self.fetch_pgn(),
            Command::Save(file) => self.save(file),
            Command::New => self.start_another(None),
            Command::Computer(level) => self.start_another(Some(level)),
            Command::Open(number) => self.open_another(number),
            Command::Invalid(usage) => self.refuse(usage),
            Command::Quit => self.has_quit = true,
            Command::Flip => {
                self.is_flipped = !self.is_flipped;
                self.messages.push(Message::standing(format!("{} is at the bottom.", self.orientation())));
            }
        }
    }

    /// The side at the bottom of the board.
    pub fn orientation(&self) -> Color {
        let own = self.game.you().and_then(|you| self.game.color_of(you)).unwrap_or(Color::White);
        if self.is_flipped { !own } else { own }
    }

    /// How the game stands, in sentences.
    pub fn status(&self) -> Vec<String> {
        let mut status = self.game.pending_offers();
        if self.game.is_live() || self.game.phase() == Phase::Waiting {
            status.push(self.game.turn_line());
        }
        status.extend(self.invitation().map(|link| format!("Send them this link: {link} {}", self.reach())));
        status
    }

    /// Who can open this server's links.
    pub fn reach(&self) -> &'static str {
        match self.series.public.is_loopback() {
            true => "It works only on this computer, unless the server is started with --lan.",
            false => "It opens in a browser, or with touchmove play.",
        }
    }

    /// The series on the shelf besides this one, in the order in which they are numbered.
    pub(super) fn other_games(&self) -> impl Iterator<Item = (SavedSeries, String)> {
        let described = SavedSeries::all().into_iter().filter_map(|kept| {
            let seats = kept.seats().ok().filter(|seats| !seats.held_tokens().is_empty())?;
            let age = match kept.played_at.elapsed().unwrap_or_default().as_secs() / 60 {
                minutes @ 0..120 => count(minutes, "minute"),
                minutes @ 120..2880 => count(minutes / 60, "hour"),
                minutes => count(minutes / 1440, "day"),
            };
            let place = seats.server.as_ref().map(|server| format!(" at {server}")).unwrap_or_default();
            let state = if seats.is_over { "finished" } else { "unfinished" };
            let line = strip_controls(&format!("{}{place}, {state}, {age} ago", seats.title));
            (seats.held_tokens() != self.series.seats.held_tokens()).then_some((kept, seats.is_over, line))
        });
        // No number of finished games may push an unfinished one off the list.
        let is_listed =
            |(index, (_, is_over, _)): &(usize, (SavedSeries, bool, String))| *index < MAX_GAMES_LISTED || !is_over;
        described.enumerate().filter(is_listed).map(|(_, (kept, _, line))| (kept, line))
    }

    fn answer(&self, read: Query) -> Message {
        let (game, position) = (&self.game, self.game.position());
        let page = |topic, text| Message { text, kind: MessageKind::Page(topic) };
        Message::notice(match read {
            Query::Board => position::board(&position),
            Query::Rank(rank) => position::rank(&position, rank),
            Query::File(file) => position::file(&position, file),
            Query::Find(role) => position::find(&position, role),
            Query::Legal(_) | Query::Ways if game.phase() == Phase::Over => "The game is over.".into(),
            Query::Legal(from) => position::legal(&position, from),
            Query::Ways => return Message { text: position::ways_out(&position), kind: MessageKind::WaysOut },
            Query::Last => {
                game.plies.last().map_or("This is the starting position.".into(), |last| last.announcement())
            }
            Query::Moves if game.plies.is_empty() => "No moves yet.".into(),
            Query::Moves => scoresheet(&game.start, &game.plies.iter().map(|ply| ply.played).collect::<Vec<Move>>()),
            Query::Status => {
                sentences([game.colors_line()].into_iter().chain(self.status()).chain(self.absence_line()))
            }
            Query::Time => {
                list(Color::ALL.into_iter().filter_map(|color| game.time_line(color)), " ", "This game has no clock.")
            }
            Query::Score => game.score_line(),
            Query::Fen => return page(Topic::Fen, position.fen()),
            Query::Link | Query::SeatLink if self.series.is_local() => {
                "This game is played here alone. To invite somebody, run: touchmove play --host".into()
            }
            Query::SeatLink if !game.seats.is_empty() => {
                let link = self.series.link(Access::Seats(self.series.seats.held_tokens()));
                return page(
                    Topic::Link,
                    format!("Keep this to yourself, since whoever has it can play as you: {link}"),
                );
            }
            Query::Link | Query::SeatLink => {
                let to_play = self.invitation().map(|link| format!("Your opponent joins at {link}"));
                return page(
                    Topic::Link,
                    to_play.unwrap_or(format!("Others can watch at {}", self.series.link(Access::Watch))),
                );
            }
            Query::Levels => {
                let describe = |level: Level| {
                    format!(
                        "computer {}: {}, about {}. {}",
                        level.number(),
                        level.name(),
                        level.rating(),
                        level.description()
                    )
                };
                return page(Topic::Levels, list(Level::all().map(describe), "\n", ""));
            }
            Query::Games => {
                let lines = (1..).zip(self.other_games()).map(|(number, (_, line))| format!("games {number}: {line}."));
                return page(Topic::Games, list(lines, "\n", "You have no other games."));
            }
            Query::Help => return page(Topic::Help, HELP.into()),
        })
    }
}
