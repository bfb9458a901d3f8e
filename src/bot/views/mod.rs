//! What players see: pure functions from what happened, and a language, to a message.

pub mod board;
pub mod challenge;
mod diagram;
pub mod lessons;
mod markup;
mod names;
pub mod offer;
mod outcome;
pub mod picker;
pub mod record;
pub mod refusal;
pub mod settings;
pub mod spoken;
