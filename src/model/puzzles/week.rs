//! What each person has solved in a week.

use crate::model::time::{Date, Zone};
use crate::model::{ServerId, UserId};

/// A week runs from Monday, and is numbered like 202701, so that a later one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week(pub u32);

impl Week {
    pub fn of(date: Date, zone: &Zone) -> Week {
        let day = zone.clock_at(date).date().iso_week_date();
        Week(u32::from(day.year().unsigned_abs()) * 100 + u32::from(day.week().unsigned_abs()))
    }
}

/// A score counts the puzzles that a person has solved unaided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeekScore {
    pub server: ServerId,
    pub week: Week,
    pub user: UserId,
    pub name: String,
    pub solved: u32,
    /// This is the highest rating among them.
    pub hardest: u16,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_on_monday_by_the_zones_clocks_even_at_new_year() {
        let week = |time: &str, zone| {
            Week::of(Date(time.parse::<jiff::Timestamp>().unwrap().as_second()), &Zone::read(zone).unwrap()).0
        };
        assert_eq!(["2026-12-28T00:00Z", "2027-01-03T23:30Z"].map(|time| week(time, "UTC")), [202_653; 2]);
        assert_eq!(week("2027-01-03T23:30Z", "Prague"), 202_701);
    }
}
