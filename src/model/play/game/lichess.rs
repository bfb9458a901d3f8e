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

/// A homecoming is what was played there.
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

    /// Who has shown up here stays as it is, since that decides the game if it is aborted there.
    pub fn note_beginning(&mut self) {
        if let Some(OnLichess::Arranged(arrangement)) = self.parts.lichess.as_deref_mut() {
            arrangement.has_begun = true;
            if let Some(side) = self.quitter() {
                self.note_attendance(side, Attendance::Present);
            }
        }
    }

    /// Whoever has moved there has shown up, so that the opponent cannot win by aborting.
    pub fn note_first_move(&mut self) {
        self.note_attendance(self.play.history.start().turn(), Attendance::Present);
    }

    /// Sees to a game whose link was good for `span`, and was not used.
    pub fn lapse(&mut self, span: Duration, now: Now) {
        let is_awaited = self.fixture.is_some() && self.meeting.is_none() && self.quitter().is_none();
        if is_awaited && now.moment - self.turn.began < span * 3 / 4 {
            // The bot was out of reach for much of that time, so the players get a new link.
            self.parts.lichess = Some(Box::new(OnLichess::Wanted { is_delayed: false }));
            self.parts.started = now.date;
            self.restart_turn(now);
        } else {
            self.settle_unplayed(Abort::Lapsed, now);
        }
    }

    /// Sees to a game in which not both have moved there. A season's pair may try again. Lichess does not say who
    /// stayed away, so any other tournament goes by who has shown up here.
    fn settle_unplayed(&mut self, reason: Abort, now: Now) {
        if let Some(mut meeting) = self.meeting.as_deref().cloned() {
            meeting.reopen(now);
            self.parts.lichess = Some(Box::new(OnLichess::Wanted { is_delayed: false }));
            self.announce_meeting(meeting, now);
        } else if self.fixture.is_none() || Color::ALL.into_iter().all(|side| self.has_shown_up(side)) {
            self.end(Outcome::Aborted(reason), now);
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
            Err(Abort::ByLichess) => return self.settle_unplayed(Abort::ByLichess, now),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::TournamentId;
    use crate::model::events::{Allowance, Decision, Fixture, Leg, Meeting, MeetingAct, MeetingStep};
    use crate::model::tests::{NOW, edited, game_on, timed};
    use crate::rules::Color::{Black, White};

    /// Returns a tournament's game that began on Lichess and was aborted there, after these sides had come here.
    fn aborted(allowance: Option<Allowance>, here: &[Color]) -> Game {
        let mut game = begun(allowance, here);
        game.come_home(Err(Abort::ByLichess), NOW);
        game
    }

    fn begun(allowance: Option<Allowance>, here: &[Color]) -> Game {
        let mut game = edited(&game_on(&timed("3+2"), ""), |parts| {
            parts.lichess = Some(Box::new(OnLichess::Wanted { is_delayed: false }));
            parts.meeting = allowance.map(|it| Box::new(Meeting::new(it, NOW)));
            parts.fixture = Some(Box::new(Fixture {
                tournament: TournamentId(1),
                name: "League".into(),
                round: Some(1),
                leg: Leg::First,
                attendance: ByColor::from_fn(|_| Attendance::Awaited),
                table: Some(1),
                allowance,
            }));
        });
        for &side in here {
            match allowance {
                Some(_) => game.arrange_meeting(side, MeetingAct::Come, NOW).unwrap(),
                None => game.show_up(side, NOW),
            }
        }
        let accounts = ByColor::new("ann".parse().unwrap(), "bob".parse().unwrap());
        game.arrange(Arrangement { id: "q7ZvsdUF".parse().unwrap(), accounts, expires: NOW.date, has_begun: false });
        game.note_beginning();
        game
    }

    #[test]
    fn showing_up_here_decides_a_game_that_is_aborted_there() {
        let cases: [(&[Color], _); 4] = [
            (&[], Decision::Missed),
            (&[White], Decision::Forfeited(Black)),
            (&[Black], Decision::Forfeited(White)),
            (&[White, Black], Decision::Unplayed),
        ];
        for (here, decision) in cases {
            assert_eq!(aborted(None, here).play.outcome().and_then(Decision::of), Some(decision), "{here:?}");
        }
    }

    #[test]
    fn aborting_wins_nothing_against_somebody_who_has_moved_there() {
        let mut game = begun(None, &[Black]);
        game.note_first_move();
        game.come_home(Err(Abort::ByLichess), NOW);
        assert_eq!(game.play.outcome().and_then(Decision::of), Some(Decision::Unplayed));
    }

    #[test]
    fn a_seasons_pair_may_try_again_after_an_abort() {
        let game = aborted(Some(Allowance { days: 3, needs_winner: false }), &[White, Black]);
        assert_eq!((game.open_meeting(NOW).map(|it| it.latest), game.arrangement()), (Ok(MeetingStep::Lapsed), None));
    }
}
