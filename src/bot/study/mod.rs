//! Rules pages, replays, reviews and diagrams.

pub mod buttons;
pub mod commands;
pub mod views;
