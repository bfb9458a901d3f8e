//! What a game's result has done to its players' records.

use super::Game;
use crate::model::people::{PeopleRefusal, RatingChange};
use crate::model::play::Outcome;
use crate::notation::pgn::Score;
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    /// A forgotten player's change is erased.
    pub rating_changes: Option<ByColor<Option<RatingChange>>>,
    /// This many seasons had ended when the game was rated.
    pub season: u32,
    pub is_void: bool,
    /// This side has had the points back that the game cost them.
    pub refunded: Option<Color>,
}

impl Scoring {
    pub fn rating_change(&self, color: Color) -> Option<RatingChange> {
        self.rating_changes?[color]
    }

    /// Returns what the game still does to a side's rating, which after a refund is nothing.
    pub fn lasting_change(&self, color: Color) -> Option<RatingChange> {
        let change = self.rating_change(color)?;
        Some(if self.refunded == Some(color) { RatingChange { after: change.before, ..change } } else { change })
    }
}

impl Game {
    /// Returns whether the result is in the players' records. Every result between two people is, if they played for
    /// it.
    pub fn counts(&self) -> bool {
        let is_result = |end: Outcome| {
            end.score() != Score::Unfinished
                && !matches!(end, Outcome::Forfeited { .. } | Outcome::Adjudged(_) | Outcome::Unmet(_))
        };
        self.play.outcome().is_some_and(is_result)
            && self.computer().is_none()
            && self.voting.is_none()
            && !self.scoring.is_void
    }

    pub fn make_casual(&mut self) {
        self.parts.is_rated = false;
    }

    pub fn note_rating_changes(&mut self, changes: ByColor<RatingChange>, season: u32) {
        self.parts.scoring.rating_changes = Some(ByColor::from_fn(|color| Some(changes[color])));
        self.parts.scoring.season = season;
    }

    /// Returns the points that the game has cost a side, if any, and marks them as given back.
    pub fn refund(&mut self, color: Color) -> Option<i32> {
        let RatingChange { before, after } = self.scoring.lasting_change(color)?;
        let lost = Some(before.points.saturating_sub(after.points)).filter(|&lost| lost > 0)?;
        self.parts.scoring.refunded = Some(color);
        Some(lost)
    }

    pub fn void(&mut self) -> Result<(), PeopleRefusal> {
        if self.is_on_lichess() {
            return Err(PeopleRefusal::VoidOnLichess);
        }
        if self.play.is_ongoing() {
            return Err(PeopleRefusal::VoidTooSoon);
        }
        if !self.counts() {
            return Err(PeopleRefusal::NothingToVoid);
        }
        self.parts.scoring.is_void = true;
        self.parts.scoring.rating_changes = None;
        self.parts.scoring.refunded = None;
        Ok(())
    }
}
