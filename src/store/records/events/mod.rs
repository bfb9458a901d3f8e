//! The records of tournaments.

pub mod bouts;
mod series;
pub mod tables;
pub mod tournaments;
