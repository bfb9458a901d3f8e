//! Who has shown up to a tournament game, and so may win it by forfeit.

mod meeting;

use super::Game;
use crate::model::events::{Attendance, Decision};
use crate::model::play::{Abort, GameRefusal, Outcome};
use crate::model::time::Now;
use crate::rules::Color;

impl Game {
    pub fn is_in_arena(&self) -> bool {
        self.fixture.as_ref().is_some_and(|fixture| fixture.is_in_arena())
    }

    /// Returns whether it could still matter that this side has not shown up.
    pub fn awaits(&self, side: Color) -> bool {
        self.attendance(side) == Some(Attendance::Awaited) && self.play.plies_before_last_move(side).is_none()
    }

    /// Returns whether a side has done anything in this tournament game, even if it is over now.
    pub fn has_shown_up(&self, side: Color) -> bool {
        self.fixture.as_ref().is_some_and(|fixture| {
            fixture.attendance[side] == Attendance::Present || self.play.plies_before_last_move(side).is_some()
        })
    }

    /// Returns whether the game is past being forfeited: both have moved here, or have come to it on Lichess.
    pub fn is_under_way(&self) -> bool {
        self.play.both_have_moved() || self.arrangement().is_some_and(|arrangement| arrangement.has_begun)
    }

    /// Returns the side that has given up, while the game waits for the other to come for the point.
    pub fn quitter(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.attendance(side) == Some(Attendance::Gone))
    }

    /// Returns whether a side gave the game up before the other had come, even if it is over now.
    pub fn was_given_up(&self, side: Color) -> bool {
        self.fixture.as_ref().is_some_and(|fixture| fixture.attendance[side] == Attendance::Gone)
    }

    /// Notes that a side is here, which wins the game if the other has given up.
    pub fn show_up(&mut self, side: Color, now: Now) {
        if self.awaits(side) {
            self.note_attendance(side, Attendance::Present);
            if self.quitter().is_some() {
                self.end(Outcome::Forfeited { side: !side, has_left: true }, now);
            }
        }
    }

    /// Lets a side play after all, if it has given up and the other has not yet come for the point.
    pub fn come_back(&mut self, side: Color, now: Now) -> bool {
        let is_in_time = self.quitter() == Some(side);
        if is_in_time {
            self.note_attendance(side, Attendance::Present);
            self.begin_turn(now);
        }
        is_in_time
    }

    /// Ends the game with the result that its tournament has given it.
    pub fn adjudge(&mut self, decision: Decision, now: Now) -> Result<(), GameRefusal> {
        self.play.check_ongoing().map(|()| self.end(Outcome::Adjudged(decision), now))
    }

    /// Gives a tournament game up before both have moved. An opponent who is not here yet gets time to come.
    pub(super) fn quit(&mut self, side: Color, now: Now) -> Result<(), GameRefusal> {
        match self.quitter() {
            Some(quitter) if quitter == side => return Err(GameRefusal::GameOver),
            Some(quitter) => self.end(Outcome::Aborted(Abort::NoShow(quitter)), now),
            None if self.awaits(!side) => {
                self.note_attendance(side, Attendance::Gone);
                self.begin_turn(now);
                // A reminder would go to the side to move, which may be the one that has gone.
                self.parts.turn.reminded = true;
            }
            None => self.end(Outcome::Forfeited { side, has_left: true }, now),
        }
        Ok(())
    }

    /// Returns the outcome of a tournament game whose time for a first move is up.
    pub(super) fn forfeit_on_time(&self) -> Outcome {
        let side = self.quitter().unwrap_or(self.play.side_to_move());
        match self.awaits(!side) {
            // Whoever has come need not move against an empty chair.
            true if self.attendance(side) == Some(Attendance::Present) => {
                Outcome::Forfeited { side: !side, has_left: false }
            }
            true => Outcome::Aborted(Abort::NoShow(side)),
            false => Outcome::Forfeited { side, has_left: self.quitter().is_some() },
        }
    }

    fn attendance(&self, side: Color) -> Option<Attendance> {
        let is_beginning = self.play.is_ongoing() && !self.play.both_have_moved();
        self.fixture.as_ref().filter(|_| is_beginning).map(|fixture| fixture.attendance[side])
    }

    pub(super) fn note_attendance(&mut self, side: Color, attendance: Attendance) {
        if let Some(fixture) = &mut self.parts.fixture {
            fixture.attendance[side] = attendance;
        }
    }
}
