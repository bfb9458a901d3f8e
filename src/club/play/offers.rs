//! Offering draws and takebacks, answering, and keeping the messages that tell of an offer true.

use crate::club::{Asker, Club, Commit, Error, Notice, Scene, Which};
use crate::model::events::TournamentRefusal;
use crate::model::play::{Answer, Game, GameOwed, GameRefusal, Offer, OfferKind};
use crate::model::{GameId, MessageId, Owed, Place};
use crate::store::StoreError;

#[derive(Debug)]
pub enum Proposed {
    Done(Vec<Notice>),
    /// Nothing has happened yet: the computer needs time to think, in [`Club::offer_computer_a_draw`].
    DrawToComputer(Box<Scene>),
}

impl Club {
    /// A command accepts the opponent's offer of the same. A button only ever offers: one press must not end a game.
    pub async fn propose(&self, asker: &Asker, which: Which, kind: OfferKind) -> Result<Proposed, Error> {
        let propose = move |game: &mut Game, asker: &Asker, commit: &mut Commit| {
            let side = asker.side(game)?;
            match (game.play.offer_to(side, kind).filter(|_| asker.pressed.is_none()), kind, game.computer()) {
                (Some(offer), ..) => commit.answer(game, asker, offer.number, Answer::Accept)?,
                (None, OfferKind::Takeback, _) if game.fixture.is_some() => Err(TournamentRefusal::NoTakeback)?,
                (None, OfferKind::Takeback, _) if game.voting.is_some() => Err(GameRefusal::VoteTakeback)?,
                (None, OfferKind::Takeback, _) if game.is_rated => Err(GameRefusal::RatedTakeback)?,
                (None, OfferKind::Draw, Some(_)) => return Ok(Some(Scene::of(game.clone(), commit, commit.now)?)),
                (None, OfferKind::Takeback, Some((computer, _))) => {
                    let offer = game.offer(side, kind)?;
                    game.answer(computer, offer.number, Answer::Accept, commit.now)?;
                }
                (None, _, None) => {
                    let offer = game.offer(side, kind)?;
                    commit.owe(game.place, GameOwed::Offer { game: game.id, offer })?;
                }
            }
            Ok(None)
        };
        Ok(match self.change(asker, which, propose).await? {
            (Some(scene), _) => Proposed::DrawToComputer(Box::new(scene)),
            (None, notices) => Proposed::Done(notices),
        })
    }

    /// Answers an offer whose button was pressed.
    pub async fn answer(&self, asker: &Asker, game: GameId, offer: u32, answer: Answer) -> Result<Vec<Notice>, Error> {
        let change =
            move |game: &mut Game, asker: &Asker, commit: &mut Commit| commit.answer(game, asker, offer, answer);
        Ok(self.change(asker, Which::Game(game), change).await?.1)
    }
}

impl Commit<'_, '_> {
    fn answer(&mut self, game: &mut Game, asker: &Asker, number: u32, answer: Answer) -> Result<(), Error> {
        let offer = game.answer(asker.side(game)?, number, answer, self.now)?;
        if let Some(message) = asker.pressed.or(offer.message) {
            self.strike_off(
                game.place,
                |owed| matches!(owed, Owed::Game(GameOwed::Offer { offer, .. }) if offer.number == number),
            )?;
            self.owe(asker.place, GameOwed::OfferClosed { game: game.id, offer, answer: Some(answer), message })?;
        }
        // Any other end of an offer brings a new board.
        if let Some(message) = offer.board.filter(|_| answer == Answer::Decline) {
            self.owe(game.place, GameOwed::BoardChanged { game: game.id, revision: game.revision, message })?;
        }
        Ok(())
    }

    /// Owes an edit for each offer that a change has ended with no answer.
    pub fn close_lapsed_offers(&mut self, old: &Game, game: &Game) -> Result<(), StoreError> {
        for &offer in old.play.offers().iter().filter(|offer| game.play.standing_offer(offer.number).is_none()) {
            let is_answer = |owed: &Owed| matches!(owed, Owed::Game(GameOwed::OfferClosed { offer: closed, .. }) if *closed == offer);
            if let Some(message) = offer.message.filter(|_| !self.tickets.iter().any(|it| is_answer(&it.entry.owed))) {
                self.owe(game.place, GameOwed::OfferClosed { game: game.id, offer, answer: None, message })?;
            }
        }
        Ok(())
    }

    /// Notes the message that asks. The offer may have ended while that was on its way.
    pub fn note_offer(&mut self, place: Place, id: GameId, offer: Offer, message: MessageId) -> Result<(), StoreError> {
        let Some(old) = self.game(place.server, id)? else { return Ok(()) };
        let Some(standing) = old.play.standing_offer(offer.number) else {
            return self.owe(place, GameOwed::OfferClosed { game: id, offer, answer: None, message });
        };
        self.save_changed(&old, |game| game.note_offer(Offer { message: Some(message), ..standing }))
    }

    /// Notes a board that tells of the offers with these numbers.
    pub fn note_offers_on_board(
        &mut self,
        place: Place,
        (id, revision): (GameId, u32),
        offers: &[u32],
        message: MessageId,
    ) -> Result<(), StoreError> {
        if offers.is_empty() {
            return Ok(());
        }
        let Some(old) = self.game(place.server, id)?.filter(|game| game.revision == revision) else { return Ok(()) };
        let mut game = old.clone();
        for &number in offers {
            match old.play.standing_offer(number) {
                Some(offer) => game.note_offer(Offer { board: Some(message), ..offer }),
                None => self.owe(place, GameOwed::BoardChanged { game: id, revision, message })?,
            }
        }
        self.save(Some(&old), game).map(drop)
    }
}
