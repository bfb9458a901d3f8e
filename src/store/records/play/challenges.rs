//! Challenges that wait for an answer, and the people who want to hear of open ones.

use crate::model::play::{Challenge, Subscriber};
use crate::model::time::When;
use crate::model::{ChallengeId, ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn key(server: ServerId, id: ChallengeId) -> Key {
    Shelf::Challenges.key([server.0, id.0])
}

fn expiry(challenge: &Challenge) -> Deadline {
    Deadline { at: When::Clock(challenge.expiry()), server: challenge.place.server, due: Due::Challenge(challenge.id) }
}

impl Reader<'_> {
    pub fn challenge(&self, server: ServerId, id: ChallengeId) -> Result<Option<Challenge>, StoreError> {
        self.get(&key(server, id))
    }

    pub fn challenges(&self, server: ServerId) -> Result<Vec<Challenge>, StoreError> {
        self.scan(Shelf::Challenges.key([server.0]))?.collect()
    }

    pub fn subscriber(&self, server: ServerId, user: UserId) -> Result<Option<Subscriber>, StoreError> {
        self.get(&Shelf::Subscribers.key([server.0, user.0]))
    }

    /// Returns no more than `most` of a server's subscribers. They follow each other by id, round from a place that
    /// `share` picks as a fraction of `u64::MAX`.
    pub fn some_subscribers(
        &self,
        server: ServerId,
        share: u64,
        most: usize,
    ) -> Result<Vec<(UserId, Subscriber)>, StoreError> {
        let ids = |order| Ok::<_, StoreError>(self.keys(Shelf::Subscribers.key([server.0]), order)?.map(id_in));
        let (Some(first), Some(last)) = (ids(Order::Ascending)?.next(), ids(Order::Descending)?.next()) else {
            return Ok(Vec::new());
        };
        let (first, last) = (first?, last?);
        let start = first + ((u128::from(last - first) * u128::from(share)) >> u64::BITS) as u64;
        let onward = self.keys_from(Shelf::Subscribers.key([server.0]), Shelf::Subscribers.key([server.0, start]))?;
        let earlier = ids(Order::Ascending)?.take_while(|id| !id.as_ref().is_ok_and(|&id| id >= start));
        let mut found = Vec::new();
        for id in onward.map(id_in).chain(earlier).take(most) {
            let user = UserId(id?);
            found.extend(self.subscriber(server, user)?.map(|subscriber| (user, subscriber)));
        }
        Ok(found)
    }
}

fn id_in(key: Result<Key, StoreError>) -> Result<u64, StoreError> {
    Ok(key?.parts::<2>()[1])
}

impl Writer<'_> {
    pub fn put_subscriber(
        &mut self,
        server: ServerId,
        user: UserId,
        subscriber: &Subscriber,
    ) -> Result<(), StoreError> {
        self.put(Shelf::Subscribers.key([server.0, user.0]), subscriber)
    }

    pub fn erase_subscriber(&mut self, server: ServerId, user: UserId) {
        self.erase(Shelf::Subscribers.key([server.0, user.0]));
    }

    pub fn put_challenge(&mut self, challenge: &Challenge) -> Result<(), StoreError> {
        self.put_deadline(expiry(challenge));
        self.put(key(challenge.place.server, challenge.id), challenge)
    }

    pub fn remove_challenge(&mut self, challenge: &Challenge) {
        self.remove_deadline(expiry(challenge));
        self.remove(key(challenge.place.server, challenge.id));
    }
}
