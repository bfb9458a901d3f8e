//! A tournament that is held again and again, and its running table.

mod extras;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use self::extras::{Edition, EventRoles, Extras, REMINDED_AT_ONCE};
use super::{Finish, Format, Placing, Plan, Points, Tournament, TournamentRefusal};
use crate::model::time::Date;
use crate::model::{ServerId, TournamentId, UserId};

/// A series stops once nobody has joined it this many times in a row.
pub const MOST_EMPTY: u8 = 3;
/// The table keeps its best rows, and no more than these.
const MOST_ROWS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub server: ServerId,
    /// A series has the number of its first tournament.
    pub id: TournamentId,
    /// Each tournament is made from this plan. Its start is that of the latest, and it repeats until the series stops.
    pub plan: Plan,
    pub empty_in_a_row: u8,
    /// The best row comes first.
    pub table: Vec<SeriesRow>,
}

/// A row sums up what one person has done in a series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesRow {
    pub user: UserId,
    pub name: String,
    pub points: usize,
    pub wins: usize,
    pub played: usize,
}

impl Series {
    pub fn new(server: ServerId, id: TournamentId, plan: Plan) -> Series {
        Series { server, id, plan, empty_in_a_row: 0, table: Vec::new() }
    }

    pub fn stop(&mut self) -> Result<(), TournamentRefusal> {
        self.plan.repeat.take().map(drop).ok_or(TournamentRefusal::SeriesStopped)
    }

    pub fn is_deserted(&self) -> bool {
        self.empty_in_a_row >= MOST_EMPTY
    }

    /// Moves on from a tournament that has just ended, and returns the plan of the next unless the series stops. Dates
    /// that have passed meanwhile are left out.
    pub fn go_on(&mut self, ended: &Tournament, today: Date) -> Option<Plan> {
        let rhythm = self.plan.repeat.take()?;
        if !ended.entrants.is_empty() {
            self.empty_in_a_row = 0;
        } else if !matches!(ended.finish(), Some(Finish::Missed | Finish::Cancelled)) {
            self.empty_in_a_row = self.empty_in_a_row.saturating_add(1);
        }
        // One that was started early or called off has used up its date.
        let last = self.plan.starts.map_or(today, |starts| starts.max(today));
        self.plan.starts = Some(rhythm.after(last).filter(|_| !self.is_deserted())?);
        self.plan.repeat = Some(rhythm);
        Some(self.plan.clone())
    }

    /// Puts a tournament's `new` rows in place of the `old` ones that it gave before a correction.
    pub fn recount(&mut self, old: &[SeriesRow], new: &[SeriesRow]) {
        for row in &mut self.table {
            if let Some(old) = old.iter().find(|old| old.user == row.user) {
                row.points = row.points.saturating_sub(old.points);
                row.wins = row.wins.saturating_sub(old.wins);
                row.played = row.played.saturating_sub(old.played);
            }
        }
        for new in new {
            let Some(row) = self.table.iter_mut().find(|row| row.user == new.user) else {
                self.table.push(new.clone());
                continue;
            };
            row.name.clone_from(&new.name);
            row.points = row.points.saturating_add(new.points);
            row.wins = row.wins.saturating_add(new.wins);
            row.played = row.played.saturating_add(new.played);
        }
        self.table.retain(|row| row.played > 0);
        self.table.sort_by_key(|row| Reverse(row.merit()));
        self.table.truncate(MOST_ROWS);
    }

    /// Returns a row's place, which those with the same points and wins share.
    pub fn place_of(&self, row: &SeriesRow) -> usize {
        1 + self.table.partition_point(|other| other.merit() > row.merit())
    }

    /// Takes a person out of the table, and returns whether they were in it.
    pub fn forget(&mut self, user: UserId) -> bool {
        self.table.extract_if(.., |row| row.user == user).count() > 0
    }
}

impl SeriesRow {
    pub fn points(&self) -> Points {
        Points(self.points)
    }

    fn merit(&self) -> (usize, usize) {
        (self.points, self.wins)
    }
}

impl Tournament {
    /// Returns what the tournament adds to a running table, which is nothing until it has placings.
    pub fn series_rows(&self) -> Vec<SeriesRow> {
        let placings = if self.has_placings() { self.standings() } else { Vec::new() };
        // Both teams of a drawn match come first, and yet nobody has won it.
        let has_winner = self.format != Format::TeamMatch || self.leading_team().is_some();
        let row = |placing: &Placing| {
            let player = self.seat(placing.player).player()?;
            let wins = usize::from(placing.place? == 1 && has_winner);
            Some(SeriesRow { user: player.id, name: player.name.clone(), points: placing.points.0, wins, played: 1 })
        };
        placings.iter().filter_map(row).collect()
    }

    /// Returns everyone who has won it, alone or with others.
    pub fn winners(&self) -> Vec<UserId> {
        self.series_rows().into_iter().filter(|row| row.wins > 0).map(|row| row.user).collect()
    }
}
