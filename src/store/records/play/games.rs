//! Games, the indexes that find them, and the messages that show their boards.

use crate::model::events::Meeting;
use crate::model::play::Game;
use crate::model::time::When;
use crate::model::{ChannelId, GameId, MessageId, Place, ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::format::{GamePlace, ShownBoard};
use crate::store::records::deadlines::{Deadline, Due};

fn channel_key(place: Place) -> Key {
    Shelf::Channels.key([place.server.0, place.channel.0])
}

fn alarm(game: &Game) -> Option<Deadline> {
    let call = game.pending_meeting().and_then(Meeting::next_call).map(When::Calendar);
    Some(Deadline {
        at: call.or_else(|| game.alarm().map(When::Clock))?,
        server: game.place.server,
        due: Due::Game(game.id),
    })
}

/// Returns the keys under which the indexes list a game.
fn index_keys(game: &Game) -> Vec<Key> {
    let server = game.place.server.0;
    let id = game.id.0;
    let seat = |user: UserId| {
        (game.play.is_ongoing() && game.takes_channel())
            .then(|| Shelf::Seats.key([server, game.place.channel.0, user.0, id]))
    };
    game.people()
        .map(|user| Shelf::PlayerGames.key([server, user.0, game.play.is_ongoing().into(), id]))
        .chain(game.people().filter_map(seat))
        .chain(game.play.is_ongoing().then(|| Shelf::Ongoing.key([server, id])))
        .chain(game.awaits_computer().then(|| Shelf::AwaitingComputer.key([server, id])))
        .chain((game.play.is_ongoing() && game.voting.is_some()).then(|| Shelf::VoteGames.key([server, id])))
        .chain(game.is_on_lichess().then(|| Shelf::LichessGames.key([server, id])))
        .chain(game.has_live_clock().then(|| Shelf::LiveClocks.key([server, id])))
        .collect()
}

impl Reader<'_> {
    pub fn game(&self, server: ServerId, id: GameId) -> Result<Option<Game>, StoreError> {
        self.get(&Shelf::Games.key([server.0, id.0]))
    }

    pub fn game_place(&self, server: ServerId, id: GameId) -> Result<Option<GamePlace>, StoreError> {
        self.get(&Shelf::Games.key([server.0, id.0]))
    }

    /// Returns the channel's ongoing game, or else the last one that it had.
    pub fn latest_game(&self, place: Place) -> Result<Option<Game>, StoreError> {
        let Some(id) = self.latest_game_id(place)? else { return Ok(None) };
        self.game(place.server, id)
    }

    pub fn latest_game_id(&self, place: Place) -> Result<Option<GameId>, StoreError> {
        self.get(&channel_key(place))
    }

    pub fn is_busy(&self, place: Place) -> Result<bool, StoreError> {
        let Some(id) = self.latest_game_id(place)? else { return Ok(false) };
        // A game that is over need not be read, but one that is unreadable must not keep its channel.
        Ok(self.is_ongoing(place.server, id)? && self.game(place.server, id)?.is_some())
    }

    pub fn is_ongoing(&self, server: ServerId, id: GameId) -> Result<bool, StoreError> {
        self.has(&Shelf::Ongoing.key([server.0, id.0]))
    }

    pub fn ongoing_in(&self, server: ServerId) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
        let keys = self.keys(Shelf::Ongoing.key([server.0]), Order::Ascending)?;
        Ok(keys.map(|key| key.map(|key| key.parts()).map(|[_, id]| GameId(id))))
    }

    pub fn servers_with_ongoing(&self) -> Result<Vec<ServerId>, StoreError> {
        Ok(self.first_parts(Shelf::Ongoing)?.into_iter().map(ServerId).collect())
    }

    /// Returns who plays which game in which channel, in every server.
    pub fn seats(&self) -> Result<impl Iterator<Item = Result<(Place, UserId, GameId), StoreError>>, StoreError> {
        let keys = self.keys(Shelf::Seats.key([]), Order::Ascending)?;
        let seat = |[server, channel, user, game]: [u64; 4]| {
            (Place { server: ServerId(server), channel: ChannelId(channel) }, UserId(user), GameId(game))
        };
        Ok(keys.map(move |key| key.map(|key| seat(key.parts()))))
    }

    /// Returns the message with a game's latest board that has been shown, and that board's revision.
    pub fn board(&self, server: ServerId, game: GameId) -> Result<Option<(MessageId, u32)>, StoreError> {
        Ok(self.get::<ShownBoard>(&Shelf::Boards.key([server.0, game.0]))?.map(|board| (board.message, board.revision)))
    }

    pub fn has_live_clock(&self) -> Result<bool, StoreError> {
        Ok(self.keys(Shelf::LiveClocks.key([]), Order::Ascending)?.next().transpose()?.is_some())
    }

    /// Returns the games in which the computer is to move.
    pub fn awaiting_computer(&self) -> Result<impl Iterator<Item = Result<Game, StoreError>>, StoreError> {
        self.games_on(Shelf::AwaitingComputer)
    }

    /// Returns the games that are being played on Lichess, in every server.
    pub fn games_on_lichess(&self) -> Result<Vec<Game>, StoreError> {
        self.games_on(Shelf::LichessGames)?.collect()
    }

    fn games_on(&self, index: Shelf) -> Result<impl Iterator<Item = Result<Game, StoreError>>, StoreError> {
        let keys = self.keys(index.key([]), Order::Ascending)?;
        Ok(keys.filter_map(|key| key.and_then(|key| self.get(&Shelf::Games.key::<2>(key.parts()))).transpose()))
    }

    /// Returns a person's ongoing games and then their past ones, each newest first.
    pub fn games_of(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
        self.listed_games(Shelf::PlayerGames.key([server.0, user.0]))
    }

    /// Returns a person's past games, newest first.
    pub fn past_games_of(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
        self.listed_games(Shelf::PlayerGames.key([server.0, user.0, false.into()]))
    }

    /// Returns the whole of a person's ongoing games, newest first.
    pub fn ongoing_games_of(&self, server: ServerId, user: UserId) -> Result<Vec<Game>, StoreError> {
        let ids = self.listed_games(Shelf::PlayerGames.key([server.0, user.0, true.into()]))?;
        ids.filter_map(|id| id.and_then(|id| self.game(server, id)).transpose()).collect()
    }

    fn listed_games(&self, start: Key) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
        // The index keeps games that were set aside.
        let readable = move |key: Key| {
            let [server, _, _, id] = key.parts();
            Ok(self.has(&Shelf::Games.key([server, id]))?.then_some(GameId(id)))
        };
        Ok(self.keys(start, Order::Descending)?.filter_map(move |key| key.and_then(readable).transpose()))
    }

    pub fn count_ongoing(&self) -> Result<usize, StoreError> {
        self.keys(Shelf::Ongoing.key([]), Order::Ascending)?.try_fold(0, |count, key| key.map(|_| count + 1))
    }

    pub fn next_game_id(&self, server: ServerId) -> Result<GameId, StoreError> {
        let last_on = |shelf: Shelf| {
            let last = self.keys(shelf.key([server.0]), Order::Descending)?.next().transpose()?;
            Ok::<_, StoreError>(last.and_then(|key| key.part(1)).unwrap_or(0))
        };
        Ok(GameId(last_on(Shelf::Games)?.max(last_on(Shelf::LostGames)?).saturating_add(1)))
    }
}

impl Writer<'_> {
    /// Stores a game in place of `old`, which is what the database held, and keeps every index in step.
    pub(in crate::store) fn put_game(&mut self, old: Option<&Game>, game: &Game) -> Result<(), StoreError> {
        let takes_channel = match game.takes_channel() {
            true => old.is_none(),
            // A game on Lichess becomes its channel's latest when it comes home, unless another is going on there.
            false => old.is_none_or(Game::is_on_lichess) && !game.is_on_lichess() && !self.is_busy(game.place)?,
        };
        if takes_channel {
            self.put(channel_key(game.place), &game.id)?;
        }
        let before = old.map(index_keys).unwrap_or_default();
        let after = index_keys(game);
        before.iter().filter(|key| !after.contains(key)).for_each(|key| self.remove(key.clone()));
        after.into_iter().filter(|key| !before.contains(key)).for_each(|key| self.put_key(key));
        self.replace_deadline(old.and_then(alarm), alarm(game));
        self.put(Shelf::Games.key([game.place.server.0, game.id.0]), game)
    }

    /// Indexes a server's ongoing games, for a database from before some of those indexes.
    pub(in crate::store) fn index_ongoing(&mut self, server: ServerId) -> Result<(), StoreError> {
        let ongoing: Vec<GameId> = self.ongoing_in(server)?.collect::<Result<_, _>>()?;
        for id in ongoing {
            self.game(server, id)?.iter().flat_map(index_keys).for_each(|key| self.put_key(key));
        }
        Ok(())
    }

    /// Gives out the next number ahead of its game.
    pub fn reserve_game_id(&mut self, server: ServerId) -> Result<GameId, StoreError> {
        let id = self.next_game_id(server)?;
        self.put_key(Shelf::LostGames.key([server.0, id.0]));
        Ok(id)
    }

    pub fn release_game_id(&mut self, server: ServerId, id: GameId) {
        self.remove(Shelf::LostGames.key([server.0, id.0]));
    }

    /// Returns the number for a game that starts now.
    pub fn take_game_id(&mut self, server: ServerId, reserved: Option<GameId>) -> Result<GameId, StoreError> {
        match reserved {
            Some(id) if !self.has(&Shelf::Games.key([server.0, id.0]))? => {
                self.release_game_id(server, id);
                Ok(id)
            }
            _ => self.next_game_id(server),
        }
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
        let new = ShownBoard { revision, message };
        let old = self.get::<ShownBoard>(&key)?;
        self.put(key, &old.map_or(new, |old| old.max(new)))?;
        Ok(old.filter(|old| old.message != message).map(|old| old.min(new).message))
    }

    /// Erases those of a person's games that are known to be unreadable, as they cannot be made anonymous.
    pub(in crate::store::records) fn erase_unreadable_games(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<(), StoreError> {
        let listed = self.keys(Shelf::PlayerGames.key([server.0, user.0]), Order::Ascending)?;
        for key in listed.collect::<Result<Vec<Key>, _>>()? {
            let [_, _, _, id] = key.parts();
            let game = Shelf::Games.key([server.0, id]);
            if !self.has(&game)? {
                self.put_key(Shelf::LostGames.key([server.0, id]));
                self.erase(game);
                self.remove(key);
            }
        }
        let seats: Vec<Key> = self.keys(Shelf::Seats.key([server.0]), Order::Ascending)?.collect::<Result<_, _>>()?;
        seats.into_iter().filter(|key| key.part(2) == Some(user.0)).for_each(|key| self.remove(key));
        Ok(())
    }
}
