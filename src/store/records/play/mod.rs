//! The records of challenges, games and votes.

pub mod challenges;
pub mod games;
pub mod votes;
