//! Who has chosen what, while a vote or a question is open.

use crate::model::{Choice, GameId, Poll, QuestionId, ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

fn parts(poll: Poll) -> (u64, u64) {
    match poll {
        Poll::Game(id) => (0, id.0),
        Poll::Question(id) => (1, id.0),
    }
}

pub fn vote_key(server: ServerId, poll: Poll, user: UserId) -> Key {
    let (kind, id) = parts(poll);
    Shelf::Votes.key([server.0, kind, id, user.0])
}

pub fn voter_in_key(key: &Key) -> (Poll, UserId) {
    let [_, kind, id, user] = key.parts();
    (if kind == 0 { Poll::Game(GameId(id)) } else { Poll::Question(QuestionId(id)) }, UserId(user))
}

impl Reader<'_> {
    pub fn vote(&self, server: ServerId, poll: Poll, user: UserId) -> Result<Option<Choice>, StoreError> {
        self.get(&vote_key(server, poll, user))
    }

    /// Returns the polls in which a person has a vote.
    pub fn polls_of(&self, server: ServerId, user: UserId) -> Result<Vec<Poll>, StoreError> {
        let theirs = |key: Key| Some(voter_in_key(&key)).filter(|&(_, voter)| voter == user).map(|(poll, _)| poll);
        self.keys(Shelf::Votes.key([server.0]), Order::Ascending)?
            .filter_map(|key| key.map(theirs).transpose())
            .collect()
    }
}

impl Writer<'_> {
    pub fn put_vote(&mut self, server: ServerId, poll: Poll, user: UserId, choice: &Choice) -> Result<(), StoreError> {
        self.put(vote_key(server, poll, user), choice)
    }

    pub fn erase_vote(&mut self, server: ServerId, poll: Poll, user: UserId) {
        self.erase(vote_key(server, poll, user));
    }

    pub fn erase_votes(&mut self, server: ServerId, poll: Poll) -> Result<(), StoreError> {
        let (kind, id) = parts(poll);
        self.erase_all(Shelf::Votes.key([server.0, kind, id])).map(drop)
    }
}
