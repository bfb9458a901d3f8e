//! The club's clock: it runs only while players can reach the bot, and has one alarm.

use std::time::{Duration, SystemTime};

use tokio::sync::watch;
use tokio::time::Instant;

use crate::game::{Date, Moment, Now};

#[derive(Clone, Copy)]
struct Face {
    /// The reading when it was last started or stopped.
    reading: Moment,
    running_since: Option<Instant>,
    alarm: Option<Moment>,
}

impl Face {
    fn moment(&self) -> Moment {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

pub struct Clock(watch::Sender<Face>);

impl Clock {
    pub(super) fn stopped_at(reading: Moment) -> Clock {
        Clock(watch::Sender::new(Face { reading, running_since: None, alarm: Some(reading) }))
    }

    pub fn now(&self) -> Now {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Now { date: Date(seconds.cast_signed()), moment: self.0.borrow().moment() }
    }

    pub fn start(&self) {
        self.0.send_modify(|face| face.running_since = face.running_since.or(Some(Instant::now())));
    }

    pub fn stop(&self) {
        self.0.send_modify(|face| *face = Face { reading: face.moment(), running_since: None, ..*face });
    }

    #[cfg(test)]
    pub fn advance(&self, span: Duration) {
        self.0.send_modify(|face| face.reading = face.reading + span);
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
    pub(super) async fn alarm(&self) {
        let mut changes = self.0.subscribe();
        loop {
            let face = *changes.borrow_and_update();
            let wait = face.alarm.map_or(Duration::MAX, |alarm| alarm - face.moment());
            if wait.is_zero() {
                return self.0.send_modify(|face| face.alarm = None);
            }
            let wait = if face.running_since.is_some() { wait } else { Duration::MAX };
            tokio::time::timeout(wait, changes.changed()).await.ok();
        }
    }
}
