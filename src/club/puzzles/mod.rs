//! Puzzles: the daily one, and those that a person asks for.

pub mod daily;
pub mod drills;
mod owed;
pub mod solving;
mod week;
