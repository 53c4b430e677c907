//! The computer opponents: our own levels, and the host's engines.

mod command;
mod engine;
mod error;
mod options;
mod process;

use std::{sync::Arc, time::Instant};

pub use engine::EngineConfig;
use engine::ExternalEngine;
pub use error::{BotChoiceError, BotStartError, EngineError};
use touchmove_engine::{Level, time_for_move, welcomes_draw};
use touchmove_protocol::{BotFailure, BotLevel, BotList, NewGame};
use touchmove_rules::Position;
use touchmove_session::{Bot, BotKind, BotReply, BotTurn};

use crate::compute::{Pool, ShouldStop};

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

    pub fn list(&self) -> BotList {
        BotList {
            levels: Level::all().map(describe_level).collect(),
            engines: self.engines.iter().map(|engine| engine.name.clone()).collect(),
        }
    }

    /// The opponent that a new game asks for, if any.
    pub fn requested_bot(&self, request: &NewGame) -> Result<Option<Bot>, BotChoiceError> {
        let kind = match (request.bot, &request.engine) {
            (None, None) if request.odds.is_none() => return Ok(None),
            (None, None) => return Err(BotChoiceError::OddsWithoutBot),
            (Some(_), Some(_)) => return Err(BotChoiceError::BotAndEngine),
            (Some(number), None) => {
                let highest = Level::all().count() - 1;
                let level = Level::new(number).ok_or(BotChoiceError::NoSuchLevel { highest })?;
                BotKind::Level(level.number())
            }
            (None, Some(name)) => {
                let is_chess960 = |fen: &String| fen.parse().is_ok_and(|start: Position| start.is_chess960());
                let needs_chess960 = request.chess960 == Some(true) || request.fen.as_ref().is_some_and(is_chess960);
                let engine = self.engine(name).ok_or(BotChoiceError::NoSuchEngine)?;
                if needs_chess960 && !engine.plays_chess960 {
                    return Err(BotChoiceError::NoChess960);
                }
                BotKind::Engine(name.clone())
            }
        };
        Ok(Some(Bot { kind, odds: request.odds }))
    }

    /// Takes as long as a person might. `None` means that the search failed here, and the caller should try again.
    pub async fn reply(&self, turn: BotTurn) -> Option<BotReply> {
        let (began, time) = (Instant::now(), time_for_move(&turn.game, turn.now));
        let pause = |share| tokio::time::sleep_until((began + time.mul_f32(share)).into());
        if let Some(draw) = turn.draw {
            let game = turn.game.clone();
            if self.pool.run(began + time / 2, move |_| welcomes_draw(&game)).await? {
                pause(0.3).await;
                return Some(draw);
            }
        }
        let missing = Some(BotReply::Failed(BotFailure::Missing));
        match &turn.kind {
            BotKind::Level(number) => {
                let Some(level) = Level::new(*number) else { return missing };
                let search = move |should_stop: ShouldStop| level.choose(&turn.game, rand::random(), should_stop);
                let choice = self.pool.run(began + time, search).await.flatten()?;
                pause(choice.hesitation).await;
                Some(BotReply::Move(choice.chosen))
            }
            BotKind::Engine(name) => {
                let Some(engine) = self.engine(name) else { return missing };
                Some(engine.choose(turn.game, turn.now, time).await.map_or_else(BotReply::Failed, BotReply::Move))
            }
        }
    }

    fn engine(&self, name: &str) -> Option<&Arc<ExternalEngine>> {
        self.engines.iter().find(|engine| engine.name == name)
    }
}

fn describe_level(level: Level) -> BotLevel {
    BotLevel { level: level.number(), name: level.name(), description: level.description(), rating: level.rating() }
}
