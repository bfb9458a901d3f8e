//! The records of ratings, accounts, roles, settings and moderation.

pub mod accounts;
pub mod activity;
pub mod bars;
pub mod holidays;
pub mod players;
pub mod roles;
pub mod seasons;
pub mod settings;
pub mod tallies;
