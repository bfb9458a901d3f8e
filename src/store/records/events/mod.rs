//! The records of tournaments.

pub mod tournaments;
