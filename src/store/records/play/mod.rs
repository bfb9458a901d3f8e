//! The records of play.

pub mod challenges;
pub mod games;
pub mod votes;
