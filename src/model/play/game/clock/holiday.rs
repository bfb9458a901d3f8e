//! Stopping the clock for a player who is away.

use crate::model::play::Game;
use crate::model::time::{Date, Moment, Now, TimeControl};
use crate::rules::{ByColor, Color};

/// A turn stands still while the game waits for somebody who is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub away: Color,
    pub until: Date,
    /// The turn had taken this many milliseconds.
    pub taken: u64,
}

impl Game {
    /// Returns whether a holiday counts here. It does in an untimed game too, which could be claimed after a week.
    pub fn takes_holidays(&self) -> bool {
        self.play.is_ongoing()
            && self.lichess.is_none()
            && self.people().count() == 2
            && !self.play.time_control().is_some_and(TimeControl::is_live)
    }

    /// Stops the turn or lets it go on, by until when each side is away. A flag that has fallen stays down.
    pub fn mind_holidays(&mut self, away: ByColor<Option<Date>>, now: Now) {
        self.excuse(away, now);
        let taken = self.time_taken(now.moment).as_millis().try_into().unwrap_or(u64::MAX);
        // A tournament's game also waits for whoever has yet to show up, who could otherwise forfeit it.
        let is_needed = |&side: &Color| match self.quitter() {
            Some(quitter) => side != quitter,
            None => side == self.play.side_to_move() || self.awaits(side),
        };
        let stops = Color::ALL
            .into_iter()
            .filter(is_needed)
            .filter_map(|side| away[side].map(|until| Stop { away: side, until, taken }));
        let stop =
            stops.max_by_key(|stop| stop.until).filter(|_| self.takes_holidays() && self.check_time(now).is_ok());
        if std::mem::replace(&mut self.parts.turn.stop, stop).is_some() && stop.is_none() {
            self.parts.turn.began = Moment(now.moment.0.saturating_sub(taken));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::play::GameRefusal;
    use crate::model::tests::{game, game_on, later, timed};

    const DAY: u64 = 24 * 60 * 60;

    fn away(side: Color) -> ByColor<Option<Date>> {
        ByColor::from_fn(|color| (color == side).then_some(later(20 * DAY).date))
    }

    #[test]
    fn only_a_running_correspondence_clock_of_ones_own_is_stopped() {
        for (time, side, seconds) in
            [("3d", Color::Black, DAY), ("3d", Color::White, 3 * DAY), ("180", Color::White, 1)]
        {
            let mut game = game_on(&timed(time), "e2e4 e7e5");
            let before = game.clone();
            game.mind_holidays(away(side), later(seconds));
            assert_eq!(game, before, "{time}");
        }
    }

    #[test]
    fn the_week_before_a_claim_leaves_out_the_days_away() {
        let mut game = game("e2e4 e7e5");
        game.mind_holidays(away(Color::White), later(2 * DAY));
        assert_eq!(game.claim(Color::Black, later(9 * DAY)), Err(GameRefusal::OpponentAway(later(20 * DAY).date)));
        game.mind_holidays(ByColor::new(None, None), later(10 * DAY));
        assert_eq!(game.claim(Color::Black, later(11 * DAY)), Err(GameRefusal::ClaimTooSoon(later(15 * DAY).date)));
    }
}
