//! The records of events.

pub mod tournaments;
