//! The messages of challenges and games.

pub mod board;
pub mod card;
pub mod challenge;
pub mod hint;
pub mod lichess;
pub mod misread;
pub mod news;
pub mod offer;
pub mod picker;
pub mod premove;
pub mod private_board;
pub mod record;
pub mod refusal;
mod squad;
#[cfg(test)]
mod tests;
pub mod voting;
