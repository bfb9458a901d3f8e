//! Horde: White has 36 pawns and no king, and loses with the last piece.
//!
//! No other variant has a pawn on its first rank or a side without a king, so the common move generator allows for both.

use super::{Law, horde_mates};
use crate::rules::position::check_army;
use crate::rules::{Bitboard, Board, Color, Ending, Impossible, Position, Rank, Role};

/// These are the first four ranks, with b5, c5, f5 and g5.
const HORDE: Bitboard = Bitboard(0x0000_0066_ffff_ffff);

pub(super) struct Horde;

impl Law for Horde {
    fn start(&self) -> Board {
        let mut board = Board::standard();
        HORDE.into_iter().for_each(|square| board.put(square, Role::Pawn.of(Color::White)));
        board
    }

    fn check_army(&self, position: &Position, color: Color) -> Result<(), Impossible> {
        let board = &position.board;
        if color == Color::Black {
            check_army(board, color)
        } else if board.king(color).is_some() {
            Err(Impossible::KingInHorde)
        } else if let Some(square) = (board.by_piece(Role::Pawn.of(color)) & Rank::Eighth).first() {
            Err(Impossible::PawnOnEdge(square))
        } else if board.by_color(color).len() > HORDE.len() {
            Err(Impossible::TooManyPieces)
        } else {
            Ok(())
        }
    }

    fn goal(&self, position: &Position) -> Option<Ending> {
        position.board.by_color(Color::White).is_empty().then_some(Ending::HordeCaptured)
    }

    fn can_win(&self, position: &Position, color: Color) -> bool {
        color == Color::Black || horde_mates::can_mate(&position.board)
    }
}
