//! This feature's messages.

pub mod daily;
pub mod puzzle;
pub mod refusal;
