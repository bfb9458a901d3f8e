//! The records of ratings, settings and moderation.

pub mod accounts;
pub mod bars;
pub mod players;
pub mod seasons;
pub mod settings;
pub mod tallies;
