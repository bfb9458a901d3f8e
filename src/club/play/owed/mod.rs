//! How the messages of play are sent, and what follows once they have been.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod game;
mod start;

pub use start::StartNews;
