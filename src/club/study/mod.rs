//! Replays, reviews and diagrams.

pub mod questions;
pub mod replay;
pub mod reviews;
