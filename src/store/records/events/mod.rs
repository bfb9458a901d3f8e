//! The records of tournaments.

mod series;
pub mod tables;
pub mod tournaments;
