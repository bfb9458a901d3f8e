//! The real binary, played through the playground's stand-in for Discord.
#![cfg(test)]

mod access;
mod backups;
mod challenges;
mod club;
mod computer;
mod formats;
mod games;
mod hosting;
mod puzzles;
mod replay;
mod stage;
mod typed;
