//! Challenges, games, offers, premoves and votes.

pub mod buttons;
pub mod commands;
pub mod following;
pub mod views;
