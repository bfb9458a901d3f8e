//! Counts the puzzles found so far, and says which are still wanted.

use std::collections::{HashMap, HashSet};

use sachmat::rules::Board;

use crate::puzzle::Row;

/// At most so many are wanted for each hundred points of rating.
const PER_BAND: usize = 300;
/// Without these limits, the easy bands would hold little else.
const MATES_PER_BAND: usize = 180;
const ONE_MOVERS_PER_BAND: usize = 70;
const RESCUES_PER_BAND: usize = 20;
/// This limits those that no choice of a theme would bring up.
const UNNAMED_PER_BAND: usize = 60;
/// A puzzle with one of these themes is taken even into a full band, until the band has so many with it.
const RARE: [&str; 6] = ["pin", "skewer", "discoveredAttack", "sacrifice", "promotion", "mate"];
const RARE_PER_BAND: usize = 15;

#[derive(Default)]
pub struct Stock {
    counts: HashMap<(u32, &'static str), usize>,
    boards: HashSet<Board>,
}

impl Stock {
    pub fn wants(&self, row: &Row) -> bool {
        let count = |name| self.counts.get(&(row.rating / 100, name)).copied().unwrap_or(0);
        let is_rare = RARE.into_iter().any(|theme| row.has(theme) && count(theme) < RARE_PER_BAND);
        !self.boards.contains(row.puzzle.end().board())
            && (is_rare || limits(row).all(|(name, most)| count(name) < most))
    }

    pub fn add(&mut self, row: &Row) {
        let rare = RARE.into_iter().filter(|theme| row.has(theme));
        for name in limits(row).map(|(name, _)| name).chain(rare) {
            *self.counts.entry((row.rating / 100, name)).or_default() += 1;
        }
        self.boards.insert(*row.puzzle.end().board());
    }
}

/// Returns the limited kinds that a puzzle belongs to.
fn limits(row: &Row) -> impl Iterator<Item = (&'static str, usize)> {
    let puzzle = &row.puzzle;
    let is_rescue = row.has("defensiveMove") && puzzle.lead(puzzle.end()) <= puzzle.lead(puzzle.position());
    let kinds = [
        ("all", PER_BAND, true),
        ("mates", MATES_PER_BAND, row.has("mate")),
        ("one-movers", ONE_MOVERS_PER_BAND, puzzle.length() == 1 && !row.has("mate")),
        ("unnamed", UNNAMED_PER_BAND, row.themes == ["opening"] || row.themes == ["middlegame"]),
        ("rescues", RESCUES_PER_BAND, is_rescue),
    ];
    kinds.into_iter().filter(|&(.., applies)| applies).map(|(name, most, _)| (name, most))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_full_band_takes_only_rare_themes_and_no_band_takes_a_puzzle_twice() {
        let row = |moves, rating, theme: &str| {
            let puzzle = Puzzle::read("r3k3/7p/8/3N4/8/8/7P/4K3 b - -", moves).unwrap();
            Row { id: String::new(), puzzle, rating, themes: vec![theme.to_owned()] }
        };
        let (old, new) = ("h7h6 d5c7 e8d7 c7a8", "h7h5 d5c7 e8d7 c7a8");
        let mut stock = Stock::default();
        (0..PER_BAND).for_each(|_| stock.add(&row(old, 1000, "fork")));
        assert!(stock.wants(&row(new, 1100, "fork")) && stock.wants(&row(new, 1099, "pin")));
        assert!(!stock.wants(&row(new, 1099, "fork")) && !stock.wants(&row(old, 1100, "fork")));
    }
}
