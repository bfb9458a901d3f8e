//! The real binary, played through the playground's stand-in for Discord.
#![cfg(test)]

mod access;
mod advice;
mod backups;
mod challenges;
mod chat;
mod club;
mod computer;
mod daily;
mod deadlines;
mod discord;
#[cfg(target_os = "linux")]
mod disk;
mod fair_play;
mod faults;
mod formats;
mod games;
mod gateway;
mod guests;
mod hosting;
mod languages;
mod limits;
#[cfg(unix)]
mod migration;
mod moderation;
mod monitoring;
mod monkey;
mod names;
mod offers;
mod outages;
mod outbox;
mod premoves;
mod privacy;
mod private_boards;
mod puzzles;
mod races;
mod real_time;
mod rematch;
mod replay;
mod soak;
mod stage;
mod teaching;
mod tournaments;
mod typed;
mod voting;
