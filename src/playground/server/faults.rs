//! Trouble that a test stages for the bot.

use std::time::Duration;

use super::Route;

/// What happens to a request instead of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is refused with this HTTP status and Discord error code, and has no effect.
    Error { status: u16, code: u32 },
    /// It is refused with a 429 that asks the bot to wait this long.
    RateLimit(Duration),
    /// It is served after this long.
    Delay(Duration),
    /// It is neither served nor answered.
    Hang,
    /// It takes effect, but the bot gets a 502: a careless retry does the thing twice.
    LostAnswer,
}

impl Fault {
    /// A bare HTTP error, such as 500.
    pub fn status(status: u16) -> Self {
        Self::Error { status, code: 0 }
    }
}

/// The faults still to come, in the order they were staged.
#[derive(Default)]
pub struct Faults(Vec<(Route, usize, Fault)>);

impl Faults {
    pub fn stage(&mut self, route: Route, times: usize, fault: Fault) {
        if times > 0 && route != Route::GetGateway {
            self.0.push((route, times, fault));
        }
    }

    pub fn take(&mut self, route: Route) -> Option<Fault> {
        let (_, times, fault) = self.0.iter_mut().find(|(aim, ..)| *aim == route)?;
        let fault = *fault;
        *times -= 1;
        self.0.retain(|(_, times, _)| *times > 0);
        Some(fault)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
