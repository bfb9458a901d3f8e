//! What one player proposes and the other may accept.

use serde::{Deserialize, Serialize};

use super::play::State;
use super::{Game, Now, Outcome, Refusal, UserId};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferKind {
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
    /// Tells this offer from the game's others, so that an old button cannot accept it.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Decline,
}

impl Game {
    /// The offer that stands.
    pub fn offer(&self) -> Option<Offer> {
        match self.state {
            State::Ongoing { offer } => offer,
            State::Over { .. } => None,
        }
    }

    /// Makes an offer and returns it, or accepts the opponent's offer of the same.
    pub fn propose(&mut self, user: UserId, kind: OfferKind, now: Now) -> Result<Option<Offer>, Refusal> {
        let by = self.side(user)?;
        match self.offer().filter(|offer| offer.kind == kind) {
            Some(offer) if offer.by == by => Err(Refusal::AlreadyOffered(kind)),
            Some(offer) => self.answer(user, offer.number, Answer::Accept, now).map(|_| None),
            None => {
                self.offers_made += 1;
                let offer = Some(Offer { kind, by, number: self.offers_made });
                self.state = State::Ongoing { offer };
                Ok(offer)
            }
        }
    }

    /// Answers an offer, and returns it.
    pub fn answer(&mut self, user: UserId, number: u32, answer: Answer, now: Now) -> Result<Offer, Refusal> {
        let color = self.side(user)?;
        let offer = self.offer().filter(|offer| offer.number == number).ok_or(Refusal::OfferGone)?;
        if offer.by == color {
            return Err(Refusal::OwnOffer);
        }
        self.state = State::Ongoing { offer: None };
        match (answer, offer.kind) {
            (Answer::Decline, _) => {}
            (Answer::Accept, OfferKind::Draw) => self.end(Outcome::Agreed, now),
        }
        Ok(offer)
    }
}
