//! A position that could be played from, and how a move changes it.

mod chess960;
mod mate;
mod odds;
mod setup;

use std::num::NonZeroU32;

pub use setup::{Impossible, Setup};
pub(in crate::rules) use setup::{
    check_army, check_king, check_material, check_pawns, checks_are_possible, once_pawns,
};

use crate::rules::{Bitboard, Board, ByColor, Color, File, Move, Pocket, Rank, Role, Rules, Square, Wing, attacks};

/// A position is made only from a [`Setup`] or by moves, and knows the rules that it is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(in crate::rules) board: Board,
    pub(in crate::rules) turn: Color,
    /// These rooks may still castle.
    pub(in crate::rules) castling: Bitboard,
    /// A pawn has just skipped this square, whether or not it can be taken there.
    pub(in crate::rules) skipped: Option<Square>,
    pub(in crate::rules) quiet_plies: u32,
    pub(in crate::rules) move_number: NonZeroU32,
    pub(in crate::rules) rules: Rules,
    /// Three-check counts the checks that each side has given.
    pub(in crate::rules) checks: ByColor<u8>,
    /// Crazyhouse keeps the pieces in hand, and the squares of those that were pawns.
    pub(in crate::rules) pockets: ByColor<Pocket>,
    pub(in crate::rules) promoted: Bitboard,
}

impl Position {
    pub fn standard() -> Position {
        Position::opening(Board::standard())
    }

    pub(in crate::rules) fn opening(board: Board) -> Position {
        Setup::opening(board).unchecked()
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Counts the plies since the last capture or pawn move.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    pub fn move_number(&self) -> NonZeroU32 {
        self.move_number
    }

    /// Returns the king that a side must guard. The horde has none, nor does Antichess, and Atomic's may be gone.
    #[inline]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.board.king(color).filter(|_| self.rules != Rules::Antichess)
    }

    /// Returns the rook with which `color` still has the right to castle on that wing.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let king = self.king(color)?;
        (self.castling & Rank::First.of(color)).into_iter().find(|&rook| Wing::of(king, rook) == wing)
    }

    /// Tells whether every right to castle is one that ordinary chess could have.
    pub(in crate::rules) fn castles_as_standard(&self) -> bool {
        let corners = Bitboard::from(File::A) | File::H;
        Color::ALL.into_iter().all(|color| {
            let rooks = self.castling & Rank::First.of(color);
            rooks.is_empty()
                || ((rooks & !corners).is_empty() && self.king(color).is_some_and(|king| king.file() == File::E))
        })
    }

    /// Returns the pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.threats_to(self.turn)
    }

    #[inline]
    pub(in crate::rules) fn threats_to(&self, color: Color) -> Bitboard {
        match self.board.king(color) {
            None => Bitboard::EMPTY,
            Some(king) if self.rules == Rules::Chess => self.board.attackers(king, !color),
            Some(king) => self.rules.law().threats(&self.board, color, king, self.board.occupied()),
        }
    }

    /// Returns the square of the king that is in check, if one is.
    pub fn checked_king(&self) -> Option<Square> {
        self.king(self.turn).filter(|_| self.is_check())
    }

    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// Returns for each role the squares from which a piece of the side to move would attack the other king.
    pub fn checking_squares(&self) -> [Bitboard; 6] {
        let Some(king) = self.king(!self.turn) else { return [Bitboard::EMPTY; 6] };
        let occupied = self.board.occupied();
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let pawn = attacks::pawns(!self.turn, king.into());
        [pawn, attacks::knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY]
    }

    /// Tells whether two positions count as the same for repetition.
    pub fn repeats(&self, other: &Position) -> bool {
        (self.board, self.turn, self.castling) == (other.board, other.turn, other.castling)
            && (self.rules, self.checks, self.pockets, self.promoted)
                == (other.rules, other.checks, other.pockets, other.promoted)
            && self.en_passant() == other.en_passant()
    }

    /// Returns a hash that is equal for positions that repeat each other, and all but never for others. Its products
    /// do not wait for each other, so it is as quick as keeping a hash up to date move by move.
    #[inline]
    pub fn key(&self) -> u64 {
        let board = &self.board;
        let state = self.en_passant().map_or(0, |square| square.index() as u64) << 1 | self.turn as u64;
        let mix = |set: Bitboard, salt: u64| {
            let product = u128::from(set.0 ^ salt) * u128::from(salt.rotate_left(29) | 1);
            product as u64 ^ (product >> 64) as u64
        };
        let variant = || {
            let [white, black] =
                Color::ALL.map(|color| self.pockets[color].bits() << 8 | u64::from(self.checks[color]));
            mix(Bitboard(white << 8 | self.rules as u64), 0x3f84_d5b5_b547_0917)
                ^ mix(Bitboard(black), 0x9216_d5d9_8979_fb1b)
                ^ mix(self.promoted, 0xd131_0ba6_98df_b5ac)
        };
        (if self.rules == Rules::Chess { 0 } else { variant() })
            ^ mix(board.by_role(Role::Pawn), 0x243f_6a88_85a3_08d3)
            ^ mix(board.diagonal_sliders(), 0x1319_8a2e_0370_7344)
            ^ mix(board.straight_sliders(), 0xa409_3822_299f_31d0)
            ^ mix(board.by_role(Role::Knight), 0x082e_fa98_ec4e_6c89)
            ^ mix(board.by_role(Role::King), 0x4528_21e6_38d0_1377)
            ^ mix(board.by_color(Color::White), 0xbe54_66cf_34e9_0c6c)
            // Rooks that may castle stand on the outer ranks, which leaves the second for the rest.
            ^ mix(Bitboard(self.castling.0 | state << 8), 0xc0ac_29b7_c97c_50dd)
    }

    /// Returns the position with the other side to move, which a search imagines. The side to move must not be in check.
    pub fn passed(&self) -> Position {
        Position { turn: !self.turn, skipped: None, quiet_plies: 0, ..*self }
    }

    /// Returns what a move would capture.
    pub fn victim(&self, mv: Move) -> Option<Role> {
        match mv {
            Move::Normal { to, .. } => self.board.role_at(to),
            Move::EnPassant { .. } => Some(Role::Pawn),
            Move::Castle { .. } | Move::Drop { .. } => None,
        }
    }

    /// Returns the material that a move wins at once by capturing and promoting, in pawns.
    pub fn points_won(&self, mv: Move) -> i32 {
        let promoted = mv.promotion().map_or(0, |to| to.role().points().saturating_sub(1));
        (self.victim(mv).map_or(0, Role::points) + promoted) as i32
    }

    /// Returns the position after a move, if it is legal.
    pub fn play(&self, mv: Move) -> Option<Position> {
        self.is_legal(mv).then(|| self.play_unchecked(mv))
    }

    /// Returns the position after one of [`Position::legal_moves`]. Any other move gives nonsense, though no panic.
    #[inline]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        if self.rules == Rules::Chess { self.moved(mv) } else { self.play_variant(mv) }
    }

    #[inline(never)]
    fn play_variant(&self, mv: Move) -> Position {
        let mut next = self.moved(mv);
        self.rules.law().finish_move(self, mv, &mut next);
        next
    }

    /// Returns the position once the piece has moved, before whatever a variant adds to that.
    #[inline(always)]
    pub(in crate::rules) fn moved(&self, mv: Move) -> Position {
        let us = self.turn;
        let mut next = Position {
            turn: !us,
            skipped: None,
            quiet_plies: self.quiet_plies.saturating_add(1),
            move_number: self.move_number.saturating_add(us.pick(0, 1)),
            ..*self
        };
        match mv {
            Move::Normal { role, from, to, promotion } => {
                next.board.clear(from);
                if role == Role::Pawn || self.board.occupied().contains(to) {
                    next.quiet_plies = 0;
                }
                // The horde's double step from the first rank allows no en passant.
                if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 && from.rank() != Rank::First {
                    next.skipped = Bitboard::from(from).forward(us).first();
                }
                next.board.put(to, promotion.map_or(role, |promotion| promotion.role()).of(us));
                next.castling &= !(Bitboard::from(from) | to);
            }
            Move::EnPassant { from, to } => {
                next.quiet_plies = 0;
                next.board.clear(from);
                next.board.clear(Square::new(to.file(), from.rank()));
                next.board.put(to, Role::Pawn.of(us));
            }
            Move::Castle { king, rook } => {
                let (king_to, rook_to) = Wing::of(king, rook).landing(king);
                next.board.clear(king);
                next.board.clear(rook);
                next.board.put(king_to, Role::King.of(us));
                next.board.put(rook_to, Role::Rook.of(us));
            }
            Move::Drop { role, to } => {
                if role == Role::Pawn {
                    next.quiet_plies = 0;
                }
                next.board.put(to, role.of(us));
            }
        }
        if mv.role() == Role::King {
            next.castling &= !Bitboard::from(Rank::First.of(us));
        }
        next
    }
}
