//! The terminal's logic, with no I/O. Both front ends drive the same [`Controller`].
//!
//! Commands, socket events and the results of background tasks go in. Messages for the player and [`Effect`]s
//! come out, and `app` performs the effects.

pub mod actions;
mod alerts;
mod command;
mod effect;
mod hidden_pawns;
mod links;
mod moves;
mod outbox;
mod player;
mod queries;
mod sending;
#[cfg(test)]
mod tests;
mod updates;

use std::{collections::VecDeque, mem};

use actions::{Decision, Question};
use alerts::Alerts;
pub use command::{ChallengeAnswer, Command, GameCommand, MAX_LINE_BYTES, Offer, Query};
pub use effect::{Effect, TaskOutput};
use hidden_pawns::PawnCheck;
use links::Invitation;
pub use links::Links;
use outbox::Outbox;
use player::Player;
use touchmove_engine::{Level, Review};
use touchmove_protocol::{ClockRequest, GameId, Me, NewGame};
use touchmove_rules::{Color, Square};

use super::{
    game::{Game, Phase},
    input_mode::InputMode,
    message::{Message, MessageKind, Topic},
};

/// What the controller needs to know about the series that it plays in.
pub struct Setup {
    pub input_mode: InputMode,
    pub is_resumed: bool,
    /// `None` for a series on this computer.
    pub links: Option<Links>,
    /// The hidden pawns' commitment, if an earlier run saw it.
    pub commitment: Option<String>,
    /// The player whose token holds the seats, if one does.
    pub me: Option<Me>,
    pub is_challenged: bool,
    /// Whether to show this game even if its series has gone on.
    pub stays_at_game: bool,
}

/// An update that is incomplete or breaks the rules.
#[derive(Debug)]
pub struct InvalidUpdateError;

pub struct Controller {
    pub game: Game,
    pub outbox: Outbox,
    pub alerts: Alerts,
    pub player: Player,
    /// The yes-or-no question that the next command answers.
    pub question: Option<Question>,
    /// A move that was entered out of turn, and is tried when the turn comes.
    pub premove: Option<String>,
    /// Whether a draw offer will go with the next move.
    pub is_offering_draw: bool,
    pub hint_squares: Vec<Square>,
    pub review: Option<Review>,
    /// Whether a background task is working on the last command.
    pub is_task_running: bool,
    pub has_quit: bool,
    pub has_refused_a_move: bool,
    pub input_mode: InputMode,
    links: Option<Links>,
    pawn_check: PawnCheck,
    is_resumed: bool,
    is_flipped: bool,
    /// Whether the seats are held by a player's token, which can be revoked.
    is_players: bool,
    /// Whether the guest's seat has only been offered.
    is_challenged: bool,
    /// Whether this is an earlier game of its series, which was opened to be looked at.
    stays_at_game: bool,
    /// Whether the next game of the series, or the outcome of an answered challenge, has yet to arrive.
    awaits_update: bool,
    queued_commands: VecDeque<Command>,
    messages: Vec<Message>,
    effects: VecDeque<Effect>,
}

impl Controller {
    pub fn new(game: Game, setup: Setup) -> Controller {
        let mut controller = Controller {
            stays_at_game: setup.stays_at_game && game.terms.next.is_some(),
            game,
            player: Player::new(setup.me.as_ref()),
            outbox: Outbox::default(),
            alerts: Alerts::default(),
            question: None,
            premove: None,
            is_offering_draw: false,
            hint_squares: Vec::new(),
            review: None,
            is_task_running: false,
            has_quit: false,
            has_refused_a_move: false,
            input_mode: setup.input_mode,
            links: setup.links,
            pawn_check: PawnCheck { commitment: setup.commitment, my_pick: None },
            is_resumed: setup.is_resumed,
            is_flipped: false,
            is_players: setup.me.is_some(),
            is_challenged: setup.is_challenged,
            awaits_update: false,
            queued_commands: VecDeque::new(),
            messages: Vec::new(),
            effects: VecDeque::new(),
        };
        controller.introduce(if setup.is_resumed { "Your game goes on" } else { "New game" });
        controller.save_progress();
        controller
    }

    /// Copies the state that is kept between series from the previous controller.
    pub fn take_over_from(&mut self, previous: Controller) {
        self.queued_commands = previous.queued_commands;
        self.has_refused_a_move = previous.has_refused_a_move;
        self.player.mutes_stickers |= previous.player.mutes_stickers && !self.is_players;
    }

    /// Queues a command. Commands run in order, each once the one before has its answer.
    pub fn enter(&mut self, command: Command) {
        self.queued_commands.push_back(command);
    }

    /// Runs queued work until it needs I/O. The caller performs that effect and calls again, until it gets `None`.
    pub fn next_effect(&mut self) -> Option<Effect> {
        while self.effects.is_empty() && !self.is_busy() && !self.has_quit {
            if let Some(next) = self.next_game().filter(|_| !self.has_pending_work()) {
                self.awaits_update = true;
                self.effects.push_back(Effect::FollowGame(next));
            } else if let Some(premove) = self.take_due_premove() {
                self.play(&premove);
            } else {
                let command = self.queued_commands.pop_front()?;
                self.run(command);
            }
        }
        self.effects.pop_front()
    }

    pub fn finish_task(&mut self, output: TaskOutput) {
        self.is_task_running = false;
        match output {
            TaskOutput::Message(message) => self.show(message),
            TaskOutput::Hint(hint) => self.give_hint(hint),
            TaskOutput::CheckedMove { action, reply } => self.play_checked(action, reply),
            TaskOutput::ChallengeAnswered => self.awaits_update = self.game.phase() == Phase::Waiting,
            TaskOutput::Muted(mutes) => {
                self.player.mutes_stickers = mutes;
                self.show(Message::notice(if mutes {
                    "Stickers and phrases are muted. Type unmute to get them again."
                } else {
                    "You will get stickers and phrases."
                }));
            }
            TaskOutput::Review { report, review } => {
                self.review = Some(*review);
                self.show(Message::page(Topic::Review, report));
            }
        }
    }

    /// Gives the alerts that have become due. Call it after every event, and as time passes.
    pub fn check_alerts(&mut self) {
        self.messages.extend(self.alerts.poll(&self.game));
        // A script's output must not depend on what happens in other games.
        let reminder = self.player.new_reminder(&self.game).filter(|_| self.input_mode == InputMode::Interactive);
        self.messages.extend(reminder.map(|text| Message { text, kind: MessageKind::Aside }));
    }

    pub fn show(&mut self, message: Message) {
        self.messages.push(message);
    }

    pub fn refuse(&mut self, text: impl Into<String>) {
        self.show(Message::refusal(text));
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }

    /// Whether the last command still awaits its answer.
    pub fn has_pending_work(&self) -> bool {
        !self.outbox.queue.is_empty() || self.is_task_running || self.awaits_update
    }

    /// Whether further commands wait for that answer. During an outage they do not, since it may take long.
    pub fn is_busy(&self) -> bool {
        self.has_pending_work() && self.outbox.outage().is_none()
    }

    /// The side at the bottom of the board.
    pub fn orientation(&self) -> Color {
        let own = self.game.you().and_then(|you| self.game.color_of(you)).unwrap_or(Color::White);
        if self.is_flipped { !own } else { own }
    }

    /// The link for the second player, while that seat is free.
    pub fn invitation(&self) -> Option<Invitation> {
        self.links.as_ref()?.invitation(&self.game)
    }

    /// How the game stands, in sentences.
    pub fn status(&self) -> Vec<String> {
        queries::status(&self.game, self.links.as_ref())
    }

    /// Whether the seats were a player's, whose token has been revoked.
    fn has_signed_out(&self) -> bool {
        self.is_players && self.game.seats.is_empty()
    }

    /// The game of the series to go on to.
    fn next_game(&self) -> Option<GameId> {
        self.game.terms.next.clone().filter(|_| !self.stays_at_game)
    }

    fn run(&mut self, command: Command) {
        // Any command closes an open question, and only a yes confirms it.
        let question = self.question.take();
        match command {
            Command::Game(GameCommand::Rematch) if self.stays_at_game => self.stays_at_game = false,
            Command::Game(command) => self.run_game_command(command),
            Command::Query(query) => self.show(queries::answer(query, &self.game, self.links.as_ref(), &self.alerts)),
            Command::Confirm { is_yes } => match question {
                Some(question) if is_yes => self.send(vec![question.action]),
                Some(_) => self.show(Message::notice("The game goes on.")),
                None if self.is_challenged => {
                    self.run_game_command(GameCommand::Answer { accepts: is_yes, which: None })
                }
                None => self.carry_out(actions::answer_offer(&self.game, is_yes, None)),
            },
            Command::Flip => {
                self.is_flipped = !self.is_flipped;
                self.show(Message::status(format!("{} is at the bottom.", self.orientation())));
            }
            Command::Review(_) if self.game.phase() != Phase::Over => {
                self.refuse("A game can be reviewed once it is over.")
            }
            Command::Review(chosen) => {
                let opponent = self.game.details.bot.as_ref().and_then(|bot| Level::new(bot.level?));
                self.effects.push_back(Effect::Review { chosen, opponent })
            }
            Command::Pgn => self.effects.push_back(Effect::FetchPgn),
            Command::Save(file) => {
                let file = file.unwrap_or(format!("touchmove-{}.pgn", self.game.details.id));
                self.effects.push_back(Effect::SavePgn(file));
            }
            Command::New => self.start_local(NewGame::default()),
            Command::Computer(computer, opening) => self.start_local(NewGame { opening, ..computer.new_game() }),
            Command::ListGames => self.effects.push_back(Effect::ListGames),
            Command::Open(number) => self.effects.push_back(Effect::OpenListed(number)),
            Command::ListOpponents => self.effects.push_back(Effect::ListOpponents),
            Command::Challenge(opponent) => self.challenge(opponent),
            Command::Mute(mutes) => self.effects.push_back(Effect::Mute(mutes)),
            Command::WhoAmI => self.effects.push_back(Effect::ShowSignIns),
            Command::Invalid(usage) => self.refuse(usage),
            Command::Quit => self.has_quit = true,
        }
    }

    fn run_game_command(&mut self, command: GameCommand) {
        let lacks_seat = self.is_challenged || self.has_signed_out();
        self.has_refused_a_move |= lacks_seat && matches!(command, GameCommand::Move(_));
        self.carry_out(if self.is_challenged {
            actions::answer_challenge(&command, &self.game)
        } else {
            actions::decide(command, &self.game, self.alerts.may_claim_game(&self.game))
        });
    }

    fn carry_out(&mut self, decision: Decision) {
        match decision {
            Decision::Send(actions) => self.send(actions),
            Decision::Confirm(question) if self.input_mode == InputMode::Script => self.send(vec![question.action]),
            Decision::Confirm(question) => {
                self.show(Message::status(&question.text));
                self.question = Some(question);
            }
            Decision::Refuse(reason) => self.refuse(reason),
            Decision::Move(text) => self.enter_move(text),
            Decision::ToggleDrawOffer => {
                self.is_offering_draw = !self.is_offering_draw;
                self.show(Message::notice(if self.is_offering_draw {
                    "You will offer a draw with your next move."
                } else {
                    "You will not offer a draw."
                }));
            }
            Decision::AnswerChallenge(answer) => self.effects.push_back(Effect::AnswerChallenge(answer)),
            Decision::FetchHint(seat) => {
                self.effects.push_back(Effect::FetchHint { seat, position: self.game.position() })
            }
        }
    }

    fn own_clock(&self) -> Option<ClockRequest> {
        self.game.time_control(*self.game.seats.first()?).map(Into::into)
    }

    /// Challenges a recent opponent to a game with this one's clock or days.
    fn challenge(&mut self, opponent: String) {
        let days = self.game.details.days.map(|days| ClockRequest { days: Some(days.into()), ..Default::default() });
        let (color, clock) = (self.input_mode.default_color(), days.or(self.own_clock()));
        self.effects.push_back(Effect::Challenge { opponent, game: NewGame { color, clock, ..NewGame::default() } });
    }

    /// Starts a game on this computer, with this game's clock and the names of the players here.
    fn start_local(&mut self, opponent: NewGame) {
        let mut players = self.game.seats.iter().map(|&seat| &self.game.details.players[seat]);
        let (first, second) = (players.next(), players.next());
        let game = NewGame {
            color: self.input_mode.default_color(),
            name: first.and_then(|player| player.name.clone()),
            clock: self.own_clock(),
            ..opponent
        };
        self.effects.push_back(Effect::StartLocal { game, guest_name: second.and_then(|player| player.name.clone()) });
    }
}
