//! Replays, reviews and diagrams.

pub mod fetching;
mod owed;
mod questions;
pub mod replay;
mod reviews;
pub mod sharing;
