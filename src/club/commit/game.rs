//! Saving a game. Every change to one passes here, and so does every ending.

use super::Commit;
use crate::club::people::ranking;
use crate::club::people::roles::Occasion;
use crate::model::people::Standing;
use crate::model::play::{Abort, Game, GameOwed, Outcome, Presentation};
use crate::model::time::Now;
use crate::model::{Cleanup, GameId, Place, Poll, ServerId};
use crate::rules::Color;
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Stores a game in place of `old`, with all that follows from the change.
    pub fn save(&mut self, old: Option<&Game>, mut game: Game) -> Result<&Game, StoreError> {
        let has_ended = old.is_some_and(|game| game.play.is_ongoing()) && !game.play.is_ongoing();
        if has_ended && game.counts() {
            self.rate(&mut game)?;
            self.add_to_tallies(&game, 1)?;
        }
        self.mind_holidays(&mut game)?;
        self.writer.put_game(old, &game)?;
        if let Some(old) = old {
            self.report_arrivals(old, &game)?;
            if has_ended {
                self.report_to_tournament(old, &game)?;
            }
            self.close_lapsed_offers(old, &game)?;
            self.tidy_up(old, &game)?;
        } else if game.takes_channel() {
            self.seats.take(&game);
        }
        self.has_new_lichess_game |= game.is_unannounced() && !old.is_some_and(Game::is_unannounced);
        if old.is_none_or(|old| old.revision != game.revision) && !game.is_unannounced() {
            self.owe_board(&game)?;
        }
        self.tell_of_holidays(old, &game)?;
        if game.is_live() && !old.is_some_and(Game::is_live) {
            self.leave_lobby(game.place.server, &game.seats)?;
        }
        Ok(self.saved.insert(game))
    }

    /// Saves `old` with a change, and returns what `change` does.
    pub fn save_changed<T>(&mut self, old: &Game, change: impl FnOnce(&mut Game) -> T) -> Result<T, StoreError> {
        let mut game = old.clone();
        let result = change(&mut game);
        self.save(Some(old), game)?;
        Ok(result)
    }

    /// Applies `change` to a game that is still going on, and saves it if `change` returns that it has changed it.
    pub fn change_game(
        &mut self,
        server: ServerId,
        id: GameId,
        change: impl FnOnce(&mut Game) -> bool,
    ) -> Result<(), StoreError> {
        let Some(old) = (if self.is_ongoing(server, id)? { self.game(server, id)? } else { None }) else {
            return Ok(());
        };
        let mut game = old.clone();
        if change(&mut game) { self.save(Some(&old), game).map(drop) } else { Ok(()) }
    }

    /// Changes the game and saves it, unless the turn at `revision` is over. Returns what `change` does, if it has run.
    pub fn change_turn<T>(
        &mut self,
        place: Place,
        id: GameId,
        revision: u32,
        change: impl FnOnce(&mut Game, Now) -> T,
    ) -> Result<Option<T>, StoreError> {
        let is_its_turn = |game: &Game| game.play.is_ongoing() && game.revision == revision;
        let Some(old) = self.game(place.server, id)?.filter(is_its_turn) else { return Ok(None) };
        let now = self.now;
        self.save_changed(&old, |game| change(game, now)).map(Some)
    }

    /// Restarts a turn's clock, so that nobody is charged for the time that a board has waited.
    pub fn restart_turn(&mut self, place: Place, id: GameId, revision: u32) -> Result<(), StoreError> {
        self.change_turn(place, id, revision, Game::restart_turn).map(drop)
    }

    /// Returns the last game that this step has saved, which need not be replayed to be shown.
    pub fn saved_game(&self) -> Option<&Game> {
        self.saved.as_ref()
    }

    /// Sees to what the change has left behind, in the channel and outside it.
    fn tidy_up(&mut self, old: &Game, game: &Game) -> Result<(), StoreError> {
        let has_ended = old.play.is_ongoing() && !game.play.is_ongoing();
        if has_ended {
            self.seats_left.extend(old.people().map(|user| (old.place.channel, user, old.id)));
        }
        if old.open_vote().is_some() && old.revision != game.revision {
            self.erase_votes(game.place.server, Poll::Game(game.id))?;
        }
        if has_ended && game.voting.is_some() {
            self.erase_voters(game.place.server, game.id)?;
        }
        if game.play.outcome() == Some(Outcome::Aborted(Abort::PlaceGone)) {
            return Ok(());
        }
        if let Some(message) = old.presentation.remark.filter(|_| old.presentation.remark != game.presentation.remark) {
            self.owe(game.place, Cleanup::Removal { message })?;
        }
        if has_ended { self.tell_result_outside(game) } else { Ok(()) }
    }

    /// Tells the channel how a game between people has ended in a thread that the bot has opened.
    fn tell_result_outside(&mut self, game: &Game) -> Result<(), StoreError> {
        let Presentation { signpost, parent, has_own_thread, .. } = game.presentation;
        let is_news = has_own_thread && game.fixture.is_none() && game.people().count() == 2;
        match (signpost, parent) {
            (Some((channel, message)), _) => {
                self.owe(Place { channel, ..game.place }, GameOwed::Signpost { game: game.id, message })
            }
            (None, Some(channel)) if is_news && game.play.both_have_moved() => {
                self.owe(Place { channel, ..game.place }, GameOwed::Result { game: game.id })
            }
            (None, _) => Ok(()),
        }
    }

    fn rate(&mut self, game: &mut Game) -> Result<(), StoreError> {
        // A game on Lichess may have been resigned here before its moves came home.
        if game.is_rated
            && (game.play.both_have_moved() || game.lichess.is_some())
            && let Some(mut standings) = ranking::standings(self, game)?
        {
            let changes = Standing::rate(&mut standings, game.play.score(), self.now.date);
            game.note_rating_changes(changes, self.count_seasons(game.place.server)?);
            for color in Color::ALL {
                self.put_standing(&standings[color])?;
                self.regrade(game.place.server, standings[color].user, Occasion::Activity)?;
            }
        }
        Ok(())
    }
}
