//! Settings, ratings, accounts, roles and moderation.

pub mod accounts;
pub mod activity;
pub mod holiday;
pub mod leaving;
pub mod lists;
pub mod moderation;
mod owed;
mod prizes;
pub mod ranking;
mod refresh;
pub mod refunds;
pub mod report;
pub mod roles;
pub mod settings;
