//! Where a game is held, and starting it there.

use crate::club::{Asker, Commit, Error};
use crate::model::play::{Challenge, Closing, Game, Ground, NewGame, StartOwed, StartRefusal, Terms};
use crate::model::{ChannelId, Place, Reach, Venue};
use crate::rules::{Color, Position, Variant};
use crate::runtime::chance;
use crate::store::{Reader, StoreError};

pub(in crate::club) fn lot() -> Color {
    if chance::dice().bool() { Color::White } else { Color::Black }
}

/// Returns a variant's starting position, which for Chess960 is drawn by lot.
pub(in crate::club) fn start_of(variant: Variant) -> Position {
    match variant {
        Variant::Chess960 => Position::chess960(chance::dice().u32(..960)),
        _ => variant.start(),
    }
}

/// Returns where the asker's game would be held as things stand and, if in a new thread, what that would hang from.
pub(in crate::club) fn venue(
    reader: &Reader,
    asker: &Asker,
    terms: &Terms,
    wants_thread: bool,
) -> Result<(Venue, Option<ChannelId>), Error> {
    // A game on Lichess takes up no channel.
    if terms.ground == Ground::Lichess && !wants_thread {
        return Ok((Venue::Here, None));
    }
    // A server's wish for threads is met by a thread that is free.
    let could_be_wished = !asker.is_in_thread && asker.reach != Reach::Guest;
    let venue = if wants_thread || (could_be_wished && reader.server_settings(asker.place.server)?.always_threads) {
        Venue::ThreadByChoice
    } else if reader.is_busy(asker.place)? {
        Venue::ThreadAsBusy
    } else {
        return Ok((Venue::Here, None));
    };
    Ok((venue, Some(asker.thread_parent.clone().map_err(|why| StartRefusal::NoThread(venue, why))?)))
}

impl Commit<'_, '_> {
    /// Starts a game where the asker is, or owes it a thread.
    pub fn arrange(&mut self, asker: &Asker, game: NewGame, wants_thread: bool) -> Result<(), Error> {
        self.note_reach(asker)?;
        let Some(parent) = venue(self, asker, &game.terms, wants_thread)?.1 else {
            return Ok(self.start_here(game, asker)?);
        };
        let game = Box::new(NewGame { id: Some(self.reserve_game_id(asker.place.server)?), ..game });
        let asked = self.now.date;
        let is_announcement = asker.is_in_announcements;
        Ok(self.owe(asker.place, StartOwed::Thread { parent, game, asked, is_announcement })?)
    }

    /// A thread that was opened for a game passes to the next one there, unless it is a tournament's.
    fn start_here(&mut self, new: NewGame, asker: &Asker) -> Result<(), StoreError> {
        let last = if asker.is_in_thread { self.latest_game(asker.place)? } else { None };
        if !last.is_some_and(|last| last.presentation.has_own_thread && last.fixture.is_none()) {
            return self.start(new, asker.place, asker.parent, false);
        }
        let game = self.reserve_game_id(asker.place.server)?;
        self.start(NewGame { id: Some(game), ..new }, asker.place, asker.parent, true)?;
        self.owe(asker.place, StartOwed::Title { game })
    }

    /// Starts a game in `place`, which must be free, and hangs from `parent` if it is a thread.
    pub fn start(
        &mut self,
        mut new: NewGame,
        place: Place,
        parent: Option<ChannelId>,
        is_own_thread: bool,
    ) -> Result<(), StoreError> {
        let id = self.take_game_id(place.server, new.id)?;
        let challenge = new.challenge.take();
        // A player may have been barred while the game waited for its thread.
        for user in new.seats.people() {
            new.terms.is_rated = new.terms.is_rated && self.bar(place.server, user)?.is_none();
        }
        let mut game = Game::new(id, place, new, self.now);
        let presentation = game.presentation_mut();
        presentation.parent = parent;
        presentation.has_own_thread = is_own_thread;
        if let Some(challenge) = challenge.as_ref().filter(|challenge| is_own_thread && challenge.place != place) {
            presentation.signpost = challenge.message.map(|message| (challenge.place.channel, message));
        }
        if let Some(earlier) = game.rematch_of
            && let Some(old) = self.game(place.server, earlier)?
        {
            self.save_changed(&old, |earlier| earlier.note_rematch(id))?;
        }
        if let Some(challenge) = challenge {
            if challenge.message.is_none() {
                self.note_taken(&challenge, &game)?;
            }
            self.close_challenge(challenge, Closing::Accepted(id))?;
        }
        self.save(None, game).map(drop)
    }

    pub fn close_challenge(&mut self, challenge: Challenge, how: Closing) -> Result<(), StoreError> {
        self.remove_challenge(&challenge);
        if challenge.message.is_none() {
            return Ok(());
        }
        // An overtaken challenge is not what the request was about.
        let owe = if how == Closing::Overtaken { Self::owe_aside } else { Self::owe };
        owe(self, challenge.place, StartOwed::ChallengeClosed { challenge: Box::new(challenge), how })
    }
}
