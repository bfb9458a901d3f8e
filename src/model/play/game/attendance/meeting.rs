//! A season's game before its players have met. It has its thread, but no board and no clock.

use crate::model::events::{Attempt, Attendance, Meeting, MeetingAct, MeetingRefusal, MeetingStep};
use crate::model::play::{Abort, Alarm, Game, GameRefusal, Outcome};
use crate::model::time::{Date, Now};
use crate::rules::{ByColor, Color};

impl Game {
    /// Returns the meeting, for as long as the game waits for it.
    pub fn pending_meeting(&self) -> Option<&Meeting> {
        self.meeting.as_deref().filter(|meeting| meeting.latest != MeetingStep::Met)
    }

    pub fn is_unmet(&self) -> bool {
        self.pending_meeting().is_some()
    }

    /// Returns whether the players have met, and neither has moved yet.
    pub fn has_just_met(&self) -> bool {
        self.meeting.is_some() && !self.is_unmet() && self.play.history.ply_count() == 0
    }

    pub fn check_met(&self) -> Result<(), GameRefusal> {
        if self.is_unmet() { Err(GameRefusal::Meeting(MeetingRefusal::NotBegun)) } else { Ok(()) }
    }

    /// Returns the meeting, if a player can still do anything about it.
    pub fn open_meeting(&self, now: Now) -> Result<&Meeting, GameRefusal> {
        self.play.check_ongoing()?;
        let meeting = self.pending_meeting().ok_or(GameRefusal::Meeting(MeetingRefusal::Begun))?;
        if meeting.is_out_of_time(now) { Err(GameRefusal::TimeUp) } else { Ok(meeting) }
    }

    /// The game starts if this brings both players together.
    pub fn arrange_meeting(&mut self, side: Color, act: MeetingAct, now: Now) -> Result<(), GameRefusal> {
        let mut meeting = self.open_meeting(now)?.clone();
        meeting.ring(now);
        meeting.act(side, act, now).map_err(GameRefusal::Meeting)?;
        self.note_attendance(side, Attendance::Present);
        if meeting.latest == MeetingStep::Met {
            self.parts.started = now.date;
        }
        self.announce_meeting(meeting, now);
        Ok(())
    }

    /// Has the meeting wait for the players' holidays.
    pub fn excuse(&mut self, away: ByColor<Option<Date>>, now: Now) {
        let Some(mut meeting) = self.pending_meeting().cloned() else { return };
        if meeting.mind_holidays(away, now) {
            self.announce_meeting(meeting, now);
        } else {
            self.parts.meeting = Some(Box::new(meeting));
        }
    }

    /// Returns the meeting that another game takes over, if this one is called off for that reason. A game that had
    /// started when it lost its table gets the full days again.
    pub fn meeting_to_keep(&self, reason: Abort, now: Now) -> Option<Meeting> {
        let mut meeting = self.meeting.as_deref()?.clone();
        match reason {
            Abort::Replaced(_) | Abort::PlaceGone if self.is_unmet() => {}
            Abort::Replaced(_) => meeting.reopen(now),
            _ => return None,
        }
        if let Some(side) = self.quitter() {
            meeting.efforts[side] = Attempt::Nothing;
        }
        Some(meeting)
    }

    pub(in crate::model::play::game) fn ring_meeting(&mut self, now: Now) -> Option<Alarm> {
        let mut meeting = self.pending_meeting()?.clone();
        if meeting.is_out_of_time(now) {
            let verdict = Outcome::Unmet(meeting.verdict());
            self.end(self.quitter().map_or(verdict, |side| Outcome::Aborted(Abort::NoShow(side))), now);
            return Some(Alarm::Ended);
        }
        if meeting.ring(now) {
            self.announce_meeting(meeting, now);
        }
        None
    }

    /// Each step of a meeting takes the place of a board, and so has a revision of its own.
    pub(in crate::model::play::game) fn announce_meeting(&mut self, meeting: Meeting, now: Now) {
        self.parts.meeting = Some(Box::new(meeting));
        self.begin_turn(now);
    }
}
