//! Deadlines, and all that can go wrong at Discord or on the host's machine.

mod deadlines;
mod discord;
#[cfg(target_os = "linux")]
mod disk;
mod faults;
pub mod gateway;
mod limits;
mod monkey;
mod outages;
pub mod outbox;
mod races;
mod soak;
