//! The club's clock: it runs only while players can reach the bot, and has one alarm.

use std::time::Duration;

use tokio::sync::watch;

use crate::model::time::{Date, Moment, Now};
use crate::runtime::time::{self, Instant};

/// While a live game goes on, the clock's reading is saved this often, so a crash can give back no more.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(3);

/// The clock stops this long after it was last told that Discord answers, so a frozen process charges nobody.
const LEASE: Duration = Duration::from_secs(3);

/// The clock's needs decide how closely Discord is watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    /// A live game's clock is running.
    pub is_live: bool,
    /// A deadline came at this instant, and waits for a sign that Discord has answered since.
    pub wants_sign: Option<Instant>,
}

#[derive(Clone, Copy)]
struct State {
    /// The clock reads this at `since`, which lies ahead while the clock is held.
    reading: Moment,
    since: Instant,
    until: Instant,
    alarm: Option<Moment>,
    /// Up to here, players are known to have reached the bot.
    proven: Moment,
    needs: Needs,
}

impl State {
    fn stopped_at(reading: Moment) -> State {
        let now = time::now();
        State { reading, since: now, until: now, alarm: Some(reading), proven: Moment(0), needs: Needs::default() }
    }

    fn moment(&self) -> Moment {
        self.at(time::now())
    }

    fn at(&self, instant: Instant) -> Moment {
        self.reading + instant.min(self.until).saturating_duration_since(self.since)
    }
}

pub struct Clock(watch::Sender<State>);

impl Clock {
    pub(in crate::club) fn stopped_at(reading: Moment) -> Clock {
        Clock(watch::Sender::new(State::stopped_at(reading)))
    }

    pub fn now(&self) -> Now {
        Now { date: Date(time::date().as_second()), moment: self.0.borrow().moment() }
    }

    pub fn needs(&self) -> Needs {
        self.0.borrow().needs
    }

    /// Keeps the clock running for a moment more. Discord is known to have answered as late as `sign`.
    pub fn note_reachable(&self, sign: Instant) {
        self.run_until(time::now() + LEASE);
        self.quietly(|state| {
            state.proven = state.at(sign);
            state.needs.wants_sign.take_if(|since| *since <= sign);
        });
    }

    /// Keeps the clock running through a skip in time that ends at `end`.
    pub fn run_through(&self, end: Instant) {
        self.run_until(end + LEASE);
    }

    /// Stops the clock, and gives back the time since Discord last answered.
    pub fn note_unreachable(&self, since: Instant) {
        self.0.send_if_modified(|state| {
            let reading = state.at(since);
            let now = time::now();
            let has_run = reading != state.moment();
            // The alarm rings at once, so that the new reading is saved.
            let alarm = if has_run { Some(reading) } else { state.alarm };
            *state = State { reading, since: state.since.max(now), until: now, alarm, ..*state };
            has_run
        });
    }

    /// Returns the moment up to which deadlines may be met. If `deadline` has come but lies beyond, asks for a sign.
    pub(super) fn proven(&self, deadline: Option<Moment>) -> Moment {
        self.quietly(|state| {
            if deadline.is_some_and(|deadline| state.proven < deadline && deadline <= state.moment()) {
                state.needs.wants_sign.get_or_insert_with(time::now);
            }
        });
        self.0.borrow().proven
    }

    pub(super) fn set_live(&self, is_live: bool) {
        self.quietly(|state| state.needs.is_live = is_live);
    }

    /// Makes a change that the alarm need not wake for.
    fn quietly(&self, change: impl FnOnce(&mut State)) {
        self.0.send_if_modified(|state| {
            change(state);
            false
        });
    }

    /// Lets the clock run from now until `until`.
    pub(in crate::club) fn run_until(&self, until: Instant) {
        self.0.send_if_modified(|state| {
            let now = time::now();
            let is_new = until != state.until;
            if now <= state.until {
                state.until = until.max(now);
            } else if is_new {
                *state = State { reading: state.moment(), since: now.max(state.since), until, ..*state };
            }
            is_new
        });
    }

    /// Keeps the clock at its reading of `from` until `span` from now, and rings the alarm.
    pub(in crate::club) fn hold(&self, from: Instant, span: Duration) {
        self.0.send_modify(|state| {
            let reading = state.at(from);
            *state = State { reading, since: time::now() + span, alarm: Some(reading), ..*state };
        });
    }

    /// Returns the reading at which the clock last stood still.
    pub(super) fn last_stop(&self) -> Moment {
        self.0.borrow().reading
    }

    pub(in crate::club) fn is_held(&self) -> bool {
        time::now() < self.0.borrow().since
    }

    pub(super) fn is_running(&self) -> bool {
        !self.is_held() && time::now() < self.0.borrow().until
    }

    pub fn stop(&self) {
        self.run_until(time::now());
    }

    #[cfg(test)]
    pub fn advance(&self, span: Duration) {
        self.0.send_modify(|state| {
            state.proven = state.moment() + span;
            state.reading = state.reading + span;
        });
    }

    /// Has the alarm ring at a deadline, or sooner for the next heartbeat.
    pub(in crate::club) fn expect(&self, deadline: Moment) {
        self.set_alarm(deadline.min(self.now().moment + HEARTBEAT));
    }

    /// Brings the alarm forward to `moment`, unless it is set to ring sooner.
    pub(super) fn set_alarm(&self, moment: Moment) {
        self.0.send_if_modified(|state| {
            let is_sooner = state.alarm.is_none_or(|alarm| moment < alarm);
            if is_sooner {
                state.alarm = Some(moment);
            }
            is_sooner
        });
    }

    /// Sleeps until the alarm rings, and clears it.
    pub(in crate::club) async fn alarm(&self) {
        let mut changes = self.0.subscribe();
        loop {
            let state = *changes.borrow_and_update();
            let wait = state.alarm.map_or(Duration::MAX, |alarm| alarm - state.moment());
            if wait.is_zero() {
                return self.0.send_modify(|state| state.alarm = None);
            }
            let held = state.since.saturating_duration_since(time::now());
            let wait = if time::now() < state.until { wait.saturating_add(held) } else { Duration::MAX };
            time::timeout(wait, changes.changed()).await.ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_only_as_long_as_it_was_allowed_to() {
        let seconds = Duration::from_secs;
        let since = time::now();
        let state = State { since, until: since + seconds(5), ..State::stopped_at(Moment(1000)) };
        assert_eq!([0, 3, 5, 600].map(|later| state.at(since + seconds(later)).0), [1000, 4000, 6000, 6000]);
    }

    #[test]
    fn an_outage_gives_back_the_time_since_discord_last_answered() {
        let (seconds, now) = (Duration::from_secs, time::now());
        let state = State { since: now - seconds(20), until: now + seconds(5), ..State::stopped_at(Moment(0)) };
        let clock = Clock(watch::Sender::new(state));
        for _ in 0..2 {
            clock.note_unreachable(now - seconds(8));
            assert_eq!((clock.now().moment, clock.is_running()), (Moment(12_000), false));
        }
    }

    #[test]
    fn a_hold_outlasts_a_new_lease_and_then_ends_by_itself() {
        let (clock, hour) = (Clock::stopped_at(Moment(1000)), Duration::from_secs(3600));
        clock.hold(time::now(), hour);
        clock.run_until(time::now() + 3 * hour);
        let state = *clock.0.borrow();
        assert_eq!(state.at(time::now() + hour / 2), Moment(1000));
        assert!(state.at(time::now() + 2 * hour) >= Moment(1000) + hour);
    }
}
