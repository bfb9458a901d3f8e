//! The puzzles from a person's own games. One that they fail comes back, at growing intervals.

use std::time::Duration;

use super::Puzzle;
use crate::model::time::Date;

/// Beyond this many, a new drill takes the place of the oldest.
const MOST_DRILLS: usize = 50;
const DAYS_BETWEEN: [u64; 3] = [1, 3, 7];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drills {
    /// The oldest drill comes first.
    pub drills: Vec<Drill>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub puzzle: Puzzle,
    pub due: Date,
    /// The drill comes back this many more times after `due`, if it is solved each time.
    pub returns: usize,
    /// A drill that a weaker engine made may be false, and is checked before it is next set.
    pub is_checked: bool,
}

impl Drills {
    pub fn add(&mut self, puzzle: Puzzle, now: Date) {
        if self.due(&puzzle).is_none() {
            self.drills.push(Drill { puzzle, due: now, returns: 0, is_checked: true });
            self.drills.drain(..self.drills.len().saturating_sub(MOST_DRILLS));
        }
    }

    /// Returns the drill that is due first, even if it is not due yet.
    pub fn next(&self) -> Option<&Drill> {
        self.drills.iter().min_by_key(|drill| drill.due)
    }

    pub fn find(&self, puzzle: &Puzzle) -> Option<&Drill> {
        self.drills.iter().find(|drill| drill.puzzle.id == puzzle.id)
    }

    pub fn due(&self, puzzle: &Puzzle) -> Option<Date> {
        self.find(puzzle).map(|drill| drill.due)
    }

    /// Keeps the drills that are judged sound, as checked ones, and drops the others. No verdict changes nothing.
    pub fn judge(&mut self, is_sound: impl Fn(&Puzzle) -> Option<bool>) {
        self.drills.retain_mut(|drill| {
            let verdict = is_sound(&drill.puzzle);
            drill.is_checked |= verdict.is_some();
            verdict != Some(false)
        });
    }

    /// Reschedules or drops a drill after an attempt. Solving one before it is due proves nothing.
    pub fn note(&mut self, puzzle: &Puzzle, is_solved: bool, now: Date) {
        self.drills.retain_mut(|drill| {
            if drill.puzzle.id != puzzle.id || (is_solved && drill.due > now) {
                return true;
            }
            let returns = if is_solved { drill.returns.checked_sub(1) } else { Some(DAYS_BETWEEN.len() - 1) };
            let Some((returns, days)) = returns.and_then(|it| Some((it, DAYS_BETWEEN.iter().nth_back(it)?))) else {
                return false;
            };
            drill.returns = returns;
            drill.due = now + Duration::from_hours(24 * days);
            true
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::puzzles::nearest_shipped;

    const DAY: i64 = 24 * 60 * 60;

    #[test]
    fn a_failed_one_comes_back_after_one_three_and_seven_days() {
        let (mut drills, puzzle) = (Drills::default(), nearest_shipped(900, &[]).unwrap());
        (0..2).for_each(|_| drills.add(puzzle.clone(), Date(0)));
        let tries = [(0, false), (1, true), (2, true), (4, false), (5, true), (8, true), (15, true)];
        let due = tries.map(|(day, is_solved)| {
            drills.note(&puzzle, is_solved, Date(day * DAY));
            drills.next().map(|drill| drill.due.0 / DAY)
        });
        assert_eq!(due, [Some(1), Some(4), Some(4), Some(5), Some(8), Some(15), None]);
    }

    #[test]
    fn one_that_is_solved_at_once_goes_and_only_so_many_are_kept() {
        let mut drills = Drills::default();
        let numbered = |number: usize| Puzzle { id: number.to_string(), ..nearest_shipped(900, &[]).unwrap() };
        (0..MOST_DRILLS + 2).for_each(|number| drills.add(numbered(number), Date(0)));
        drills.note(&numbered(2), true, Date(0));
        assert_eq!((drills.drills.len(), &drills.next().unwrap().puzzle), (MOST_DRILLS - 1, &numbered(3)));
    }
}
