//! People's wins, draws and losses: against everyone, and against each opponent.

use crate::model::people::Tally;
use crate::model::play::Game;
use crate::model::{ServerId, UserId};
use crate::rules::Color;
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

/// This number stands in a key in place of an opponent.
const EVERYONE: u64 = 0;

pub fn tally_key(server: ServerId, user: UserId, opponent: Option<UserId>) -> Key {
    Shelf::Tallies.key([server.0, user.0, opponent.map_or(EVERYONE, |opponent| opponent.0)])
}

pub fn opponent_in_key(key: &Key) -> Option<UserId> {
    key.part(2).filter(|&opponent| opponent != EVERYONE).map(UserId)
}

impl Reader<'_> {
    /// Returns a person's results against one opponent, or against all people.
    pub fn tally(&self, server: ServerId, user: UserId, opponent: Option<UserId>) -> Result<Tally, StoreError> {
        Ok(self.get(&tally_key(server, user, opponent))?.unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn put_tally(
        &mut self,
        server: ServerId,
        user: UserId,
        opponent: Option<UserId>,
        tally: &Tally,
    ) -> Result<(), StoreError> {
        self.put(tally_key(server, user, opponent), tally)
    }

    /// Counts a game's result `change` more times for each player: against everyone, and against this opponent.
    pub fn add_to_tallies(&mut self, game: &Game, change: i32) -> Result<(), StoreError> {
        let server = game.place.server;
        for color in Color::ALL {
            let Some(user) = game.seats[color].user() else { continue };
            for opponent in [None].into_iter().chain(game.seats[!color].user().map(Some)) {
                match self.tally(server, user, opponent)?.with(change, game.play.score(), color) {
                    tally if tally == Tally::default() => self.remove(tally_key(server, user, opponent)),
                    tally => self.put_tally(server, user, opponent, &tally)?,
                }
            }
        }
        Ok(())
    }

    /// Erases the results of two people against each other.
    pub fn erase_rivalry(&mut self, server: ServerId, one: UserId, other: UserId) {
        self.erase(tally_key(server, one, Some(other)));
        self.erase(tally_key(server, other, Some(one)));
    }

    /// Erases a person's results, and those of others against them.
    pub(in crate::store::records) fn erase_tallies(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<(), StoreError> {
        let own = self.erase_all(Shelf::Tallies.key([server.0, user.0]))?;
        own.iter().filter_map(opponent_in_key).for_each(|opponent| self.erase_rivalry(server, user, opponent));
        Ok(())
    }
}
