//! Settings, ratings and moderation.

pub mod buttons;
pub mod commands;
pub mod views;
