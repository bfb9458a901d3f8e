//! The playground's page in headless Chromium: `cargo test --test browser -- --ignored`.
#![cfg(test)]

mod apps;
mod chromium;
mod club;
mod game;
mod guide;
mod lobby;
mod presses;
mod program;
mod puzzles;
mod replies;
mod restart;
mod screen;
mod sites;
mod skip;
mod tournament;
mod widgets;
