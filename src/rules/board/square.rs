//! Files, ranks and squares.

use std::fmt;

use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum File {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
}

impl File {
    pub const ALL: [File; 8] = [File::A, File::B, File::C, File::D, File::E, File::F, File::G, File::H];

    pub const fn letter(self) -> char {
        (b'a' + self as u8) as char
    }

    pub fn from_letter(letter: char) -> Option<File> {
        File::ALL.into_iter().find(|file| file.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
}

impl Rank {
    pub const ALL: [Rank; 8] =
        [Rank::First, Rank::Second, Rank::Third, Rank::Fourth, Rank::Fifth, Rank::Sixth, Rank::Seventh, Rank::Eighth];

    pub const fn digit(self) -> char {
        (b'1' + self as u8) as char
    }

    pub fn from_digit(digit: char) -> Option<Rank> {
        Rank::ALL.into_iter().find(|rank| rank.digit() == digit)
    }

    /// Returns this rank as counted from `color`'s own side of the board.
    pub fn of(self, color: Color) -> Rank {
        color.pick(self, Rank::ALL[7 - self as usize])
    }
}

/// Squares are ordered a1, b1, … h8.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub const fn new(file: File, rank: Rank) -> Square {
        Square(rank as u8 * 8 + file as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Square> {
        (0..64).map(Square)
    }

    /// Only the low six bits count.
    pub const fn from_index(index: u32) -> Square {
        Square((index & 63) as u8)
    }

    /// Reads a name such as `e4`.
    pub fn from_name(name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else { return None };
        Some(Square::new(File::from_letter(file.into())?, Rank::from_digit(rank.into())?))
    }

    pub const fn index(self) -> usize {
        // The mask changes nothing, but spares every table look-up its bounds check.
        (self.0 & 63) as usize
    }

    pub const fn file(self) -> File {
        File::ALL[self.index() % 8]
    }

    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() / 8]
    }

    pub const fn is_light(self) -> bool {
        (self.0 / 8 + self.0) % 2 == 1
    }

    /// Returns how many steps a king needs from one square to the other.
    pub fn distance(self, other: Square) -> u8 {
        (self.0 % 8).abs_diff(other.0 % 8).max((self.0 / 8).abs_diff(other.0 / 8))
    }

    /// Returns the square so many files to the right and ranks up, as White sees it.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        let (file, rank) = ((self.0 % 8) as i16 + files as i16, (self.0 / 8) as i16 + ranks as i16);
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 { Some(Square((rank * 8 + file) as u8)) } else { None }
    }
}

impl std::str::FromStr for Square {
    type Err = ();

    fn from_str(name: &str) -> Result<Square, ()> {
        Square::from_name(name).ok_or(())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file().letter(), self.rank().digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back() {
        for square in Square::all() {
            assert_eq!(Square::from_name(&square.to_string()), Some(square));
        }
        for name in ["", "e", "e9", "i1", "e44", "é"] {
            assert_eq!(Square::from_name(name), None, "{name}");
        }
    }

    #[test]
    fn each_player_has_a_light_square_at_the_right() {
        let light = ["h1", "a8", "d1", "a1", "h8", "d8"].map(|name| Square::from_name(name).unwrap().is_light());
        assert_eq!(light, [true, true, true, false, false, false]);
    }
}
