//! The rules of chess: the board, legal moves and the ways a game ends by itself.

mod attacks;
mod bitboard;
mod board;
mod chess960;
mod ending;
mod history;
mod illegal;
mod legal;
mod mate;
mod moves;
mod odds;
mod piece;
mod position;
#[cfg(test)]
pub(crate) mod samples;
mod setup;
mod square;
mod variant;

pub use bitboard::Bitboard;
pub use board::Board;
pub use ending::{Ending, QUIET_PLY_LIMIT};
pub use history::{History, Ply};
pub use illegal::{Attempt, Hindrance, Illegal, NoCastling, PieceStep};
pub use legal::{MOST_MOVES, MoveList, perft};
pub use moves::{Move, Promotion, Wing};
pub use piece::{ByColor, Color, Piece, Role};
pub use position::Position;
pub use setup::{Impossible, Setup};
pub use square::{File, Rank, Square};
pub use variant::{CastlingStyle, Variant};
