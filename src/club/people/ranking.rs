//! A server's rankings, one for each rating: who is in them, in what order, and their past seasons.

use std::collections::VecDeque;

use super::accounts::linked_rating;
use crate::club::{Club, Page};
use crate::model::people::{Ranked, Rating, Season, Standing, rated_as};
use crate::model::play::{Game, Player};
use crate::model::time::Date;
use crate::model::{ServerId, UserId};
use crate::rules::{ByColor, Color, Variant};
use crate::store::{Reader, StoreError};

impl Club {
    pub async fn leaderboard(
        &self,
        server: ServerId,
        variant: Variant,
        page: usize,
    ) -> Result<Page<Ranked>, StoreError> {
        let today = self.clock.now().date;
        self.store.read(move |reader| Page::of(table(reader, server, variant, today)?, page, |row| Ok(Some(row)))).await
    }

    /// Returns a server's past seasons, oldest first.
    pub async fn seasons(&self, server: ServerId) -> Result<Vec<Season>, StoreError> {
        self.store.read(move |reader| reader.seasons(server)).await
    }
}

/// Returns a person's rating in a variant or, before their first rated game of it, the one that they would start with.
/// A linked account speaks only for standard chess.
pub(in crate::club) fn rating(
    reader: &Reader,
    server: ServerId,
    user: UserId,
    variant: Variant,
) -> Result<Rating, StoreError> {
    Ok(match reader.standing(server, user, variant)? {
        Some(standing) => standing.rating,
        None if rated_as(variant) == Variant::Standard => linked_rating(reader, server, user)?.unwrap_or_default(),
        None => Rating::default(),
    })
}

/// Returns both players' ratings under their present names, unless a seat is not a person's.
pub(in crate::club) fn standings(reader: &Reader, game: &Game) -> Result<Option<ByColor<Standing>>, StoreError> {
    let [Some(white), Some(black)] = Color::ALL.map(|color| game.seats[color].player()) else { return Ok(None) };
    let server = game.place.server;
    let variant = game.play.variant;
    let standing = |player: &Player| -> Result<Standing, StoreError> {
        Ok(match reader.standing(server, player.id, variant)? {
            Some(standing) => Standing { name: player.name.clone(), ..standing },
            None => Standing {
                rating: rating(reader, server, player.id, variant)?,
                ..Standing::new(server, player, variant)
            },
        })
    };
    Ok(Some(ByColor::new(standing(white)?, standing(black)?)))
}

/// Lists the settled ratings, and then the provisional ones. Nobody who is barred is in it.
pub(in crate::club) fn table(
    reader: &Reader,
    server: ServerId,
    variant: Variant,
    today: Date,
) -> Result<impl Iterator<Item = Result<Ranked, StoreError>>, StoreError> {
    let load = move |user: UserId| {
        let standing = if reader.bar(server, user)?.is_none() { reader.standing(server, user, variant)? } else { None };
        Ok(standing.map(|standing| Ranked::of(&standing, today)))
    };
    let mut rows = reader.ranking(server, variant)?.filter_map(move |user| user.and_then(load).transpose()).fuse();
    let mut provisional = VecDeque::new();
    Ok(std::iter::from_fn(move || {
        for row in rows.by_ref() {
            match row {
                Ok(row) if row.strength.is_provisional => provisional.push_back(row),
                settled => return Some(settled),
            }
        }
        provisional.pop_front().map(Ok)
    }))
}

/// Returns a person's place, counted from 1, if their rating is settled and they are in the table.
pub(in crate::club) fn place(
    reader: &Reader,
    server: ServerId,
    user: UserId,
    variant: Variant,
    today: Date,
) -> Result<Option<usize>, StoreError> {
    if reader.standing(server, user, variant)?.is_none_or(|own| own.rating_on(today).strength().is_provisional) {
        return Ok(None);
    }
    for (row, place) in table(reader, server, variant, today)?.zip(1..) {
        if row?.is(user) {
            return Ok(Some(place));
        }
    }
    Ok(None)
}
