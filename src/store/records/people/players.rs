//! People's ratings, and erasing a person.

use crate::model::people::{Site, Standing};
use crate::model::{ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

fn ranking_key(standing: &Standing) -> Key {
    // The distance is in thousandths of a point below a rating that nobody reaches, so that the best comes first.
    let distance = ((1e6 - standing.rating.value) * 1e3) as u64;
    Shelf::Ranking.key([standing.server.0, distance, standing.user.0])
}

impl Reader<'_> {
    pub fn standing(&self, server: ServerId, user: UserId) -> Result<Option<Standing>, StoreError> {
        self.get(&Shelf::Standings.key([server.0, user.0]))
    }

    /// Returns everyone with a rating, best first.
    pub fn ranking(&self, server: ServerId) -> Result<impl Iterator<Item = Result<UserId, StoreError>>, StoreError> {
        let keys = self.keys(Shelf::Ranking.key([server.0]), Order::Ascending)?;
        Ok(keys.map(|key| key.map(|key| key.parts()).map(|[_, _, user]| UserId(user))))
    }
}

impl Writer<'_> {
    pub fn put_standing(&mut self, standing: &Standing) -> Result<(), StoreError> {
        if let Some(old) = self.standing(standing.server, standing.user)? {
            self.remove(ranking_key(&old));
        }
        self.put_key(ranking_key(standing));
        self.put(Shelf::Standings.key([standing.server.0, standing.user.0]), standing)
    }

    pub fn erase_standing(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        if let Some(standing) = self.standing(server, user)? {
            self.remove(ranking_key(&standing));
        }
        self.erase(Shelf::Standings.key([server.0, user.0]));
        Ok(())
    }

    pub fn erase_standings(&mut self, server: ServerId) -> Result<(), StoreError> {
        [Shelf::Ranking, Shelf::Standings].into_iter().try_for_each(|it| self.erase_all(it.key([server.0])).map(drop))
    }

    /// Erases a person's settings, ratings, accounts, puzzles, results, and unreadable games and tournaments. A bar stays.
    pub fn erase_person(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        self.erase_standing(server, user)?;
        for shelf in [Shelf::Solvers, Shelf::Drills, Shelf::Preferences, Shelf::Subscribers] {
            self.erase_all(shelf.key([server.0, user.0]))?;
        }
        for site in Site::ALL {
            self.erase_link(server, user, site)?;
            self.erase_link_code(server, user, site)?;
        }
        self.put_holiday(server, user, None)?;
        self.erase_week_scores(server, user)?;
        self.erase_tallies(server, user)?;
        self.erase_unreadable_tournaments(server, user)?;
        self.erase_unreadable_games(server, user)
    }
}
