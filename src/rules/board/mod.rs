//! Where the pieces stand, with no notion of whose turn it is.

pub mod attacks;
mod bitboard;
mod piece;
mod pocket;
mod square;

pub use bitboard::Bitboard;
pub use piece::{ByColor, Color, Piece, Role};
pub use pocket::Pocket;
pub use square::{File, Rank, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    roles: [Bitboard; 6],
    colors: ByColor<Bitboard>,
}

impl Board {
    pub const EMPTY: Board =
        Board { roles: [Bitboard::EMPTY; 6], colors: ByColor::new(Bitboard::EMPTY, Bitboard::EMPTY) };

    /// Returns the usual set-up.
    pub fn standard() -> Board {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Board::with_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }

    /// Sets up both armies, with these pieces from a to h behind their pawns.
    pub(in crate::rules) fn with_back_rank(roles: [Role; 8]) -> Board {
        let mut board = Board::EMPTY;
        for color in Color::ALL {
            for (file, role) in File::ALL.into_iter().zip(roles) {
                board.put(Square::new(file, Rank::First.of(color)), role.of(color));
                board.put(Square::new(file, Rank::Second.of(color)), Role::Pawn.of(color));
            }
        }
        board
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.colors[Color::White] | self.colors[Color::Black]
    }

    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.colors[color]
    }

    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline]
    pub fn by_piece(&self, piece: Piece) -> Bitboard {
        self.by_role(piece.role) & self.by_color(piece.color)
    }

    #[inline]
    pub(in crate::rules) fn king(&self, color: Color) -> Option<Square> {
        self.by_piece(Role::King.of(color)).first()
    }

    pub fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.by_role(role).contains(square))
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.by_color(color).contains(square))?;
        Some(self.role_at(square)?.of(color))
    }

    /// Puts a piece on a square, in place of whatever stood there.
    #[inline]
    pub fn put(&mut self, square: Square, piece: Piece) {
        if self.occupied().contains(square) {
            self.clear(square);
        }
        self.roles[piece.role as usize] |= square;
        self.colors[piece.color] |= square;
    }

    #[inline]
    pub fn clear(&mut self, square: Square) {
        let others = !Bitboard::from(square);
        self.roles = self.roles.map(|set| set & others);
        self.colors = ByColor::from_fn(|color| self.colors[color] & others);
    }

    /// Returns the pieces of `color` that attack a square.
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_given(square, color, self.occupied())
    }

    /// Returns what [`Board::attackers`] would, if only `occupied` stood in the way.
    #[inline]
    pub fn attackers_given(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let attackers = attacks::pawns(!color, square.into()) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders();
        attackers & self.by_color(color)
    }

    #[inline]
    pub(in crate::rules) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    #[inline]
    pub(in crate::rules) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// Returns a side's material, in pawns.
    pub fn points(&self, color: Color) -> u32 {
        Role::ALL.into_iter().map(|role| self.by_piece(role.of(color)).len() * role.points()).sum()
    }
}
