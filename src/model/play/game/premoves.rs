//! Queueing a move, and playing it with the one that it waits for.

use super::Game;
use crate::model::play::{GameRefusal, Premove};
use crate::model::time::Now;
use crate::rules::{Color, Move};

impl Game {
    /// Only the side that waits can have one, and only they may be shown it.
    pub fn premove_of(&self, side: Color) -> Option<&Premove> {
        self.premove.as_ref().filter(|premove| premove.by == side)
    }

    /// The side whose premove did not fit, until they have moved.
    pub fn dropped_premove(&self) -> Option<Color> {
        self.dropped_premove
    }

    pub fn was_premoved(&self) -> bool {
        self.was_premoved
    }

    pub fn check_waiting(&self, side: Color) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        if side == self.position().turn() { Err(GameRefusal::PremoveOnOwnTurn) } else { Ok(()) }
    }

    /// In place of any other.
    pub fn queue(&mut self, premove: Premove) -> Result<(), GameRefusal> {
        self.check_waiting(premove.by)?;
        (self.premove, self.dropped_premove) = (Some(premove), None);
        Ok(())
    }

    pub fn cancel_premove(&mut self, side: Color) -> Result<(), GameRefusal> {
        self.premove.take_if(|premove| premove.by == side).map(drop).ok_or(GameRefusal::NoPremove)
    }

    /// The answer takes no time.
    pub(super) fn answer_by_premove(&mut self, played: Move, now: Now) -> Result<(), GameRefusal> {
        let Some(premove) = self.premove.take() else { return Ok(()) };
        match premove.answer(played, self.position()).filter(|_| premove.by == self.position().turn()) {
            Some((answer, rest)) => {
                self.play(answer, now)?;
                (self.premove, self.was_premoved) = (rest.filter(|_| self.is_ongoing()), true);
            }
            None => self.dropped_premove = Some(premove.by),
        }
        Ok(())
    }
}
