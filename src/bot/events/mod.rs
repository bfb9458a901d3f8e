//! Tournaments.

pub mod commands;
pub mod views;
