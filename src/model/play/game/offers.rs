//! Making offers in a game, and answering them.

use super::{Game, Play, State};
use crate::model::play::{Answer, GameRefusal, Offer, OfferKind, Outcome};
use crate::model::time::Now;
use crate::rules::Color;

/// A player whose offer was declined waits this many moves before another of its kind.
const MOVES_BETWEEN_OFFERS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declined {
    pub kind: OfferKind,
    pub by: Color,
    pub plies: usize,
}

impl Play {
    /// Returns the offers that stand: at most one of each kind.
    pub fn offers(&self) -> &[Offer] {
        match &self.state {
            State::Ongoing { offers } => offers,
            State::Over { .. } => &[],
        }
    }

    pub fn standing_offer(&self, number: u32) -> Option<Offer> {
        self.offers().iter().copied().find(|offer| offer.number == number)
    }

    /// Returns the offer of this kind that `side` could answer.
    pub fn offer_to(&self, side: Color, kind: OfferKind) -> Option<Offer> {
        self.offers().iter().copied().find(|offer| offer.kind == kind && offer.by != side)
    }

    pub(super) fn check_offer(&self, by: Color, kind: OfferKind) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        match (self.offers().iter().find(|offer| offer.kind == kind), kind) {
            (Some(offer), OfferKind::Draw) if offer.by != by => Err(GameRefusal::DrawOnOffer),
            (Some(_), _) => Err(GameRefusal::AlreadyOffered(kind)),
            (None, OfferKind::Takeback) if self.plies_before_last_move(by).is_none() => {
                Err(GameRefusal::NothingToTakeBack)
            }
            (None, _) if let Some(moves) = self.moves_until_offer(by, kind) => {
                Err(GameRefusal::OfferTooSoon(kind, moves))
            }
            (None, _) => Ok(()),
        }
    }

    fn moves_until_offer(&self, by: Color, kind: OfferKind) -> Option<usize> {
        let last = self.declined.iter().find(|it| (it.by, it.kind) == (by, kind))?;
        let moves_since = self.history.ply_count().saturating_sub(last.plies) / 2;
        MOVES_BETWEEN_OFFERS.checked_sub(moves_since).filter(|&moves| moves > 0)
    }

    fn note_declined(&mut self, Offer { kind, by, .. }: Offer) {
        self.declined.retain(|it| (it.by, it.kind) != (by, kind));
        self.declined.push(Declined { kind, by, plies: self.history.ply_count() });
    }

    pub(super) fn keep_offers(&mut self, keep: impl Fn(&Offer) -> bool) {
        if let State::Ongoing { offers } = &mut self.state {
            offers.retain(keep);
        }
    }

    /// Ends the offers that a move declines: the opponent's, and the mover's own for a takeback, whose position is
    /// gone.
    pub(super) fn lapse_offers(&mut self, mover: Color) {
        for offer in self.offers().to_vec().into_iter().filter(|offer| offer.by != mover) {
            self.note_declined(offer);
        }
        self.keep_offers(|offer| offer.kind == OfferKind::Draw && offer.by == mover);
    }
}

impl Game {
    /// Makes an offer. It never accepts the opponent's, so that two offers that cross end no game.
    pub fn offer(&mut self, by: Color, kind: OfferKind) -> Result<Offer, GameRefusal> {
        let play = &mut self.parts.play;
        play.check_offer(by, kind)?;
        play.offers_made += 1;
        let offer = Offer { kind, by, number: play.offers_made, message: None, board: None };
        play.state = State::Ongoing { offers: [play.offers(), &[offer]].concat() };
        Ok(offer)
    }

    /// Takes over the messages in which a standing offer is shown.
    pub fn note_offer(&mut self, shown: Offer) {
        if let State::Ongoing { offers } = &mut self.parts.play.state {
            offers.iter_mut().filter(|offer| offer.number == shown.number).for_each(|offer| *offer = shown);
        }
    }

    /// Answers an offer, and returns it.
    pub fn answer(&mut self, side: Color, number: u32, answer: Answer, now: Now) -> Result<Offer, GameRefusal> {
        let play = &mut self.parts.play;
        play.check_ongoing()?;
        let offer = play.standing_offer(number).ok_or(GameRefusal::OfferGone)?;
        if offer.by == side {
            return Err(GameRefusal::OwnOffer);
        }
        play.keep_offers(|other| *other != offer);
        match (answer, offer.kind) {
            (Answer::Decline, _) => play.note_declined(offer),
            (Answer::Accept, OfferKind::Draw) => self.end(Outcome::Agreed, now),
            (Answer::Accept, OfferKind::Takeback) => self.take_back(offer.by, now),
        }
        Ok(offer)
    }

    fn take_back(&mut self, color: Color, now: Now) {
        let Some(plies) = self.play.plies_before_last_move(color) else { return };
        self.parts.play.truncate(plies);
        self.begin_turn(now);
        self.parts.turn.was_taken_back = true;
        self.parts.premoves.drop_queued();
    }
}
