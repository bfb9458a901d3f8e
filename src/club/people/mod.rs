//! Settings, ratings and moderation.

pub mod accounts;
pub mod leaving;
pub mod lists;
pub mod moderation;
mod owed;
pub mod ranking;
pub mod settings;
