//! A game's way back from the store. It may come from a backup, which anyone may have edited.

use super::{Game, GameParts, MOST_SILENCES, State};
use crate::model::time::Moment;
use crate::rules::Color;

/// The limit is far beyond any real count, and far from overflowing.
const COUNT_LIMIT: u32 = u32::MAX / 2;

impl Game {
    /// Makes a game of parts that agree. The error says what is wrong, in words for the host.
    pub fn from_parts(parts: GameParts) -> Result<Game, &'static str> {
        let game = Game { parts };
        if game.is_sound() { Ok(game) } else { Err("this game contradicts itself") }
    }

    /// Returns whether the parts agree as they do in a game that was really played.
    fn is_sound(&self) -> bool {
        let history = &self.play.history;
        let [white, black] = Color::ALL.map(|color| self.seats[color].user());
        // Lichess may not give its clock times, and moves that cannot be carried out keep theirs.
        let is_complete = |times: &[u64]| {
            times.len() == history.ply_count()
                || (self.lichess.is_some() && times.is_empty())
                || (history.dispute().is_some() && times.len() > history.ply_count())
        };
        // A result stands, whatever today's rules would make of the last position.
        (!self.play.is_ongoing() || history.ending().is_none())
            && self.play.variant.rules() == self.play.position().rules()
            && (self.lichess.is_none() || (self.is_on_lichess() || self.is_unmet()) == self.play.is_ongoing())
            && (self.meeting.is_none() || (self.fixture.is_some() && self.play.is_ongoing()))
            && self.play.clock.as_ref().is_none_or(|clock| is_complete(&clock.left))
            && (white != black || (white.is_none() && (!self.play.is_ongoing() || self.voting.is_some())))
            && self.voting.is_some() == self.channel_side().is_some()
            && self.voting.as_deref().is_none_or(|voting| voting.silences < MOST_SILENCES && voting.time.0 > 0)
            && (!self.play.is_ongoing() || !self.has_forgotten_player())
            && self.revision.max(self.play.offers_made) < COUNT_LIMIT
            && self.turn.nudges.idle_after < Some(COUNT_LIMIT.into())
            && (self.turn.stop.is_none() || self.takes_holidays())
            && self.id.0 < COUNT_LIMIT.into()
    }

    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        self.parts.turn.began = shift(self.turn.began);
        if let Some(meeting) = &mut self.parts.meeting {
            meeting.shift_moments(&shift);
        }
        if let State::Over { ended, .. } = &mut self.parts.play.state {
            ended.moment = shift(ended.moment);
        }
    }
}
