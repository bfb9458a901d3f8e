//! The puzzles that come with the program.

use super::Puzzle;

const FILE: &str = include_str!("../../../assets/puzzles.csv");

pub(super) fn rows() -> impl Iterator<Item = [&'static str; 4]> {
    FILE.lines().skip(1).filter_map(|row| row.split(',').take(4).collect::<Vec<_>>().try_into().ok())
}

/// Returns the puzzle whose rating is nearest, of those not `seen`.
pub fn nearest_shipped(rating: u16, seen: &[String]) -> Option<Puzzle> {
    let unseen = rows().filter(|[id, ..]| !seen.iter().any(|seen| seen == id));
    let nearest = unseen.min_by_key(|[.., own]| own.parse().map_or(u16::MAX, |own| rating.abs_diff(own)))?;
    Puzzle::read(nearest).ok()
}
