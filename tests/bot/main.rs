//! The real binary, played through the playground's stand-in for Discord.
#![cfg(test)]

mod access;
mod challenges;
mod games;
mod hosting;
mod stage;
mod typed;
