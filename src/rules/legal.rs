//! Finding the legal moves.
//!
//! Checks and pins are worked out once, so that only legal moves are produced. They are produced as sets of
//! destinations, which a [`Sink`] can list or merely count.

use arrayvec::ArrayVec;

use super::{Bitboard, Color, Move, Position, Promotion, Rank, Role, Square, Wing, attacks};

/// There is room for the moves of nine queens, two rooks, bishops and knights and a king, each with the whole board to
/// itself.
pub const MOST_MOVES: usize = 9 * 27 + 2 * (14 + 13 + 8) + 10;

pub type MoveList = ArrayVec<Move, MOST_MOVES>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Any,
    Loud,
    Quiet,
}

trait Sink {
    /// Takes the moves of one piece to each of `targets`.
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Takes the moves of pawns, each arriving on one of `targets` by adding `step` to its square's index.
    fn pawns(&mut self, step: i32, targets: Bitboard);
    fn special(&mut self, mv: Move);
}

const LAST_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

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
            self.extend(Promotion::ALL.map(|promotion| arriving(to, Some(promotion))));
        }
    }

    fn special(&mut self, mv: Move) {
        self.push(mv);
    }
}

struct MoveCount(u32);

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

impl Position {
    pub fn legal_moves(&self) -> MoveList {
        self.legal_moves_from(Bitboard::FULL)
    }

    /// Returns the legal moves of the pieces on some squares.
    pub fn legal_moves_from(&self, origins: Bitboard) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(origins, Kind::Any, &mut moves);
        moves
    }

    /// Adds the legal captures and promotions to a list.
    pub fn add_loud_moves(&self, moves: &mut MoveList) {
        self.generate(Bitboard::FULL, Kind::Loud, moves);
    }

    /// Adds the legal moves that neither capture nor promote to a list.
    pub fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.generate(Bitboard::FULL, Kind::Quiet, moves);
    }

    pub fn count_legal_moves(&self) -> u32 {
        let mut count = MoveCount(0);
        self.generate(Bitboard::FULL, Kind::Any, &mut count);
        count.0
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves_from(mv.from().into()).contains(&mv)
    }

    /// Returns the legal move with this origin, [`Move::target`] and promotion.
    pub fn find_move(&self, from: Square, target: Square, promotion: Option<Promotion>) -> Option<Move> {
        self.legal_moves_from(from.into())
            .iter()
            .copied()
            .find(|mv| (mv.target(), mv.promotion()) == (target, promotion))
    }

    // Each caller then has a copy for its own kind alone.
    #[inline(always)]
    fn generate(&self, origins: Bitboard, kind: Kind, sink: &mut impl Sink) {
        let board = &self.board;
        let us = self.turn;
        let king = self.king(self.turn);
        let ours = board.by_color(us);
        let occupied = board.occupied();
        let (checkers, pinned) = self.checkers_and_pinned();
        let (targets, pawn_targets) = match kind {
            Kind::Any => (!ours, !ours),
            Kind::Loud => (occupied ^ ours, occupied ^ ours | LAST_RANKS),
            Kind::Quiet => (!occupied, !occupied & !LAST_RANKS),
        };

        if origins.contains(king) {
            self.king_moves(king, targets, checkers.is_empty() && kind != Kind::Loud, sink);
        }
        let allowed = match checkers.first() {
            None => Bitboard::FULL,
            Some(_) if checkers.several() => return,
            Some(checker) => attacks::between(king, checker) | checker,
        };
        let movers = |role: Role| board.by_role(role) & ours & origins;
        let allowed_from =
            |from: Square| if pinned.contains(from) { allowed & attacks::line(king, from) } else { allowed };

        self.pawn_moves(movers(Role::Pawn) & !pinned, allowed & pawn_targets, sink);
        for from in movers(Role::Pawn) & pinned {
            self.pawn_moves(from.into(), allowed_from(from) & pawn_targets, sink);
        }
        if let Some(to) = self.skipped.filter(|_| kind != Kind::Quiet) {
            for from in self.en_passant_takers(to) & origins {
                sink.special(Move::EnPassant { from, to });
            }
        }
        for from in movers(Role::Knight) & !pinned {
            sink.piece(Role::Knight, from, attacks::knight(from) & allowed & targets);
        }
        for role in [Role::Bishop, Role::Rook, Role::Queen] {
            for from in movers(role) {
                sink.piece(role, from, attacks::of(role.of(us), from, occupied) & allowed_from(from) & targets);
            }
        }
    }

    /// Returns the pieces that give check, and those that alone shield the king of the side to move.
    #[inline]
    fn checkers_and_pinned(&self) -> (Bitboard, Bitboard) {
        let board = &self.board;
        let king = self.king(self.turn);
        let theirs = board.by_color(!self.turn);
        let steppers = attacks::pawns(self.turn, king.into()) & board.by_role(Role::Pawn)
            | attacks::knight(king) & board.by_role(Role::Knight);
        let sliders =
            attacks::diagonals(king) & board.diagonal_sliders() | attacks::straights(king) & board.straight_sliders();
        let mut checkers = steppers & theirs;
        let mut pinned = Bitboard::EMPTY;
        for slider in sliders & theirs {
            let shields = attacks::between(king, slider) & board.occupied();
            if shields.is_empty() {
                checkers |= slider;
            } else if !shields.several() {
                pinned |= shields;
            }
        }
        (checkers, pinned)
    }

    #[inline]
    fn pawn_moves(&self, pawns: Bitboard, allowed: Bitboard, sink: &mut impl Sink) {
        let us = self.turn;
        let empty = !self.board.occupied();
        let ahead = pawns.forward(us);
        let step = us.pick(8, -8);
        let victims = self.board.by_color(!us) & allowed;
        sink.pawns(step, ahead & empty & allowed);
        sink.pawns(2 * step, (ahead & empty & Rank::Third.of(us)).forward(us) & empty & allowed);
        sink.pawns(step - 1, ahead.left() & victims);
        sink.pawns(step + 1, ahead.right() & victims);
    }

    /// Returns the pawns that may capture on a skipped square. Two pawns leave their rank at once, so pins do not tell.
    #[inline]
    pub(super) fn en_passant_takers(&self, to: Square) -> Bitboard {
        let board = &self.board;
        let us = self.turn;
        let victim = Bitboard::from(to).forward(!us);
        let is_safe = |&from: &Square| {
            let occupied = board.occupied() ^ from ^ victim | to;
            (board.attackers_given(self.king(us), !us, occupied) & !victim).is_empty()
        };
        (attacks::pawns(!us, to.into()) & board.by_piece(Role::Pawn.of(us))).into_iter().filter(is_safe).collect()
    }

    #[inline]
    fn king_moves(&self, king: Square, targets: Bitboard, may_castle: bool, sink: &mut impl Sink) {
        let board = &self.board;
        let us = self.turn;
        // The king is lifted off, so that it cannot hide from a slider in its own shadow.
        let occupied = board.occupied() ^ king;
        let steps = attacks::king(king) & targets;
        let safe = steps.into_iter().filter(|&to| !self.is_attacked(to, !us, occupied)).collect();
        sink.piece(Role::King, king, safe);

        if !may_castle {
            return;
        }
        for rook in self.castling & king.rank() {
            let (path, needed) = castling_squares(king, rook);
            // The rook is lifted off too: in Chess960 it may be all that shields the king's landing square.
            let occupied = occupied ^ rook;
            if (needed & occupied).is_empty() && !path.into_iter().any(|step| self.is_attacked(step, !us, occupied)) {
                sink.special(Move::Castle { king, rook });
            }
        }
    }

    /// Tells whether `Board::attackers_given` would find any. Most squares are settled without working out a slider.
    #[inline]
    fn is_attacked(&self, square: Square, by: Color, occupied: Bitboard) -> bool {
        let board = &self.board;
        let theirs = self.board.by_color(by);
        let steppers = attacks::pawns(!by, square.into()) & board.by_role(Role::Pawn)
            | attacks::knight(square) & board.by_role(Role::Knight)
            | attacks::king(square) & board.by_role(Role::King);
        let diagonal = attacks::diagonals(square) & board.diagonal_sliders() & theirs;
        let straight = attacks::straights(square) & board.straight_sliders() & theirs;
        (steppers & theirs).any()
            || (diagonal.any() && (attacks::bishop(square, occupied) & diagonal).any())
            || (straight.any() && (attacks::rook(square, occupied) & straight).any())
    }
}

/// Returns the squares that the castling king crosses or lands on, and those that no third piece may stand on.
#[inline]
pub(super) fn castling_squares(king: Square, rook: Square) -> (Bitboard, Bitboard) {
    let (king_to, rook_to) = Wing::of(king, rook).landing(king);
    let path = attacks::between(king, king_to) | king_to;
    (path, path | attacks::between(rook, rook_to) | rook_to)
}

/// Counts the different sequences of `depth` plies, which is the usual check of a move generator.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves().into(),
        _ => position.legal_moves().iter().map(|&mv| perft(&position.play_unchecked(mv), depth - 1)).sum(),
    }
}
