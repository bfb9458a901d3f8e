//! Trouble that a test stages for the bot.

use std::collections::HashMap;
use std::time::Duration;

use super::Route;
use crate::playground::protocol::Id;
use crate::runtime::time::Instant;

/// A fault is what happens to a request instead of the usual answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is refused with this HTTP status and Discord error code, and has no effect.
    Error { status: u16, code: u32 },
    /// It is refused with a 50035 that names this field, such as `embeds.0.title`.
    InvalidField(&'static str),
    /// A proxy refuses it with a 429 that gives the wait in a header alone.
    ProxyBusy(Duration),
    /// It is refused with a 429 that asks the bot to wait this long.
    RateLimit(Duration),
    /// It is refused with a 429 whose wait holds for all the bot's requests, except answers to interactions.
    GlobalRateLimit(Duration),
    /// It is served after this long.
    Delay(Duration),
    /// It is neither served nor answered.
    Hang,
    /// It takes effect, but the bot gets a 502: a careless retry does the thing twice.
    LostAnswer,
}

impl Fault {
    /// Returns a bare HTTP error, such as 500.
    pub fn status(status: u16) -> Self {
        Self::Error { status, code: 0 }
    }
}

#[derive(Default)]
pub struct Faults {
    /// These faults are still to come, in the order in which they were staged.
    staged: Vec<Staged>,
    /// Each numbered request that was held up is listed with the end of its delay, or with none if it hangs.
    held_up: HashMap<u64, Option<Instant>>,
}

struct Staged {
    aim: Aim,
    times: usize,
    fault: Fault,
}

/// An aim is a route, and the channel that a request's path names. A fault with no channel strikes in all.
#[derive(Clone, Copy)]
pub struct Aim {
    pub route: Route,
    pub channel: Option<Id>,
}

impl From<Route> for Aim {
    fn from(route: Route) -> Self {
        Self { route, channel: None }
    }
}

impl Faults {
    pub fn stage(&mut self, aim: Aim, times: usize, fault: Fault) {
        if times > 0 && aim.route != Route::GetGateway {
            self.staged.push(Staged { aim, times, fault });
        }
    }

    pub fn take(&mut self, request: Aim) -> Option<Fault> {
        let strikes = |aim: Aim| aim.route == request.route && aim.channel.is_none_or(|id| request.channel == Some(id));
        let staged = self.staged.iter_mut().find(|staged| strikes(staged.aim))?;
        let fault = staged.fault;
        staged.times -= 1;
        self.staged.retain(|staged| staged.times > 0);
        Some(fault)
    }

    pub fn hold_up(&mut self, request: u64, until: Option<Instant>) {
        self.held_up.insert(request, until);
    }

    pub fn holds_up(&self, request: u64, now: Instant) -> bool {
        self.held_up.get(&request).is_some_and(|until| until.is_none_or(|until| now < until))
    }

    pub fn is_empty(&self) -> bool {
        self.staged.is_empty()
    }

    pub fn clear(&mut self) {
        self.staged.clear();
    }
}
