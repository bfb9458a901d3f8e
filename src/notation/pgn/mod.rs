//! Whole games in Portable Game Notation.

mod write;

pub use write::{Export, Score};
