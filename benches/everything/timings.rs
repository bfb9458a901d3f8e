//! What one scene has measured at one size.

use std::collections::{BTreeMap, BTreeSet};

/// An act counts with the median of so many of its last repeats. Those before them have built the scene.
const COUNTED: usize = 5;

/// A cost is in milliseconds of the bot's CPU.
#[derive(Clone, Copy)]
pub struct Cost {
    /// This much is spent until the person sees something, if only that the bot is thinking.
    pub first: f64,
    /// This much is spent until the bot is idle again.
    pub total: f64,
}

/// An act is named as `/games`, `typing /move move`, `[resign]` or `sachmat export`. A note in brackets may follow.
#[derive(Default)]
pub struct Timings {
    costs: BTreeMap<String, Vec<Cost>>,
    /// The bot has offered these acts, which must all be timed in some scene.
    pub offered: BTreeSet<String>,
}

pub fn without_note(act: &str) -> &str {
    act.split_once(" (").map_or(act, |(name, _)| name)
}

impl Timings {
    pub fn add(&mut self, act: &str, cost: Cost) {
        self.costs.entry(act.to_owned()).or_default().push(cost);
    }

    pub fn acts(&self) -> impl Iterator<Item = &str> {
        self.costs.keys().map(String::as_str)
    }

    pub fn has(&self, act: &str) -> bool {
        self.costs.contains_key(act)
    }

    pub fn cost(&self, act: &str) -> Option<Cost> {
        let costs = self.costs.get(act)?;
        let median = |part: fn(&Cost) -> f64| {
            let mut values = Vec::from_iter(costs.iter().rev().take(COUNTED).map(part));
            values.sort_by(f64::total_cmp);
            values[(values.len() - 1) / 2]
        };
        Some(Cost { first: median(|cost| cost.first), total: median(|cost| cost.total) })
    }
}
