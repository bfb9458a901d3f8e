//! Whole games in Portable Game Notation.

mod read;
mod write;

pub use read::{
    Branch, Checked, Damage, Flaw, MAIN_LINE, MAX_BYTES, MAX_ENTRIES, MAX_GAMES, MAX_NESTING, MAX_PLIES,
    MAX_UNPACKED_BYTES, Note, Sheet, Tag, Unusable, Variation, read,
};
pub(super) use write::start_tags;
pub use write::{Export, Score};
