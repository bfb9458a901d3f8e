//! The two sides and their pieces.

use std::ops::{Index, IndexMut, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// Returns the first value for White, the second for Black.
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

/// Holds one value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    pub const fn new(white: T, black: T) -> Self {
        ByColor([white, black])
    }

    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        ByColor(Color::ALL.map(value))
    }

    pub fn try_from_fn<E>(mut value: impl FnMut(Color) -> Result<T, E>) -> Result<Self, E> {
        Ok(ByColor([value(Color::White)?, value(Color::Black)?]))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}

/// A role is a kind of piece, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    /// Returns the capital that SAN and FEN use.
    pub const fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// Returns the worth in pawns that beginners learn. The king, which is never taken, has none.
    pub const fn points(self) -> u32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub color: Color,
    pub role: Role,
}

impl Piece {
    /// Returns the letter that FEN uses: a capital for White.
    pub fn letter(self) -> char {
        self.color.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }

    pub fn from_letter(letter: char) -> Option<Piece> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Role::from_letter(letter.to_ascii_uppercase())?.of(color))
    }

    pub fn figurine(self) -> char {
        self.color.pick(['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚'])[self.role as usize]
    }
}
