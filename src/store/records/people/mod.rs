//! The records of people.

pub mod bars;
pub mod players;
pub mod seasons;
pub mod settings;
pub mod tallies;
