//! What the bot asked for, and which rules it broke. It holds no token.

use std::collections::VecDeque;
use std::fmt;

use super::{Aim, Clock, Route};
use crate::playground::protocol::{Id, Refusal};
use crate::runtime::time::Instant;

const KEPT_REQUESTS: usize = 10_000;
const KEPT_VIOLATIONS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub route: Route,
    /// The channel is known only if the request's path names one.
    pub channel: Option<Id>,
    /// A request is timed when it is answered, or left to hang.
    pub at: Instant,
    /// There is no HTTP status on the gateway, or for a request left to hang.
    pub status: Option<u16>,
}

/// A violation is something that a correct bot never does. Trouble that a test staged is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub route: Route,
    /// The code is Discord's error code, or the gateway's close code.
    pub code: u32,
    pub reason: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {} ({})", self.route, self.reason, self.code)
    }
}

pub struct Journal {
    clock: Clock,
    /// Only the latest requests are kept.
    pub requests: VecDeque<Request>,
    /// Only the earliest violations are kept, since they tend to explain the rest.
    pub violations: Vec<Violation>,
}

impl Journal {
    pub fn new(clock: Clock) -> Self {
        Self { clock, requests: VecDeque::new(), violations: Vec::new() }
    }

    pub fn note(&mut self, aim: impl Into<Aim>, status: Option<u16>) {
        let Aim { route, channel } = aim.into();
        if self.requests.len() == KEPT_REQUESTS {
            self.requests.pop_front();
        }
        self.requests.push_back(Request { route, channel, at: self.clock.now(), status });
    }

    pub fn note_refusal(&mut self, route: Route, refusal: &Refusal) {
        if refusal.is_breach {
            self.blame(Violation { route, code: refusal.code, reason: refusal.reason.clone() });
        }
    }

    pub fn blame(&mut self, violation: Violation) {
        tracing::warn!("the bot broke a rule of Discord's: {violation}");
        if self.violations.len() < KEPT_VIOLATIONS {
            self.violations.push(violation);
        }
    }
}
