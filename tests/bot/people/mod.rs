//! People's rights, ratings, names and languages.

pub mod access;
mod club;
mod languages;
mod moderation;
mod names;
mod privacy;
