//! How two players of a season find a time for their game, and whose it is if they never do.
//!
//! A time that is proposed or agreed lies on the calendar. The deadline and every wait run on the club's clock, so that
//! downtime costs nobody a point.

#[cfg(test)]
mod tests;
mod upsets;

use std::cmp::Ordering;
use std::time::Duration;

use super::Decision;
use crate::model::time::{Date, Moment, Now};
use crate::rules::{ByColor, Color};

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
/// A player who has come counts as there for this long, and an agreed time is kept open for as long.
const WAIT: Duration = Duration::from_mins(20);
/// Both players are called this long before their time.
const CALLS: [Duration; 3] = [DAY, HOUR, Duration::ZERO];
/// A further time takes the place of the one that was proposed first.
const MOST_TIMES: usize = 3;

/// An allowance is the time that a tournament gives a pair to meet in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub days: u32,
    /// A knockout cannot give half a point to each.
    pub needs_winner: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub allowance: Allowance,
    pub deadline: Moment,
    /// Holidays have put the deadline off by this many seconds.
    pub put_off: u64,
    /// Holidays up to this date have been allowed for.
    pub excused_until: Date,
    /// Each player was last known to be away until then.
    pub away: ByColor<Option<Date>>,
    pub proposal: Option<ProposedTimes>,
    pub appointment: Option<Appointment>,
    /// This player has come, and counts as there until that moment.
    pub waiting: Option<(Color, Moment)>,
    pub efforts: ByColor<Attempt>,
    /// The players have last been told this, at the moment `told`.
    pub latest: MeetingStep,
    pub told: Moment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProposedTimes {
    pub by: Color,
    pub times: Vec<Date>,
    pub made: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appointment {
    Ahead { time: Date, next_call: Date },
    Due { time: Date, until: Moment },
}

/// An attempt says how hard a player has tried to get the game played. The later ones count for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attempt {
    /// They have done nothing since the start, or since they missed an agreed time.
    Nothing,
    /// They have proposed a time at short notice, or have come unannounced.
    Slight,
    /// They have proposed a time with fair notice, or have accepted one.
    Fair,
    /// They came at the agreed time and their opponent did not, or their opponent went away over it.
    Waited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeetingStep {
    Opened,
    Proposed(Color),
    Withdrawn(Color),
    Agreed,
    Reminder,
    Soon,
    Due,
    Here(Color),
    /// The agreed time has passed, and only this player came, or nobody.
    Missed {
        waited: Option<Color>,
    },
    /// The agreed time has passed while the bot could not be reached.
    Unreachable,
    Holiday {
        side: Color,
        until: Date,
    },
    /// This player's holiday has cost the pair its agreed time.
    CalledOff {
        side: Color,
        until: Date,
    },
    /// This player has come back early.
    Back(Color),
    /// A reserve has taken this side.
    Replaced(Color),
    /// The pair's table was deleted, and this is another.
    Moved,
    /// Both have come, and the game is on.
    Met,
    /// Both had come, but no game began on Lichess.
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeetingAct {
    Propose(Date),
    Accept(Date),
    Withdraw,
    Come,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeetingRefusal {
    NotBegun,
    Begun,
    /// The time has passed, or leaves no room before the deadline.
    BadTime,
    AlreadyProposed,
    ProposalGone,
    OwnProposal,
    NothingToWithdraw,
    AlreadyHere(Date),
}

impl Meeting {
    pub fn new(allowance: Allowance, now: Now) -> Meeting {
        Meeting {
            allowance,
            deadline: now.moment + DAY * allowance.days,
            put_off: 0,
            excused_until: now.date,
            away: ByColor::new(None, None),
            proposal: None,
            appointment: None,
            waiting: None,
            efforts: ByColor::from_fn(|_| Attempt::Nothing),
            latest: MeetingStep::Opened,
            told: now.moment,
        }
    }

    fn span(&self) -> Duration {
        DAY * self.allowance.days
    }

    fn fair_notice(&self) -> Duration {
        (self.span() / 4).min(DAY)
    }

    /// Returns whether a game could be set for this time.
    pub fn has_room_at(&self, time: Date, now: Now) -> bool {
        now.date < time && time + WAIT <= now.date_of(self.deadline)
    }

    pub fn agreed_time(&self) -> Option<Date> {
        self.appointment.map(|(Appointment::Ahead { time, .. } | Appointment::Due { time, .. })| time)
    }

    /// Returns the times that can be accepted, soonest first. An old proposal closes an hour early, or its maker could
    /// be caught out by an acceptance at the last minute.
    pub fn open_times(&self, now: Now) -> Vec<Date> {
        let Some(ProposedTimes { times, made, .. }) = &self.proposal else { return Vec::new() };
        let is_open = |&time: &Date| time > now.date && (time - now.date >= HOUR || now.date - *made <= WAIT);
        let mut open = Vec::from_iter(times.iter().copied().filter(is_open));
        open.sort();
        open
    }

    /// Returns the player whose times await an answer.
    pub fn proposer(&self, now: Now) -> Option<Color> {
        self.proposal.as_ref().filter(|_| !self.open_times(now).is_empty()).map(|proposal| proposal.by)
    }

    pub fn who_waits(&self, now: Now) -> Option<(Color, Moment)> {
        self.waiting.filter(|&(_, until)| now.moment < until)
    }

    pub fn act(&mut self, side: Color, act: MeetingAct, now: Now) -> Result<(), MeetingRefusal> {
        let (step, attempt) = match act {
            MeetingAct::Propose(time) => (MeetingStep::Proposed(side), self.propose(side, time, now)?),
            MeetingAct::Accept(time) => self.accept(side, time, now).map(|()| (MeetingStep::Agreed, Attempt::Fair))?,
            MeetingAct::Withdraw => self.withdraw(side).map(|()| (MeetingStep::Withdrawn(side), Attempt::Slight))?,
            MeetingAct::Come => (self.come(side, now)?, Attempt::Slight),
        };
        self.efforts[side] = self.efforts[side].max(attempt);
        self.tell(step, now);
        Ok(())
    }

    /// Adds a time to the player's own, or puts it in place of the opponent's. An agreed time stands meanwhile.
    fn propose(&mut self, by: Color, time: Date, now: Now) -> Result<Attempt, MeetingRefusal> {
        self.has_room_at(time, now).then_some(()).ok_or(MeetingRefusal::BadTime)?;
        let open = self.open_times(now);
        let mut times = self.proposal.as_ref().filter(|it| it.by == by).map(|it| it.times.clone()).unwrap_or_default();
        times.retain(|time| open.contains(time));
        if times.contains(&time) || self.agreed_time() == Some(time) {
            return Err(MeetingRefusal::AlreadyProposed);
        }
        times.push(time);
        times.drain(..times.len().saturating_sub(MOST_TIMES));
        self.proposal = Some(ProposedTimes { by, times, made: now.date });
        Ok(if time - now.date >= self.fair_notice() { Attempt::Fair } else { Attempt::Slight })
    }

    fn accept(&mut self, side: Color, time: Date, now: Now) -> Result<(), MeetingRefusal> {
        match self.proposer(now) {
            _ if !self.open_times(now).contains(&time) => return Err(MeetingRefusal::ProposalGone),
            Some(by) if by == side => return Err(MeetingRefusal::OwnProposal),
            _ => self.proposal = None,
        }
        self.efforts[!side] = self.efforts[!side].max(Attempt::Fair);
        self.appointment = Some(Appointment::Ahead { time, next_call: call_after(now.date, time) });
        Ok(())
    }

    fn withdraw(&mut self, side: Color) -> Result<(), MeetingRefusal> {
        self.proposal.take_if(|proposal| proposal.by == side).ok_or(MeetingRefusal::NothingToWithdraw)?;
        if self.appointment.is_none() && self.efforts[side] == Attempt::Fair {
            self.efforts[side] = Attempt::Slight;
        }
        Ok(())
    }

    fn come(&mut self, side: Color, now: Now) -> Result<MeetingStep, MeetingRefusal> {
        match (self.who_waits(now), self.appointment) {
            (Some((waiter, until)), _) if waiter == side => {
                return Err(MeetingRefusal::AlreadyHere(now.date_of(until)));
            }
            (Some(_), _) => {
                (self.proposal, self.appointment, self.waiting) = (None, None, None);
                return Ok(MeetingStep::Met);
            }
            (None, Some(Appointment::Due { until, .. })) => self.waiting = Some((side, until)),
            (None, _) => self.waiting = Some((side, now.moment + WAIT)),
        }
        Ok(MeetingStep::Here(side))
    }

    /// Returns when the players are next called for their time.
    pub fn next_call(&self) -> Option<Date> {
        if let Appointment::Ahead { next_call, .. } = self.appointment? { Some(next_call) } else { None }
    }

    /// Returns the next reminder, the end of a wait or the deadline. None of them comes before an agreed time.
    pub fn alarm(&self) -> Option<Moment> {
        match self.appointment {
            Some(Appointment::Ahead { .. }) => None,
            Some(Appointment::Due { until, .. }) => Some(until),
            None => {
                let left = self.deadline - self.told;
                let ahead = [self.span() / 2, self.fair_notice()].into_iter().find(|&ahead| ahead < left);
                Some(self.told + (left - ahead.unwrap_or_default()))
            }
        }
    }

    /// Does what has fallen due, short of the deadline. Returns whether there is anything to tell.
    pub fn ring(&mut self, now: Now) -> bool {
        let is_due = self.alarm().is_some_and(|alarm| alarm <= now.moment)
            || self.next_call().is_some_and(|call| call <= now.date);
        let step = match self.appointment {
            _ if !is_due => return false,
            None => MeetingStep::Reminder,
            Some(Appointment::Ahead { time, .. }) if now.date < time => {
                self.appointment = Some(Appointment::Ahead { time, next_call: call_after(now.date, time) });
                MeetingStep::Soon
            }
            Some(Appointment::Ahead { time, .. }) if now.date - time < WAIT => {
                let until = now.moment + WAIT;
                self.appointment = Some(Appointment::Due { time, until });
                self.waiting = self.who_waits(now).map(|(side, _)| (side, until));
                MeetingStep::Due
            }
            Some(Appointment::Due { time, until }) if now.date - time < 2 * WAIT => {
                let waited = self.waiting.take().filter(|&(_, own)| own == until).map(|(side, _)| side);
                let attempt = |side| if waited == Some(side) { Attempt::Waited } else { Attempt::Nothing };
                (self.appointment, self.efforts) = (None, ByColor::from_fn(attempt));
                MeetingStep::Missed { waited }
            }
            Some(_) => {
                (self.appointment, self.waiting) = (None, None);
                MeetingStep::Unreachable
            }
        };
        self.tell(step, now);
        true
    }

    pub fn is_out_of_time(&self, now: Now) -> bool {
        self.appointment.is_none() && self.deadline <= now.moment
    }

    /// Returns what the game would count as if the time ran out now.
    pub fn verdict(&self) -> Decision {
        let white = self.efforts[Color::White];
        match white.cmp(&self.efforts[Color::Black]) {
            Ordering::Greater => Decision::Forfeited(Color::Black),
            Ordering::Less => Decision::Forfeited(Color::White),
            Ordering::Equal if white == Attempt::Nothing => Decision::Missed,
            Ordering::Equal if self.allowance.needs_winner => Decision::Unplayed,
            Ordering::Equal => Decision::Drawn,
        }
    }

    /// Returns whether the latest step is news to this side.
    pub fn concerns(&self, side: Color, now: Now) -> bool {
        match self.latest {
            MeetingStep::Proposed(by) | MeetingStep::Withdrawn(by) | MeetingStep::Here(by) => side != by,
            MeetingStep::Reminder => self.proposer(now) != Some(side),
            _ => true,
        }
    }

    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        (self.deadline, self.told) = (shift(self.deadline), shift(self.told));
        self.waiting = self.waiting.map(|(side, until)| (side, shift(until)));
        if let Some(Appointment::Due { until, .. }) = &mut self.appointment {
            *until = shift(*until);
        }
    }

    fn tell(&mut self, step: MeetingStep, now: Now) {
        (self.latest, self.told) = (step, now.moment);
    }
}

/// Returns the first call for `time` that is still worth making. One would be noise just after the last message.
fn call_after(today: Date, time: Date) -> Date {
    let left = time - today;
    today + (left - CALLS.into_iter().find(|&ahead| ahead + ahead / 4 < left).unwrap_or_default())
}
