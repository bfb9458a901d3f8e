//! The messages of rules pages, replays, reviews and diagrams.

pub mod help;
pub mod lessons;
pub mod question;
pub mod refusal;
pub mod replay;
pub mod replay_file;
pub mod review;
pub mod share;
#[cfg(test)]
mod tests;
