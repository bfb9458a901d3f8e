//! A chess bot for Discord.
// Time, chance and threads come from `runtime` alone. `clippy.toml` lists the ways round it.
#![warn(clippy::disallowed_methods)]

// The hidden modules are open to this package's own tests and benchmarks only, and change without notice.
#[doc(hidden)]
pub mod engine;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod pairing {
    pub use crate::model::events::{Cell, Crosstable, Points, pair_swiss};
}
#[doc(hidden)]
pub mod playground;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;

mod bot;
mod cli;
mod club;
mod config;
mod health;
mod model;
mod runtime;
mod shards;
mod sites;
mod store;
mod text;

pub use cli::main;
#[doc(hidden)]
pub use model::study::opening::key as opening_key;
