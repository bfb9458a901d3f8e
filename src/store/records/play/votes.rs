//! Who has chosen what, while a vote or a question is open, and who has voted in a game at all.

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

pub fn voter_key(server: ServerId, game: GameId, user: UserId) -> Key {
    Shelf::Voters.key([server.0, game.0, user.0])
}

impl Reader<'_> {
    /// Returns the vote games that go on, in every server.
    pub fn vote_games(&self) -> Result<Vec<(ServerId, GameId)>, StoreError> {
        let keys = self.keys(Shelf::VoteGames.key([]), Order::Ascending)?;
        keys.map(|key| key.map(|key| key.parts()).map(|[server, game]| (ServerId(server), GameId(game)))).collect()
    }

    pub fn has_voted(&self, server: ServerId, game: GameId, user: UserId) -> Result<bool, StoreError> {
        self.has(&voter_key(server, game, user))
    }

    /// Returns who has voted in which of a server's games that go on.
    pub fn voters(&self, server: ServerId) -> Result<Vec<(GameId, UserId)>, StoreError> {
        let keys = self.keys(Shelf::Voters.key([server.0]), Order::Ascending)?;
        keys.map(|key| key.map(|key| key.parts()).map(|[_, game, user]| (GameId(game), UserId(user)))).collect()
    }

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
    pub fn put_voter(&mut self, server: ServerId, game: GameId, user: UserId) {
        self.put_key(voter_key(server, game, user));
    }

    pub fn erase_voter(&mut self, server: ServerId, game: GameId, user: UserId) {
        self.erase(voter_key(server, game, user));
    }

    pub fn erase_voters(&mut self, server: ServerId, game: GameId) -> Result<(), StoreError> {
        self.erase_all(Shelf::Voters.key([server.0, game.0])).map(drop)
    }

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
