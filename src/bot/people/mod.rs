//! Settings, ratings and moderation.

pub mod commands;
pub mod views;
