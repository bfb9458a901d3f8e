//! The channels in which the bot cannot post.

use crate::model::{Place, Reach};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn reach_key(place: Place) -> Key {
    Shelf::Reaches.key([place.server.0, place.channel.0])
}

impl Reader<'_> {
    /// Returns the bot's reach in a channel, as the last request there showed it.
    pub fn reach(&self, place: Place) -> Result<Reach, StoreError> {
        Ok(self.get(&reach_key(place))?.unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn put_reach(&mut self, place: Place, reach: Reach) -> Result<(), StoreError> {
        if reach == Reach::Full {
            self.remove(reach_key(place));
            return Ok(());
        }
        self.put(reach_key(place), &reach)
    }
}
