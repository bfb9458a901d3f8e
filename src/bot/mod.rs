//! The Discord edge: commands, buttons, views and delivery. Nothing else knows serenity or poise.

mod application;
mod buttons;
mod commands;
mod courier;
mod dialect;
mod discord;
mod dispatch;
mod easel;
mod errands;
mod failure;
mod herald;
mod language;
mod limits;
mod message;
mod opponent;
mod permissions;
mod start;
mod stats;
mod views;
mod visit;
mod words;

pub use application::identify;
pub use discord::rejection_listener;
pub use start::{StartError, run};
#[cfg(any(test, fuzzing))]
pub use {buttons::Button, dialect::samples as dialects};

use crate::club::Club;
use courier::Courier;

/// What the playground tells a newcomer, by language.
pub fn playground_hints() -> impl Iterator<Item = (String, String)> {
    words::Words::all().map(|words| (words.code().to_owned(), words::say!(words, "playground-hint")))
}

/// What all interactions share.
struct Bot {
    club: Club,
    courier: Courier,
    errands: errands::Errands,
    limits: limits::Limits,
    stats: stats::Stats,
}
