//! Antichess: captures are compulsory, the king is an ordinary piece, and whoever has no piece or no move wins.

use super::Law;
use crate::rules::moves::{Wanted, add_only};
use crate::rules::position::{check_material, check_pawns};
use crate::rules::{
    Bitboard, Board, Color, Ending, Hindrance, Impossible, Move, MoveList, Position, Promotion, Role, Rules, Square,
    attacks,
};

pub(super) struct Antichess;

impl Law for Antichess {
    fn promotions(&self) -> &'static [Promotion] {
        &Promotion::ALL
    }

    fn has_castling(&self) -> bool {
        false
    }

    fn check_army(&self, position: &Position, color: Color) -> Result<(), Impossible> {
        check_pawns(&position.board, color).and(check_material(&position.board, color))
    }

    fn threats(&self, _: &Board, _: Color, _: Square, _: Bitboard) -> Bitboard {
        Bitboard::EMPTY
    }

    fn add_moves(&self, position: &Position, wanted: Wanted, moves: &mut MoveList) {
        let (start, must_capture) = (moves.len(), position.must_capture());
        let is_allowed = |mv: Move| !must_capture || position.victim(mv).is_some();
        add_only(moves, |moves| position.add_unguarded_moves(wanted, moves), is_allowed);
        for index in start..moves.len() {
            if let Move::Normal { role, from, to, promotion: Some(Promotion::Queen) } = moves[index] {
                moves.push(Move::Normal { role, from, to, promotion: Some(Promotion::King) });
            }
        }
    }

    fn objection(&self, position: &Position, mv: Move) -> Option<Hindrance> {
        let captures = |mv: &Move| position.victim(*mv).is_some();
        let capture = position.legal_moves().into_iter().find(captures).filter(|_| !captures(&mv))?;
        Some(Hindrance::MustCapture { by: capture.from()?, on: capture.to() })
    }

    fn goal(&self, position: &Position) -> Option<Ending> {
        let has_none = |&color: &Color| position.board.by_color(color).is_empty();
        Color::ALL.into_iter().find(has_none).map(|winner| Ending::NoPiecesLeft { winner })
    }

    fn without_moves(&self, position: &Position) -> Ending {
        Ending::NoMovesLeft { winner: position.turn }
    }

    fn can_win(&self, position: &Position, color: Color) -> bool {
        let board = &position.board;
        let (ours, theirs) = (board.by_color(color), board.by_color(!color));
        if ours.is_empty() || theirs.is_empty() {
            ours.is_empty()
        } else if board.occupied() == board.by_role(Role::Bishop) {
            let is_out_of_reach = |shade: Bitboard| (ours & shade).any() && (theirs & shade).is_empty();
            !is_out_of_reach(Bitboard::LIGHT) && !is_out_of_reach(!Bitboard::LIGHT)
        } else if board.occupied() == board.by_role(Role::Knight) && board.occupied().len() == 2 {
            // A knight changes colour with each move, so only one of the two can ever step into the other's reach.
            let share_shade = (ours & Bitboard::LIGHT).any() == (theirs & Bitboard::LIGHT).any();
            share_shade == (position.turn == color)
        } else {
            true
        }
    }
}

impl Position {
    /// Tells whether the side to move has a capture, in Antichess.
    pub fn must_capture(&self) -> bool {
        let (board, us) = (&self.board, self.turn);
        let (ours, theirs) = (board.by_color(us), board.by_color(!us));
        let pawn_targets = || theirs | self.skipped.map_or(Bitboard::EMPTY, Bitboard::from);
        let has_target = |role: Role| {
            let mut pieces = (board.by_role(role) & ours).into_iter();
            pieces.any(|from| (attacks::of(role.of(us), from, board.occupied()) & theirs).any())
        };
        self.rules == Rules::Antichess
            && ((attacks::pawns(us, board.by_role(Role::Pawn) & ours) & pawn_targets()).any()
                || Role::ALL.into_iter().skip(1).any(has_target))
    }
}
