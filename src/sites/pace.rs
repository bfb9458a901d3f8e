//! When a site must be left alone: after a 429, and before one of its quotas would be passed.

use std::collections::VecDeque;
use std::time::Duration;

use crate::model::sites::Site;
use crate::runtime::time::Instant;

const LONGEST_REST: Duration = Duration::from_secs(60 * 60);

/// Lichess allows one address only so much of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    Profiles,
    UsersInBatches,
    Challenges,
}

impl Quota {
    /// Returns how much is allowed, and in how many minutes.
    fn limits(self) -> &'static [(usize, u64)] {
        match self {
            Quota::Profiles => &[(2000, 24 * 60)],
            Quota::UsersInBatches => &[(6000, 10), (90_000, 24 * 60)],
            Quota::Challenges => &[(500, 10)],
        }
    }
}

#[derive(Default)]
pub struct Pace {
    rests_until: Option<Instant>,
    refusals_in_a_row: u32,
    /// Holds what each quota has been charged, oldest first.
    spent: [VecDeque<(Instant, usize)>; 3],
}

impl Pace {
    pub fn rest_left(&self, now: Instant) -> Option<Duration> {
        self.rests_until.filter(|&until| now < until).map(|until| until - now)
    }

    /// Begins the rest after a 429. Some of Lichess's limits outlast its minute, so each further one doubles it.
    pub fn rest(&mut self, site: Site, asked: Option<Duration>, now: Instant) -> Duration {
        let first = Duration::from_secs(if site == Site::Lichess { 60 } else { 10 });
        let rest = (first * (1 << self.refusals_in_a_row.min(9))).max(asked.unwrap_or_default()).min(LONGEST_REST);
        self.refusals_in_a_row += 1;
        self.rests_until = Some(now + rest);
        rest
    }

    pub fn note_answer(&mut self) {
        self.refusals_in_a_row = 0;
    }

    /// Charges a quota, or returns how long it is until the amount would fit.
    pub fn spend(&mut self, quota: Quota, amount: usize, now: Instant) -> Result<(), Duration> {
        let spent = &mut self.spent[quota as usize];
        let limits = quota.limits().iter().map(|&(most, minutes)| (most, Duration::from_secs(minutes * 60)));
        spent.retain(|&(then, _)| limits.clone().any(|(_, window)| now < then + window));
        let waits = limits.filter_map(|(most, window)| {
            let mut total = amount;
            let (then, _) = spent.iter().rfind(|(_, earlier)| {
                total += earlier;
                total > most
            })?;
            Some((*then + window).saturating_duration_since(now))
        });
        if let Some(wait) = waits.max().filter(|wait| !wait.is_zero()) {
            return Err(wait);
        }
        spent.push_back((now, amount));
        Ok(())
    }
}
