//! This feature's messages.

pub mod help;
pub mod lessons;
pub mod question;
pub mod refusal;
pub mod replay;
pub mod replay_file;
pub mod review;
