//! Tournaments.

pub mod buttons;
pub mod commands;
pub mod views;
