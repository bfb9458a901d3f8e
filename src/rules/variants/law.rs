//! Every point on which a variant may differ, each with the answer of standard chess.

use crate::rules::illegal::danger;
use crate::rules::moves::Wanted;
use crate::rules::position::{check_army, checks_are_possible};
use crate::rules::{
    Bitboard, Board, Color, Ending, Hindrance, Impossible, Move, MoveList, Position, Promotion, Square,
};

pub(in crate::rules) trait Law {
    fn start(&self) -> Board {
        Board::standard()
    }

    fn promotions(&self) -> &'static [Promotion] {
        &Promotion::USUAL
    }

    fn has_castling(&self) -> bool {
        true
    }

    fn has_fifty_move_rule(&self) -> bool {
        true
    }

    /// Refuses pieces that a side could not have.
    fn check_army(&self, position: &Position, color: Color) -> Result<(), Impossible> {
        check_army(&position.board, color)
    }

    /// Refuses checks that the last move could not have given.
    fn check_checkers(&self, position: &Position) -> Result<(), Impossible> {
        checks_are_possible(position).then_some(()).ok_or(Impossible::Check)
    }

    /// Returns the pieces that would check a king of `color` on a square, if only `occupied` stood in the way.
    fn threats(&self, board: &Board, color: Color, king: Square, occupied: Bitboard) -> Bitboard {
        board.attackers_given(king, !color, occupied)
    }

    /// Adds the legal moves of a position in which no goal has been reached.
    fn add_moves(&self, position: &Position, wanted: Wanted, moves: &mut MoveList) {
        position.add_chess_moves(wanted, moves);
    }

    /// Says what forbids a piece's move that has the right shape and a free path.
    fn objection(&self, position: &Position, mv: Move) -> Option<Hindrance> {
        danger(position, mv)
    }

    /// Does whatever else a move does, once its piece has moved.
    fn finish_move(&self, _before: &Position, _mv: Move, _after: &mut Position) {}

    /// Returns an ending of the variant's own, after which there are no more moves.
    fn goal(&self, _position: &Position) -> Option<Ending> {
        None
    }

    /// Returns the ending for a side to move that has no move.
    fn without_moves(&self, position: &Position) -> Ending {
        if position.is_check() { Ending::Checkmate { winner: !position.turn } } else { Ending::Stalemate }
    }

    /// Tells whether a side's material could win, given all possible help from the opponent.
    fn can_win(&self, position: &Position, color: Color) -> bool {
        position.board.can_mate(color)
    }
}

pub(super) struct Chess;

impl Law for Chess {}
