//! Review and analysis, in a pool of their own and never of a game that is being played.

mod line;
mod reviews;
mod view;

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

pub use line::Line;
use reviews::Reviews;
use tokio::{sync::OnceCell, task::spawn_blocking};
use touchmove_engine::{Opening, analyse};
use touchmove_rules::Position;

use crate::{
    live::Games,
    pool::{MustEnd, Pool},
    problem::Problem,
    protocol::{Analysis, Reviewed, Spot},
};

/// The nodes of each effort. The page asks for one after another, so it has an answer at once and a good one soon.
const EFFORTS: [u64; 3] = [20_000, 250_000, 1_500_000];
const CANDIDATES: usize = 3;
/// In plies. Looking further would only take time.
const LONGEST_OPENING: usize = 40;
/// Trying a move or two from a game's position gives as much away as asking about it.
const GIVEAWAY_PLIES: usize = 3;
const ANALYSIS_TIME: Duration = Duration::from_secs(4);

pub struct Study {
    games: Arc<Games>,
    pool: Pool,
    reviews: Reviews,
    openings: OnceCell<()>,
}

impl Study {
    pub fn new(games: Arc<Games>) -> io::Result<Arc<Study>> {
        Ok(Arc::new(Study {
            games,
            pool: Pool::for_spare_cores()?,
            reviews: Reviews::default(),
            openings: OnceCell::new(),
        }))
    }

    pub async fn spot(&self, line: Line) -> Spot {
        self.load_openings().await;
        view::spot(&line)
    }

    pub async fn analyse(&self, line: Line, effort: usize) -> Result<Analysis, Problem> {
        self.load_openings().await;
        self.refuse_if_in_play(line.positions.iter().rev().take(GIVEAWAY_PLIES).copied().filter(is_secret).collect())
            .await?;
        let nodes = EFFORTS[effort.min(EFFORTS.len() - 1)];
        let think = move |must_end: MustEnd| {
            let found = analyse(line.start(), &line.moves, CANDIDATES, nodes, must_end);
            let is_final = effort >= EFFORTS.len() - 1 || found.is_empty();
            Analysis { candidates: found.iter().map(|found| view::candidate(line.end(), found)).collect(), is_final }
        };
        self.pool.run(Instant::now() + ANALYSIS_TIME, think).await.ok_or(Problem::Full("analyses"))
    }

    /// Starts the review of a game that this server has seen end, if need be, and waits a moment for news of it.
    pub async fn review(self: &Arc<Self>, line: Line) -> Result<Reviewed, Problem> {
        self.load_openings().await;
        Ok(view::reviewed(&line, &self.follow_review(line.key(), &line).await?))
    }

    /// The same for any moves, which may have been copied from a game in play.
    pub async fn review_imported(self: &Arc<Self>, line: Line) -> Result<Reviewed, Problem> {
        self.load_openings().await;
        let key = line.key();
        if !self.reviews.is_under_way(&key) {
            let (early, late) = line.positions.split_at(line.moves.len().min(LONGEST_OPENING));
            self.refuse_if_in_play(early.iter().filter(|position| is_secret(position)).chain(late).copied().collect())
                .await?;
        }
        Ok(view::reviewed(&line, &self.follow_review(key, &line).await?))
    }

    /// The first look-up builds the catalogue's index, which is too slow for a thread that serves sockets.
    async fn load_openings(&self) {
        self.openings.get_or_init(async || drop(spawn_blocking(|| Opening::of(&Position::default())).await)).await;
    }

    async fn refuse_if_in_play(&self, positions: Vec<Position>) -> Result<(), Problem> {
        if self.games.is_any_in_play(&positions).await { Err(Problem::InPlay) } else { Ok(()) }
    }
}

/// Named openings are in every book, and the games of a class would keep everybody from them.
fn is_secret(position: &Position) -> bool {
    Opening::of(position).is_none()
}
