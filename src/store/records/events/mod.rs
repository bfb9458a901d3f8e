//! The records of tournaments.

mod series;
pub mod tournaments;
