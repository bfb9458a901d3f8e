//! Running the bot and keeping its data.

mod backups;
pub mod formats;
mod hosting;
#[cfg(unix)]
mod migration;
mod monitoring;
mod real_time;
