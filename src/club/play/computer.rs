//! Playing the computer. It thinks between commits, so each commit checks that the position is still the same.

use std::sync::Arc;

use super::fair_play::{Enquiry, check_computers_turn, is_early};
use super::starting::lot;
use crate::club::{Asker, Club, Commit, Error, Notice, Which, outbox};
use crate::engine::{Busy, Level};
use crate::model::play::{
    Answer, Game, GameOwed, GameParts, GameRefusal, NewGame, OfferKind, Seat, StartRefusal, Terms,
};
use crate::model::study::opening;
use crate::model::{Chat, GameId, Refusal, Venue};
use crate::rules::{Color, Move, Variant};
use crate::runtime::chance;
use crate::store::{Reader, StoreError};

/// Of the games that wait for the computer with nobody seeing to them, at most this many are taken up at once.
const BATCH: usize = 16;

impl From<Busy> for Error {
    fn from(_: Busy) -> Error {
        Error::Refused(Refusal::EnginesBusy)
    }
}

/// How much of a move a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    Piece,
    Move,
}

pub(in crate::club) fn level(number: u8) -> Level {
    Level::new(number).unwrap_or(Level::HARDEST)
}

pub(in crate::club) fn seat(level: Level, variant: Variant, has_stockfish: bool) -> Seat {
    Seat::Computer { level: level.number(), lacks_stockfish: level.wants_stockfish(variant.rules()) && !has_stockfish }
}

impl Club {
    /// Makes the computer's move. Nothing comes of it if the game has changed meanwhile.
    pub async fn move_computer(&self, game: &Game) -> Result<Vec<Notice>, Error> {
        let Some((color, number)) = game.computer().filter(|_| game.awaits_computer()) else { return Ok(Vec::new()) };
        let level = level(number);
        let user = game.seats[!color].user().map_or(0, |user| user.0);
        // The channel's offer stands until the computer's turn. A person's is answered at once.
        let offer = game.play.offer_to(color, OfferKind::Draw);
        let history = &game.play.history;
        let engines = match self.engines_for(Enquiry::of(game)).await {
            Err(Error::Refused(Refusal::InPlay)) if is_early(history, history.ply_count()) => None,
            Err(Error::Refused(Refusal::InPlay)) => return self.hold_computer(game).await,
            engines => Some(engines?),
        };
        let (is_content, chosen) = match engines {
            Some(engines) => (
                offer.is_some() && engines.accepts_draw(user, history, game.play.variant, color).await?,
                engines.best_move(user, history, game.play.variant, level, chance::dice().u64(..)).await?,
            ),
            None => (false, opening::move_by_lot(history.current(), &mut chance::dice())),
        };
        let is_by_lot = engines.is_none();
        let GameParts { place, id, revision, .. } = **game;
        let seat = seat(level, game.play.variant, self.engines.has_stockfish());
        self.commit(move |commit| {
            if let Some((old, mv)) = commit.game(place.server, id)?.filter(|game| game.revision == revision).zip(chosen)
            {
                let mut game = old.clone();
                game.reseat(color, seat);
                match offer.filter(|_| is_content) {
                    Some(offer) => drop(game.answer(color, offer.number, Answer::Accept, commit.now)?),
                    None => game.make_move(mv, commit.now)?,
                }
                game.turn_mut().was_by_lot = is_by_lot;
                commit.save(Some(&old), game)?;
            }
            Ok(commit.notices()?)
        })
        .await
    }

    /// Tells the player, once in a turn, that the computer may not look at the position yet.
    async fn hold_computer(&self, game: &Game) -> Result<Vec<Notice>, Error> {
        let GameParts { place, id, revision, .. } = **game;
        self.commit(move |commit| {
            let tell = |game: &mut Game, _| std::mem::replace(&mut game.turn_mut().reminded, true);
            let was_told = commit.change_turn(place, id, revision, tell)?.unwrap_or(true);
            if !was_told {
                commit.owe(place, GameOwed::Held { game: id, revision })?;
            }
            Ok(commit.notices()?)
        })
        .await
    }

    /// Returns games in which the computer is to move and the board has been shown, other than those that are
    /// `in_hand`.
    pub async fn awaiting_computer(
        &self,
        in_hand: impl Fn(&Game) -> bool + Send + 'static,
    ) -> Result<Vec<Game>, StoreError> {
        let seats = Arc::clone(&self.seats);
        let find = move |reader: &Reader| {
            // A game that the computer may not look at yet must not keep the others waiting, once that is told.
            let is_allowed = |game: &Game| !game.turn.reminded || check_computers_turn(game, reader, &seats).is_ok();
            let if_free = |game: Game| {
                Ok((!in_hand(&game) && !outbox::owes_board(reader, &game)? && is_allowed(&game)).then_some(game))
            };
            reader.awaiting_computer()?.filter_map(|game| game.and_then(if_free).transpose()).take(BATCH).collect()
        };
        self.store.read(find).await
    }

    /// Offers the computer a draw, which it answers on the position.
    pub async fn offer_computer_a_draw(&self, asker: &Asker, game: &Game) -> Result<(Answer, Vec<Notice>), Error> {
        let side = asker.side(game)?;
        let revision = game.revision;
        let engines = self.engines_for(Enquiry::of(game)).await?;
        let is_content = engines.accepts_draw(asker.player.id.0, &game.play.history, game.play.variant, !side).await?;
        let answer = move |game: &mut Game, _: &Asker, commit: &mut Commit| {
            // If the computer has moved meanwhile, that declines the offer.
            let answer = if is_content && game.revision == revision { Answer::Accept } else { Answer::Decline };
            let offer = game.offer(side, OfferKind::Draw)?;
            game.answer(!side, offer.number, answer, commit.now)?;
            Ok(answer)
        };
        self.change(asker, Which::Game(game.id), answer).await
    }

    /// The first hint in a turn names the piece, and any later one the move.
    pub async fn hint(&self, asker: &Asker, game: &Game) -> Result<(Move, HintStage), Error> {
        asker.check_hint(game)?;
        let engines = self.engines_for(Enquiry::of(game)).await?;
        if let Some(mv) = game.turn.hinted_move(game.play.position()) {
            return Ok((mv, HintStage::Move));
        }
        let best = engines.hint(asker.player.id.0, &game.play.history, game.play.variant).await?;
        let mv = best.ok_or(GameRefusal::GameOver)?;
        let revision = game.revision;
        let note = move |game: &mut Game, asker: &Asker, _: &mut Commit| {
            Ok(asker.check_turn_at(game, revision).map(|()| game.turn_mut().note_hint(mv))?)
        };
        self.change(asker, Which::Game(game.id), note).await?;
        Ok((mv, HintStage::Piece))
    }
}

impl Commit<'_, '_> {
    /// Starts a game against the computer. `color` is the person's, and is drawn by lot if there is none.
    pub fn play_computer(
        &mut self,
        asker: &Asker,
        computer: Seat,
        color: Option<Color>,
        terms: Terms,
        wants_thread: bool,
        rematch_of: Option<GameId>,
    ) -> Result<(), Error> {
        terms.check()?;
        if terms.start != terms.variant.start() {
            Enquiry::by(asker, vec![terms.start]).check(self, &self.seats)?;
        }
        let seats = Seat::Person(asker.player.clone()).against(computer, color.unwrap_or_else(lot));
        let game = NewGame { rematch_of, ..asker.new_game(seats, terms) };
        match self.arrange(asker, game, wants_thread) {
            Err(Error::Refused(Refusal::Start(StartRefusal::NoThread(Venue::ThreadAsBusy, _))))
                if asker.chat() == Chat::Direct =>
            {
                Err(StartRefusal::AlreadyPlayingHere.into())
            }
            arranged => arranged,
        }
    }
}
