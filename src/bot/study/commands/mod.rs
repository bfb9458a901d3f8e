//! The handlers of this feature's commands and buttons.

pub mod diagram;
pub mod help;
pub mod replay;
pub mod review;
pub mod sources;
pub mod workbench;
