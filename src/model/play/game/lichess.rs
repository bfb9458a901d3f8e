//! A game that is played on Lichess. It stands here without moves until it has ended there, and then comes home whole.
//!
//! It is a game like any other to its tournament, its players' records and their moderators. But it has no clock here,
//! and takes up no channel but a tournament's thread.

use std::time::Duration;

use super::Game;
use crate::model::events::Attendance;
use crate::model::play::{Abort, GameRefusal, Outcome};
use crate::model::sites::{LichessId, Username};
use crate::model::time::{Date, Now};
use crate::rules::{ByColor, Color, History};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnLichess {
    /// Lichess has yet to give a link. The players are told once if that is delayed.
    Wanted {
        is_delayed: bool,
    },
    Arranged(Arrangement),
    /// The id is kept if the game was played, and for as long as neither player has been forgotten.
    Over {
        id: Option<LichessId>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub id: LichessId,
    /// Only a game between these two, with these colours, counts.
    pub accounts: ByColor<Username>,
    /// The link is good until then. Lichess keeps to the calendar, whether or not the bot runs.
    pub expires: Date,
    pub has_begun: bool,
}

/// What was played there.
#[derive(Clone, Debug)]
pub struct Homecoming {
    pub history: History,
    /// Each ply has the milliseconds that its player had left after it, if Lichess has said.
    pub time_left: Vec<u64>,
    pub outcome: Outcome,
}

impl Game {
    pub fn is_on_lichess(&self) -> bool {
        matches!(self.lichess.as_deref(), Some(OnLichess::Wanted { .. } | OnLichess::Arranged(_))) && !self.is_unmet()
    }

    /// Returns whether the game is still to be arranged, and there is nothing to tell its players yet.
    pub fn is_unannounced(&self) -> bool {
        self.lichess.as_deref() == Some(&OnLichess::Wanted { is_delayed: false }) && !self.is_unmet()
    }

    pub fn arrangement(&self) -> Option<&Arrangement> {
        if let OnLichess::Arranged(arrangement) = self.lichess.as_deref()? { Some(arrangement) } else { None }
    }

    pub fn lichess_id(&self) -> Option<LichessId> {
        match self.lichess.as_deref()? {
            OnLichess::Wanted { .. } => None,
            OnLichess::Arranged(arrangement) => Some(arrangement.id),
            OnLichess::Over { id } => *id,
        }
    }

    /// Returns whether the game keeps others out of its channel while it goes on.
    pub fn takes_channel(&self) -> bool {
        self.lichess.is_none() || self.fixture.is_some()
    }

    pub fn check_here(&self) -> Result<(), GameRefusal> {
        if self.is_on_lichess() { Err(GameRefusal::OnLichess(self.id, self.lichess_id())) } else { Ok(()) }
    }

    pub fn note_delay(&mut self) {
        if self.is_unannounced() {
            self.announce(OnLichess::Wanted { is_delayed: true });
        }
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        if let Some(OnLichess::Wanted { .. }) = self.lichess.as_deref() {
            self.announce(OnLichess::Arranged(arrangement));
        }
    }

    pub fn note_beginning(&mut self) {
        if let Some(OnLichess::Arranged(arrangement)) = self.parts.lichess.as_deref_mut() {
            arrangement.has_begun = true;
            Color::ALL.into_iter().for_each(|side| self.note_attendance(side, Attendance::Present));
        }
    }

    /// Sees to a game whose link was good for `span`, and was not used. Lichess does not say who stayed away, so a
    /// tournament goes by who has shown up here.
    pub fn lapse(&mut self, span: Duration, now: Now) {
        if self.fixture.is_none() {
            return self.end(Outcome::Aborted(Abort::Lapsed), now);
        }
        let wanted = Some(Box::new(OnLichess::Wanted { is_delayed: false }));
        if let Some(mut meeting) = self.meeting.as_deref().cloned() {
            meeting.reopen(now);
            self.parts.lichess = wanted;
            self.announce_meeting(meeting, now);
        } else if now.moment - self.turn.began < span * 3 / 4 {
            // The bot was out of reach for much of that time, so the players get a new link.
            (self.parts.lichess, self.parts.started) = (wanted, now.date);
            self.restart_turn(now);
        } else if Color::ALL.into_iter().all(|side| self.has_shown_up(side)) {
            self.end(Outcome::Aborted(Abort::Lapsed), now);
        } else {
            self.end(self.forfeit_on_time(), now);
        }
    }

    /// Ends a game that cannot be arranged. In a tournament, it is forfeited by a side that alone has no account.
    pub fn give_up_arranging(&mut self, unlinked: Option<Color>, now: Now) {
        let outcome = match unlinked.filter(|_| self.fixture.is_some()) {
            Some(side) if self.has_shown_up(!side) => Outcome::Forfeited { side, has_left: true },
            Some(side) => Outcome::Aborted(Abort::Walkover(side)),
            None => Outcome::Aborted(Abort::Unarranged),
        };
        self.end(outcome, now);
    }

    /// Ends the game as it has ended there. It does nothing to one that is over, so no game counts twice.
    pub fn come_home(&mut self, played: Result<Homecoming, Abort>, now: Now) {
        let Some(id) = self.arrangement().map(|arrangement| arrangement.id) else { return };
        let Homecoming { history, time_left, outcome } = match played {
            Ok(homecoming) => homecoming,
            Err(reason) => return self.end(Outcome::Aborted(reason), now),
        };
        if let Some(clock) = &mut self.parts.play.clock {
            clock.left = time_left.get(..history.ply_count()).unwrap_or_default().to_vec();
        }
        self.parts.play.history = history;
        self.parts.turn.began = now.moment;
        self.end(outcome, now);
        self.parts.lichess = Some(Box::new(OnLichess::Over { id: Some(id) }));
    }

    /// Ends a game that has begun there as a resignation here, without its moves. It does nothing to any other game.
    pub fn resign_on_lichess(&mut self, loser: Color, now: Now) {
        if self.arrangement().is_some_and(|arrangement| arrangement.has_begun) {
            self.end(Outcome::Resigned { loser }, now);
        }
    }

    /// Erases the accounts and the link, either of which would tell who played.
    pub(super) fn forget_lichess(&mut self) {
        if let Some(lichess) = &mut self.parts.lichess {
            **lichess = OnLichess::Over { id: None };
        }
    }

    fn announce(&mut self, stage: OnLichess) {
        self.parts.lichess = Some(Box::new(stage));
        self.parts.revision += 1;
    }
}
