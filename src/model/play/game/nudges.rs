//! Pinging a player whose turn was shown without one.

use std::time::Duration;

use super::{Game, Turn};
use crate::model::time::{Moment, Now, TimeControl};
use crate::rules::{ByColor, Color};

const IDLE: Duration = Duration::from_secs(20);
/// A tap puts the ping off only if that gains this much, since it takes a write.
const WORTH_NOTING: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Idle,
    ShortOfTime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nudges {
    /// A turn is quiet if it began with no ping.
    pub is_quiet: bool,
    /// The player counts as idle this many milliseconds into the turn. The value is cleared once they have been told.
    pub idle_after: Option<u64>,
    /// Each side is told only once in a game that it is short of time.
    pub warned: ByColor<bool>,
}

impl Nudges {
    pub(super) fn end_turn(&mut self) {
        self.is_quiet = false;
        self.idle_after = None;
    }

    pub(super) fn note_sent(&mut self, nudge: Nudge, to: Color) {
        self.idle_after = None;
        self.warned[to] |= nudge == Nudge::ShortOfTime;
    }
}

impl Turn {
    /// Returns whether [`Turn::note_tap`] would be worth its write.
    pub fn minds_tap(&self, now: Now) -> bool {
        self.nudges.idle_after.is_some_and(|after| self.idle_from(now) >= after + WORTH_NOTING.as_millis() as u64)
    }

    /// Puts off the ping for being idle, since the player to move is there.
    pub fn note_tap(&mut self, now: Now) {
        self.nudges.idle_after = self.nudges.idle_after.and(Some(self.idle_from(now)));
    }

    fn idle_from(&self, now: Now) -> u64 {
        (now.moment - self.began + IDLE).as_millis() as u64
    }
}

impl Game {
    /// Notes that the board of this turn has pinged nobody.
    pub fn note_quiet_board(&mut self, now: Now) {
        if self.play.is_ongoing() && self.mover().user().is_some() {
            let turn = &mut self.parts.turn;
            turn.nudges.is_quiet = true;
            turn.nudges.idle_after = Some(turn.idle_from(now));
        }
    }

    /// Returns the next nudge that is due, and when.
    pub(super) fn next_nudge(&self) -> Option<(Moment, Nudge)> {
        let Turn { began, nudges, .. } = self.turn;
        let idle = nudges.idle_after.map(|after| (began + Duration::from_millis(after), Nudge::Idle));
        let may_warn = nudges.is_quiet && !nudges.warned[self.play.side_to_move()] && self.play.both_have_moved();
        let short = self.play.time_control().filter(|_| may_warn && self.has_live_clock()).zip(self.deadline());
        let short = short.map(|(control, deadline)| {
            (began + (deadline - began).saturating_sub(low_time_threshold(control)), Nudge::ShortOfTime)
        });
        short.into_iter().chain(idle).min_by_key(|&(moment, _)| moment)
    }
}

/// Returns the time left at which a player counts as short of time.
fn low_time_threshold(control: TimeControl) -> Duration {
    (control.initial() / 8).clamp(Duration::from_secs(10), Duration::from_secs(60))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::play::Alarm;
    use crate::model::tests::{NOW, game_on, later, play_at, timed};

    fn next(game: &mut Game) -> (u64, Option<Alarm>) {
        let second = (game.alarm().unwrap() - NOW.moment).as_secs();
        (second, game.ring(later(second)))
    }

    #[test]
    fn a_quiet_turn_has_a_ping_after_twenty_idle_seconds_and_a_game_one_when_time_is_short() {
        let mut game = game_on(&timed("8+0"), "e2e4 e7e5");
        game.note_quiet_board(NOW);
        assert!(!game.turn.minds_tap(later(1)) && game.turn.minds_tap(later(15)));
        game.turn_mut().note_tap(later(15));
        assert_eq!(next(&mut game), (35, Some(Alarm::Nudge(Nudge::Idle))));
        assert_eq!(next(&mut game), (420, Some(Alarm::Nudge(Nudge::ShortOfTime))));
        play_at(&mut game, "g1f3 b8c6", later(430));
        game.note_quiet_board(later(430));
        assert_eq!(next(&mut game), (450, Some(Alarm::Nudge(Nudge::Idle))));
        assert_eq!(next(&mut game), (480, Some(Alarm::Ended)));
    }
}
