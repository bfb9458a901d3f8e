//! People's rights, ratings, names and languages.

pub mod access;
pub mod accounts;
mod club;
mod holiday;
mod languages;
mod lobby;
mod moderation;
mod names;
mod privacy;
mod roles;
