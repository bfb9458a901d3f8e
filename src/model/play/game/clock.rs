//! A game's clocks. They never tick: what is left is worked out from the moment that the turn began.

mod holiday;

use std::time::Duration;

pub use self::holiday::Stop;
use super::{Game, Nudge, Play};
use crate::model::play::{Abort, GameRefusal, Outcome};
use crate::model::time::{Moment, Now, TimeControl};
use crate::rules::Color;

/// Each side has this long for its first move in a live game, as a challenge may be accepted while its maker is elsewhere.
const FIRST_MOVE: Duration = Duration::from_secs(3 * 60);
/// An arena's players are at hand, and each minute with an empty chair costs one of them games.
const FIRST_MOVE_IN_ARENA: Duration = Duration::from_secs(60);
/// An untimed game must be left for this long before the waiting player may end it.
const ABANDONMENT: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// In a vote up to this long, seconds matter as they do on a live clock.
const LIVE_VOTE: Duration = Duration::from_secs(3 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Black has a control of its own only where it differs from White's.
    pub black_control: Option<TimeControl>,
    /// Each ply has an entry: the milliseconds that its player had left after it.
    pub left: Vec<u64>,
}

impl Clock {
    fn control_of(&self, color: Color) -> TimeControl {
        self.black_control.filter(|_| color == Color::Black).unwrap_or(self.control)
    }
}

/// An alarm reminds a player, nudges them, or ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Reminder,
    Nudge(Nudge),
    Ended,
}

impl Play {
    /// Returns the control of the side to move. Both sides' controls are of one kind.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control_of(self.side_to_move())
    }

    pub fn time_control_of(&self, color: Color) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control_of(color))
    }

    /// Lists how long a side took over each of its moves on a live clock, but for its first, which is free.
    pub fn move_times(&self, color: Color) -> Vec<Duration> {
        let (Some(clock), Some(TimeControl::Live { increment, .. })) = (&self.clock, self.time_control_of(color))
        else {
            return Vec::new();
        };
        let own = clock.left.iter().skip(usize::from(color != self.history.start().turn())).step_by(2);
        let taken = |(&before, &after): (&u64, &u64)| {
            Duration::from_millis(before.saturating_add(u64::from(increment) * 1000).saturating_sub(after))
        };
        own.clone().zip(own.skip(1)).map(taken).collect()
    }

    /// Returns what a side had left when the present turn began.
    fn banked(&self, color: Color) -> Option<Duration> {
        let clock = self.clock.as_ref()?;
        let last = clock.left.iter().rev().nth(usize::from(color == self.side_to_move()));
        Some(match (clock.control_of(color), last) {
            (TimeControl::Live { .. }, Some(&left)) => Duration::from_millis(left),
            (control, _) => control.initial(),
        })
    }
}

impl Game {
    /// Returns whether the game has a board here. One that waits for its players to meet, or is on Lichess, has none.
    pub fn is_at_board(&self) -> bool {
        !self.is_on_lichess() && !self.is_unmet()
    }

    /// Returns whether the game keeps its players busy, here or on Lichess.
    pub fn is_live(&self) -> bool {
        self.play.is_ongoing() && !self.is_unmet() && self.play.time_control().is_some_and(TimeControl::is_live)
    }

    pub fn has_live_clock(&self) -> bool {
        (self.is_live() && !self.is_on_lichess()) || self.vote_time().is_some_and(|time| time <= LIVE_VOTE)
    }

    pub fn time_left(&self, color: Color, now: Now) -> Option<Duration> {
        let is_running = color == self.play.side_to_move() && self.play.both_have_moved();
        let until = self.play.ended().map_or(now.moment, |ended| ended.moment);
        Some(self.play.banked(color)?.saturating_sub(if is_running { self.time_taken(until) } else { Duration::ZERO }))
    }

    /// Returns how much of the present turn has counted by then.
    fn time_taken(&self, moment: Moment) -> Duration {
        self.turn.stop.map_or(moment - self.turn.began, |stop| Duration::from_millis(stop.taken))
    }

    /// Returns when the side to move will have run out of time, or its vote will close.
    pub fn deadline(&self) -> Option<Moment> {
        if self.turn.stop.is_some() {
            return None;
        }
        if let Some(time) = self.vote_time() {
            return Some(self.turn.began + time);
        }
        let allowed = match self.play.time_control().filter(|_| self.play.is_ongoing() && self.is_at_board())? {
            control if !control.is_live() || self.play.both_have_moved() => {
                self.play.banked(self.play.side_to_move())?
            }
            _ if self.is_in_arena() => FIRST_MOVE_IN_ARENA,
            _ => FIRST_MOVE,
        };
        Some(self.turn.began + allowed)
    }

    /// Returns when something next happens to this game with nobody asking.
    pub fn alarm(&self) -> Option<Moment> {
        if let Some(meeting) = self.pending_meeting() {
            return meeting.alarm();
        }
        let nudge = self.next_nudge().map(|(moment, _)| moment);
        self.clock_alarm().into_iter().chain(nudge).min().filter(|_| !self.is_on_lichess() && self.turn.stop.is_none())
    }

    fn clock_alarm(&self) -> Option<Moment> {
        let deadline = self.deadline()?;
        Some(match self.play.time_control() {
            Some(control @ TimeControl::Correspondence { .. }) if !self.turn.reminded => {
                self.turn.began + control.initial() * 3 / 4
            }
            _ => deadline,
        })
    }

    pub fn ring(&mut self, now: Now) -> Option<Alarm> {
        if self.is_unmet() {
            return self.ring_meeting(now);
        }
        if self.check_time(now).is_ok() {
            if let Some((_, nudge)) = self.next_nudge().filter(|&(moment, _)| moment <= now.moment) {
                let side = self.play.side_to_move();
                self.parts.turn.nudges.note_sent(nudge, side);
                return Some(Alarm::Nudge(nudge));
            }
            self.clock_alarm().filter(|&alarm| alarm <= now.moment)?;
            self.parts.turn.reminded = true;
            return Some(Alarm::Reminder);
        }
        let side = self.play.side_to_move();
        let outcome = match self.play.both_have_moved() {
            true => self.play.flag_fall(),
            false if self.fixture.is_some() => self.forfeit_on_time(),
            false => Outcome::Aborted(Abort::NoFirstMove(side)),
        };
        self.end(outcome, now);
        Some(Alarm::Ended)
    }

    /// Gives back the time that the present turn has taken.
    pub fn restart_turn(&mut self, now: Now) {
        if self.play.is_ongoing() {
            self.parts.turn.began = now.moment;
            self.parts.turn.stop = self.turn.stop.map(|stop| Stop { taken: 0, ..stop });
        }
    }

    /// Once the deadline has come, only [`Game::ring`] or [`Game::close_vote`] may change the game, whichever is asked first.
    pub fn check_time(&self, now: Now) -> Result<(), GameRefusal> {
        match self.deadline().filter(|&deadline| deadline <= now.moment) {
            None => Ok(()),
            Some(_) if self.open_vote().is_some() => Err(GameRefusal::VoteClosed),
            Some(_) => Err(GameRefusal::TimeUp),
        }
    }

    /// Returns what the side to move would have left after moving now. Each side's first move is free, and earns
    /// nothing.
    pub(super) fn time_after_moving(&self, now: Now) -> Option<u64> {
        let earned = match self.play.time_control()? {
            TimeControl::Live { increment, .. } if self.play.both_have_moved() => Duration::from_secs(increment.into()),
            _ => Duration::ZERO,
        };
        (self.time_left(self.play.side_to_move(), now)? + earned).as_millis().try_into().ok()
    }

    pub fn is_abandoned(&self, now: Now) -> bool {
        self.time_taken(now.moment) >= ABANDONMENT
    }

    /// Returns the side that has left an untimed game, if `waiting` has waited for it long enough.
    pub(super) fn deserter(&self, waiting: Color, now: Now) -> Result<Color, GameRefusal> {
        let absent = self.play.side_to_move();
        let claimable = self.turn.began + ABANDONMENT;
        self.play.check_ongoing()?;
        match waiting {
            _ if self.play.clock.is_some() => Err(GameRefusal::ClockDecides),
            side if side == absent => Err(GameRefusal::ClaimOnOwnTurn),
            _ if let Some(stop) = self.turn.stop => Err(GameRefusal::OpponentAway(stop.until)),
            _ if !self.is_abandoned(now) => Err(GameRefusal::ClaimTooSoon(now.date_of(claimable))),
            _ => Ok(absent),
        }
    }

    pub fn claim(&mut self, by: Color, now: Now) -> Result<(), GameRefusal> {
        let side = self.deserter(by, now)?;
        let outcome = match self.play.both_have_moved() {
            true => Outcome::Abandoned { side, opponent_can_win: self.play.position().can_win(!side) },
            false => Outcome::Aborted(Abort::Abandoned(side)),
        };
        self.end(outcome, now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::play::{Answer, OfferKind, Terms};
    use crate::model::tests::{NOW, from_fen, game, game_on, later, play_at, timed};
    use crate::notation::pgn::Score;

    const DAY: u64 = 24 * 60 * 60;

    fn seconds_left(game: &Game, now: Now) -> [u64; 2] {
        Color::ALL.map(|color| game.time_left(color, now).unwrap().as_secs())
    }

    #[test]
    fn clocks_start_once_both_have_moved_and_then_earn_the_increment() {
        let mut game = game_on(&timed("1+5"), "");
        play_at(&mut game, "e2e4", later(100));
        play_at(&mut game, "e7e5", later(200));
        assert_eq!(seconds_left(&game, later(210)), [50, 60]);
        play_at(&mut game, "g1f3", later(220));
        assert_eq!(seconds_left(&game, later(223)), [45, 57]);
        assert_eq!(game.deadline(), Some(later(280).moment));
        assert!(game.pgn().contains("2. Nf3 { [%clk 0:00:45] }"), "{}", game.pgn());

        game.resign(Color::Black, later(230)).unwrap();
        assert_eq!(seconds_left(&game, later(9999)), [45, 50]);
    }

    #[test]
    fn each_side_may_have_its_own_time_and_keeps_it_in_a_rematch() {
        let terms = Terms { black_time: timed("10+5").time, ..timed("2+0") };
        let mut game = game_on(&terms, "e2e4 e7e5");
        play_at(&mut game, "g1f3 b8c6", later(10));
        assert_eq!((seconds_left(&game, later(10)), game.terms()), ([110, 605], terms.clone()));
        assert!(game.pgn().contains("[WhiteTimeControl \"120+0\"]\n[BlackTimeControl \"600+5\"]"));
        assert_eq!(seconds_left(&game_on(&terms.swapped(), ""), NOW), [600, 120]);
    }

    #[test]
    fn a_first_move_that_never_comes_aborts() {
        let mut game = game_on(&timed("0.25"), "e2e4");
        assert_eq!(game.ring(later(179)), None);
        assert_eq!(game.ring(later(180)), Some(Alarm::Ended));
        assert_eq!(game.play.outcome(), Some(Outcome::Aborted(Abort::NoFirstMove(Color::Black))));
    }

    #[test]
    fn a_flag_loses_unless_the_opponent_could_never_mate() {
        let cases = [
            ("4kb2/8/8/8/8/8/P7/4K3 w", Score::Win(Color::Black)),
            ("4kb2/8/8/8/8/8/R7/4K3 w", Score::Draw),
            ("4k3/8/8/8/8/8/Q7/4K3 w", Score::Draw),
        ];
        for (start, score) in cases {
            let mut game = game_on(&Terms { time: timed("1").time, ..from_fen(start) }, "e1d1 e8d8");
            assert_eq!(game.ring(later(60)), Some(Alarm::Ended));
            assert_eq!((game.play.score(), game.ring(later(61))), (score, None), "{start}");
        }
    }

    #[test]
    fn correspondence_gives_each_move_its_days_and_one_reminder() {
        let mut game = game_on(&timed("4d"), "e2e4 e7e5");
        assert_eq!(game.alarm(), Some(later(3 * DAY).moment));
        assert_eq!(game.ring(later(3 * DAY)), Some(Alarm::Reminder));
        assert_eq!(game.ring(later(3 * DAY + 1)), None);
        play_at(&mut game, "g1f3 b8c6", later(3 * DAY + 1));
        assert_eq!((game.alarm(), game.deadline()), (Some(later(6 * DAY + 1).moment), Some(later(7 * DAY + 1).moment)));
    }

    #[test]
    fn a_takeback_restores_the_clocks() {
        let mut game = game_on(&timed("5+2"), "e2e4 e7e5");
        play_at(&mut game, "g1f3", later(10));
        play_at(&mut game, "b8c6", later(30));
        let before = game.clone();
        play_at(&mut game, "f3e5", later(70));
        play_at(&mut game, "c6e5", later(75));
        let offer = game.offer(Color::White, OfferKind::Takeback).unwrap();
        game.answer(Color::Black, offer.number, Answer::Accept, later(90)).unwrap();
        assert_eq!(&game.play.history, &before.play.history);
        assert_eq!(seconds_left(&game, later(90)), [292, 282]);
        assert!(game.revision > before.revision + 2);
    }

    #[test]
    fn an_untimed_game_left_for_a_week_can_be_claimed_or_aborted() {
        let mut game = game("e2e4 e7e5");
        assert_eq!(game.claim(Color::Black, NOW), Err(GameRefusal::ClaimTooSoon(later(7 * DAY).date)));
        assert_eq!(game.claim(Color::White, later(7 * DAY)), Err(GameRefusal::ClaimOnOwnTurn));
        assert_eq!(game.abort(Color::White, later(7 * DAY)), Err(GameRefusal::TooLateToAbort));
        let mut other = game.clone();
        game.claim(Color::Black, later(7 * DAY)).unwrap();
        other.abort(Color::Black, later(7 * DAY)).unwrap();
        assert_eq!(
            (game.play.score(), other.play.score(), other.play.is_ongoing()),
            (Score::Win(Color::Black), Score::Unfinished, false)
        );
    }
}
