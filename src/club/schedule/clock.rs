//! The club's clock: it runs only while players can reach the bot, and has one alarm.

use std::time::{Duration, SystemTime};

use tokio::sync::watch;
use tokio::time::Instant;

use crate::model::time::{Date, Moment, Now};

/// While a live game goes on, the clock's reading is saved this often: all that a crash can give back.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(3);

/// It stops by itself this long after it was last told that Discord answers, so a frozen process charges nobody.
const LEASE: Duration = Duration::from_secs(3);

/// How closely Discord must be watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vigil {
    /// Whether a clock of minutes is running.
    pub is_live: bool,
    /// A deadline came at this instant, and waits for a sign that Discord has answered since.
    pub wants_sign: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Face {
    /// The reading at `since`, which lies ahead while the clock is held.
    reading: Moment,
    since: Instant,
    until: Instant,
    alarm: Option<Moment>,
    /// Up to here, players are known to have reached the bot.
    proven: Moment,
    vigil: Vigil,
}

impl Face {
    fn stopped_at(reading: Moment) -> Face {
        let now = Instant::now();
        Face { reading, since: now, until: now, alarm: Some(reading), proven: Moment(0), vigil: Vigil::default() }
    }

    fn moment(&self) -> Moment {
        self.at(Instant::now())
    }

    fn at(&self, instant: Instant) -> Moment {
        self.reading + instant.min(self.until).saturating_duration_since(self.since)
    }
}

pub struct Clock(watch::Sender<Face>);

impl Clock {
    pub(in crate::club) fn stopped_at(reading: Moment) -> Clock {
        Clock(watch::Sender::new(Face::stopped_at(reading)))
    }

    pub fn now(&self) -> Now {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Now { date: Date(seconds.cast_signed()), moment: self.0.borrow().moment() }
    }

    pub fn vigil(&self) -> Vigil {
        self.0.borrow().vigil
    }

    /// Keeps it running for a moment more. Discord is known to have answered as late as `sign`.
    pub fn note_reachable(&self, sign: Instant) {
        self.run_until(Instant::now() + LEASE);
        self.quietly(|face| {
            face.proven = face.at(sign);
            face.vigil.wants_sign.take_if(|since| *since <= sign);
        });
    }

    /// Stops it, and gives back the time since Discord last answered.
    pub fn note_unreachable(&self, since: Instant) {
        self.0.send_if_modified(|face| {
            let (reading, now) = (face.at(since), Instant::now());
            let has_run = reading != face.moment();
            // The alarm has the new reading saved.
            let alarm = if has_run { Some(reading) } else { face.alarm };
            *face = Face { reading, since: face.since.max(now), until: now, alarm, ..*face };
            has_run
        });
    }

    /// The deadlines up to here may be met. If `deadline` has come and lies beyond, a sign is asked for.
    pub(super) fn proven(&self, deadline: Option<Moment>) -> Moment {
        self.quietly(|face| {
            if deadline.is_some_and(|deadline| face.proven < deadline && deadline <= face.moment()) {
                face.vigil.wants_sign.get_or_insert_with(Instant::now);
            }
        });
        self.0.borrow().proven
    }

    pub(super) fn set_live(&self, is_live: bool) {
        self.quietly(|face| face.vigil.is_live = is_live);
    }

    /// For a change that the alarm need not wake for.
    fn quietly(&self, change: impl FnOnce(&mut Face)) {
        self.0.send_if_modified(|face| {
            change(face);
            false
        });
    }

    /// Lets it run from now until `until`.
    pub(in crate::club) fn run_until(&self, until: Instant) {
        self.0.send_if_modified(|face| {
            let (now, is_new) = (Instant::now(), until != face.until);
            if now <= face.until {
                face.until = until.max(now);
            } else if is_new {
                *face = Face { reading: face.moment(), since: now.max(face.since), until, ..*face };
            }
            is_new
        });
    }

    /// Keeps it at its reading of `from` until `span` from now, and rings the alarm.
    pub(in crate::club) fn hold(&self, from: Instant, span: Duration) {
        self.0.send_modify(|face| {
            let reading = face.at(from);
            *face = Face { reading, since: Instant::now() + span, alarm: Some(reading), ..*face };
        });
    }

    pub(super) fn is_held(&self) -> bool {
        Instant::now() < self.0.borrow().since
    }

    pub(super) fn is_running(&self) -> bool {
        !self.is_held() && Instant::now() < self.0.borrow().until
    }

    pub fn stop(&self) {
        self.run_until(Instant::now());
    }

    #[cfg(test)]
    pub fn advance(&self, span: Duration) {
        self.0.send_modify(|face| (face.reading, face.proven) = (face.reading + span, face.moment() + span));
    }

    /// Has the alarm ring at a deadline, or sooner for the next heartbeat.
    pub(in crate::club) fn expect(&self, deadline: Moment) {
        self.set_alarm(deadline.min(self.now().moment + HEARTBEAT));
    }

    /// Brings the alarm forward to `moment`, unless it is set to ring sooner.
    pub(super) fn set_alarm(&self, moment: Moment) {
        self.0.send_if_modified(|face| {
            let is_sooner = face.alarm.is_none_or(|alarm| moment < alarm);
            if is_sooner {
                face.alarm = Some(moment);
            }
            is_sooner
        });
    }

    /// Sleeps until the alarm rings, and clears it.
    pub(in crate::club) async fn alarm(&self) {
        let mut changes = self.0.subscribe();
        loop {
            let face = *changes.borrow_and_update();
            let wait = face.alarm.map_or(Duration::MAX, |alarm| alarm - face.moment());
            if wait.is_zero() {
                return self.0.send_modify(|face| face.alarm = None);
            }
            let held = face.since.saturating_duration_since(Instant::now());
            let wait = if Instant::now() < face.until { wait.saturating_add(held) } else { Duration::MAX };
            tokio::time::timeout(wait, changes.changed()).await.ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_only_as_long_as_it_was_allowed_to() {
        let seconds = Duration::from_secs;
        let since = Instant::now();
        let face = Face { since, until: since + seconds(5), ..Face::stopped_at(Moment(1000)) };
        assert_eq!([0, 3, 5, 600].map(|later| face.at(since + seconds(later)).0), [1000, 4000, 6000, 6000]);
    }

    #[test]
    fn an_outage_gives_back_the_time_since_discord_last_answered() {
        let (seconds, now) = (Duration::from_secs, Instant::now());
        let face = Face { since: now - seconds(20), until: now + seconds(5), ..Face::stopped_at(Moment(0)) };
        let clock = Clock(watch::Sender::new(face));
        for _ in 0..2 {
            clock.note_unreachable(now - seconds(8));
            assert_eq!((clock.now().moment, clock.is_running()), (Moment(12_000), false));
        }
    }

    #[test]
    fn a_hold_outlasts_a_new_lease_and_then_ends_by_itself() {
        let (clock, hour) = (Clock::stopped_at(Moment(1000)), Duration::from_secs(3600));
        clock.hold(Instant::now(), hour);
        clock.run_until(Instant::now() + 3 * hour);
        let face = *clock.0.borrow();
        assert_eq!(face.at(Instant::now() + hour / 2), Moment(1000));
        assert!(face.at(Instant::now() + 2 * hour) >= Moment(1000) + hour);
    }
}
