//! Where the moves go as they are found: into a list, or into a count.

use arrayvec::ArrayVec;

use super::LAST_RANKS;
use crate::rules::{Bitboard, Move, Promotion, Role, Square};

/// No arrangement of pieces has more moves in any variant.
///
/// No two moves end with the same step between neighbouring squares, of which there are 420, and a knight blocks as many
/// such steps as it has moves. To those come the other promotions of 22 pawn moves, two castlings, and the drops.
pub const MOST_MOVES: usize = 420 + 22 * 3 + 2 + (4 * 62 + 48);

pub type MoveList = ArrayVec<Move, MOST_MOVES>;

/// Keeps only some of the moves that `add` adds.
pub fn add_only(moves: &mut MoveList, add: impl FnOnce(&mut MoveList), keep: impl Fn(Move) -> bool) {
    let start = moves.len();
    add(moves);
    let mut kept = start;
    for index in start..moves.len() {
        let mv = moves[index];
        moves[kept] = mv;
        kept += usize::from(keep(mv));
    }
    moves.truncate(kept);
}

pub(super) trait Sink {
    /// Takes the moves of one piece to each of `targets`.
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Takes the moves of pawns, each arriving on one of `targets` by adding `step` to its square's index.
    fn pawns(&mut self, step: i32, targets: Bitboard);
    fn special(&mut self, mv: Move);
}

impl Sink for MoveList {
    #[inline]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.extend(targets.into_iter().map(|to| Move::Normal { role, from, to, promotion: None }));
    }

    #[inline]
    fn pawns(&mut self, step: i32, targets: Bitboard) {
        let arriving = |to: Square, promotion: Option<Promotion>| {
            let from = Square::from_index((to.index() as u32).wrapping_add_signed(-step));
            Move::Normal { role: Role::Pawn, from, to, promotion }
        };
        self.extend((targets & !LAST_RANKS).into_iter().map(|to| arriving(to, None)));
        for to in targets & LAST_RANKS {
            self.extend(Promotion::USUAL.map(|promotion| arriving(to, Some(promotion))));
        }
    }

    fn special(&mut self, mv: Move) {
        self.push(mv);
    }
}

pub(super) struct MoveCount(pub u32);

impl Sink for MoveCount {
    #[inline]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline]
    fn pawns(&mut self, _: i32, targets: Bitboard) {
        self.0 += targets.len();
        if (targets & LAST_RANKS).any() {
            self.0 += 3 * (targets & LAST_RANKS).len();
        }
    }

    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}
