//! Languages: their words, which one a message is in, and moves in each.

pub mod dialect;
mod keys;
pub mod language;
pub mod openings;
pub mod spoken;
pub mod times;
mod words;

pub use keys::{chat_key, color_key, role_key, theme_id, variant_key, wing_key};
pub(super) use words::say;
pub use words::{Excerpt, Words};
