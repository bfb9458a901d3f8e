//! Who plays where, kept in memory so that everyone else's chat costs no read.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use crate::model::play::Game;
use crate::model::{ChannelId, GameId, Place, ServerId, UserId};
use crate::store::{Reader, StoreError};

/// The table may list a game that is over, but misses none.
pub(in crate::club) struct Seats(Mutex<BTreeMap<(UserId, ChannelId), Taken>>);

struct Taken {
    server: ServerId,
    game: GameId,
    /// The flag is set if a tournament may still have to hear that the person has shown up.
    may_be_awaited: bool,
}

impl Seats {
    pub fn load(reader: &Reader) -> Result<Seats, StoreError> {
        let seats = reader.seats()?.map(|seat| {
            seat.map(|(Place { server, channel }, user, game)| {
                ((user, channel), Taken { server, game, may_be_awaited: true })
            })
        });
        Ok(Seats(Mutex::new(seats.collect::<Result<_, _>>()?)))
    }

    pub fn take(&self, game: &Game) {
        let taken = || Taken { server: game.place.server, game: game.id, may_be_awaited: game.fixture.is_some() };
        self.0.lock().extend(game.people().map(|user| ((user, game.place.channel), taken())));
    }

    /// Gives up a seat, unless the person has begun another game there meanwhile.
    pub fn leave(&self, (channel, user, game): (ChannelId, UserId, GameId)) {
        let mut seats = self.0.lock();
        if seats.get(&(user, channel)).is_some_and(|taken| taken.game == game) {
            seats.remove(&(user, channel));
        }
    }

    pub fn has(&self, channel: ChannelId, user: UserId) -> bool {
        self.0.lock().contains_key(&(user, channel))
    }

    /// Returns a person's games, in every server.
    pub fn games_of(&self, user: UserId) -> Vec<(ServerId, GameId)> {
        let anywhere = (user, ChannelId(0))..=(user, ChannelId(u64::MAX));
        self.0.lock().range(anywhere).map(|(_, taken)| (taken.server, taken.game)).collect()
    }

    /// Returns the game that may still wait for the person to show up.
    pub fn awaiting(&self, channel: ChannelId, user: UserId) -> Option<GameId> {
        self.0.lock().get(&(user, channel)).filter(|taken| taken.may_be_awaited).map(|taken| taken.game)
    }

    pub fn note_arrival(&self, channel: ChannelId, user: UserId) {
        self.0.lock().entry((user, channel)).and_modify(|taken| taken.may_be_awaited = false);
    }
}
