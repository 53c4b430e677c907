//! The computer opponents: our own levels, and the host's engines.

mod command;
mod engine;
mod error;
mod options;
mod process;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use engine::EngineConfig;
use engine::ExternalEngine;
pub use error::{BotChoiceError, BotStartError, EngineError};
use rand::seq::IndexedRandom;
use touchmove_engine::{
    FIRST_LEVEL_TO_RESIGN, KnownOpening, Level, offers_draw, resigns, time_for_move, welcomes_draw,
};
use touchmove_protocol::{BotFailure, BotLevel, BotList, BotOpening, Color, ColorChoice, FollowingPlace, NewGame};
use touchmove_rules::{Move, Position};
use touchmove_session::{Bot, BotKind, BotReply, BotTurn, FIRST_PLACE, checked_place, level_at};

use crate::compute::{Pool, ShouldStop};

/// The shares of its time that a bot takes to accept a draw, and to play a move of the chosen opening.
const DRAW_HESITATION: f32 = 0.3;
const OPENING_HESITATION: f32 = 0.2;
/// The same in a small game, where a child must see its own move land first.
const SMALL_GAME_HESITATION: f32 = 0.3;
/// With less time for its move, a bot does not stop to think of resigning or of offering a draw.
const MIN_TIME_TO_REFLECT: Duration = Duration::from_millis(250);

pub struct Bots {
    pool: Arc<Pool>,
    engines: Vec<Arc<ExternalEngine>>,
}

impl Bots {
    /// Starts each engine now, so that a wrong command fails at start-up and not in a game.
    pub async fn start(configs: &[EngineConfig], pool: Arc<Pool>) -> Result<Bots, BotStartError> {
        let mut engines: Vec<Arc<ExternalEngine>> = Vec::new();
        for config in configs {
            let failed = |error| BotStartError { command: config.command.clone(), error };
            let engine = ExternalEngine::start(config).await.map_err(failed)?;
            if engines.iter().any(|other| other.name == engine.name) {
                return Err(failed(EngineError::SameName(engine.name)));
            }
            engines.push(Arc::new(engine));
        }
        Ok(Bots { pool, engines })
    }

    pub fn list(&self, following: FollowingPlace) -> BotList {
        let describe_opening = |KnownOpening { name, color, lines }| BotOpening { name, color: color.into(), lines };
        BotList {
            levels: Level::all().map(describe_level).collect(),
            engines: self.engines.iter().map(|engine| engine.name.clone()).collect(),
            following,
            openings: KnownOpening::all().map(describe_opening).collect(),
        }
    }

    /// The opponent that a new game asks for, if any, but without its opening.
    ///
    /// `remembered` is where the following level stands for the host.
    pub fn requested_bot(&self, request: &NewGame, remembered: FollowingPlace) -> Result<Option<Bot>, BotChoiceError> {
        let no_such_level = || BotChoiceError::NoSuchLevel { highest: Level::all().count() - 1 };
        let (follows, may_resign) = (request.wants_following(), request.may_resign == Some(true));
        let chosen = request.bot.map(|number| FollowingPlace { level: number.into(), ..FIRST_PLACE });
        let place = checked_place(request.follows_from.filter(|_| follows).or(chosen).unwrap_or(remembered))
            .ok_or_else(no_such_level)?;
        let kind = match (follows || chosen.is_some(), &request.engine) {
            (false, None) if request.odds.is_some() => return Err(BotChoiceError::OddsWithoutBot),
            (false, None) if request.opening.is_some() || may_resign => return Err(BotChoiceError::OptionWithoutBot),
            (false, None) => return Ok(None),
            (true, Some(_)) => return Err(BotChoiceError::BotAndEngine),
            (true, None) => BotKind::Level(level_at(place).number()),
            (false, Some(name)) => {
                let is_chess960 = |fen: &String| fen.parse().is_ok_and(|start: Position| start.is_chess960());
                let needs_chess960 = request.chess960 == Some(true) || request.fen.as_ref().is_some_and(is_chess960);
                let engine = self.engine(name).ok_or(BotChoiceError::NoSuchEngine)?;
                if needs_chess960 && !engine.plays_chess960 {
                    return Err(BotChoiceError::NoChess960);
                }
                BotKind::Engine(name.clone())
            }
        };
        Ok(Some(Bot { odds: request.odds, following: follows.then_some(place), may_resign, ..Bot::new(kind) }))
    }

    /// Takes as long as a person might. `None` means that the search failed here, and the caller should try again.
    pub async fn reply(&self, turn: BotTurn) -> Option<BotReply> {
        let (began, time) = (Instant::now(), time_for_move(&turn.game, turn.now));
        let (reply, hesitation) = self.decide(turn, began, time).await?;
        tokio::time::sleep_until((began + time.mul_f32(hesitation)).into()).await;
        Some(reply)
    }

    /// The reply, and the share of `time` to take over it.
    async fn decide(&self, turn: BotTurn, began: Instant, time: Duration) -> Option<(BotReply, f32)> {
        let Some(game) = turn.game.to_chess() else {
            let (level, position) = (turn.level?, *turn.game.position());
            if level.resigns_small_game(&position) {
                return Some((BotReply::Resign, SMALL_GAME_HESITATION));
            }
            let search =
                move |should_stop: ShouldStop| level.choose_in_small_game(&position, rand::random(), should_stop);
            let chosen = self.pool.run(began + time, search).await.flatten()?;
            return Some((BotReply::Move(chosen), SMALL_GAME_HESITATION));
        };
        let (now, halfway) = (turn.now, began + time / 2);
        if let Some(draw) = turn.draw {
            let game = game.clone();
            if self.pool.run(halfway, move |_| welcomes_draw(&game)).await? {
                return Some((draw, DRAW_HESITATION));
            }
        }
        // The host has asked for these moves, so even a line that loses is played to its end.
        if let Ok(&(chosen, _)) = turn.opening_moves.choose_weighted(&mut rand::rng(), |&(_, weight)| weight) {
            return Some((BotReply::Move(chosen), OPENING_HESITATION));
        }
        let mut play: fn(Move) -> BotReply = BotReply::Move;
        if turn.may_resign && time >= MIN_TIME_TO_REFLECT {
            let game = game.clone();
            match self.pool.run(halfway, move |_| (resigns(&game, now), offers_draw(&game, now))).await? {
                (true, _) => return Some((BotReply::Resign, 1.0)),
                // It does not answer the host's offer with one of its own.
                (_, true) if turn.draw.is_none() => play = BotReply::MoveAndOfferDraw,
                _ => {}
            }
        }
        let missing = Some((BotReply::Failed(BotFailure::Missing), 0.0));
        match &turn.kind {
            BotKind::Level(_) => {
                let Some(level) = turn.level else { return missing };
                let search = move |should_stop: ShouldStop| level.choose(&game, rand::random(), should_stop);
                let choice = self.pool.run(began + time, search).await.flatten()?;
                Some((play(choice.chosen), choice.hesitation))
            }
            BotKind::Engine(name) => {
                let Some(engine) = self.engine(name) else { return missing };
                Some((engine.choose(game, now, time).await.map_or_else(BotReply::Failed, play), 0.0))
            }
        }
    }

    fn engine(&self, name: &str) -> Option<&Arc<ExternalEngine>> {
        self.engines.iter().find(|engine| engine.name == name)
    }
}

/// The host's colour against a double of somebody's games with `color`. Refuses what a double decides by itself.
pub fn color_against_double(request: &NewGame, color: Color) -> Result<ColorChoice, BotChoiceError> {
    let host = if color == Color::White { ColorChoice::Black } else { ColorChoice::White };
    let options = [
        ("bot", request.bot.is_some()),
        ("engine", request.engine.is_some()),
        ("follows", request.wants_following()),
        ("opening", request.opening.is_some()),
        ("fen", request.fen.is_some()),
        ("color", request.color.is_some_and(|asked| asked != host)),
    ];
    let asked = options.into_iter().find(|&(_, is_asked)| is_asked);
    asked.map_or(Ok(host), |(option, _)| Err(BotChoiceError::NotWithDouble { option }))
}

fn describe_level(level: Level) -> BotLevel {
    BotLevel {
        level: level.number(),
        name: level.name(),
        description: level.description(),
        rating: level.rating(),
        may_resign: level.number() >= FIRST_LEVEL_TO_RESIGN,
    }
}
