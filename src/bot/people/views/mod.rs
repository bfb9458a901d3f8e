//! This feature's messages.

pub mod lists;
pub mod profile;
pub mod ranking;
pub mod refusal;
pub mod ruling;
pub mod settings;
