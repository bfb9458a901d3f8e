//! Settings, ratings, accounts, roles and moderation.

pub mod accounts;
pub mod leaving;
pub mod lists;
pub mod moderation;
mod owed;
pub mod ranking;
mod refresh;
pub mod roles;
pub mod settings;
