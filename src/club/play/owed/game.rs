//! The messages of a game that has started.

use std::time::Duration;

use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News, Scene, Sent};
use crate::model::play::{Game, GameOwed};
use crate::model::{Cleanup, GameId, MessageId, Place, ServerId};
use crate::rules::Color;
use crate::store::{Reader, StoreError};

/// A board that Discord has taken within this time leaves its turn as it is, which saves a write for nearly every move.
const PROMPT: Duration = Duration::from_millis(250);

impl Deliverable for GameOwed {
    fn route(&self, reader: &Reader, place: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match *self {
            GameOwed::Board { revision: 0, .. } => (Route::Post, Lane::Start),
            GameOwed::Board { game, .. } if !reader.is_ongoing(place.server, game)? => (Route::Post, Lane::Aftermath),
            GameOwed::Result { .. } => (Route::Post, Lane::Aftermath),
            GameOwed::Board { .. }
            | GameOwed::Reminder { .. }
            | GameOwed::Nudge { .. }
            | GameOwed::Resumed { .. }
            | GameOwed::Away { .. }
            | GameOwed::Back { .. }
            | GameOwed::Held { .. }
            | GameOwed::Offer { .. }
            | GameOwed::VoteResult { .. } => (Route::Post, Lane::Play),
            GameOwed::OfferClosed { .. } | GameOwed::BoardChanged { .. } | GameOwed::Signpost { .. } => {
                (Route::Edit, Lane::Aftermath)
            }
        })
    }

    fn can_wait(&self) -> bool {
        match self {
            GameOwed::Reminder { .. } | GameOwed::Nudge { .. } | GameOwed::Resumed { .. } | GameOwed::Back { .. } => {
                false
            }
            GameOwed::Board { .. }
            | GameOwed::Offer { .. }
            | GameOwed::OfferClosed { .. }
            | GameOwed::BoardChanged { .. }
            | GameOwed::Signpost { .. }
            | GameOwed::Result { .. }
            | GameOwed::Away { .. }
            | GameOwed::Held { .. }
            | GameOwed::VoteResult { .. } => true,
        }
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        let Some(scene) = commit.scene(place.server, self.game())? else { return Ok(None) };
        let is_current = match *self {
            GameOwed::Away { side, .. } => return away(commit, scene, side),
            GameOwed::Reminder { .. } | GameOwed::Nudge { .. } | GameOwed::Back { .. }
                if scene.game.turn.stop.is_some() =>
            {
                false
            }
            GameOwed::Reminder { revision, .. }
            | GameOwed::Back { revision, .. }
            | GameOwed::Resumed { revision, .. }
            | GameOwed::Held { revision, .. }
            | GameOwed::BoardChanged { revision, .. } => scene.game.revision == revision,
            GameOwed::Nudge { revision, .. } => scene.game.revision == revision && scene.viewer().pings,
            GameOwed::Offer { offer, .. } => scene.game.play.standing_offer(offer.number).is_some(),
            GameOwed::Board { .. }
            | GameOwed::OfferClosed { .. }
            | GameOwed::Signpost { .. }
            | GameOwed::Result { .. }
            | GameOwed::VoteResult { .. } => true,
        };
        Ok(is_current.then(|| News::Game(self.clone(), scene)))
    }

    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError> {
        match (self, receipt.sent.message()) {
            (&GameOwed::Board { game, revision }, _) => commit.follow_board(place, game, revision, receipt),
            (&GameOwed::Nudge { game, revision, .. }, Some(message)) => {
                commit.note_remark(place, game, revision, message)
            }
            (&GameOwed::VoteResult { game, .. }, Some(message)) => commit.note_vote_result(place, game, message),
            // Its button may have been pressed already, which strikes it off.
            (&GameOwed::Offer { game, offer }, Some(message)) if receipt.was_owed => {
                commit.note_offer(place, game, offer, message)
            }
            (
                GameOwed::Nudge { .. }
                | GameOwed::VoteResult { .. }
                | GameOwed::Offer { .. }
                | GameOwed::Reminder { .. }
                | GameOwed::Resumed { .. }
                | GameOwed::Away { .. }
                | GameOwed::Back { .. }
                | GameOwed::Held { .. }
                | GameOwed::OfferClosed { .. }
                | GameOwed::BoardChanged { .. }
                | GameOwed::Signpost { .. }
                | GameOwed::Result { .. },
                _,
            ) => Ok(()),
        }
    }
}

/// Returns the news that a player is away, as things stand now: they may be back, or be staying longer.
fn away(commit: &Commit, scene: Box<Scene>, side: Color) -> Result<Option<News>, StoreError> {
    let Some(user) = scene.game.seats[side].user().filter(|_| scene.game.play.is_ongoing()) else { return Ok(None) };
    let until = commit.away_until(scene.game.place.server, user, commit.now.date)?;
    Ok(until.map(|until| News::Game(GameOwed::Away { game: scene.game.id, side, until }, scene)))
}

impl Commit<'_, '_> {
    pub(super) fn scene(&self, server: ServerId, id: GameId) -> Result<Option<Box<Scene>>, StoreError> {
        let game = match self.saved_game().filter(|game| game.place.server == server && game.id == id) {
            Some(game) => Some(game.clone()),
            None => self.game(server, id)?,
        };
        game.map(|game| Scene::of(game, self, self.now).map(Box::new)).transpose()
    }

    /// Returns an edit of the latest board, while its vote is open.
    pub fn recount_voters(&self, place: Place, game: GameId) -> Result<Option<News>, StoreError> {
        let Some((message, revision)) = self.board(place.server, game)? else { return Ok(None) };
        let Some(scene) = self.scene(place.server, game)? else { return Ok(None) };
        let is_open = scene.game.revision == revision && scene.game.open_vote().is_some();
        Ok(is_open.then_some(News::Game(GameOwed::BoardChanged { game, revision, message }, scene)))
    }

    fn follow_board(&mut self, place: Place, game: GameId, revision: u32, receipt: &Receipt) -> Result<(), StoreError> {
        let message = match receipt.sent {
            Sent::Message(message) => message,
            Sent::InPlace(message) => Some(message),
            Sent::Refused if self.board(place.server, game)?.is_none() => {
                return self.note_refused_board(place.server, game);
            }
            Sent::Thread(_) | Sent::Forbidden | Sent::Refused => return Ok(()),
        };
        if receipt.is_late || receipt.waited > PROMPT {
            self.restart_turn(place, game, revision)?;
        }
        if let Sent::InPlace(_) = receipt.sent {
            self.change_turn(place, game, revision, Game::note_quiet_board)?;
        }
        match message {
            Some(message) => self.note_board(place, game, revision, receipt.offers, message),
            None => Ok(()),
        }
    }

    /// Notes the message that shows a board and these offers, and clears away the board that it replaces.
    pub fn note_board(
        &mut self,
        place: Place,
        game: GameId,
        revision: u32,
        offers: &[u32],
        message: MessageId,
    ) -> Result<(), StoreError> {
        self.note_offers_on_board(place, (game, revision), offers, message)?;
        let Some(message) = self.swap_board(place.server, game, revision, message)? else { return Ok(()) };
        let is_removed = self.server_settings(place.server)?.remove_old_boards;
        self.owe(place, if is_removed { Cleanup::Removal { message } } else { Cleanup::Retirement { message } })
    }
}
