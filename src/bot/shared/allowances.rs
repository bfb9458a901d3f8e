//! How often one person may do each costly thing. Moves have no limit.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::model::UserId;
use crate::runtime::time::Instant;

/// With this many allowances in use, a newcomer waits until one is whole again.
const MOST_TRACKED: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cost {
    Challenge,
    Upload,
    Gif,
    Review,
    Hint,
    Share,
    Forget,
    Remark,
    Pointer,
    Standings,
    Export,
    Link,
    Holiday,
}

impl Cost {
    /// Returns how many may be used at once, and how soon each comes back.
    fn allowance(self) -> (u32, Duration) {
        let (burst, seconds) = match self {
            Cost::Challenge => (20, 15),
            Cost::Upload => (25, 15),
            Cost::Gif | Cost::Export => (4, 20),
            // All members share the 2,000 profiles that Lichess gives in a day.
            Cost::Link => (15, 300),
            // Each holiday that begins pings every opponent.
            Cost::Holiday => (8, 3600),
            Cost::Review => (5, 60),
            Cost::Share => (6, 10),
            Cost::Forget | Cost::Pointer => (2, 60),
            Cost::Hint | Cost::Remark | Cost::Standings => (20, 3),
        };
        (burst, Duration::from_secs(seconds))
    }
}

/// Each allowance in use is kept with the time at which it will be whole again.
#[derive(Default)]
pub struct Allowances(Mutex<HashMap<(UserId, Cost), Instant>>);

impl Allowances {
    /// Uses up one of an allowance, or says how long until there is one.
    pub fn spend(&self, user: UserId, cost: Cost, now: Instant) -> Result<(), Duration> {
        let (burst, each) = cost.allowance();
        let mut tracked = self.0.lock();
        if tracked.len() == tracked.capacity() || tracked.len() >= MOST_TRACKED {
            tracked.retain(|_, whole| *whole > now);
        }
        let whole = match tracked.get(&(user, cost)) {
            Some(&whole) => whole.max(now) + each,
            None if tracked.len() >= MOST_TRACKED => return Err(each),
            None => now + each,
        };
        let wait = (whole - now).saturating_sub(each * burst);
        if !wait.is_zero() {
            return Err(wait);
        }
        tracked.insert((user, cost), whole);
        Ok(())
    }

    /// Gives back one that was spent on something that then did not happen.
    pub fn refund(&self, user: UserId, cost: Cost) {
        let mut tracked = self.0.lock();
        tracked
            .entry((user, cost))
            .and_modify(|whole| *whole = whole.checked_sub(cost.allowance().1).unwrap_or(*whole));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::time;

    #[test]
    fn an_allowance_is_one_persons_and_comes_back_with_time() {
        let (allowances, start, ann) = (Allowances::default(), time::now(), UserId(1));
        let after = |seconds| start + Duration::from_secs(seconds);
        assert_eq!((0..9).filter(|_| allowances.spend(ann, Cost::Gif, start).is_ok()).count(), 4);
        assert_eq!(allowances.spend(ann, Cost::Gif, after(5)), Err(Duration::from_secs(15)));
        assert_eq!(
            (allowances.spend(UserId(2), Cost::Gif, start), allowances.spend(ann, Cost::Review, start)),
            (Ok(()), Ok(()))
        );
        assert_eq!([20, 20].map(|time| allowances.spend(ann, Cost::Gif, after(time)).is_ok()), [true, false]);
        allowances.refund(ann, Cost::Gif);
        assert_eq!([20, 20].map(|time| allowances.spend(ann, Cost::Gif, after(time)).is_ok()), [true, false]);
    }

    #[test]
    fn people_are_forgotten_once_their_allowance_is_whole() {
        let (allowances, start) = (Allowances::default(), time::now());
        for second in 0..10_000 {
            allowances.spend(UserId(second), Cost::Challenge, start + Duration::from_secs(second)).unwrap();
        }
        assert!(allowances.0.lock().capacity() < 200);
    }
}
