//! The messages of settings, lists, rankings, accounts, roles and moderation.

pub mod accounts;
pub mod activity;
pub mod holiday;
pub mod lists;
pub mod lobby;
pub mod profile;
pub mod ranking;
pub mod refusal;
pub mod report;
pub mod roles;
pub mod ruling;
pub mod settings;
#[cfg(test)]
mod tests;
