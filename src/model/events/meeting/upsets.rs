//! What upsets a pair's plans: a holiday, a reserve, a lost table, or a game that never began.
//!
//! None of these takes away what a player has earned, unless that player has brought it about.

use std::time::Duration;

use super::{Appointment, Attempt, DAY, Meeting, MeetingStep, WAIT};
use crate::model::time::{Date, Moment, Now};
use crate::rules::{ByColor, Color};

impl Meeting {
    /// Goes by until when each side is away now. Returns whether there is anything to tell.
    pub fn mind_holidays(&mut self, away: ByColor<Option<Date>>, now: Now) -> bool {
        let mut is_news = false;
        for side in Color::ALL {
            let known = std::mem::replace(&mut self.away[side], away[side]).filter(|&until| until > now.date);
            if known != away[side]
                && let Some(step) = self.follow_holiday(side, known, now)
            {
                self.tell(step, now);
                is_news = true;
            }
        }
        is_news
    }

    fn follow_holiday(&mut self, side: Color, known: Option<Date>, now: Now) -> Option<MeetingStep> {
        let was_waiting = self.excused_until > now.date;
        self.fit_deadline(now);
        // Leaving and returning must not be a way to ping the opponent.
        let is_just_back = self.latest == MeetingStep::Back(side) && now.moment - self.told < DAY;
        let Some(until) = self.away[side] else {
            return (was_waiting && !is_just_back).then_some(MeetingStep::Back(side));
        };
        if self.excused_until <= now.date {
            return None;
        }
        let is_newly_covered = |time: Date| known.is_none_or(|known| known <= time) && time < until;
        match self.appointment {
            Some(Appointment::Ahead { time, .. }) if is_newly_covered(time) => {
                self.appointment = None;
                self.efforts[side] = self.efforts[side].min(Attempt::Slight);
                // Otherwise a second's holiday and a new offer would undo any time that no longer suits.
                self.efforts[!side] = Attempt::Waited;
                Some(MeetingStep::CalledOff { side, until })
            }
            _ if is_just_back => None,
            _ => Some(MeetingStep::Holiday { side, until }),
        }
    }

    /// Has the deadline allow for the days away that lie ahead, and for no others. All holidays together can double
    /// the pair's days, and no more, since the whole round waits with them.
    fn fit_deadline(&mut self, now: Now) {
        let unused = self.excused_until - now.date;
        let used = Duration::from_secs(self.put_off.saturating_sub(unused.as_secs()));
        let end = self.away[Color::White].max(self.away[Color::Black]).unwrap_or(now.date);
        let ahead = (end - now.date).min(self.span().saturating_sub(used));
        self.deadline = Moment(0) + ((self.deadline + ahead) - Moment(0)).saturating_sub(unused);
        self.put_off = used.as_secs() + ahead.as_secs();
        self.excused_until = now.date + ahead;
        if ahead < unused {
            self.drop_late_times(now);
        }
    }

    /// An agreed time holds the deadline up, so none may stay that only the days given back had room for.
    fn drop_late_times(&mut self, now: Now) {
        let last = now.date_of(self.deadline);
        let is_late = |time: Date| time + WAIT > last;
        self.appointment.take_if(|it| matches!(*it, Appointment::Ahead { time, .. } if is_late(time)));
        self.proposal.iter_mut().for_each(|proposal| proposal.times.retain(|&time| !is_late(time)));
        self.proposal.take_if(|proposal| proposal.times.is_empty());
    }

    /// Lets the players look for a time again, since the game for which they met never began.
    pub fn reopen(&mut self, now: Now) {
        self.efforts = ByColor::from_fn(|side| self.efforts[side].max(Attempt::Fair));
        self.tell(MeetingStep::Lapsed, now);
    }

    /// Gives a side to a reserve, who has done and promised nothing yet.
    pub fn hand_over(&mut self, side: Color, now: Now) {
        self.waiting.take_if(|(waiter, _)| *waiter == side);
        if matches!(self.appointment.take(), Some(Appointment::Due { .. })) && self.who_waits(now).is_some() {
            self.efforts[!side] = Attempt::Waited;
        }
        self.proposal.take_if(|proposal| proposal.by == side);
        self.efforts[side] = Attempt::Nothing;
        self.away[side] = None;
        self.fit_deadline(now);
        self.tell(MeetingStep::Replaced(side), now);
    }

    pub fn note_move(&mut self, now: Now) {
        self.tell(MeetingStep::Moved, now);
    }
}
