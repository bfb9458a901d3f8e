//! Whole games in Portable Game Notation.

mod read;
mod write;

pub use read::{Damage, Flaw, MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_PLIES, Sheet, Tag, Unusable, read};
pub use write::{Export, Score};
