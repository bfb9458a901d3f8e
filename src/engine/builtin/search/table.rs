//! What has been found out about positions, since a search meets the same ones again and again.

use super::SLOWEST_MATE;
use crate::rules::Move;

/// The table takes 4 MiB at most.
const MOST_ENTRIES: usize = 1 << 18;

/// Says how a score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Option<Move>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// This is the judge's word on the position, without a search.
    pub looks: i32,
}

impl Finding {
    pub fn is_at_least(&self, score: i32) -> bool {
        matches!(self.bound, Bound::AtLeast | Bound::Exact) && self.score >= score
    }

    pub fn is_at_most(&self, score: i32) -> bool {
        matches!(self.bound, Bound::AtMost | Bound::Exact) && self.score <= score
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct PackedFinding {
    check: u32,
    best: Option<Move>,
    score: i16,
    looks: i16,
    depth: i8,
    bound: Bound,
    search: u8,
}

/// Each position has a pair of places: the first keeps the deepest finding, and the second the latest.
pub struct Table {
    pairs: Vec<[PackedFinding; 2]>,
    /// Counts the searches, so that old findings give way.
    search: u8,
}

impl Table {
    pub fn for_positions(positions: u32) -> Table {
        let pairs = (positions as usize).clamp(2, MOST_ENTRIES).next_power_of_two() / 2;
        Table { pairs: vec![[PackedFinding::default(); 2]; pairs], search: 0 }
    }

    pub fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    fn place(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.pairs.len() - 1), (key >> 32) as u32 | 1)
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let (index, check) = self.place(key);
        let [first, second] = &self.pairs[index];
        let entry = if first.check == check { first } else { second };
        (entry.check == check).then(|| Finding {
            best: entry.best,
            score: mate_later(entry.score.into(), ply as i32),
            bound: entry.bound,
            depth: entry.depth.into(),
            looks: entry.looks.into(),
        })
    }

    pub fn put(&mut self, key: u64, ply: usize, finding: Finding) {
        let (index, check) = self.place(key);
        let [first, second] = &mut self.pairs[index];
        let outweighs = |entry: &PackedFinding| {
            finding.depth + 2 * i32::from(self.search.wrapping_sub(entry.search)) >= i32::from(entry.depth)
        };
        let entry = if first.check == check || (second.check != check && outweighs(first)) { first } else { second };
        let is_same = entry.check == check;
        if is_same && finding.bound != Bound::Exact && finding.depth + 4 < i32::from(entry.depth) {
            return;
        }
        *entry = PackedFinding {
            check,
            best: finding.best.or(if is_same { entry.best } else { None }),
            score: mate_later(finding.score, -(ply as i32)) as i16,
            looks: finding.looks as i16,
            depth: finding.depth as i8,
            bound: finding.bound,
            search: self.search,
        };
    }
}

/// The table counts a mate from the position itself, and the search from its root.
fn mate_later(score: i32, plies: i32) -> i32 {
    if score.abs() >= SLOWEST_MATE { score - score.signum() * plies } else { score }
}
