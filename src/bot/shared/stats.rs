//! What the bot has done since its last report, and since it started.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// Answers are counted in buckets that double, from 1 ms to 16 s.
const BUCKETS: usize = 15;

#[derive(Default)]
pub struct Stats {
    moves: AtomicU64,
    errors: AtomicU64,
    answers: [AtomicU64; BUCKETS],
    totals: Totals,
}

struct Totals {
    moves: Counter,
    errors: Counter,
    unreadable: Counter,
    answers: Histogram,
}

impl Default for Totals {
    fn default() -> Totals {
        let [moves, errors, unreadable] = std::array::from_fn(|_| Counter::default());
        Totals { moves, errors, unreadable, answers: Histogram::new(exponential_buckets(0.001, 2.0, BUCKETS as u16)) }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    pub interactions: u64,
    pub moves: u64,
    pub errors: u64,
    /// The percentiles are upper bounds.
    pub p50_ms: u64,
    pub p99_ms: u64,
}

impl Stats {
    pub fn count_moves(&self, moves: u64) {
        self.moves.fetch_add(moves, Ordering::Relaxed);
        self.totals.moves.inc_by(moves);
    }

    pub fn count_error(&self) {
        self.errors.fetch_add(1, Ordering::Relaxed);
        self.totals.errors.inc();
    }

    pub fn count_unreadable(&self) {
        self.count_error();
        self.totals.unreadable.inc();
    }

    pub fn register(&self, registry: &mut Registry) {
        let Totals { moves, errors, unreadable, answers } = &self.totals;
        registry.register("moves", "Moves played and shown", moves.clone());
        registry.register("errors", "Interactions that failed, and posts that Discord did not take", errors.clone());
        registry.register("unreadable_interactions", "Interactions that could not be read", unreadable.clone());
        registry.register("answer_seconds", "From an interaction's arrival until its answer is taken", answers.clone());
    }

    /// Records the time from an interaction's arrival until Discord had taken its first answer.
    pub fn count_answer(&self, latency: Duration) {
        let bucket = (latency.as_millis() + 1).next_power_of_two().ilog2() as usize;
        self.answers[bucket.min(BUCKETS - 1)].fetch_add(1, Ordering::Relaxed);
        self.totals.answers.observe(latency.as_secs_f64());
    }

    pub fn take(&self) -> Summary {
        let take = |counter: &AtomicU64| counter.swap(0, Ordering::Relaxed);
        let answers = self.answers.each_ref().map(take);
        let interactions: u64 = answers.iter().sum();
        let percentile = |percent: u64| {
            let reaches = |&bucket: &usize| answers[..=bucket].iter().sum::<u64>() * 100 >= interactions * percent;
            (0..BUCKETS).find(reaches).filter(|_| interactions > 0).map_or(0, |bucket| 1 << bucket)
        };
        Summary {
            interactions,
            moves: take(&self.moves),
            errors: take(&self.errors),
            p50_ms: percentile(50),
            p99_ms: percentile(99),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_covers_what_came_since_the_last() {
        let stats = Stats::default();
        for milliseconds in [3; 90].into_iter().chain([100; 10]) {
            stats.count_answer(Duration::from_millis(milliseconds));
        }
        stats.count_moves(1);
        assert_eq!(stats.take(), Summary { interactions: 100, moves: 1, errors: 0, p50_ms: 4, p99_ms: 128 });
        assert_eq!(stats.take(), Summary { interactions: 0, moves: 0, errors: 0, p50_ms: 0, p99_ms: 0 });
    }
}
