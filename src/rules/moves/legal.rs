//! Finding the legal moves.
//!
//! Checks and pins are worked out once, so that only legal moves are produced. They are produced as sets of
//! destinations, which a [`Sink`] can list or merely count.

use super::sink::{MoveCount, MoveList, Sink};
use crate::rules::{Bitboard, Color, Move, Position, Promotion, Rank, Role, Rules, Square, Wing, attacks};

pub const LAST_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Any,
    /// These capture or promote.
    Loud,
    Quiet,
}

/// Says which of the legal moves are asked for.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub origins: Bitboard,
    pub has_drops: bool,
    pub kind: Kind,
}

impl Wanted {
    fn all(kind: Kind) -> Wanted {
        Wanted { origins: Bitboard::FULL, has_drops: true, kind }
    }

    /// Returns where pieces may go, and where pawns may.
    #[inline(always)]
    fn targets(self, position: &Position) -> (Bitboard, Bitboard) {
        let (ours, occupied) = (position.board.by_color(position.turn), position.board.occupied());
        match self.kind {
            Kind::Any => (!ours, !ours),
            Kind::Loud => (occupied ^ ours, occupied ^ ours | LAST_RANKS),
            Kind::Quiet => (!occupied, !occupied & !LAST_RANKS),
        }
    }
}

impl From<Bitboard> for Wanted {
    fn from(origins: Bitboard) -> Wanted {
        Wanted { origins, has_drops: false, kind: Kind::Any }
    }
}

impl Position {
    pub fn legal_moves(&self) -> MoveList {
        self.list(Wanted::all(Kind::Any))
    }

    /// Returns the legal moves of the pieces on some squares.
    pub fn legal_moves_from(&self, origins: Bitboard) -> MoveList {
        self.list(origins.into())
    }

    pub fn legal_drops(&self) -> MoveList {
        self.list(Wanted { origins: Bitboard::EMPTY, ..Wanted::all(Kind::Any) })
    }

    /// Adds the legal captures and promotions to a list.
    pub fn add_loud_moves(&self, moves: &mut MoveList) {
        self.add_moves(Wanted::all(Kind::Loud), moves);
    }

    /// Adds the legal moves that neither capture nor promote to a list.
    pub fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.add_moves(Wanted::all(Kind::Quiet), moves);
    }

    pub fn count_legal_moves(&self) -> u32 {
        if self.rules != Rules::Chess {
            return self.count_variant_moves();
        }
        let mut count = MoveCount(0);
        self.generate(Wanted::all(Kind::Any), &mut count);
        count.0
    }

    // The list would make the frame large for standard chess too.
    #[inline(never)]
    fn count_variant_moves(&self) -> u32 {
        self.legal_moves().len() as u32
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        let mut moves = MoveList::new();
        match mv.from() {
            Some(from) => self.add_any(Bitboard::from(from), false, &mut moves),
            None => self.add_any(Bitboard::EMPTY, true, &mut moves),
        }
        moves.contains(&mv)
    }

    /// Returns the legal move with this origin, [`Move::target`] and promotion.
    pub fn find_move(&self, from: Square, target: Square, promotion: Option<Promotion>) -> Option<Move> {
        self.legal_moves_from(from.into())
            .iter()
            .copied()
            .find(|mv| (mv.target(), mv.promotion()) == (target, promotion))
    }

    #[inline(always)]
    fn list(&self, wanted: Wanted) -> MoveList {
        let mut moves = MoveList::new();
        self.add_any(wanted.origins, wanted.has_drops, &mut moves);
        moves
    }

    #[inline(never)]
    fn add_any(&self, origins: Bitboard, has_drops: bool, moves: &mut MoveList) {
        self.add_moves(Wanted { origins, has_drops, kind: Kind::Any }, moves);
    }

    #[inline(always)]
    fn add_moves(&self, wanted: Wanted, moves: &mut MoveList) {
        if self.rules == Rules::Chess {
            self.generate(wanted, moves);
        } else if self.goal().is_none() {
            self.rules.law().add_moves(self, wanted, moves);
        }
    }

    /// Adds the moves that standard chess would allow.
    pub(in crate::rules) fn add_chess_moves(&self, wanted: Wanted, moves: &mut MoveList) {
        self.generate(wanted, moves);
    }

    /// Adds the moves that the pieces can make if no king needs guarding. Castling is not among them.
    pub(in crate::rules) fn add_unguarded_moves(&self, wanted: Wanted, moves: &mut MoveList) {
        self.generate_unguarded(wanted, moves);
    }

    #[inline(never)]
    fn generate_unguarded(&self, wanted: Wanted, sink: &mut impl Sink) {
        let (board, us) = (&self.board, self.turn);
        let (targets, pawn_targets) = wanted.targets(self);
        let movers = |role: Role| board.by_piece(role.of(us)) & wanted.origins;
        self.pawn_moves(movers(Role::Pawn), pawn_targets, sink);
        if let Some(to) = self.skipped.filter(|_| wanted.kind != Kind::Quiet) {
            for from in attacks::pawns(!us, to.into()) & movers(Role::Pawn) {
                sink.special(Move::EnPassant { from, to });
            }
        }
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            for from in movers(role) {
                sink.piece(role, from, attacks::of(role.of(us), from, board.occupied()) & targets);
            }
        }
    }

    // Each caller then has a copy for its own kind alone.
    #[inline(always)]
    fn generate(&self, wanted: Wanted, sink: &mut impl Sink) {
        let Wanted { origins, kind, .. } = wanted;
        let board = &self.board;
        let us = self.turn;
        let Some(king) = board.king(us) else { return self.generate_unguarded(wanted, sink) };
        let ours = board.by_color(us);
        let occupied = board.occupied();
        let (checkers, pinned) = self.checkers_and_pinned(king);
        let (targets, pawn_targets) = wanted.targets(self);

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
            for from in self.en_passant_takers(to, king) & origins {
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
    fn checkers_and_pinned(&self, king: Square) -> (Bitboard, Bitboard) {
        let board = &self.board;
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
        // Only the horde has pawns on its first rank.
        let skippable = Bitboard::from(Rank::Third.of(us)) | Rank::Second.of(us);
        sink.pawns(2 * step, (ahead & empty & skippable).forward(us) & empty & allowed);
        sink.pawns(step - 1, ahead.left() & victims);
        sink.pawns(step + 1, ahead.right() & victims);
    }

    /// Returns the square on which a pawn can legally be taken en passant.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.skipped.filter(|&to| self.can_take_en_passant(to))
    }

    fn can_take_en_passant(&self, to: Square) -> bool {
        let pawns = attacks::pawns(!self.turn, to.into()) & self.board.by_piece(Role::Pawn.of(self.turn));
        pawns.into_iter().any(|from| self.is_legal(Move::EnPassant { from, to }))
    }

    /// Returns the pawns that may capture on a skipped square. Two pawns leave their rank at once, so pins do not tell.
    #[inline]
    fn en_passant_takers(&self, to: Square, king: Square) -> Bitboard {
        let board = &self.board;
        let us = self.turn;
        let victim = Bitboard::from(to).forward(!us);
        let is_safe = |&from: &Square| {
            let occupied = board.occupied() ^ from ^ victim | to;
            (board.attackers_given(king, !us, occupied) & !victim).is_empty()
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
pub fn castling_squares(king: Square, rook: Square) -> (Bitboard, Bitboard) {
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
