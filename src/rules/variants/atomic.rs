//! Atomic: a capture blows up the capturer and every piece but a pawn around it, and blowing up the other king wins.

use super::Law;
use crate::rules::illegal::danger;
use crate::rules::moves::{Kind, Wanted, add_only, castling_squares};
use crate::rules::position::{check_army, check_material, check_pawns};
use crate::rules::{
    Bitboard, Board, Color, Ending, Hindrance, Impossible, Move, MoveList, Position, Rank, Role, Rules, Square, attacks,
};

pub(super) struct Atomic;

impl Law for Atomic {
    fn check_army(&self, position: &Position, color: Color) -> Result<(), Impossible> {
        let board = &position.board;
        if color == position.turn && board.king(color).is_none() {
            check_pawns(board, color).and(check_material(board, color))
        } else {
            check_army(board, color)
        }
    }

    /// An explosion can open any number of lines.
    fn check_checkers(&self, _: &Position) -> Result<(), Impossible> {
        Ok(())
    }

    /// To capture a king that touches one's own would blow up both.
    fn threats(&self, board: &Board, color: Color, king: Square, occupied: Bitboard) -> Bitboard {
        let is_apart = board.king(!color).is_some_and(|other| other.distance(king) > 1);
        if is_apart { board.attackers_given(king, !color, occupied) } else { Bitboard::EMPTY }
    }

    fn add_moves(&self, position: &Position, wanted: Wanted, moves: &mut MoveList) {
        let (board, us) = (&position.board, position.turn);
        let add = |moves: &mut MoveList| {
            position.add_unguarded_moves(wanted, moves);
            let king = board.king(us).filter(|&king| wanted.origins.contains(king) && wanted.kind != Kind::Loud);
            let Some(king) = king else { return };
            let others = board.occupied() ^ king;
            let is_open = |&rook: &Square| {
                let (path, needed) = castling_squares(king, rook);
                // The landing square is judged with the rook in its new place, like the end of any move.
                let mut passed = (path & !Bitboard::from(Move::Castle { king, rook }.to()) | king).into_iter();
                (needed & (others ^ rook)).is_empty() && passed.all(|on| self.threats(board, us, on, others).is_empty())
            };
            let rooks = (position.castling & Rank::First.of(us)).into_iter();
            moves.extend(rooks.filter(is_open).map(|rook| Move::Castle { king, rook }));
        };
        add_only(moves, add, |mv| {
            let after = position.play_unchecked(mv);
            after.board.king(us).is_some() && after.threats_to(us).is_empty()
        });
    }

    fn objection(&self, position: &Position, mv: Move) -> Option<Hindrance> {
        let (blast, after) = (position.explosion(mv), position.play_unchecked(mv));
        if blast.any() && mv.role() == Role::King {
            return Some(Hindrance::KingCaptures);
        }
        if after.board.king(position.turn).is_none() {
            return Some(Hindrance::ExplodesOwnKing);
        }
        match danger(position, mv)? {
            Hindrance::EnPassantExposes { by } if blast.any() => Some(Hindrance::ExplosionExposes { by }),
            hindrance => Some(hindrance),
        }
    }

    fn finish_move(&self, before: &Position, mv: Move, after: &mut Position) {
        let blast = before.explosion(mv);
        if blast.is_empty() {
            return;
        }
        blast.into_iter().for_each(|square| after.board.clear(square));
        after.castling &= !blast;
        for color in Color::ALL.into_iter().filter(|&color| after.board.king(color).is_none()) {
            after.castling &= !Bitboard::from(Rank::First.of(color));
        }
    }

    fn goal(&self, position: &Position) -> Option<Ending> {
        let loser = Color::ALL.into_iter().find(|&color| position.board.king(color).is_none())?;
        Some(Ending::KingExploded { winner: !loser })
    }

    fn can_win(&self, position: &Position, color: Color) -> bool {
        let board = &position.board;
        let [ours, theirs] = [color, !color].map(|side| board.by_color(side) & !board.by_role(Role::King));
        let are_all = |pieces: Bitboard, kind: Bitboard| (pieces & !kind).is_empty();
        if board.king(!color).is_none() {
            true
        } else if ours.is_empty() {
            false
        } else if theirs.any() {
            // Any piece that can be captured beside its king will do, but bishops on opposite colours never meet.
            let are_apart = |shade: Bitboard| are_all(ours, shade) && are_all(theirs, !shade);
            !are_all(ours | theirs, board.by_role(Role::Bishop))
                || !(are_apart(Bitboard::LIGHT) || are_apart(!Bitboard::LIGHT))
        } else {
            // A bare king must be mated, and the other king guards no square.
            let needed = if are_all(ours, board.by_role(Role::Knight)) { 3 } else { 2 };
            (ours & (board.by_role(Role::Queen) | board.by_role(Role::Pawn))).any() || ours.len() >= needed
        }
    }
}

impl Position {
    /// Returns the squares whose pieces a move would blow up, in Atomic: where it captures, and those around that.
    pub fn explosion(&self, mv: Move) -> Bitboard {
        if self.rules != Rules::Atomic || self.victim(mv).is_none() {
            return Bitboard::EMPTY;
        }
        let stayed = self.board.occupied() & !mv.from().map_or(Bitboard::EMPTY, Bitboard::from);
        attacks::king(mv.to()) & stayed & !self.board.by_role(Role::Pawn) | mv.to()
    }
}
