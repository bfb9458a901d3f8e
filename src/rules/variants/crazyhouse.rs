//! Crazyhouse: a captured piece joins the capturer's pocket, and may be dropped on the board instead of a move.

use super::Law;
use crate::rules::moves::{Kind, LAST_RANKS, Wanted};
use crate::rules::position::{check_king, check_pawns, once_pawns};
use crate::rules::{Bitboard, ByColor, Color, Impossible, Move, MoveList, Pocket, Position, Role, Rules, attacks};

pub(super) struct Crazyhouse;

impl Law for Crazyhouse {
    fn has_fifty_move_rule(&self) -> bool {
        false
    }

    fn check_army(&self, position: &Position, color: Color) -> Result<(), Impossible> {
        let board = &position.board;
        check_king(board, color).and(check_pawns(board, color))?;
        let in_pockets =
            |role: Role| Color::ALL.map(|side| u32::from(position.pockets[side].count(role))).iter().sum::<u32>();
        let count = |role: Role| (board.by_role(role) & !position.promoted).len() + in_pockets(role);
        if once_pawns(count, 2) + position.promoted.len() > 16 { Err(Impossible::TooManyPieces) } else { Ok(()) }
    }

    fn add_moves(&self, position: &Position, wanted: Wanted, moves: &mut MoveList) {
        position.add_chess_moves(wanted, moves);
        if !wanted.has_drops || wanted.kind == Kind::Loud {
            return;
        }
        let checkers = position.checkers();
        let free = match checkers.first().zip(position.king(position.turn)) {
            None => !position.board.occupied(),
            Some(_) if checkers.several() => return,
            Some((checker, king)) => attacks::between(king, checker),
        };
        for (role, _) in position.pockets[position.turn].pieces() {
            let squares = if role == Role::Pawn { free & !LAST_RANKS } else { free };
            moves.extend(squares.into_iter().map(|to| Move::Drop { role, to }));
        }
    }

    fn finish_move(&self, before: &Position, mv: Move, after: &mut Position) {
        let pocket = &mut after.pockets[before.turn];
        let Some(from) = mv.from() else { return pocket.remove(mv.role()) };
        if let Some(victim) = before.victim(mv) {
            pocket.add(if before.promoted.contains(mv.to()) { Role::Pawn } else { victim });
        }
        after.promoted &= !(Bitboard::from(from) | mv.to());
        if before.promoted.contains(from) || mv.promotion().is_some() {
            after.promoted |= mv.to();
        }
    }

    fn can_win(&self, _: &Position, _: Color) -> bool {
        true
    }
}

impl Position {
    /// Returns what each side has in hand, in Crazyhouse.
    pub fn pockets(&self) -> Option<ByColor<Pocket>> {
        (self.rules == Rules::Crazyhouse).then_some(self.pockets)
    }

    /// Returns the pieces that would go into a pocket as pawns.
    pub fn promoted(&self) -> Bitboard {
        self.promoted
    }
}
