//! What players see: pure functions from what happened, and a language, to a message.

pub mod board;
pub mod challenge;
pub mod clocks;
mod diagram;
pub mod hint;
mod illegal;
pub mod lessons;
pub mod lists;
mod markup;
pub mod misread;
mod names;
pub mod offer;
mod outcome;
pub mod picker;
pub mod profile;
pub mod puzzle;
pub mod record;
pub mod refusal;
pub mod replay;
pub mod replay_file;
pub mod review;
pub mod settings;
pub mod spoken;
