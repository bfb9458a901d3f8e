//! Whether one shard's connection is alive.
//!
//! serenity finds a dead link only at its next heartbeat, up to 82 seconds later, and does not publish that it is
//! resuming. A live clock must not run that long, so a quiet shard is then sent a heartbeat of our own. Discord's
//! documentation discourages that, and if it goes unanswered from the first, serenity's must do.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::link::{Link, Need};
use crate::runtime::time::Instant;

/// This makes twenty frames a minute, of the 120 that Discord allows. Deadlines may ask for up to sixty.
const PROBE_EVERY: Duration = Duration::from_secs(3);
const LEAST_GAP: Duration = Duration::from_secs(1);
/// A shard is down after the short silence while we send heartbeats, and after the long one with serenity's alone.
const SHORT_SILENCE: Duration = Duration::from_secs(5);
const LONG_SILENCE: Duration = Duration::from_secs(100);
/// By now serenity would have made a new connection itself, if its task were still there.
const HOPELESS: Duration = Duration::from_secs(120);
/// The limit is in probes, not seconds, so that a process that was suspended does not blame the gateway.
const MOST_UNANSWERED: u32 = 4;
const TRY_AGAIN: Duration = Duration::from_hours(6);

/// Probes are our extra heartbeats. What Discord does with them holds for all shards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Probes {
    #[default]
    Untried,
    Answered,
    /// They seemed ignored at this instant. A link that died at the first try looks the same, so they are tried again.
    Ignored(Instant),
}

/// serenity and the event handlers report this of a shard.
#[derive(Clone, Copy)]
pub(super) struct ShardStatus {
    pub is_connected: bool,
    /// The latency runs from serenity's last heartbeat to the last answer to any, so a change is a sign of life.
    pub latency: Option<Duration>,
    pub last_event: Option<Instant>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Remedy {
    Wait,
    Probe,
    Restart,
}

pub(super) struct Liveness {
    latency: Option<Duration>,
    heard: Instant,
    /// Up to this instant, a short silence did not matter.
    relaxed: Instant,
    probed: Instant,
    unanswered: u32,
}

impl Liveness {
    pub fn new(now: Instant) -> Liveness {
        Liveness { latency: None, heard: now, relaxed: now, probed: now, unanswered: 0 }
    }

    pub fn last_heard(&self) -> Instant {
        self.heard
    }

    pub fn observe(&mut self, status: ShardStatus, need: Need, probes: &mut Probes, now: Instant) -> (Link, Remedy) {
        if status.latency != self.latency && status.latency.is_some() {
            // An answer to serenity's own takes a round trip, and one to ours comes ever longer after serenity's.
            if status.latency > Some(self.latency.unwrap_or_default() + LEAST_GAP) && self.unanswered > 0 {
                *probes = Probes::Answered;
            }
            self.heard = now;
            self.unanswered = 0;
        }
        self.latency = status.latency;
        if let Some(event) = status.last_event.filter(|&event| event > self.heard) {
            self.heard = event;
            self.unanswered *= u32::from(*probes == Probes::Untried);
        }
        if matches!(*probes, Probes::Ignored(since) if now - since > TRY_AGAIN) {
            *probes = Probes::Untried;
        }
        let is_close = need.is_live && !matches!(probes, Probes::Ignored(_));
        if !is_close {
            self.relaxed = now;
        }
        let is_silent = now - self.heard > LONG_SILENCE || now - self.heard.max(self.relaxed) > SHORT_SILENCE;
        let link = match status.is_connected && !is_silent {
            true if is_close => Link::Up(self.heard),
            // No fresher sign can be had.
            true => Link::Up(now),
            false => Link::Down(self.heard),
        };
        (link, self.remedy(is_close, need, probes, now))
    }

    fn remedy(&mut self, is_close: bool, need: Need, probes: &mut Probes, now: Instant) -> Remedy {
        if now - self.heard > HOPELESS {
            return Remedy::Restart;
        }
        let is_awaited = need.wants_sign > Some(self.heard.max(self.probed));
        // Probes are first tried while events still come, or the first might go to a dead link and pass for ignored.
        let quiet_since = if *probes == Probes::Untried { self.probed } else { self.heard.max(self.probed) };
        let is_due = now - quiet_since >= PROBE_EVERY || (is_awaited && now - self.probed >= LEAST_GAP);
        if !is_close || !is_due {
            return Remedy::Wait;
        }
        self.probed = now;
        self.unanswered += 1;
        match *probes {
            _ if self.unanswered <= MOST_UNANSWERED => Remedy::Probe,
            Probes::Answered => {
                // Perhaps Discord has only stopped answering probes, which the new connection will show.
                *probes = Probes::Untried;
                Remedy::Restart
            }
            Probes::Untried | Probes::Ignored(_) => {
                tracing::warn!(
                    "Discord answers no extra heartbeat, so a dead connection will take up to 100 s to notice"
                );
                *probes = Probes::Ignored(now);
                Remedy::Wait
            }
        }
    }
}
