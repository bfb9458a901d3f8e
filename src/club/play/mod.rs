//! Challenges, games, offers, premoves and votes.

pub mod calling;
pub mod challenges;
pub mod chat;
pub mod computer;
pub mod fair_play;
pub mod games;
pub mod lichess;
pub mod offers;
pub mod owed;
pub mod premoves;
pub mod rematch;
pub mod seats;
pub mod seeking;
pub mod starting;
pub mod voting;
