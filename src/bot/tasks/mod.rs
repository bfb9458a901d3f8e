//! What the bot does with nobody asking. Each task runs for as long as it is polled.

mod computer;
mod connection;
mod monitor;
mod outbox;
mod remote;
mod report;

pub use computer::move_for_computer;
pub use connection::{Dismissal, watch_reach};
pub use monitor::{Findings, Monitor, answer_host};
pub use outbox::send_owed;
pub use remote::obey;
pub use report::report_regularly;
