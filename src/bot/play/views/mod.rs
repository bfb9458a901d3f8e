//! This feature's messages.

pub mod board;
pub mod challenge;
pub mod hint;
pub mod misread;
pub mod news;
pub mod offer;
pub mod picker;
pub mod premove;
pub mod private_board;
pub mod record;
pub mod refusal;
pub mod voting;
