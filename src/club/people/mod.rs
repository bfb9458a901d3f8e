//! Settings, ratings, accounts, roles and moderation.

pub mod accounts;
pub mod activity;
pub mod holiday;
mod leaving;
pub mod lists;
pub mod moderation;
mod owed;
mod prizes;
pub mod ranking;
mod refresh;
pub mod refunds;
pub mod report;
pub mod roles;
mod settings;
