//! Rules pages, replays, reviews and diagrams.

pub mod commands;
pub mod views;
