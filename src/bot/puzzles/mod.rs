//! Puzzles: the daily one, and those that a person asks for.

pub mod buttons;
pub mod commands;
pub mod views;
