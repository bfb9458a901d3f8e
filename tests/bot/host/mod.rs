//! Running the bot and keeping its data.

mod backups;
pub mod formats;
mod hosting;
#[cfg(unix)]
mod migration;
mod monitoring;
mod puzzle_import;
mod real_time;
