//! The puzzles that each person has solved this week, and a whole server in every week.

use crate::model::puzzles::{Week, WeekScore};
use crate::model::{ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn week_key(server: ServerId, week: Week, user: UserId) -> Key {
    Shelf::WeekScores.key([server.0, week.0.into(), user.0])
}

impl Reader<'_> {
    pub fn week_score(&self, server: ServerId, week: Week, user: UserId) -> Result<Option<WeekScore>, StoreError> {
        self.get(&week_key(server, week, user))
    }

    pub fn week_scores(&self, server: ServerId, week: Week) -> Result<Vec<WeekScore>, StoreError> {
        self.scan(Shelf::WeekScores.key([server.0, week.0.into()]))?.collect()
    }

    pub fn puzzle_count(&self, server: ServerId, week: Week) -> Result<u32, StoreError> {
        Ok(self.get(&Shelf::PuzzleCounts.key([server.0, week.0.into()]))?.unwrap_or(0))
    }

    fn week_keys(&self, server: ServerId) -> Result<impl Iterator<Item = Result<Key, StoreError>>, StoreError> {
        self.keys(Shelf::WeekScores.key([server.0]), Order::Ascending)
    }
}

impl Writer<'_> {
    pub fn put_week_score(&mut self, score: &WeekScore) -> Result<(), StoreError> {
        self.put(week_key(score.server, score.week, score.user), score)
    }

    pub fn put_puzzle_count(&mut self, server: ServerId, week: Week, solved: u32) -> Result<(), StoreError> {
        self.put(Shelf::PuzzleCounts.key([server.0, week.0.into()]), &solved)
    }

    pub fn erase_weeks_before(&mut self, server: ServerId, week: Week) -> Result<(), StoreError> {
        let is_past = |key: &Key| key.part(1) < Some(week.0.into());
        let past = self.week_keys(server)?.take_while(|key| key.as_ref().map_or(true, is_past));
        let past: Vec<Key> = past.collect::<Result<_, _>>()?;
        past.into_iter().for_each(|key| self.erase(key));
        Ok(())
    }

    pub(in crate::store) fn erase_week_scores(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let keys: Vec<Key> = self.week_keys(server)?.collect::<Result<_, _>>()?;
        keys.into_iter().filter(|key| key.part(2) == Some(user.0)).for_each(|key| self.erase(key));
        Ok(())
    }
}
