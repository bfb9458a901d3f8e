//! People's ratings, and erasing a person.

use crate::model::people::{Site, Standing, rated_apart};
use crate::model::{ServerId, UserId};
use crate::rules::Variant;
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

/// Returns the number in the keys of a variant's own ratings. The standard ones have shelves to themselves.
fn number(variant: Variant) -> Option<u64> {
    Some(match variant {
        Variant::Standard | Variant::Chess960 => return None,
        Variant::KingOfTheHill => 2,
        Variant::ThreeCheck => 3,
        Variant::RacingKings => 4,
        Variant::Horde => 5,
        Variant::Antichess => 6,
        Variant::Atomic => 7,
        Variant::Crazyhouse => 8,
    })
}

pub fn standing_key(server: ServerId, user: UserId, variant: Variant) -> Key {
    match number(variant) {
        None => Shelf::Standings.key([server.0, user.0]),
        Some(number) => Shelf::VariantStandings.key([server.0, user.0, number]),
    }
}

fn ranking_key(&Standing { server, user, variant, rating, .. }: &Standing) -> Key {
    // The distance is in thousandths of a point below a rating that nobody reaches, so that the best comes first.
    let distance = ((1e6 - rating.value) * 1e3) as u64;
    match number(variant) {
        None => Shelf::Ranking.key([server.0, distance, user.0]),
        Some(number) => Shelf::VariantRanking.key([server.0, number, distance, user.0]),
    }
}

impl Reader<'_> {
    pub fn standing(&self, server: ServerId, user: UserId, variant: Variant) -> Result<Option<Standing>, StoreError> {
        self.get(&standing_key(server, user, variant))
    }

    /// Returns everyone with a rating in a variant, best first.
    pub fn ranking(
        &self,
        server: ServerId,
        variant: Variant,
    ) -> Result<impl Iterator<Item = Result<UserId, StoreError>>, StoreError> {
        let (ranking, user_part) = match number(variant) {
            None => (Shelf::Ranking.key([server.0]), 2),
            Some(number) => (Shelf::VariantRanking.key([server.0, number]), 3),
        };
        Ok(self.keys(ranking, Order::Ascending)?.map(move |key| Ok(UserId(key?.parts::<4>()[user_part]))))
    }
}

impl Writer<'_> {
    pub fn put_standing(&mut self, standing: &Standing) -> Result<(), StoreError> {
        let &Standing { server, user, variant, .. } = standing;
        if let Some(old) = self.standing(server, user, variant)? {
            self.remove(ranking_key(&old));
        }
        self.put_key(ranking_key(standing));
        self.put(standing_key(server, user, variant), standing)
    }

    pub fn erase_standing(&mut self, server: ServerId, user: UserId, variant: Variant) -> Result<(), StoreError> {
        if let Some(standing) = self.standing(server, user, variant)? {
            self.remove(ranking_key(&standing));
        }
        self.erase(standing_key(server, user, variant));
        Ok(())
    }

    /// Erases everyone's ratings, in every variant.
    pub fn erase_standings(&mut self, server: ServerId) -> Result<(), StoreError> {
        let shelves = [Shelf::Ranking, Shelf::Standings, Shelf::VariantRanking, Shelf::VariantStandings];
        shelves.into_iter().try_for_each(|shelf| self.erase_all(shelf.key([server.0])).map(drop))
    }

    /// Erases a person's settings, ratings, accounts, puzzles, results, and unreadable games and tournaments. A bar stays.
    pub fn erase_person(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        for variant in rated_apart().chain([Variant::Standard]) {
            self.erase_standing(server, user, variant)?;
        }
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
