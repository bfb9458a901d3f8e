//! A ranking as it is shown, and as it is kept when its season ends.

use super::{Standing, Strength};
use crate::model::UserId;
use crate::model::time::Date;
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    /// The id and the name go when the person is forgotten.
    pub person: Option<(UserId, String)>,
    pub strength: Strength,
    pub games: u32,
}

impl Ranked {
    pub fn of(standing: &Standing, today: Date) -> Ranked {
        let strength = standing.rating_on(today).strength();
        Ranked { person: Some((standing.user, standing.name.clone())), strength, games: standing.games }
    }

    pub fn is(&self, user: UserId) -> bool {
        self.person.as_ref().is_some_and(|&(own, _)| own == user)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    /// Seasons are counted from 1 in each server.
    pub number: u32,
    pub name: String,
    pub ended: Date,
    /// This is the table of standard chess.
    pub table: Vec<Ranked>,
    /// A variant has a table only if somebody was ranked in it.
    pub variants: Vec<FinalTable>,
    /// The flag is set if the ratings went on into the next season.
    pub kept_ratings: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalTable {
    pub variant: Variant,
    pub rows: Vec<Ranked>,
}

/// A moderator is asked before a season ends in this way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonEnd {
    /// The number keeps an old question from ending a later season.
    pub number: u32,
    pub name: String,
    pub keeps_ratings: bool,
}

impl Season {
    pub fn table_of(&self, variant: Variant) -> &[Ranked] {
        match self.variants.iter().find(|table| table.variant == variant) {
            Some(table) => &table.rows,
            None if variant == Variant::Standard => &self.table,
            None => &[],
        }
    }

    /// Returns the first variant in which somebody was ranked.
    pub fn foremost(&self) -> Variant {
        self.variants.first().filter(|_| self.table.is_empty()).map_or(Variant::Standard, |table| table.variant)
    }

    pub fn names(&self, user: UserId) -> bool {
        self.table.iter().chain(self.variants.iter().flat_map(|table| &table.rows)).any(|row| row.is(user))
    }

    /// Makes a person anonymous. Their place stays taken, and their rating goes, since it would tell who they were.
    pub fn forget(&mut self, user: UserId) {
        let others = self.variants.iter_mut().flat_map(|table| &mut table.rows);
        for row in self.table.iter_mut().chain(others).filter(|row| row.is(user)) {
            *row = Ranked { person: None, strength: Strength { points: 0, ..row.strength }, games: 0 };
        }
    }
}
