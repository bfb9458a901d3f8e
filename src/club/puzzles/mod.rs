//! Puzzles: the daily one, and those that a person asks for.

pub mod daily;
pub mod drills;
pub mod solving;
