//! Who plays where, kept in memory so that everyone else's chat costs no read.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::model::play::Game;
use crate::model::{ChannelId, GameId, UserId};
use crate::store::{Reader, StoreError};

/// The table may list a game that is over, but misses none.
pub(in crate::club) struct Seats(Mutex<HashMap<(ChannelId, UserId), GameId>>);

impl Seats {
    pub fn load(reader: &Reader) -> Result<Seats, StoreError> {
        let seats = reader.seats()?.map(|seat| seat.map(|(channel, user, game)| ((channel, user), game)));
        Ok(Seats(Mutex::new(seats.collect::<Result<_, _>>()?)))
    }

    pub fn take(&self, game: &Game) {
        self.lock().extend(game.people().map(|user| ((game.place.channel, user), game.id)));
    }

    /// Gives up a seat, unless the person has begun another game there meanwhile.
    pub fn leave(&self, (channel, user, game): (ChannelId, UserId, GameId)) {
        let mut seats = self.lock();
        if seats.get(&(channel, user)) == Some(&game) {
            seats.remove(&(channel, user));
        }
    }

    pub fn has(&self, channel: ChannelId, user: UserId) -> bool {
        self.lock().contains_key(&(channel, user))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<(ChannelId, UserId), GameId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
