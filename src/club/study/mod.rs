//! Replays, reviews and diagrams.

pub mod fetching;
mod owed;
pub mod questions;
pub mod replay;
pub mod reviews;
pub mod sharing;
