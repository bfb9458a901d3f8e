//! The messages of settings, lists, rankings and moderation.

pub mod lists;
pub mod profile;
pub mod ranking;
pub mod refusal;
pub mod ruling;
pub mod settings;
#[cfg(test)]
mod tests;
