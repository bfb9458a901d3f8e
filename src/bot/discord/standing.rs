//! How the bot stands with Discord, going by the answers to its requests.

use std::collections::VecDeque;
use std::time::Duration;

use super::error::RestError;
use crate::runtime::time::Instant;

/// Discord bans an address that gets 10,000 of these within [`BAN_SPAN`].
const STRIKES: [u16; 3] = [401, 403, 429];
const BAN_SPAN: Duration = Duration::from_secs(10 * 60);
/// After this many, only interactions are answered, and after twice as many nothing is sent. So two processes can
/// share an address.
const MOST_STRIKES: usize = 2000;
/// The token is dead once every request that carries it has had a 401 for this long, and this many have.
const TOKEN_PATIENCE: Duration = Duration::from_secs(45);
const TOKEN_TRIES: u32 = 5;
/// Fewer requests that are shut out in a row may be one channel's own trouble.
const SHUT_OUT_TRIES: u32 = 3;

/// The record says when Discord last answered a request, and when one last failed through Discord's trouble.
#[derive(Clone, Copy)]
pub struct Record {
    pub answered: Instant,
    pub failed: Option<Instant>,
}

/// A request carries the bot's token, or is let in by an interaction's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Bot,
    Interaction,
}

pub(super) struct Standing {
    pub record: Record,
    /// Each of [`STRIKES`] has its count since the start.
    pub totals: [(u16, u64); 3],
    strikes: VecDeque<Instant>,
    shut_out: u32,
    /// The bot's token was rejected first and last at these instants, and so many times, with no other answer between.
    rejected: Option<(Instant, Instant, u32)>,
}

impl Standing {
    pub fn new(now: Instant) -> Standing {
        Standing {
            record: Record { answered: now, failed: None },
            totals: STRIKES.map(|status| (status, 0)),
            strikes: VecDeque::new(),
            shut_out: 0,
            rejected: None,
        }
    }

    /// Checks that a request would not risk a ban, or returns how long it would.
    pub fn admit(&mut self, pass: Pass, is_probe: bool, now: Instant) -> Result<(), Duration> {
        while self.strikes.pop_front_if(|&mut strike| now - strike >= BAN_SPAN).is_some() {}
        let most = if pass == Pass::Bot && !is_probe { MOST_STRIKES } else { 2 * MOST_STRIKES };
        let Some(&strike) = self.strikes.iter().nth_back(most - 1) else { return Ok(()) };
        // If even the watch may not ask, it must find an outage, or clocks would run.
        self.record.failed = Some(now);
        Err(strike + BAN_SPAN - now)
    }

    /// Counts an answer's status. A limit that others share with the bot is not held against it.
    pub fn count(&mut self, status: u16, is_shared: bool, now: Instant) {
        let Some((_, total)) = self.totals.iter_mut().find(|(counted, _)| *counted == status) else { return };
        *total += 1;
        if !is_shared {
            self.strikes.push_back(now);
            if self.strikes.len() == MOST_STRIKES {
                tracing::error!(
                    "Discord has refused {MOST_STRIKES} requests in ten minutes, so posts wait to avoid a ban"
                );
            }
        }
    }

    pub fn note(&mut self, pass: Pass, error: Option<&RestError>, now: Instant) {
        let is_shut_out = error.is_some_and(RestError::is_shut_out);
        if pass == Pass::Bot {
            let (first, _, tries) = self.rejected.unwrap_or((now, now, 0));
            let is_rejected = is_shut_out && error.and_then(RestError::status) == Some(401);
            self.rejected = is_rejected.then_some((first, now, tries.saturating_add(1)));
            self.shut_out = if is_shut_out { self.shut_out.saturating_add(1) } else { 0 };
        }
        match error {
            Some(error) if is_shut_out || error.is_inconclusive() => self.record.failed = Some(now),
            // A 429 does not count as an answer, since it may be a ban under which nobody could play.
            Some(error) if error.status() == Some(429) => {}
            // Interactions need no token, so their answers say nothing of whether the bot could post.
            _ if self.shut_out > 0 => {}
            _ => self.record.answered = now,
        }
    }

    pub fn is_shut_out(&self) -> bool {
        self.shut_out >= SHUT_OUT_TRIES
    }

    pub fn is_token_dead(&self) -> bool {
        self.rejected.is_some_and(|(first, last, tries)| tries >= TOKEN_TRIES && last - first >= TOKEN_PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::time;

    #[test]
    fn posts_stop_first_and_then_everything_well_short_of_the_ban() {
        let start = time::now();
        let mut standing = Standing::new(start);
        (0..20_000).for_each(|_| standing.count(429, true, start));
        for (pass, sent) in [(Pass::Bot, 2000), (Pass::Interaction, 4000)] {
            while standing.admit(pass, false, start).is_ok() {
                standing.count(403, false, start);
            }
            assert_eq!(standing.totals, [(401, 0), (403, sent), (429, 20_000)]);
            assert_eq!(standing.admit(Pass::Bot, true, start).is_ok(), pass == Pass::Bot);
        }
        assert_eq!(standing.admit(Pass::Bot, false, start + BAN_SPAN / 2), Err(BAN_SPAN / 2));
        assert_eq!(standing.admit(Pass::Bot, false, start + BAN_SPAN), Ok(()));
    }

    #[test]
    fn only_an_unbroken_run_of_401s_to_the_bots_own_token_shows_it_dead() {
        let is_dead = |pass, answer: fn(u64) -> (u16, u32)| {
            let start = time::now();
            let mut standing = Standing::new(start);
            (0..300).any(|second| {
                let (status, code) = answer(second);
                let error = RestError::refusal(status, format!(r#"{{"code":{code}}}"#).as_bytes(), None);
                standing.note(pass, Some(&error), start + Duration::from_secs(second));
                standing.is_token_dead()
            })
        };
        assert!(is_dead(Pass::Bot, |_| (401, 0)));
        assert!(!is_dead(Pass::Interaction, |_| (401, 0)));
        assert!(!is_dead(Pass::Bot, |_| (403, 40333)));
        assert!(!is_dead(Pass::Bot, |second| (if second % 40 == 0 { 503 } else { 401 }, 0)));
    }
}
