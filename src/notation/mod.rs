//! Chess as text: FEN, SAN, PGN, and moves as people type them.

pub mod fen;
pub mod letters;
pub mod lichess;
pub mod link;
pub mod marks;
pub mod pgn;
pub mod position;
pub mod san;
mod signs;
pub mod typed;
pub mod uci;
