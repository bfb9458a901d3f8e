//! Challenges that wait for an answer, and the people who want to hear of open ones.

use crate::model::play::{Challenge, Subscriber};
use crate::model::time::When;
use crate::model::{ChallengeId, ServerId, UserId};
use crate::store::db::{Key, Reader, Shelf, Writer};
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

    pub fn is_subscriber(&self, server: ServerId, user: UserId) -> Result<bool, StoreError> {
        self.has(&Shelf::Subscribers.key([server.0, user.0]))
    }

    pub fn subscribers(
        &self,
        server: ServerId,
    ) -> Result<impl Iterator<Item = Result<(UserId, Subscriber), StoreError>>, StoreError> {
        let entries = self.entries(Shelf::Subscribers.key([server.0]))?;
        Ok(entries.map(|entry| entry.map(|(key, subscriber)| (UserId(key.parts::<2>()[1]), subscriber))))
    }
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
