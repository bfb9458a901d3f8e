//! Challenges that wait for an answer.

use crate::model::play::Challenge;
use crate::model::time::When;
use crate::model::{ChallengeId, ServerId};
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
}

impl Writer<'_> {
    pub fn put_challenge(&mut self, challenge: &Challenge) -> Result<(), StoreError> {
        self.put_deadline(expiry(challenge));
        self.put(key(challenge.place.server, challenge.id), challenge)
    }

    pub fn remove_challenge(&mut self, challenge: &Challenge) {
        self.remove_deadline(expiry(challenge));
        self.remove(key(challenge.place.server, challenge.id));
    }
}
