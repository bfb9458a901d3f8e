//! Which puzzle to look for, in whichever collection.

use std::ops::RangeInclusive;

use super::{HIGHEST_RATING, Puzzle, Theme};

/// A wish is what a person has asked of their puzzles. What they leave open is chosen for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub theme: Option<Theme>,
    pub rating: Option<u16>,
}

/// Of the puzzles that meet the other terms, the one nearest to `rating` is wanted.
#[derive(Clone, Debug)]
pub struct Wanted {
    pub rating: u16,
    pub within: RangeInclusive<u16>,
    pub theme: Option<Theme>,
    /// The puzzles with these ids are passed over. The oldest comes first.
    pub seen: Vec<String>,
}

impl Wanted {
    pub fn near(rating: u16) -> Wanted {
        Wanted { rating, within: 0..=HIGHEST_RATING, theme: None, seen: Vec::new() }
    }

    pub fn has_seen(&self, id: &[u8]) -> bool {
        self.seen.iter().any(|seen| seen.as_bytes() == id)
    }

    /// Returns the nearest of these puzzles, and of equals the first.
    pub fn nearest(&self, found: impl IntoIterator<Item = Option<Puzzle>>) -> Option<Puzzle> {
        found.into_iter().flatten().min_by_key(|puzzle| puzzle.rating.abs_diff(self.rating))
    }

    /// Returns what `look` finds. Where all that fit have been seen, one of those seen longest ago comes again, rather
    /// than one of another theme or level.
    pub fn find(mut self, look: impl Fn(&Wanted) -> Option<Puzzle>) -> Option<Puzzle> {
        loop {
            let found = look(&self);
            if found.is_some() || self.seen.is_empty() {
                return found;
            }
            self.seen.drain(..self.seen.len().div_ceil(4));
        }
    }
}
