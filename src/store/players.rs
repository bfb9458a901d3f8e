//! What is kept about people: their ratings, their results, and which games are theirs.

use super::key::{Key, Shelf};
use super::{Reader, StoreError, Writer};
use crate::game::{Game, GameId, ServerId, Standing, Tally, UserId};
use crate::notation::pgn::Score;
use crate::rules::Color;

/// In place of an opponent, in the key of a person's results against everyone.
const EVERYONE: u64 = 0;

fn ranking_key(standing: &Standing) -> Key {
    // Thousandths of a point below a rating that nobody reaches, so that the best comes first.
    let distance = ((1e6 - standing.rating.value) * 1e3) as u64;
    Shelf::Ranking.key([standing.server.0, distance, standing.user.0])
}

fn membership_keys(game: &Game) -> impl Iterator<Item = Key> {
    let users = Color::ALL.into_iter().filter_map(|color| game.seats[color].user());
    users.map(|user| Shelf::PlayerGames.key([game.place.server.0, user.0, game.is_ongoing().into(), game.id.0]))
}

impl Reader<'_> {
    pub fn standing(&self, server: ServerId, user: UserId) -> Result<Option<Standing>, StoreError> {
        self.get(&Shelf::Standings.key([server.0, user.0]))
    }

    /// Everyone with a rating, best first.
    pub fn ranking(&self, server: ServerId) -> Result<impl Iterator<Item = Result<UserId, StoreError>>, StoreError> {
        self.scan(Shelf::Ranking.key([server.0]))
    }

    /// A person's results against one opponent, or against all people.
    pub fn tally(&self, server: ServerId, user: UserId, opponent: Option<UserId>) -> Result<Tally, StoreError> {
        let key = Shelf::Tallies.key([server.0, user.0, opponent.map_or(EVERYONE, |opponent| opponent.0)]);
        Ok(self.get(&key)?.unwrap_or_default())
    }

    /// A person's ongoing games and then their past ones, each newest first.
    pub fn games_of(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
        Ok(self.scan(Shelf::PlayerGames.key([server.0, user.0]))?.rev())
    }
}

impl Writer<'_> {
    pub fn put_standing(&mut self, standing: &Standing) -> Result<(), StoreError> {
        if let Some(old) = self.standing(standing.server, standing.user)? {
            self.remove(ranking_key(&old));
        }
        self.put(ranking_key(standing), &standing.user)?;
        self.put(Shelf::Standings.key([standing.server.0, standing.user.0]), standing)
    }

    /// Keeps the lists of people's games, and their results, in step with a game that replaces `old`.
    pub(super) fn index_players(&mut self, old: Option<&Game>, game: &Game) -> Result<(), StoreError> {
        if old.is_some_and(|old| membership_keys(old).eq(membership_keys(game))) {
            return Ok(());
        }
        old.into_iter().flat_map(membership_keys).for_each(|key| self.remove(key));
        membership_keys(game).try_for_each(|key| self.put(key, &game.id))?;
        if old.is_some_and(|old| !old.is_ongoing())
            || game.score() == Score::Unfinished
            || !game.both_have_moved()
            || game.computer().is_some()
        {
            return Ok(());
        }
        for color in Color::ALL {
            let Some(user) = game.seats[color].user() else { continue };
            for opponent in [None].into_iter().chain(game.seats[!color].user().map(Some)) {
                let tally = self.tally(game.place.server, user, opponent)?.with(game.score(), color);
                self.put(
                    Shelf::Tallies.key([game.place.server.0, user.0, opponent.map_or(EVERYONE, |it| it.0)]),
                    &tally,
                )?;
            }
        }
        Ok(())
    }

    /// Erases the results of two people against each other.
    pub fn erase_rivalry(&mut self, server: ServerId, one: UserId, other: UserId) {
        self.remove(Shelf::Tallies.key([server.0, one.0, other.0]));
        self.remove(Shelf::Tallies.key([server.0, other.0, one.0]));
    }

    /// Erases a person's settings, rating and results.
    pub fn erase_person(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        if let Some(standing) = self.standing(server, user)? {
            self.remove(ranking_key(&standing));
        }
        self.remove(Shelf::Standings.key([server.0, user.0]));
        self.remove(Shelf::Solvers.key([server.0, user.0]));
        self.remove(Shelf::Preferences.key([server.0, user.0]));
        self.remove(Shelf::Tallies.key([server.0, user.0, EVERYONE]));
        Ok(())
    }
}
