//! The handlers of this feature's commands and buttons.

pub mod challenge;
pub mod chat;
pub mod computer;
pub mod hint;
pub mod lookup;
pub mod offers;
pub mod picker;
pub mod play;
pub mod premove;
pub mod records;
pub mod starting;
pub mod suggest;
pub mod voting;
