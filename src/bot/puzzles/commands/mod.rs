//! The handlers of this feature's commands and buttons.

pub mod daily;
pub mod puzzles;
