//! Challenges, games, offers, premoves and votes.

mod calling;
mod challenges;
mod chat;
pub mod computer;
pub mod fair_play;
pub mod games;
pub mod lichess;
pub mod offers;
pub mod owed;
mod premoves;
pub mod proposal;
mod rematch;
pub mod seats;
pub mod seeking;
pub mod starting;
pub mod voting;
