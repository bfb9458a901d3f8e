//! The handlers of this feature's commands and buttons.

pub mod forget;
pub mod lists;
pub mod moderation;
pub mod ranking;
pub mod settings;
