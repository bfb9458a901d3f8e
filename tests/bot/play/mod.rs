//! Challenges and games, however they are played.

mod advice;
mod challenges;
mod chat;
mod computer;
mod fair_play;
mod games;
mod guests;
pub mod lichess;
mod offers;
mod premoves;
mod private_boards;
mod rematch;
mod typed;
mod variant_moves;
mod variants;
mod voting;
