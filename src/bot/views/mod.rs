//! What players see: pure functions from what happened, and a language, to a message.

pub mod news;
pub mod parts;
pub mod refusal;
#[cfg(test)]
pub mod tests;
