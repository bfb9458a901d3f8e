//! Queueing a move, and playing it with the one that it waits for.

use super::Game;
use crate::model::play::{GameRefusal, Premove};
use crate::model::time::Now;
use crate::rules::{Color, Move};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Premoves {
    /// Only the side that waits can have a premove, and only they may be shown it.
    pub queued: Option<Premove>,
    /// A side whose premove did not fit is noted here until it has moved.
    pub dropped: Option<Color>,
}

impl Premoves {
    pub fn of(&self, side: Color) -> Option<&Premove> {
        self.queued.as_ref().filter(|premove| premove.by == side)
    }

    pub(super) fn drop_queued(&mut self) {
        self.dropped = self.queued.take().map(|premove| premove.by);
    }
}

impl Game {
    /// Queues a premove in place of any other.
    pub fn queue(&mut self, premove: Premove) -> Result<(), GameRefusal> {
        self.play.check_waiting(premove.by)?;
        self.parts.premoves = Premoves { queued: Some(premove), dropped: None };
        Ok(())
    }

    pub fn cancel_premove(&mut self, side: Color) -> Result<(), GameRefusal> {
        self.parts.premoves.queued.take_if(|premove| premove.by == side).map(drop).ok_or(GameRefusal::NoPremove)
    }

    /// Plays the queued answer to `played`, which takes no time, or drops a premove that does not fit.
    pub(super) fn answer_by_premove(&mut self, played: Move, now: Now) -> Result<(), GameRefusal> {
        let Some(premove) = self.parts.premoves.queued.take() else { return Ok(()) };
        match premove.answer(played, self.play.position()).filter(|_| premove.by == self.play.side_to_move()) {
            Some((answer, rest)) => {
                self.make_move(answer, now)?;
                self.parts.premoves.queued = rest.filter(|_| self.play.is_ongoing());
                self.parts.turn.was_premoved = true;
            }
            None => self.parts.premoves.dropped = Some(premove.by),
        }
        Ok(())
    }
}
