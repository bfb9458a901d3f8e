//! The real binary, played through the playground's stand-in for Discord.
#![cfg(test)]

mod daily;
mod drills;
mod host;
mod people;
mod play;
mod puzzles;
mod replay;
mod stage;
mod teaching;
mod tournaments;
mod trouble;
