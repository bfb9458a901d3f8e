//! A position that could be played from, and how a move changes it.

use std::num::NonZeroU32;

use super::{Bitboard, Board, Color, File, Move, Rank, Role, Square, Wing, attacks};

/// A position is made only by [`Setup::validate`](super::Setup::validate) or by legal moves, so each side has its one
/// king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) turn: Color,
    /// These rooks may still castle.
    pub(super) castling: Bitboard,
    /// A pawn has just skipped this square, whether or not it can be taken there.
    pub(super) skipped: Option<Square>,
    pub(super) quiet_plies: u32,
    pub(super) move_number: NonZeroU32,
}

impl Position {
    pub fn standard() -> Position {
        Position::opening(Board::standard())
    }

    pub(super) fn opening(board: Board) -> Position {
        let castling = board.by_role(Role::Rook);
        Position { board, turn: Color::White, castling, skipped: None, quiet_plies: 0, move_number: NonZeroU32::MIN }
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

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.board.by_piece(Role::King.of(color)).0.trailing_zeros())
    }

    /// Returns the rook with which `color` still has the right to castle on that wing.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        (self.castling & Rank::First.of(color)).into_iter().find(|&rook| Wing::of(self.king(color), rook) == wing)
    }

    /// Tells whether every right to castle is one that ordinary chess could have.
    pub(super) fn castles_as_standard(&self) -> bool {
        let corners = Bitboard::from(File::A) | File::H;
        Color::ALL.into_iter().all(|color| {
            let rooks = self.castling & Rank::First.of(color);
            rooks.is_empty() || ((rooks & !corners).is_empty() && self.king(color).file() == File::E)
        })
    }

    /// Returns the square on which a pawn can legally be taken en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.skipped.filter(|&square| self.en_passant_takers(square).any())
    }

    /// Returns the pieces that give check.
    pub fn checkers(&self) -> Bitboard {
        self.board.attackers(self.king(self.turn), !self.turn)
    }

    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// Returns for each role the squares from which a piece of the side to move would attack the other king.
    pub fn checking_squares(&self) -> [Bitboard; 6] {
        let (king, occupied) = (self.king(!self.turn), self.board.occupied());
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let pawn = attacks::pawns(!self.turn, king.into());
        [pawn, attacks::knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY]
    }

    /// Tells whether two positions count as the same for repetition.
    pub fn repeats(&self, other: &Position) -> bool {
        (self.board, self.turn, self.castling) == (other.board, other.turn, other.castling)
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
        mix(board.by_role(Role::Pawn), 0x243f_6a88_85a3_08d3)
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
            Move::Castle { .. } => None,
        }
    }

    /// Returns the position after a move, if it is legal.
    pub fn play(&self, mv: Move) -> Option<Position> {
        self.is_legal(mv).then(|| self.play_unchecked(mv))
    }

    /// Returns the position after one of [`Position::legal_moves`]. Any other move gives nonsense, though no panic.
    #[inline]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        let us = self.turn;
        let mut next = Position {
            turn: !us,
            skipped: None,
            quiet_plies: self.quiet_plies.saturating_add(1),
            move_number: self.move_number.saturating_add(us.pick(0, 1)),
            ..*self
        };
        next.board.clear(mv.from());
        match mv {
            Move::Normal { role, from, to, promotion } => {
                if role == Role::Pawn || self.board.occupied().contains(to) {
                    next.quiet_plies = 0;
                }
                if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 {
                    next.skipped = Bitboard::from(from).forward(us).first();
                }
                next.board.put(to, promotion.map_or(role, |promotion| promotion.role()).of(us));
                next.castling &= !(Bitboard::from(from) | to);
            }
            Move::EnPassant { from, to } => {
                next.quiet_plies = 0;
                next.board.clear(Square::new(to.file(), from.rank()));
                next.board.put(to, Role::Pawn.of(us));
            }
            Move::Castle { king, rook } => {
                let (king_to, rook_to) = Wing::of(king, rook).landing(king);
                next.board.clear(rook);
                next.board.put(king_to, Role::King.of(us));
                next.board.put(rook_to, Role::Rook.of(us));
            }
        }
        if mv.role() == Role::King {
            next.castling &= !Bitboard::from(Rank::First.of(us));
        }
        next
    }
}
