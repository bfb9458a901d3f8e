//! Games, the channels that hold them, and the boards that are still to be shown.

use serde::{Deserialize, Serialize};

use super::key::{Key, Shelf};
use super::{Deadline, Due, Reader, StoreError, Writer};
use crate::game::{Game, GameId, MessageId, Moment, Place, ServerId};

/// A board that was committed, and has not been seen to reach Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unshown {
    pub server: ServerId,
    pub game: GameId,
    pub revision: u32,
    pub since: Moment,
}

fn channel_key(place: Place) -> Key {
    Shelf::Channels.key([place.server.0, place.channel.0])
}

fn alarm(game: &Game) -> Option<Deadline> {
    Some(Deadline { at: game.alarm()?, server: game.place.server, due: Due::Game(game.id) })
}

impl Reader<'_> {
    pub fn game(&self, server: ServerId, id: GameId) -> Result<Option<Game>, StoreError> {
        self.get(&Shelf::Games.key([server.0, id.0]))
    }

    /// The channel's ongoing game, or else the last one that it had.
    pub fn latest_game(&self, place: Place) -> Result<Option<Game>, StoreError> {
        self.get(&channel_key(place))?.map_or(Ok(None), |id| self.game(place.server, id))
    }

    pub fn is_busy(&self, place: Place) -> Result<bool, StoreError> {
        Ok(self.latest_game(place)?.is_some_and(|game| game.is_ongoing()))
    }

    pub fn ongoing_in(&self, server: ServerId) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
        self.scan(Shelf::Ongoing.key([server.0]))
    }

    /// The games in which the computer is to move, once the board before its move has been shown.
    pub fn awaiting_computer(&self) -> Result<impl Iterator<Item = Result<Game, StoreError>>, StoreError> {
        let load = |(server, id): (ServerId, GameId)| {
            if self.is_unshown(server, id)? { Ok(None) } else { self.game(server, id) }
        };
        Ok(self.scan(Shelf::AwaitingComputer.key([]))?.filter_map(move |ids| ids.and_then(load).transpose()))
    }

    pub fn count_ongoing(&self) -> Result<usize, StoreError> {
        Ok(self.scan::<GameId>(Shelf::Ongoing.key([]))?.count())
    }

    pub fn next_game_id(&self, server: ServerId) -> Result<GameId, StoreError> {
        let last = self.entries::<()>(Shelf::Games.key([server.0]))?.next_back().transpose()?;
        Ok(GameId(last.and_then(|(key, ())| key.part(1)).unwrap_or(0) + 1))
    }

    pub fn is_unshown(&self, server: ServerId, id: GameId) -> Result<bool, StoreError> {
        self.has(&Shelf::Unshown.key([server.0, id.0]))
    }

    pub fn unshown(&self) -> Result<impl Iterator<Item = Result<Unshown, StoreError>>, StoreError> {
        self.scan(Shelf::Unshown.key([]))
    }
}

impl Writer<'_> {
    /// Stores a game in place of `old`, which is what the database held, and keeps every index in step.
    pub fn put_game(&mut self, old: Option<&Game>, game: &Game) -> Result<(), StoreError> {
        if old.is_none() {
            self.put(channel_key(game.place), &game.id)?;
        }
        let ids = [game.place.server.0, game.id.0];
        match (old.is_some_and(Game::is_ongoing), game.is_ongoing()) {
            (false, true) => self.put(Shelf::Ongoing.key(ids), &game.id)?,
            (true, false) => self.remove(Shelf::Ongoing.key(ids)),
            _ => {}
        }
        match (old.is_some_and(Game::awaits_computer), game.awaits_computer()) {
            (false, true) => self.put(Shelf::AwaitingComputer.key(ids), &(game.place.server, game.id))?,
            (true, false) => self.remove(Shelf::AwaitingComputer.key(ids)),
            _ => {}
        }
        if let Some(deadline) = old.and_then(alarm) {
            self.remove_deadline(deadline);
        }
        if let Some(deadline) = alarm(game) {
            self.put_deadline(deadline)?;
        }
        self.index_players(old, game)?;
        self.put(Shelf::Games.key(ids), game)
    }

    pub fn mark_unshown(&mut self, game: &Game, since: Moment) -> Result<(), StoreError> {
        let unshown = Unshown { server: game.place.server, game: game.id, revision: game.revision(), since };
        self.put(Shelf::Unshown.key([unshown.server.0, game.id.0]), &unshown)
    }

    /// Notes the message that shows a board, and returns the one that it supersedes, which may be itself.
    pub fn swap_board(
        &mut self,
        server: ServerId,
        game: GameId,
        revision: u32,
        message: MessageId,
    ) -> Result<Option<MessageId>, StoreError> {
        let key = Shelf::Boards.key([server.0, game.0]);
        let (new, old) = ((revision, message), self.get::<(u32, MessageId)>(&key)?);
        self.put(key, &old.map_or(new, |old| old.max(new)))?;
        Ok(old.filter(|&old| old != new).map(|old| old.min(new).1))
    }

    /// Does nothing if the game has a newer board by now.
    pub fn mark_shown(&mut self, server: ServerId, game: GameId, revision: u32) -> Result<(), StoreError> {
        let key = Shelf::Unshown.key([server.0, game.0]);
        if self.get::<Unshown>(&key)?.is_some_and(|unshown| unshown.revision <= revision) {
            self.remove(key);
        }
        Ok(())
    }
}
