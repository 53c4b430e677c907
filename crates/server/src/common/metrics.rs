//! The process's Prometheus metrics.

use std::{sync::LazyLock, time::Duration};

use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub connections: Gauge,
    pub sockets: Gauge,
    pub games_in_memory: Gauge,
    pub games_created: Counter,
    pub moves: Counter,
    pub refusals: Family<[(&'static str, &'static str); 1], Counter>,
    steps: Counter,
    failed_commits: Counter,
    commit_seconds: Histogram,
    registry: Registry,
}

impl Metrics {
    fn new() -> Metrics {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("touchmove");
        let all = &mut registry;
        Metrics {
            connections: add(all, "connections", "Open connections, sockets included", Gauge::default()),
            sockets: add(all, "sockets", "Open WebSockets", Gauge::default()),
            games_in_memory: add(all, "games_in_memory", "Games held in memory", Gauge::default()),
            games_created: add(all, "games_created", "Games created, rematches included", Counter::default()),
            moves: add(all, "moves", "Moves stored", Counter::default()),
            refusals: add(all, "refusals", "Requests refused, by code", Family::default()),
            steps: add(all, "steps", "Rows offered to the log", Counter::default()),
            failed_commits: add(all, "failed_commits", "Commits that failed or timed out", Counter::default()),
            commit_seconds: add(
                all,
                "commit_seconds",
                "Time for one commit",
                Histogram::new(exponential_buckets(0.00025, 2.0, 15)),
            ),
            registry,
        }
    }

    pub fn record_commit(&self, steps: usize, took: Duration, succeeded: bool) {
        self.steps.inc_by(steps as u64);
        self.failed_commits.inc_by(u64::from(!succeeded));
        self.commit_seconds.observe(took.as_secs_f64());
    }

    pub fn encode(&self) -> String {
        let mut out = String::new();
        text::encode(&mut out, &self.registry).expect("a string takes any text");
        out
    }
}
