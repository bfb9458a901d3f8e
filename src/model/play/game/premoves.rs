//! Queueing moves, and playing each with the one that it waits for.

use super::{Game, State};
use crate::model::RequestId;
use crate::model::play::{BadPremove, GameRefusal, MAX_PREMOVE_LINES, Plan, Premove};
use crate::model::time::Now;
use crate::rules::{Color, Move};

/// Only the side that waits can have premoves, and only they may be shown them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Premoves {
    /// Together these lines make a tree, in which no move has two answers.
    pub tree: Vec<Premove>,
    /// The single move answers whatever the tree does not.
    pub single: Option<Premove>,
    /// A side whose premoves did not fit is noted here until it has moved.
    pub dropped: Option<Color>,
}

impl Premoves {
    /// Returns what a side has queued, in the order in which it is tried.
    pub fn of(&self, side: Color) -> impl Iterator<Item = &Premove> {
        self.all().filter(move |premove| premove.by == side)
    }

    /// Returns whether a side still has what it queued by this request or, without one, anything.
    pub fn has(&self, side: Color, request: Option<RequestId>) -> bool {
        self.of(side).any(|premove| request.is_none_or(|request| premove.request == request))
    }

    fn all(&self) -> impl Iterator<Item = &Premove> {
        self.tree.iter().chain(&self.single)
    }

    pub(super) fn drop_queued(&mut self) {
        let dropped = self.all().next().map(|premove| premove.by);
        *self = Premoves { dropped, ..Premoves::default() };
    }
}

impl Game {
    /// Queues a single move in place of the last, or adds lines, which overrule older answers to the same moves.
    pub fn queue(&mut self, plan: Plan) -> Result<(), GameRefusal> {
        self.play.check_waiting(plan.premove().by)?;
        // A line that was stored without its request has the single move's place.
        let Premoves { tree, single, .. } = &mut self.parts.premoves;
        tree.extend(single.take_if(|old| old.request == Premove::UNKNOWN_REQUEST && old.lines.len() == 1));
        match plan {
            Plan::Single(premove) => self.parts.premoves.single = Some(premove),
            Plan::Lines(new) => {
                let older = self.premoves.tree.iter().cloned().filter_map(|old| old.overruled_by(&new));
                let tree = Vec::from_iter(older.chain([new.clone()]));
                if tree.iter().map(|premove| premove.lines.len()).sum::<usize>() > MAX_PREMOVE_LINES {
                    return Err(GameRefusal::BadPremove(BadPremove::TooMany));
                }
                self.parts.premoves.tree = tree;
            }
        }
        self.parts.premoves.dropped = None;
        Ok(())
    }

    /// Cancels what one request has queued or, without one, everything.
    pub fn cancel_premove(&mut self, side: Color, request: Option<RequestId>) -> Result<(), GameRefusal> {
        let premoves = &mut self.parts.premoves;
        premoves.has(side, request).then_some(()).ok_or(GameRefusal::NoPremove)?;
        let stays = |premove: &Premove| request.is_some_and(|request| premove.request != request);
        premoves.tree.retain(stays);
        premoves.single = premoves.single.take().filter(stays);
        Ok(())
    }

    /// Plays the queued answer to `played`, which takes no time, or drops premoves that do not fit.
    pub(super) fn answer_by_premove(&mut self, played: Move, now: Now) -> Result<(), GameRefusal> {
        let side = self.play.side_to_move();
        let Some(answer) = self.premoves.of(side).find_map(|premove| premove.answer(played, self.play.position()))
        else {
            if self.premoves.all().next().is_some() {
                self.parts.premoves.drop_queued();
            }
            return Ok(());
        };
        let Premoves { tree, single, .. } = std::mem::take(&mut self.parts.premoves);
        let offers = self.play.offers().to_vec();
        let declined = self.play.declined.clone();
        self.make_move(answer, now)?;
        self.parts.turn.was_premoved = true;
        if self.play.is_ongoing() {
            let rest = |premove: Premove| premove.after(played, answer);
            self.parts.premoves.tree = tree.into_iter().filter_map(rest).collect();
            self.parts.premoves.single = single.and_then(rest);
            // A premove was chosen before its player could think about an offer, so it declines none.
            self.parts.play.state = State::Ongoing { offers };
            self.parts.play.declined = declined;
        }
        Ok(())
    }
}
