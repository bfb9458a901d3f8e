//! The rules of chess and its variants: the board, legal moves and the ways a game ends by itself.

mod board;
mod ending;
mod history;
mod illegal;
mod moves;
mod position;
#[cfg(test)]
pub(crate) mod samples;
mod variants;

pub use board::{Bitboard, Board, ByColor, Color, File, Piece, Pocket, Rank, Role, Square, attacks};
pub use ending::{Ending, QUIET_PLY_LIMIT};
pub use history::{Dispute, History, Ply};
pub use illegal::{Attempt, Hindrance, Illegal, NoCastling, NoDrop, PieceStep};
pub use moves::{MOST_MOVES, Move, MoveList, Promotion, Wing, perft};
pub use position::{Impossible, Position, Setup};
pub use variants::{CHECKS_TO_WIN, CastlingStyle, HILL, Rules, Variant};
