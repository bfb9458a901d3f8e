//! The Discord edge: commands, buttons, views and delivery. Nothing else knows serenity or poise.

mod application;
mod buttons;
mod commands;
mod delivery;
mod discord;
mod dispatch;
mod events;
mod failure;
mod i18n;
mod people;
mod play;
mod posting;
mod puzzles;
mod request;
mod shared;
mod start;
mod study;
mod tasks;
mod views;

pub use application::{StartError, identify};
pub use discord::rejection_listener;
pub use start::run;
pub use tasks::{Findings, Monitor};
#[cfg(any(test, fuzzing))]
pub use {commands::AnyButton, i18n::dialect::samples as dialects};

/// Returns what the playground tells a newcomer, by language.
pub fn playground_hints() -> impl Iterator<Item = (String, String)> {
    let hint = |words: i18n::Words| words.excerpt(&["playground-", "command-", "button-"]).get("playground-hint");
    i18n::Words::all().filter_map(move |words| Some((words.code().to_owned(), hint(words)?)))
}
pub use delivery::Hearing;
